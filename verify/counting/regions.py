"""Regions: groups of constraints that share no variable, so that each can be counted alone."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from verify.core.constraints import Constraint, Problem
from verify.counting.diagram import follow
from verify.counting.polynomials import coefficient, unpack
from verify.counting.sweep import diagram_of
from verify.runtime.deadline import Deadline, Undecided

Weights = Mapping[int, tuple[int, int]]  # the mines that a variable stands for when false and true; (0, 1) if absent
MEMORY_BITS = 3_000_000_000  # of counts, in one region
_SMALL = 100  # variables, below which one bit for each is no great waste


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


class Region:
    """`counts[k]` is the number of solutions with `least + k` mines. It is empty if there is no solution.

    With `weights` None no mine is counted, so that all the solutions are in `counts[0]`.
    """

    def __init__(self, constraints: Sequence[Constraint], weights: Weights | None, deadline: Deadline) -> None:
        names = list(dict.fromkeys([abs(literal) for constraint in constraints for literal in constraint.literals]))
        self._diagram = diagram_of(renumbered(constraints, names), deadline)
        layers = self._diagram.layers
        self.variables = [names[layer.variable - 1] for layer in layers]
        self._bits = len(names) + 1 if len(names) + 1 < _SMALL else self._diagram.count().bit_length() + 1

        # The mines that a variable has either way are set aside, which keeps the polynomials short.
        self._shifts: list[tuple[int, int]] = []
        set_aside = 0
        for variable in self.variables:
            if_false, if_true = (0, 0) if weights is None else weights.get(variable, (0, 1))
            either_way = min(if_false, if_true)
            set_aside += either_way
            self._shifts.append(((if_false - either_way) * self._bits, (if_true - either_way) * self._bits))
        nodes = sum([layer.width for layer in layers])
        if nodes * (self._bits + sum(map(sum, self._shifts))) > MEMORY_BITS:
            raise Undecided("the counts would take too much memory")

        *ways_after, ways_from_start = self._diagram.ways_to_finish(self._shifts)
        self._ways_after = ways_after[::-1]  # for each layer, the ways to finish from each node of the next
        counts = unpack(ways_from_start[0], self._bits)
        self._leading_zeros = next((mines for mines, count in enumerate(counts) if count), 0)
        self.least = set_aside + self._leading_zeros
        self.counts = counts[self._leading_zeros :]

    @cached_property
    def when_true(self) -> list[list[int]]:
        """For each of `variables`, the `counts` of the solutions in which it is true, without trailing zeros."""
        result = []
        ways = {0: 1}
        for depth, (_, (if_false, if_true)) in enumerate(self._diagram.layers):
            false_shift, true_shift = self._shifts[depth]
            after = self._ways_after[depth]
            onward: dict[int, int] = {}
            follow(ways.items(), if_true, onward, true_shift)
            packed = 0
            for node, count in onward.items():
                packed += count * after[node]
            result.append(unpack(packed >> (self._leading_zeros * self._bits), self._bits))
            follow(ways.items(), if_false, onward, false_shift)
            ways = onward
            self._diagram.report(depth, 4 * len(ways))
        return result

    def pick(self, extra: int) -> list[int]:
        """The true variables of one solution with `least + extra` mines. There must be one."""
        mines = extra + self._leading_zeros
        node = 0
        true = []
        for depth, (_, (if_false, if_true)) in enumerate(self._diagram.layers):
            false_mines, true_mines = (shift // self._bits for shift in self._shifts[depth])
            if coefficient(self._ways_after[depth][if_false[node]], self._bits, mines - false_mines):
                node = if_false[node]
                mines -= false_mines
            else:
                node = if_true[node]
                mines -= true_mines
                true.append(self.variables[depth])
        return true


def renumbered(constraints: Sequence[Constraint], names: Sequence[int]) -> Problem:
    """The constraints as a problem whose variable v stands for the v-th of the names."""
    new = {}
    for variable, name in enumerate(names, 1):
        new[name] = variable
        new[-name] = -variable
    renamed = [Constraint(tuple(map(new.__getitem__, literals)), low, high) for literals, low, high, _ in constraints]
    return Problem(len(names), renamed)
