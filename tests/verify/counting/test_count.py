"""Counting wide problems, with d4 and without."""

import subprocess
import sys
from random import Random

import pytest

import verify
from benchmarks.wide import dimacs, random_cnf
from tests.verify.logic.problems import brute_force, random_problem
from verify.counting import TooWide, count
from verify.counting import count as d4
from verify.logic.constraints import Problem, clause
from verify.logic.solver import models
from verify.runtime.deadline import Deadline, Undecided

needs_d4 = pytest.mark.skipif(not d4.d4_is_installed(), reason="d4solver is not installed")


def too_wide(*_):
    raise TooWide


@pytest.mark.parametrize("size", [2, 8])
@pytest.mark.parametrize("way", ["tree", "without d4", pytest.param("d4", marks=needs_d4)])
def test_counts_agree_with_brute_force(monkeypatch, capfd, way, size):
    monkeypatch.setattr("verify.logic.circuit.GATE", size)
    if way != "tree":
        monkeypatch.setattr(count, "_by_small_tree", too_wide)
        monkeypatch.setattr(d4, "d4_is_installed", lambda: way == "d4")
    if way == "d4":
        monkeypatch.setattr(count, "_by_any_tree", too_wide)
    random = Random(size)
    for _ in range(8 if way == "d4" else 150):
        problem = random_problem(random)
        assert count.count_solutions(problem, Deadline()) == len(brute_force(problem))
    assert capfd.readouterr() == ("", "")


def test_the_clauses_for_d4_have_one_model_for_each_solution():
    random = Random(1)
    for _ in range(200):
        problem = random_problem(random, most=6)
        variables, clauses = count._clauses(problem, Deadline())
        found = models(Problem(variables, list(map(clause, clauses))), Deadline())
        assert sorted(sorted(v for v in model if v <= problem.variables) for model in found) == brute_force(problem)


@needs_d4
def test_d4_counts_unused_variables_contradictions_and_huge_numbers():
    assert d4.count_models(15_000, [[1, 2, 2], [3, -3]], Deadline()) == 3 << 14_998
    assert d4.count_models(2, [[1], [-1]], Deadline()) == 0


@needs_d4
def test_a_wide_compiled_board_has_as_many_solutions_as_its_formula_has_models():
    clauses = random_cnf(32, 100)
    expected = len(list(models(Problem(32, list(map(clause, clauses))), Deadline())))
    assert verify.solve(verify.compile(formula=dimacs(clauses)), count=True).solutions == expected > 0


@needs_d4
@pytest.mark.parametrize("stop", [Undecided, KeyboardInterrupt])
def test_the_counter_is_killed_at_the_deadline_and_on_ctrl_c(monkeypatch, stop):
    started, start = [], subprocess.Popen

    def recorded(*arguments, **options):
        started.append(start(*arguments, **options))
        return started[-1]

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(subprocess, "Popen", recorded)
    if stop is KeyboardInterrupt:
        monkeypatch.setattr(Deadline, "spend", interrupt)
    with pytest.raises(stop):
        d4.count_models(200, random_cnf(200, 500), Deadline(0.3))
    assert [process.returncode for process in started] == [-9]


@pytest.fixture
def wide(monkeypatch):
    """A problem that goes to d4, and its count."""
    monkeypatch.setattr(count, "_by_small_tree", too_wide)
    monkeypatch.setattr(count, "_SHRINKS", 0)
    problem = Problem(10, list(map(clause, random_cnf(10, 25))))
    return problem, len(brute_force(problem))


@pytest.mark.skipif(sys.platform != "linux", reason="d4 is run only on Linux")
@pytest.mark.parametrize(
    "end",
    ["os.kill(os.getpid(), signal.SIGILL)", "os.abort()", "os._exit(0)", "raise ImportError", "raise MemoryError"],
)
def test_the_count_goes_on_when_d4_dies(monkeypatch, write, capfd, wide, end):
    broken = write(f"import os, signal\nos.write(1, b'7')\nos.write(2, b'7')\n{end}", "py_d4.py")
    monkeypatch.setenv("PYTHONPATH", str(broken.parent))
    monkeypatch.setattr(d4, "d4_is_installed", lambda: True)
    problem, expected = wide
    assert count.count_solutions(problem, deadline := Deadline()) == expected > 0
    assert len(deadline.notes) == 1 and "d4, which failed" in deadline.notes[0]
    assert capfd.readouterr() == ("", "")


def test_a_count_says_when_d4_would_have_helped(monkeypatch, wide):
    monkeypatch.setattr(d4, "d4_is_installed", lambda: False)
    problem, expected = wide
    assert count.count_solutions(problem, deadline := Deadline()) == expected
    assert len(deadline.notes) == 1 and ".[d4]" in deadline.notes[0]

    def out_of_time(_, deadline):
        deadline._end = 0
        deadline.spend()

    for stop, reason in (too_wide, "too tangled"), (out_of_time, "time limit"):
        monkeypatch.setattr(count, "_by_any_tree", stop)
        with pytest.raises(Undecided, match=reason) as raised:
            count.count_solutions(problem, Deadline())
        assert str(raised.value).count(".[d4]") == 1


def test_a_narrow_count_does_not_ask_for_d4(monkeypatch):
    monkeypatch.setattr(d4, "d4_is_installed", lambda: False)
    assert count.count_solutions(Problem(2, [clause([1, 2])]), deadline := Deadline()) == 3
    assert not deadline.notes


def test_a_counter_that_cannot_start_gives_no_count(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert d4.count_models(1, [[1]], Deadline()) is None


@needs_d4
def test_a_counter_that_runs_out_of_memory_gives_no_count(monkeypatch):
    monkeypatch.setattr(d4, "MEMORY", 32 << 20)
    assert d4.count_models(50, random_cnf(50, 150), Deadline()) is None
