"""Routing a signal with a kit's own wire, bends and phase changers, by Dijkstra's algorithm or A*.

Sets of cells are integers, with one bit for each cell of the field, since a search tries some hundred thousand pieces.
"""

import heapq
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from gadgets.game.board import COVERED
from gadgets.game.grid import Cell, minus
from gadgets.layout.figure import Box, Figure, opposite
from gadgets.model.formula import Spend

INVERTING = frozenset([(0, 1), (1, 0)])
Opening = frozenset[Cell]


class Footprint(NamedTuple):
    """What some figures need of the cells of a field, as in `Figure`."""

    unsafe: int = 0
    covered: int = 0
    safe: int = 0

    def union(self, other: "Footprint") -> "Footprint":
        """Both together."""
        return Footprint(self.unsafe | other.unsafe, self.covered | other.covered, self.safe | other.safe)

    def shifted(self, bits: int) -> "Footprint":
        """The same, so many cells further on in reading order."""
        return Footprint(self.unsafe << bits, self.covered << bits, self.safe << bits)

    def without(self, joint: int) -> "Footprint":
        """With a covered cell left for another to draw."""
        return Footprint(self.unsafe & ~joint, self.covered & ~joint, self.safe)

    def fits(self, other: "Footprint", joint: int = 0) -> bool:
        """Whether they leave each other's clues alone, and share no covered cell but the joint."""
        if self.unsafe & other.safe or self.safe & other.unsafe:
            return False
        return (self.covered & other.unsafe) | (self.unsafe & other.covered) == joint


class End(NamedTuple):
    """Where a route has got to."""

    cell: Cell
    opening: Opening
    inverted: bool = False

    @staticmethod
    def at(figure: Figure, port: str) -> "End":
        """A port of a figure that lies in its place."""
        return End(figure.ports[port].cell, figure.opening(figure.ports[port].cell))


class Route(NamedTuple):
    """A chain of pieces, of which this is the last."""

    end: End
    footprint: Footprint  # of the whole chain, and of what it starts from
    cost: int = 0
    previous: "Route | None" = None
    piece: Figure | None = None
    shift: Cell = (0, 0)

    def figures(self) -> list[Figure]:
        """Its pieces as they lie, from the start."""
        figures = []
        route = self
        while route.previous and route.piece:
            figures.append(route.piece.shifted(route.shift))
            route = route.previous
        return figures[::-1]


class _Move(NamedTuple):
    """One carrier in one orientation."""

    figure: Figure
    near: End
    far: End  # which says whether it inverts
    shifts: Box  # that keep it in the field
    stencil: "Stencil"


class Stencil(NamedTuple):
    """A figure's footprint, counted from its first cell, so that one shift of bits lays it anywhere."""

    footprint: Footprint
    first: int  # the bit of that cell when the figure is not shifted


class Router:
    """Routes within a box. Figures may reach up to `overhang` cells beyond it, if they are only obstacles."""

    def __init__(self, carriers: Sequence[Figure], box: Box, overhang: int, spend: Spend) -> None:
        self.lattice = carriers[0].lattice
        self.box = box
        self._spend = spend
        self._carriers = carriers
        self.field = box.grown(overhang + self.lattice.reach)
        self._stride = self.field.size[1]
        self._moves: dict[tuple[str, Opening], list[_Move]] = {}
        self._all_moves: dict[str, list[_Move]] = {}

    def bit(self, cell: Cell) -> int:
        """The set of one cell."""
        return 1 << self._index(cell)

    def mask(self, cells: Iterable[Cell], first: int = 0) -> int:
        """The set of these cells."""
        indices = [self._index(cell) - first for cell in cells]
        bits = bytearray(max(indices, default=0) // 8 + 1)
        for index in indices:
            bits[index // 8] |= 1 << index % 8
        return int.from_bytes(bits, "little")

    def footprint(self, figures: Iterable[Figure]) -> Footprint:
        """That of some figures where they lie, as far as they are in the field."""
        return self._footprint(list(figures), lambda cells: self.mask(filter(self.field.holds, cells)))

    def stencil(self, figure: Figure) -> Stencil:
        """A figure's footprint, wherever it lies now."""
        first = self._index(min(figure.safe | figure.unsafe))
        return Stencil(self._footprint([figure], lambda cells: self.mask(cells, first)), first)

    @staticmethod
    def _footprint(figures: Sequence[Figure], mask: Callable[[Iterable[Cell]], int]) -> Footprint:
        return Footprint(
            mask(cell for one in figures for cell in one.unsafe),
            mask(cell for one in figures for cell in one.unsafe if one.cells[cell] == COVERED),
            mask(cell for one in figures for cell in one.safe),
        )

    def laid(self, stencil: Stencil, shift: Cell = (0, 0)) -> Footprint:
        """The footprint of a figure after a shift that leaves it in the field."""
        return stencil.footprint.shifted(stencil.first + shift[0] * self._stride + shift[1])

    def routes(
        self, start: Route, direction: str, obstacles: Footprint, estimate: Callable[[Cell], float] = lambda cell: 0
    ) -> Iterator[Route]:
        """The cheapest route found to each end, nearest first. `direction` is that of the port where they start.

        A route keeps clear of the obstacles and of itself. `estimate` draws the search towards a goal.
        """
        reached = {start.end}
        ticket = count()
        frontier: list[tuple[float, int, Route, _Move, End]] = []
        route = start
        while True:
            yield route
            self._spend(30)
            (row, column), opening, inverted = route.end
            for move in self._moves_from(direction, opening):
                near, (far, far_opening, inverts) = move.near.cell, move.far
                shift = row - near[0], column - near[1]
                end = End((far[0] + shift[0], far[1] + shift[1]), far_opening, inverted != inverts)
                if end not in reached and move.shifts.holds(shift) and self.lattice.allows(shift):
                    priority = route.cost + len(move.figure.cells) + estimate(end.cell)
                    heapq.heappush(frontier, (priority, next(ticket), route, move, end))
            following = None
            while frontier and following is None:
                _, _, before, move, end = heapq.heappop(frontier)
                if end not in reached:
                    following = self._extended(before, move, end, obstacles)
            if following is None:
                return
            route = following
            reached.add(route.end)

    def route(
        self, start: Route, goal: End, beyond: Footprint, obstacles: Footprint, most: int, haste: float = 1
    ) -> Route | None:
        """A route from an output to the input `goal`, whose figure has the footprint `beyond`.

        It is None if none is found among the first `most` routes. `haste` weights the estimate of A*.
        """
        wire = self._carriers[0]
        cost_of_a_cell = haste * len(wire.cells) / max(map(abs, wire.span))
        joint = self.bit(goal.cell)

        def estimate(cell: Cell) -> float:
            return cost_of_a_cell * (abs(cell[0] - goal.cell[0]) + abs(cell[1] - goal.cell[1]))

        for route in islice(self.routes(start, "out", obstacles.union(beyond.without(joint)), estimate), most):
            cell, opening, inverted = route.end
            arrives = cell == goal.cell and inverted == goal.inverted and opening.isdisjoint(goal.opening)
            if arrives and route.footprint.fits(beyond, joint):
                return route
        return None

    def _extended(self, route: Route, move: _Move, end: End, obstacles: Footprint) -> Route | None:
        shift = minus(route.end.cell, move.near.cell)
        piece = self.laid(move.stencil, shift)
        if not (piece.fits(obstacles) and piece.fits(route.footprint, self.bit(route.end.cell))):
            return None
        return Route(end, route.footprint.union(piece), route.cost + len(move.figure.cells), route, move.figure, shift)

    def _moves_from(self, direction: str, opening: Opening) -> list[_Move]:
        """The moves that draw all that this opening leaves undrawn."""
        if direction not in self._all_moves:
            figures = [figure for carrier in self._carriers for figure in carrier.orientations]
            self._all_moves[direction] = [self._move(figure, direction) for figure in figures]
        if (direction, opening) not in self._moves:
            moves = [move for move in self._all_moves[direction] if opening.isdisjoint(move.near.opening)]
            self._moves[direction, opening] = moves
        return self._moves[direction, opening]

    def _move(self, figure: Figure, direction: str) -> _Move:
        near, far = (End.at(figure, figure.names(way)[0]) for way in (opposite(direction), direction))
        far = far._replace(inverted=figure.rows == INVERTING)
        return _Move(figure, near, far, figure.box.shifts_within(self.box), self.stencil(figure))

    def _index(self, cell: Cell) -> int:
        return (cell[0] - self.field.top) * self._stride + cell[1] - self.field.left
