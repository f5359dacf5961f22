"""`plane`: ask whether the board of a rule table extends over the infinite plane."""

from argparse import ArgumentParser, Namespace

from gadgets.errors import printable
from verify.cli import options
from verify.cli.terminal import Progress
from verify.infinite.extension import REACH, plane


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `plane`."""
    parser.add_argument("file", metavar="FILE", help="a rule table")
    parser.add_argument(
        "--reach", type=int, default=REACH, metavar="N", help=f"cells beyond the board (default {REACH})"
    )
    options.add_time_limit(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Print the answer with its evidence, and return the exit status."""
    progress.status = "searching"
    result = plane(args.file, reach=args.reach, time_limit=args.time_limit)
    progress.answer(args.format, result.to_json, lambda: map(printable, [result.answer, *result.lines()]))
    return result.exit_status
