"""The `theorem` command."""

from argparse import ArgumentParser, Namespace

from gadgets.errors import listed
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.hardness.prove import theorem
from verify.hardness.text import theorem_lines


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("paths", nargs="+", metavar="PATH", help="the kit: a .kit file, or gadget files and folders")
    parser.add_argument("-o", "--output", metavar="DIR", help="write the referee's bundle to this folder")
    options.add_time_limit(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Decide the theorem, print it, and return the exit status."""
    progress.status = "proving the gadgets, and making tiles of them"
    result = theorem(*args.paths, output=args.output, time_limit=args.time_limit)
    progress.answer(args.format, result.to_json, lambda: theorem_lines(listed(args.paths, 2), result, use_colour()))
    return result.exit_status
