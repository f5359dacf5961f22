"""`check`: prove gadget files and folders."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext

from gadgets.errors import InputError, Place
from verify.batch.check import check
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.engines import ENGINES
from verify.prover import text
from verify.prover.verdict import Run, Verdict


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the arguments of `check`."""
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a gadget or kit file, a folder, or `catalog:`")
    parser.add_argument("--engine", choices=(*ENGINES, "all"), default="auto", help="`all` compares them")
    parser.add_argument("--strict", action="store_true", help="fail every known failure but `table`")
    options.add_time_limit(parser, " for each gadget or kit")
    options.add_workers(parser)
    parser.add_argument("--certificates", metavar="DIR", help="write a proof here for each gadget that passes")
    parser.add_argument("--disproofs", action="store_true", help="also certify each claim that is a known failure")
    options.add_format(parser, "junit", "github")


def run(args: Namespace, progress: Progress) -> int:
    """Print each verdict as it comes, then the summary, and return the exit status."""
    colour = args.format == "text" and use_colour()

    def print_verdict(verdict: Verdict, done: int, total: int) -> None:
        progress.status = f"checked {done} of {total}"
        if args.format in ("text", "github"):
            progress.print(text.verdict(verdict, colour) + "\n")

    with progress.writing_files() if args.certificates else nullcontext():
        result = check(
            *args.paths,
            engine=args.engine,
            time_limit=args.time_limit,
            strict=args.strict,
            jobs=args.jobs,
            scheduler=args.scheduler,
            certificates=args.certificates,
            disproofs=args.disproofs,
            progress=print_verdict,
        )
    if args.format == "json":
        progress.print_json(result.to_json())
    elif args.format == "junit":
        from verify.reports.ci import junit  # noqa: PLC0415 (slow to import)

        progress.print(junit(result))
    elif args.format == "github":
        from verify.reports.ci import annotations  # noqa: PLC0415 (slow to import)

        progress.print("\n".join([*annotations(result), text.summary(result)]))
    else:
        progress.print(text.summary(result))
    summary_file = os.environ.get("GITHUB_STEP_SUMMARY")
    if args.format == "github" and summary_file:
        _append_summary(summary_file, result)
    return result.exit_status


def _append_summary(path: str, result: Run) -> None:
    from verify.reports.ci import summary  # noqa: PLC0415 (slow to import)

    try:
        with open(path, "a", encoding="utf-8") as file:  # other steps write there too
            file.write(summary(result))
    except OSError as error:
        raise InputError(f"cannot write the job summary: {error.strerror}", Place(path)) from None
