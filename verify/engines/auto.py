"""The `auto` engine: merge the wires, then count with a diagram, or search with SAT where that would be too wide."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from gadgets.game.board import Board
from verify.core.constraints import Problem, Solution
from verify.core.encoding import problem_of
from verify.core.simplify import TRUE, expanded, simplify
from verify.counting.diagram import Diagram
from verify.counting.rows import RowSpace
from verify.counting.sweep import TooWide
from verify.engines.solutions import Pair, RowsByCount, Solutions
from verify.runtime.deadline import Deadline


class Reduced(Solutions):
    """Translates questions about cells into questions about classes, and the answers back."""

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.variables, self.deadline = problem.variables, deadline
        self.reduced, self.literal = simplify(problem, deadline)

    @staticmethod
    def of(board: Board, deadline: Deadline) -> "Reduced":
        return Reduced(problem_of(board), deadline)

    @cached_property
    def classes(self) -> Solutions:
        try:
            return Diagram(self.reduced, self.deadline)
        except TooWide:
            from verify.engines.search import Search

            return Search(self.reduced, self.deadline)

    def _given(self, given: Sequence[int]) -> set[int] | None:
        """None if the literals contradict each other outright."""
        known = {TRUE}
        for literal in given:
            if -self.literal[literal] in known:
                return None
            known.add(self.literal[literal])
        return known

    def _expand(self, solution: Solution) -> Solution:
        self.deadline.spend(self.variables // 8)
        return expanded(self.literal, solution)

    def each(self, given: Sequence[int] = ()) -> Iterator[Solution]:
        known = self._given(given)
        return iter(()) if known is None else map(self._expand, self.classes.each(sorted(known - {TRUE})))

    def differ(self, one: int, other: int) -> Solution | None:
        return None if self.literal[one] == self.literal[other] else super().differ(one, other)

    def unequal_counts(self, literals: Sequence[int], given: Sequence[int] = ()) -> Pair | None:
        known = self._given(given)
        if known is None:
            return None
        # What is fixed adds the same to every count, and so does a literal together with its opposite.
        weights: dict[int, int] = {}
        for literal in literals:
            literal = self.literal[literal]
            if literal not in known and -literal not in known:
                weights[abs(literal)] = weights.get(abs(literal), 0) + (1 if literal > 0 else -1)
        if not any(weights.values()):
            return None
        rest = [v if weight > 0 else -v for v, weight in weights.items() for _ in range(abs(weight))]
        pair = self.classes.unequal_counts(rest, sorted(known - {TRUE}))
        return pair and (self._expand(pair[0]), self._expand(pair[1]))

    def count_by_row(self, columns: Sequence[int], space: RowSpace, cap: int | None = None) -> RowsByCount:
        return self.classes.count_by_row([self.literal[literal] for literal in columns], space, cap)

    def rank(self, literal: int) -> int:
        return self.classes.rank(self.literal[literal])
