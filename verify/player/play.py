"""`play`: seeded games, and the rate at which a strategy wins them. Cells are numbered from 1, row by row."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from random import Random
from typing import NamedTuple

from gadgets.errors import InputError, counted, unknown
from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import classic
from verify.answers.results import Result
from verify.checks.loading import choose
from verify.player.knowledge import Knowledge, neighbours
from verify.player.strategies import STRATEGIES
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers

# Is told the board as the player knows it, a cell, and what happens there: "guess", "lost" or "won".
Watcher = Callable[[Board, Cell, str], None]


@dataclass(frozen=True)
class Setup:
    """All that a process needs in order to play any game of a run."""

    rows: int
    columns: int
    mines: int
    first_click: str
    strategy: str
    seed: int
    until: float | None = None  # when time runs out, by the clock

    @property
    def first(self) -> int:
        """The first cell to open: a corner, which is likeliest to show 0.

        Where a 0 is promised, it is a cell further in, which opens more.
        """
        inset = 3 if self.first_click == "opening" else 0
        row = min(inset, self.rows // 2)
        column = min(inset, self.columns // 2)
        return row * self.columns + column + 1

    @property
    def spared(self) -> tuple[int, ...]:
        """The cells that are never dealt a mine."""
        if self.first_click == "any":
            return ()
        if self.first_click == "safe":
            return (self.first,)
        return (self.first, *neighbours(self.rows, self.columns)[self.first])

    def play_one(self, number: int, watch: Watcher | None = None) -> bool:
        """Whether game `number` is won. Its mines depend on the seed and the number, and not on the strategy."""
        deadline = Deadline.at(self.until)
        near = neighbours(self.rows, self.columns)
        mines = self._deal(number)
        safe_cells = self.rows * self.columns - self.mines
        known = Knowledge(self.rows, self.columns, self.mines, deadline)
        random = Random(f"moves {self.seed} {number}")
        shown: dict[int, int] = {}  # each opened cell's clue

        def tell(cell: int, event: str) -> None:
            if watch:
                watch(self._board(shown, known), divmod(cell - 1, self.columns), event)

        def next_cell() -> int:
            while not known.safe:
                deadline.spend()
                guess = STRATEGIES[self.strategy](known, random)
                if guess is not None:
                    tell(guess, "guess")
                    return guess
            return known.safe.pop()

        cell = self.first
        while cell not in mines:
            shown[cell] = len(mines.intersection(near[cell]))
            known.opened(cell, shown[cell])
            if len(shown) == safe_cells:
                tell(cell, "won")
                return True
            cell = next_cell()
        tell(cell, "lost")
        return False

    def _deal(self, number: int) -> set[int]:
        """The mines of game `number`."""
        spared = self.spared
        cells = [cell for cell in range(1, self.rows * self.columns + 1) if cell not in spared]
        return set(Random(f"mines {self.seed} {number}").sample(cells, self.mines))

    def _board(self, shown: dict[int, int], known: Knowledge) -> Board:
        """The board as the player knows it."""
        visible = dict.fromkeys(known.mines, MINE) | shown
        kinds = bytes(visible.get(cell, COVERED) for cell in range(1, self.rows * self.columns + 1))
        rows = [kinds[start : start + self.columns] for start in range(0, len(kinds), self.columns)]
        return Board.from_rows(classic(SQUARE), rows)


class Level(NamedTuple):
    """The size of a game."""

    rows: int
    columns: int
    mines: int


LEVELS = {"beginner": Level(9, 9, 10), "intermediate": Level(16, 16, 40), "expert": Level(16, 30, 99)}
FIRST_CLICKS = ("any", "safe", "opening")
CELLS = 250_000
GAMES = 10_000_000
_Z = 1.959964  # 95% of a normal distribution lies within so many standard deviations of its mean


@dataclass(frozen=True, kw_only=True)
class Played(Result):
    """The outcome of some games."""

    games: int  # how many were played
    wins: int  # how many were won

    status = "pass"  # a lost game is no failure, and games that do not end in time raise `Undecided`
    _ALSO_IN_JSON = ("rate", "interval")

    @property
    def rate(self) -> float:
        """The share of the games that were won."""
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the rate."""
        middle = self.wins + _Z**2 / 2
        half_width = _Z * sqrt(self.wins * (1 - self.rate) + _Z**2 / 4)
        scale = self.games + _Z**2
        # When all games are won, or none, rounding could put an end of the interval beyond 0 or 1, or past the rate.
        low = max((middle - half_width) / scale, 0)
        high = min((middle + half_width) / scale, 1)
        return min(low, self.rate), max(high, self.rate)

    def summary(self) -> str:
        """The rate of wins, in words."""
        low, high = self.interval
        rate = f"{self.rate:.2%} (95% interval {low:.2%} to {high:.2%})"
        return f"won {self.wins:,} of {counted(self.games, 'game')}: {rate}"


def play(
    level: str = "beginner",
    *,
    games: int = 500,
    strategy: str = "lookahead",
    first_click: str = "safe",
    seed: int = 0,
    jobs: int | None = 1,
    time_limit: float | None = None,
    progress: Callable[[Played], None] | None = None,
) -> Played:
    """Play at a named level, or at `WIDTHxHEIGHTxMINES`. Raises `Undecided` if the games do not all end in time."""
    setup = setup_of(level, strategy, first_click, seed, time_limit)
    if not 1 <= games <= GAMES:
        raise InputError(f"the number of games must be from 1 to {GAMES:,}")
    wins = 0
    with Deadline.at(setup.until).enforced():
        for done, won in enumerate(Workers(jobs).run(setup.play_one, range(games)), 1):
            if won:
                wins += 1
            if progress:
                progress(Played(games=done, wins=wins))
    return Played(games=games, wins=wins)


def setup_of(level: str, strategy: str, first_click: str, seed: int, time_limit: float | None) -> Setup:
    """The setup that the arguments of `play` describe. Raises `InputError` if no such game can be played."""
    rows, columns, mines = _read_level(level)
    if not 1 <= rows * columns <= CELLS:
        raise InputError(f"a game has from 1 to {CELLS:,} cells")
    setup = Setup(
        rows,
        columns,
        mines,
        first_click=choose("first click", first_click, FIRST_CLICKS),
        strategy=choose("strategy", strategy, STRATEGIES),
        seed=seed,
        until=Deadline(time_limit).clock_time(),
    )
    room = rows * columns - max(len(setup.spared), 1)  # a game needs at least one safe cell
    if mines > room:
        raise InputError(f"with this first click, the board has room for at most {room:,} mines")
    return setup


def _read_level(level: str) -> Level:
    if level.lower() in LEVELS:
        return LEVELS[level.lower()]
    size = re.fullmatch(r"(\d{1,6})x(\d{1,6})x(\d{1,9})", level.lower())
    if size is None:
        raise InputError(unknown("level", level, [*LEVELS, "WIDTHxHEIGHTxMINES"]))
    width, height, mines = map(int, size.groups())
    return Level(rows=height, columns=width, mines=mines)
