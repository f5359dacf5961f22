"""`recheck`: check certificates without a solver."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from gadgets.errors import InputError, printable
from gadgets.files import read_text
from verify.answers.results import YES
from verify.certificates import recheck as checker
from verify.certificates.rechecked import Rechecked, recheck
from verify.cli import options
from verify.cli.terminal import Progress


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `recheck`."""
    parser.add_argument("paths", nargs="*", metavar="CERTIFICATE", help="a certificate, a folder of them, or a bundle")
    parser.add_argument("--script", action="store_true", help="print the checker as one file that runs alone")
    parser.add_argument("--export", metavar="DIR", help="write each formula and proof there, as DIMACS and DRAT")
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Print a line for each certificate, or else the checker's source, and return the exit status."""
    if args.script:
        if args.paths or args.export:
            raise InputError("--script checks nothing, so it takes no certificate")
        progress.stop()
        sys.stdout.buffer.write(read_text(checker.__file__).encode())
        return YES
    results = recheck(*args.paths, export=args.export)
    progress.answer(args.format, results.to_json, lambda: _lines(results))
    return results.exit_status


def _lines(results: Sequence[Rechecked]) -> list[str]:
    files = {Path(one.file) for one in results}
    return [_line(one) for one in results if not (one.ok and checker.is_tile_among(Path(one.file), files))]


def _line(one: Rechecked) -> str:
    if one.statement:
        outcome = checker.Outcome(list(one.covers), one.statement, fails=one.fails).line()
        left_out = ", ".join(one.not_covered)
        if left_out and one.gadget_file is None:
            outcome += f"; not covered, and perhaps required, as no matching gadget file is here: {left_out}"
        elif left_out:
            outcome += f"; not covered, though {one.gadget_file} requires them: {left_out}"
        if one.exported:
            outcome += f"; {len(one.exported)} files exported, from {one.exported[0]}"
    elif one.status == "fail":
        outcome = f"REFUSED: {one.message}"
    else:
        outcome = f"error: {one.message}"
    return printable(f"{one.file}: {outcome}")
