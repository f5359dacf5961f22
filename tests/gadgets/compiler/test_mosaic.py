from itertools import product
from random import Random

import pytest

import verify
from gadgets.compiler import mosaic
from gadgets.compiler.kit import Kit
from gadgets.compiler.planner import make_plan
from gadgets.compiler.roles import ROLES, SimpleTile
from gadgets.compiler.tile import cut_tile
from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import HEX, SQUARE, TRIANGLE
from gadgets.game.variant import Variant, classic
from gadgets.model.cnf import Cnf


@pytest.mark.parametrize("strip", [1, 1 << 18])
def test_the_linear_check_sees_every_tile_that_is_missing(monkeypatch, strip):
    monkeypatch.setattr(mosaic, "_STRIP", strip)
    laid = verify.compile(formula="(a | b | ~c) & (~a | c) & (b | c)")._mosaic
    assert laid.disturbed() is None
    for at, number in enumerate(bytes(laid._slots)):
        laid._slots[at] = 0
        assert (laid.disturbed() is None) == (number == 0)
        laid._slots[at] = number


FAR = Variant(SQUARE, (((-3, 0), (2, 1), (0, -2)),))
WIDE = Variant(SQUARE, (tuple(step for step in product(range(-2, 3), repeat=2) if any(step)),))


@pytest.mark.parametrize("variant", [FAR, WIDE, classic(HEX), classic(TRIANGLE)])
def test_the_linear_check_agrees_with_counting_under_any_variant(monkeypatch, variant):
    monkeypatch.setattr(mosaic, "_STRIP", 1)
    random = Random(1)
    plan = make_plan(Cnf("abc", 3, [(1, 2), (-1, 3), (-2, -3)]), lambda *_: True, 1000, lambda _: None)
    size = 8
    cells = [[(row, column) for column in range(size)] for row in range(size)]

    def counts(board, cell):
        kinds = [board[near] for near in variant.neighbours(cell)]
        return kinds.count(MINE), kinds.count(COVERED)

    outcomes = set()
    for _ in range(15):
        boards = {role: Board.from_rows(variant, [bytes(size)] * size) for role in ROLES}
        changed = random.choice([SimpleTile.SOURCE, SimpleTile.SINK, SimpleTile.EMPTY])
        cell = random.choice([(4, 4), (0, 3), (7, 4), (random.randrange(size), random.randrange(size))])
        boards[changed] = boards[changed].changed({cell: random.choice([MINE, COVERED])})
        tiles = {
            role: cut_tile(board, cells, 0)._replace(output_cell=(0, 0), negated_output_cell=(0, 0))
            for role, board in boards.items()
        }
        laid = mosaic.Mosaic(plan, Kit(variant=variant, height=size, width=size, tiles=tiles))
        whole = laid.board()
        wrong = []
        for (row, column), kind in whole.drawn():
            own = boards[ROLES[laid._slots[row // size * plan.columns + column // size]]]
            if kind == 0 and counts(whole, (row, column)) != counts(own, (row % size, column % size)):
                wrong.append((row, column))
        assert laid.disturbed() in (wrong or [None])
        outcomes.add(bool(wrong))
    assert outcomes == {False, True}
