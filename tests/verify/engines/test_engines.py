"""Every engine, and every path through `auto`, against brute force."""

from itertools import product

import pytest
import z3
from hypothesis import example, given, settings
from hypothesis import strategies as st

import verify
from benchmarks.large import wire_and_choices, xor_chain
from tests.oracle import Oracle
from tests.samples import NOT, boards, claim_for, gadget_of, hard_board
from verify import loads
from verify.checks import CHECKS, PROPERTIES
from verify.checks.check import Fault
from verify.counting import sweep
from verify.engines import sat
from verify.engines import solutions as listing
from verify.runtime.deadline import Deadline, Undecided


def agrees(oracle, engine):
    table = oracle.table()
    [verdict] = verify.check(gadget_of(oracle, claim_for(oracle.directions, table)), engine=engine).gadgets
    assert verdict.table == table
    assert verdict.properties == {name: oracle.holds(name) for name in PROPERTIES}
    failing = {"labels"} - ({"labels"} if oracle.labels_hold() else set()) | (set() if oracle.sealed() else {"sealed"})
    assert {finding.check for finding in verdict.findings} == failing


@pytest.mark.parametrize("engine", ["auto", "sat", "figure5", "z3"])
@settings(max_examples=150)
@given(boards())
@example(Oracle("0 0"))
@example(Oracle("1 0"))
@example(Oracle("? ? ?"))
def test_engine_agrees_with_brute_force(engine, oracle):
    agrees(oracle, engine)


@pytest.mark.parametrize(
    "limits", [{"sweep.WIDTH": 0}, {"sweep.WIDTH": 2}, {"sweep._FEW": 0, "sweep._CHEAP": 0}, {"rows.FEW_COLUMNS": 1}]
)
@settings(max_examples=60)
@given(boards(most_covered=11))
def test_paths_meant_for_large_boards_agree_with_brute_force(limits, oracle):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in limits.items():
            patch.setattr(f"verify.counting.{name}", value)
        patch.setattr("verify.counting.sweep._LISTED", 1 << 12)
        patch.setattr("verify.counting.bdd.NODES", 1 << 12)
        agrees(oracle, "auto")


@settings(max_examples=150)
@given(boards(), st.data())
def test_a_claim_that_is_off_by_one_row_fails_on_that_row(oracle, data):
    table = oracle.table()
    row = data.draw(st.sampled_from(list(product((0, 1), repeat=len(oracle.directions)))))
    [verdict] = verify.check(gadget_of(oracle, claim_for(oracle.directions, set(table) ^ {row}))).gadgets
    finding = verdict.findings[0]
    assert (verdict.status, finding.check) == ("fail", "claim" if table else "consistent")
    if row in table:
        assert frozenset(finding.mines) in set(oracle.solutions())
        assert oracle.row(finding.mines) == row
        return

    def allow(clues):
        return any(not table or oracle.row(mines) == row for mines in oracle.solutions(clues))

    assert not allow(finding.cells)
    assert all(allow(set(finding.cells) - {clue}) for clue in finding.cells)


@pytest.mark.parametrize("fault", [lambda found: found[1:], lambda found: found + found[:1]])
def test_engines_that_disagree_fail_loudly(monkeypatch, fault):
    honest = sat.list_solutions
    monkeypatch.setattr(sat, "list_solutions", lambda *args: iter(fault(list(honest(*args)))))
    [verdict] = verify.check(loads(NOT), engine="all").gadgets
    assert verdict.status == "fail"
    assert "ENGINES DISAGREE" in verdict.findings[0].message


@pytest.mark.parametrize("engine", ["auto", "sat", "figure5", "z3", "all"])
@pytest.mark.parametrize(("text", "limit"), [(NOT, 0), (hard_board(), 0.3)], ids=["at once", "midway"])
def test_running_out_of_time_is_undecided(cli, write, engine, text, limit):
    ran = cli(write(text), "--engine", engine, "--time-limit", limit, "--format", "json")
    assert (ran.status, ran.json["ok"], ran.json["gadgets"][0]["status"]) == (3, False, "undecided")


def test_a_listing_that_was_cut_short_never_looks_complete():
    def source():
        yield frozenset()
        raise Undecided("stopped")

    solutions = listing.Listing(source(), Deadline())
    for _ in range(2):
        with pytest.raises(Undecided):
            list(solutions.each())


def test_a_plain_engine_gives_up_on_too_many_solutions(monkeypatch):
    monkeypatch.setattr(listing, "SOLUTIONS", 1)
    assert verify.check(loads(NOT), engine="sat").exit_status == 3


@pytest.mark.parametrize(
    ("limits", "text"),
    [
        ({"counting.bdd.NODES": 64}, xor_chain(40)),
        ({"counting.diagram._GROUPS": 1}, xor_chain(3)),
        ({"counting.sweep.WIDTH": 0, "engines.search.ROWS": 1}, NOT.replace("y = ~x", "x & ~y")),
        ({"counting.sweep.WIDTH": 0, "engines.search.ROWS": 1}, NOT.replace("y = ~x", "~x & y")),
    ],
    ids=["bdd", "groups", "one row", "the other row"],
)
def test_each_limit_ends_undecided(monkeypatch, limits, text):
    for name, value in limits.items():
        monkeypatch.setattr(f"verify.{name}", value)
    assert verify.check(loads(text)).exit_status == 3


def test_a_count_that_was_cut_short_is_left_out(monkeypatch):
    monkeypatch.setattr(sweep, "WIDTH", 0)
    monkeypatch.setattr("verify.engines.search._LISTED", 0)
    assert verify.show(loads(wire_and_choices(4))).table == {(0, 0): 16, (1, 1): 16}

    def give_up(*_):
        raise sweep.TooWide

    monkeypatch.setattr("verify.engines.search.count_solutions", give_up)
    assert verify.show(loads(wire_and_choices(4))).table is None


@pytest.mark.parametrize("engine", ["z3", "all"])
def test_unknown_from_z3_is_not_no_solution(monkeypatch, engine):
    monkeypatch.setattr(z3.Solver, "check", lambda _: z3.unknown)
    assert verify.check(loads(NOT), engine=engine).exit_status == 3


def test_a_fault_that_was_found_survives_a_limit(monkeypatch):
    def labels(subject):
        yield Fault("wrong", "claim")
        raise Undecided("stopped")

    monkeypatch.setitem(CHECKS, "labels", CHECKS["labels"]._replace(faults=labels))
    assert verify.check(loads(NOT)).exit_status == 1
