"""What a player knows, and what follows from one clue at a time. Cells are numbered from 1, row by row."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from gadgets.game.grid import SQUARE
from gadgets.game.variant import classic
from verify.counting.odds import Odds
from verify.counting.regions import narrow_region, regions_of, wide_region
from verify.logic.constraints import Constraint
from verify.runtime.deadline import Deadline


@lru_cache(4)
def neighbours(rows: int, columns: int) -> Sequence[tuple[int, ...]]:
    """The neighbours of each cell, by its number. Entry 0 stands for no cell."""
    variant = classic(SQUARE)
    numbers = {cell: number for number, cell in enumerate(product(range(rows), range(columns)), 1)}
    return [(), *(tuple(numbers[near] for near in variant.neighbours(cell) if near in numbers) for cell in numbers)]


class Knowledge:
    """The cells that are known to be mines, known to be safe, or unknown, and what the clues say of the last."""

    def __init__(self, rows: int, columns: int, mines: int, deadline: Deadline) -> None:
        self.near = neighbours(rows, columns)
        self.deadline = deadline
        self.unknown = set(range(1, rows * columns + 1))
        self.mines: set[int] = set()
        self.hidden = mines  # those among the unknown cells
        self.safe: list[int] = []  # and not yet opened
        self._sees: dict[int, set[int]] = {}  # for each clue that still says something, its unknown cells
        self._needs: dict[int, int] = {}  # and how many mines are among them

    def opened(self, cell: int, number: int) -> None:
        """Learn that a cell is safe and shows this number."""
        if cell in self.unknown:
            self.settle(cell, mine=False)
            self.safe.remove(cell)
        if sees := self.unknown.intersection(self.near[cell]):
            self._sees[cell] = sees
            self._needs[cell] = number - len(self.mines.intersection(self.near[cell]))
            self._follow([cell])

    def settle(self, cell: int, mine: bool) -> None:
        """Learn that a cell is a mine, or that it is safe, and all that follows from single clues."""
        if cell in self.unknown:
            self._follow(self._mark(cell, mine))

    def _mark(self, cell: int, mine: bool) -> list[int]:
        """Record what a cell is, and return the clues that this affects."""
        self.unknown.remove(cell)
        clues = [clue for clue in self.near[cell] if clue in self._sees]
        for clue in clues:
            self._sees[clue].discard(cell)
        if mine:
            self.mines.add(cell)
            self.hidden -= 1
            for clue in clues:
                self._needs[clue] -= 1
        else:
            self.safe.append(cell)
        return clues

    def _follow(self, clues: list[int]) -> None:
        """Settle the cells of each clue that needs none or all of them, and go on with the clues that this affects."""
        while clues:
            clue = clues.pop()
            if clue in self._sees and self._needs[clue] in (0, len(self._sees[clue])):
                mine = self._needs.pop(clue) > 0
                for cell in sorted(self._sees.pop(clue)):
                    clues += self._mark(cell, mine)

    def compare_clues(self) -> None:
        """Settle what follows from two clues at once. It is far cheaper than counting, and usually enough."""
        for clue, sees in list(self._sees.items()):
            overlapping = {other for cell in sees for other in self.near[cell] if other in self._sees}
            for other in overlapping:
                if other == clue or clue not in self._sees or other not in self._sees:
                    continue
                # If a clue needs as many more mines as it has cells of its own, those are mines and the other's safe.
                own = sees - self._sees[other]
                if self._needs[clue] - self._needs[other] == len(own):
                    for cell in sorted(own | (self._sees[other] - sees)):
                        self.settle(cell, mine=cell in own)

    def constraints(self) -> list[Constraint]:
        """What the clues say of the unknown cells, without repeats. A cell's number is its variable."""
        said = ((tuple(sorted(sees)), self._needs[clue]) for clue, sees in self._sees.items())
        return [Constraint(cells, need, need) for cells, need in dict.fromkeys(said)]

    def odds(self, constraints: Sequence[Constraint], cells: int) -> Odds:
        """The odds under these constraints, if so many cells are unknown."""
        regions = [
            narrow_region(group, {}, self.deadline) or wide_region(group, {}, self.deadline)
            for group in regions_of(constraints)
        ]
        free = cells - sum(len(region.variables) for region in regions)
        return Odds(regions, free, self.hidden, self.deadline)
