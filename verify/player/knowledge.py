"""What a player knows, and what follows from one clue at a time. Cells are numbered from 1, row by row."""

from collections.abc import Sequence
from functools import lru_cache

from gadgets.game.grid import SQUARE
from gadgets.game.variant import classic
from verify.core.constraints import Constraint
from verify.counting.odds import Odds, Region, regions_of
from verify.runtime.deadline import Deadline


@lru_cache(4)
def neighbours(rows: int, columns: int) -> Sequence[tuple[int, ...]]:
    cells = (divmod(at, columns) for at in range(rows * columns))
    near = (classic(SQUARE).neighbours(cell) for cell in cells)
    return [(), *(tuple(r * columns + c + 1 for r, c in some if 0 <= r < rows and 0 <= c < columns) for some in near)]


class Knowledge:
    def __init__(self, rows: int, columns: int, mines: int, deadline: Deadline) -> None:
        self.near, self.deadline = neighbours(rows, columns), deadline
        self.unknown = set(range(1, rows * columns + 1))
        self.mines: set[int] = set()
        self.hidden = mines  # those among the unknown cells
        self.safe: list[int] = []  # and not yet opened
        self._sees: dict[int, set[int]] = {}  # for each clue that still says something, its unknown cells
        self._needs: dict[int, int] = {}
        self._regions: dict[tuple[Constraint, ...], Region] = {}

    def opened(self, cell: int, number: int) -> None:
        if cell in self.unknown:
            self.settle(cell, mine=False)
            self.safe.remove(cell)
        if sees := self.unknown.intersection(self.near[cell]):
            self._sees[cell], self._needs[cell] = sees, number - len(self.mines.intersection(self.near[cell]))
            self._follow([cell])

    def settle(self, cell: int, mine: bool) -> None:
        if cell in self.unknown:
            self._follow(self._mark(cell, mine))

    def _mark(self, cell: int, mine: bool) -> list[int]:
        self.unknown.remove(cell)
        self.mines.add(cell) if mine else self.safe.append(cell)
        self.hidden -= mine
        clues = [clue for clue in self.near[cell] if clue in self._sees]
        for clue in clues:
            self._sees[clue].discard(cell)
            self._needs[clue] -= mine
        return clues

    def _follow(self, clues: list[int]) -> None:
        while clues:
            if (clue := clues.pop()) in self._sees and self._needs[clue] in (0, len(self._sees[clue])):
                mine = self._needs.pop(clue) > 0
                for cell in sorted(self._sees.pop(clue)):
                    clues += self._mark(cell, mine)

    def compare_clues(self) -> None:
        """What follows from two clues at once. It is far cheaper than counting, and usually enough."""
        for clue, sees in list(self._sees.items()):
            for other in {other for cell in sees for other in self.near[cell] if other in self._sees}:
                if clue in self._sees and other in self._sees and other != clue:
                    own, theirs = sees - self._sees[other], self._sees[other] - sees
                    if self._needs[clue] - self._needs[other] == len(own):
                        for cell in sorted(own | theirs):
                            self.settle(cell, mine=cell in own)

    def constraints(self) -> list[Constraint]:
        said = ((tuple(sorted(sees)), self._needs[clue]) for clue, sees in self._sees.items())
        return [Constraint(cells, need, need) for cells, need in dict.fromkeys(said)]

    def odds(self, constraints: Sequence[Constraint], cells: int) -> Odds:
        """The odds under these constraints, if so many cells are unknown. Most regions are as they were last time."""
        if len(self._regions) > 2000:
            self._regions.clear()
        regions = []
        for group in regions_of(constraints):
            if group not in self._regions:
                self._regions[group] = Region(group, {}, self.deadline)
            regions.append(self._regions[group])
        return Odds(regions, cells - sum(len(region.variables) for region in regions), self.hidden, self.deadline)
