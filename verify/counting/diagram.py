"""Questions about solutions, answered on the graph that the sweep builds: each solution is one path through it.

Every node is on some path, so a question about a few variables needs only the layers from the first to the last.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from verify.core.constraints import Problem, Solution
from verify.counting.rows import Rows, RowSpace, row_space
from verify.counting.sweep import DEAD, sweep
from verify.engines.solutions import Pair, RowsByCount, Solutions
from verify.runtime.deadline import Deadline, Undecided

_GROUPS = 1 << 17  # of rows that differ in how many ways they reach each node of a layer
_Ways = tuple[tuple[int, int], ...]  # node, and the number of ways to reach it


class Diagram(Solutions):
    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.deadline, self.layers = deadline, sweep(problem, deadline)
        self.depth = {layer.variable: at for at, layer in enumerate(self.layers or ())}

    def rank(self, literal: int) -> int:
        return self.depth.get(abs(literal), 0)

    def count(self) -> int:
        return sum(self.count_by_row((), row_space((), self.rank, self.deadline)))

    def _choices(self, given: Sequence[int]) -> dict[int, tuple[int, ...]]:
        """For each layer that the literals restrict, the values that they allow."""
        choices: dict[int, tuple[int, ...]] = {}
        for literal in given:
            at, value = self.depth[abs(literal)], int(literal > 0)
            choices[at] = (value,) if value in choices.get(at, (0, 1)) else ()
        return choices

    def each(self, given: Sequence[int] = ()) -> Iterator[Solution]:
        if (layers := self.layers) is None:
            return
        choices = self._choices(given)
        alive: dict[int, set[int]] = {}  # the nodes from which the given literals can be met; all, where absent
        for at in range(max(choices, default=-1), -1, -1):
            edges, onward = layers[at].edges, alive.get(at + 1)
            self.deadline.spend(2 + len(edges[0]) // 4)
            alive[at] = {
                node
                for value in choices.get(at, (0, 1))
                for node, target in enumerate(edges[value])
                if (target != DEAD if onward is None else target in onward)
            }
            if not alive[at]:
                return
        true: list[int] = []
        stack = [(0, 0, 0, 0)]  # layer, node, how many true variables lie above the edge to it, and the one on it
        while stack:
            at, node, above, variable = stack.pop()
            true[above:] = [variable] if variable else []
            if at == len(layers):
                self.deadline.spend(at)
                yield frozenset(true)
                continue
            for value in choices.get(at, (1, 0)):
                target = layers[at].edges[value][node]
                if target != DEAD and (at + 1 not in alive or target in alive[at + 1]):
                    stack.append((at + 1, target, len(true), value * layers[at].variable))

    def unequal_counts(self, literals: Sequence[int], given: Sequence[int] = ()) -> Pair | None:
        if self.layers is None or not literals:
            return None
        choices = self._choices(given)
        weights: dict[int, int] = {}
        for literal in literals:
            at = self.depth[abs(literal)]
            weights[at] = weights.get(at, 0) + (1 if literal > 0 else -1)
        first, last = min([*weights, *choices]), max([*weights, *choices])
        # For each node, up to two different sums that reach it, each with its trail of literals as a linked list.
        sums: dict[int, dict[int, Any]] = {node: {0: None} for node in range(len(self.layers[first].edges[0]))}
        for at in range(first, last + 1):
            self.deadline.spend(2 + 2 * len(sums))
            variable, edges = self.layers[at]
            following: dict[int, dict[int, Any]] = {}
            for value in choices.get(at, (0, 1)):
                gain, literal = (weights.get(at, 0), variable) if value else (0, -variable)
                for node, reaching in sums.items():
                    if (target := edges[value][node]) != DEAD:
                        there = following.setdefault(target if at < last else 0, {})
                        for total, trail in reaching.items():
                            if len(there) < 2:
                                there[total + gain] = literal, trail
            sums = following
        if len(sums.get(0, ())) < 2:
            return None
        one, other = (next(self.each(_unlinked(trail))) for trail in sums[0].values())
        return one, other

    def count_by_row(self, columns: Sequence[int], space: RowSpace, cap: int | None = None) -> RowsByCount:
        if self.layers is None:
            return {}
        halves: dict[int, list[Rows]] = {}  # for each column's variable, the rows that each of its values gives
        for literal, ones in zip(columns, space.columns, strict=True):
            zero, one = (space.everything ^ ones, ones)[:: 1 if literal > 0 else -1]
            before = halves.get(abs(literal))
            halves[abs(literal)] = [before[0] & zero, before[1] & one] if before else [zero, one]
        # Rows that reach every node in the same number of ways stay together, so the work is not per row.
        groups: dict[_Ways, Rows] = {((0, 1),): space.everything}
        for variable, edges in self.layers:
            following: dict[_Ways, Rows] = {}
            split = halves.get(variable)
            for ways, rows in groups.items():
                self.deadline.spend(4 + len(ways))
                for followed, half in zip(([edges[0]], [edges[1]]), split, strict=True) if split else [(edges, None)]:
                    if onward := _step(ways, followed, cap):
                        part = rows if half is None else rows & half
                        following[onward] = following[onward] | part if onward in following else part
            groups = following
            if len(groups) > _GROUPS:
                raise Undecided("the rows are too varied to count")
        return {ways[0][1]: rows for ways, rows in groups.items()}


def _step(ways: _Ways, edges: Sequence[list[int]], cap: int | None) -> _Ways:
    onward: dict[int, int] = {}
    for targets in edges:
        for node, count in ways:
            if (target := targets[node]) != DEAD:
                count += onward.get(target, 0)
                onward[target] = count if cap is None or count < cap else cap
    return tuple(sorted(onward.items()))


def _unlinked(trail: Any) -> list[int]:
    literals = []
    while trail:
        literal, trail = trail
        literals.append(literal)
    return literals
