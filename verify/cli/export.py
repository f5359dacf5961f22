"""`export`: write a gadget in another format."""

import sys
from argparse import ArgumentParser, Namespace

from gadgets.errors import InputError
from gadgets.files import SUFFIXES, refuse_misleading_name
from gadgets.formats import mbf
from verify.answers.results import YES
from verify.checks.loading import as_gadget
from verify.cli import options
from verify.cli.terminal import Progress
from verify.exporter.export import FORMATS, Content, exported
from verify.runtime.deadline import Deadline
from verify.runtime.output import OutputFile

_SUFFIXES = {  # of the formats that are not known just by their own names
    "yaml": SUFFIXES,
    "cnf": (".cnf", ".dimacs"),
    "figure5": (".cnf", ".dimacs"),
    "tikz": (".tex", ".tikz"),
    "latex": (".tex",),
    "mbf": mbf.SUFFIXES,
    "tatham": (".txt",),
}
_BINARY = {"png": "a PNG", "mbf": "an MBF file"}


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `export`."""
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--to", choices=FORMATS, required=True)
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to standard output")
    parser.add_argument("--row", metavar="u=1,v=0", help="the port values of the solution in a picture or a game")
    parser.add_argument("--solution", type=int, default=1, metavar="N", help="which of that row's solutions")
    options.add_time_limit(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Write the export to a file or to standard output, and return the exit status."""
    if args.to in _BINARY and not args.output and sys.stdout.isatty():
        raise InputError(f"{_BINARY[args.to]} cannot be shown on the terminal: add -o FILE")
    refuse_misleading_name(args.output, _SUFFIXES.get(args.to, [f".{args.to}"]))
    row = None if args.row is None else options.read_row(args.row)
    deadline = Deadline(args.time_limit)
    notes: list[str] = []
    with deadline.enforced():
        gadget = as_gadget(args.file)
        output = None if args.output in (None, "-") else OutputFile(args.output)
        _write(exported(gadget, args.to, row, args.solution, deadline, notes.append), output, progress)
    progress.stop()
    for note in notes:
        print(f"note: {note}", file=sys.stderr)  # standard output may hold the game
    return YES


def _write(content: Content, output: OutputFile | None, progress: Progress) -> None:
    if output is not None:
        output.write(content)
        return
    progress.stop()
    if isinstance(content, bytes):
        sys.stdout.buffer.write(content)
    else:
        sys.stdout.buffer.writelines(piece.encode() for piece in content)
