"""The command `play`: its options, the rate of wins in words, and a game to watch."""

import sys
import time
from argparse import ArgumentParser, Namespace

from gadgets.draw.text import draw
from gadgets.errors import InputError, counted
from gadgets.game.board import Board
from gadgets.game.grid import Cell, where
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.commands.play import FIRST_CLICKS, Played, play, setup_of
from verify.core.results import YES
from verify.player.strategies import STRATEGIES


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("--level", default="beginner", help="beginner, intermediate, expert, or WIDTHxHEIGHTxMINES")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--strategy", choices=STRATEGIES, default="lookahead")
    parser.add_argument("--first-click", choices=FIRST_CLICKS, default="safe")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--watch", action="store_true", help="play the seed's first game only, and show each guess")
    options.add_time_limit(parser, " for all the games")
    options.add_jobs(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Play the games, print the rate of wins, and return the exit status."""
    if args.watch:
        _watch(args, progress)
        return YES

    def tell(so_far: Played) -> None:
        progress.status = f"won {so_far.wins:,} of {so_far.games:,}"

    result = play(
        args.level,
        games=args.games,
        strategy=args.strategy,
        first_click=args.first_click,
        seed=args.seed,
        jobs=args.jobs,
        time_limit=args.time_limit,
        progress=tell,
    )
    progress.answer(args.format, result.to_json, lambda: [_summary(result)])
    return YES


def _summary(result: Played) -> str:
    low, high = result.interval
    rate = f"{result.rate:.2%} (95% interval {low:.2%} to {high:.2%})"
    return f"won {result.wins:,} of {counted(result.games, 'game')}: {rate}"


def _watch(args: Namespace, progress: Progress) -> None:
    """Play the seed's first game, and draw the board at each guess and at the end."""

    def show(board: Board, cell: Cell, event: str) -> None:
        captions = {"guess": f"guess {where(cell)}", "lost": f"lost at {where(cell)}", "won": "won"}
        marked = [] if event == "won" else [cell]
        lines = draw(board, {}, marked=marked, colour=use_colour())
        progress.print("\n".join([*lines, captions[event], ""]))
        if event == "guess" and sys.stdout.isatty():
            time.sleep(1)  # so that a person can follow

    if args.format == "json":
        raise InputError("--watch draws boards, so it cannot give JSON")
    progress.stop()
    setup = setup_of(args.level, args.strategy, args.first_click, args.seed, args.time_limit)
    setup.play_one(0, show)
