"""The `auto` engine: merge the wires, then count with a diagram, or search with SAT where that would be too wide."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from verify.counting import TooWide
from verify.counting.diagram import DEAD, Diagram, count_by_row
from verify.counting.row_sets import RowsByCount, RowSpace
from verify.counting.sweep import sweep
from verify.engines.solutions import Pair, Solutions, net_weights
from verify.logic.constraints import Problem, Solution
from verify.logic.simplify import TRUE, expanded, simplify
from verify.runtime.deadline import Deadline

if TYPE_CHECKING:
    from verify.engines.miter import Miter


_Trail = tuple[int, "_Trail"] | None  # the literals along a path, last first, as a linked list
_Sums = dict[int, _Trail]  # up to two different sums, each with a path that has it


class Paths(Solutions):
    """The paths of a diagram."""

    def __init__(self, diagram: Diagram) -> None:
        self.diagram = diagram

    def rank(self, literal: int) -> int:
        return self.diagram.depth.get(abs(literal), 0)

    def each(self, given: Sequence[int] = ()) -> Iterator[Solution]:
        return self.diagram.each(given)

    def count_by_row(self, columns: Sequence[int], space: RowSpace, cap: int | None = None) -> RowsByCount:
        return count_by_row(self.diagram, columns, space, cap)

    def unequal_counts(self, literals: Sequence[int], given: Sequence[int] = ()) -> Pair | None:
        if self.diagram.is_empty or not literals:
            return None
        sums = self._two_sums(net_weights(literals), given)
        if len(sums) < 2:
            return None
        one, other = (next(self.each(_literals(trail))) for trail in sums.values())
        return one, other

    def _two_sums(self, weights: dict[int, int], given: Sequence[int]) -> _Sums:
        """Sums that the weights of the true variables can have.

        Every node is on some path, so only the layers from the first variable in question to the last are visited.
        """
        diagram = self.diagram
        allowed = diagram.allowed(given)
        depths = [*allowed, *(diagram.depth[variable] for variable in weights)]
        first, last = min(depths), max(depths)
        sums: dict[int, _Sums] = {node: {0: None} for node in range(diagram.layers[first].width)}
        for depth in range(first, last + 1):
            diagram.deadline.spend(2 + 2 * len(sums))
            variable, edges = diagram.layers[depth]
            following: dict[int, _Sums] = {}
            for value in allowed.get(depth, (0, 1)):
                gain = weights.get(variable, 0) if value else 0
                literal = variable if value else -variable
                for node, reaching in sums.items():
                    target = edges[value][node]
                    if target == DEAD:
                        continue
                    there = following.setdefault(target if depth < last else 0, {})  # in the end all are pooled
                    for total, trail in reaching.items():
                        if len(there) < 2:
                            there[total + gain] = literal, trail
            sums = following
        return sums.get(0, {})


def _literals(trail: _Trail) -> list[int]:
    literals = []
    while trail:
        literal, trail = trail
        literals.append(literal)
    return literals


NARROW = 256  # nodes in each layer of a diagram from which sets of rows are quick to build
_MITER_STEPS = 5_000_000  # for one question, if there is a diagram to fall back on


class Reduced(Solutions):
    """Translates questions about cells into questions about classes, and the answers back."""

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.variables = problem.variables
        self.deadline = deadline
        self.reduced, self.literal, _ = simplify(problem, deadline)

    @cached_property
    def classes(self) -> Solutions:
        """The solutions of the reduced problem."""
        try:
            return Paths(sweep(self.reduced, self.deadline))
        except TooWide:
            from verify.engines.search import Search  # noqa: PLC0415 (slow to import)

            return Search(self.reduced, self.deadline)

    def _given(self, given: Sequence[int]) -> set[int] | None:
        """The given literals as literals of classes, with TRUE. None if they contradict each other outright."""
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
        if known is None:
            return iter(())
        return map(self._expand, self.classes.each(sorted(known - {TRUE})))

    def differ(self, one: int, other: int) -> Solution | None:
        return None if self.literal[one] == self.literal[other] else super().differ(one, other)

    def unequal_counts(self, literals: Sequence[int], given: Sequence[int] = ()) -> Pair | None:
        known = self._given(given)
        if known is None:
            return None
        # What is fixed adds the same to every count, and so does a literal together with its opposite.
        classes = [self.literal[literal] for literal in literals]
        weights = net_weights([literal for literal in classes if literal not in known and -literal not in known])
        terms = []
        for variable, weight in weights.items():
            terms += [variable if weight > 0 else -variable] * abs(weight)
        if not terms:
            return None
        pair = self.classes.unequal_counts(terms, sorted(known - {TRUE}))
        if pair is None:
            return None
        return self._expand(pair[0]), self._expand(pair[1])

    def count_by_row(self, columns: Sequence[int], space: RowSpace, cap: int | None = None) -> RowsByCount:
        return self.classes.count_by_row([self.literal[literal] for literal in columns], space, cap)

    def miter(self, columns: Sequence[int]) -> "Miter | None":
        steps = None
        if isinstance(self.classes, Paths):
            if all(layer.width <= NARROW for layer in self.classes.diagram.layers):
                return None
            steps = _MITER_STEPS
        from verify.engines.miter import Miter  # noqa: PLC0415 (slow to import)

        return Miter(self.reduced, [self.literal[literal] for literal in columns], self.deadline, steps)

    def rank(self, literal: int) -> int:
        return self.classes.rank(self.literal[literal])
