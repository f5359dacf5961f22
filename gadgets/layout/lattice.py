"""Coordinates in which a tile is a rectangle on every grid.

On the hexagonal and triangular grids each row is moved sideways, so that a column follows a line of the grid. A
rectangle is then a parallelogram on the page, and a shift is the same sum for every cell.
"""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from gadgets.game.board import Board
from gadgets.game.grid import SQUARE, TRIANGLE, Cell, Grid, Point, Symmetry, minus, plus
from gadgets.game.variant import CORNER, Variant, Window, classic

Vectors = frozenset[Point]  # between the centres of cells, in the grid's own points, which turn alike everywhere


class Lattice:
    """A variant in lattice coordinates. Every cell in this package is in those, unless it is said to be on a board."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.grid = variant.grid
        self._neighbours = {cell: self._steps(cell, variant.neighbours(self.on_board(cell))) for cell in CORNER}
        self._touching = {cell: self._steps(cell, variant.touching(self.on_board(cell))) for cell in CORNER}
        self._shifts = {shift: variant.is_kept_by(partial(self._shifted, shift)) for shift in CORNER}
        self.symmetries = variant.symmetries
        self.reach = max(abs(length) for steps in self._touching.values() for step in steps for length in step)

    def on_board(self, cell: Cell) -> Cell:
        """The row and column of a cell."""
        return cell[0], cell[1] + self.grid.skew(cell[0])

    def from_board(self, cell: Cell) -> Cell:
        """The cell at this row and column."""
        return cell[0], cell[1] - self.grid.skew(cell[0])

    def point(self, cell: Cell) -> Point:
        """The centre of a cell."""
        return self.grid.point(self.on_board(cell))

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

    def turned(self, symmetry: Symmetry, cells: Iterable[Cell]) -> list[Cell]:
        """Where a symmetry takes these cells. It is linear over steps of two cells, so the grid is asked of few."""

        def to(cell: Cell) -> Cell:
            return self.from_board(self.grid.moved(symmetry, self.on_board(cell)))

        corner = {cell: to(cell) for cell in CORNER}
        (a, b), (c, d) = minus(to((2, 0)), corner[0, 0]), minus(to((0, 2)), corner[0, 0])
        return [
            (top + row // 2 * a + column // 2 * c, left + row // 2 * b + column // 2 * d)
            for row, column in cells
            for top, left in [corner[row % 2, column % 2]]
        ]

    def transposed(self, cell: Cell) -> Cell:
        """Where the mirror in a rectangle's diagonal takes a cell. A rhombus is two triangles of a row."""
        row, column = cell
        return (column // 2, 2 * row + column % 2) if self.grid is TRIANGLE else (column, row)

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


def ring(grid: Grid, point: Point) -> Vectors:
    """The steps from a point to the cells around it. Two cells have the same shape exactly if these are the same."""
    return _rings(grid)[grid.phase(*grid.cell(point))]


@cache
def _rings(grid: Grid) -> dict[int, Vectors]:
    def around(cell: Cell) -> Vectors:
        return frozenset(minus(grid.point(near), grid.point(cell)) for near in classic(grid).neighbours(cell))

    return {grid.phase(*cell): around(cell) for cell in ((0, 0), (1, 0))}


def within(grid: Grid, distance: int, point: Point) -> Vectors:
    """The steps to the cells that are at most so many steps around a point."""
    if grid is SQUARE:
        span = range(-distance, distance + 1)
        return frozenset(product(span, span)) - {(0, 0)}
    steps = ring(grid, point)
    for _ in range(distance - 1):
        steps |= {plus(step, further) for step in steps for further in ring(grid, plus(point, step))}
    return steps - {(0, 0)}


class Socket(NamedTuple):
    """The surroundings of a port."""

    around: Vectors = frozenset()  # the steps to the cells around it
    drawn: Vectors = frozenset()  # those to the cells within a clue's reach that its own gadget draws
    exposed: Vectors = frozenset()  # at a seam, those to its other covered cells that touch the outside
    band: frozenset[tuple[Point, int]] = frozenset()  # at a seam, those to the drawn cells near it, with their kinds


@cache
def turned_socket(grid: Grid, symmetry: Symmetry, socket: Socket) -> Socket:
    """The surroundings of a port after its gadget is turned."""

    def turn(steps: Vectors) -> Vectors:
        return frozenset(grid.apply(symmetry, step) for step in steps)

    band = frozenset((grid.apply(symmetry, step), kind) for step, kind in socket.band)
    return Socket(turn(socket.around), turn(socket.drawn), turn(socket.exposed), band)
