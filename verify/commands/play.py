"""`play`: seeded games, and the rate at which a strategy wins them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from math import sqrt
from typing import Any

from gadgets.errors import InputError, unknown
from verify.commands import choose
from verify.player.game import Setup
from verify.player.strategies import STRATEGIES
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers

LEVELS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (16, 30, 99)}
FIRST_CLICKS = ("any", "safe", "opening")
CELLS = 250_000
GAMES = 10_000_000
_Z = 1.959964  # 95%


@dataclass(frozen=True, kw_only=True)
class Played:
    """The outcome of some games."""

    games: int
    wins: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% confidence interval for the rate."""
        middle, scale = self.wins + _Z**2 / 2, self.games + _Z**2
        half = _Z * sqrt(self.wins * (1 - self.rate) + _Z**2 / 4)
        return min(max((middle - half) / scale, 0), self.rate), max(min((middle + half) / scale, 1), self.rate)

    def to_json(self) -> dict[str, Any]:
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
    setup, wins = setup_of(level, strategy, first_click, seed, time_limit), 0
    if not 1 <= games <= GAMES:
        raise InputError(f"the number of games must be from 1 to {GAMES:,}")
    for done, won in enumerate(Workers(jobs).run(setup.play_one, range(games)), 1):
        wins += won
        if progress:
            progress(Played(games=done, wins=wins))
    return Played(games=games, wins=wins)


def setup_of(level: str, strategy: str, first_click: str, seed: int, time_limit: float | None) -> Setup:
    if size := re.fullmatch(r"(\d{1,6})x(\d{1,6})x(\d{1,9})", level.lower()):
        columns, rows, mines = map(int, size.groups())
    elif level.lower() in LEVELS:
        rows, columns, mines = LEVELS[level.lower()]
    else:
        raise InputError(unknown("level", level, [*LEVELS, "WIDTHxHEIGHTxMINES"]))
    if not 1 <= rows * columns <= CELLS:
        raise InputError(f"a game has from 1 to {CELLS:,} cells")
    first_click, strategy = choose("first click", first_click, FIRST_CLICKS), choose("strategy", strategy, STRATEGIES)
    setup = Setup(rows, columns, mines, first_click, strategy, seed, Deadline(time_limit).clock_time())
    if mines > (room := rows * columns - max(len(setup.spared), 1)):
        raise InputError(f"with this first click, the board has room for at most {room:,} mines")
    return setup
