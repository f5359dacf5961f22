"""The enumerator that other tests trust, against trying every layout."""

import json
from itertools import combinations

import pytest

from tests.compiled import OracleBoard
from tests.oracle import Oracle
from tests.samples import DATA, EVERY_GAME, variant_boards


def is_solution(oracle, mines):
    every = mines | oracle.stars
    lines = [{(r + i, c + j), (r - i, c - j)} for r, c in every for i, j in ((0, 1), (1, 0), (1, 1), (1, -1))]
    if "triplet" in oracle.variant and any(ends <= every for ends in lines):
        return False
    safe = oracle.tokens.keys() - every
    if "quad" in oracle.variant and any({(r, c + 1), (r + 1, c), (r + 1, c + 1)} <= safe for r, c in safe):
        return False
    if not all(holds(every) for holds in oracle.windows().values()):
        return False
    return all(number in oracle.may_show(cell, mines) for cell, number in oracle.clues.items())


@pytest.mark.parametrize("game", EVERY_GAME)
def test_backtracking_finds_what_trying_everything_does(game):
    for oracle in variant_boards(game, 15, most_covered=6):
        every = [set(mines) for size in range(7) for mines in combinations(oracle.covered, size)]
        expected = [mines for mines in every if is_solution(oracle, mines)]
        assert sorted(map(sorted, oracle.solutions())) == sorted(map(sorted, expected))


@pytest.mark.parametrize("game", ["mix", "wall+dual", "in-triplet", "rule"])
def test_the_clauses_for_compiled_boards_have_the_same_solutions(game):
    for oracle in variant_boards(game, 20, most_covered=6):
        rows = [
            ["?" if (r, c) in oracle.covered else t for c, t in enumerate(row)] for r, row in enumerate(oracle.rows)
        ]
        found = OracleBoard(map(" ".join, rows), oracle).solutions(oracle.covered)
        assert sorted(map(sorted, found)) == sorted(map(sorted, oracle.solutions()))


def test_a_long_wire_has_two_solutions():
    wall = [".", *["1"] * 899, "."]
    assert len(list(Oracle([wall, ["?", *["1", "?", "?"] * 300], wall]).solutions())) == 2


@pytest.mark.parametrize("position", json.loads((DATA / "rule-positions.json").read_text()))
def test_each_later_rule_has_its_known_count(position):
    oracle = Oracle("\n".join(position["rows"]), variant=position["variant"])
    assert len(list(oracle.solutions())) == position["solutions"]
