"""Eliminating the inner cells of gates, which leaves the circuit that a board stands for.

Each constraint becomes a table. A variable is eliminated by multiplying the tables that name it and summing over its
two values, so the count of solutions is kept exactly, for each value of the variables that remain. Nothing is assumed
about where the constraints came from: on a board that is no circuit, less is eliminated.
"""

from collections.abc import Collection, Iterable
from heapq import heappop, heappush
from itertools import combinations
from math import gcd
from typing import NamedTuple

from verify.core.constraints import Constraint, Problem, clause, renamed, variables_of
from verify.core.gates import Gate, clauses_counting, extra_bits, gate_of, summed_out
from verify.runtime.deadline import Deadline

GATE = 8  # variables in a table
_WAYS = 1 << 12  # of one row, once the factor that all rows share is taken out


class Circuit(NamedTuple):
    """Gates and constraints on the variables from 1 to `variables`. The first are those that were to be kept."""

    variables: int
    gates: list[Gate]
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


def circuit_of(problem: Problem, kept: Iterable[int], deadline: Deadline) -> Circuit:
    """What remains of a problem with no guards. The `kept` variables, which must differ, become 1, 2 and so on."""
    kept = list(kept)
    network = _Network(problem, deadline)
    fixed = {*kept, *variables_of(network.large)}
    network.eliminate_all_but(fixed)
    number = {variable: new for new, variable in enumerate(dict.fromkeys([*kept, *network.uses]), 1)}
    gates = [Gate(renamed(gate.variables, number), gate.ways) for gate in network.gates.values()]
    large = [constraint._replace(literals=renamed(constraint.literals, number)) for constraint in network.large]
    return Circuit(len(number), gates, large, network.weight)


class _Cost(NamedTuple):
    """The order of elimination, known as minimum fill-in. It takes the inside of a gate before its wires."""

    fill_in: int  # pairs of neighbours that share no gate yet
    neighbours: int


class _Network:
    """Gates, each by a ticket, and for each variable that remains the tickets of the gates that name it."""

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.deadline = deadline
        self.gates: dict[int, Gate] = {}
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
        new = Gate(variables, ways if shared == 1 else tuple([count // shared for count in ways]))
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

    def _substitute(self, variable: int, tie: Gate) -> set[int]:
        """Eliminate a variable whose value follows from a tie that the gates imply. No gate grows by that."""
        changed = {variable}
        for gate in self._remove(variable):
            self.deadline.spend(20)
            new = summed_out(variable, [gate, tie])
            self._add(new)
            changed.update(new.variables)
        return changed

    def _remove(self, variable: int) -> list[Gate]:
        """Take out a variable, and the gates that name it."""
        removed = []
        for ticket in sorted(self.uses[variable]):
            removed.append(self.gates.pop(ticket))
            for own in removed[-1].variables:
                self.uses[own].remove(ticket)
        del self.uses[variable]
        return removed

    def _add(self, gate: Gate) -> None:
        if set(gate.ways) == {1}:  # it says nothing
            return
        self._tickets += 1
        self.gates[self._tickets] = gate
        for variable in gate.variables:
            self.uses[variable].add(self._tickets)


def _is_simpler(new: Gate, old: Collection[Gate]) -> bool:
    """Whether a gate is no wider than one of those that it replaces, or else takes no more clauses than they do."""
    if max(new.ways) > _WAYS:
        return False
    if len(new.variables) <= max([len(gate.variables) for gate in old], default=0):
        return True
    return len(clauses_counting(new.ways)) <= sum([len(clauses_counting(gate.ways)) for gate in old])
