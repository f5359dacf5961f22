"""The rule of the game: which cells a clue sees, what a mine there adds to its sum, and which sums it allows.

Everything that needs the rule asks a `Variant`. Only the certificate checker states it again, so that it stands alone.
"""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from functools import cache, cached_property

from gadgets.game.grid import Cell, Grid, Steps, rectangle


class ClueRule:
    """The classic rule: a clue shows the number of mines that it sees. A subclass changes one or both members."""

    weights = (1, 1)  # what a mine adds to the sum, on a light cell and on a dark one

    def shown(self, total: int) -> tuple[int, ...]:
        """The numbers that a clue may show when its sum is `total`. One number may stand for at most two sums."""
        return (total,)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)

    def __hash__(self) -> int:
        return hash(type(self))


def is_dark(cell: Cell) -> bool:
    """Whether a cell is dark when the board is coloured like a chessboard."""
    return (cell[0] + cell[1]) % 2 == 1


@dataclass(frozen=True)
class Variant:
    """One game. `steps` leads from a clue to the cells that it sees, for each of the grid's phases."""

    grid: Grid
    steps: Steps = field(repr=False)
    clue_rule: ClueRule = field(default_factory=ClueRule)

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that a clue at this cell sees."""
        return self._step(cell, self.steps)

    def seen_by(self, cell: Cell) -> list[Cell]:
        """The cells from which a clue sees this one. They are its neighbours unless the steps are one-sided."""
        return self._step(cell, self.reverse_steps)

    def touching(self, cell: Cell) -> list[Cell]:
        """The cells that this one sees or is seen by."""
        return self._step(cell, self.touching_steps)

    def _step(self, cell: Cell, steps: Steps) -> list[Cell]:
        row, column = cell
        return [(row + down, column + right) for down, right in steps[self.grid.phase(row, column)]]

    @cached_property
    def reverse_steps(self) -> Steps:
        """For each phase, the steps to the cells that see a cell."""
        if len(self.steps) > 1:  # a grid with several phases has only its own steps, and those go both ways
            return self.steps
        return (tuple(sorted((-down, -right) for down, right in self.steps[0])),)

    @cached_property
    def touching_steps(self) -> Steps:
        """For each phase, the steps to the cells that a cell sees or is seen by."""
        pairs = zip(self.steps, self.reverse_steps, strict=True)
        return tuple(tuple(sorted({*forward, *back})) for forward, back in pairs)

    @cached_property
    def reach(self) -> Cell:
        """The most rows, and the most columns, that lie between a clue and a cell that it sees."""
        steps = [step for phase in self.steps for step in phase]
        return max(abs(down) for down, _ in steps), max(abs(right) for _, right in steps)

    @property
    def degree(self) -> int:
        """How many cells a clue sees."""
        return len(self.steps[0])

    def weight(self, cell: Cell) -> int:
        """What a mine on this cell adds to the sum of a clue that sees it."""
        light, dark = self.clue_rule.weights
        return dark if is_dark(cell) else light

    def total(self, cell: Cell, mines: Container[Cell]) -> int:
        """The sum of a clue at this cell, when these are all the mines."""
        return sum([self.weight(near) for near in self.neighbours(cell) if near in mines])

    def shown(self, total: int) -> tuple[int, ...]:
        """The numbers that a clue with this sum may show."""
        return self.clue_rule.shown(total)

    @cached_property
    def totals(self) -> range:
        """A range that holds every sum that a clue can have."""
        weights = self.clue_rule.weights
        return range(self.degree * min(0, *weights), self.degree * max(0, *weights) + 1)

    @cached_property
    def numbers(self) -> range:
        """A range that holds every number that a clue can show."""
        return range(max(number for total in self.totals for number in self.shown(total)) + 1)

    def sums(self, clue: int) -> tuple[int, ...]:
        """The sums that a clue with this number allows, in increasing order."""
        return self._sums.get(clue, ())

    @cached_property
    def _sums(self) -> dict[int, tuple[int, ...]]:
        return {clue: tuple(total for total in self.totals if clue in self.shown(total)) for clue in self.numbers}

    def is_kept_by(self, move: Callable[[Cell], Cell]) -> bool:
        """Whether a board means the same when each cell is moved so. The rule repeats every two cells."""
        for cell in rectangle(2, 2):
            carried = {move(near): self.weight(near) for near in self.neighbours(cell)}
            if carried != {near: self.weight(near) for near in self.neighbours(move(cell))}:
                return False
        return True

    def __str__(self) -> str:
        return f"the {self.grid} grid"

    def __hash__(self) -> int:
        return len(self.steps[0])  # caches ask for this often, and few variants are ever in use at once


@cache
def classic(grid: Grid) -> Variant:
    """Ordinary Minesweeper: a clue counts the mines in the cells that share a corner with its own."""
    return Variant(grid, grid.adjacent)
