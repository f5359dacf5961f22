"""`play`: seeded games, and the rate at which a strategy wins them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple

from gadgets.errors import InputError, unknown
from verify.commands import choose
from verify.core.results import Result
from verify.player.game import Setup
from verify.player.strategies import STRATEGIES
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers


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

    games: int
    wins: int

    @property
    def ok(self) -> bool:
        """Always true: a lost game is no failure, and games that do not end in time raise `Undecided`."""
        return True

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

    def to_json(self) -> dict[str, Any]:
        """The object that `--format json` prints."""
        return {"ok": True, "games": self.games, "wins": self.wins, "rate": self.rate, "interval": list(self.interval)}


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
