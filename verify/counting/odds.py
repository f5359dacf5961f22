"""Exact counts and chances for a whole position: its regions, and the free cells that touch no clue.

A solution and the certain cells need no counts, but only the totals of mines that each region can have.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, nextafter, prod

from verify.counting import require_room
from verify.counting.polynomials import Polynomial, correlate, multiply, powers, split, sums
from verify.counting.regions import Region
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


class Totals:
    """Regions and `free` cells, with `total` mines among them all, or any number if it is None.

    The methods need it to be `consistent`. A set of totals is the bits of an integer.
    """

    def __init__(self, regions: Sequence[Region], free: int, total: int | None, deadline: Deadline) -> None:
        self.regions = regions
        self.free = free
        self.deadline = deadline
        self._own = [region.tally.totals() for region in regions]
        require_room(len(regions) * sum(map(int.bit_length, self._own)) // 2)
        self._before = [1]  # for each region and for the end, the extra mines that those before it can have
        for own in self._own:
            self._before.append(sums(self._before[-1], own))
        deadline.spend(2 * len(regions))
        self._spare = None if total is None else total - sum([region.tally.least for region in regions])
        self._allowed = self._before[-1]  # the extra mines of all the regions, in a solution
        if self._spare is not None:
            fewest, most = max(0, self._spare - free), min(self._spare, self._allowed.bit_length())
            self._allowed &= (2 << most) - (1 << fewest) if fewest <= most else 0
        self.consistent = self._allowed != 0

    def extremes(self) -> tuple[int, int]:
        """The fewest and the most mines that the regions and the free cells can hold, whatever the total."""
        least = sum([region.tally.least for region in self.regions])
        extras = self._before[-1]
        return least + next(powers(extras)), least + extras.bit_length() - 1 + self.free

    def pick(self) -> tuple[list[int], int]:
        """The true variables of one solution, and how many mines it has in free cells."""
        extra = next(powers(self._allowed))
        free_mines = 0 if self._spare is None else self._spare - extra
        true = []
        for number in reversed(range(len(self.regions))):
            share = split(extra, self._own[number], self._before[number])
            assert share is not None
            names, tally = self.regions[number]
            true += [names[variable - 1] for variable in tally.pick(share)]
            extra -= share
        return true, free_mines

    def certain(self) -> tuple[dict[int, bool], bool | None]:
        """The variables that are the same in every solution, and the value of the free cells, if they have one."""
        certain: dict[int, bool] = {}
        allowed = self._allowed  # for the regions up to this one
        for number in reversed(range(len(self.regions))):
            before, own = self._before[number], list(powers(self._own[number]))
            self.deadline.spend(len(own) * (1 + before.bit_length() // 4096))
            names, tally = self.regions[number]
            values = tally.certain(sum([1 << extra for extra in own if allowed >> extra & before]))
            certain |= {names[variable - 1]: value for variable, value in values.items()}
            earlier = 0
            for extra in own:
                earlier |= allowed >> extra
            allowed = earlier
        if self._spare is None:
            return certain, None
        free_mines = {self._spare - extra for extra in powers(self._allowed)}
        if free_mines in ({0}, {self.free}):
            return certain, free_mines != {0}
        return certain, None
