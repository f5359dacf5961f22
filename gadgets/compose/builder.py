"""From parts and joins to one flat board.

The first part lies as it is drawn. Each join then either places the part at its other end or, if both ends are
placed, must come out exactly right; only such a join can have `?` lengths.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from gadgets.compose.layout import End, Flat, Laid, Step, attach, extend, flatten
from gadgets.errors import InputError, Place, counted, listed
from gadgets.formats.document import Node
from gadgets.formats.parts import OPEN_LENGTH, Follow, Join, Netlist, Terminal
from gadgets.game.grid import Point, cross, plus
from gadgets.model.gadget import Gadget

Spend = Callable[[int, Place], None]


def compose(
    nodes: Mapping[str, Node], ports: Mapping[str, str], wire: Gadget | None, follow: Follow, spend: Spend
) -> Flat:
    if "board" in nodes:
        raise nodes["board"].error("a gadget has a `board` or `parts`, not both")
    builder = _Builder(Netlist(nodes, ports, wire, follow), spend)
    builder.build()
    ends = {name: builder.ports[name] for name in ports}
    return flatten(builder.grid, builder.layout, builder.joints, ends, nodes["parts"].place)


class _Builder:
    def __init__(self, netlist: Netlist, spend: Spend) -> None:
        self.netlist, self.grid, self.spend = netlist, netlist.grid, spend
        self.layout: list[Laid] = []
        self.joints: Counter[Point] = Counter()
        self.placed: dict[str, Laid] = {}
        self.ports: dict[str, End] = {}

    def build(self) -> None:
        netlist = self.netlist
        joins_at = defaultdict(list)
        for number, join in enumerate(netlist.joins):
            joins_at[join.source.part].append(number)
            joins_at[join.target.part].append(number)
        first = netlist.parts[netlist.first]
        self.placed[netlist.first] = self.add(Laid(first, first.symmetries[0], (0, 0)))
        ready, left = joins_at[netlist.first][:], dict(enumerate(netlist.joins))
        while ready:
            number = heapq.heappop(ready)
            if number not in left:
                continue
            join = left[number]
            if join.source.part in self.placed and join.target.part in self.placed:
                self.close(left.pop(number))
            elif not _open_lengths(join) and (part := self.grow(left.pop(number))):
                for number in joins_at[part]:
                    heapq.heappush(ready, number)
        for join in left.values():
            if _open_lengths(join):
                message = f"the `?` from {join.source} to {join.target} can be any length: write a number"
                raise InputError(f"{message}, unless other joins fix both ends", join.place)
        laid = {laid.step.name for laid in self.layout}
        if loose := [name for name, step in netlist.parts.items() if step.name not in laid]:
            raise InputError(
                f"no join leads from part {netlist.first} to {listed(loose)}", netlist.parts[loose[0]].place
            )
        for join in left.values():
            raise InputError(f"the join from {join.source} to {join.target} is connected to no part", join.place)

    def add(self, laid: Laid) -> Laid:
        if laid.step.repeat:
            self.spend(laid.step.repeat * len(laid.step.shape.kinds), laid.step.place)
            self.layout.append(laid)
        return laid

    def end(self, terminal: Terminal) -> End:
        return self.placed[terminal.part].end(terminal.port)

    def lay(self, end: End, route: Sequence[Step], direction: str, near: Terminal) -> End:
        for step in route:
            laid, beyond = extend(end, step, direction)
            if not step.carries:
                self.check_facing(
                    laid, step.shape.ports("in" if direction == "out" else "out")[0], end, near, step.place
                )
            self.joints[end.point] += bool(self.add(laid).step.repeat)
            end = beyond
        return end

    def grow(self, join: Join) -> str:
        """Lay a join from the end that is placed. Returns the part at its other end, if that is one."""
        onward = join.source.part in self.placed
        near, far = (join.source, join.target) if onward else (join.target, join.source)
        end = self.lay(self.end(near), join.route if onward else join.route[::-1], "out" if onward else "in", near)
        if far.part:
            self.joints[end.point] += 1
            self.placed[far.part] = self.add(attach(self.netlist.parts[far.part], far.port, end))
            self.check_facing(self.placed[far.part], far.port, end, near, join.place)
        else:
            self.ports[far.port] = end
        return far.part

    def close(self, join: Join) -> None:
        """Lay a join whose ends are both placed."""
        end, spans = self.end(join.source), []
        for step in join.route:
            laid, end = extend(end, step._replace(repeat=max(step.repeat, 0)), "out")
            spans += [laid.span] * (step.repeat == OPEN_LENGTH)
        self.check_facing(self.placed[join.target.part], join.target.port, end, join.source, join.place)
        repeats = iter(self.repeats(join, end, spans))
        route = [step._replace(repeat=next(repeats)) if step.repeat == OPEN_LENGTH else step for step in join.route]
        self.joints[self.lay(self.end(join.source), route, "out", join.source).point] += 1

    def repeats(self, join: Join, end: End, spans: list[Point]) -> list[int]:
        """How many periods each `?` needs so that the route, which without them stops at `end`, arrives."""
        gap, between = plus(self.end(join.target).point, end.point, -1), f"from {join.source} to {join.target}"
        if len(spans) > 2 or (len(spans) == 2 and not cross(*spans)):
            raise InputError(
                f"the join {between} may have one `?`, or two that run in different directions", join.place
            )
        if len(spans) == 2:
            repeats = [Fraction(cross(gap, spans[1]), cross(*spans)), Fraction(cross(spans[0], gap), cross(*spans))]
        elif spans and not cross(gap, spans[0]):
            axis = 0 if spans[0][0] else 1
            repeats = [Fraction(gap[axis], spans[0][axis])]
        elif gap == (0, 0):
            repeats = []
        else:
            raise InputError(self.missed(join, end, len(spans)), join.place)
        for repeat in repeats:
            length = repeat * self.netlist.period
            if repeat < 0:
                message = f"the ports do not meet: the join {between} is {-length} cells too long with `?` at 0"
                raise InputError(message, join.place)
            if repeat.denominator > 1:
                message = f"the wire {between} is out of phase: it needs a length of {length}, which"
                raise InputError(f"{message} {self.netlist.off_period}", join.place)
        return [int(repeat) for repeat in repeats]

    def missed(self, join: Join, end: End, unknowns: int) -> str:
        (row, column), (to_row, to_column) = self.grid.cell(end.point), self.grid.cell(self.end(join.target).point)
        misses = [
            f"{counted(abs(miss), unit)} {sides[miss > 0]}"
            for miss, unit, sides in (
                (row - to_row, "row", ("above", "below")),
                (column - to_column, "column", ("left of", "right of")),
            )
            if miss
        ]
        message = f"the ports do not meet: {'with `?` at 0, ' * unknowns}the join from {join.source} ends "
        return f"{message}{' and '.join(misses)} {join.target}"

    def check_facing(self, laid: Laid, port: str, end: End, other: Terminal, place: Place) -> None:
        shape = laid.step.shape
        best = max(shape.fit(port, laid.symmetry._replace(turns=turns), end) for turns in range(self.grid.turns))
        if shape.fit(port, laid.symmetry, end) < best:
            raise InputError(
                f"the ports do not meet: port {port} of {laid.step.name} does not face its join with {other}; "
                "turn the join, or change the part's `rotate` or `mirror`",
                place,
            )


def _open_lengths(join: Join) -> bool:
    return any(step.repeat == OPEN_LENGTH for step in join.route)
