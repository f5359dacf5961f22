"""The decision diagram: a layered graph in which each solution of a problem is one path.

Each layer sets one variable. A truth table counts the paths by the values that they give to some literals.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from verify.counting.row_sets import Rows, RowsByCount, RowSpace
from verify.logic.constraints import Solution
from verify.runtime.deadline import Deadline, Undecided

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


_GROUPS = 1 << 17  # of rows that differ in how many ways they reach each node of a layer
_Ways = tuple[tuple[int, int], ...]  # nodes, each with the number of paths that reach it


def count_by_row(diagram: Diagram, columns: Sequence[int], space: RowSpace, cap: int | None = None) -> RowsByCount:
    """Count solutions by the values that they give these literals. A count of `cap` means at least that.

    Rows that reach every node in the same number of ways stay in one group, so the work does not grow with the rows.
    """
    if diagram.is_empty:
        return {}
    rows_by_value = _rows_by_value(columns, space)
    groups: dict[_Ways, Rows] = {((0, 1),): space.everything}
    for variable, edges in diagram.layers:
        following: dict[_Ways, Rows] = {}
        for ways, rows in groups.items():
            diagram.deadline.spend(4 + len(ways))
            if variable not in rows_by_value:
                _join(following, _step(ways, edges, cap), rows)
                continue
            for targets, half in zip(edges, rows_by_value[variable], strict=True):
                if onward := _step(ways, [targets], cap):
                    _join(following, onward, rows & half)
        groups = following
        if len(groups) > _GROUPS:
            raise Undecided("the rows are too varied to count")
    return {count: rows for [(_, count)], rows in groups.items()}


def _rows_by_value(columns: Sequence[int], space: RowSpace) -> dict[int, tuple[Rows, Rows]]:
    """For the variable of each column, the rows that fit when it is false, and when it is true."""
    result: dict[int, tuple[Rows, Rows]] = {}
    for literal, ones in zip(columns, space.columns, strict=True):
        zeros = space.everything ^ ones
        if_false, if_true = (zeros, ones) if literal > 0 else (ones, zeros)
        if earlier := result.get(abs(literal)):  # two columns may share a variable
            if_false &= earlier[0]
            if_true &= earlier[1]
        result[abs(literal)] = if_false, if_true
    return result


def _step(ways: _Ways, edges: Sequence[list[int]], cap: int | None) -> _Ways:
    onward: dict[int, int] = {}
    for targets in edges:
        for node, count in ways:
            target = targets[node]
            if target in onward:
                onward[target] += count
            elif target != DEAD:
                onward[target] = count
    if cap is not None:
        for node, count in onward.items():
            if count > cap:
                onward[node] = cap
    return tuple(sorted(onward.items()))


def _join(groups: dict[_Ways, Rows], ways: _Ways, rows: Rows) -> None:
    groups[ways] = groups[ways] | rows if ways in groups else rows
