"""One game, as data: the cells that a clue sees, the patterns of mines there that allow each number, and the windows.

Everything that needs the rule asks a `Variant`, and nothing knows a rule by its name.

A board holds each clue as a *kind* from 0 to 99. That is the number which it shows, unless the number is larger, as
under `wall`. Every method here speaks of kinds, and `number` and `tokens` turn them into what a reader sees.
"""

import json
from collections.abc import Callable, Collection, Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

from gadgets.errors import listed
from gadgets.game.grid import Cell, Grid, Point, Steps, Symmetry, minus, plus, rectangle, where
from gadgets.game.relation import Relation

# The kinds of cell.
CLUES = range(100)
MINE, COVERED, OUTSIDE = 100, 101, 102
BLANK, NUMBER = 103, 104  # in a spec: a cell to be designed, and one that must become a clue
HIDDEN = 105  # safe, and shows no number
TOKENS = {clue: str(clue) for clue in CLUES} | {MINE: "*", COVERED: "?", OUTSIDE: ".", HIDDEN: "-"}
TOKENS |= {BLANK: "_", NUMBER: "_n"}

CORNER = rectangle(2, 2)  # every rule repeats every two cells
ONLY_SHOWN = "a covered cell that is safe may hold any number"  # what the key `clues` leaves free
Shows = Mapping[int, Relation]  # for each kind of clue, the patterns that allow it. All have the same weights


def is_dark(cell: Cell) -> bool:
    """Whether a cell is dark when the board is coloured like a chessboard."""
    return (cell[0] + cell[1]) % 2 == 1


def _stepped(grid: Grid, cell: Cell, steps: Steps) -> list[Cell]:
    row, column = cell
    return [(row + down, column + right) for down, right in steps[grid.phase(row, column)]]


class WindowRule(NamedTuple):
    """A relation that must hold around every cell. The steps to its cells include (0, 0), its centre."""

    name: str  # of the rule that it belongs to
    steps: Steps
    relations: tuple[Relation, Relation]  # around a light centre, and around a dark one
    at_edges: bool  # it holds wherever its centre is on the board, and not only where all its cells are


class Window(NamedTuple):
    """One place where a rule on mines applies."""

    cells: tuple[Cell, ...]
    centre: Cell
    name: str
    rule: int  # its place among the variant's `window_rules`

    def __str__(self) -> str:
        return f"the window from {where(self.cells[0])} to {where(self.cells[-1])} (`{self.name}`)"


class Origin(NamedTuple):
    """One of the rules that a game is mixed from, for those who read or write its name."""

    name: str
    title: str
    text: str | None = None  # its keys as JSON, unless it is in the catalog


@dataclass(frozen=True)
class Variant:
    """`steps` leads from a clue to the cells that it sees, for each of the grid's phases."""

    grid: Grid
    steps: Steps = field(repr=False)
    shows: tuple[Shows, Shows] = field(repr=False)  # on a light cell, and on a dark one
    window_rules: tuple[WindowRule, ...] = field(default=(), repr=False)
    has_hidden_cells: bool = False
    large_numbers: Mapping[int, int] = field(default_factory=dict, repr=False)  # by kind
    clues: tuple[int, ...] | None = None  # the only kinds of clue that a board may show
    origins: tuple[Origin, ...] = ()
    has_own_steps: bool = False  # they come from the key `neighbours`, and are those of no rule

    # What a clue sees

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that a clue at this cell sees."""
        return _stepped(self.grid, cell, self.steps)

    def seen_by(self, cell: Cell) -> list[Cell]:
        """The cells from which a clue sees this one. They are its neighbours unless the steps are one-sided."""
        return _stepped(self.grid, cell, self.reverse_steps)

    def touching(self, cell: Cell) -> list[Cell]:
        """The cells that this one sees or is seen by."""
        return _stepped(self.grid, cell, self.touching_steps)

    @cached_property
    def reverse_steps(self) -> Steps:
        """For each phase, the steps to the cells that see a cell."""
        back: list[set[Cell]] = [set() for _ in self.steps]
        for cell in CORNER:
            for near in self.neighbours(cell):
                back[self.grid.phase(*near)].add(minus(cell, near))
        return tuple(tuple(sorted(steps)) for steps in back)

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

    # What it shows

    def _shows_at(self, cell: Cell) -> Shows:
        return self.shows[(cell[0] + cell[1]) % 2]

    def relation(self, cell: Cell, clue: int) -> Relation:
        """What this clue at this cell says of its `neighbours`."""
        shows = self._shows_at(cell)
        return shows[clue] if clue in shows else Relation(self.weights(cell), 0, self.is_sum)

    def weights(self, cell: Cell) -> tuple[int, ...]:
        """What a mine at each of its `neighbours` adds to the total of a clue at this cell."""
        return self._shows_at(cell)[self.numbers[0]].weights

    def total(self, cell: Cell, mines: Container[Cell]) -> int:
        """The total of a clue at this cell, when these are all the mines."""
        pairs = zip(self.neighbours(cell), self.weights(cell), strict=True)
        return sum([weight for near, weight in pairs if near in mines])

    def totals(self, cell: Cell) -> tuple[int, ...]:
        """Those that a clue at this cell can have."""
        return (~Relation(self.weights(cell), 0)).totals

    def shown(self, cell: Cell, total: int) -> tuple[int, ...]:
        """The clues that this cell may show when it has this total. There may be none."""
        key = is_dark(cell), total
        if key not in self._shown:
            self._shown[key] = tuple(clue for clue, relation in self._shows_at(cell).items() if relation.allows(total))
        return self._shown[key]

    def some_clue(self, cell: Cell, total: int) -> int:
        """One of those, and an allowed one if possible. If there is none it is a wrong one, which a check will find."""
        return max(self.shown(cell, total) or self.numbers, key=self.allowed_numbers.__contains__)

    @cached_property
    def _shown(self) -> dict[tuple[bool, int], tuple[int, ...]]:
        return {}

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """The kinds of clue that the game has, in increasing order."""
        return tuple(sorted(self.shows[0]))

    @property
    def allowed_numbers(self) -> Sequence[int]:
        """Those of them that a board may show."""
        return self.numbers if self.clues is None else self.clues

    def number(self, clue: int) -> int:
        """The number that a clue of this kind shows."""
        return self.large_numbers.get(clue, clue)

    @cached_property
    def tokens(self) -> Mapping[int, str]:
        """How a file writes each kind of cell."""
        return TOKENS | {kind: str(number) for kind, number in self.large_numbers.items()}

    @property
    def is_sum(self) -> bool:
        """Whether a clue depends only on a sum with small weights."""
        return self.shows[0][self.numbers[0]].is_sum

    @cached_property
    def counts_alike(self) -> bool:
        """Whether a clue depends only on how many mines it sees."""
        return self.is_sum and self.shows[0] == self.shows[1] and set(self.weights((0, 0))) == {1}

    @cached_property
    def shows_total(self) -> bool:
        """Whether a clue is just its total, and no weight is negative."""
        if not self.is_sum or self.large_numbers or any(min(self.weights(cell)) < 0 for cell in CORNER):
            return False
        return all(self.shown(cell, total) == (total,) for cell in CORNER for total in self.totals(cell))

    @cached_property
    def shows_count(self) -> bool:
        """Whether a clue is just the number of mines that it sees."""
        return self.counts_alike and self.shows_total

    @cached_property
    def has_one_number_for_a_sum(self) -> bool:
        """Whether the mines decide what a cell shows when it is opened."""
        for shows in self.shows:
            taken = 0
            for relation in shows.values():
                if taken & relation.allowed:
                    return False
                taken |= relation.allowed
        return True

    @cached_property
    def has_one_sum_for_a_number(self) -> bool:
        """Whether a clue tells its total."""
        return all(relation.allowed.bit_count() <= 1 for shows in self.shows for relation in shows.values())

    @cached_property
    def has_colours(self) -> bool:
        """Whether the rule speaks of dark cells."""
        pairs = [self.shows, *(rule.relations for rule in self.window_rules)]
        return any(light != dark for light, dark in pairs)

    # Where mines may lie

    def window(self, centre: Cell, index: int) -> Window:
        """The window of one of the `window_rules` around this cell."""
        rule = self.window_rules[index]
        return Window(tuple(_stepped(self.grid, centre, rule.steps)), centre, rule.name, index)

    def windows(self, centre: Cell) -> list[Window]:
        """The windows around this cell. Each window of the plane has one centre."""
        return [self.window(centre, index) for index in range(len(self.window_rules))]

    def window_relation(self, window: Window) -> Relation:
        """What a window says of its cells."""
        return self.window_rules[window.rule].relations[sum(window.centre) % 2]

    def applies(self, window: Window, is_on_board: Callable[[Cell], bool]) -> bool:
        """Whether a window must hold on a board. Its cells that are not on the board then count as safe."""
        needed = [window.centre] if self.window_rules[window.rule].at_edges else window.cells
        return all(map(is_on_board, needed))

    @property
    def has_windows_at_edges(self) -> bool:
        """Whether some window holds at the board's edge too, so that to cut cells off a board may lose solutions."""
        return any(rule.at_edges for rule in self.window_rules)

    # What keeps the rule

    def has_rules_of(self, other: "Variant") -> bool:
        """Whether a board has the same solutions in both. They may differ in name, and in the numbers they allow."""
        return self is other or self._rules == other._rules

    @cached_property
    def _rules(self) -> object:
        windows = {rule._replace(name="") for rule in self.window_rules}
        return self.grid, self.steps, self.shows, self.large_numbers, windows, self.has_hidden_cells

    def is_kept_by(self, move: Callable[[Cell], Cell]) -> bool:
        """Whether a board means the same when each cell is moved so."""
        return all(self._keeps_clue(move, cell) and self._keeps_windows(move, cell) for cell in CORNER)

    def _keeps_clue(self, move: Callable[[Cell], Cell], cell: Cell) -> bool:
        carried, there = list(map(move, self.neighbours(cell))), self.neighbours(move(cell))
        if set(carried) != set(there):
            return False
        return self.counts_alike or all(
            in_reading_order(carried, self.relation(cell, clue))
            == in_reading_order(there, self.relation(move(cell), clue))
            for clue in self.numbers
        )

    def _keeps_windows(self, move: Callable[[Cell], Cell], cell: Cell) -> bool:
        for window in self.windows(cell):
            carried = list(map(move, window.cells))
            says = in_reading_order(carried, self.window_relation(window))
            at_edges = self.window_rules[window.rule].at_edges
            there = [other for centre in ([move(cell)] if at_edges else carried) for other in self.windows(centre)]
            if not any(
                set(other.cells) == set(carried)
                and self.window_rules[other.rule].at_edges == at_edges
                and in_reading_order(other.cells, self.window_relation(other)) == says
                for other in there
            ):
                return False
        return True

    @cached_property
    def symmetries(self) -> tuple[Symmetry, ...]:
        """The turns and mirrors about cell (0, 0) that keep the rule."""
        return tuple(way for way in self.grid.symmetries() if self.is_kept_by(partial(self.grid.moved, way)))

    def is_kept_by_shift(self, shift: Point) -> bool:
        """Whether a translation of the grid keeps the rule. One that swaps dark and light may not."""
        return not is_dark(self.grid.cell(shift)) or self._may_swap_colours

    @cached_property
    def _may_swap_colours(self) -> bool:
        return not self.has_colours or self.is_kept_by(partial(plus, (0, 1)))

    def at_top_left(self, points: Collection[Point]) -> list[Cell]:
        """The cells of these points, moved together to the top left by a shift that keeps the rule."""
        cells = self.grid.at_top_left(points)
        if self._may_swap_colours or not is_dark(minus(cells[0], self.grid.cell(next(iter(points))))):
            return cells
        return [plus(cell, (0, 1)) for cell in cells]

    # How it is named

    @property
    def names(self) -> tuple[str, ...]:
        """Those of its rules. The classic game has none."""
        return tuple(origin.name for origin in self.origins)

    def file_keys(self) -> dict[str, list[Any]]:
        """The keys, beside `grid`, by which a file says that it is about this game. They name no other file."""
        keys: dict[str, list[Any]] = {}
        if self.origins:
            keys["variant"] = [json.loads(origin.text) if origin.text else origin.name for origin in self.origins]
        if self.has_own_steps:
            keys["neighbours"] = [list(step) for step in self.steps[0]]
        if self.clues is not None:
            keys["clues"] = sorted(map(self.number, self.clues))
        return keys

    @property
    def title(self) -> str:
        """How it differs from the classic game, in a few words. It is empty if it does not."""
        keys = self.file_keys()
        return ", ".join([*self.names, *(f"{key} {keys[key]}" for key in ("neighbours", "clues") if key in keys)])

    @property
    def numbers_in_words(self) -> str:
        """The numbers that the game has, for a message."""
        numbers = sorted(map(self.number, self.numbers))
        is_range = len(numbers) > 2 and len(numbers) == numbers[-1] - numbers[0] + 1
        return f"{numbers[0]} to {numbers[-1]}" if is_range else listed(numbers, 30)

    @property
    def meanings(self) -> list[str]:
        """A line that explains each part of the title."""
        lines = [f"{origin.name}: {origin.title}" for origin in self.origins]
        if self.has_own_steps:
            steps = ", ".join(map(where, self.steps[0]))
            lines.append(f"neighbours: a clue sees the cells at {steps}, in rows down and columns right")
        if clues := self.file_keys().get("clues"):
            lines.append(f"clues: the board may show only {', '.join(map(str, clues))}; {ONLY_SHOWN}")
        return lines

    def __str__(self) -> str:
        return f"the {self.grid} grid ({self.title})" if self.title else f"the {self.grid} grid"

    def __hash__(self) -> int:
        return len(self.steps[0])  # caches ask for this often, and few variants are ever in use at once


def in_reading_order(cells: Sequence[Cell], relation: Relation) -> Relation:
    """A relation on these cells, as one on the same cells in reading order."""
    return relation.reordered(sorted(range(len(cells)), key=cells.__getitem__))


@cache
def classic(grid: Grid) -> Variant:
    """Ordinary Minesweeper: a clue counts the mines in the cells that share a corner with its own."""
    cells = len(grid.adjacent[0])
    shows = {count: Relation((1,) * cells, 1 << count) for count in range(cells + 1)}
    return Variant(grid, grid.adjacent, (shows, shows))
