"""The miter and the search for rows, against brute force."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings

import verify
from benchmarks.wide import dimacs, multiplier, random_cnf
from gadgets.formats.claim import parse_formula
from tests.gadgets.game.odd_games import odd_games
from tests.samples import GAMES, boards, claim_for, gadget_of, variant_boards
from tests.verify.engines.test_engines import agrees
from tests.verify.logic.problems import brute_force, random_problem
from verify.engines import miter as miters
from verify.engines.miter import Miter
from verify.engines.search import counts_of, listed_rows
from verify.logic.constraints import Constraint, Problem, values_of
from verify.logic.encoding import problem_of
from verify.runtime.deadline import Deadline, Undecided

EVERY_BOARD_IS_WIDE = {"checks.subject.FEW_COLUMNS": -1, "engines.auto.NARROW": 0}


def force(patch, limits):
    for name, value in limits.items():
        patch.setattr(f"verify.{name}", value)


@pytest.mark.parametrize("size", [2, 3, 8])
def test_each_question_agrees_with_brute_force(monkeypatch, size):
    monkeypatch.setattr("verify.logic.circuit.GATE", size)
    random = Random(size)
    for _ in range(150):
        problem = random_problem(random)
        columns = [random.choice([1, -1]) * random.randint(1, problem.variables) for _ in range(random.randint(1, 4))]
        names = [f"p{at}" for at in range(len(columns))]
        table = Counter(values_of(columns, solution) for solution in brute_force(problem))
        miter = Miter(problem, columns, Deadline())

        rows = listed_rows(miter, len(table))
        assert rows == sorted(table)
        assert not table or listed_rows(miter, len(table) - 1) is None
        assert list(counts_of(miter, rows, None)) == [table[row] for row in rows]
        assert list(counts_of(miter, rows, 2)) == [min(table[row], 2) for row in rows]
        assert miter.ambiguous_row in ([row for row in table if table[row] > 1] or [None])

        every = list(product((0, 1), repeat=len(columns)))
        for changed in [set(), *({row} for row in random.sample(every, 2))]:
            claimed = set(table) ^ changed
            claim = parse_formula(claim_for(names, claimed))
            assert miter.unclaimed_row(claim, names) in (set(table) - claimed or {None})
            assert miter.unsolved_row(claim, names) in (claimed - set(table) or {None})
            assert miter.claimed_row(claim, names) in (claimed or {None})


@settings(max_examples=100)
@given(odd_games())
def test_rows_are_counted_under_any_variant(game):
    covered = game.board.cells(game.board.covered)[:2]
    miter = Miter(problem_of(game.board), range(1, len(covered) + 1), Deadline())
    rows = listed_rows(miter, 4)
    expected = Counter(tuple(int(cell in mines) for cell in covered) for mines in game.solutions)
    assert dict(zip(rows, counts_of(miter, rows, None), strict=True)) == expected


@pytest.mark.parametrize("limits", [{}, {"counting.sweep.WIDTH": 0}, {"engines.miter.MISSES": -1}])
@settings(max_examples=50)
@given(boards(most_covered=11))
def test_whole_verdicts_agree_with_brute_force(limits, oracle):
    with pytest.MonkeyPatch.context() as patch:
        force(patch, EVERY_BOARD_IS_WIDE | limits)
        agrees(oracle, "auto")


@pytest.mark.parametrize("game", GAMES)
def test_a_claim_that_is_off_by_one_row_fails_under_any_variant(monkeypatch, game):
    force(monkeypatch, EVERY_BOARD_IS_WIDE | {"counting.sweep.WIDTH": 0, "prover.explain._FIX_STEPS": 0})
    random = Random(game)
    for oracle in variant_boards(game, 12):
        table = oracle.table()
        row = tuple(random.randint(0, 1) for _ in oracle.directions)
        for claimed in (set(table), set(table) ^ {row}):
            [verdict] = verify.check(gadget_of(oracle, claim_for(oracle.directions, claimed))).gadgets
            refuted = any(finding.check in ("claim", "consistent") for finding in verdict.findings)
            assert (verdict.table, refuted) == (table, claimed != set(table)), oracle.rows
            assert verdict.properties["parsimonious"] == oracle.holds("parsimonious")


def test_guesses_that_keep_missing_prove_nothing(monkeypatch):
    monkeypatch.setattr("verify.logic.circuit.GATE", 1)
    miter = Miter(Problem(2, [Constraint((1, 2), 1, 1)]), [1], Deadline())
    assert miter.unsolved_row(parse_formula("true"), ["p"]) is None
    monkeypatch.setattr(miters, "MISSES", 0)
    with pytest.raises(Undecided):
        miter.unsolved_row(parse_formula("true"), ["p"])


@pytest.mark.parametrize("change", ["none", "drop a clause", "add a clause"])
def test_a_wide_board_with_millions_of_rows(monkeypatch, change):
    monkeypatch.setattr("verify.checks.subject.TABLE_ROWS", 100)
    monkeypatch.setattr("verify.prover.explain._CONFLICT_STEPS", 0)
    monkeypatch.setattr("verify.prover.explain._FIX_STEPS", 0)
    clauses = random_cnf(40, 80)
    claimed = {"none": clauses, "drop a clause": clauses[1:], "add a clause": [*clauses, [1, 2, 3, 4, 5]]}[change]
    claim = " & ".join("(" + " | ".join(f"x{x}" if x > 0 else f"~x{-x}" for x in one) + ")" for one in claimed)
    gadget = verify.compile(formula=dimacs(clauses)).gadget
    [verdict] = verify.check(replace(gadget, claim=parse_formula(claim))).gadgets
    expected = {"none": [], "drop a clause": ["has no solution"], "add a clause": ["the claim excludes it"]}[change]
    assert len(verdict.findings) == len(expected) and verdict.properties["parsimonious"]
    assert all(words in finding.message for words, finding in zip(expected, verdict.findings, strict=True))


def test_the_engines_agree_on_a_multiplier(monkeypatch):
    force(monkeypatch, EVERY_BOARD_IS_WIDE)
    [verdict] = verify.check(verify.compile(formula=multiplier(2)).gadget, engine="all").gadgets
    assert verdict.status == "pass" and len(verdict.table) == 16
