"""Moves and reasons in words, for `solve` and `play`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gadgets.errors import counted, listed
from gadgets.game.board import Board
from gadgets.game.grid import Cell, where
from gadgets.game.variant import Window

if TYPE_CHECKING:
    from verify.position.moves import Move

WINDOW = 60  # the most rows and columns of a board that are drawn


def cell_words(cells: Sequence[Cell]) -> str:
    """Some cells, or "none"."""
    return listed(map(where, cells), 200) or "none"


def clue_words(board: Board, clues: Sequence[Cell]) -> str:
    """Some clues, each with its number."""
    return listed((f"the {board.token(cell)} at {where(cell)}" for cell in clues), 20)


def reason_words(board: Board, clues: Sequence[Cell], windows: Sequence[Window], total: int | None) -> str:
    """The clues, and perhaps windows and the total, that conflict or that prove a cell."""
    parts = [clue_words(board, clues), listed(windows, 20)]
    if total is not None:
        parts.append(f"the total of {counted(total, 'mine')}")
    return ", with ".join(filter(None, parts))


def move_words(board: Board, move: "Move", total: int | None) -> str:
    """What to do, and why. The board must show the move's clues."""
    actions = [f"{verb} {cell_words(cells)}" for verb, cells in (("open", move.safe), ("flag", move.mines)) if cells]
    reason = reason_words(board, move.clues, move.windows, total if move.needs_total else None)
    words = f"{' and '.join(actions)}, by {reason}"
    return words if move.minimal else f"{words} (perhaps not all needed)"


def guess_words(cell: Cell, chance: float) -> str:
    """The safest guess. Its chance is never rounded to a certainty."""
    return f"the safest guess is {where(cell)}, a mine with chance {min(max(chance, 0.001), 0.999):.1%}"
