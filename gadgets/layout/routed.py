"""From a netlist and a kit to one figure: group the parts, make a floorplan, and fill its gaps with the router."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from gadgets import limits
from gadgets.errors import InputError
from gadgets.game.board import CLUES
from gadgets.layout.figure import Figure
from gadgets.layout.floorplan import Fitting, Floorplan, Gap, Pin, Schematic, Stop, sweep
from gadgets.layout.laying import CountCells
from gadgets.layout.netlist import Connection, Netlist, Terminal, compose
from gadgets.layout.router import End, Footprint, Route, Router
from gadgets.layout.stock import Supplies

_ROUTE_BITS = 600_000_000  # routes tried for one gap, times the cells of its box: this bounds time and memory
_RETRIES = 3  # how often a gap may be filled again before those that were in its way
_HASTE = 1.3  # a short search matters more than the shortest route


def routed(netlist: Netlist, count_cells: CountCells) -> Figure:
    """Lay out the parts as written if they fit so, and else route the joins that have no lengths."""
    assert netlist.routing
    kit, wire, place = netlist.routing
    for gadget in kit:
        if not gadget.board.variant.has_rules_of(netlist.variant):
            message = f"the kit: {gadget.file} is on {gadget.board.variant}, and the parts on {netlist.variant}"
            raise InputError(message, place)
    supplies = Supplies(kit, wire, place)
    with suppress(InputError):
        whole = compose(netlist, count_cells)
        whole.shift_to_top_left(netlist.place)  # a routed board may be within the limit though this is not
        if _is_clean(whole) and whole.with_leads(netlist.ports, supplies.wire, supplies.lead):
            return whole
    if len(netlist.parts) > limits.ROUTED_PARTS:
        raise InputError(f"there are more parts to route than the limit of {limits.ROUTED_PARTS}", netlist.place)
    groups, loose = _grouped(netlist, supplies, count_cells)
    join_at = {str(end): join for join in loose for end in (join.source, join.target)}
    for join in netlist.joins:
        join_at |= {end.port: join for end in (join.source, join.target) if not end.part}
    schematic = _schematic(groups, loose, join_at, supplies)
    for margin in supplies.margins:
        plan = schematic.floorplan(margin)
        try:
            figures = [*plan.figures, *_wired(plan, supplies)]
        except _Stuck as stuck:
            join = join_at[stuck.gap.wire]
            continue
        negated = {name for group in groups for name, port in group.ports.items() if port.negated}
        ports = {name: one.ports[port]._replace(negated=name in negated) for name, (one, port) in plan.exits.items()}
        whole = Figure.together(figures, ports)
        count_cells(len(whole.cells), netlist.place)
        return whole
    raise InputError(
        f"no route was found from {join.source} to {join.target} within the limit of the search, though there may be "
        "one: give the kit a bend and a phase changer if it lacks them, or give the join its lengths",
        join.place,
    )


def _is_clean(whole: Figure) -> bool:
    """Whether no clue sees a mine or a covered cell that its own piece does not draw."""
    for piece in whole.pieces:
        seen = {near for cell in piece.cells if whole.cells[cell] in CLUES for near in whole.lattice.neighbours(cell)}
        if not (seen & whole.unsafe).issubset(piece.cells):
            return False
    return True


def _schematic(
    groups: Sequence[Figure], loose: Sequence[Connection], join_at: Mapping[str, Connection], supplies: Supplies
) -> Schematic:
    mates = {str(join.source): str(join.target) for join in loose}
    mates |= {target: source for source, target in mates.items()}
    for figure in groups:
        if len(figure.ports) > limits.ROUTED_PORTS:
            message = f"{figure.name} has more ports to route than the limit of {limits.ROUTED_PORTS}"
            raise InputError(message, figure.pieces[0].place)
        for port in figure.ports:
            if port in mates and not figure.with_leads([port], supplies.wire, 1):
                message = f"the join cannot be routed: {supplies.wire.name} does not plug in at {port}"
                raise InputError(message, join_at[port].place)
    stops = sweep([_rings(figure) for figure in groups], mates)
    _check_crossings(stops, join_at, supplies)
    return Schematic(stops, groups, mates, supplies)


def _rings(figure: Figure) -> list[tuple[str, ...]]:
    ring = figure.clockwise()
    can_mirror = any(symmetry.mirrored for symmetry in figure.lattice.symmetries)
    return [ring, ring[::-1]] if can_mirror and len(ring) > 2 else [ring]


def _check_crossings(stops: Sequence[Stop], join_at: Mapping[str, Connection], supplies: Supplies) -> None:
    crossings = [stop for stop in stops if stop.what is Fitting.CROSSING]
    if len(crossings) > limits.ROUTED_PARTS:
        message = f"the best layout that was found has more crossings than the limit of {limits.ROUTED_PARTS}"
        raise InputError(message, supplies.place)
    if crossings and not supplies.crossing:
        one, other = (join_at[wire] for wire in crossings[0].taken)
        raise InputError(
            f"in the best layout that was found, the join from {one.source} to {one.target} crosses that from "
            f"{other.source} to {other.target}, and the kit has no crossing: add one to the kit",
            one.place,
        )


def _grouped(netlist: Netlist, supplies: Supplies, count_cells: CountCells) -> tuple[list[Figure], list[Connection]]:
    """The groups of parts that lie fixed against each other, and the joins that are left to route.

    A group's ports are named as in the file: `gate.u` is an end of a loose join, and `u` a port of the whole.
    Joins with lengths or bends are laid as written. So is a bare join to a small part, where that fits.
    The bare joins within a group are routed here, if that can be done without shutting in its other ports.
    """
    joins = [link for join in netlist.joins for link in _links(join, netlist)]
    figures, loose = [], []
    for parts in _connected(netlist, [join for join in joins if not _is_loose(join)]):
        own = [join for join in joins if join.source.part in parts or join.target.part in parts]
        group = _group(netlist, parts, own, count_cells)
        figures.append(_closed(group.shifted(group.shift_to_top_left(netlist.place)), own, supplies))
        loose += [join for join in own if _is_loose(join) and str(join.source) in figures[-1].ports]
    for join in list(loose):
        ends = [next(one for one in figures if str(end) in one.ports) for end in (join.source, join.target)]
        if both := _met(ends[0], ends[1], join, supplies):
            figures = [both if figure is ends[0] else figure for figure in figures if figure is not ends[1]]
            loose.remove(join)
    return figures, loose


def _links(join: Connection, netlist: Netlist) -> Iterator[Connection]:
    """A join with no lengths or bends is cut at each part that it passes through."""
    if any(step.carries for step in join.route):
        yield join
        return
    source = join.source
    for step in join.route:
        part = next(part for part, own in netlist.parts.items() if own is step)
        yield Connection(source, (), Terminal(part, step.figure.names("in")[0]), join.place)
        source = Terminal(part, step.figure.names("out")[0])
    yield Connection(source, (), join.target, join.place)


def _is_loose(join: Connection) -> bool:
    return bool(join.source.part and join.target.part) and not join.route


def _connected(netlist: Netlist, joins: Sequence[Connection]) -> list[list[str]]:
    """The parts that these joins hold together, without those that they pass through."""
    passed = {step.name for join in joins for step in join.route}
    groups = {part: [part] for part, step in netlist.parts.items() if step.name not in passed}
    for join in joins:
        ends = {join.source.part, join.target.part} - {""}
        if not ends:
            raise InputError(f"the join from {join.source} to {join.target} is connected to no part", join.place)
        together = [part for part in groups if not ends.isdisjoint(groups[part])]
        groups |= dict.fromkeys(together, together)
    return [group for part, group in groups.items() if part == group[0]]


def _group(netlist: Netlist, parts: Sequence[str], joins: Sequence[Connection], count_cells: CountCells) -> Figure:
    """One group. A loose join within it is closed if all such meet as they lie."""

    def composed(loose: Sequence[Connection]) -> Figure:
        fixed = [join for join in joins if join not in loose]
        for join in loose:
            if join.source.part in parts:
                fixed.append(join._replace(target=Terminal("", str(join.source))))
            if join.target.part in parts:
                fixed.append(join._replace(source=Terminal("", str(join.target))))
        ports = {join.source.port: "in" for join in fixed if not join.source.part}
        ports |= {join.target.port: "out" for join in fixed if not join.target.part}
        steps = {part: netlist.parts[part] for part in parts}
        return compose(netlist._replace(parts=steps, joins=fixed, ports=ports), count_cells)

    loose = list(filter(_is_loose, joins))
    leaving = [join for join in loose if join.source.part not in parts or join.target.part not in parts]
    if leaving != loose:
        with suppress(InputError):
            return composed(leaving)
    return composed(loose)


def _closed(group: Figure, joins: Sequence[Connection], supplies: Supplies) -> Figure:
    """The group with a route for each loose join between two of its own ports, or else as it is."""
    box = group.box.grown(supplies.margins[0])
    inner = {str(join.source): str(join.target) for join in filter(_is_loose, joins)}
    inner = {source: target for source, target in inner.items() if source in group.ports and target in group.ports}
    if not inner:
        return group
    gaps = [Gap(source, Pin(group, source), Pin(group, target), box) for source, target in inner.items()]
    ports = {name: port for name, port in group.ports.items() if name not in inner and name not in inner.values()}
    try:
        figures = [group, *_wired(Floorplan([group], gaps, {name: Pin(group, name) for name in ports}), supplies)]
    except _Stuck:
        return group
    closed = Figure.together(figures, ports)
    return closed if _is_open_all_round(closed) else group


def _met(source: Figure, target: Figure, join: Connection, supplies: Supplies) -> Figure | None:
    """The two plugged together, if one has at most two ports: then no other join is made to cross anything."""
    ends = sorted([(source, str(join.source)), (target, str(join.target))], key=lambda end: len(end[0].ports))
    (small, small_port), (large, large_port) = ends
    if source is target or len(small.ports) > 2:
        return None
    joint = large.ports[large_port].cell
    for placed in large.mates(large_port, small, small_port):
        ports = {name: port for name, port in {**large.ports, **placed.ports}.items() if port.cell != joint}
        both = Figure.together([large, placed], ports)
        if both.with_leads(ports, supplies.wire, supplies.lead):
            return both
    return None


def _is_open_all_round(figure: Figure) -> bool:
    """Whether each port can be reached from outside without passing over a drawn cell."""
    around = figure.box.grown(1)
    waiting = [(around.top, around.left)]
    reached = set(waiting)
    while waiting:
        row, column = waiting.pop()
        for near in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if near not in reached and near not in figure.cells and around.holds(near):
                reached.add(near)
                waiting.append(near)
    return all(not reached.isdisjoint(figure.lattice.touching(port.cell)) for port in figure.ports.values())


class _Stuck(Exception):
    """The search for a route ended at its limit. That is no proof that there is none."""

    def __init__(self, gap: Gap) -> None:
        self.gap = gap


def _wired(plan: Floorplan, supplies: Supplies) -> list[Figure]:
    """The pieces of a route for each gap, found one gap after another. Raises `_Stuck`."""
    pins = [*plan.exits.values(), *(pin for gap in plan.gaps for pin in (gap.source, gap.target))]
    leads = {pin: _lead(pin, supplies) for pin in pins}
    routes: dict[Gap, list[Figure]] = {}
    retries = dict.fromkeys(plan.gaps, _RETRIES)
    waiting = list(plan.gaps)
    while waiting:
        gap = waiting.pop(0)
        kept_clear = [*plan.exits.values(), *(pin for other in waiting for pin in (other.source, other.target))]
        obstacles = [figure for figure in plan.figures if figure not in (gap.source.figure, gap.target.figure)]
        obstacles += [piece for route in routes.values() for piece in route]
        obstacles += [piece for pin in kept_clear for piece in leads[pin]]
        if (found := _route(gap, obstacles, supplies)) is not None:
            routes[gap] = found
            continue
        ends = {gap.source.figure, gap.target.figure}
        rivals = [other for other in routes if ends & {other.source.figure, other.target.figure}]
        if not (rivals and retries[gap]):
            raise _Stuck(gap)
        retries[gap] -= 1
        routes = {other: route for other, route in routes.items() if other not in rivals}
        waiting = [gap, *reversed(rivals), *waiting]
    return [piece for route in routes.values() for piece in route]


def _lead(pin: Pin, supplies: Supplies) -> list[Figure]:
    """Straight wire from a port, which stands in for the route that will start there."""
    figure, port = pin
    longer = figure.with_leads([port], supplies.wire, supplies.lead) or figure
    cells = {cell: kind for cell, kind in longer.cells.items() if cell not in figure.cells}
    return [Figure(figure.lattice, cells, {}, frozenset(), ())] if cells else []


def _route(gap: Gap, obstacles: Iterable[Figure], supplies: Supplies) -> list[Figure] | None:
    router = Router(supplies.carriers, gap.box, 0, lambda steps: None)  # the timer stops it, as all reading
    goal = End.at(*gap.target)
    joint = router.bit(goal.cell)
    ends = router.footprint([gap.source.figure, gap.target.figure])  # which may be one figure
    start = Route(End.at(*gap.source), ends.without(joint))
    field, sight = router.field, router.field.grown(router.lattice.reach)
    near = [one for one in obstacles if one.box.left <= sight.right and one.box.right >= sight.left]
    most = _ROUTE_BITS // (field.size[0] * field.size[1])
    route = router.route(start, goal, Footprint(joint, joint), router.footprint(near), most, _HASTE)
    return route.figures() if route else None
