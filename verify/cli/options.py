"""Options that several commands share."""

from argparse import ArgumentParser


def add_format(parser: ArgumentParser, *more: str) -> None:
    parser.add_argument("--format", choices=("text", "json", *more), default="text")


def add_time_limit(parser: ArgumentParser, scope: str = "") -> None:
    parser.add_argument(
        "--time-limit", type=float, metavar="S", help=f"seconds{scope}; past it the answer is undecided"
    )


def add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", "-j", type=int, metavar="N", help="processes (default: every core, if worth it)")
