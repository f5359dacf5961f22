"""A place for each part: an order from left to right with few crossings, and then a column for each.

A line sweeps over the layout. The *front* is the wires that it cuts, from the top down, each named by the port that it
started from. A part takes some neighbouring wires out of the front, and puts those of its other ports in their place.
Each stop of the line gets a column of its own, between the straight wires that pass above and below it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from graphlib import TopologicalSorter
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from gadgets.game.grid import Cell, minus, plus
from gadgets.layout.figure import Box, Figure, opposite
from gadgets.layout.stock import Supplies

Ports = tuple[str, ...]
_BEAM = 200  # orders that are kept after each part


class Fitting(Enum):
    """What the line may meet besides a part."""

    CROSSING = auto()
    TURN = auto()  # two wires of the front are the two ends of one join
    EXIT = auto()  # the top or bottom wire ends in a port of the whole


class Stop(NamedTuple):
    """Something that the line meets, and how it changes the front."""

    what: int | Fitting  # a part, by its number
    at: int  # how many wires pass above it
    taken: Ports
    added: Ports


class _Order(NamedTuple):
    crossings: int = 0
    length: int = 0  # of all wires, in stops
    placed: frozenset[int] = frozenset()
    front: Ports = ()
    stops: tuple[Stop, ...] = ()

    def then(self, what: int | Fitting, at: int, taken: int, added: Ports = ()) -> "_Order":
        """The order with one more stop, which takes so many wires."""
        front = self.front[:at] + added + self.front[at + taken :]
        return _Order(
            self.crossings + 1 if what is Fitting.CROSSING else self.crossings,
            self.length + len(front),
            self.placed | {what} if isinstance(what, int) else self.placed,
            front,
            (*self.stops, Stop(what, at, self.front[at : at + taken], added)),
        )

    def gathered(self, wires: Ports, at: int) -> "_Order":
        """With crossings that bring these wires together, in this order, below so many others."""
        others = [wire for wire in self.front if wire not in wires]
        order = self
        for place, wire in enumerate([*others[:at], *wires, *others[at:]]):
            for above in reversed(range(place, order.front.index(wire))):
                order = order.then(Fitting.CROSSING, above, 2, (wire, order.front[above]))
        return order


def sweep(rings: Sequence[Sequence[Ports]], mates: Mapping[str, str]) -> tuple[Stop, ...]:
    """The best order that a beam search finds.

    `rings` has each part's ports, clockwise, for each way that it may lie. `mates` has the other end of each port's
    join; a port without one is a port of the whole.
    """
    owner = {port: part for part, ways in enumerate(rings) for port in ways[0]}
    orders = [_Order()]
    for _ in rings:
        best: dict[tuple[frozenset[int], Ports], _Order] = {}
        for order in orders:
            awaited = {owner[mates[wire]] for wire in order.front if wire in mates} - order.placed
            for part in sorted(awaited or set(range(len(rings))) - order.placed):
                for ring in rings[part]:
                    for longer in _with_part(order, part, ring, mates):
                        state = longer.placed, longer.front
                        best[state] = min(best.get(state, longer), longer, key=_cost)
        orders = sorted(best.values(), key=_cost)[:_BEAM]
    return min((_finished(order, mates) for order in orders), key=_cost).stops


def _cost(order: _Order) -> tuple[int, int]:
    return order.crossings, order.length


def _with_part(order: _Order, part: int, ring: Ports, mates: Mapping[str, str]) -> Iterator[_Order]:
    """Clockwise, a part's ports run up its left side and down its right."""
    awaited = [mates.get(port) in order.front for port in ring]
    if not ring:
        yield order.then(part, 0, 0)
    for first in range(len(ring)):
        if any(awaited) and not all(awaited) and (awaited[first - 1] or not awaited[first]):
            continue
        ports = ring[first:] + ring[:first]
        count = [*awaited[first:], *awaited[:first], False].index(False)
        wires = tuple(mates[port] for port in reversed(ports[:count]))
        places = {sum(other not in wires for other in order.front[: order.front.index(wire)]) for wire in wires}
        for at in sorted(places or {0}):
            yield _tidied(order.gathered(wires, at).then(part, at, count, ports[count:]), mates)


def _tidied(order: _Order, mates: Mapping[str, str]) -> _Order:
    """With the turns and exits that need no crossing."""
    front = order.front
    for at in range(len(front) - 1):
        if mates.get(front[at]) == front[at + 1]:
            return _tidied(order.then(Fitting.TURN, at, 2), mates)
    for at in (0, len(front) - 1):
        if front and front[at] not in mates:
            return _tidied(order.then(Fitting.EXIT, at, 1), mates)
    return order


def _finished(order: _Order, mates: Mapping[str, str]) -> _Order:
    """With the other turns too, the narrowest first. All exits are then free."""
    while order.front:
        front = order.front
        pairs = [(one, other) for one, other in combinations(front, 2) if mates.get(one) == other]
        pair = min(pairs, key=lambda pair: front.index(pair[1]) - front.index(pair[0]))
        order = _tidied(order.gathered(pair, front.index(pair[0])), mates)
    return order


class Pin(NamedTuple):
    """A port of a figure that lies in its place."""

    figure: Figure
    port: str


class Gap(NamedTuple):
    """A stretch of a join that the router must fill."""

    wire: str  # the port of a group that the join starts or ends at
    source: Pin
    target: Pin
    box: Box


class Floorplan(NamedTuple):
    """Figures in their places."""

    figures: list[Figure]
    gaps: list[Gap]
    exits: dict[str, Pin]  # the ports of the whole


@dataclass(eq=False)
class _Track:
    """A wire of the front, from one column to another."""

    wire: str
    column: int
    port: str
    direction: str  # of that port
    last_column: int = 0
    last_port: str = ""


@dataclass(eq=False)
class _Column:
    figure: Figure
    above: list[_Track]  # the nearest track that passes on that side, if there is one
    below: list[_Track]
    own: list[_Track]


_Item = _Track | _Column


class Schematic:
    """The figures of a sweep, each turned to face its wires, and what lies above what."""

    def __init__(self, stops: Sequence[Stop], groups: Sequence[Figure], mates: Mapping[str, str], supplies: Supplies):
        self.supplies = supplies
        self.columns: list[_Column] = []
        self.tracks: list[_Track] = []
        self.exits: dict[str, tuple[int, str]] = {}  # the column and port of each port of the whole
        self.stacked: list[tuple[_Item, _Item]] = []
        front: list[_Track] = []
        for stop in stops:
            here, beyond = len(self.columns), stop.at + len(stop.taken)
            taken = front[stop.at : beyond]
            if stop.what is Fitting.EXIT and taken[0].column == here - 1:  # it is in the open already
                self.exits[taken[0].wire] = here - 1, taken[0].port
                self.columns[-1].own.remove(front.pop(stop.at))
                continue
            if isinstance(stop.what, int):
                figure, left, right = groups[stop.what], [mates[wire] for wire in stop.taken], list(stop.added)
            else:
                figure, left, right = self._fitting(stop.what, taken)
            if stop.what is Fitting.EXIT:
                self.exits[taken[0].wire] = here, figure.names(taken[0].direction)[0]
            for track, port in zip(taken, left, strict=True):
                track.last_column, track.last_port = here, port
            added = [
                _Track(wire, here, port, figure.ports[port].direction)
                for wire, port in zip(stop.added, right, strict=True)
            ]
            column = _Column(_facing(figure, left, right), front[: stop.at][-1:], front[beyond:][:1], taken + added)
            front[stop.at : beyond] = added
            self.columns.append(column)
            self.tracks += taken
            stack: list[_Item] = [*column.above, column, *column.below]
            self.stacked += [*pairwise(front), *pairwise(stack)]

    def _fitting(self, fitting: Fitting, taken: Sequence[_Track]) -> tuple[Figure, list[str], list[str]]:
        """Its figure, with the ports on its left and on its right, from the top down."""
        if fitting is not Fitting.CROSSING:
            wire = self.supplies.wire
            return wire, [wire.names(opposite(track.direction))[0] for track in taken], []
        assert self.supplies.crossing
        figure, ways = self.supplies.crossing
        signals = list(zip(taken, ways, strict=True))
        left = [way[opposite(track.direction)] for track, way in signals]
        return figure, left, [way[track.direction] for track, way in reversed(signals)]

    def floorplan(self, margin: int) -> Floorplan:
        """With so many cells free on each side of each figure."""
        row = self._rows(margin)
        edges = [0, *accumulate(column.figure.box.size[1] + 2 * margin for column in self.columns)]
        figures, rooms = [], []
        for column, (left, right) in zip(self.columns, pairwise(edges), strict=True):
            box = column.figure.box
            corner = row[column] - box.size[0] // 2, left + margin
            figures.append(_shifted_about(column.figure, minus(corner, (box.top, box.left))))
            levels = [corner[0], corner[0] + box.size[0], *(row[track] for track in column.own)]
            rooms.append([(min(levels) - margin, left - margin // 2), (max(levels) + margin, right + margin // 2)])
        gaps = []
        for track in self.tracks:
            first, last = track.column, track.last_column
            start, end = Pin(figures[first], track.port), Pin(figures[last], track.last_port)
            legs = [(start, end, rooms[first] + rooms[last])]
            if run := self._run(track.direction, row[track], edges[first + 1], edges[last]):
                figures.append(run)
                near, far = (Pin(run, run.names(way)[0]) for way in (opposite(track.direction), track.direction))
                legs = [(start, near, rooms[first]), (far, end, rooms[last])]
            for one, other, corners in legs:
                source, target = (one, other) if track.direction == "out" else (other, one)
                gaps.append(Gap(track.wire, source, target, Box.around(corners)))
        exits = {name: Pin(figures[column], port) for name, (column, port) in self.exits.items()}
        return Floorplan(figures, gaps, exits)

    def _rows(self, margin: int) -> dict[_Item, int]:
        """The middle row of each: halfway between as high and as low as it could lie."""

        def reach(item: _Item) -> int:
            return margin // 2 + (item.figure.box.size[0] // 2 + margin // 2 if isinstance(item, _Column) else 0)

        def depths(pairs: Iterator[tuple[_Item, _Item]]) -> dict[_Item, int]:
            earlier = defaultdict(list, {item: list[_Item]() for item in self.columns + self.tracks})
            for first, second in pairs:
                earlier[second].append(first)
            depth: dict[_Item, int] = {}
            for item in TopologicalSorter(earlier).static_order():
                depth[item] = reach(item) + max((depth[one] + reach(one) for one in earlier[item]), default=0)
            return depth

        from_top = depths(iter(self.stacked))
        from_bottom = depths((lower, upper) for upper, lower in self.stacked)
        return {item: (from_top[item] - from_bottom[item]) // 2 for item in from_top}

    def _run(self, direction: str, row: int, left: int, right: int) -> Figure | None:
        """Straight wire along a row, with its port of this direction on the right; None if there is no room for any."""
        for wire in self.supplies.wire.orientations:
            [near], [far] = wire.names(opposite(direction)), wire.names(direction)
            down, period = minus(wire.ports[far].cell, wire.ports[near].cell)
            if down == 0 and 0 < period <= right - left:
                first = _shifted_about(wire, minus((row, left), wire.ports[near].cell))
                every = [first.shifted((0, along)) for along in range(0, right - left - period + 1, period)]
                return Figure.together(every, {near: first.ports[near], far: every[-1].ports[far]})
        return None


def _shifted_about(figure: Figure, shift: Cell) -> Figure:
    """Shifted so far, or a cell further if the lattice needs that."""
    near = (plus(shift, step) for step in ((0, 0), (0, 1), (1, 0), (1, 1)))
    return figure.shifted(next(filter(figure.lattice.allows, near)))


def _facing(figure: Figure, left: Sequence[str], right: Sequence[str]) -> Figure:
    """The orientation in which these ports, each list from the top down, are in order and best face their sides."""
    ring = (*reversed(left), *right)
    rotations = [ring[first:] + ring[:first] for first in range(len(ring))]
    aims = {
        port: complex(side, place - (len(ports) - 1) / 2)
        for side, ports in ((-1, left), (1, right))
        for place, port in enumerate(ports)
    }

    def merit(way: Figure) -> tuple[bool, float]:
        in_order = tuple(port for port in way.clockwise() if port in aims) in rotations
        return in_order, round(sum((way.heading(port) / aim).real * abs(aim) for port, aim in aims.items()), 6)

    return max(figure.orientations, key=merit)
