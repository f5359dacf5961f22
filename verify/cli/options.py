"""Options that several commands share."""

import re
from argparse import ArgumentParser

from gadgets.errors import InputError, quote
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import Variant

_VALUES = {"0": 0, "f": 0, "false": 0, "1": 1, "t": 1, "true": 1}


def read_cell(option: str, text: str) -> Cell:
    """A cell as `1,2`, or with brackets and spaces, as the output writes it."""
    match = re.fullmatch(r"[\[( ]*(\d{1,9})[, ]+(\d{1,9})[\]) ]*", text)
    if match is None:
        raise InputError(f"{option} takes a cell as ROW,COLUMN, counted from 0")
    return int(match[1]), int(match[2])


def read_row(text: str) -> dict[str, int]:
    """The port values in text such as `u=1,v=0`."""
    row = {}
    for pair in re.sub(r"\s*=\s*", "=", text).replace(",", " ").split():
        name, _, value = pair.partition("=")
        if value.lower() not in _VALUES or name in row:
            raise InputError(f"--row takes each port once, as in `u=1,v=0`, not {quote(pair)}")
        row[name] = _VALUES[value.lower()]
    return row


def add_format(parser: ArgumentParser, *more: str) -> None:
    """Add `--format`, with text, JSON and any more formats."""
    parser.add_argument("--format", choices=("text", "json", *more), default="text")


def add_time_limit(parser: ArgumentParser, scope: str = "") -> None:
    """Add `--time-limit`. `scope` tells the help what the limit is for."""
    parser.add_argument(
        "--time-limit", type=float, metavar="S", help=f"seconds{scope}; past it the answer is undecided"
    )


def add_jobs(parser: ArgumentParser) -> None:
    """Add `--jobs`."""
    parser.add_argument("--jobs", "-j", type=int, metavar="N", help="processes (default: every core, if worth it)")


def add_workers(parser: ArgumentParser) -> None:
    """Add `--jobs` and `--scheduler`."""
    add_jobs(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")


def add_variant(parser: ArgumentParser) -> None:
    """Add `--variant` and `--clues`, whose values are for `variant_of`."""
    parser.add_argument("--variant", metavar="NAMES", help="rules that combine, as in knight,liar; or .rule files")
    parser.add_argument("--clues", metavar="NUMBERS", help="the only numbers that the board may show, as in 0,1,2")


def variant_options(variant: Variant) -> str:
    """The options that ask for this game. There are none for `neighbours`."""
    words = [] if variant.grid is SQUARE else ["--grid", variant.grid.name]
    if variant.names:
        words += ["--variant", ",".join(variant.names)]
    if variant.clues is not None:
        words += ["--clues", ",".join(map(str, variant.file_keys()["clues"]))]
    return " ".join(words)
