"""Boxing loose gadgets into tiles: choosing one size for all, and for each job a span and places for its ports."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import ceil

from gadgets.compiler import jobs as tables
from gadgets.compiler.jobs import TruthTable
from gadgets.game.grid import Cell, plus
from gadgets.layout.figure import Figure
from gadgets.layout.lattice import Lattice
from gadgets.layout.stock import Assignment, Stock
from gadgets.model.formula import Spend
from gadgets.tiling.room import Room
from gadgets.tiling.tile import Pitch, Tile

LARGEST_PITCH = 120  # cells each way
SMALL = 2  # tiles each way that a gadget may cover; a larger one is used only if its job cannot be derived
SPARE = 3  # how many tiles more than a gadget's own size, each way, it may span
_OFF_CENTRE = 4  # cells by which a wire may miss the middle of a side


def boxer_for(stock: Stock, spend: Spend) -> "Boxer | None":
    """A boxer with the smallest tiles that hold a straight wire and a bend each way, if there are any in the limit."""
    jobs = tables.ACROSS, tables.DOWN, tables.TURN_DOWN, tables.TURN_RIGHT
    for pitch in _pitches(stock.wire.lattice):
        boxer = Boxer(stock, pitch, spend)
        if all(boxer.within((1, 1), job, stock.uses[job]) for job in jobs):
            return boxer
    return None


def _pitches(lattice: Lattice) -> Iterator[Pitch]:
    """Square tiles from the smallest up, each with its wires at the middle first."""
    for size in range(2, LARGEST_PITCH + 1):
        if lattice.allows((size, 0)) and lattice.allows((0, size)):
            from_middle = sorted(range(size), key=lambda place: abs(place - size // 2))
            for place in from_middle[: 2 * _OFF_CENTRE + 1]:
                yield Pitch(rows=size, columns=size, wire_row=place, wire_column=place)


class Boxer:
    """Makes tiles of one pitch from one stock."""

    def __init__(self, stock: Stock, pitch: Pitch, spend: Spend) -> None:
        self.stock = stock
        self.pitch = pitch
        self._spend = spend
        self._rooms: dict[Cell, Room] = {}

    def is_small(self, job: TruthTable) -> bool:
        """Whether the first gadget for this job is quick to box."""
        return max(self._least_span(self.stock.uses[job][0].core)) <= SMALL

    def likely_span(self, job: TruthTable) -> Cell:
        """A guess, before any search: the first gadget for this job, with room for its routes."""
        core = self.stock.uses[job][0].core
        return plus(self._least_span(core), (1, 1)) if core else (1, 1)

    def _least_span(self, core: Figure | None) -> Cell:
        """How many tiles a gadget covers by itself, the shorter way first."""
        if core is None:
            return 1, 1
        short, long = sorted(ceil(length / self.pitch.rows) for length in core.box.size)
        return short, long

    def tile(self, job: TruthTable) -> Tile | None:
        """A tile for this job, spanning as few as will do."""
        uses = self.stock.uses[job]
        for core in dict.fromkeys(use.core for use in uses):
            uses_of_core = [use for use in uses if use.core is core]
            for span in _spans(*self._least_span(core)):
                if tile := self.within(span, job, uses_of_core):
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
        self, span: Cell, job: TruthTable, uses: Sequence[Assignment], along: Mapping[str, int] | None = None
    ) -> Tile | None:
        """A tile of this span. Its ports may lie in any tile of their sides, unless `along` says in which."""
        if span not in self._rooms:
            self._rooms[span] = Room(self.stock, self.pitch, span, self._spend)
        room = self._rooms[span]
        choices = [along] if along else _port_places(tables.sides_of(job), span)
        for places, use in product(choices, uses):
            if tile := room.tile(job, use, places):
                return tile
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
