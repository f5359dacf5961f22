"""Parts and the joins between their ports, and their layout as it is written.

The first part lies as it is drawn. Each join then either places the part at its other end or, if both ends are
placed, must come out exactly right; only such a join can have `?` lengths.
"""

import heapq
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from gadgets.draw.text import draw
from gadgets.errors import DRAWING, InputError, Place, counted, listed
from gadgets.game.board import Board
from gadgets.game.grid import Cell, cross, minus
from gadgets.game.variant import Variant
from gadgets.layout.figure import Box, Figure, Port, opposite
from gadgets.layout.lattice import lattice_of
from gadgets.layout.laying import Assembly, CountCells, Step, onward, pose, turns_to_face
from gadgets.model.gadget import Gadget

OPEN_LENGTH = -1  # the `repeat` of a wire written `?`
_SKETCH = 20  # rows and columns, from the middle of a drawing in a message


class Terminal(NamedTuple):
    """One end of a join: a port of a part or, with no `part`, a port of the whole."""

    part: str
    port: str

    def __str__(self) -> str:
        return f"{self.part}.{self.port}" if self.part else self.port


class Connection(NamedTuple):
    """A signal's way from one port to another, through wires, bends and parts."""

    source: Terminal
    route: tuple[Step, ...]
    target: Terminal
    place: Place

    @property
    def has_open_length(self) -> bool:
        """Whether a wire on the way is as long as it takes."""
        return any(step.repeat == OPEN_LENGTH for step in self.route)


class Routing(NamedTuple):
    """What a file gives the router."""

    kit: Sequence[Gadget]
    wire: Gadget | None
    place: Place  # of the key `kit`


class Netlist(NamedTuple):
    """What is to be laid out. The joins use every port exactly once, and the first part lies as it is drawn."""

    variant: Variant
    parts: Mapping[str, Step]
    joins: Sequence[Connection]
    ports: Mapping[str, str]  # of the whole, with their directions
    period: int  # of the wire, in cells; 0 if there is none
    place: Place
    routing: Routing | None = None  # if joins without lengths may be routed


def compose(netlist: Netlist, count_cells: CountCells) -> Figure:
    """Lay out the parts as written. Raises `InputError`, naming them, if they do not fit together."""
    builder = _Builder(netlist, count_cells)
    builder.refuse_unconnected(builder.lay_joins())
    return builder.finished({name: builder.ports[name] for name in netlist.ports}, netlist.place)


class _Builder(Assembly):
    def __init__(self, netlist: Netlist, count_cells: CountCells) -> None:
        super().__init__(lattice_of(netlist.variant), count_cells)
        self.netlist = netlist
        self.first = next(iter(netlist.parts))
        self.placed: dict[str, Figure] = {}
        self.ports: dict[str, Port] = {}

    def lay_joins(self) -> list[Connection]:
        """Lay every join that can be reached from the first part, the earliest first. Returns the others."""
        joins_at = defaultdict(list)
        for number, join in enumerate(self.netlist.joins):
            joins_at[join.source.part].append(number)
            joins_at[join.target.part].append(number)
        first = self.netlist.parts[self.first]
        self.placed[self.first] = self.add(first, first.symmetries[0], (0, 0))
        waiting = dict(enumerate(self.netlist.joins))
        ready = list(joins_at[self.first])
        while ready:
            number = heapq.heappop(ready)
            if number not in waiting:
                continue
            join = waiting[number]
            if join.source.part in self.placed and join.target.part in self.placed:
                self._close_loop(waiting.pop(number))
            elif not join.has_open_length:
                reached = self._grow(waiting.pop(number))
                if reached.part:
                    for other in joins_at[reached.part]:
                        heapq.heappush(ready, other)
        return list(waiting.values())

    def refuse_unconnected(self, unlaid: Sequence[Connection]) -> None:
        """Raise if a part or a join has found no place."""
        for join in unlaid:
            if join.has_open_length:
                message = f"the `?` from {join.source} to {join.target} can be any length: write a number"
                raise InputError(f"{message}, unless other joins fix both ends", join.place)
        parts, laid = self.netlist.parts, {figure.name for figure in self.figures}
        if loose := [name for name, step in parts.items() if step.name not in laid]:
            raise InputError(f"no join leads from part {self.first} to {listed(loose)}", parts[loose[0]].place)
        if unlaid:
            join = unlaid[0]
            raise InputError(f"the join from {join.source} to {join.target} is connected to no part", join.place)

    def _end(self, terminal: Terminal) -> Port:
        return self.placed[terminal.part].ports[terminal.port]

    def _lay(self, start: Terminal, route: Sequence[Step]) -> Port:
        """Lay the steps away from a port. Returns where they end."""
        end = self._end(start)
        for step in route:
            if step.odd_length:
                raise self._phase_error(step, step.odd_length, [end])
            if step.repeat == 0:
                continue
            symmetry, shift, beyond = onward(end, step)
            if not step.carries:
                [near] = step.figure.names(opposite(end.direction))
                self._check_facing(step.name, step.figure.turned(symmetry), near, end, start, step.place)
            self.add(step, symmetry, shift)
            self.join_at(end)
            end = beyond
        return end

    def _grow(self, join: Connection) -> Terminal:
        """Lay a join from the end that is placed, and place what is at the other end. Returns that end."""
        if join.source.part in self.placed:
            near, far, end = join.source, join.target, self._lay(join.source, join.route)
        else:
            near, far, end = join.target, join.source, self._lay(join.target, join.route[::-1])
        if far.part:
            step = self.netlist.parts[far.part]
            symmetry, shift = pose(step, far.port, end)
            self._check_facing(step.name, step.figure.turned(symmetry), far.port, end, near, join.place)
            self.placed[far.part] = self.add(step, symmetry, shift)
            self.join_at(end)
        else:
            self.ports[far.port] = end
        return far

    def _close_loop(self, join: Connection) -> None:
        """Lay a join whose ends are both placed. A first pass, with each `?` at 0, measures the gap."""
        end, spans = self._end(join.source), []
        for step in join.route:
            if step.odd_length:
                raise self._phase_error(step, step.odd_length, [self._end(join.source), self._end(join.target)])
            symmetry, _, end = onward(end, step._replace(repeat=max(step.repeat, 0)))
            if step.repeat == OPEN_LENGTH:
                spans.append(step.figure.turned(symmetry).span)
        target = self.placed[join.target.part]
        self._check_facing(target.name, target, join.target.port, end, join.source, join.place)
        repeats = iter(self._repeats(join, end, spans))
        route = [step._replace(repeat=next(repeats)) if step.repeat == OPEN_LENGTH else step for step in join.route]
        self.join_at(self._lay(join.source, route))

    def _repeats(self, join: Connection, end: Port, spans: list[Cell]) -> list[int]:
        """How many periods each `?` needs so that the route, which without them stops at `end`, arrives."""
        between = f"from {join.source} to {join.target}"
        if len(spans) > 2 or (len(spans) == 2 and cross(*spans) == 0):
            message = f"the join {between} may have one `?`, or two that run in different directions"
            raise InputError(message, join.place)
        repeats = _multiples(minus(self._end(join.target).cell, end.cell), spans)
        if repeats is None:
            raise InputError(self._missed(join, end), join.place)
        open_wires = [step for step in join.route if step.repeat == OPEN_LENGTH]
        for step, repeat in zip(open_wires, repeats, strict=True):
            length = repeat * self.netlist.period
            if repeat < 0:
                message = f"the ports do not meet: the join {between} is {-length} cells too long with `?` at 0"
                raise InputError(message, join.place)
            if repeat.denominator > 1:
                raise self._phase_error(step, length, [self._end(join.source), self._end(join.target)])
        return [int(repeat) for repeat in repeats]

    def _phase_error(self, wire: Step, length: Fraction | int, ends: Sequence[Port]) -> InputError:
        """The error for a wire whose length, as written or as its `?` would have to be, is not whole periods."""
        period = self.netlist.period
        shorter = length // period * period
        cause = f"it needs a length of {length}, which" if wire.repeat == OPEN_LENGTH else f"its length {length}"
        advice = f"the nearest lengths that fit the period are {shorter} and {shorter + period}"
        if wire.repeat == OPEN_LENGTH:
            advice += ": move one end to suit, or let a phase changer make up the difference"
        elif len(ends) == 2:
            advice += "; this join closes a loop, so `?` finds the length that it needs"
        else:
            advice += "; for any other, a phase changer makes up the difference"
        lines = [
            f"{wire.name} is out of phase: {cause} is not a multiple of the wire's period, {period}",
            advice,
            self._sketch([end.cell for end in ends]),
        ]
        return InputError("\n".join(lines), wire.place)

    def _missed(self, join: Connection, end: Port) -> str:
        down, right = minus(self.lattice.on_board(end.cell), self.lattice.on_board(self._end(join.target).cell))
        misses = []
        if down:
            misses.append(f"{counted(abs(down), 'row')} {'below' if down > 0 else 'above'}")
        if right:
            misses.append(f"{counted(abs(right), 'column')} {'right of' if right > 0 else 'left of'}")
        proviso = "with `?` at 0, " if join.has_open_length else ""
        return f"the ports do not meet: {proviso}the join from {join.source} ends {' and '.join(misses)} {join.target}"

    def _sketch(self, ends: list[Cell]) -> str:
        """The last lines of a message: the layout around one or two ends of a join, which are marked."""
        lattice, kinds = self.lattice, Figure.together(self.figures, {}).cells
        first, last = lattice.on_board(ends[0]), lattice.on_board(ends[-1])
        view = Box.around([((first[0] + last[0]) // 2, (first[1] + last[1]) // 2)]).grown(_SKETCH)
        if not view.holds(first):
            view = Box.around([first]).grown(_SKETCH)
        shown = [cell for cell in kinds if view.holds(lattice.on_board(cell))]
        to = dict(zip(shown, lattice.variant.at_top_left(list(map(lattice.point, shown))), strict=True))
        board = Board.from_cells(lattice.variant, {to[cell]: kinds[cell] for cell in shown})
        lines = draw(board, {}, marked=[to[cell] for cell in ends if cell in to])
        what = "the layout so far" if len(shown) == len(kinds) else "part of the layout so far"
        return "\n".join([f"{what}, where ( ) marks an open end of the join:", *(DRAWING + line for line in lines)])

    def _check_facing(self, name: str, part: Figure, port: str, end: Port, other: Terminal, place: Place) -> None:
        if turns_to_face(self.lattice.grid, part.ports[port].socket, end.socket) != 0:
            raise InputError(
                f"the ports do not meet: port {port} of {name} does not face its join with {other}; "
                "turn the join, or change the part's `rotate` or `mirror`",
                place,
            )


def _multiples(gap: Cell, spans: Sequence[Cell]) -> list[Fraction] | None:
    """The multiples of up to two independent spans that add up to the gap, if there are any."""
    if len(spans) == 2:  # Cramer's rule
        first, second = spans
        return [Fraction(cross(gap, second), cross(first, second)), Fraction(cross(first, gap), cross(first, second))]
    if len(spans) == 1 and cross(gap, spans[0]) == 0:
        axis = 0 if spans[0][0] else 1
        return [Fraction(gap[axis], spans[0][axis])]
    return [] if gap == (0, 0) else None
