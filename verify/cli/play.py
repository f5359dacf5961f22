"""The command `play`: its options, the rate of wins in words, and a game to watch."""

import sys
import time
from argparse import ArgumentParser, Namespace

from gadgets.draw.text import draw
from gadgets.errors import InputError, counted
from gadgets.files import SUFFIXES
from gadgets.game.board import Board
from gadgets.game.grid import Cell, where
from verify.answers.results import YES
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.player.layouts import LAYOUT_FORMATS
from verify.player.play import FIRST_CLICKS, Played, play, setup_of
from verify.player.strategies import STRATEGIES

_GAMES, _LAYOUT, _GADGET = "random games", "a layout", "a gadget"
_OPTIONS = {  # that do not suit every use, by their names in the parsed arguments
    _GAMES: ("level", "games", "strategy", "first_click", "seed", "watch"),
    _LAYOUT: ("moves", "start", "from"),
    _GADGET: ("moves", "row", "solution"),
}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="an MBF file, a game ID or a gadget, to play by deduction"
    )
    parser.add_argument("--start", metavar="ROW,COLUMN", help="the first click in a layout")
    parser.add_argument("--moves", action="store_true", help="list the moves, each with the clues that prove it")
    parser.add_argument("--from", choices=LAYOUT_FORMATS, help="the format of a layout")
    parser.add_argument("--row", metavar="u=1,v=0", help="the ports of a gadget that are shown at the start")
    parser.add_argument("--solution", type=int, default=1, metavar="N", help="which of that row's solutions is played")
    parser.add_argument("--level", default="beginner", help="beginner, intermediate, expert, or WIDTHxHEIGHTxMINES")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--strategy", choices=STRATEGIES, default="lookahead")
    parser.add_argument("--first-click", choices=FIRST_CLICKS, default="safe")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--watch", action="store_true", help="play the seed's first game only, and show each guess")
    options.add_time_limit(parser, " for all the play")
    options.add_jobs(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Play the file or the random games, print the outcome, and return the exit status."""
    if args.file is not None:
        from gadgets.formats import (  # noqa: PLC0415 (slow to import)
            mbf,
            tatham,
        )
        from verify.cli import deduce  # noqa: PLC0415 (slow to import)

        name = args.file.lower()
        is_layout = name.endswith(mbf.SUFFIXES) or tatham.is_id(args.file)
        is_gadget = name.endswith(SUFFIXES) or (args.row is not None and not is_layout)
        _refuse_other_options(args, _GADGET if is_gadget else _LAYOUT)
        return deduce.run(args, is_gadget, progress)
    _refuse_other_options(args, _GAMES)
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


def _refuse_other_options(args: Namespace, use: str) -> None:
    """An option that would be ignored is more likely a mistake."""
    parser = ArgumentParser()
    add_arguments(parser)
    for other, names in _OPTIONS.items():
        for name in names:
            if name not in _OPTIONS[use] and getattr(args, name) != parser.get_default(name):
                raise InputError(f"--{name.replace('_', '-')} is for playing {other}, and not {use}")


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
