"""The same drawing, read on another grid, one step further along its own, or under another variant."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from gadgets.formats.rule_file import rule_names
from gadgets.formats.variant_keys import variant_of
from gadgets.game.board import CLUES, OUTSIDE, Board
from gadgets.game.grid import HEX, SQUARE, TRIANGLE, Cell, Grid, plus
from gadgets.game.variant import Variant, classic
from gadgets.model.gadget import Gadget
from verify.checks import required


class _Reading(NamedTuple):
    grid: Grid
    shift: Cell = (0, 0)
    how: str = ""  # to make the shift in the file


_ONE_COLUMN = "shift the board by one column: add a `.` at the start of every row, or remove one"
# Any other shift gives every cell the neighbours that one of these gives it.
_READINGS = (
    _Reading(SQUARE),
    _Reading(HEX),
    _Reading(HEX, (1, 0), "shift the board by one row: add a row of `.` at the top, or remove one"),
    _Reading(TRIANGLE),
    _Reading(TRIANGLE, (0, 1), _ONE_COLUMN),
)


def other_readings(gadget: Gadget) -> Iterator[tuple[str, Gadget]]:
    """Each other gadget that the file's `board` might mean, with the change that says so. Its own grid comes first."""
    board = gadget.board
    if not gadget.pieces and not board.variant.is_kept_by_shift((1, 0)):
        yield _ONE_COLUMN, _redrawn(gadget, board.variant, (0, 1))  # this swaps dark and light
    if gadget.pieces or board.variant != classic(board.grid):
        return
    for grid, shift, how in sorted(_READINGS, key=lambda reading: reading.grid is not board.grid):
        if grid is not board.grid and (gadget.wire or not _has_every_clue(classic(grid), board)):
            continue  # that file would not load
        changes = [] if grid is board.grid else [f"write `grid: {grid}`"]
        if how:
            changes.append(how)
        if changes:
            yield " and ".join(changes), _redrawn(gadget, classic(grid), shift)


def other_games(gadget: Gadget) -> Iterator[tuple[str, Gadget]]:
    """The same for each variant that a classic board on the square grid might have been drawn for."""
    if gadget.pieces or gadget.wire or gadget.board.variant != classic(SQUARE):
        return
    for name in rule_names():
        variant = variant_of(SQUARE, name, None)
        if variant.names != (name,) or variant.has_hidden_cells:  # a second name, or the same solutions
            continue
        can_be_asked = all(check.has_meaning_in(variant) for check in required(gadget))
        if can_be_asked and _has_every_clue(variant, gadget.board):
            yield f"write `variant: {name}`", _redrawn(gadget, variant, (0, 0))


def _has_every_clue(variant: Variant, board: Board) -> bool:
    return set(board.kinds).intersection(CLUES) <= set(variant.numbers)


def _redrawn(gadget: Gadget, variant: Variant, shift: Cell) -> Gadget:
    down, right = shift
    rows = [bytes([OUTSIDE]) * right + gadget.board.row(row) for row in range(gadget.board.rows)]
    board = Board.from_rows(variant, [b""] * down + rows)
    return replace(gadget, board=board, labels={plus(cell, shift): label for cell, label in gadget.labels.items()})
