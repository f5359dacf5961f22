"""From a netlist to one flat board.

The first part lies as it is drawn. Each join then either places the part at its other end or, if both ends are
placed, must come out exactly right; only such a join can have `?` lengths.

A drawing of an unfinished layout, for a message.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction

from gadgets.draw.text import draw
from gadgets.errors import DRAWING, InputError, Place, counted, listed
from gadgets.game.board import Board
from gadgets.game.grid import Cell, Point, cross, minus
from gadgets.game.variant import Variant
from gadgets.layout.laying import Laid, Step, attach, extend, flatten
from gadgets.layout.netlist import OPEN_LENGTH, Join, Netlist, Terminal
from gadgets.layout.shape import End, opposite
from gadgets.model.gadget import Flat

_REACH = 20  # rows and columns, from the middle of the drawing


def sketch(variant: Variant, layout: Sequence[Laid], ends: Sequence[Point]) -> str:
    """The last lines of a message: the layout around one or two ends of a join, which are marked."""
    grid = variant.grid
    first, last = grid.cell(ends[0]), grid.cell(ends[-1])
    middle = (first[0] + last[0]) // 2, (first[1] + last[1]) // 2
    if not _is_near(first, middle):
        middle = first
    kinds = {point: kind for laid in layout for point, kind in laid.kinds().items()}
    shown = [point for point in kinds if _is_near(grid.cell(point), middle)]
    cell_at = dict(zip(shown, variant.at_top_left(shown), strict=True))
    board = Board.from_cells(variant, {cell: kinds[point] for point, cell in cell_at.items()})
    lines = draw(board, {}, marked=[cell_at[point] for point in ends if point in cell_at])
    what = "the layout so far" if len(shown) == len(kinds) else "part of the layout so far"
    return "\n".join([f"{what}, where ( ) marks an open end of the join:", *(DRAWING + line for line in lines)])


def _is_near(cell: Cell, middle: Cell) -> bool:
    return abs(cell[0] - middle[0]) <= _REACH and abs(cell[1] - middle[1]) <= _REACH


CountCells = Callable[[int, Place], None]  # is told of the cells as they are laid, and raises at the limit


def compose(netlist: Netlist, count_cells: CountCells) -> Flat:
    """Lay out the parts. Raises `InputError`, naming them, if they do not fit together."""
    builder = _Builder(netlist, count_cells)
    builder.refuse_unconnected(builder.lay_joins())
    ends = {name: builder.ports[name] for name in netlist.ports}
    return flatten(netlist.variant, builder.layout, builder.joints, ends, netlist.place)


class _Builder:
    def __init__(self, netlist: Netlist, count_cells: CountCells) -> None:
        self.netlist = netlist
        self.count_cells = count_cells
        self.grid = netlist.variant.grid
        self.first = next(iter(netlist.parts))
        self.layout: list[Laid] = []
        self.joints: Counter[Point] = Counter()
        self.placed: dict[str, Laid] = {}
        self.ports: dict[str, End] = {}
        self.out_of_phase = {step: length for join in netlist.joins for step, length in join.out_of_phase}

    def lay_joins(self) -> list[Join]:
        """Lay every join that can be reached from the first part, the earliest first. Returns the others."""
        joins_at = defaultdict(list)
        for number, join in enumerate(self.netlist.joins):
            joins_at[join.source.part].append(number)
            joins_at[join.target.part].append(number)
        first = self.netlist.parts[self.first]
        self.placed[self.first] = self._add(Laid(first, first.symmetries[0], (0, 0)))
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

    def refuse_unconnected(self, unlaid: Sequence[Join]) -> None:
        """Raise if a part or a join has found no place."""
        for join in unlaid:
            if join.has_open_length:
                message = f"the `?` from {join.source} to {join.target} can be any length: write a number"
                raise InputError(f"{message}, unless other joins fix both ends", join.place)
        parts, laid = self.netlist.parts, {laid.step.name for laid in self.layout}
        if loose := [name for name, step in parts.items() if step.name not in laid]:
            raise InputError(f"no join leads from part {self.first} to {listed(loose)}", parts[loose[0]].place)
        if unlaid:
            join = unlaid[0]
            raise InputError(f"the join from {join.source} to {join.target} is connected to no part", join.place)

    def _add(self, laid: Laid) -> Laid:
        self.count_cells(laid.step.repeat * len(laid.step.shape.kinds), laid.step.place)
        self.layout.append(laid)
        return laid

    def _end(self, terminal: Terminal) -> End:
        return self.placed[terminal.part].end(terminal.port)

    def _lay(self, start: Terminal, route: Sequence[Step], direction: str) -> End:
        """Lay the steps away from a port of this direction. Returns where they end."""
        end = self._end(start)
        for step in route:
            if step in self.out_of_phase:
                raise self._phase_error(step, self.out_of_phase[step], [end])
            if step.repeat == 0:
                continue
            laid, beyond = extend(end, step, direction)
            if not step.carries:
                self._check_facing(laid, step.shape.port(opposite(direction)), end, start, step.place)
            self._add(laid)
            self.joints[end.point] += 1
            end = beyond
        return end

    def _grow(self, join: Join) -> Terminal:
        """Lay a join from the end that is placed, and place what is at the other end. Returns that end."""
        if join.source.part in self.placed:
            near, far = join.source, join.target
            end = self._lay(near, join.route, "out")
        else:
            near, far = join.target, join.source
            end = self._lay(near, join.route[::-1], "in")
        if far.part:
            self.joints[end.point] += 1
            self.placed[far.part] = self._add(attach(self.netlist.parts[far.part], far.port, end))
            self._check_facing(self.placed[far.part], far.port, end, near, join.place)
        else:
            self.ports[far.port] = end
        return far

    def _close_loop(self, join: Join) -> None:
        """Lay a join whose ends are both placed. A first pass, with each `?` at 0, measures the gap."""
        if join.out_of_phase:
            step, length = join.out_of_phase[0]
            raise self._phase_error(step, length, [self._end(join.source), self._end(join.target)])
        end = self._end(join.source)
        spans = []
        for step in join.route:
            laid, end = extend(end, step._replace(repeat=max(step.repeat, 0)), "out")
            if step.repeat == OPEN_LENGTH:
                spans.append(laid.span)
        self._check_facing(self.placed[join.target.part], join.target.port, end, join.source, join.place)
        repeats = iter(self._repeats(join, end, spans))
        route = [step._replace(repeat=next(repeats)) if step.repeat == OPEN_LENGTH else step for step in join.route]
        self.joints[self._lay(join.source, route, "out").point] += 1

    def _repeats(self, join: Join, end: End, spans: list[Point]) -> list[int]:
        """How many periods each `?` needs so that the route, which without them stops at `end`, arrives."""
        between = f"from {join.source} to {join.target}"
        if len(spans) > 2 or (len(spans) == 2 and cross(*spans) == 0):
            message = f"the join {between} may have one `?`, or two that run in different directions"
            raise InputError(message, join.place)
        repeats = _multiples(minus(self._end(join.target).point, end.point), spans)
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

    def _phase_error(self, wire: Step, length: Fraction | int, ends: Sequence[End]) -> InputError:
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
            sketch(self.netlist.variant, self.layout, [end.point for end in ends]),
        ]
        return InputError("\n".join(lines), wire.place)

    def _missed(self, join: Join, end: End) -> str:
        down, right = minus(self.grid.cell(end.point), self.grid.cell(self._end(join.target).point))
        misses = []
        if down:
            misses.append(f"{counted(abs(down), 'row')} {'below' if down > 0 else 'above'}")
        if right:
            misses.append(f"{counted(abs(right), 'column')} {'right of' if right > 0 else 'left of'}")
        proviso = "with `?` at 0, " if join.has_open_length else ""
        return f"the ports do not meet: {proviso}the join from {join.source} ends {' and '.join(misses)} {join.target}"

    def _check_facing(self, laid: Laid, port: str, end: End, other: Terminal, place: Place) -> None:
        shape = laid.step.shape
        best = max(shape.fit(port, laid.symmetry._replace(turns=turns), end) for turns in range(self.grid.turns))
        if shape.fit(port, laid.symmetry, end) < best:
            raise InputError(
                f"the ports do not meet: port {port} of {laid.step.name} does not face its join with {other}; "
                "turn the join, or change the part's `rotate` or `mirror`",
                place,
            )


def _multiples(gap: Point, spans: Sequence[Point]) -> list[Fraction] | None:
    """The multiples of up to two independent spans that add up to the gap, if there are any."""
    if len(spans) == 2:  # Cramer's rule
        first, second = spans
        return [Fraction(cross(gap, second), cross(first, second)), Fraction(cross(first, gap), cross(first, second))]
    if len(spans) == 1 and cross(gap, spans[0]) == 0:
        axis = 0 if spans[0][0] else 1
        return [Fraction(gap[axis], spans[0][axis])]
    return [] if gap == (0, 0) else None
