"""A position's covered cells in classes that must be equal or opposite, and the way from classes back to cells."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import filterfalse

from verify.core.constraints import Problem, Solution, renumbered, variables_of
from verify.core.simplify import simplify
from verify.runtime.deadline import Deadline

_SPARSE = 8  # variables for each constraint, past which most cells are in no constraint


class Classes:
    """`problem` is over classes. The original's first `cells` variables are covered cells, and the rest are selectors.

    In a game most cells are in no constraint. Those are kept aside as the last classes, so that no loop visits them.
    """

    def __init__(self, original: Problem, cells: int, deadline: Deadline) -> None:
        self.cells = cells
        self._merged: Sequence[int] = range(1, cells + 1)  # the cells that are not kept aside
        self._aside: list[int] = []
        if original.variables > _SPARSE * len(original.constraints):
            named = set(variables_of(original.constraints))
            self._aside = list(filterfalse(named.__contains__, self._merged))
            self._merged = sorted([variable for variable in named if variable <= cells])
            original = renumbered(original.constraints, [*self._merged, *range(cells + 1, original.variables + 1)])
        reduced, literal, conflict = simplify(original, deadline)
        self.conflict: list[int] | None = None  # if merging found no solution, the cells of the clue at which it did
        if conflict is not None:
            self.conflict = [self._merged[abs(x) - 1] for x in conflict.literals if abs(x) <= len(self._merged)]
        self.problem = Problem(reduced.variables + len(self._aside), reduced.constraints)
        self._first_aside = reduced.variables + 1
        self._literals = literal[1 : len(self._merged) + 1]  # the one that each of those cells equals

    @cached_property
    def literals(self) -> list[int]:
        """For each cell, the literal of a class that it equals."""
        literal = dict(zip(self._merged, self._literals, strict=True))
        literal.update(zip(self._aside, range(self._first_aside, self.problem.variables + 1), strict=True))
        return [literal[cell] for cell in range(1, self.cells + 1)]

    @cached_property
    def constrained(self) -> set[int]:
        """The classes that some constraint names."""
        return set(variables_of(self.problem.constraints))

    @cached_property
    def weights(self) -> dict[int, tuple[int, int]]:
        """For each class that is not just one cell, how many mines it stands for when it is false, and true."""
        sizes = Counter(self._literals)
        weights = {variable: (sizes[-variable], sizes[variable]) for variable in range(1, self._first_aside)}
        return {variable: weight for variable, weight in weights.items() if weight != (0, 1)}

    @cached_property
    def free(self) -> list[int]:
        """The classes that are one cell which nothing constrains."""
        merged = sorted(set(range(1, self._first_aside)).difference(self.constrained, self.weights))
        return [*merged, *range(self._first_aside, self.problem.variables + 1)]

    def mines(self, true: Solution) -> Solution:
        """The cells that hold a mine when these classes are true."""
        merged = zip(self._merged, self._literals, strict=True)
        mines = [cell for cell, literal in merged if (literal in true if literal > 0 else -literal not in true)]
        first, aside = self._first_aside, self._aside
        return frozenset(mines + [aside[variable - first] for variable in true if variable >= first])

    def spread(self, chances: Mapping[int, float], free: float) -> list[float]:
        """The chance of each cell, from that of each literal of the classes that are not free, and that of the rest."""
        result = [free] * self.cells
        for cell, literal in zip(self._merged, self._literals, strict=True):
            result[cell - 1] = chances.get(literal, free)
        return result
