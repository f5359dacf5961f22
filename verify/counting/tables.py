"""Truth tables: the solutions of a diagram, counted by the values that they give to some literals."""

from collections.abc import Sequence

from verify.counting.diagram import DEAD, Diagram
from verify.counting.row_sets import Rows, RowsByCount, RowSpace
from verify.runtime.deadline import Undecided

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
