"""A flag that is kept because one clue forces it is a mine in every solution, by brute force."""

import random
from itertools import compress, product

import pytest

from gadgets.formats.variant_keys import variant_of
from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import HEX, SQUARE, TRIANGLE, rectangle
from gadgets.game.variant import classic
from tests.gadgets.game.odd_games import seeing

ONE_SIDED = seeing([(0, 1), (1, 0), (1, 2)])
PLAIN = [classic(SQUARE), classic(HEX), classic(TRIANGLE), ONE_SIDED]
OTHERS = [variant_of(SQUARE, name, None) for name in ("liar", "multiple", "negation", "modulo", "partition")]


@pytest.mark.parametrize("variant", PLAIN + OTHERS, ids=str)
def test_kept_flags_are_mines_in_every_solution(variant):
    chance, kept = random.Random(0), 0
    for _ in range(60):
        kinds = {cell: chance.choice([0, 0, 0, MINE, MINE, COVERED, OUTSIDE]) for cell in rectangle(3, 4)}
        unknown = [cell for cell in kinds if kinds[cell] in (MINE, COVERED)]
        placed = {cell for cell in unknown if kinds[cell] == MINE or chance.random() < 0.5}
        clues = {
            cell: chance.choice(variant.shown(cell, variant.total(cell, placed))) for cell in kinds if kinds[cell] == 0
        }
        board = Board.from_cells(variant, kinds | clues)
        fewer = board.with_forced_flags()
        flags = set(fewer.cells(fewer.where(MINE)))
        assert fewer.without_flags() == board.without_flags() and all(kinds[cell] == MINE for cell in flags)
        kept += len(flags)
        for values in product((0, 1), repeat=len(unknown)):
            mines = set(compress(unknown, values))
            if all(number in variant.shown(cell, variant.total(cell, mines)) for cell, number in clues.items()):
                assert flags <= mines
    assert kept > 20 or variant in OTHERS
