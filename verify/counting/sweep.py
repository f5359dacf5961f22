"""The frontier sweep, which builds the decision diagram of a problem without listing its solutions.

Variables are set one at a time. Two partial solutions can be finished in the same ways if they agree on the sums of
the constraints that are begun and not ended, so they share a node. Along a circuit few constraints are open at once,
and between independent regions none is, so the diagram grows with the length of a board and not with its solutions.

The order in which the sweep sets the variables. The fewer constraints are open at once, the narrower the diagram.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import islice

from verify.counting import TooWide
from verify.counting.diagram import DEAD, Diagram, Layer
from verify.logic.constraints import Constraint, Problem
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


WIDTH = 1 << 14  # nodes in one layer
NODES = 400_000  # in all layers, beyond a few for each variable
_ROOM = 8  # times those limits, as a last resort
_LISTED = 2000  # solutions of a problem that is too wide
_LISTED_VALUES = 5_000_000  # those solutions, times their variables


def diagram_of(problem: Problem, deadline: Deadline) -> Diagram:
    """The diagram by any means: a sweep, else a list from SAT, else a sweep with more room. Else it raises TooWide."""
    try:
        return sweep(problem, deadline)
    except TooWide:
        pass
    from verify.logic.solver import models  # noqa: PLC0415 (slow to import)

    listed = list(islice(models(problem, deadline), _LISTED + 1))  # a wide circuit often has few solutions
    if len(listed) <= _LISTED and len(listed) * problem.variables < _LISTED_VALUES:
        return Diagram.of_solutions(listed, problem.variables, deadline)
    return sweep(problem, deadline, _ROOM)


def sweep(problem: Problem, deadline: Deadline, room: int = 1) -> Diagram:
    """The diagram of a problem that has no guards. It raises TooWide past `room` times the usual limits."""
    if any(not literals and not low <= 0 <= high for literals, low, high, _ in problem.constraints):
        return Diagram(None, deadline)
    frontier = _Frontier(problem.constraints)
    nodes_left = room * NODES + 32 * problem.variables
    layers = []
    for variable in variable_order(problem, deadline):
        deadline.spend(4 + len(frontier.states))
        layers.append(frontier.advance(variable))
        width = len(frontier.states)
        nodes_left -= width
        if width == 0:
            return Diagram(None, deadline)
        if width > room * WIDTH or nodes_left < 0:
            raise TooWide
    return Diagram(layers, deadline)


class _Frontier:
    """The nodes of the newest layer, each with its state: the sums of the open constraints.

    For speed a state is one integer, with a bit field for each sum. Adding a bias to a field carries into its top
    bit, the flag, exactly when the sum reaches a bound. So one addition and one mask test all the lower bounds at
    once, and another pair all the upper bounds.
    """

    def __init__(self, constraints: Sequence[Constraint]) -> None:
        self.states = [0]
        self._constraints = constraints
        self._unset = [len(constraint.literals) for constraint in constraints]
        self._field_bits = (max(self._unset, default=0) + 1).bit_length() + 1
        self._fields: dict[int, int] = {}  # for each open constraint, where its field starts
        self._spare_fields: list[int] = []
        # For each variable and each constraint on it, what false and true add to the sum.
        self._gains: dict[int, dict[int, list[int]]] = {}
        for number, constraint in enumerate(constraints):
            assert not constraint.guard
            for literal in constraint.literals:
                gains = self._gains.setdefault(abs(literal), {}).setdefault(number, [0, 0])
                gains[1 if literal > 0 else 0] += 1

    def advance(self, variable: int) -> Layer:
        """Set one more variable, and return the edges from the old nodes to the new."""
        fields, spare, unset = self._fields, self._spare_fields, self._unset
        flag = 1 << (self._field_bits - 1)
        false_gain = true_gain = low_bias = high_bias = flags = 0
        still_open = -1  # a mask
        ended = []
        for number, (if_false, if_true) in self._gains.get(variable, {}).items():
            if number not in fields:
                fields[number] = spare.pop() if spare else self._field_bits * len(fields)
            shift = fields[number]
            literals, low, high, _ = self._constraints[number]
            unset[number] -= if_false + if_true
            false_gain += if_false << shift
            true_gain += if_true << shift
            # The bounds on the sum so far are clamped, so that the biases stay within the field.
            least = min(low - unset[number], len(literals) + 1) if low > unset[number] else 0
            most = min(high, len(literals)) if high >= 0 else -1
            low_bias += (flag - least) << shift
            high_bias += (flag - 1 - most) << shift
            flags |= flag << shift
            if not unset[number]:
                still_open &= ~((2 * flag - 1) << shift)
                ended.append(number)
        for number in ended:
            spare.append(fields.pop(number))

        nodes: dict[int, int] = {}
        edges = []
        for gain in (false_gain, true_gain):
            low, high = gain + low_bias, gain + high_bias
            targets = [
                nodes.setdefault((state + gain) & still_open, len(nodes))
                if (state + low) & flags == flags and not (state + high) & flags
                else DEAD
                for state in self.states
            ]
            edges.append(targets)
        self.states = list(nodes)
        return Layer(variable, (edges[0], edges[1]))
