"""Deriving what a kit lacks from what it has, as the papers do: XOR from NAND, a crossing from XOR, and so on.

A schematic is a small matrix of jobs. What it does is computed from their truth tables, so a wrong schematic would be
useless but could do no harm.
"""

import heapq
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from itertools import count, product
from typing import NamedTuple

from gadgets.compiler import jobs as tables
from gadgets.compiler.jobs import BOTH, ROLES, Function, Sides, TruthTable, Wired, sides_of, table, together, transposed
from gadgets.game.grid import Cell

# A port that faces an empty place runs straight on, to the next job or out of the schematic.
Schematic = tuple[tuple[TruthTable | None, ...], ...]
_INPUTS = ["left", "top"]


class Recipe(NamedTuple):
    """How a job is done: by one tile, or else by a schematic of other jobs."""

    size: Cell  # about so many tiles, down and across
    schematic: Schematic | None = None
    shifts: frozenset[str] = frozenset()  # the inputs that are out of line with the output opposite them

    @property
    def area(self) -> int:
        """About so many tiles in all."""
        return self.size[0] * self.size[1]


def derive(offered: Mapping[TruthTable, Cell], wanted: Collection[TruthTable]) -> dict[TruthTable, Recipe]:
    """A small recipe for each job that these tiles allow, until all that are wanted have one.

    `offered` gives the size of each tile. A kit may have no room for a tile that leads a wire back into line, so
    recipes that shift no wire come first. If such a tile is needed anyway, only size counts.
    """
    recipes = _cheapest(offered, wanted, lambda recipe: (len(recipe.shifts), recipe.area))
    if any(recipes[job].shifts for job in wanted if job in recipes):
        return _cheapest(offered, wanted, lambda recipe: (recipe.area,))
    return recipes


def _cheapest(
    offered: Mapping[TruthTable, Cell], wanted: Collection[TruthTable], cost: Callable[[Recipe], tuple[int, ...]]
) -> dict[TruthTable, Recipe]:
    """Knuth's form of Dijkstra's algorithm. A recipe has only jobs settled before it, so none leads back to itself."""
    ticket = count()
    queue = [(cost(Recipe(size)), next(ticket), job, Recipe(size)) for job, size in offered.items()]
    heapq.heapify(queue)
    settled: dict[TruthTable, Recipe] = {}
    while queue and not settled.keys() >= set(wanted):
        _, _, job, recipe = heapq.heappop(queue)
        if job in settled:
            continue
        settled[job] = recipe
        for schematic in _schematics_with(job, settled):
            result = _outcome(schematic)
            if result in useful_jobs() and result not in settled:
                found = Recipe(_size(schematic, settled), schematic, _shifts(schematic, settled))
                heapq.heappush(queue, (cost(found), next(ticket), result, found))
    return settled


def jobs_in(schematic: Schematic) -> list[TruthTable]:
    """The jobs of a schematic, in reading order."""
    return [job for row in schematic for job in row if job is not None]


def _size(schematic: Schematic, recipes: Mapping[TruthTable, Recipe]) -> Cell:
    sizes = [[recipes[job].size if job else (0, 0) for job in row] for row in schematic]
    height = sum(max(rows for rows, _ in row) for row in sizes)
    width = sum(max(columns for _, columns in column) for column in zip(*sizes, strict=True))
    return height, width


def _shifts(schematic: Schematic, recipes: Mapping[TruthTable, Recipe]) -> frozenset[str]:
    """An input is out of line if the opposite output is in another row or column, or if a job in its own shifts it."""
    _, outer = _wiring(schematic)
    shifts = set()
    for source, lines in (("left", schematic), ("top", tuple(zip(*schematic, strict=True)))):
        if source in outer and tables.FACING[source] in outer:
            enters, leaves = outer[source].line, outer[tables.FACING[source]].line
            if enters != leaves or any(source in recipes[job].shifts for job in lines[enters] if job):
                shifts.add(source)
    return frozenset(shifts)


def _schematics_with(job: TruthTable, settled: Collection[TruthTable]) -> Iterator[Schematic]:
    """The schematics that can be built now that this job is settled."""
    for other in settled:
        for first, second in ((job, other), (other, job)):
            if _in_series(first, second, "right"):
                yield ((first, second),)
            if _in_series(first, second, "bottom"):
                yield (first,), (second,)
    for schematic in _constructions_with(job):
        if all(one in settled for one in jobs_in(schematic)):
            yield schematic


@cache
def _constructions_with(job: TruthTable) -> list[Schematic]:
    return [schematic for schematic in _constructions() if job in jobs_in(schematic)]


@cache
def _ports(job: TruthTable) -> frozenset[str]:
    return frozenset(sides_of(job))


@cache
def _in_series(first: TruthTable, second: TruthTable, side: str) -> bool:
    """Whether the first can feed the second at this side, with no other side of the pair left with two ports."""
    facing = tables.FACING[side]
    return side in _ports(first) and facing in _ports(second) and _ports(first) & _ports(second) <= {side, facing}


class _Wire(NamedTuple):
    axis: str
    line: int  # its row or column
    passed: int  # how many jobs lie before it there


@cache
def _outcome(schematic: Schematic) -> TruthTable | None:
    return together(*_wiring(schematic))


def _wiring(schematic: Schematic) -> tuple[list[Wired], dict[str, _Wire]]:
    """Each job with its wires, and the wires that leave the schematic, by their sides."""
    passed_in_row, passed_in_column = [0] * len(schematic), [0] * len(schematic[0])
    parts = []
    for (r, row), c in product(enumerate(schematic), range(len(schematic[0]))):
        if job := row[c]:
            wires = {"left": _Wire("row", r, passed_in_row[r]), "top": _Wire("column", c, passed_in_column[c])}
            passed_in_row[r] += 1
            passed_in_column[c] += 1
            wires |= {"right": _Wire("row", r, passed_in_row[r]), "bottom": _Wire("column", c, passed_in_column[c])}
            parts.append((job, {side: wires[side] for side in _ports(job)}))
    every = [wire for _, wires in parts for wire in wires.values()]
    outer = {side: wire for _, wires in parts for side, wire in wires.items() if every.count(wire) == 1}
    return [Wired(job, wires) for job, wires in parts], outer


def _gates() -> list[Function]:
    """The ten functions that depend on both inputs."""

    def function(values: tuple[bool, ...]) -> Function:
        by_inputs = dict(zip(product(BOTH, BOTH), values, strict=True))
        return lambda left, top: by_inputs[left, top]

    return [function(v) for v in product(BOTH, repeat=4) if v[:2] != v[2:] and v[::2] != v[1::2]]


@cache
def _constructions() -> list[Schematic]:
    def nand(left: bool, top: bool) -> bool:
        return not (left and top)

    def xor(left: bool, top: bool) -> bool:
        return left != top

    def around(middle: Function, right: TruthTable, below: TruthTable, last: TruthTable | None) -> Schematic:
        """Both inputs meet in a middle gate, and then each meets that gate's output."""
        return (
            (None, tables.SPLIT_DOWN, tables.TURN_DOWN),
            (tables.SPLIT_ACROSS, table(_INPUTS, right=middle, bottom=middle), right),
            (tables.TURN_RIGHT, below, last),
        )

    # XOR from four NAND gates.
    schematics = [around(nand, table(_INPUTS, bottom=nand), table(_INPUTS, right=nand), table(_INPUTS, right=nand))]
    for gate in (table(_INPUTS, right=function) for function in _gates()):
        schematics += [
            around(xor, gate, table(_INPUTS, bottom=xor), None),  # a crossing if the gate is XOR, a literal if OR
            ((tables.SPLIT_DOWN, tables.TURN_DOWN), (tables.CROSSING, gate)),  # a literal, from a crossing
            ((tables.SPLIT_ACROSS, tables.TURN_DOWN), (tables.TURN_RIGHT, gate)),  # one signal at both inputs
        ]
    return schematics + list(map(_transposed, schematics))


def _transposed(schematic: Schematic) -> Schematic:
    return tuple(tuple(job and transposed(job) for job in column) for column in zip(*schematic, strict=True))


@cache
def useful_jobs() -> frozenset[TruthTable]:
    """The jobs that are worth a recipe: the compiler's, and the usual parts of a circuit with any ports negated."""
    of_left: list[Function] = [lambda left, top: left, lambda left, top: not left]
    of_top: list[Function] = [lambda left, top: top, lambda left, top: not top]
    constants: list[Function] = [lambda left, top: False, lambda left, top: True]
    jobs = [role.truth_table() for role in ROLES]
    jobs += [table([], right=constant) for constant in constants]
    jobs += [table(["left"], only=function) for function in of_left]
    jobs += [table(["left"], right=function) for function in of_left + constants]
    jobs += [table(["left"], bottom=function) for function in of_left]
    jobs += [table(["left"], right=one, bottom=other) for one, other in product(of_left, of_left)]
    jobs += [table(_INPUTS, right=one, bottom=other) for one, other in product(of_left, of_top)]
    for gate in _gates():
        jobs += [table(_INPUTS, right=gate), table(_INPUTS, right=gate, bottom=gate)]
    jobs.append(frozenset(Sides(right=value, bottom=value) for value in BOTH))
    return frozenset([*jobs, *map(transposed, jobs)])


_BASICS = {  # in an order in which each may be derived from those before it
    "wire": [tables.ACROSS, tables.DOWN],
    "bend": [tables.TURN_DOWN, tables.TURN_RIGHT],
    "splitter": [tables.SPLIT_ACROSS],
    "a terminator that leaves its wire free": [tables.SOURCE],
    "a gate such as AND or OR": [tables.AND],
    "a way to negate, such as NOT": [tables.NOT],
    "a terminator that forces its wire true": [tables.TRUE],
    "sink": [tables.SINK],
    "crossing": [tables.CROSSING],
}


def missing(offered: Collection[TruthTable]) -> list[str]:
    """In words, what must be added to these tiles. None of it could be derived once the rest was there."""
    lacking = list(_BASICS)
    for name in reversed(_BASICS):
        others = [job for other in lacking if other != name for job in _BASICS[other]]
        if derive(dict.fromkeys([*offered, *others], (1, 1)), _BASICS[name]).keys() >= set(_BASICS[name]):
            lacking.remove(name)
    return lacking
