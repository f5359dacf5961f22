"""A game of Minesweeper: the position that a player meets, and the layout that says where every mine is."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from gadgets.errors import InputError, listed
from gadgets.game import lanes
from gadgets.game.board import CLUES, COVERED, HIDDEN, MINE, Board
from gadgets.game.grid import SQUARE, Cell, where
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget


@dataclass(frozen=True)
class Layout:
    """A board with all its mines, flags included, and perhaps a safe cell to click first."""

    rows: int
    columns: int
    mines: frozenset[Cell] = field(repr=False)
    start: Cell | None = None
    position: Board | None = field(default=None, repr=False)  # at the start; by default a classic game, all covered
    numbers: Mapping[Cell, int] = field(default_factory=dict, repr=False, hash=False)  # given kinds of covered cells
    notes: tuple[str, ...] = field(default=(), repr=False, compare=False)  # on how its text was read

    @staticmethod
    def under(position: Board, mines: Iterable[Cell], start: Cell | None = None) -> "Layout":
        """The layout in which these covered cells of a position hold a mine."""
        flags = position.cells(position.where(MINE))
        return Layout(position.rows, position.columns, frozenset([*mines, *flags]), start, position)

    @cached_property
    def shown(self) -> Board:
        """What the player sees before the first click."""
        return self.position or Board.from_rows(classic(SQUARE), [bytes([COVERED]) * self.columns] * self.rows)

    @cached_property
    def board(self) -> Board:
        """The board when the game is won. A safe cell is hidden unless its number is given, or the mines decide it."""
        board = self.shown.changed({**dict.fromkeys(self.mines, MINE), **self.numbers})
        variant = board.variant
        if not variant.counts_alike:
            return board.changed({cell: _only(self.may_show(cell)) for cell in board.covered_cells()})
        by_count = bytes(_only(variant.shown((0, 0), count)) for count in range(256))
        numbers, is_covered = board.around(board.mask([MINE])).translate(by_count), board.mask([COVERED])
        return replace(board, kinds=lanes.merged([is_covered, lanes.among(is_covered, [0])], [numbers, board.kinds]))

    def may_show(self, cell: Cell) -> tuple[int, ...]:
        """The kinds of clue that the mines allow at a safe cell."""
        variant = self.shown.variant
        return variant.shown(cell, variant.total(cell, self.mines))

    def fault(self) -> tuple[Cell, str] | None:
        """A cell at which the layout breaks the rule of its game, and how; or None."""
        variant = self.shown.variant
        for cell in sorted([*self.shown.cells(self.shown.where(*CLUES)), *self.numbers]):
            if self.board[cell] not in (allowed := self.may_show(cell)):
                numbers = listed(sorted(map(variant.number, allowed)), 10) or "no number"
                return cell, (
                    f"the {self.board.token(cell)} at {where(cell)} is wrong: on {variant}, the mines allow {numbers}"
                )
        for window, _ in self.board.open_windows():
            title = next(origin.title for origin in variant.origins if origin.name == window.name)
            return window.centre, f"the mines break the rule in {window}" + (f": {title}" if title else "")
        return None


def _only(kinds: tuple[int, ...]) -> int:
    return kinds[0] if len(kinds) == 1 else HIDDEN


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
