"""Regions: groups of constraints that share no variable, so that each can be counted alone."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from verify.counting import TooWide
from verify.counting.joins import Weight, tree_of
from verify.counting.tally import Tally
from verify.counting.tree import Tree
from verify.logic.constraints import Constraint, Problem, renumbered, variables_of
from verify.runtime.deadline import Deadline

Weights = Mapping[int, Weight]  # (0, 1) for a variable that is absent. With None in its place, no mine is counted
WAYS = 300_000  # in the joins of a region, beyond a few for each constraint, before other means are tried
MOST_WAYS = 10_000_000  # the same, as a last resort
_SMALL = 48  # constraints
_SMALL_WAYS = 1000
_SMALL_MINES = 256
_SMALL_STEPS = 20  # for each constraint


def regions_of(constraints: Iterable[Constraint]) -> list[tuple[Constraint, ...]]:
    """The constraints in groups that share no variable. Each group is sorted, so that it can be a cache key."""
    group_of: dict[int, list[Constraint]] = {}  # by variable
    groups: dict[int, list[Constraint]] = {}  # by identity
    for constraint in constraints:
        group = [constraint]
        for variable in map(abs, constraint.literals):
            other = group_of.get(variable)
            if other is not None and other is not group:
                if len(group) <= len(other):  # the smaller group is the one that moves
                    group, other = other, group
                group += other
                groups.pop(id(other), None)
                for moved in other:
                    for member in map(abs, moved.literals):
                        if group_of.get(member) is other:
                            group_of[member] = group
            group_of[variable] = group
        groups[id(group)] = group
    return [tuple(sorted(group)) for group in groups.values()]


class Region(NamedTuple):
    """The solutions of one group of `regions_of`. The tally's variable v stands for the v-th of `variables`."""

    variables: list[int]
    tally: Tally


def narrow_region(
    constraints: Sequence[Constraint], weights: Weights | None, deadline: Deadline, most_ways: int | None = None
) -> Region | None:
    """The region of a group; or None past `most_ways` in its joins, which by default take a second or so."""
    names, shape = _shape(constraints, weights)
    tally = None
    if len(constraints) <= _SMALL:
        deadline.spend(_SMALL_STEPS * len(constraints))  # the same whether or not it is cached, so that runs repeat
        tally = _small_tally(shape)
    tally = tally or _tally(shape, most_ways or WAYS + 256 * len(constraints), deadline)
    return Region(names, tally) if tally else None


def wide_region(constraints: Sequence[Constraint], weights: Weights | None, deadline: Deadline) -> Region:
    """The region of a group that is not narrow. It raises TooWide at the limit on memory."""
    from verify.counting.sweep import diagram_of  # noqa: PLC0415 (slow to import)

    names, shape = _shape(constraints, weights)
    with suppress(TooWide):  # a diagram suits a circuit that is thin, or has few solutions
        diagram = diagram_of(Problem(len(names), list(shape.constraints)), deadline)
        return Region(names, Tally(Tree.of_diagram(diagram), shape.weights))
    return Region(names, Tally(tree_of(shape.constraints, shape.weights, MOST_WAYS, deadline), shape.weights))


class _Shape(NamedTuple):
    """A region with its variables numbered from 1, so that it is the same wherever it lies."""

    constraints: tuple[Constraint, ...]
    weights: tuple[Weight, ...]


def _shape(constraints: Sequence[Constraint], weights: Weights | None) -> tuple[list[int], _Shape]:
    names = variables_of(constraints)
    own = [(0, 0)] * len(names) if weights is None else [weights.get(name, (0, 1)) for name in names]
    return names, _Shape(tuple(renumbered(constraints, names).constraints), tuple(own))


def _tally(shape: _Shape, most_ways: int, deadline: Deadline) -> Tally | None:
    try:
        return Tally(tree_of(shape.constraints, shape.weights, most_ways, deadline), shape.weights)
    except TooWide:
        return None


@lru_cache(512)
def _small_tally(shape: _Shape) -> Tally | None:
    """Small shapes recur, within a position and from move to move. They are too quick to need a deadline."""
    if sum([abs(if_true - if_false) for if_false, if_true in shape.weights]) > _SMALL_MINES:
        return None
    return _tally(shape, _SMALL_WAYS, Deadline())
