"""Filling the gaps of a floorplan, one after another, with the router."""

from collections.abc import Collection, Iterable

from gadgets.game.board import COVERED
from gadgets.game.grid import Cell
from gadgets.layout.figure import Figure
from gadgets.layout.floorplan import Floorplan, Gap, Socket
from gadgets.layout.ports import with_leads
from gadgets.layout.router import End, Footprint, Route, Router
from gadgets.layout.supplies import Supplies

_ROUTE_BITS = 600_000_000  # routes tried for one gap, times the cells of its box: this bounds time and memory
_RETRIES = 3  # how often a gap may be filled again before those that were in its way
_HASTE = 1.3  # a short search matters more than the shortest route


class Stuck(Exception):
    """The search for a route ended at its limit. That is no proof that there is none."""

    def __init__(self, gap: Gap) -> None:
        self.gap = gap


def wired(plan: Floorplan, supplies: Supplies) -> list[Figure]:
    """The pieces of a route for each gap. Raises `Stuck`."""
    sockets = [*plan.exits.values(), *(socket for gap in plan.gaps for socket in (gap.source, gap.target))]
    leads = {socket: _lead(socket, supplies) for socket in sockets}
    routes: dict[Gap, list[Figure]] = {}
    retries = dict.fromkeys(plan.gaps, _RETRIES)
    waiting = list(plan.gaps)
    while waiting:
        gap = waiting.pop(0)
        kept_clear = [*plan.exits.values(), *(socket for other in waiting for socket in (other.source, other.target))]
        obstacles = [figure for figure in plan.figures if figure not in (gap.source.figure, gap.target.figure)]
        obstacles += [piece for route in routes.values() for piece in route]
        obstacles += [piece for socket in kept_clear for piece in leads[socket]]
        if (found := _route(gap, obstacles, supplies)) is not None:
            routes[gap] = found
            continue
        ends = {gap.source.figure, gap.target.figure}
        rivals = [other for other in routes if ends & {other.source.figure, other.target.figure}]
        if not (rivals and retries[gap]):
            raise Stuck(gap)
        retries[gap] -= 1
        routes = {other: route for other, route in routes.items() if other not in rivals}
        waiting = [gap, *reversed(rivals), *waiting]
    return [piece for route in routes.values() for piece in route]


def _lead(socket: Socket, supplies: Supplies) -> list[Figure]:
    """Straight wire from a port, which stands in for the route that will start there."""
    figure, port = socket
    longer = with_leads(figure, [port], supplies.wire, supplies.lead) or figure
    cells = {cell: kind for cell, kind in longer.cells.items() if cell not in figure.cells}
    return [Figure(figure.lattice, cells, {}, frozenset(), ())] if cells else []


def _route(gap: Gap, obstacles: Iterable[Figure], supplies: Supplies) -> list[Figure] | None:
    router = Router(supplies.carriers, gap.box, 0, lambda steps: None)  # the timer stops it, as all reading
    field = gap.box.grown(router.lattice.reach)

    def mask(cells: Iterable[Cell]) -> int:
        return router.mask(filter(field.holds, cells))

    def footprint(figures: Collection[Figure]) -> Footprint:
        return Footprint(
            mask(cell for one in figures for cell in one.unsafe),
            mask(cell for one in figures for cell in one.unsafe if one.cells[cell] == COVERED),
            mask(cell for one in figures for cell in one.safe),
        )

    def end(socket: Socket) -> End:
        cell = socket.figure.ports[socket.port].cell
        return End(cell, socket.figure.opening(cell))

    goal = end(gap.target)
    joint = router.bit(goal.cell)
    unsafe, covered, safe = footprint([gap.source.figure, gap.target.figure])  # which may be one figure
    start = Route(end(gap.source), Footprint(unsafe & ~joint, covered & ~joint, safe))
    sight = field.grown(router.lattice.reach)
    near = [one for one in obstacles if one.box.left <= sight.right and one.box.right >= sight.left]
    most = _ROUTE_BITS // (field.size[0] * field.size[1])
    route = router.route(start, goal, Footprint(joint, joint), footprint(near), most, _HASTE)
    return route.figures() if route else None
