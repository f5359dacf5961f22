"""A gadget as a set of points that can be turned and moved, and how well two ports fit."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from gadgets.game.board import Board
from gadgets.game.grid import Cell, Grid, Point, Symmetry, minus, plus
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget

Offsets = frozenset[Point]


def ring(grid: Grid, point: Point) -> Offsets:
    """The steps from a point to the cells around it. Two cells have the same shape exactly if these are the same."""
    return _rings(grid)[grid.phase(*grid.cell(point))]


@cache
def _rings(grid: Grid) -> dict[int, Offsets]:
    def around(cell: Cell) -> Offsets:
        return frozenset(minus(grid.point(near), grid.point(cell)) for near in classic(grid).neighbours(cell))

    return {grid.phase(*cell): around(cell) for cell in ((0, 0), (1, 0))}


class Socket(NamedTuple):
    """The surroundings of a port: the steps to all the cells around it, and to those that its own gadget draws."""

    around: Offsets
    drawn: Offsets


@cache
def _turned(grid: Grid, symmetry: Symmetry, socket: Socket) -> Socket:
    return Socket(*(frozenset(grid.apply(symmetry, step) for step in steps) for steps in socket))


def fit(grid: Grid, symmetry: Symmetry, own: Socket, other: Socket) -> int:
    """With `own` turned: how many cells around the shared port exactly one side draws; -1 if the shapes differ."""
    own = _turned(grid, symmetry, own)
    return len(own.drawn ^ other.drawn) if own.around == other.around else -1


@lru_cache(1024)
def best_fit(grid: Grid, symmetries: Sequence[Symmetry], own: Socket, other: Socket) -> Symmetry:
    """The first of the symmetries that makes `own` fit `other` best."""
    return max(symmetries, key=lambda symmetry: fit(grid, symmetry, own, other))


@lru_cache(32)
def points(board: Board, symmetry: Symmetry) -> list[tuple[Point, int]]:
    """Each drawn cell as a point under this symmetry, with its kind."""
    if symmetry == Symmetry():
        return [(board.grid.point(cell), kind) for cell, kind in board.drawn()]
    return [(board.grid.apply(symmetry, point), kind) for point, kind in points(board, Symmetry())]


class End(NamedTuple):
    """A port as it lies."""

    point: Point
    socket: Socket
    negated: bool

    def moved(self, grid: Grid, symmetry: Symmetry, shift: Point) -> "End":
        """The port after its gadget is turned and then shifted."""
        point = plus(grid.apply(symmetry, self.point), shift)
        return End(point, _turned(grid, symmetry, self.socket), self.negated)


class Shape:
    """A gadget's drawn cells and its ports, as points."""

    def __init__(self, gadget: Gadget) -> None:
        self.gadget = gadget
        self.grid = gadget.board.grid
        self.kinds = dict(points(gadget.board, Symmetry()))
        self.ends = {name: self._end(gadget.cell_of[name]) for name in gadget.ports}

    def _end(self, cell: Cell) -> End:
        point = self.grid.point(cell)
        around = ring(self.grid, point)
        drawn = frozenset(step for step in around if plus(point, step) in self.kinds)
        return End(point, Socket(around, drawn), self.gadget.labels[cell].negated)

    def port(self, direction: str) -> str:
        """The first port of one direction."""
        return self.gadget.port_names(direction)[0]

    def fit(self, port: str, symmetry: Symmetry, other: End) -> int:
        """How well this port, turned, fits another: more is better."""
        return fit(self.grid, symmetry, self.ends[port].socket, other.socket)

    @cached_property
    def span(self) -> Point:
        """From the one input to the one output."""
        return minus(self.ends[self.port("out")].point, self.ends[self.port("in")].point)

    @cached_property
    def turn(self) -> int:
        """How far the signal turns clockwise on its way through: as far as a copy must turn to take it on."""
        output = self.ends[self.port("out")]
        return max(range(self.grid.turns), key=lambda turns: self.fit(self.port("in"), Symmetry(turns), output))


def opposite(direction: str) -> str:
    """The direction of the ports that a port of this direction can be joined to."""
    return "in" if direction == "out" else "out"
