"""Which totals of mines a position can have. That gives a solution and the certain cells, without counting."""

from collections.abc import Sequence

from verify.counting.polynomials import powers, split, sums
from verify.counting.regions import Region
from verify.counting.room import require_room
from verify.runtime.deadline import Deadline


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
