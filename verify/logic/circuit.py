"""Eliminating the inner cells of gates, which leaves the circuit that a board stands for.

Each constraint becomes a table. A variable is eliminated by multiplying the tables that name it and summing over its
two values, so the count of solutions is kept exactly, for each value of the variables that remain. Nothing is assumed
about where the constraints came from: on a board that is no circuit, less is eliminated.
"""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from functools import lru_cache
from heapq import heappop, heappush
from itertools import combinations, compress
from math import gcd
from operator import mul
from typing import NamedTuple

from gadgets.game.relation import Clause, clauses_of_table
from verify.logic.constraints import Constraint, Problem, clause, renamed, variables_of
from verify.runtime.deadline import Deadline

Ways = tuple[int, ...]  # by row; bit i of a row's number is the value of the gate's i-th variable


class TableGate(NamedTuple):
    """`ways[row]` is how many solutions the cells inside the gate have when its variables spell that row."""

    variables: tuple[int, ...]
    ways: Ways

    def clauses(self) -> list[Clause]:
        """Clauses that hold in just the rows which have a way."""
        return [renamed(places, (0, *self.variables)) for places in clauses_allowing(self.ways)]

    def projected(self, first: int, others: Container[int]) -> "TableGate":
        """What the gate allows for one of its variables, followed by those of the rest that are among `others`."""
        variables = (first, *(own for own in self.variables if own in others))
        return TableGate(variables, _projected(self.ways, tuple(map(self.variables.index, variables))))

    def decides_first(self) -> bool:
        """Whether the other variables never leave the first a choice."""
        return not any(map(mul, self.ways[::2], self.ways[1::2]))

    def ties(self) -> list["TableGate"]:
        """Gates that this one implies, each of which makes a variable constant, or two equal or opposite."""
        return [TableGate(tuple([self.variables[at] for at in places]), ways) for places, ways in _ties(self.ways)]


@lru_cache(4096)
def _ties(ways: Ways) -> Sequence[tuple[tuple[int, ...], Ways]]:
    width = len(ways).bit_length() - 1
    ties = []
    for places in [*combinations(range(width), 1), *combinations(range(width), 2)]:
        table = _projected(ways, places)
        if table in ((1, 0), (0, 1), (1, 0, 0, 1), (0, 1, 1, 0)):
            ties.append((places, table))
    return ties


@lru_cache(4096)
def _projected(ways: Ways, places: tuple[int, ...]) -> Ways:
    seen = set(compress(_restricted(places, len(ways).bit_length() - 1), ways))
    return tuple([int(row in seen) for row in range(1 << len(places))])


def gate_of(constraint: Constraint) -> TableGate:
    """The gate that allows just what a constraint with no guard does."""
    variables = tuple(dict.fromkeys(map(abs, constraint.literals)))
    place = {variable: at for at, variable in enumerate(variables, 1)}
    literals = renamed(constraint.literals, place)
    return TableGate(variables, _ways_of(literals, constraint.low, constraint.high))


@lru_cache(4096)
def _ways_of(literals: Clause, low: int, high: int) -> Ways:
    rows = range(1 << max(map(abs, literals), default=0))
    sums = (len([x for x in literals if bool(row >> (abs(x) - 1) & 1) == (x > 0)]) for row in rows)
    return tuple([int(low <= total <= high) for total in sums])


def summed_out(variable: int, gates: Sequence[TableGate]) -> TableGate:
    """The product of the gates, summed over both values of one of their variables."""
    place = {variable: 0}
    shapes = [(tuple([place.setdefault(own, len(place)) for own in gate.variables]), gate.ways) for gate in gates]
    return TableGate(tuple(place)[1:], _summed_out(tuple(shapes), len(place)))


@lru_cache(4096)  # a board repeats a few shapes many times
def _summed_out(shapes: tuple[tuple[tuple[int, ...], Ways], ...], width: int) -> Ways:
    product = [1] * (1 << width)
    for places, ways in shapes:
        product = [so_far * ways[row] for so_far, row in zip(product, _restricted(places, width), strict=True)]
    return tuple([product[row] + product[row + 1] for row in range(0, len(product), 2)])


@lru_cache(4096)
def _restricted(places: tuple[int, ...], width: int) -> Sequence[int]:
    """For each row over so many variables, the row that those at these places spell."""
    rows = [0]
    for place in range(width):
        bit = 1 << places.index(place) if place in places else 0
        rows += [row + bit for row in rows]
    return rows


@lru_cache(4096)
def clauses_allowing(ways: Ways) -> Sequence[Clause]:
    """Few clauses, over places counted from 1, that hold in just the rows which have a way."""
    return clauses_of_table(sum([1 << row for row, count in enumerate(ways) if count]), len(ways).bit_length() - 1)


def extra_bits(ways: Ways) -> int:
    """How many binary digits it takes to number the ways of any one row."""
    return max(max(ways) - 1, 0).bit_length()


@lru_cache(4096)
def clauses_counting(ways: Ways) -> Sequence[Clause]:
    """Clauses with as many solutions in each row as it has ways. The places after the gate's own are `extra_bits`.

    Those bits spell a number, which must be less than the ways of the row.
    """
    clauses = list(clauses_allowing(ways))
    width = len(ways).bit_length() - 1
    bits = range(width + 1, width + 1 + extra_bits(ways))
    for count in sorted(set(ways) - {0}):
        other_rows = clauses_allowing(tuple([int(other != count) for other in ways]))
        clauses += [(*unless, *bound) for bound in _at_most(count - 1, bits) for unless in other_rows]
    return clauses


def _at_most(number: int, bits: Sequence[int]) -> Iterator[Clause]:
    """Clauses which say that the bits, lowest first, spell no more than the number."""
    higher_ones: list[int] = []
    for at in reversed(range(len(bits))):
        if number >> at & 1:
            higher_ones.append(-bits[at])
        else:
            yield (*higher_ones, -bits[at])


GATE = 8  # variables in a table
_WAYS = 1 << 12  # of one row, once the factor that all rows share is taken out


class TableCircuit(NamedTuple):
    """Gates and constraints on the variables from 1 to `variables`. The first are those that were to be kept."""

    variables: int
    gates: list[TableGate]
    constraints: list[Constraint]  # those with too many variables for a table
    weight: int  # a factor of every count

    def allowing(self) -> list[Constraint]:
        """Constraints that hold for just the values that have a solution."""
        return [*self.constraints, *(clause(literals) for gate in self.gates for literals in gate.clauses())]

    def counting(self) -> Problem:
        """A problem whose solutions each stand for `weight` of the original. Further variables number a gate's ways."""
        variables, constraints = self.variables, list(self.constraints)
        for gate in self.gates:
            bits = range(variables + 1, variables + 1 + extra_bits(gate.ways))
            variables += len(bits)
            names = (0, *gate.variables, *bits)
            constraints += [clause(renamed(places, names)) for places in clauses_counting(gate.ways)]
        return Problem(variables, constraints)


def circuit_of(problem: Problem, kept: Iterable[int], deadline: Deadline) -> TableCircuit:
    """What remains of a problem with no guards. The `kept` variables, which must differ, become 1, 2 and so on."""
    kept = list(kept)
    network = _Network(problem, deadline)
    fixed = {*kept, *variables_of(network.large)}
    network.eliminate_all_but(fixed)
    number = {variable: new for new, variable in enumerate(dict.fromkeys([*kept, *network.uses]), 1)}
    gates = [TableGate(renamed(gate.variables, number), gate.ways) for gate in network.gates.values()]
    large = [constraint._replace(literals=renamed(constraint.literals, number)) for constraint in network.large]
    return TableCircuit(len(number), gates, large, network.weight)


class _Cost(NamedTuple):
    """The order of elimination, known as minimum fill-in. It takes the inside of a gate before its wires."""

    fill_in: int  # pairs of neighbours that share no gate yet
    neighbours: int


class _Network:
    """Gates, each by a ticket, and for each variable that remains the tickets of the gates that name it."""

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.deadline = deadline
        self.gates: dict[int, TableGate] = {}
        self.uses: dict[int, set[int]] = {variable: set() for variable in range(1, problem.variables + 1)}
        self.large: list[Constraint] = []
        self.weight = 1
        self._tickets = 0
        for constraint in problem.constraints:
            assert not constraint.guard
            deadline.spend(8)
            if len(set(map(abs, constraint.literals))) > GATE:
                self.large.append(constraint)
            else:
                self._add(gate_of(constraint))

    def eliminate_all_but(self, fixed: Collection[int]) -> None:
        """Eliminate what can be, the cheapest variable first."""
        heap: list[tuple[_Cost, int]] = []
        costs: dict[int, _Cost] = {}  # of the entries in the heap that are up to date
        changed = set(self.uses)
        while True:
            for variable in changed:
                costs.pop(variable, None)
                if variable in self.uses and variable not in fixed and (cost := self._cost(variable)):
                    costs[variable] = cost
                    heappush(heap, (cost, variable))
            if not heap:
                return
            cost, variable = heappop(heap)
            changed = set()
            if costs.get(variable) == cost:
                del costs[variable]
                self.deadline.spend(50 + (1 << cost.neighbours))
                changed = self._eliminate(variable, fixed)

    def _cost(self, variable: int) -> _Cost | None:
        """What it takes to eliminate a variable; None if the table would be too large."""
        uses = self.uses
        near = {variable}
        for ticket in uses[variable]:
            near.update(self.gates[ticket].variables)
            if len(near) > GATE + 1:
                return None
        near.remove(variable)
        strangers = [one for one, other in combinations(near, 2) if uses[one].isdisjoint(uses[other])]
        return _Cost(len(strangers), len(near))

    def _eliminate(self, variable: int, fixed: Collection[int]) -> set[int]:
        """Eliminate a variable, unless that leaves something harder. Returns the variables whose gates changed."""
        old = [self.gates[ticket] for ticket in sorted(self.uses[variable])]
        variables, ways = summed_out(variable, old)
        shared = gcd(*ways) or 1
        new = TableGate(variables, ways if shared == 1 else tuple([count // shared for count in ways]))
        if not _is_simpler(new, old):
            return set()
        self._remove(variable)
        self.weight *= shared
        self._add(new)
        changed = {variable, *variables}
        # Only now may it show that two cells are one wire, as on the two sides of a crossing.
        for tie in new.ties():
            loose = [own for own in tie.variables if own not in fixed]
            if loose and all(own in self.uses for own in tie.variables):
                changed |= self._substitute(min(loose, key=lambda own: len(self.uses[own])), tie)
        return changed

    def _substitute(self, variable: int, tie: TableGate) -> set[int]:
        """Eliminate a variable whose value follows from a tie that the gates imply. No gate grows by that."""
        changed = {variable}
        for gate in self._remove(variable):
            self.deadline.spend(20)
            new = summed_out(variable, [gate, tie])
            self._add(new)
            changed.update(new.variables)
        return changed

    def _remove(self, variable: int) -> list[TableGate]:
        """Take out a variable, and the gates that name it."""
        removed = []
        for ticket in sorted(self.uses[variable]):
            removed.append(self.gates.pop(ticket))
            for own in removed[-1].variables:
                self.uses[own].remove(ticket)
        del self.uses[variable]
        return removed

    def _add(self, gate: TableGate) -> None:
        if set(gate.ways) == {1}:  # it says nothing
            return
        self._tickets += 1
        self.gates[self._tickets] = gate
        for variable in gate.variables:
            self.uses[variable].add(self._tickets)


def _is_simpler(new: TableGate, old: Collection[TableGate]) -> bool:
    """Whether a gate is no wider than one of those that it replaces, or else takes no more clauses than they do."""
    if max(new.ways) > _WAYS:
        return False
    if len(new.variables) <= max([len(gate.variables) for gate in old], default=0):
        return True
    return len(clauses_counting(new.ways)) <= sum([len(clauses_counting(gate.ways)) for gate in old])
