"""The frontier sweep: all the solutions of a problem as a layered graph, without listing them.

Variables are set one at a time. Two partial solutions can be finished in the same ways if they agree on the sums of
the constraints that are begun and not ended, so they share a node. Along a circuit few constraints are open at once,
and between independent regions none is, so the graph grows with the length of a board and not with its solutions.
"""

import heapq
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verify.core.constraints import Problem, Solution
from verify.runtime.deadline import Deadline

DEAD = -1
WIDTH = 1 << 14  # nodes in one layer
NODES = 400_000  # in all layers, beyond a few for each variable
_CHEAP = 16  # estimated nodes in a layer, below which a better order would not repay the search for it
_FEW = 24  # variables in a region, for which any reasonable order will do


class TooWide(Exception):
    pass


class Layer(NamedTuple):
    """edges[value][node] is the node of the next layer when the variable has that value, or DEAD."""

    variable: int
    edges: tuple[list[int], list[int]]


def sweep(problem: Problem, deadline: Deadline, room: int = 1) -> list[Layer] | None:
    """Layers from a single node to a single node, with every node on a path. None if there is no solution."""
    constraints = problem.constraints
    if any(not literals and not low <= 0 <= high for literals, low, high, _ in constraints):
        return None
    layers, states, allowed = [], [0], room * NODES + 32 * problem.variables
    for variable, (gains, low_bias, high_bias, flags, keep) in _steps(problem, order(problem, deadline)):
        following: dict[int, int] = {}
        edges: tuple[list[int], list[int]] = [], []
        for gain, targets in zip(gains, edges, strict=True):
            low, high = gain + low_bias, gain + high_bias
            targets += [
                following.setdefault(state + gain & keep, len(following))
                if state + low & flags == flags and not state + high & flags
                else DEAD
                for state in states
            ]
        layers.append(Layer(variable, edges))
        deadline.spend(4 + len(states))
        states = list(following)
        allowed -= len(states)
        if not states:
            return None
        if len(states) > room * WIDTH or allowed < 0:
            raise TooWide
    return _pruned(layers)


def layers_of(solutions: Sequence[Solution], variables: int) -> list[Layer] | None:
    """The same graph, from a list of all the solutions."""
    layers, nodes = [], [0] * len(solutions)
    for variable in range(1, variables + 1):
        edges = [DEAD] * len(solutions), [DEAD] * len(solutions)
        for at, solution in enumerate(solutions):
            targets = edges[variable in solution]
            if targets[nodes[at]] == DEAD:
                targets[nodes[at]] = at if variable < variables else 0
            nodes[at] = targets[nodes[at]]
        layers.append(Layer(variable, edges))
    return _pruned(layers) if solutions else None


def _steps(problem: Problem, variables: Sequence[int]) -> Iterator[tuple[int, tuple[list[int], int, int, int, int]]]:
    """A state is one integer, with a field for the sum of each open constraint.

    Adding a bias to a field carries into its top bit, the flag, exactly when the sum reaches a bound. So one addition
    and one mask test all the lower bounds at once, and another pair all the upper bounds.
    """
    constraints = problem.constraints
    uses: dict[int, dict[int, list[int]]] = {}  # variable to constraint to what each value adds to its sum
    for number, constraint in enumerate(constraints):
        assert not constraint.guard
        for literal in constraint.literals:
            uses.setdefault(abs(literal), {}).setdefault(number, [0, 0])[literal > 0] += 1
    left = [len(constraint.literals) for constraint in constraints]
    bits = (max(left, default=0) + 1).bit_length() + 1
    flag = 1 << bits - 1
    fields: dict[int, int] = {}
    spare: list[int] = []
    for variable in variables:
        gains, low_bias, high_bias, flags, keep, ended = [0, 0], 0, 0, 0, -1, []
        for number, (if_false, if_true) in uses.get(variable, {}).items():
            if number not in fields:
                fields[number] = spare.pop() if spare else bits * len(fields)
            shift, (literals, low, high, _) = fields[number], constraints[number]
            left[number] -= if_false + if_true
            gains[0] += if_false << shift
            gains[1] += if_true << shift
            low_bias += flag - min(max(low - left[number], 0), len(literals) + 1) << shift
            high_bias += flag - 1 - max(min(high, len(literals)), -1) << shift
            flags |= flag << shift
            if not left[number]:
                keep &= ~(2 * flag - 1 << shift)
                ended.append(number)
        spare += [fields.pop(number) for number in ended]
        yield variable, (gains, low_bias, high_bias, flags, keep)


def _pruned(layers: list[Layer]) -> list[Layer]:
    """Drop the nodes that lead nowhere, and merge those that lead to the same places."""
    renamed = [0, DEAD]  # DEAD indexes the last entry
    for at in reversed(range(len(layers))):
        variable, (zero, one) = layers[at]
        nodes = {(DEAD, DEAD): DEAD}
        renamed = [nodes.setdefault((renamed[a], renamed[b]), len(nodes) - 1) for a, b in zip(zero, one, strict=True)]
        renamed.append(DEAD)
        del nodes[DEAD, DEAD]
        layers[at] = Layer(variable, ([a for a, _ in nodes], [b for _, b in nodes]))
    return layers


def order(problem: Problem, deadline: Deadline) -> list[int]:
    """An order of the variables that keeps few constraints open, one independent region after another."""
    scopes = [list(dict.fromkeys(map(abs, constraint.literals))) for constraint in problem.constraints]
    uses: list[list[int]] = [[] for _ in range(problem.variables + 1)]
    for number, scope in enumerate(scopes):
        for variable in scope:
            uses[variable].append(number)
    done: dict[int, None] = {}
    for variable in range(1, problem.variables + 1):
        if variable in done:
            continue
        region = _greedy(variable, scopes, uses, 1) if uses[variable] else [variable]
        deadline.spend(4 * len(region))
        if len(region) > _FEW and _cost(region, scopes, uses) > _CHEAP * len(region):
            # No one rule suits both trees of gates and dense patches, and each does best from an extremity.
            orders = [region, sorted(region)]
            for start, tie in ((region[-1], 1), (region[-1], -1), (variable, -1)):
                orders.append(_greedy(start, scopes, uses, tie))
                deadline.spend(8 * len(region))
            region = min(orders, key=lambda variables: _cost(variables, scopes, uses))
        done.update(dict.fromkeys(region))
    return list(done)


def _greedy(start: int, scopes: list[list[int]], uses: list[list[int]], tie: int) -> list[int]:
    """Always work on the open constraint that is nearest its end: of equals, the oldest (tie 1) or newest (-1)."""
    chosen: dict[int, None] = {}
    left: dict[int, int] = {}
    heap: list[tuple[int, int, int]] = []
    variable = start
    while True:
        chosen[variable] = None
        for number in uses[variable]:
            left[number] = left.get(number, len(scopes[number])) - 1
            if left[number]:
                heapq.heappush(heap, (left[number], tie * len(chosen), number))
        while heap and heap[0][0] != left[heap[0][2]]:
            heapq.heappop(heap)
        if not heap:
            return list(chosen)
        variable = next(variable for variable in scopes[heap[0][2]] if variable not in chosen)


def _cost(variables: list[int], scopes: list[list[int]], uses: list[list[int]]) -> float:
    left: dict[int, int] = {}
    cost = 0.0
    for variable in variables:
        for number in uses[variable]:
            left[number] = left.get(number, len(scopes[number])) - 1
            if not left[number]:
                del left[number]
        cost += 1.5 ** min(len(left), 1000)
    return cost
