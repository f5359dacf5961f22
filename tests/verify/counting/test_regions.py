"""Join trees, and all that is read off them, against plain enumeration."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from tests.oracle import Oracle
from tests.samples import GAMES, variant_boards
from tests.verify.logic.problems import brute_force, problems
from tests.verify.position.test_variants import position_of
from verify.counting import TooWide
from verify.counting.odds import Odds, Totals
from verify.counting.regions import narrow_region, regions_of, wide_region
from verify.runtime.deadline import Deadline


def too_wide(*_):
    raise TooWide


NONE_NARROW = {"regions.WAYS": -(10**9), "regions._SMALL": 0}
LARGE = {"joins._FEW_LEAVES": 0, "joins._FEW": 0, "tree._FEW": 0, "regions._FEW_VARIABLES": 0, "regions._SMALL": 0}
METHODS = {  # limits that make a small problem go the way of a large one
    "small": {},
    "planned": LARGE,
    "long polynomials": LARGE | {"regions._PACKED_BITS": -1},
    "swept": NONE_NARROW,
    "listed": NONE_NARROW | {"sweep.WIDTH": 0, "regions._PACKED_BITS": -1},
    "last resort": NONE_NARROW | {"sweep.diagram_of": too_wide},
}


def force(patch, method):
    for name, value in METHODS[method].items():
        patch.setattr(f"verify.counting.{name}", value)


@pytest.mark.parametrize("method", METHODS)
@settings(max_examples=150)
@given(problems(), st.randoms(use_true_random=True))
def test_weighted_problems_with_every_total(method, problem, random):
    named = {abs(literal) for constraint in problem.constraints for literal in constraint.literals}
    free = sorted(set(range(1, problem.variables + 1)) - named)
    weights = {name: (random.randint(0, 3), random.randint(0, 3)) for name in sorted(named) if random.random() < 0.4}

    def mines(solution):
        return sum(weights.get(name, (0, 1))[name in solution] for name in range(1, problem.variables + 1))

    everything = brute_force(problem)
    with pytest.MonkeyPatch.context() as patch:
        force(patch, method)
        for total in (None, *range(-1, max(map(mines, everything), default=0) + 2)):
            if total in (None, -1):
                arguments = None if total is None else weights, Deadline()
                groups = regions_of(problem.constraints)
                regions = [narrow_region(group, *arguments) or wide_region(group, *arguments) for group in groups]
            solutions = [solution for solution in everything if total in (None, mines(solution))]
            totals, odds = Totals(regions, len(free), total, Deadline()), Odds(regions, len(free), total, Deadline())
            assert (totals.consistent, odds.count) == (bool(solutions), len(solutions))
            if not solutions:
                continue
            true, free_mines = totals.pick()
            assert sorted(true + free[:free_mines]) in solutions
            shares = {
                name: sum(name in solution for solution in solutions) / len(solutions) for name in [*named, *free]
            }
            chances, free_chance = odds.chances()
            assert chances | dict.fromkeys(free, free_chance) == shares
            certain, free_value = totals.certain()
            certain |= {} if free_value is None else dict.fromkeys(free, free_value)
            assert certain == {name: share == 1 for name, share in shares.items() if share in (0, 1)}


def assert_agrees(oracle, position, random):
    everything = list(oracle.solutions())
    sizes = Counter(map(len, everything))
    for size in {min(sizes, default=0), max(sizes, default=0), random.randint(0, len(oracle.covered))}:
        solutions = [mines for mines in everything if len(mines) == size]
        total = size + len(oracle.stars)
        counted = verify.solve(position, mines=total, count=True, probabilities=True, infer=True)
        found = verify.solve(position, mines=total)
        assert (counted.solutions, found.consistent) == (len(solutions), bool(solutions)), oracle.rows
        if solutions:
            assert {frozenset(counted.mines), frozenset(found.mines)} <= set(solutions)
            seen = Counter(cell for mines in solutions for cell in mines)
            assert counted.probabilities == pytest.approx({c: seen[c] / len(solutions) for c in oracle.covered})
            assert set(counted.forced) == frozenset.intersection(*solutions)
            assert set(counted.safe) == set(oracle.covered) - set(seen)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("game", GAMES)
def test_each_variant_with_a_total(game, method, monkeypatch):
    force(monkeypatch, method)
    monkeypatch.setattr("verify.position.analysis._HUGE_COUNTER", 5)  # so that boards lie on both sides of it
    for oracle in variant_boards(game, 8):
        assert_agrees(oracle, position_of(oracle), Random(game))


def scattered(seed, size, opened):
    """A position from random mines, in which about so many of the safe cells are open."""
    random = Random(seed)
    cells = [(r, c) for r in range(size) for c in range(size)]
    mines = {cell for cell in cells if random.random() < 0.35}
    rows = [["?"] * size for _ in range(size)]
    for r, c in cells:
        if (r, c) not in mines and random.random() < opened:
            rows[r][c] = str(sum((r + i, c + j) in mines for i in (-1, 0, 1) for j in (-1, 0, 1)))
    return Oracle(rows), len(mines)


@pytest.mark.parametrize("method", ["planned", "long polynomials"])
def test_patches_whose_trees_branch(method, monkeypatch):
    force(monkeypatch, method)
    for seed in range(12):
        oracle, _ = scattered(seed, 6, 0.6)
        assert_agrees(oracle, position_of(oracle), Random(seed))


@pytest.mark.parametrize("game", GAMES)
def test_cells_in_no_constraint_can_be_kept_aside(game, monkeypatch):
    monkeypatch.setattr("verify.position.analysis._SPARSE", 0)
    for oracle in variant_boards(game, 20):
        assert_agrees(oracle, position_of(oracle), Random(game))
        everything = list(oracle.solutions())
        assert verify.solve(position_of(oracle), count=True).solutions == len(everything)
        if everything:
            searched = verify.solve(position_of(oracle), infer=True)
            assert frozenset(searched.mines) in everything
            assert set(searched.forced) == frozenset.intersection(*everything)


def test_a_large_position_gets_a_solution_and_odds_that_fit_its_clues():
    oracle, total = scattered(1, 40, 0.45)
    said = []
    result = verify.solve(position_of(oracle), mines=total, probabilities=True, progress=said.append)
    mines, chances = set(result.mines), result.probabilities
    assert len(mines) == total == pytest.approx(sum(chances.values()))
    for cell, clue in oracle.clues.items():
        assert oracle.shows(cell, mines) == clue == pytest.approx(sum(chances.get(c, 0) for c in oracle.near(cell)))
    assert any(status.startswith("counting table ") for status in said)


def test_past_the_limit_on_ways_a_count_is_undecided_but_a_solution_is_found(monkeypatch):
    force(monkeypatch, "last resort")
    monkeypatch.setattr("verify.counting.regions.MOST_WAYS", 10)
    oracle, total = scattered(1, 8, 0.4)
    with pytest.raises(verify.Undecided, match="too tangled"):
        verify.solve(position_of(oracle), mines=total, count=True)
    assert len(verify.solve(position_of(oracle), mines=total).mines) == total
