"""Questions about solutions, answered on a decision diagram, where each solution is one path."""

from collections.abc import Iterator, Sequence

from verify.core.constraints import Solution
from verify.counting.diagram import DEAD, Diagram
from verify.counting.row_sets import RowsByCount, RowSpace
from verify.counting.tables import count_by_row
from verify.engines.solutions import Pair, Solutions, net_weights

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
