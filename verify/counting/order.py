"""The order in which the sweep sets the variables. The fewer constraints are open at once, the narrower the diagram."""

from heapq import heappop, heappush

from verify.core.constraints import Problem
from verify.runtime.deadline import Deadline

_CHEAP = 16  # estimated nodes in a layer, below which a better order would not repay the search for it
_FEW = 24  # variables in a region, for which any reasonable order will do
_OLDEST, _NEWEST = 1, -1  # which of two equally short constraints to finish first


def variable_order(problem: Problem, deadline: Deadline) -> list[int]:
    """An order of the variables that keeps few constraints open, one independent region after another."""
    graph = _ConstraintGraph(problem)
    order: dict[int, None] = {}
    for variable in range(1, problem.variables + 1):
        if variable not in order:
            order.update(dict.fromkeys(_region_order(graph, variable, deadline)))
    return list(order)


class _ConstraintGraph:
    """The variables of each constraint, and the constraints of each variable. Constraints go by their position."""

    def __init__(self, problem: Problem) -> None:
        self.scopes = [list(dict.fromkeys(map(abs, constraint.literals))) for constraint in problem.constraints]
        self.uses: list[list[int]] = [[] for _ in range(problem.variables + 1)]
        for constraint, scope in enumerate(self.scopes):
            for variable in scope:
                self.uses[variable].append(constraint)

    def greedy_order(self, start: int, tie: int) -> list[int]:
        """The region of `start`, in the order that always works on the open constraint which is nearest its end."""
        scopes, uses = self.scopes, self.uses
        chosen: dict[int, None] = {}
        unset: dict[int, int] = {}  # for each constraint that is begun, how many variables it still needs
        heap: list[tuple[int, int, int]] = []
        variable = start
        while True:
            chosen[variable] = None
            for constraint in uses[variable]:
                left = unset[constraint] = unset.get(constraint, len(scopes[constraint])) - 1
                if left:
                    heappush(heap, (left, tie * len(chosen), constraint))
            while heap:
                left, _, constraint = heap[0]
                if left == unset[constraint]:
                    break
                heappop(heap)  # the entry is out of date
            if not heap:
                return list(chosen)
            for variable in scopes[constraint]:
                if variable not in chosen:
                    break

    def estimated_nodes(self, order: list[int]) -> float:
        """A guess at the size of the diagram, in which each open constraint widens a layer by half."""
        unset: dict[int, int] = {}
        nodes = 0.0
        for variable in order:
            for constraint in self.uses[variable]:
                unset[constraint] = unset.get(constraint, len(self.scopes[constraint])) - 1
                if not unset[constraint]:
                    del unset[constraint]
            nodes += 1.5 ** min(len(unset), 1000)
        return nodes


def _region_order(graph: _ConstraintGraph, start: int, deadline: Deadline) -> list[int]:
    first = graph.greedy_order(start, _OLDEST)
    deadline.spend(4 * len(first))
    if len(first) <= _FEW or graph.estimated_nodes(first) <= _CHEAP * len(first):
        return first
    # No one rule suits both trees of gates and dense patches, and each does best from an extremity.
    orders = [first, sorted(first)]
    for variable, tie in ((first[-1], _OLDEST), (first[-1], _NEWEST), (start, _NEWEST)):
        orders.append(graph.greedy_order(variable, tie))
        deadline.spend(8 * len(first))
    return min(orders, key=graph.estimated_nodes)
