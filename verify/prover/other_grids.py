"""The same drawing, read on another grid or one step further along its own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gadgets.game.board import CLUES, OUTSIDE, Board
from gadgets.game.grid import HEX, SQUARE, TRIANGLE, Cell, Grid, plus
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget


class _Reading(NamedTuple):
    grid: Grid
    shift: Cell = (0, 0)
    how: str = ""  # to make the shift in the file


# Any other shift gives every cell the neighbours that one of these gives it.
_READINGS = (
    _Reading(SQUARE),
    _Reading(HEX),
    _Reading(HEX, (1, 0), "shift the board by one row: add a row of `.` at the top, or remove one"),
    _Reading(TRIANGLE),
    _Reading(TRIANGLE, (0, 1), "shift the board by one column: add a `.` at the start of every row, or remove one"),
)


def other_readings(gadget: Gadget) -> Iterator[tuple[str, Gadget]]:
    """Each other gadget that the file's `board` might mean, with the change that says so. Its own grid comes first."""
    board = gadget.board
    if gadget.pieces or board.variant != classic(board.grid):
        return
    largest_clue = max(set(board.kinds).intersection(CLUES), default=0)
    for grid, shift, how in sorted(_READINGS, key=lambda reading: reading.grid is not board.grid):
        if grid is not board.grid and (gadget.wire or largest_clue not in classic(grid).numbers):
            continue  # that file would not load
        changes = [] if grid is board.grid else [f"write `grid: {grid}`"]
        if how:
            changes.append(how)
        if changes:
            yield " and ".join(changes), _redrawn(gadget, grid, shift)


def _redrawn(gadget: Gadget, grid: Grid, shift: Cell) -> Gadget:
    down, right = shift
    rows = [bytes([OUTSIDE]) * right + gadget.board.row(row) for row in range(gadget.board.rows)]
    board = Board.from_rows(classic(grid), [b""] * down + rows)
    return replace(gadget, board=board, labels={plus(cell, shift): label for cell, label in gadget.labels.items()})
