"""Exact counts and odds, by number of mines, on the graph of the sweep.

A region's counts are a polynomial, whose k-th coefficient counts the solutions with k mines. Along the graph it is
packed in one integer, so that adding polynomials is one addition, and adding a mine one shift.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import islice
from math import comb
from operator import mul

from verify.core.constraints import Constraint, Problem
from verify.counting.sweep import Layer, TooWide, layers_of, sweep
from verify.runtime.deadline import Deadline, Undecided

Weights = Mapping[int, tuple[int, int]]  # the mines that a variable stands for when false and true; (0, 1) if absent
_ROOM = 8  # times the sweep's usual limits
_LISTED = 2000  # solutions of a region that is too wide even so
_BITS = 3_000_000_000  # of packed counts, in one region
FREE = 500_000  # cells that touch no clue, when there is a total of more than a few
_FEW = 10_000


def regions_of(constraints: Iterable[Constraint]) -> list[tuple[Constraint, ...]]:
    """The constraints in groups that share no variable, each in a fixed order."""
    group: dict[int, list[Constraint]] = {}
    groups: dict[int, list[Constraint]] = {}
    for constraint in constraints:
        own = [constraint]
        for variable in map(abs, constraint.literals):
            if (other := group.get(variable)) is not None and other is not own:
                small, own = (own, other) if len(own) <= len(other) else (other, own)
                own += small
                groups.pop(id(small), None)
                group.update({abs(x): own for moved in small for x in moved.literals if group.get(abs(x)) is small})
            group[variable] = own
        groups[id(own)] = own
    return [tuple(sorted(own)) for own in groups.values()]


class Region:
    """`counts[k]` is the number of solutions with `least + k` mines. With `weights` None, mines are not told apart."""

    def __init__(self, constraints: Sequence[Constraint], weights: Weights | None, deadline: Deadline) -> None:
        names = [0, *dict.fromkeys(abs(x) for constraint in constraints for x in constraint.literals)]
        local = {sign * name: sign * at for at, name in enumerate(names) for sign in (1, -1)}.__getitem__
        problem = Problem(
            len(names) - 1, [Constraint(tuple(map(local, c.literals)), c.low, c.high) for c in constraints]
        )
        layers, self.deadline = _graph(problem, deadline), deadline
        self.layers = layers or []
        self.variables = [names[layer.variable] for layer in self.layers]
        pairs = [(0, 0) if weights is None else weights.get(variable, (0, 1)) for variable in self.variables]
        self._gains = [(no - min(no, yes), yes - min(no, yes)) for no, yes in pairs]
        self._bits = len(names) if len(names) < 100 else self._count().bit_length() + 1
        nodes = sum(len(layer.edges[0]) for layer in self.layers)
        if nodes * self._bits * (1 + sum(map(sum, self._gains))) > _BITS:
            raise Undecided("the counts would take too much memory")
        self._below = self._backward(self._bits)
        counts = self._unpack(self._below[0][0]) if layers is not None else []
        self._skip = next((k for k, count in enumerate(counts) if count), 0)
        self.least, self.counts = sum(map(min, pairs)) + self._skip, counts[self._skip :]

    def _count(self) -> int:
        after = [1, 0]
        for _, (zero, one) in reversed(self.layers):
            after = [after[a] + after[b] for a, b in zip(zero, one, strict=True)] + [0]
            self.deadline.spend(len(zero))
        return after[0]

    def _backward(self, bits: int) -> list[list[int]]:
        """For each layer and node, the ways to finish. A last entry of 0 is what DEAD indexes."""
        below = [[1, 0]]
        for (_, (zero, one)), (no, yes) in zip(reversed(self.layers), reversed(self._gains), strict=True):
            after, no, yes = below[-1], no * bits, yes * bits
            below.append([(after[a] << no) + (after[b] << yes) for a, b in zip(zero, one, strict=True)] + [0])
            if len(zero) > 64 or not len(below) & 63:
                self.deadline.spend(len(zero) + 64)
        return below[::-1]

    def _unpack(self, packed: int) -> list[int]:
        bits, mask = self._bits, (1 << self._bits) - 1
        return [packed >> shift & mask for shift in range(0, packed.bit_length(), bits)]

    @cached_property
    def when_true(self) -> list[list[int]]:
        """For each variable, the counts of the solutions in which it is true."""
        above, bits, result = [1], self._bits, []
        for (_, (zero, one)), (no, yes), after in zip(self.layers, self._gains, self._below[1:], strict=True):
            no, yes, onward, true = no * bits, yes * bits, [0] * len(after), 0
            for ways, a, b in zip(above, zero, one, strict=False):
                onward[a] += ways << no
                onward[b] += ways << yes
                true += ways * after[b]
            result.append(self._unpack(true << yes >> self._skip * bits))
            above = onward
            if len(zero) > 64 or not len(result) & 63:
                self.deadline.spend(4 * len(zero) + 64)
        return result

    def pick(self, k: int) -> list[int]:
        """The true variables of one solution with `least + k` mines."""
        node, k, true, mask = 0, k + self._skip, [], (1 << self._bits) - 1
        for variable, (_, edges), gains, after in zip(
            self.variables, self.layers, self._gains, self._below[1:], strict=True
        ):
            value = int(k < gains[0] or not after[edges[0][node]] >> (k - gains[0]) * self._bits & mask)
            node, k = edges[value][node], k - gains[value]
            true += [variable] * value
        return true


def _graph(problem: Problem, deadline: Deadline) -> list[Layer] | None:
    for room in (1, _ROOM):
        try:
            return sweep(problem, deadline, room)
        except TooWide:
            if room == 1:  # a wide circuit often has few solutions
                from verify.sat.solver import Solver

                found = list(islice(Solver(problem, deadline).each(range(1, problem.variables + 1)), _LISTED + 1))
                if len(found) <= _LISTED and len(found) * problem.variables < 5_000_000:
                    return layers_of(found, problem.variables)
    raise Undecided("the position is too tangled to count exactly")


@lru_cache(4096)
def _choose(cells: int, mines: int) -> int:
    return comb(cells, mines)


class Odds:
    """Regions and `free` cells that touch no clue, with `total` mines among them all, or any number if it is None."""

    def __init__(self, regions: Sequence[Region], free: int, total: int | None, deadline: Deadline) -> None:
        self.regions, self.free, self.deadline = regions, free, deadline
        self._spare = None if total is None else total - sum(region.least for region in regions)
        size = 1 + sum(len(region.counts) - 1 for region in regions) if all(r.counts for r in regions) else 0
        if total is not None and free > FREE and min(total, free - total) > _FEW:
            raise Undecided(f"a total of over {_FEW:,} mines is weighed only if at most {FREE:,} cells touch no clue")
        if total is not None:
            bits = sum([sum(region.counts).bit_length() for region in regions]) + min(free, 20 * max(total, 0))
            if (
                len(regions) * size * bits > 3 * _BITS or size * bits > _BITS
            ):  # the rows below shrink to a third on average
                raise Undecided("the counts would take too much memory")
        # rest[r][j]: the ways to fill the regions from r on, and the free cells, when those before have j spare mines
        self._rest = [[self._free_ways(used) for used in range(size)]]
        for region in reversed(regions) if size and total is not None else ():
            after, counts = self._rest[-1], region.counts
            deadline.spend(len(after) * len(counts) // 4)
            self._rest.append(
                [sum(map(mul, counts, after[j : j + len(counts)])) for j in range(len(after) - len(counts) + 1)]
            )
        self._rest.reverse()
        self.count = self._rest[0][0] if size else 0
        for region in regions if size and total is None else ():
            self.count *= region.counts[0]

    def _free_ways(self, used: int) -> int:
        if self._spare is None:
            return 1 << self.free
        if self.free > 1000:
            self.deadline.spend(self.free)
        return _choose(self.free, self._spare - used) if used <= self._spare else 0

    def chances(self) -> tuple[dict[int, float], float]:
        """The chance that each variable is true, and that a free cell is a mine. Only certainty gives 0 or 1."""
        chances: dict[int, float] = {}
        before = [1]
        for at, region in enumerate(self.regions):
            counts, weights, whole = region.counts, [1], region.counts[0]
            if self._spare is not None:
                after, whole = self._rest[at + 1], self.count
                self.deadline.spend(len(before) * len(counts) // 2)
                weights = [sum(map(mul, before, after[k : k + len(before)])) for k in range(len(counts))]
                before = _times(before, counts)
            shares = [_share(sum(map(mul, true, weights)), whole) for true in region.when_true]
            chances.update(zip(region.variables, shares, strict=True))
        if self._spare is None or not self.free:
            return chances, 0.5
        mines = sum(
            [ways * rest * (self._spare - j) for j, (ways, rest) in enumerate(zip(before, self._rest[-1], strict=True))]
        )
        return chances, _share(mines, self.count * self.free)

    def pick(self) -> tuple[list[int], int]:
        """The true variables of one solution, and how many mines it has in free cells."""
        if self._spare is None:
            return [variable for region in self.regions for variable in region.pick(0)], 0
        used, true = 0, []
        for region, after in zip(self.regions, self._rest[1:], strict=True):
            k = next(k for k, count in enumerate(region.counts) if count and after[used + k])
            used += k
            true += region.pick(k)
        return true, self._spare - used


def _times(a: Sequence[int], b: Sequence[int]) -> list[int]:
    product = [0] * (len(a) + len(b) - 1)
    for i, x in enumerate(b):
        for j, y in enumerate(a, i):
            product[j] += x * y
    return product


def _share(part: int, whole: int) -> float:
    """The nearest float, but never rounded to a certainty."""
    share = part / whole
    return share if 0 < share < 1 or part in (0, whole) else 5e-324 if share == 0 else 1 - 2**-53
