"""Coordinates in which a tile is a rectangle on every grid.

On the hexagonal and triangular grids each row is moved sideways, so that a column follows a line of the grid. A
rectangle is then a parallelogram on the page, and a shift is the same sum for every cell.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, partial

from gadgets.game.board import Board
from gadgets.game.grid import Cell, Symmetry, minus, plus, rectangle
from gadgets.game.variant import Variant, Window

_CLASSES = rectangle(2, 2)  # the rule repeats every two cells


class Lattice:
    """A variant in lattice coordinates. Every cell in this package is in those, unless it is said to be on a board."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.grid = variant.grid
        self._neighbours = {cell: self._steps(cell, variant.neighbours(self.on_board(cell))) for cell in _CLASSES}
        self._touching = {cell: self._steps(cell, variant.touching(self.on_board(cell))) for cell in _CLASSES}
        self._shifts = {shift: variant.is_kept_by(partial(self._shifted, shift)) for shift in _CLASSES}
        self.symmetries = [one for one in self.grid.symmetries() if variant.is_kept_by(partial(self.grid.moved, one))]
        self.reach = max(abs(length) for steps in self._touching.values() for step in steps for length in step)

    def on_board(self, cell: Cell) -> Cell:
        """The row and column of a cell."""
        return cell[0], cell[1] + self.grid.skew(cell[0])

    def from_board(self, cell: Cell) -> Cell:
        """The cell at this row and column."""
        return cell[0], cell[1] - self.grid.skew(cell[0])

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that a clue here sees."""
        row, column = cell
        return [(row + down, column + right) for down, right in self._neighbours[row % 2, column % 2]]

    def touching(self, cell: Cell) -> list[Cell]:
        """The cells that this one sees or is seen by."""
        row, column = cell
        return [(row + down, column + right) for down, right in self._touching[row % 2, column % 2]]

    def windows(self, centre: Cell) -> list[Window]:
        """The windows around this cell."""
        return [
            window._replace(cells=tuple(map(self.from_board, window.cells)), centre=centre)
            for window in self.variant.windows(self.on_board(centre))
        ]

    def allows(self, shift: Cell) -> bool:
        """Whether a board means the same after this shift."""
        return self._shifts[shift[0] % 2, shift[1] % 2]

    def turned(self, symmetry: Symmetry, cell: Cell) -> Cell:
        """Where a symmetry takes a cell."""
        return self.from_board(self.grid.moved(symmetry, self.on_board(cell)))

    def shift_onto_board(self, cells: Collection[Cell]) -> Cell:
        """A shift that keeps the rule, after which these cells lie near the top left of a board."""
        down = -min(row for row, _ in cells)
        if not self.allows((down, 0)):
            down += 1
        right = -min(self.on_board((row + down, column))[1] for row, column in cells)
        if not self.allows((down, right)):
            right += 1
        return down, right

    def drawing(self, kinds: Mapping[Cell, int], marked: Cell) -> tuple[Board, Cell]:
        """A board with these cells, and where one of them lies on it."""
        shift = self.shift_onto_board(kinds)
        board = Board.from_cells(self.variant, {self.on_board(plus(cell, shift)): kinds[cell] for cell in kinds})
        return board, self.on_board(plus(marked, shift))

    def _steps(self, cell: Cell, others_on_board: Iterable[Cell]) -> list[Cell]:
        return [minus(self.from_board(other), cell) for other in others_on_board]

    def _shifted(self, shift: Cell, cell_on_board: Cell) -> Cell:
        return self.on_board(plus(self.from_board(cell_on_board), shift))


lattice_of = cache(Lattice)
