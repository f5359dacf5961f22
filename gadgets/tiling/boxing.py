"""Boxing loose gadgets into tiles of one size.

A tile begins and ends with a stretch of the standard wire at each port, so that all joints are alike. From each,
the router finds a route to everywhere in the empty box. The gadget then goes wherever a route arrives at each of its
ports, and all of them keep clear of each other. The rest is blank space.
"""

from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, islice, product
from math import ceil
from typing import NamedTuple

from gadgets.compiler.roles import TruthTable
from gadgets.compose.shape import opposite
from gadgets.game.board import MINE
from gadgets.game.grid import Cell, minus, plus
from gadgets.model.formula import Spend
from gadgets.tiling import tables
from gadgets.tiling.figure import Box, Figure, Port
from gadgets.tiling.router import End, Footprint, Opening, Route, Router, Stencil
from gadgets.tiling.stock import Stock, Use, joined
from gadgets.tiling.tables import DIRECTION, OUTWARD
from gadgets.tiling.tile import Pitch, Tile

LARGEST_PITCH = 120  # cells each way
SMALL = 2  # tiles each way that a gadget may cover; a larger one is used only if its job cannot be derived
SPARE = 3  # how many tiles more than a gadget's own size, each way, it may span
_ROUTE_BITS = 150_000_000  # routes from one port, times the cells of the box: this bounds time and memory
_OFF_CENTRE = 4  # cells by which a wire may miss the middle of a side


class _Stub(NamedTuple):
    """The wire at a port of a tile."""

    own: Figure
    neighbours: Figure  # the stretch that whatever is joined there will have


Arrivals = dict[tuple[Opening, bool], dict[Cell, Route]]  # by how they arrive and whether they invert, and then where


def boxer_for(stock: Stock, spend: Spend) -> "Boxer | None":
    """A boxer with the smallest tiles that hold a straight wire and a bend each way, if there are any in the limit."""
    jobs = tables.ACROSS, tables.DOWN, tables.TURN_DOWN, tables.TURN_RIGHT
    for size in range(2, LARGEST_PITCH + 1):
        if not (stock.wire.lattice.allows((size, 0)) and stock.wire.lattice.allows((0, size))):
            continue
        for place in sorted(range(size), key=lambda place: abs(place - size // 2))[: 2 * _OFF_CENTRE + 1]:
            boxer = Boxer(stock, Pitch(size, size, place, place), spend)
            if all(boxer.within((1, 1), job, stock.uses[job]) for job in jobs):
                return boxer
    return None


class Boxer:
    """Makes tiles of one pitch from one stock."""

    def __init__(self, stock: Stock, pitch: Pitch, spend: Spend) -> None:
        self.stock = stock
        self.pitch = pitch
        self._spend = spend
        self._rooms: dict[Cell, _Room] = {}

    def least_span(self, use: Use) -> Cell:
        """How many tiles a gadget covers by itself, the shorter way first."""
        if use.core is None:
            return 1, 1
        short, long = sorted(ceil(length / self.pitch.rows) for length in use.core.box.size)
        return short, long

    def tile(self, job: TruthTable) -> Tile | None:
        """A tile for this job, spanning as few as will do."""
        uses = self.stock.uses[job]
        for core in dict.fromkeys(use.core for use in uses):
            own = [use for use in uses if use.core is core]
            short, long = self.least_span(own[0])
            for span in _spans(short, long):
                if tile := self.within(span, job, own):
                    return tile
        return None

    def jog(self, source: str, drop: int) -> Tile | None:
        """A wire from the left or the top that leaves so many tiles further along the opposite side than it came."""
        target, length = tables.FACING[source], abs(drop) + 1
        along = {source: max(-drop, 0), target: max(drop, 0)}
        job = tables.ACROSS if source == "left" else tables.DOWN
        for width in range(1, SPARE + 3):
            span = (length, width) if source == "left" else (width, length)
            if tile := self.within(span, job, self.stock.uses[job], along):
                return tile
        return None

    def within(
        self, span: Cell, job: TruthTable, uses: Sequence[Use], along: Mapping[str, int] | None = None
    ) -> Tile | None:
        """A tile of this span. Its ports may lie in any tile of their sides, unless `along` says in which."""
        if span not in self._rooms:
            self._rooms[span] = _Room(self.stock, self.pitch, span, self._spend)
        room = self._rooms[span]
        for places, use in product([along] if along else _port_places(tables.sides_of(job), span), uses):
            for core, routes in room.layouts(use, places):
                return room.tile(job, places, core, routes)
        return None


def _port_places(sides: Sequence[str], span: Cell) -> list[dict[str, int]]:
    """Ways to place ports along the sides: first those that keep wires in line, and of those the most central."""
    lengths = [span[0] if side in ("left", "right") else span[1] for side in sides]
    choices = [sorted({0, length // 2, length - 1}) for length in lengths]
    ways = [dict(zip(sides, places, strict=True)) for places in product(*choices)]

    def awkwardness(way: dict[str, int]) -> tuple[int, int]:
        drop = sum(abs(way[side] - way.get(tables.FACING[side], way[side])) for side in way)
        return drop, sum(abs(way[side] - length // 2) for side, length in zip(sides, lengths, strict=True))

    return sorted(ways, key=awkwardness)


def _spans(short: int, long: int) -> Iterator[Cell]:
    """The routes of a span take long to find and serve every gadget, so few spans are tried, and squares if small."""
    if long <= SMALL:
        yield from ((side, side) for side in range(long, long + SPARE + 1))
        return
    for spare in range(1, SPARE + 1):
        yield from dict.fromkeys([(short + spare, long + spare), (long + spare, short + spare)])


class _Room:
    """An empty box of some span, with the routes from its ports."""

    def __init__(self, stock: Stock, pitch: Pitch, span: Cell, spend: Spend) -> None:
        self.stock, self.pitch, self.span, self.spend = stock, pitch, span, spend
        self.lattice = stock.wire.lattice
        self.box = pitch.box(span)
        reach = self.lattice.reach
        self.inner = Box(reach, reach, self.box.bottom - reach, self.box.right - reach)  # no neighbour sees into this
        self.router = Router(stock.carriers, self.box, (reach + 2) * max(stock.wire.box.size), spend)
        rows, columns = range(self.box.bottom + 1), range(self.box.right + 1)
        self.cells = list(product(rows, columns))
        self.border = Footprint(safe=self.router.mask(cell for cell in self.cells if not self.inner.holds(cell)))
        self._arrivals: dict[tuple[str, int], Arrivals] = {}
        self._stencils: dict[Figure, Stencil] = {}
        self._starts: dict[tuple[str, int], Route | None] = {}

    def layouts(self, use: Use, along: Mapping[str, int]) -> Iterator[tuple[Figure | None, dict[str, Route]]]:
        """Each way found to place the gadget, with a route from each side."""
        if not all(self._start(side, along[side]) for side in use.sides):
            return
        if use.core is None:
            yield from ((None, routes) for routes in self._through(use, along))
            return
        for core in use.core.orientations:
            yield from self._around(core, use, along)

    def tile(self, job: TruthTable, along: Mapping[str, int], core: Figure | None, routes: Mapping[str, Route]) -> Tile:
        """The tile of a layout, filled up with blank space."""
        stubs = [stub for side in routes if (stub := self._stub(side, along[side]))]
        pieces = sorted((one for route in routes.values() for one in route.figures()), key=lambda one: -len(one.cells))
        figures = [*([core] if core else []), *pieces, *(stub.own for stub in stubs)]
        cells = {cell: kind for figure in figures for cell, kind in figure.cells.items()}
        theirs = {cell: kind for stub in stubs for cell, kind in stub.neighbours.cells.items()}
        borrowed = {cell: kind for cell, kind in theirs.items() if self.box.holds(cell) and cell not in cells}
        variant, on_board = self.lattice.variant, self.lattice.on_board
        mines = {on_board(cell) for cell, kind in cells.items() if kind == MINE}
        near_mines = {cell for mine in mines for cell in variant.seen_by(mine)}
        for cell in self.cells:
            if cell not in cells and cell not in borrowed:
                total = variant.total(on_board(cell), mines) if on_board(cell) in near_mines else 0
                cells[cell] = variant.shown(total)[0]
        ports = {side: Port(self.pitch.port(side, self.span, along[side]), DIRECTION[side]) for side in routes}
        rows = frozenset(tuple(int(getattr(row, side)) for side in ports) for row in job)
        made_of = tuple(piece for figure in figures for piece in figure.pieces)
        return Tile(Figure(self.lattice, cells, ports, rows, made_of), self.pitch, self.span, along, borrowed)

    def _through(self, use: Use, along: Mapping[str, int]) -> Iterator[dict[str, Route]]:
        """One route, from the wire at the input to the wire at the output."""
        source, target = use.sides
        first, last = self._start(source, along[source]), self._start(target, along[target])
        assert first and last
        goal = last.end._replace(inverted=source in use.inverted)
        if route := self.router.route(first, goal, last.footprint, self.border, _ROUTE_BITS // len(self.cells)):
            yield {source: route, target: last}

    def _around(self, core: Figure, use: Use, along: Mapping[str, int]) -> Iterator[tuple[Figure, dict[str, Route]]]:
        allowed = core.box.shifts_within(self.box)
        shifts = list(product(range(allowed.top, allowed.bottom + 1), range(allowed.left, allowed.right + 1)))
        self.spend(len(shifts))
        ports = {side: core.ports[name].cell for side, name in use.sides.items()}
        arriving: dict[str, Mapping[Cell, Route]] = {}
        for side, (row, column) in ports.items():
            if not shifts:
                return
            arriving[side] = self._arriving(side, along[side], core.opening((row, column)), side in use.inverted)
            shifts = [shift for shift in shifts if (row + shift[0], column + shift[1]) in arriving[side]]
        layouts = {shift: {side: arriving[side][plus(ports[side], shift)] for side in ports} for shift in shifts}
        if core not in self._stencils:
            self._stencils[core] = self.router.stencil(core)
        for shift in sorted(shifts, key=lambda shift: sum(route.cost for route in layouts[shift].values())):
            laid, routes = self.router.laid(self._stencils[core], shift), layouts[shift].values()
            if (
                self.lattice.allows(shift)
                and laid.fits(self.border)
                and all(laid.fits(route.footprint, self.router.bit(route.end.cell)) for route in routes)
                and all(one.footprint.fits(other.footprint) for one, other in combinations(routes, 2))
            ):
                yield core.shifted(shift), layouts[shift]

    def _arriving(self, side: str, along: int, opening: Opening, inverted: bool) -> Mapping[Cell, Route]:
        """The routes from a side that can be plugged into a port with this opening, by where they end."""
        ways = self._routes(side, along)
        fitting = [ends for (own, inverts), ends in ways.items() if inverts == inverted and own.isdisjoint(opening)]
        return fitting[0] if len(fitting) == 1 else ChainMap(*fitting)

    def _routes(self, side: str, along: int) -> Arrivals:
        if (side, along) not in self._arrivals:
            start = self._start(side, along)
            assert start
            arrivals: Arrivals = {}
            routes = self.router.routes(start, opposite(DIRECTION[side]), self.border)
            for route in islice(routes, _ROUTE_BITS // len(self.cells)):
                arrivals.setdefault((route.end.opening, route.end.inverted), {})[route.end.cell] = route
            self._arrivals[side, along] = arrivals
        return self._arrivals[side, along]

    def _start(self, side: str, along: int) -> Route | None:
        """The route that is just the wire at this port."""
        if (side, along) not in self._starts:
            self._starts[side, along] = None
            if stub := self._stub(side, along):
                own, neighbours = (self.router.laid(self.router.stencil(figure)) for figure in stub)
                inner = stub.own.only(opposite(DIRECTION[side]))
                self._starts[side, along] = Route(End(inner, stub.own.opening(inner)), own.union(neighbours))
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
            rows, columns = minus(figure.only("out"), figure.only("in"))
            return rows * down + columns * right, -abs(rows * right + columns * down)

        one = max(wire.placements(wire.names(direction)[0], port), key=progress, default=None)
        if one is None or progress(one)[0] <= 0:
            return None
        stretch: Figure | None = one
        while stretch and progress(stretch)[0] <= self.lattice.reach:
            stretch = joined(stretch, wire.names(opposite(direction))[0], one)
        return stretch
