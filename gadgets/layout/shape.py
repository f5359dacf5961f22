"""A gadget as a set of points that can be turned and moved, and how well two ports fit."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from gadgets.game.board import OUTSIDE, Board
from gadgets.game.grid import SQUARE, Cell, Grid, Point, Symmetry, minus, plus
from gadgets.game.variant import Variant, classic
from gadgets.model.gadget import Gadget

Offsets = frozenset[Point]
_BAND = 4  # how far beyond their exposed cells two seams are compared, in multiples of a clue's reach
_WIDEST = 32  # cells from its port, beyond which a seam has no say in how a piece is turned


def ring(grid: Grid, point: Point) -> Offsets:
    """The steps from a point to the cells around it. Two cells have the same shape exactly if these are the same."""
    return _rings(grid)[grid.phase(*grid.cell(point))]


@cache
def _rings(grid: Grid) -> dict[int, Offsets]:
    def around(cell: Cell) -> Offsets:
        return frozenset(minus(grid.point(near), grid.point(cell)) for near in classic(grid).neighbours(cell))

    return {grid.phase(*cell): around(cell) for cell in ((0, 0), (1, 0))}


def _within(grid: Grid, distance: int, point: Point) -> Offsets:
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

    around: Offsets  # the steps to the cells around it
    drawn: Offsets  # those to the cells within a clue's reach that its own gadget draws
    exposed: Offsets = frozenset()  # at a seam, those to its other covered cells that touch the outside
    band: frozenset[tuple[Point, int]] = frozenset()  # at a seam, those to the drawn cells near it, with their kinds


class Fit(NamedTuple):
    """How well two ports fit as one cell. Greater is better."""

    same_shape: bool
    agreement: int = 0  # minus the number of cells that two seams draw differently, or leave exposed
    drawn_once: int = 0  # how many cells near the port exactly one side draws


@cache
def _turned(grid: Grid, symmetry: Symmetry, socket: Socket) -> Socket:
    def turn(steps: Offsets) -> Offsets:
        return frozenset(grid.apply(symmetry, step) for step in steps)

    band = frozenset((grid.apply(symmetry, step), kind) for step, kind in socket.band)
    return Socket(turn(socket.around), turn(socket.drawn), turn(socket.exposed), band)


def fit(grid: Grid, symmetry: Symmetry, own: Socket, other: Socket) -> Fit:
    """How well `own`, when it is turned, fits `other`."""
    own = _turned(grid, symmetry, own)
    if own.around != other.around:
        return Fit(same_shape=False)
    if not own.band or not other.band:
        return Fit(same_shape=True, drawn_once=len(own.drawn ^ other.drawn))
    ours, theirs = dict(own.band), dict(other.band)
    differing = [step for step in ours.keys() & theirs.keys() if ours[step] != theirs[step]]
    exposed = own.exposed.difference(theirs) | other.exposed.difference(ours)
    return Fit(same_shape=True, agreement=-len(differing) - len(exposed), drawn_once=len(ours.keys() ^ theirs.keys()))


@lru_cache(1024)
def best_fit(variant: Variant, symmetries: Sequence[Symmetry], own: Socket, other: Socket) -> Symmetry:
    """The first of the symmetries that makes `own` fit `other` best; if possible, one that keeps the rule."""
    return max(symmetries, key=lambda way: (fit(variant.grid, way, own, other), way in variant.symmetries))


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
    seam: tuple[tuple[Point, bool], ...] = ()  # at a seam: the steps to its label's cells, and which are its opposite

    def moved(self, grid: Grid, symmetry: Symmetry, shift: Point) -> "End":
        """The port after its gadget is turned and then shifted."""
        point = plus(grid.apply(symmetry, self.point), shift)
        seam = tuple((grid.apply(symmetry, step), is_opposite) for step, is_opposite in self.seam)
        return End(point, _turned(grid, symmetry, self.socket), self.negated, seam)


class Shape:
    """A gadget's drawn cells and its ports, as points."""

    def __init__(self, gadget: Gadget) -> None:
        self.gadget = gadget
        self.variant = gadget.board.variant
        self.grid = gadget.board.grid
        self.ends = {name: self._end(name) for name in gadget.ports}

    @cached_property
    def kinds(self) -> dict[Point, int]:
        """The drawn cells."""
        return dict(points(self.gadget.board, Symmetry()))

    def _end(self, name: str) -> End:
        grid, gadget = self.grid, self.gadget
        own = gadget.cell_of[name]
        point, negated = grid.point(own), gadget.labels[own].negated
        reach = max(self.variant.reach) if grid is SQUARE else 1
        around, drawn = ring(grid, point), frozenset(self._drawn_near(point, reach))
        if name not in gadget.seams:
            return End(point, Socket(around, drawn), negated)
        steps = {cell: minus(grid.point(cell), point) for cell, label in gadget.labels.items() if label.name == name}
        exposed = [cell for cell in steps if cell in gadget.shared_cells and cell != own]
        width = max((abs(distance) for cell in exposed for distance in minus(cell, own)), default=0)
        band = frozenset(self._drawn_near(point, min(width, _WIDEST) + _BAND * reach).items())
        seam = tuple((step, gadget.labels[cell].negated != negated) for cell, step in steps.items())
        return End(point, Socket(around, drawn, frozenset(steps[cell] for cell in exposed), band), negated, seam)

    def _drawn_near(self, point: Point, distance: int) -> dict[Point, int]:
        board, grid = self.gadget.board, self.grid
        kinds = {step: board[grid.cell(plus(point, step))] for step in _within(grid, distance, point)}
        return {step: kind for step, kind in kinds.items() if kind != OUTSIDE}

    def port(self, direction: str) -> str:
        """The first port of one direction."""
        return self.gadget.port_names(direction)[0]

    def fit(self, port: str, symmetry: Symmetry, other: End) -> Fit:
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
