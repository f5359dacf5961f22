from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from gadgets.game.grid import GRIDS
from gadgets.game.variant import classic
from tests import oracle
from tests.samples import boards, gadget_of

CELLS = list(product(range(-3, 4), repeat=2))


@pytest.mark.parametrize("grid", GRIDS.values())
def test_neighbours(grid):
    for cell in CELLS:
        assert sorted(classic(grid).neighbours(cell)) == sorted(oracle.neighbours(grid.name, cell))


@pytest.mark.parametrize("grid", GRIDS.values())
def test_symmetries_are_distinct_and_keep_neighbours(grid):
    images = set()
    for symmetry in grid.symmetries():
        move = {cell: grid.cell(grid.apply(symmetry, grid.point(cell))) for cell in product(range(-6, 7), repeat=2)}
        images.add(tuple(move.values()))
        for cell in CELLS:
            assert {move[near] for near in oracle.neighbours(grid.name, cell)} == {
                *classic(grid).neighbours(move[cell])
            }
    assert len(images) == (8 if grid.name == "square" else 12)


@settings(max_examples=150)
@given(boards(), st.data())
def test_rotation_and_reflection_leave_the_table_unchanged(board, data):
    grid = GRIDS[board.grid]
    symmetry = data.draw(st.sampled_from(grid.symmetries()))
    moved = {grid.cell(grid.apply(symmetry, grid.point(cell))): token for cell, token in board.tokens.items()}
    rows = [[moved.get((r, c), ".") for c in range(-16, 16)] for r in range(-12, 12)]
    assert verify.show(gadget_of(oracle.Oracle(rows, board.grid, board.directions))).table == board.table()
