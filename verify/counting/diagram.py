"""The decision diagram: a layered graph in which each solution of a problem is one path.

Each layer sets one variable. To count solutions is to count paths, as `tables.py` does.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from verify.core.constraints import Solution
from verify.runtime.deadline import Deadline

DEAD = -1  # where an edge leads if no solution takes it; as an index, it reads a list's last entry
Allowed = dict[int, tuple[int, ...]]  # for some depths, the values that the variable there may take


class Layer(NamedTuple):
    """edges[value][node] is the node of the next layer when the variable has that value, or DEAD."""

    variable: int
    edges: tuple[list[int], list[int]]

    @property
    def width(self) -> int:
        """The number of nodes."""
        return len(self.edges[0])


class Diagram:
    """The layers lead from a single node to a single node, and every node is on a path between the two.

    Pass None for a problem with no solution. Layers that are passed may still have dead ends.
    """

    def __init__(self, layers: list[Layer] | None, deadline: Deadline) -> None:
        self.is_empty = layers is None
        self.layers = _reduced(layers or [])
        self.deadline = deadline

    @staticmethod
    def of_solutions(solutions: Sequence[Solution], variables: int, deadline: Deadline) -> "Diagram":
        """The diagram of these solutions, over the variables from 1 to `variables`."""
        if not solutions:
            return Diagram(None, deadline)
        layers = []
        nodes = [0] * len(solutions)  # where each solution has got to; a node is named after the first to reach it
        for variable in range(1, variables + 1):
            if_false, if_true = [DEAD] * len(solutions), [DEAD] * len(solutions)
            for at, solution in enumerate(solutions):
                targets = if_true if variable in solution else if_false
                if targets[nodes[at]] == DEAD:
                    targets[nodes[at]] = at if variable < variables else 0
                nodes[at] = targets[nodes[at]]
            layers.append(Layer(variable, (if_false, if_true)))
        return Diagram(layers, deadline)

    @cached_property
    def depth(self) -> dict[int, int]:
        """The position of each variable's layer."""
        return {layer.variable: depth for depth, layer in enumerate(self.layers)}

    def allowed(self, given: Sequence[int]) -> Allowed:
        """For each layer that the literals restrict, the values that they allow."""
        allowed: Allowed = {}
        for literal in given:
            depth = self.depth[abs(literal)]
            value = 1 if literal > 0 else 0
            allowed[depth] = (value,) if value in allowed.get(depth, (0, 1)) else ()
        return allowed

    def each(self, given: Sequence[int] = ()) -> Iterator[Solution]:
        """The solutions in which the given literals hold, depth first and false before true."""
        if self.is_empty:
            return
        layers = self.layers
        allowed = self.allowed(given)
        alive = self._alive(allowed)
        if alive is None:
            return
        true: list[int] = []
        stack: list[tuple[int, int, int, tuple[int, ...]]] = [(0, 0, 0, ())]
        while stack:
            depth, node, kept, added = stack.pop()
            true[kept:] = added  # back up to where this branch leaves the last path
            if depth == len(layers):
                self.deadline.spend(depth)
                yield frozenset(true)
                continue
            variable, edges = layers[depth]
            for value in allowed.get(depth, (1, 0)):
                target = edges[value][node]
                if target != DEAD and (depth + 1 not in alive or target in alive[depth + 1]):
                    stack.append((depth + 1, target, len(true), (variable,) if value else ()))

    def _alive(self, allowed: Allowed) -> dict[int, set[int]] | None:
        """Down to the last restricted layer, the nodes from which an allowed path goes on. None if there is no path."""
        alive: dict[int, set[int]] = {}
        for depth in range(max(allowed, default=-1), -1, -1):
            layer = self.layers[depth]
            onward = alive.get(depth + 1)
            self.deadline.spend(2 + layer.width // 4)
            alive[depth] = {
                node
                for value in allowed.get(depth, (0, 1))
                for node, target in enumerate(layer.edges[value])
                if (target != DEAD if onward is None else target in onward)
            }
            if not alive[depth]:
                return None
        return alive


def _reduced(layers: list[Layer]) -> list[Layer]:
    """Drop the nodes that lead nowhere, and merge those that lead to the same places. It works in place, for memory."""
    renamed = [0, DEAD]
    for depth in reversed(range(len(layers))):
        variable, (if_false, if_true) = layers[depth]
        nodes = {(DEAD, DEAD): DEAD}
        renamed = [
            nodes.setdefault((renamed[target], renamed[if_true[node]]), len(nodes) - 1)
            for node, target in enumerate(if_false)
        ]
        renamed.append(DEAD)
        del nodes[DEAD, DEAD]
        layers[depth] = Layer(variable, ([target for target, _ in nodes], [target for _, target in nodes]))
    return layers
