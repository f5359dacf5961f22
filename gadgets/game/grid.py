"""The three grids: where their cells lie, which of them share a corner, and how they turn.

A cell is (row, column). A point is a cell's centre in integer coordinates (x right, y down), chosen for each grid so
that its rotations are linear maps and its translations are sums. A cell's phase says which of the grid's kinds of cell
it is: a triangle points up or down, and a hexagon lies in an even or an odd row.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection
from functools import cache
from itertools import product
from typing import NamedTuple

Cell = tuple[int, int]
Point = tuple[int, int]
Steps = tuple[tuple[Cell, ...], ...]  # for each phase, some steps as (rows down, columns right)
Outline = tuple[tuple[float, float], ...]
_HALF_ROOT_3 = 3**0.5 / 2


def where(cell: Cell) -> str:
    """A cell as messages name it."""
    return f"[{cell[0]}, {cell[1]}]"


def rectangle(rows: int, columns: int) -> list[Cell]:
    """The cells of a rectangle at the top left, in reading order."""
    return list(product(range(rows), range(columns)))


def plus(a: Point, b: Point, times: int = 1) -> Point:
    """a + times * b."""
    return a[0] + times * b[0], a[1] + times * b[1]


def minus(a: Point, b: Point) -> Point:
    """a - b."""
    return a[0] - b[0], a[1] - b[1]


def cross(a: Point, b: Point) -> int:
    """The cross product, which is positive if b lies clockwise of a."""
    return a[0] * b[1] - a[1] * b[0]


class Symmetry(NamedTuple):
    """Mirror left to right if `mirrored`, then turn clockwise by `turns` of the grid's smallest rotation."""

    turns: int = 0
    mirrored: bool = False


@cache
def _symmetries(most: int) -> tuple[Symmetry, ...]:
    return tuple(Symmetry(turns, mirrored) for mirrored in (False, True) for turns in range(most))


class Grid(ABC):
    """A way to tile the plane with cells."""

    name: str
    turns: int  # rotations in a full circle
    adjacent: Steps  # to the cells that share a corner with a cell
    scale: tuple[float, float]  # from points to a drawing in which a disc of diameter 1 fits each cell

    @property
    def angles(self) -> list[int]:
        """The rotations, in degrees clockwise."""
        return [360 * turn // self.turns for turn in range(self.turns)]

    def symmetries(self) -> tuple[Symmetry, ...]:
        """Every rotation, and then every reflection."""
        return _symmetries(self.turns)

    def apply(self, symmetry: Symmetry, point: Point) -> Point:
        """Where a symmetry takes a point."""
        x, y = point
        point = (-x if symmetry.mirrored else x, y)
        for _ in range(symmetry.turns):
            point = self._turn(*point)
        return point

    def moved(self, symmetry: Symmetry, cell: Cell) -> Cell:
        """Where a symmetry takes a cell."""
        return self.cell(self.apply(symmetry, self.point(cell)))

    def skew(self, row: int) -> int:
        """The column in this row at which a line of the grid lies that runs down from the top left."""
        return 0

    def corner(self, top: int, left: int) -> Point:
        """The translation that takes cell (0, 0) to (top, left), or just left of it if that changes its shape."""
        return minus(self.point((top, left)), self.point((0, 0)))

    def at_top_left(self, points: Collection[Point]) -> list[Cell]:
        """The cells of these points, moved together as far up and left as they can go within the first quadrant."""
        cells = list(map(self.cell, points))
        first_column = dict(sorted(cells, reverse=True))  # of each row
        top, left = min(first_column), min(first_column.values())
        # Half-cell shifts can leave a first column empty, so the corner one cell further right is tried first.
        for corner in (self.corner(top, left + 1), self.corner(top, left)):
            moves = {row: self.cell(minus(self.point((row, 0)), corner))[1] for row in first_column}
            if all(column + moves[row] >= 0 for row, column in first_column.items()):
                break
        return [(row - top, column + moves[row]) for row, column in cells]

    def centre(self, cell: Cell) -> tuple[float, float]:
        """The centre of a cell in a drawing."""
        x, y = self.point(cell)
        return x * self.scale[0], y * self.scale[1]

    @abstractmethod
    def outline(self, cell: Cell) -> Outline:
        """The corners of a cell in a drawing, from its centre."""

    @abstractmethod
    def phase(self, row: int, column: int) -> int:
        """The phase of a cell. It depends only on whether the row and the column are even."""

    @abstractmethod
    def point(self, cell: Cell) -> Point:
        """The centre of a cell."""

    @abstractmethod
    def cell(self, point: Point) -> Cell:
        """The cell whose centre is this point."""

    @abstractmethod
    def _turn(self, x: int, y: int) -> Point: ...

    def __reduce__(self) -> str:
        return self.name.upper()  # each grid is one object, in every process

    def __repr__(self) -> str:
        return self.name


class _Square(Grid):
    name = "square"
    turns = 4
    adjacent = (((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)),)
    scale = 1, 1

    def outline(self, cell: Cell) -> Outline:
        return (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)

    def phase(self, row: int, column: int) -> int:
        return 0

    def point(self, cell: Cell) -> Point:
        return cell[1], cell[0]

    def cell(self, point: Point) -> Cell:
        return point[1], point[0]

    def _turn(self, x: int, y: int) -> Point:
        return -y, x


class _Hex(Grid):
    """Odd rows sit half a cell to the right; x counts half cells."""

    name = "hex"
    turns = 6
    adjacent = (
        ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)),
        ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)),
    )
    scale = 0.5, _HALF_ROOT_3

    def outline(self, cell: Cell) -> Outline:
        corners = (0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)
        return tuple((x / 2, y * _HALF_ROOT_3 / 3) for x, y in corners)

    def phase(self, row: int, column: int) -> int:
        return row % 2

    def point(self, cell: Cell) -> Point:
        return 2 * cell[1] + cell[0] % 2, cell[0]

    def cell(self, point: Point) -> Cell:
        return point[1], point[0] // 2

    def skew(self, row: int) -> int:
        return row // 2

    def corner(self, top: int, left: int) -> Point:
        return self.point((top, left - top % 2))

    def _turn(self, x: int, y: int) -> Point:
        return (x - 3 * y) // 2, (x + y) // 2


def _around_triangle(tip: int) -> tuple[Cell, ...]:
    """Three cells in the row at its tip, and five in its own row and the row at its base, less itself."""
    columns = {down: range(-1, 2) if down == tip else range(-2, 3) for down in (-1, 0, 1)}
    return tuple((down, right) for down in columns for right in columns[down] if (down, right) != (0, 0))


class _Triangle(Grid):
    """Phase 0 points up. From the tip of cell (0, 0), x counts half sides and y thirds of a row."""

    name = "triangle"
    turns = 6
    adjacent = (_around_triangle(tip=-1), _around_triangle(tip=1))
    scale = _HALF_ROOT_3, 0.5

    def outline(self, cell: Cell) -> Outline:
        up = 1 if self.phase(*cell) == 0 else -1
        return (0, -up), (_HALF_ROOT_3, up / 2), (-_HALF_ROOT_3, up / 2)

    def phase(self, row: int, column: int) -> int:
        return (row + column) % 2

    def point(self, cell: Cell) -> Point:
        return cell[1], 3 * cell[0] + 2 - self.phase(*cell)

    def cell(self, point: Point) -> Cell:
        return point[1] // 3, point[0]

    def skew(self, row: int) -> int:
        return row + 1  # from a triangle that points down, so that the line is straight

    def corner(self, top: int, left: int) -> Point:
        return super().corner(top, left - self.phase(top, left))

    def _turn(self, x: int, y: int) -> Point:
        return (x - y) // 2, (3 * x + y) // 2


SQUARE, HEX, TRIANGLE = _Square(), _Hex(), _Triangle()
GRIDS: dict[str, Grid] = {grid.name: grid for grid in (SQUARE, HEX, TRIANGLE)}
