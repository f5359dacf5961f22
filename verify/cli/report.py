"""`report`: write truth-table reports in Markdown and HTML."""

from argparse import ArgumentParser, Namespace

from gadgets.errors import counted, listed, printable
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.engines import ENGINES
from verify.prover import text
from verify.prover.verdict import Verdict
from verify.reports.report import report


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `report`."""
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a gadget or kit file, a folder, or `catalog:`")
    parser.add_argument("-o", "--output", required=True, metavar="DIR")
    parser.add_argument("--check", action="store_true", help="write nothing; exit with 1 if DIR is stale")
    parser.add_argument("--engine", choices=(*ENGINES, "all"), default="auto", help="confirm with this engine too")
    options.add_time_limit(parser, " for each gadget or kit")
    options.add_jobs(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Write or compare the report, print what failed and what changed, and return the exit status."""

    def print_if_failed(verdict: Verdict, done: int, total: int) -> None:
        progress.status = f"checked {done} of {total}"
        if args.format == "text" and not verdict.ok:
            progress.print(text.verdict(verdict, use_colour()) + "\n")

    with progress.writing_files():
        result = report(
            *args.paths,
            output=args.output,
            check=args.check,
            engine=args.engine,
            time_limit=args.time_limit,
            jobs=args.jobs,
            progress=print_if_failed,
        )
    if not result.stale:
        outcome = "is up to date"
    elif result.written:
        outcome = f"is written ({counted(len(result.stale), 'file')} changed): open index.html or README.md there"
    else:
        outcome = f"is stale in {listed(result.stale)}: run this again without --check"
    lines = [text.summary(result.run), printable(f"the report in {args.output} {outcome}")]
    progress.answer(args.format, result.to_json, lambda: lines)
    return result.exit_status
