from argparse import ArgumentParser, Namespace

from verify import text
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.commands.check import check
from verify.engines import ENGINES
from verify.results import Verdict


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="a gadget file, a folder, or `catalog:`")
    parser.add_argument("--engine", choices=(*ENGINES, "all"), default="auto", help="`all` compares them")
    parser.add_argument("--strict", action="store_true", help="fail every known failure but `table`")
    options.add_time_limit(parser, " for each gadget")
    options.add_jobs(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    colour = use_colour()

    def tell(verdict: Verdict, done: int, total: int) -> None:
        progress.status = f"checked {done} of {total}"
        if args.format == "text":
            progress.print(text.verdict(verdict, colour) + "\n")

    result = check(
        *args.paths, engine=args.engine, time_limit=args.time_limit, strict=args.strict, jobs=args.jobs, progress=tell
    )
    if args.format == "json":
        progress.print_json(result.to_json())
    else:
        progress.print(text.summary(result))
    return result.exit_status
