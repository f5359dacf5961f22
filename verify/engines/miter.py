"""Comparing a wide board with a claim without listing rows: a SAT solver looks for one row on which they differ.

It is easy to ask for a solution that the claim excludes. That each claimed row *has* a solution is shown gate by gate:
every inner variable is given a value as a function of earlier ones, and the solver looks for a claimed row on which
those values break a gate. If there is none, they are a solution for every such row. This holds whatever the functions
are, so a poor choice of them can cost time but cannot prove a false claim.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from gadgets.model.formula import Formula
from gadgets.model.gadget import Row
from verify.logic.circuit import TableGate, circuit_of
from verify.logic.constraints import Constraint, Problem, clause, fix, renamed, values_of
from verify.logic.solver import Signal, Signals, Solver
from verify.runtime.deadline import Deadline, Undecided

MISSES = 256  # rows that have a solution, but not the one that was chosen gate by gate


class _Definition(NamedTuple):
    """An inner variable is true just if one of these gates, over it and earlier variables, does not let it be false."""

    variable: int
    gates: list[TableGate]
    is_forced: bool  # every solution gives it this value


class Miter:
    """The circuit of a problem, seen from some of its literals, whose values make a row.

    `steps` is the effort that a question is worth before another method is tried. None sets no bound.
    """

    def __init__(self, problem: Problem, columns: Sequence[int], deadline: Deadline, steps: int | None = None) -> None:
        self.deadline = deadline
        self.steps = steps
        number = {variable: new for new, variable in enumerate(dict.fromkeys(map(abs, columns)), 1)}
        self.circuit = circuit_of(problem, number, deadline)
        self.outer = range(1, len(number) + 1)  # the circuit's variables that a row sets
        self.columns = renamed(columns, number)

    def solver(self) -> Solver:
        """A new solver for the circuit."""
        return Solver(Problem(self.circuit.variables, self.circuit.allowing()), self.deadline)

    def unclaimed_row(self, claim: Formula, names: Iterable[str]) -> Row | None:
        """A row that has a solution and does not satisfy the claim, in which the columns have these names."""
        signals = Signals(self.solver())
        solution = signals.solver.solve([-self._encoded(claim, names, self.columns, signals)])
        return None if solution is None else values_of(self.columns, solution)

    def claimed_row(self, claim: Formula, names: Iterable[str]) -> Row | None:
        """A row that satisfies the claim."""
        columns = range(1, len(self.columns) + 1)
        signals = Signals(Solver(Problem(len(columns), []), self.deadline))
        solution = signals.solver.solve([self._encoded(claim, names, columns, signals)])
        return None if solution is None else values_of(columns, solution)

    def unsolved_row(self, claim: Formula, names: Iterable[str]) -> Row | None:
        """A row that satisfies the claim and has no solution. Raises `Undecided` after too many `MISSES`."""
        columns = range(1, len(self.columns) + 1)  # each is free here, though the board may tie two together
        signals = Signals(Solver(Problem(len(columns), []), self.deadline))
        question = [self._encoded(claim, names, columns, signals), self._broken(columns, signals)]
        board = self.solver()
        for _ in range(MISSES + 1):
            suspect = signals.solver.solve(question)
            if suspect is None:
                return None
            row = values_of(columns, suspect)
            if not board.satisfiable(fix(self.columns, row)):
                return row
            signals.solver.add([clause([-literal for literal in fix(columns, row)])])
        raise Undecided("the solutions cannot be found gate by gate")

    @cached_property
    def ambiguous_row(self) -> Row | None:
        """A row that has more than one solution. Two copies of the circuit share what the row forces, and differ."""
        variables, constraints = self.circuit.counting()
        shared = {*self.outer, *(step.variable for step in self._steps if step.is_forced)}
        own = [variable for variable in range(1, variables + 1) if variable not in shared]
        twin = {variable: variable for variable in shared} | {old: new for new, old in enumerate(own, variables + 1)}
        copy = [Constraint(renamed(literals, twin), low, high) for literals, low, high, _ in constraints]
        signals = Signals(Solver(Problem(variables + len(own), constraints + copy), self.deadline))
        differ = signals.any([signals.xor(variable, twin[variable]) for variable in own])
        solution = signals.solver.solve([differ] if self.circuit.weight == 1 else [])
        return None if solution is None else values_of(self.columns, solution)

    def _encoded(self, claim: Formula, names: Iterable[str], columns: Sequence[int], signals: Signals) -> int:
        values = {name: Signal(literal, signals) for name, literal in zip(names, columns, strict=True)}
        return claim.evaluate(values, Signal(signals.true, signals), self.deadline.spend).literal

    def _broken(self, columns: Sequence[int], signals: Signals) -> int:
        """A literal that can hold just if the values which are chosen for the row in these columns are no solution."""
        value: dict[int, int] = {}
        faults = []
        for ours, theirs in zip(self.columns, columns, strict=True):
            literal = theirs if ours > 0 else -theirs
            faults.append(signals.xor(value.setdefault(abs(ours), literal), literal))

        def holds(gate: TableGate) -> int:
            return signals.all([signals.any(renamed(literals, value)) for literals in gate.clauses()])

        for variable, gates, _ in self._steps:
            value[variable] = -signals.true  # to ask the gates whether it may be false
            value[variable] = -signals.all(list(map(holds, gates)))
        faults += [-holds(gate) for gate in self.circuit.gates]
        for literals, low, high, _ in self.circuit.constraints:
            too_few, too_many = (0, low - 1), (high + 1, len(literals))
            for bounds in (too_few, too_many):
                faults.append(signals.solver.fresh())
                signals.solver.add([Constraint(renamed(literals, value), *bounds, guard=(faults[-1],))])
        return signals.any(faults)

    @cached_property
    def _steps(self) -> list[_Definition]:
        return list(_steps(self.circuit.gates, self.outer, self.circuit.variables, self.deadline))


def _steps(gates: Sequence[TableGate], outer: range, variables: int, deadline: Deadline) -> Iterator[_Definition]:
    """A step for each inner variable. One that a gate decides goes first; if there is none, one is guessed."""
    uses: dict[int, list[TableGate]] = {variable: [] for variable in range(1, variables + 1)}
    for gate in gates:
        for variable in gate.variables:
            uses[variable].append(gate)
    known = set(outer)
    unread = deque(gates)
    has_guessed = False
    guesses = (variable for variable in uses if variable not in known)
    while len(known) < variables:
        deadline.spend(20)
        step = None
        if unread:
            gate = unread.popleft()
            for variable in gate.variables:
                if variable not in known and (seen := gate.projected(variable, known)).decides_first():
                    step = _Definition(variable, [seen], is_forced=not has_guessed)
                    break
        else:
            has_guessed = True
            variable = next(guesses)
            step = _Definition(variable, [gate.projected(variable, known) for gate in uses[variable]], is_forced=False)
        if step:
            yield step
            known.add(step.variable)
            unread.extend(uses[step.variable])
