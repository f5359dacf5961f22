"""Exact counts and chances for a whole position: its regions, and the free cells that touch no clue."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, nextafter, prod
from operator import mul

from verify.counting.polynomials import correlate, multiply
from verify.counting.regions import MEMORY_BITS, Region
from verify.runtime.deadline import Deadline, Undecided

FREE = 500_000  # cells that touch no clue, when there is a total of more than a few
_FEW = 10_000
_ALMOST_NEVER = nextafter(0, 1)
_ALMOST_ALWAYS = nextafter(1, 0)

_choose = lru_cache(4096)(comb)


class Odds:
    """Regions and `free` cells, with `total` mines among them all, or any number if it is None.

    `count` is the number of solutions. The methods need it to be more than 0. A region's *extra* mines are those
    beyond its least.
    """

    def __init__(self, regions: Sequence[Region], free: int, total: int | None, deadline: Deadline) -> None:
        self.regions = regions
        self.free = free
        self.deadline = deadline
        self._has_total = total is not None
        if total is None:
            self.count = prod(sum(region.counts) for region in regions) << free
            return
        if free > FREE and min(total, free - total) > _FEW:
            raise Undecided(f"a total of over {_FEW:,} mines is weighed only if at most {FREE:,} cells touch no clue")
        if not all(region.counts for region in regions):
            self.count = 0
            return
        self._spare = total - sum(region.least for region in regions)
        self._completions = self._count_completions(total)
        self.count = self._completions[0][0]

    def _count_completions(self, total: int) -> list[list[int]]:
        """table[r][j]: the ways to fill the regions from r on and the free cells, after j extra mines before r."""
        size = 1 + sum(len(region.counts) - 1 for region in self.regions)
        bits = sum([sum(region.counts).bit_length() for region in self.regions]) + min(self.free, 20 * max(total, 0))
        # On average a row of the table takes a third of the memory of the largest.
        if size * bits > MEMORY_BITS or len(self.regions) * size * bits > 3 * MEMORY_BITS:
            raise Undecided("the counts would take too much memory")
        table = [[self._free_ways(self._spare - extra) for extra in range(size)]]
        for region in reversed(self.regions):
            self.deadline.spend(len(table[-1]) * len(region.counts) // 4)
            table.append(correlate(region.counts, table[-1]))
        return table[::-1]

    def _free_ways(self, mines: int) -> int:
        if self.free > 1000:
            self.deadline.spend(self.free)
        return _choose(self.free, mines) if mines >= 0 else 0

    def chances(self) -> tuple[dict[int, float], float]:
        """The chance that each variable is true, and that a free cell is a mine. Only certainty gives 0 or 1."""
        chances: dict[int, float] = {}
        if not self._has_total:
            for region in self.regions:
                shares = [_share(sum(counts), sum(region.counts)) for counts in region.when_true]
                chances.update(zip(region.variables, shares, strict=True))
            return chances, 0.5
        before = [1]  # the ways to fill the regions so far, by extra mines
        for region, after in zip(self.regions, self._completions[1:], strict=True):
            self.deadline.spend(len(before) * len(region.counts) // 2)
            elsewhere = correlate(before, after)  # the ways to fill all the rest, by this region's extra mines
            shares = [_share(sum(map(mul, counts, elsewhere)), self.count) for counts in region.when_true]
            chances.update(zip(region.variables, shares, strict=True))
            before = multiply(before, region.counts)
        if not self.free:
            return chances, 0.5
        solutions = map(mul, before, self._completions[-1])
        free_mines = sum([count * (self._spare - extra) for extra, count in enumerate(solutions)])
        return chances, _share(free_mines, self.count * self.free)

    def pick(self) -> tuple[list[int], int]:
        """The true variables of one solution, and how many mines it has in free cells."""
        if not self._has_total:
            return [variable for region in self.regions for variable in region.pick(0)], 0
        used = 0
        true = []
        for region, after in zip(self.regions, self._completions[1:], strict=True):
            extra = next(extra for extra, count in enumerate(region.counts) if count and after[used + extra])
            used += extra
            true += region.pick(extra)
        return true, self._spare - used


def opposite(chance: float) -> float:
    """The chance that something does not happen, but never rounded to a certainty."""
    return 1.0 if chance == 0 else min(1 - chance, _ALMOST_ALWAYS)


def _share(part: int, whole: int) -> float:
    """The nearest float, but never rounded to a certainty."""
    share = part / whole
    if 0 < share < 1 or part in (0, whole):
        return share
    return _ALMOST_NEVER if share == 0 else _ALMOST_ALWAYS
