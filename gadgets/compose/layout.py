"""Laying gadgets on a grid, port to port, and flattening them into one board."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from math import gcd
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError, Place, quote
from gadgets.formats.document import Node
from gadgets.game.board import COVERED, OUTSIDE, TOKENS, Board
from gadgets.game.grid import Cell, Grid, Point, Symmetry, plus
from gadgets.game.label import Label
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget, Piece

Flat = tuple[Board, dict[Cell, Label], tuple[Piece, ...]]


class Overlap(InputError):
    pass


Collar = frozenset[Point]


def ring(grid: Grid, point: Point) -> Collar:
    """The steps from a point to all its neighbours."""
    return _rings(grid)[grid.phase(*grid.cell(point))]


@cache
def _rings(grid: Grid) -> dict[int, Collar]:
    return {
        grid.phase(*cell): frozenset(
            plus(grid.point(near), grid.point(cell), -1) for near in classic(grid).neighbours(cell)
        )
        for cell in ((0, 0), (1, 0))
    }


@cache
def _turned(grid: Grid, symmetry: Symmetry, collar: Collar) -> Collar:
    return frozenset(grid.apply(symmetry, step) for step in collar)


def _fit(grid: Grid, symmetry: Symmetry, own: Collar, collar: Collar, other: Collar, theirs: Collar) -> int:
    return len(_turned(grid, symmetry, collar) ^ theirs) if _turned(grid, symmetry, own) == other else -1


@lru_cache(1024)
def _best(grid: Grid, symmetries: tuple[Symmetry, ...], *rings_and_collars: Collar) -> Symmetry:
    return max(symmetries, key=lambda symmetry: _fit(grid, symmetry, *rings_and_collars))


@lru_cache(32)
def _points(board: Board, symmetry: Symmetry) -> list[tuple[Point, int]]:
    if symmetry == (0, False):
        return [(board.grid.point(cell), kind) for cell, kind in board.drawn()]
    return [(board.grid.apply(symmetry, point), kind) for point, kind in _points(board, Symmetry())]


class End(NamedTuple):
    """A port as it lies. Its collar is the steps to the neighbours that its own gadget draws."""

    point: Point
    collar: Collar
    negated: bool

    def moved(self, grid: Grid, symmetry: Symmetry, shift: Point = (0, 0)) -> "End":
        return End(plus(grid.apply(symmetry, self.point), shift), _turned(grid, symmetry, self.collar), self.negated)


class Shape:
    """A gadget's drawn cells and its ports, as points."""

    def __init__(self, gadget: Gadget) -> None:
        self.gadget, self.grid = gadget, gadget.board.grid
        self.kinds = dict(_points(gadget.board, Symmetry()))
        self.ends = {name: self._end(gadget.cell_of[name]) for name in gadget.ports}

    def _end(self, cell: Cell) -> End:
        point = self.grid.point(cell)
        collar = frozenset(step for step in ring(self.grid, point) if plus(point, step) in self.kinds)
        return End(point, collar, self.gadget.labels[cell].negated)

    def ports(self, direction: str) -> list[str]:
        return [name for name, own in self.gadget.ports.items() if own == direction]

    def fit(self, port: str, symmetry: Symmetry, other: End) -> int:
        """How many cells around a shared port exactly one side draws; -1 if the two cells differ in shape."""
        grid, end = self.grid, self.ends[port]
        return _fit(grid, symmetry, ring(grid, end.point), end.collar, ring(grid, other.point), other.collar)

    @cached_property
    def span(self) -> Point:
        """From the one input to the one output."""
        return plus(self.ends[self.ports("out")[0]].point, self.ends[self.ports("in")[0]].point, -1)

    @cached_property
    def turn(self) -> int:
        """How far the signal turns clockwise on its way through: as far as a copy must turn to take it on."""
        port, end = self.ports("in")[0], self.ends[self.ports("out")[0]]
        return max(range(self.grid.turns), key=lambda turns: self.fit(port, Symmetry(turns), end))


def carrier(gadget: Gadget, reference: Node, straight: bool) -> Shape:
    """A gadget that a file names as its wire or its bend must be one."""
    what = "wire" if straight else "bend"
    if sorted(gadget.ports.values()) != ["in", "out"]:
        raise reference.error(f"a {what} has one `in` port and one `out` port")
    if gadget.claim and gadget.claim.evaluate(dict(zip(gadget.ports, (0b1100, 0b1010), strict=True)), 0b1111) != 0b1001:
        raise reference.error(f"a {what} passes its input on unchanged, but this one claims {quote(gadget.claim.text)}")
    if ((shape := Shape(gadget)).turn == 0) != straight:
        raise reference.error(
            "this wire turns a corner: it must be straight" if straight else "this bend does not turn"
        )
    return shape


def shortest_period(wire: Gadget) -> tuple[Shape, int]:
    """The shortest stretch that repeats to make this straight wire, and its length in cells."""
    shape, grid = Shape(wire), wire.board.grid
    first, last = (wire.port_cells(direction)[0] for direction in ("in", "out"))
    start, length = grid.point(first), max(abs(last[0] - first[0]), abs(last[1] - first[1]))
    # Only labels show that a shift keeps x apart from x', so a cell without one matches no other.
    signs = {grid.point(cell): label.negated for cell, label in wire.labels.items()}
    own = {p: (kind, signs.get(p, p) if kind == COVERED else 0) for p, kind in shape.kinds.items() if p != start}
    for count in range(gcd(*shape.span, length), 1, -1):
        step = shape.span[0] // count, shape.span[1] // count
        if gcd(*shape.span, length) % count or own.get(plus(start, step)) != (COVERED, signs[start]):
            continue
        unit = [point for point in own if plus(point, step, -1) not in own]
        if {plus(point, step, at): own[point] for point in unit for at in range(count)} == own:
            cut = {grid.cell(point): OUTSIDE for point in own.keys() - unit}
            labels = {first: wire.labels[first], grid.cell(plus(start, step)): wire.labels[last]}
            return Shape(replace(wire, board=wire.board.changed(cut), labels=labels)), length // count
    return shape, length


class Step(NamedTuple):
    """One thing to lay: a part, a bend, or `repeat` periods of wire."""

    name: str
    place: Place
    shape: Shape
    symmetries: Sequence[Symmetry]  # the ways that it may lie; of those that fit equally well, the first is used
    repeat: int = 1
    carries: bool = False  # a wire or bend passes on the polarity of the port that it extends


class Laid(NamedTuple):
    step: Step
    symmetry: Symmetry
    shift: Point

    def end(self, port: str) -> End:
        return self.step.shape.ends[port].moved(self.step.shape.grid, self.symmetry, self.shift)

    @property
    def span(self) -> Point:
        return self.step.shape.grid.apply(self.symmetry, self.step.shape.span)

    def kinds(self) -> dict[Point, int]:
        points = _points(self.step.shape.gadget.board, self.symmetry)
        shifts = [self.shift, *(plus(self.shift, self.span, at) for at in range(1, self.step.repeat))]
        return {(x + right, y + down): kind for right, down in shifts for (x, y), kind in points}


def attach(step: Step, port: str, to: End) -> Laid:
    """Lay a step so that its port is the same cell as `to`, turned the way that fits best."""
    grid, end = step.shape.grid, step.shape.ends[port]
    symmetry = _best(grid, tuple(step.symmetries), ring(grid, end.point), end.collar, ring(grid, to.point), to.collar)
    return Laid(step, symmetry, plus(to.point, step.shape.grid.apply(symmetry, step.shape.ends[port].point), -1))


def extend(start: End, step: Step, direction: str) -> tuple[Laid, End]:
    """Lay a step with one input and one output onward from an `out` port, or back from an `in` port."""
    far, near = step.shape.ports(direction)[0], step.shape.ports("in" if direction == "out" else "out")[0]
    laid = attach(step, near, start)
    more = (step.repeat - 1) * (1 if direction == "out" else -1)
    end = laid.end(far)
    if step.carries:
        flips = step.repeat % 2 == 1 and end.negated != step.shape.ends[near].negated
        end = end._replace(negated=start.negated != flips)
    if direction == "in":
        laid = laid._replace(shift=plus(laid.shift, laid.span, more))
    return laid, end._replace(point=plus(end.point, laid.span, more)) if step.repeat else start


def flatten(grid: Grid, layout: Sequence[Laid], joints: Counter[Point], ports: Mapping[str, End], place: Place) -> Flat:
    """One board. Pieces may share a clue or a mine that both draw alike, but a covered cell only at a joint.

    `joints` says how many times pieces are joined at each point.
    """
    drawn = [laid.kinds() for laid in layout]
    kinds: dict[Point, int] = {}
    for laid, own in zip(layout, drawn, strict=True):
        for point in sorted(own.keys() & kinds.keys()):
            if own[point] == COVERED and point in joints:
                joints[point] -= 1
            if own[point] != kinds[point] or (own[point] == COVERED and joints.get(point, -1) < 0):
                other = next(other for other, cells in zip(layout, drawn, strict=True) if point in cells)
                which = "an earlier stretch of itself" if other.step.name == laid.step.name else other.step.name
                raise Overlap(
                    f"{laid.step.name} overlaps {which}: one has `{TOKENS[own[point]]}` where the other "
                    f"has `{TOKENS[kinds[point]]}`; give them more room",
                    laid.step.place,
                )
        kinds |= own
    cells = list(map(grid.cell, kinds))
    starts = dict(sorted(cells, reverse=True))  # of each row
    top, left = min(starts), min(starts.values())
    # Half-cell shifts can leave a first column that is empty, so the corner one cell further right is tried first.
    for corner in (grid.corner(top, left + 1), grid.corner(top, left)):
        moves = {row: grid.cell(plus(grid.point((row, 0)), corner, -1))[1] for row in starts}
        if all(column + moves[row] >= 0 for row, column in starts.items()):
            break
    cells = [(row - top, column + moves[row]) for row, column in cells]
    height, width = max(starts) - top + 1, max([column for _, column in cells]) + 1
    if height * width > limits.CELLS:
        raise InputError(f"the flat board has more than the limit of {limits.CELLS:,} cells", place)
    lines = [bytearray([OUTSIDE]) * width for _ in range(height)]
    for (row, column), kind in zip(cells, kinds.values(), strict=True):
        lines[row][column] = kind
    cell_at = dict(zip(kinds, cells, strict=True))
    labels = {cell_at[end.point]: Label(name, end.negated, port=True) for name, end in ports.items()}
    if len(labels) < len(ports):
        same = [name for name, end in ports.items() if labels[cell_at[end.point]].name != name]
        raise Overlap(
            f"port {same[0]} lies on the same cell as port {labels[cell_at[ports[same[0]].point]].name}", place
        )
    pieces = tuple(
        Piece(laid.step.name, laid.step.place, laid.step.shape.gadget, tuple(map(cell_at.__getitem__, own)))
        for laid, own in zip(layout, drawn, strict=True)
    )
    return Board.from_rows(classic(grid), list(map(bytes, lines))), labels, pieces


def with_wires(gadget: Gadget, wire: Gadget) -> Gadget:
    """The gadget with the wire attached at every port, and its ports moved to the far ends."""
    grid, place, shape = gadget.board.grid, gadget.place_of("wire"), Shape(wire)
    layout = [Laid(Step("the gadget", place, Shape(gadget), ()), Symmetry(), (0, 0))]
    joints, ports = Counter[Point](), {}
    for name, direction in gadget.ports.items():
        start = layout[0].end(name)
        step = Step(f"the wire at {name}", place, shape, grid.symmetries(), carries=True)
        laid, ports[name] = extend(start, step, direction)
        layout.append(laid)
        joints[start.point] += 1
    board, labels, pieces = flatten(grid, layout, joints, ports, place)
    return Gadget(gadget.name, gadget.file, board, labels, gadget.ports, pieces=pieces)
