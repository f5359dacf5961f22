"""The three grids. This is the only code that knows geometry.

A cell is (row, column). A point is a cell's centre in integer coordinates (x right, y down), chosen for each
grid so that its rotations are linear maps and its translations are sums.
"""

from abc import ABC, abstractmethod
from functools import cache
from typing import NamedTuple

Cell = tuple[int, int]
Point = tuple[int, int]
Outline = tuple[tuple[float, float], ...]
_H = 3**0.5 / 2


def where(cell: Cell) -> str:
    return f"[{cell[0]}, {cell[1]}]"


class Symmetry(NamedTuple):
    """Mirror left to right if `mirrored`, then turn clockwise by `turns` of the grid's smallest rotation."""

    turns: int = 0
    mirrored: bool = False


@cache
def _symmetries(most: int) -> tuple[Symmetry, ...]:
    return tuple(Symmetry(turns, mirrored) for mirrored in (False, True) for turns in range(most))


class Grid(ABC):
    name: str
    turns: int  # rotations in a full circle
    steps: tuple[tuple[Cell, ...], ...]  # for each phase, the steps to a cell's neighbours
    scale: tuple[float, float]  # from points to a drawing in which a disc of diameter 1 fits each cell

    @property
    def degree(self) -> int:
        return len(self.steps[0])

    def neighbours(self, cell: Cell) -> list[Cell]:
        row, column = cell
        return [(row + down, column + right) for down, right in self.steps[self.phase(row, column)]]

    def symmetries(self) -> tuple[Symmetry, ...]:
        return _symmetries(self.turns)

    def apply(self, symmetry: Symmetry, point: Point) -> Point:
        x, y = point
        point = (-x if symmetry.mirrored else x, y)
        for _ in range(symmetry.turns):
            point = self._turn(*point)
        return point

    def corner(self, top: int, left: int) -> Point:
        """The translation that takes cell (0, 0) to (top, left), or just left of it if that changes its shape."""
        (x, y), (x0, y0) = self.point((top, left)), self.point((0, 0))
        return x - x0, y - y0

    def centre(self, cell: Cell) -> tuple[float, float]:
        x, y = self.point(cell)
        return x * self.scale[0], y * self.scale[1]

    @abstractmethod
    def outline(self, cell: Cell) -> Outline:
        """The corners of a cell in a drawing, from its centre."""

    @abstractmethod
    def phase(self, row: int, column: int) -> int:
        """Which of `steps` a cell uses. It depends only on whether the row and the column are even."""

    @abstractmethod
    def point(self, cell: Cell) -> Point: ...

    @abstractmethod
    def cell(self, point: Point) -> Cell: ...

    @abstractmethod
    def _turn(self, x: int, y: int) -> Point: ...

    def __reduce__(self) -> str:
        return self.name.upper()  # each grid is one object, in every process

    def __repr__(self) -> str:
        return self.name


class _Square(Grid):
    name, turns = "square", 4
    steps = (((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)),)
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

    name, turns = "hex", 6
    steps = (
        ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)),
        ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)),
    )
    scale = 0.5, _H

    def outline(self, cell: Cell) -> Outline:
        return tuple((x / 2, y * _H / 3) for x, y in ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)))

    def phase(self, row: int, column: int) -> int:
        return row % 2

    def point(self, cell: Cell) -> Point:
        return 2 * cell[1] + cell[0] % 2, cell[0]

    def cell(self, point: Point) -> Cell:
        return point[1], point[0] // 2

    def corner(self, top: int, left: int) -> Point:
        return self.point((top, left - top % 2))

    def _turn(self, x: int, y: int) -> Point:
        return (x - 3 * y) // 2, (x + y) // 2


class _Triangle(Grid):
    """Phase 0 points up. From the tip of cell (0, 0), x counts half sides and y thirds of a row."""

    name, turns = "triangle", 6
    steps = tuple(
        tuple(
            (down, right)
            for down in (-1, 0, 1)
            for right in ((-1, 0, 1) if down == tip else (-2, -1, 0, 1, 2))
            if down or right
        )
        for tip in (-1, 1)
    )
    scale = _H, 0.5

    def outline(self, cell: Cell) -> Outline:
        up = 1 - 2 * self.phase(*cell)
        return (0, -up), (_H, up / 2), (-_H, up / 2)

    def phase(self, row: int, column: int) -> int:
        return (row + column) % 2

    def point(self, cell: Cell) -> Point:
        return cell[1], 3 * cell[0] + 2 - self.phase(*cell)

    def cell(self, point: Point) -> Cell:
        return point[1] // 3, point[0]

    def corner(self, top: int, left: int) -> Point:
        return super().corner(top, left - self.phase(top, left))

    def _turn(self, x: int, y: int) -> Point:
        return (x - y) // 2, (3 * x + y) // 2


SQUARE, HEX, TRIANGLE = _Square(), _Hex(), _Triangle()
GRIDS: dict[str, Grid] = {grid.name: grid for grid in (SQUARE, HEX, TRIANGLE)}
