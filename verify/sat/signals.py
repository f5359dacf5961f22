"""Boolean functions as literals of a SAT solver, by the Tseitin transformation."""

from collections.abc import Iterable

from verify.core.constraints import clause
from verify.sat.solver import Solver


class Signals:
    """Makes a literal for each function that is asked for. The solver gains no constraint on what it had before."""

    def __init__(self, solver: Solver) -> None:
        self.solver = solver
        self.true = solver.fresh()
        solver.add([clause([self.true])])
        self._conjunctions: dict[frozenset[int], int] = {}  # so that equal functions of equal form share a literal

    def all(self, literals: Iterable[int]) -> int:
        """A literal that holds exactly when all of these do."""
        inputs = frozenset(literals) - {self.true}
        if -self.true in inputs:
            return -self.true
        if len(inputs) <= 1:
            return next(iter(inputs), self.true)
        if inputs not in self._conjunctions:
            output = self._conjunctions[inputs] = self.solver.fresh()
            self.solver.add([clause([-output, literal]) for literal in inputs])
            self.solver.add([clause([output, *(-literal for literal in inputs)])])
        return self._conjunctions[inputs]

    def any(self, literals: Iterable[int]) -> int:
        """A literal that holds exactly when one or more of these do."""
        return -self.all([-literal for literal in literals])

    def xor(self, one: int, other: int) -> int:
        """A literal that holds exactly when these two differ."""
        return self.any([self.all([one, -other]), self.all([-one, other])])


class Signal:
    """A literal with the operators on which a `Formula` can be evaluated."""

    def __init__(self, literal: int, signals: Signals) -> None:
        self.literal = literal
        self.signals = signals

    def __and__(self, other: "Signal") -> "Signal":
        return Signal(self.signals.all([self.literal, other.literal]), self.signals)

    def __or__(self, other: "Signal") -> "Signal":
        return Signal(self.signals.any([self.literal, other.literal]), self.signals)

    def __xor__(self, other: "Signal") -> "Signal":
        return Signal(self.signals.xor(self.literal, other.literal), self.signals)
