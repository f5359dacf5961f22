"""An order, from left to right, in which parts can be joined with few crossings. There are no cells here.

A line sweeps over the layout. The *front* is the wires that it cuts, from the top down, each named by the port that it
started from. A part takes some neighbouring wires out of the front, and puts those of its other ports in their place.
"""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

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
