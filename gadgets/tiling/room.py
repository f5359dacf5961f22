"""Laying one gadget and its routes in an empty box.

A tile begins and ends with a stretch of the standard wire at each port, so that all joints are alike. From each,
the router finds a route to everywhere in the empty box. The gadget then goes wherever a route arrives at each of its
ports, and all of them keep clear of each other. The rest is blank space.
"""

from collections import ChainMap
from collections.abc import Collection, Mapping
from itertools import combinations, islice, product
from typing import NamedTuple

from gadgets.compiler.jobs import DIRECTION, OUTWARD, TruthTable
from gadgets.game.grid import Cell, plus, rectangle
from gadgets.layout.figure import Box, Figure, Port, opposite
from gadgets.layout.router import End, Footprint, Opening, Route, Router, Stencil
from gadgets.layout.stock import Assignment, Stock
from gadgets.model.formula import Spend
from gadgets.tiling.tile import Pitch, Tile, blank_space

_ROUTE_BITS = 150_000_000  # routes from one port, times the cells of the box: this bounds time and memory


class _Stub(NamedTuple):
    """The wire at a port of a tile."""

    own: Figure
    neighbours: Figure  # the stretch that whatever is joined there will have


_Arrivals = dict[tuple[Opening, bool], dict[Cell, Route]]  # by opening and whether they invert, and then by cell


class Room:
    """An empty box of some span, with the routes from its ports."""

    def __init__(self, stock: Stock, pitch: Pitch, span: Cell, spend: Spend) -> None:
        self.stock, self.pitch, self.span, self.spend = stock, pitch, span, spend
        self.lattice = stock.wire.lattice
        self.box = pitch.box(span)
        reach = self.lattice.reach
        self.inner = Box(reach, reach, self.box.bottom - reach, self.box.right - reach)  # no neighbour sees into this
        self.router = Router(stock.carriers, self.box, (reach + 2) * max(stock.wire.box.size), spend)
        self.cells = rectangle(*self.box.size)
        spend(len(self.cells))
        self._most_routes = _ROUTE_BITS // len(self.cells)
        self.border = Footprint(safe=self.router.mask(cell for cell in self.cells if not self.inner.holds(cell)))
        self._arrivals: dict[tuple[str, int], _Arrivals] = {}
        self._stencils: dict[Figure, Stencil] = {}
        self._starts: dict[tuple[str, int], Route | None] = {}

    def tile(self, job: TruthTable, use: Assignment, along: Mapping[str, int]) -> Tile | None:
        """The first way that is found to do a job here. `along` says in which tile of its side each port lies."""
        starts = {side: start for side in use.sides if (start := self._start(side, along[side]))}
        if len(starts) < len(use.sides):
            return None
        if use.core is None:  # one route, from the wire at the input to the wire at the output
            (source, first), (target, last) = starts.items()
            goal = last.end._replace(inverted=source in use.inverted)
            route = self.router.route(first, goal, last.footprint, self.border, self._most_routes)
            return self._filled(job, along, [], {source: route, target: last}) if route else None
        for core in use.core.orientations:
            reached = self._reached(core, use, along)
            for shift in sorted(reached, key=lambda shift: sum(route.cost for route in reached[shift].values())):
                if self.lattice.allows(shift) and self._is_clear(core, shift, reached[shift].values()):
                    return self._filled(job, along, [core.shifted(shift)], reached[shift])
        return None

    def _filled(self, job: TruthTable, along: Mapping[str, int], core: list[Figure], routes: dict[str, Route]) -> Tile:
        """The tile of a gadget, if the job needs one, and a route from each side. The rest is blank space."""
        stubs = [stub for side in routes if (stub := self._stub(side, along[side]))]
        pieces = sorted((one for route in routes.values() for one in route.figures()), key=lambda one: -len(one.cells))
        drawn = Figure.together([*core, *pieces, *(stub.own for stub in stubs)], {})
        cells = dict(drawn.cells)
        theirs = {cell: kind for stub in stubs for cell, kind in stub.neighbours.cells.items()}
        borrowed = {cell: kind for cell, kind in theirs.items() if self.box.holds(cell) and cell not in cells}
        cells |= blank_space(self.lattice, self.box, cells, borrowed)
        ports = {side: Port(self.pitch.port(side, self.span, along[side]), DIRECTION[side]) for side in routes}
        rows = frozenset(tuple(int(getattr(row, side)) for side in ports) for row in job)
        return Tile(Figure(self.lattice, cells, ports, rows, drawn.pieces), self.pitch, self.span, along, borrowed)

    def _reached(self, core: Figure, use: Assignment, along: Mapping[str, int]) -> dict[Cell, dict[str, Route]]:
        """Each shift of the gadget after which a route arrives at every port, with those routes by their sides."""
        allowed = core.box.shifts_within(self.box)
        shifts = list(product(range(allowed.top, allowed.bottom + 1), range(allowed.left, allowed.right + 1)))
        self.spend(len(shifts))
        ports = {side: core.ports[name].cell for side, name in use.sides.items()}
        arriving: dict[str, Mapping[Cell, Route]] = {}
        for side, (row, column) in ports.items():
            if not shifts:  # so the routes from the other sides need not be found
                break
            arriving[side] = self._arriving(side, along[side], core.opening((row, column)), side in use.inverted)
            shifts = [shift for shift in shifts if (row + shift[0], column + shift[1]) in arriving[side]]
        return {shift: {side: arriving[side][plus(ports[side], shift)] for side in ports} for shift in shifts}

    def _is_clear(self, core: Figure, shift: Cell, routes: Collection[Route]) -> bool:
        """Whether the shifted gadget, its routes and the border of the box leave each other alone."""
        if core not in self._stencils:
            self._stencils[core] = self.router.stencil(core)
        laid = self.router.laid(self._stencils[core], shift)
        return (
            laid.fits(self.border)
            and all(laid.fits(route.footprint, self.router.bit(route.end.cell)) for route in routes)
            and all(one.footprint.fits(other.footprint) for one, other in combinations(routes, 2))
        )

    def _arriving(self, side: str, along: int, opening: Opening, inverted: bool) -> Mapping[Cell, Route]:
        """The routes from a side that can be plugged into a port with this opening, by where they end."""
        ways = self._routes(side, along)
        fitting = [ends for (own, inverts), ends in ways.items() if inverts == inverted and own.isdisjoint(opening)]
        return fitting[0] if len(fitting) == 1 else ChainMap(*fitting)

    def _routes(self, side: str, along: int) -> _Arrivals:
        """The routes from this port to everywhere in the empty box."""
        if (side, along) not in self._arrivals:
            start = self._start(side, along)
            assert start
            arrivals: _Arrivals = {}
            routes = self.router.routes(start, opposite(DIRECTION[side]), self.border)
            for route in islice(routes, self._most_routes):
                arrivals.setdefault((route.end.opening, route.end.inverted), {})[route.end.cell] = route
            self._arrivals[side, along] = arrivals
        return self._arrivals[side, along]

    def _start(self, side: str, along: int) -> Route | None:
        """The route that is just the wire at this port."""
        if (side, along) not in self._starts:
            self._starts[side, along] = None
            if stub := self._stub(side, along):
                own, neighbours = (self.router.laid(self.router.stencil(figure)) for figure in stub)
                [inner] = stub.own.names(opposite(DIRECTION[side]))
                self._starts[side, along] = Route(End.at(stub.own, inner), own.union(neighbours))
        return self._starts[side, along]

    def _stub(self, side: str, along: int) -> _Stub | None:
        """None if the box is too small for it."""
        port, direction = self.pitch.port(side, self.span, along), DIRECTION[side]
        own, neighbours = self._stretch(port, side, direction), self._stretch(port, side, opposite(direction))
        if own and neighbours and self.inner.holds(own.only(opposite(direction))):
            return _Stub(own, neighbours)
        return None

    def _stretch(self, port: Cell, side: str, direction: str) -> Figure | None:
        """Wire that crosses this side as squarely as it can, with its port of this direction on the given cell."""
        wire = self.stock.wire
        down, right = OUTWARD["right" if side in ("left", "right") else "bottom"]

        def progress(figure: Figure) -> tuple[int, int]:
            """How far it runs across the side, and then how little it strays along it."""
            rows, columns = figure.span
            return rows * down + columns * right, -abs(rows * right + columns * down)

        one = max(wire.placements(wire.names(direction)[0], port), key=progress, default=None)
        if one is None or progress(one)[0] <= 0:
            return None
        stretch: Figure | None = one
        while stretch and progress(stretch)[0] <= self.lattice.reach:
            stretch = stretch.joined(wire.names(opposite(direction))[0], one)
        return stretch
