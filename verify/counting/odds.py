"""Exact counts and chances for a whole position: its regions, and the free cells that touch no clue."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, nextafter, prod

from verify.counting.polynomials import Polynomial, correlate, multiply
from verify.counting.regions import Region
from verify.counting.room import require_room
from verify.runtime.deadline import Deadline, Undecided

FREE = 500_000  # cells that touch no clue, when there is a total of more than a few
_FEW = 10_000
_ALMOST_NEVER = nextafter(0, 1)
_ALMOST_ALWAYS = nextafter(1, 0)

_choose = lru_cache(4096)(comb)


class Odds:
    """Regions and `free` cells, with `total` mines among them all, or any number if it is None.

    `count` is the number of solutions. `chances` needs it to be more than 0.
    """

    def __init__(self, regions: Sequence[Region], free: int, total: int | None, deadline: Deadline) -> None:
        self.regions = regions
        self.free = free
        self.deadline = deadline
        self._has_total = total is not None
        if total is not None and free > FREE and min(total, free - total) > _FEW:
            raise Undecided(f"a total of over {_FEW:,} mines is weighed only if at most {FREE:,} cells touch no clue")
        self._counts = [region.tally.counts() for region in regions]
        if total is None:
            self.count = prod([sum(counts.values()) for counts in self._counts]) << free
            return
        self._spare = total - sum([region.tally.least for region in regions])
        self._require_room(total)
        self._before = [{0: 1}]  # for each region and for the end, the ways to fill those before it, by extra mines
        for counts in self._counts:
            deadline.spend(len(self._before[-1]) * len(counts) // 4)
            self._before.append(multiply(counts, self._before[-1]))
        self._completions = {extra: self._free_ways(self._spare - extra) for extra in self._before[-1]}
        self.count = sum([ways * self._completions[extra] for extra, ways in self._before[-1].items()])

    def _require_room(self, total: int) -> None:
        terms = 1 + sum([max(counts) - min(counts) for counts in self._counts if counts])
        bits = sum([sum(counts.values()).bit_length() for counts in self._counts])
        # On average a product of some regions takes a third of the memory of the product of all.
        require_room(terms * (len(self.regions) * bits // 3 + min(self.free, 20 * max(total, 0))))

    def _free_ways(self, mines: int) -> int:
        if self.free > 1000:
            self.deadline.spend(self.free)
        return _choose(self.free, mines) if mines >= 0 else 0

    def chances(self) -> tuple[dict[int, float], float]:
        """The chance that each variable is true, and that a free cell is a mine. Only certainty gives 0 or 1."""
        chances: dict[int, float] = {}
        if not self._has_total:
            for region, counts in zip(self.regions, self._counts, strict=True):
                chances |= _chances(region, dict.fromkeys(counts, 1), sum(counts.values()))
            return chances, 0.5
        after = self._completions  # the ways to fill what follows a region, by the extra mines up to its end
        for number in reversed(range(len(self.regions))):
            before, counts = self._before[number], self._counts[number]
            self.deadline.spend(len(before) * len(counts) // 2)
            chances |= _chances(self.regions[number], correlate(after, before, counts), self.count)
            after = correlate(after, counts, before)
        if not self.free:
            return chances, 0.5
        ways = self._before[-1].items()
        free_mines = sum([own * self._completions[extra] * (self._spare - extra) for extra, own in ways])
        return chances, _share(free_mines, self.count * self.free)


def _chances(region: Region, worth: Polynomial, whole: int) -> dict[int, float]:
    chances = {}
    for variables, part in region.tally.when_true(worth):
        share = _share(part, whole)
        for variable in variables:
            chances[region.variables[variable - 1]] = share
    return chances


def opposite(chance: float) -> float:
    """The chance that something does not happen, but never rounded to a certainty."""
    return 1.0 if chance == 0 else min(1 - chance, _ALMOST_ALWAYS)


def _share(part: int, whole: int) -> float:
    """The nearest float, but never rounded to a certainty."""
    share = part / whole
    if 0 < share < 1 or part in (0, whole):
        return share
    return _ALMOST_NEVER if share == 0 else _ALMOST_ALWAYS
