from functools import cache
from itertools import combinations
from random import Random

import pytest

import verify
from gadgets.game.board import CLUES, MINE
from gadgets.model.position import Position
from tests.oracle import neighbours
from verify.player import play as game
from verify.player.play import setup_of
from verify.player.strategies import STRATEGIES
from verify.position.solve import solved
from verify.runtime.deadline import Deadline


def test_the_seed_decides_the_result_whatever_the_jobs(cli):
    runs = [cli("play", "--games", 60, "--format=json", *more).json for more in (["-j1"], ["-j2"], ["--seed=1"])]
    assert runs[0] == runs[1] != runs[2]
    assert runs[0]["rate"] == runs[0]["wins"] / 60


def test_wilsons_interval():
    # The roots in p of (wins - games p)^2 = 1.96^2 games p (1 - p).
    assert verify.Played(games=263, wins=81).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert verify.Played(games=20, wins=0).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_better_strategies_win_more():
    rates = [verify.play("intermediate", games=200, strategy=name).rate for name in STRATEGIES]
    assert rates[0] < 0.5 and 0.68 < min(rates[1:]) <= max(rates[1:]) < 0.88


def test_first_clicks():
    rates = {click: verify.play("2x1x1", games=400, first_click=click).rate for click in ("any", "safe")}
    assert 0.4 < rates["any"] < 0.6 and rates["safe"] == 1
    assert verify.play("3x3x0", games=1, first_click="opening").wins == 1
    with pytest.raises(verify.InputError, match="room for at most 0"):
        verify.play("3x3x1", first_click="opening")


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_game_is_lost_only_on_a_guess_and_the_solver_guesses_only_when_it_must(strategy):
    for number in range(40):
        events = []
        won = setup_of("9x9x16", strategy, "safe", 3, None).play_one(number, lambda *event, to=events: to.append(event))
        board, cell, outcome = events[-1]
        assert outcome == ("won" if won else "lost")
        assert len(board.where(*CLUES)) == 65 if won else events[-2][1:] == (cell, "guess")
        for board, _, _ in events[:-1] if strategy != "single-point" else ():
            assert solved(Position(board.without_flags(), 16), Deadline(), infer=True).safe == ()
            assert len(board.where(MINE)) <= 16


@pytest.mark.parametrize(("rows", "columns", "mines"), [(3, 3, 2), (3, 3, 3), (2, 5, 3), (3, 4, 3)])
def test_small_games_are_played_perfectly(monkeypatch, rows, columns, mines):
    """Over every layout, `lookahead` wins as many as a plain search of all lines of play."""
    cells = [(r, c) for r in range(rows) for c in range(columns)]
    layouts = [frozenset(layout) for layout in combinations(cells[1:], mines)]

    def outcomes(left, cell):
        parts = {}
        for layout in left:
            if cell not in layout:
                parts.setdefault(len(layout.intersection(neighbours("square", cell))), []).append(layout)
        return [frozenset(part) for part in parts.values()]

    @cache
    def most(left):
        moves = [parts for cell in cells if (parts := outcomes(left, cell)) != [left]]
        return 1 if len(left) == 1 else max(sum(map(most, parts)) for parts in moves)

    wins = 0
    for layout in layouts:
        dealt = [r * columns + c + 1 for r, c in layout]
        monkeypatch.setattr(game, "Random", type("Dealer", (Random,), {"sample": lambda *_, dealt=dealt: dealt}))
        wins += verify.play(f"{columns}x{rows}x{mines}", games=1).wins
    assert wins == sum(map(most, outcomes(layouts, (0, 0))))


def test_watching_and_the_time_limit(cli):
    ran = cli("play", "--watch", "--level", "expert")
    assert ran.status == 0 and ran.out.split()[-1] != "guess" and ("won" in ran.out or "lost at" in ran.out)
    assert cli("play", "--level", "expert", "--time-limit", 0).status == 3
