"""A game of Minesweeper: the position that a player meets, and the layout that says where every mine is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from gadgets.errors import InputError
from gadgets.game.board import MINE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget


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


@dataclass(frozen=True)
class Position:
    """A board to solve, and what else is known of it. Its fields are not public."""

    board: Board = field(repr=False)
    total: int | None = None  # of mines, known mines included
    gadget: Gadget | None = field(default=None, repr=False)  # whose board it is, so that ports can be read back
    notes: tuple[str, ...] = field(default=(), repr=False, compare=False)  # on how its text was read
    caveats: tuple[str, ...] = field(default=(), repr=False, compare=False)  # more notes, if it has no solution

    def as_gadget(self) -> Gadget:
        """Its gadget, or else its board as a gadget with no ports. Raises `InputError` if that would lose the total."""
        if self.total is not None:
            raise InputError("this position has a total of mines, which a gadget cannot hold: only `solve` takes it")
        return self.gadget or Gadget(name="position", file="position", board=self.board, labels={}, ports={})

    def _repr_svg_(self) -> str | None:
        """The board, for Jupyter."""
        return self._picture("A Minesweeper position")

    def _picture(
        self,
        title: str,
        *,
        mines: Collection[Cell] = (),
        marked: Collection[Cell] = (),
        chances: Mapping[Cell, float] | None = None,
    ) -> str | None:
        """The board as SVG. If it is too large to draw this is None, for which Jupyter shows text instead."""
        from gadgets.draw import scene, svg  # noqa: PLC0415 (slow to import)

        if self.board.size > scene.CELLS:
            return None
        labels = self.gadget.labels if self.gadget else {}
        return svg.svg(scene.scene(self.board, labels, mines, marked, chances), title)
