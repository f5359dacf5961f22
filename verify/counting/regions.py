"""Regions: groups of constraints that share no variable, so that each can be counted alone.

A region is tallied on its join tree, by the number of mines in its solutions.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from math import comb
from operator import add, mul, or_
from typing import NamedTuple

from verify.counting import TooWide, polynomials
from verify.counting.joins import Weight, tree_of
from verify.counting.polynomials import Polynomial, split, sums, unpack
from verify.counting.tree import Semiring, Tree
from verify.logic.constraints import Constraint, Problem, renumbered, variables_of
from verify.runtime.deadline import Deadline

_PACKED_BITS = 8192  # the longest polynomial that is packed
_FEW_VARIABLES = 64  # below which one bit for each is no great waste
_INTEGERS = Semiring(0, add, mul, int.bit_length)
_TOTALS = Semiring(0, or_, sums, int.bit_length)


class Tally:
    """The solutions of a tree, by their *extra* mines: those beyond `least`, which none has fewer than."""

    def __init__(self, tree: Tree, weights: Sequence[Weight]) -> None:
        self._tree = tree
        self._variables = 0
        self.least = 0
        self._span = 0  # no solution has more extra mines
        self._extras: list[list[int]] = []  # for each state of each leaf
        for variables, trues in self._tree.leaves:
            self._variables += len(variables)
            if_false, if_true = weights[variables[0] - 1] if variables else (0, 0)
            mines = [true * if_true + (len(variables) - true) * if_false for true in trues]
            least = min(mines) if mines else 0
            self._extras.append([own - least for own in mines] if least else mines)
            self.least += least
            self._span += max(mines) - least if mines else 0
        self._totals: list[list[int]] | None = None
        self._picks: dict[int, list[int]] = {}
        self._bits = 0  # of each coefficient, if `counts` has packed the polynomials
        self._inside_packed: list[list[int]] = []
        self._inside_long: list[list[Polynomial]] = []
        self._counts: Polynomial | None = None
        self._when_true: list[Polynomial] | None = None

    def totals(self) -> int:
        """The numbers of extra mines that a solution can have, as the bits of an integer. It is 0 if there is none."""
        root = 0
        for totals in self._inside_totals()[-1]:
            root |= totals
        return root

    def _inside_totals(self) -> list[list[int]]:
        if self._totals is None:
            self._totals = self._tree.inside([[1 << extra for extra in own] for own in self._extras], _TOTALS)
        return self._totals

    def pick(self, extra: int) -> list[int]:
        """The true variables of one solution with so many extra mines. There must be one."""
        if extra not in self._picks:
            self._picks[extra] = self._pick(extra)
        return self._picks[extra]

    def _pick(self, extra: int) -> list[int]:
        leaves, joins, _ = self._tree
        totals = self._inside_totals()
        true = []
        waiting = [(len(totals) - 1, state, extra) for state, own in enumerate(totals[-1]) if own >> extra & 1][:1]
        for table, state, extra in waiting:
            if table < len(leaves):
                variables, trues = leaves[table]
                true += variables[: trues[state]]
                continue
            left, right, _, ways = joins[table - len(leaves)]
            for a, b, made in ways:
                if made == state and (share := split(extra, totals[left][a], totals[right][b])) is not None:
                    waiting += (left, a, share), (right, b, extra - share)
                    break
        return true

    def certain(self, allowed: int) -> dict[int, bool]:
        """The variables that are the same in all solutions whose extra mines are in a set, which must allow one."""
        outside = self._tree.outside(self._inside_totals(), 1, _TOTALS)
        certain: dict[int, bool] = {}
        for (variables, trues), extras, rests in zip(self._tree.leaves, self._extras, outside, strict=True):
            possible = {true for true, extra, rest in zip(trues, extras, rests, strict=True) if rest << extra & allowed}
            if possible in ({0}, {len(variables)}):
                certain |= dict.fromkeys(variables, possible != {0})
        return certain

    def counts(self) -> Polynomial:
        """The number of solutions, by their extra mines."""
        if self._counts is None:
            bits = self._coefficient_bits()
            self._counts = self._count_packed(bits) if bits * self._span <= _PACKED_BITS else self._count_long()
        return self._counts

    def _coefficient_bits(self) -> int:
        """Enough for the number of all solutions. Only a state that is part of none can have more, and overflow."""
        if self._variables < _FEW_VARIABLES or not self._span:
            return self._variables + 1
        return sum(self._packed(0)[-1]).bit_length() + 1

    def _packed(self, bits: int) -> list[list[int]]:
        leaves = [
            [comb(len(variables), true) << extra * bits for true, extra in zip(trues, extras, strict=True)]
            for (variables, trues), extras in zip(self._tree.leaves, self._extras, strict=True)
        ]
        return self._tree.inside(leaves, _INTEGERS)

    def _count_packed(self, bits: int) -> Polynomial:
        self._bits = bits
        self._inside_packed = self._packed(bits)
        return unpack(sum(self._inside_packed[-1]), bits)

    def _count_long(self) -> Polynomial:
        leaves = [
            [{extra: comb(len(variables), true)} for true, extra in zip(trues, extras, strict=True)]
            for (variables, trues), extras in zip(self._tree.leaves, self._extras, strict=True)
        ]
        self._inside_long = self._tree.inside(leaves, self._polynomials)
        counts: Polynomial = {}
        for own in self._inside_long[-1]:
            counts = polynomials.add(counts, own)
        return counts

    @property
    def _polynomials(self) -> Semiring[Polynomial]:
        return Semiring({}, polynomials.add, self._multiply, polynomials.size)

    def _multiply(self, one: Polynomial, other: Polynomial) -> Polynomial:
        self._tree.deadline.spend(len(one) * len(other) // 4)
        return polynomials.multiply(one, other)

    def _correlate(self, worth: Polynomial, other: Polynomial, own: Polynomial) -> Polynomial:
        self._tree.deadline.spend(len(own) * len(other) // 4)
        return polynomials.correlate(worth, other, own)

    def when_true(self, worth: Polynomial) -> Iterator[tuple[list[int], int]]:
        """Groups of variables, each with the worth of the solutions in which any one of them is true.

        A solution with k extra mines is worth `worth[k]`. `counts` must have found that there is one.
        """
        leaves = self._tree.leaves
        if self._inside_packed:
            for (variables, _), counts in zip(leaves, self._counts_when_true(), strict=True):
                total = 0
                for extra, count in counts.items():
                    total += count * worth.get(extra, 0)
                yield variables, total
            return
        # Carrying the worth down the tree keeps each polynomial as short as its table's own.
        outside = self._tree.outside(self._inside_long, worth, self._polynomials, self._correlate)
        for (variables, trues), extras, rests in zip(leaves, self._extras, outside, strict=True):
            states = zip(trues, extras, rests, strict=True)
            yield variables, sum([comb(len(variables) - 1, n - 1) * rest.get(k, 0) for n, k, rest in states if n])

    def _counts_when_true(self) -> list[Polynomial]:
        """For each leaf, the `counts` of the solutions in which one of its variables is true. They suit any worth."""
        if self._when_true is None:
            inside = self._inside_packed
            outside = self._tree.outside(inside, 1, _INTEGERS)
            counts = []
            for table, (variables, trues) in enumerate(self._tree.leaves):
                # This counts a solution once for each true variable of the leaf, and they all have equal shares.
                together = sum(map(mul, trues, map(mul, inside[table], outside[table])))
                counts.append(unpack(together // len(variables), self._bits) if variables else {})
            self._when_true = counts
        return self._when_true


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
