"""Cutting a netlist into groups of parts that lie fixed against each other, and the joins that are left to route."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gadgets.errors import InputError
from gadgets.layout.builder import CountCells, compose
from gadgets.layout.figure import Figure, Port
from gadgets.layout.floorplan import Floorplan, Gap, Socket
from gadgets.layout.lattice import lattice_of
from gadgets.layout.netlist import Join, Netlist, Terminal
from gadgets.layout.ports import is_open_all_round, with_leads
from gadgets.layout.supplies import Supplies
from gadgets.layout.wiring import Stuck, wired
from gadgets.model.gadget import Flat


class Groups(NamedTuple):
    """A figure's ports are named as in the file: `gate.u` is an end of a loose join, and `u` a port of the whole."""

    figures: list[Figure]
    loose: list[Join]
    negated: frozenset[str]  # the ports of the whole that are true when their cell is safe


def grouped(netlist: Netlist, supplies: Supplies, count_cells: CountCells) -> Groups:
    """Joins with lengths or bends are laid as written. So is a bare join to a small part, where that fits.

    The bare joins within a group are routed here, if that can be done without shutting in its other ports.
    """
    joins = [link for join in netlist.joins for link in _links(join, netlist)]
    figures, loose, negated = [], [], set()
    for parts in _connected(netlist, [join for join in joins if not _is_loose(join)]):
        own = [join for join in joins if join.source.part in parts or join.target.part in parts]
        flat = _group(netlist, parts, own, count_cells)
        figures.append(_closed(as_figure(flat, netlist), own, supplies))
        loose += [join for join in own if _is_loose(join) and str(join.source) in figures[-1].ports]
        negated |= {label.name for label in flat.labels.values() if label.negated}
    for join in list(loose):
        ends = [next(one for one in figures if str(end) in one.ports) for end in (join.source, join.target)]
        if both := _met(ends[0], ends[1], join, supplies):
            figures = [both if figure is ends[0] else figure for figure in figures if figure is not ends[1]]
            loose.remove(join)
    return Groups(figures, loose, frozenset(negated))


def as_figure(flat: Flat, netlist: Netlist) -> Figure:
    """A flat board of some of these parts, whose labels are its ports. It has no truth table."""
    lattice = lattice_of(flat.board.variant)
    directions = dict(netlist.ports)
    for part, step in netlist.parts.items():
        directions |= {str(Terminal(part, port)): way for port, way in step.shape.gadget.ports.items()}
    return Figure(
        lattice,
        {lattice.from_board(cell): kind for cell, kind in flat.board.drawn()},
        {label.name: Port(lattice.from_board(cell), directions[label.name]) for cell, label in flat.labels.items()},
        frozenset(),
        tuple(piece._replace(cells=tuple(map(lattice.from_board, piece.cells))) for piece in flat.pieces),
    )


def _links(join: Join, netlist: Netlist) -> Iterator[Join]:
    """A join with no lengths or bends is cut at each part that it passes through."""
    if any(step.carries for step in join.route):
        yield join
        return
    source = join.source
    for step in join.route:
        part = next(part for part, own in netlist.parts.items() if own is step)
        yield Join(source, (), Terminal(part, step.shape.port("in")), join.place)
        source = Terminal(part, step.shape.port("out"))
    yield Join(source, (), join.target, join.place)


def _is_loose(join: Join) -> bool:
    return bool(join.source.part and join.target.part) and not join.route


def _connected(netlist: Netlist, joins: Sequence[Join]) -> list[list[str]]:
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


def _group(netlist: Netlist, parts: Sequence[str], joins: Sequence[Join], count_cells: CountCells) -> Flat:
    """One group as a board. A loose join within it is closed if all such meet as they lie."""

    def composed(loose: Sequence[Join]) -> Flat:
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


def _closed(group: Figure, joins: Sequence[Join], supplies: Supplies) -> Figure:
    """The group with a route for each loose join between two of its own ports, or else as it is."""
    box = group.box.grown(supplies.margins[0])
    inner = {str(join.source): str(join.target) for join in filter(_is_loose, joins)}
    inner = {source: target for source, target in inner.items() if source in group.ports and target in group.ports}
    if not inner:
        return group
    gaps = [Gap(source, Socket(group, source), Socket(group, target), box) for source, target in inner.items()]
    ports = {name: port for name, port in group.ports.items() if name not in inner and name not in inner.values()}
    try:
        figures = [group, *wired(Floorplan([group], gaps, {name: Socket(group, name) for name in ports}), supplies)]
    except Stuck:
        return group
    closed = Figure.together(figures, ports)
    return closed if is_open_all_round(closed) else group


def _met(source: Figure, target: Figure, join: Join, supplies: Supplies) -> Figure | None:
    """The two plugged together, if one has at most two ports: then no other join is made to cross anything."""
    ends = sorted([(source, str(join.source)), (target, str(join.target))], key=lambda end: len(end[0].ports))
    (small, small_port), (large, large_port) = ends
    if source is target or len(small.ports) > 2:
        return None
    joint = large.ports[large_port].cell
    for placed in small.placements(small_port, joint):
        if large.plugs_into(placed, joint):
            ports = {name: port for name, port in {**large.ports, **placed.ports}.items() if port.cell != joint}
            both = Figure.together([large, placed], ports)
            if with_leads(both, ports, supplies.wire, supplies.lead):
                return both
    return None
