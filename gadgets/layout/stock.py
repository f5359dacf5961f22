"""What loose gadgets offer to the router: a standard wire, other carriers, and each gadget in each job it can do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, permutations, product
from math import ceil
from typing import NamedTuple

from gadgets.compiler import jobs as tables
from gadgets.compiler.derive import useful_jobs
from gadgets.compiler.jobs import BOTH, DIRECTION, SIDES, Sides, TruthTable
from gadgets.errors import InputError, Place
from gadgets.game.grid import Cell, minus
from gadgets.layout.figure import Figure, Port, opposite
from gadgets.layout.router import INVERTING
from gadgets.layout.wires import shortest_period
from gadgets.model.gadget import Gadget

UNCHANGED = frozenset([(0, 0), (1, 1)])
FREE = frozenset([(0,), (1,)])
PORTS = 6  # a gadget with more is not used
_CARRIERS = 6  # more kinds would slow the router more than they would help it
_CROSSING_PORTS = 4  # a gadget with more is of no use to `Supplies`
_MARGINS = (3, 4, 6)  # in sizes of the kit's bend
_ROOM = 6  # cells of straight wire for which room is kept at an open port
_LEAD = 4  # periods of wire that may stand between a spare port and its terminator


class Assignment(NamedTuple):
    """A gadget in a job. With no `core`, the job is done by routing alone."""

    core: Figure | None
    sides: Mapping[str, str]  # for each side of the tile that has a port, the core's port that leads to it
    inverted: frozenset[str] = frozenset()  # the sides whose routes must invert


def is_carrier(figure: Figure) -> bool:
    """Whether it passes one signal on, unchanged or inverted."""
    one_each = len(figure.names("in")) == len(figure.names("out")) == 1
    return one_each and figure.rows in (UNCHANGED, INVERTING)


def is_straight(carrier: Figure) -> bool:
    """Whether a copy of it, only shifted, carries the signal on."""
    span = carrier.span
    return carrier.lattice.allows(span) and carrier.plugs_into(carrier.shifted(span), carrier.only("out"))


def wires(figures: Sequence[Figure]) -> list[Figure]:
    """One period of each straight wire among these gadgets, the smallest first."""
    periods = []
    for figure in figures:
        if is_carrier(figure) and figure.rows == UNCHANGED and is_straight(figure):
            unit = replace(shortest_period(figure.gadget).figure, rows=UNCHANGED)
            periods.append(unit if is_straight(unit) else figure)
    return sorted(periods, key=lambda figure: len(figure.cells))


class Stock:
    """The gadgets that plug into one wire. `strangers` has each of the others, with a port at which it does not."""

    def __init__(self, wire: Figure, figures: Sequence[Figure]) -> None:
        self.wire = wire
        self.strangers: list[tuple[Figure, str]] = []
        self.figures: list[Figure] = []
        for figure in sorted(figures, key=lambda figure: len(figure.cells)):
            if not figure.rows or not 0 < len(figure.ports) <= PORTS:
                continue
            if closed := [port for port in figure.ports if figure.joined(port, wire) is None]:
                self.strangers.append((figure, closed[0]))
            else:
                self.figures.append(figure)
        for direction in ("in", "out"):
            other = self._terminator(opposite(direction))
            if other and not self._terminator(direction) and (turned_round := self._reversed(other)):
                self.figures.append(turned_round)

    @cached_property
    def cores(self) -> list[Figure]:
        """Each gadget, and each with some of its outputs ended by a sink, the smallest first."""
        cores = list(self.figures)
        for figure in self.figures:
            outputs = figure.names("out")
            for spare in (some for count in range(1, len(outputs)) for some in combinations(outputs, count)):
                if (capped := self._capped(figure, spare)) is not None:
                    cores.append(capped)
        return sorted(cores, key=lambda figure: len(figure.cells))

    @cached_property
    def carriers(self) -> list[Figure]:
        """What the router may lay: the wire, the best bend and inverter, and other small gadgets such as those."""
        every = [core for core in self.cores if is_carrier(core)]
        bends = [figure for figure in every if not is_straight(figure)]
        inverters = [figure for figure in every if figure.rows == INVERTING]
        simple = [one for one in every if len(one.pieces) == 1 and not one.gadget.pieces]
        others = [one for one in simple if one.gadget.file != self.wire.name]
        return list(dict.fromkeys([self.wire, *bends[:1], *inverters[:1], *others]))[:_CARRIERS]

    @cached_property
    def uses(self) -> dict[TruthTable, list[Assignment]]:
        """For each job, the ways to do it in one tile, the most promising first."""
        uses: dict[TruthTable, list[Assignment]] = {}
        can_turn = not all(map(is_straight, self.carriers))
        can_invert = any(carrier.rows == INVERTING for carrier in self.carriers)
        for source, target in product(("left", "top"), ("right", "bottom")):
            for inverted in BOTH if can_invert else [False]:
                if can_turn or target == tables.FACING[source]:
                    job = frozenset(Sides(**{source: value, target: value != inverted}) for value in BOTH)
                    uses[job] = [Assignment(None, {source: "", target: ""}, frozenset([source] if inverted else []))]
        for core in self.cores:
            if len(core.ports) <= len(SIDES) and not is_carrier(core):
                for job, use in _jobs(core, can_invert):
                    uses.setdefault(job, []).append(use)
        return uses

    def _terminator(self, direction: str) -> Figure | None:
        return next((one for one in self.figures if one.rows == FREE and one.names(direction)), None)

    def _capped(self, figure: Figure, spare: Sequence[str]) -> Figure | None:
        sink = self._terminator("in")
        capped: Figure | None = figure if sink else None
        for port in spare:
            if capped and sink:
                capped = self._ended(capped, port, sink)
        return capped if capped and len(capped.rows) == len(figure.rows) else None

    def _ended(self, figure: Figure, port: str, terminator: Figure) -> Figure | None:
        for _ in range(_LEAD):
            if ended := figure.joined(port, terminator):
                return ended
            longer = figure.joined(port, self.wire)
            if longer is None:
                return None
            figure = longer
        return None

    def _reversed(self, terminator: Figure) -> Figure | None:
        """A sink from a source, or a source from a sink.

        A wire often looks the same from both ends. So lay some after the terminator, and cut it again at a cell where
        wire that runs the other way would draw just what is cut off.
        """
        [port] = terminator.ports
        direction = terminator.ports[port].direction
        stretches = [terminator]
        for _ in range(_LEAD + 2):
            if (longer := stretches[-1].joined(port, self.wire)) is None:
                return None
            stretches.append(longer)
        long, step = stretches[-1], minus(stretches[1].ports[port].cell, stretches[0].ports[port].cell)
        for cut in [cell for cell in stretches[2].cells if cell in long.unsafe and cell not in terminator.cells]:
            for beyond in self.wire.placements(self.wire.names(direction)[0], cut):
                leads_away = minus(beyond.only(opposite(direction)), cut) == step
                if leads_away and beyond.cells.items() <= long.cells.items():
                    kept = _cut_off(long, beyond, cut, step)
                    figure = replace(long, cells=kept, ports={port: Port(cut, opposite(direction))})
                    if figure.plugs_into(beyond, cut):
                        return figure
        return None


def offers_without_wire(figures: Sequence[Figure]) -> set[TruthTable]:
    """The jobs that these gadgets could do if any wire would serve them, so that a lack of wire is the only fault."""
    small = [figure for figure in figures if figure.rows and 0 < len(figure.ports) <= len(SIDES)]
    jobs = {job for figure in small if not is_carrier(figure) for job, _ in _jobs(figure, can_invert=False)}
    for figure in filter(is_carrier, small):
        if figure.rows == INVERTING:
            jobs.add(tables.NOT)
        if not is_straight(figure):
            jobs |= {tables.TURN_DOWN, tables.TURN_RIGHT}
    return jobs


def _cut_off(figure: Figure, first: Figure, cut: Cell, step: Cell) -> dict[Cell, int]:
    """The cells of a figure that are left without a run of wire that starts with `first`, but for what they see."""
    run = {(row + n * step[0], column + n * step[1]) for row, column in first.cells for n in range(2 * _LEAD + 2)}
    left = figure.cells.keys() - run
    seen = {near for cell in left & figure.safe for near in figure.lattice.neighbours(cell)} & figure.unsafe
    return {cell: kind for cell, kind in figure.cells.items() if cell in left or cell in seen or cell == cut}


def _jobs(core: Figure, can_invert: bool) -> Iterator[tuple[TruthTable, Assignment]]:
    """Each useful job that a gadget can do when its ports are led to the sides, with the fewest inversions first."""
    flips = sorted(product(BOTH, repeat=len(core.ports)), key=lambda flags: flags.count(True))
    for flags, sides in product(flips if can_invert else flips[:1], permutations(SIDES, len(core.ports))):
        if [DIRECTION[side] for side in sides] != [port.direction for port in core.ports.values()]:
            continue
        inverted = frozenset(side for side, flag in zip(sides, flags, strict=True) if flag)
        job = frozenset(
            Sides(**{side: bool(bit) != (side in inverted) for side, bit in zip(sides, row, strict=True)})
            for row in core.rows
        )
        if job in useful_jobs():
            yield job, Assignment(core, dict(zip(sides, core.ports, strict=True)), inverted)


class Crossing(NamedTuple):
    """A gadget in which two signals cross."""

    figure: Figure
    ways: tuple[dict[str, str], ...]  # for each signal, its port of each direction


class Supplies:
    """The gadgets of a kit that plug into its wire. That is the file's `wire`, or else the one that suits the most.

    They are taken at their word, since the board that they make is proved. Findings about them point at `place`.
    """

    def __init__(self, kit: Sequence[Gadget], wire: Gadget | None, place: Place) -> None:
        self.place = place
        figures = [Figure.as_claimed(gadget).named(gadget.file, place) for gadget in kit if _is_usable(gadget)]
        choices = wires([Figure.as_claimed(wire)]) if wire and wire.claim else []
        stocks = [Stock(one.named(one.name, place), figures) for one in choices or wires(figures)]
        if not stocks:
            raise InputError("the kit has no straight wire, with a claim such as `y = x`, to route joins with", place)
        self._stock = max(stocks, key=lambda stock: len(stock.figures))
        self.wire = self._stock.wire
        self.lead = ceil(_ROOM / max(map(abs, self.wire.span)))  # in periods

    @cached_property
    def carriers(self) -> list[Figure]:
        """What routes are made of. A gadget that was cut short cannot be a piece of a composed board."""
        return [one for one in self._stock.carriers if all(one.cells.keys() >= set(p.cells) for p in one.pieces)]

    @cached_property
    def margins(self) -> list[int]:
        """The room for routes that is tried around each group, in cells."""
        bend = next((one for one in self.carriers if not is_straight(one)), self.wire)
        return [margin * max(bend.box.size) for margin in _MARGINS]

    @cached_property
    def crossing(self) -> Crossing | None:
        """The smallest, if there is one."""
        for figure in self._stock.figures:
            inputs, outputs, column = figure.names("in"), figure.names("out"), list(figure.ports).index
            if not (len(inputs) == len(outputs) == 2 and len(figure.rows) == 4):
                continue
            ring = figure.clockwise()
            for ends in permutations(outputs):
                pairs = list(zip(inputs, ends, strict=True))
                passes_on = all(row[column(start)] == row[column(end)] for row in figure.rows for start, end in pairs)
                if passes_on and ring[ring.index(inputs[0]) - 2] == ends[0]:
                    return Crossing(figure, tuple({"in": start, "out": end} for start, end in pairs))
        return None


def _is_usable(gadget: Gadget) -> bool:
    has_a_job = gadget.ordinary and gadget.claim is not None and 0 < len(gadget.ports) <= _CROSSING_PORTS
    return has_a_job and not gadget.known_failures
