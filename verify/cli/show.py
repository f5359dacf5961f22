"""`show`: draw a gadget with its truth table and simplest formula."""

from argparse import ArgumentParser, Namespace

from gadgets.draw.text import draw
from gadgets.errors import printable
from verify.answers.results import YES
from verify.checks.check import spelled
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.engines import ENGINES
from verify.prover import text
from verify.prover.show import Behaviour, show

_WINDOW = 400  # the most rows, and the most columns, of a board that are drawn


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `show`."""
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--solutions", action="store_true", help="list every consistent assignment")
    parser.add_argument("--engine", choices=ENGINES, default="auto")
    options.add_time_limit(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Print what the gadget does, and return the exit status."""
    result = show(args.file, solutions=args.solutions, engine=args.engine, time_limit=args.time_limit)
    progress.answer(args.format, result.to_json, lambda: _lines(result, use_colour()))
    return YES


def _lines(result: Behaviour, colour: bool) -> list[str]:
    gadget = result.gadget
    board = gadget.board
    size = f"{board.grid} grid, {board.rows} x {board.columns}, {len(board.covered):,} covered"
    lines = [printable(f"gadget: {gadget.title or gadget.name} ({size})"), *board.variant.meanings, ""]
    lines += [*draw(board, gadget.captions, colour=colour, window=_WINDOW), "", *text.table(gadget, result.table), ""]
    lines.append(f"formula: {result.formula or 'the table is too large to simplify'}")
    if gadget.claim:
        lines.append(f"claimed: {gadget.claim} (`check` proves or refutes it)")
    elif not gadget.keys:
        lines += ["", "This is a bare drawing, so its grid is taken to be square, and every port to be an input."]
        lines.append("To prove it, indent it under `board: |`, and add `ports`, each `in` or `out`, and a `claim`.")
        if result.formula and result.table != {}:
            lines.append(f"claim: {result.formula}")
    elif result.formula and result.table != {}:
        lines += ["", "To prove this from now on, add to the file:", f"claim: {result.formula}"]
    for number, (row, mines) in enumerate(result.solutions or (), 1):
        lines += ["", f"solution {number}: {spelled(gadget.ports, row)} ({gadget.mine_key})"]
        lines += draw(board, gadget.captions, mines=mines, colour=colour, window=_WINDOW)
    return lines
