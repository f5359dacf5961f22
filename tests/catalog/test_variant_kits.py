"""The kits that `design --kit` found, against a solver that is written from the table of rules."""

import pytest

import verify
from tests.compiled import CONTRADICTION, EVERY_JOB, Formula, Game, assert_compiles, classic, random_formulas
from tests.oracle import Oracle


def seeing(*steps):
    return Game(lambda cell: [(cell[0] + down, cell[1] + right) for down, right in steps])


def by_colour(light, dark):
    return lambda cell: dark if sum(cell) % 2 else light


SQUARE = classic("square")
LINES = [[(0, 0), (down, right), (2 * down, 2 * right)] for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))]
GAMES = {
    "triangle/tiles": classic("triangle"),
    "hex/tiles": classic("hex"),
    "variants/ones": SQUARE,
    "variants/knight": seeing((1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)),
    "variants/cross": seeing((0, 1), (0, 2), (0, -1), (0, -2), (1, 0), (2, 0), (-1, 0), (-2, 0)),
    "variants/orthogonal": seeing((0, 1), (0, -1), (1, 0), (-1, 0)),
    "variants/liar": SQUARE._replace(shown=lambda total: (total - 1, total + 1)),
    "variants/multiple": SQUARE._replace(weight=by_colour(1, 2)),
    "variants/negation": SQUARE._replace(weight=by_colour(1, -1), shown=lambda total: (abs(total),)),
    "variants/triplet": SQUARE._replace(shapes=LINES),
    "variants/quad": SQUARE._replace(shapes=[[(0, 0), (0, 1), (1, 0), (1, 1)]], needs_mine=True),
}


@pytest.mark.parametrize("name", GAMES)
def test_boards_have_the_models_of_their_formulas_and_the_bundle_rechecks(name, tmp_path):
    theorem = verify.theorem(f"catalog:{name}", output=tmp_path)
    assert theorem.statements["counting"] and theorem.statements["without-flags"]
    assert_compiles(theorem, [CONTRADICTION, EVERY_JOB, *random_formulas(3, seed=name)], GAMES[name])
    assert verify.recheck(tmp_path).ok


# The oracle visits every cell of a board, so one small formula stands for all.
SMALL = Formula(3, [[1, -2, 3], [-1, -3], [2]])
WITHOUT_FLAGS = ["anti-knight", "horizontal", "longest-wall", "unary"]
WITH_FLAGS = ["dual", "modulo", "partition", "wall"]


@pytest.mark.parametrize("rule", WITHOUT_FLAGS + WITH_FLAGS)
def test_boards_agree_with_the_oracle_and_the_bundle_rechecks(rule, tmp_path):
    theorem = verify.theorem(f"catalog:variants/{rule}", output=tmp_path)
    assert theorem.statements["counting"] and theorem.statements["without-flags"] == (rule in WITHOUT_FLAGS)
    assert_compiles(theorem, [SMALL], Oracle([], variant=rule))
    assert verify.recheck(tmp_path).ok


def test_a_board_of_the_smallest_set_of_clues_shows_only_ones():
    board = verify.compile(formula=EVERY_JOB.dimacs, kit="catalog:variants/ones")
    assert set("".join(board.lines())) == set("1?*")
