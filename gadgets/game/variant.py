"""The rule of the game: which cells a clue sees, which sums of the mines there it allows, and where mines may lie.

Everything that needs the rule asks a `Variant`. Only the certificate checker states it again, so that it stands alone.
"""

from collections.abc import Callable, Collection, Container, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial

from gadgets.game.grid import Cell, Grid, Point, Steps, Symmetry, minus, plus, rectangle, where
from gadgets.game.variations import MEANINGS, NEIGHBOURHOODS, ONLY_SHOWN, ClueRule, MineRule, Window


def is_dark(cell: Cell) -> bool:
    """Whether a cell is dark when the board is coloured like a chessboard."""
    return (cell[0] + cell[1]) % 2 == 1


@dataclass(frozen=True)
class Variant:
    """One game. `steps` leads from a clue to the cells that it sees, for each of the grid's phases."""

    grid: Grid
    steps: Steps = field(repr=False)
    clue_rule: ClueRule = field(default_factory=ClueRule)
    mine_rules: tuple[MineRule, ...] = ()
    has_hidden_cells: bool = False
    clues: tuple[int, ...] | None = None  # the only numbers that a board may show

    @cached_property
    def names(self) -> tuple[str, ...]:
        """As a file lists them under `variant`. The classic game has none."""
        names = [name for name, steps in NEIGHBOURHOODS.items() if self.steps == (steps,)]
        if self.clue_rule.name:
            names.append(self.clue_rule.name)
        names += [rule.name for rule in self.mine_rules]
        return (*names, "hidden") if self.has_hidden_cells else tuple(names)

    @property
    def has_own_steps(self) -> bool:
        """Whether the cells that a clue sees are neither the grid's nor those of a named variant."""
        return self.steps != self.grid.adjacent and self.steps[0] not in NEIGHBOURHOODS.values()

    def file_keys(self) -> dict[str, list[str] | list[list[int]] | list[int]]:
        """The keys, beside `grid`, by which a file says that it is about this game."""
        keys: dict[str, list[str] | list[list[int]] | list[int]] = {}
        if self.names:
            keys["variant"] = list(self.names)
        if self.has_own_steps:
            keys["neighbours"] = [list(step) for step in self.steps[0]]
        if self.clues is not None:
            keys["clues"] = list(self.clues)
        return keys

    def has_rules_of(self, other: "Variant") -> bool:
        """Whether a board has the same solutions in both. They may differ in which numbers they allow."""
        return self == other or replace(self, clues=other.clues) == other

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
        """The most rows, and the most columns, from a clue to a cell that it sees; but at least one of each."""
        steps = [step for phase in self.steps for step in phase]
        return max(1, *(abs(down) for down, _ in steps)), max(1, *(abs(right) for _, right in steps))

    @property
    def degree(self) -> int:
        """How many cells a clue sees."""
        return len(self.steps[0])

    @property
    def has_colours(self) -> bool:
        """Whether it matters which cells are dark."""
        light, dark = self.clue_rule.weights
        return light != dark

    def windows(self, cell: Cell) -> list[Window]:
        """The windows that are reckoned from this cell. Each window of the plane belongs to one cell."""
        return [
            Window(rule, tuple(plus(cell, step) for step in shape)) for rule in self.mine_rules for shape in rule.shapes
        ]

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

    @property
    def allowed_numbers(self) -> Sequence[int]:
        """Those of them that a board may show."""
        return self.numbers if self.clues is None else self.clues

    @cached_property
    def has_one_number_for_a_sum(self) -> bool:
        """Whether the mines decide what a cell shows when it is opened."""
        return all(len(self.shown(total)) == 1 for total in self.totals)

    @cached_property
    def has_one_sum_for_a_number(self) -> bool:
        """Whether a clue tells its sum."""
        return all(len(sums) <= 1 for sums in self._sums.values())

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
            there = self.neighbours(move(cell))
            if all(carried != {near: sign * self.weight(near) for near in there} for sign in self._signs):
                return False
        return True

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The turns and mirrors about cell (0, 0) that keep the rule."""
        return tuple(way for way in self.grid.symmetries() if self.is_kept_by(partial(self.grid.moved, way)))

    def is_kept_by_shift(self, shift: Point) -> bool:
        """Whether a translation of the grid keeps the rule. One that swaps dark and light may not."""
        return not self.has_colours or self.is_kept_by(partial(plus, self.grid.cell(shift)))

    @cached_property
    def _signs(self) -> tuple[int, ...]:
        """The factors by which a sum can be multiplied with no change in what is shown."""
        return (1, -1) if all(self.shown(-total) == self.shown(total) for total in self.totals) else (1,)

    def at_top_left(self, points: Collection[Point]) -> list[Cell]:
        """The cells of these points, moved together to the top left by a shift that keeps the rule."""
        cells = self.grid.at_top_left(points)
        if not self.has_colours:
            return cells
        shift = minus(cells[0], self.grid.cell(next(iter(points))))
        return cells if self.is_kept_by(lambda cell: plus(cell, shift)) else [plus(cell, (0, 1)) for cell in cells]

    @property
    def title(self) -> str:
        """How it differs from the classic game, in a few words. It is empty if it does not."""
        words = list(self.names)
        if self.has_own_steps:
            words.append(f"neighbours {self.file_keys()['neighbours']}")
        if self.clues is not None:
            words.append(f"clues {list(self.clues)}")
        return ", ".join(words)

    @property
    def meanings(self) -> list[str]:
        """A line that explains each part of the title."""
        lines = [f"{name}: {MEANINGS[name]}" for name in self.names]
        if self.has_own_steps:
            steps = ", ".join(map(where, self.steps[0]))
            lines.append(f"neighbours: a clue sees the cells at {steps}, in rows down and columns right")
        if self.clues is not None:
            lines.append(f"clues: the board may show only {', '.join(map(str, self.clues))}; {ONLY_SHOWN}")
        return lines

    def __str__(self) -> str:
        return f"the {self.grid} grid ({self.title})" if self.title else f"the {self.grid} grid"

    def __hash__(self) -> int:
        return len(self.steps[0])  # caches ask for this often, and few variants are ever in use at once


@cache
def classic(grid: Grid) -> Variant:
    """Ordinary Minesweeper: a clue counts the mines in the cells that share a corner with its own."""
    return Variant(grid, grid.adjacent)
