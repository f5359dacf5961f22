"""A layout: where every mine of a classic game is."""

from dataclasses import dataclass, field
from functools import cached_property

from gadgets.game.board import MINE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import classic


@dataclass(frozen=True)
class Layout:
    """A rectangle of the square grid with its mines, and perhaps a safe cell to click first."""

    rows: int
    columns: int
    mines: frozenset[Cell] = field(repr=False)
    start: Cell | None = None

    @cached_property
    def board(self) -> Board:
        """The board when the game is won: each cell is a known mine or a clue."""
        empty = Board.from_rows(classic(SQUARE), [bytes(self.columns)] * self.rows)
        flags = dict.fromkeys(self.mines, MINE)
        counts = empty.around(empty.changed(flags).mask([MINE]))
        starts = (empty.index((row, 0)) for row in range(self.rows))
        return Board.from_rows(empty.variant, [counts[start : start + self.columns] for start in starts]).changed(flags)
