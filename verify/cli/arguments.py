"""The arguments of each command, and the reading of their values."""

# A command imports only its own feature, so that it starts quickly.
# ruff: noqa: PLC0415

import argparse
import os
import re
from argparse import ArgumentParser, Namespace
from functools import partial
from typing import NoReturn

from gadgets.errors import InputError, quote
from gadgets.game.grid import GRIDS, Cell

COMMANDS = {
    "check": "prove gadget files and folders; the word `check` may be left out",
    "theorem": "decide whether a set of gadgets proves Minesweeper hard",
    "show": "draw a gadget with its truth table and simplest formula, or describe a rule",
    "edit": "draw a gadget in the browser, and see it proved as you draw",
    "export": "write a gadget in another format",
    "report": "write truth-table reports in Markdown and HTML",
    "recheck": "check certificates without a solver",
    "design": "fill the `_` cells of a spec so that the gadget passes, or repair one that fails",
    "compile": "turn a formula, or a Turing machine, into a board",
    "solve": "solve a position: consistency, inference, counts and probabilities",
    "play": "say whether a layout needs a guess, click through a gadget, or play seeded games",
    "plane": "ask whether the board of a rule table extends over the infinite plane",
}
_WIRE = "catalog:square/kaye/wire.yaml"
_VALUES = {"0": 0, "f": 0, "false": 0, "1": 1, "t": 1, "true": 1}


class _RaisingParser(ArgumentParser):
    """A parser that raises, so that a bad argument is reported like any other bad input."""

    def __init__(self, prog: str, description: str) -> None:
        # Every argument that is added makes a formatter, and one that asks for the terminal's width is slow to import.
        unshown = partial(argparse.HelpFormatter, width=80)
        super().__init__(prog, description=description, formatter_class=unshown, allow_abbrev=False)

    def format_help(self) -> str:
        self.formatter_class = argparse.HelpFormatter
        self.usage = None  # parsing has set it, at the other width
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def parser_of(command: str) -> ArgumentParser:
    """The parser of one of `COMMANDS`."""
    parser = _RaisingParser(f"verify-gadgets {command}", COMMANDS[command])
    _DECLARATIONS[command](parser)
    return parser


def parse(command: str, words: list[str]) -> Namespace:
    """The arguments in the words that follow a command."""
    return parser_of(command).parse_intermixed_args(_legend_attached(words))


def _legend_attached(words: list[str]) -> list[str]:
    """The words with `--legend` joined to its value, since argparse would take a value like `-=0` for an option."""
    attached: list[str] = []
    for word in words:
        if attached[-1:] == ["--legend"] and word.startswith("-") and "=" in word and not word.startswith("--"):
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached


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


def spec_keys(args: Namespace) -> dict[str, object]:
    """The keys of the spec file that the flags of `design` stand for."""
    if not (args.frame and args.claim):
        raise InputError("give a SPEC, or --frame and --claim with --inputs and --outputs")
    ports, sides = {}, {}
    for direction, words in (("in", args.inputs), ("out", args.outputs)):
        for pair in re.sub(r"\s*[=:]\s*", "=", words).replace(",", " ").split():
            name, _, side = pair.partition("=")
            if not side or name in ports:
                raise InputError(f"give each port once with its side, as in `u=left`, not {quote(pair)}")
            ports[name], sides[name] = direction, side
    if not args.wire and (args.variant or args.grid not in (None, "square")):
        raise InputError(
            "a frame in another game needs a --wire of that game; or use --kit to find a whole set of tiles"
        )
    wire = args.wire or _WIRE
    fields = {
        "frame": {"size": args.frame, "sides": sides},
        "wire": os.path.relpath(wire) if os.path.isabs(wire) else wire,
        "ports": ports,
        "claim": args.claim,
        "require": args.require.replace(",", " ").split(),
    }
    return fields | {key: value for key in ("grid", "variant", "clues") if (value := getattr(args, key))}


def _add_format(parser: ArgumentParser, *more: str) -> None:
    parser.add_argument("--format", choices=("text", "json", *more), default="text", help="how the answer is printed")


def _add_time_limit(parser: ArgumentParser, scope: str = "") -> None:
    parser.add_argument(
        "--time-limit", type=float, metavar="S", help=f"seconds{scope}; past it the answer is undecided"
    )


def _add_jobs(parser: ArgumentParser) -> None:
    parser.add_argument("--jobs", "-j", type=int, metavar="N", help="processes (default: every core, if worth it)")


def _add_workers(parser: ArgumentParser) -> None:
    _add_jobs(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")


def _add_variant(parser: ArgumentParser) -> None:
    parser.add_argument("--variant", metavar="NAMES", help="rules that combine, as in knight,liar; or .rule files")
    parser.add_argument("--clues", metavar="NUMBERS", help="the only numbers that the board may show, as in 0,1,2")


def _check(parser: ArgumentParser) -> None:
    from verify.engines import ENGINES

    parser.add_argument("paths", nargs="+", metavar="PATH", help="a gadget or kit file, a folder, or `catalog:`")
    parser.add_argument(
        "--engine", choices=(*ENGINES, "all"), default="auto", help="the method of proof; `all` compares them"
    )
    parser.add_argument("--strict", action="store_true", help="fail every known failure but `table`")
    _add_time_limit(parser, " for each gadget or kit")
    _add_workers(parser)
    parser.add_argument("--certificates", metavar="DIR", help="write a proof here for each gadget that passes")
    parser.add_argument("--disproofs", action="store_true", help="also certify each claim that is a known failure")
    _add_format(parser, "junit", "github")


def _theorem(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="the kit: a .kit file, or gadget files and folders")
    parser.add_argument("-o", "--output", metavar="DIR", help="write the referee's bundle to this folder")
    parser.add_argument("--tiling", metavar="FILE", help="search for tiles, and store them in this .tiling file")
    _add_time_limit(parser)
    _add_format(parser)


def _show(parser: ArgumentParser) -> None:
    from verify.engines import ENGINES

    parser.add_argument("file", nargs="?", metavar="FILE", help="a gadget file, a bare drawing, or a .rule file")
    parser.add_argument("--variant", metavar="NAMES", help="describe these rules together, in place of FILE")
    parser.add_argument("--grid", choices=GRIDS, type=str.lower, help="the grid, for a rule that suits any")
    parser.add_argument("--solutions", action="store_true", help="list every consistent assignment")
    parser.add_argument("--engine", choices=ENGINES, default="auto", help="the method that finds the solutions")
    _add_time_limit(parser)
    _add_format(parser)


def _edit(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the gadget file to save to; it need not exist yet")
    parser.add_argument("--port", type=int, default=0, metavar="N", help="the port to listen on (default: a free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the URL")
    _add_time_limit(parser)


def _export(parser: ArgumentParser) -> None:
    from verify.exporter.export import FORMATS

    parser.add_argument("file", metavar="FILE", help="a gadget file")
    parser.add_argument("--to", choices=FORMATS, required=True, help="the format to write")
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to standard output")
    parser.add_argument("--row", metavar="u=1,v=0", help="the port values of the solution in a picture or a game")
    parser.add_argument("--solution", type=int, default=1, metavar="N", help="which of that row's solutions")
    _add_time_limit(parser)


def _report(parser: ArgumentParser) -> None:
    from verify.engines import ENGINES

    parser.add_argument("paths", nargs="+", metavar="PATH", help="a gadget or kit file, a folder, or `catalog:`")
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="the folder of the report")
    parser.add_argument("--check", action="store_true", help="write nothing; exit with 1 if DIR is stale")
    parser.add_argument("--engine", choices=(*ENGINES, "all"), default="auto", help="confirm with this engine too")
    _add_time_limit(parser, " for each gadget or kit")
    _add_jobs(parser)
    _add_format(parser)


def _recheck(parser: ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="CERTIFICATE", help="a certificate, a folder of them, or a bundle")
    parser.add_argument("--script", action="store_true", help="print the checker as one file that runs alone")
    parser.add_argument("--export", metavar="DIR", help="write each formula and proof there, as DIMACS and DRAT")
    parser.add_argument("--lean", action="store_true", help="have Lean check each bundle's proof too")
    _add_time_limit(parser, " for Lean")
    _add_format(parser)


def _design(parser: ArgumentParser) -> None:
    parser.add_argument("spec", nargs="?", metavar="SPEC", help="a gadget file with `_` cells, or with a `frame`")
    parser.add_argument(
        "-o", "--output", required=True, metavar="FILE", help="the gadget file to write; with --kit, a folder"
    )
    parser.add_argument(
        "--minimize",
        nargs="?",
        const="covered",
        choices=("covered", "frame"),
        help="seek the fewest covered cells or the least frame; with `covered`, SPEC may be a passing gadget",
    )
    parser.add_argument("--repair", action="store_true", help="SPEC is a failing gadget: change the fewest clues")
    parser.add_argument("--label", action="store_true", help="label the covered cells that follow a port")
    parser.add_argument("--certificate", metavar="FILE", help="certify the answer, for `recheck`")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the random choices")
    parser.add_argument("--seeds", type=int, default=2, metavar="N", help="attempts in each round, for each frame")
    frame = parser.add_argument_group("an empty frame, in place of SPEC")
    frame.add_argument("--frame", metavar="9x9", help="its rows and columns")
    frame.add_argument("--inputs", default="", metavar="u=left,v=top", help="each input port, with its side")
    frame.add_argument("--outputs", default="", metavar="t=right", help="each output port, with its side")
    frame.add_argument("--claim", metavar="FORMULA", help="what the gadget must compute")
    frame.add_argument(
        "--require", default="", metavar="parsimonious,deducible", help="the properties that it must have"
    )
    frame.add_argument("--wire", metavar="FILE", help=f"the wire that its ports must fit (default: {_WIRE})")
    kit = parser.add_argument_group("a whole kit, in place of SPEC")
    kit.add_argument("--kit", action="store_true", help="find every tile of a hardness proof; also takes --require")
    kit.add_argument("--prove", default="", metavar="inference,with-total", help="the statements that it must show")
    kit.add_argument("--size", type=int, metavar="N", help="try only tiles of N rows (default: the smallest first)")
    kit.add_argument("--grid", choices=GRIDS, help="the grid of the tiles (default: square)")
    _add_variant(parser)
    _add_time_limit(parser)
    _add_workers(parser)
    _add_format(parser)


def _compile(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", metavar="FILE", help="DIMACS CNF, a formula, or a Turing machine; - is standard input"
    )
    parser.add_argument("--formula", metavar="TEXT", help="in the claim language, or DIMACS")
    parser.add_argument("--factor", type=int, metavar="N", help="the ways to write N as p * q with 1 < p <= q")
    parser.add_argument(
        "-o", "--output", required=True, metavar="OUT", help="a position; if it ends in .yaml, a gadget or a rule table"
    )
    parser.add_argument("--picture", metavar="FILE", help="draw the board too, as .png or .svg")
    parser.add_argument("--balanced", action="store_true", help="give every solution the same number of mines")
    parser.add_argument("--kit", action="append", metavar="PATH", help="use these gadgets; it may be repeated")
    parser.add_argument(
        "--statement", metavar="NAME", help="build the board of `inference`, `solvability` or `first-click`"
    )
    _add_time_limit(parser)
    _add_format(parser)


def _solve(parser: ArgumentParser) -> None:
    from gadgets.formats.position import FORMATS

    parser.add_argument("file", metavar="FILE", help="a position, a gadget file or an address; - is standard input")
    parser.add_argument("--from", dest="from_format", choices=FORMATS, help="the file's format, if it is in doubt")
    parser.add_argument("--grid", choices=GRIDS, type=str.lower, help="the grid, if the file does not name it")
    _add_variant(parser)
    parser.add_argument("--mines", type=int, metavar="N", help="the total, known mines included")
    parser.add_argument("--legend", metavar='"9=?,B=*, =0"', help="what each character of the file means")
    parser.add_argument("--infer", action="store_true", help="every cell that is certainly safe or a mine")
    parser.add_argument("--why", metavar="ROW,COLUMN", help="the clues that prove this cell")
    parser.add_argument("--hint", action="store_true", help="the easiest certain move, or else the safest guess")
    parser.add_argument("--explain", action="store_true", help="find a minimal set of clues, however long it takes")
    parser.add_argument("--count", action="store_true", help="the exact number of solutions")
    parser.add_argument("--probabilities", action="store_true", help="the exact chance of a mine in each cell")
    parser.add_argument("--svg", metavar="FILE", help="draw the probabilities here as a heat map")
    _add_time_limit(parser)
    _add_format(parser)


def _play(parser: ArgumentParser) -> None:
    from verify.player.layouts import LAYOUT_FORMATS
    from verify.player.play import FIRST_CLICKS
    from verify.player.strategies import STRATEGIES

    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a layout as text, an MBF file, a game ID or a gadget, to play by deduction",
    )
    parser.add_argument("--grid", choices=GRIDS, type=str.lower, help="the grid of a layout")
    parser.add_argument("--variant", metavar="NAMES", help="the rules of a layout, as in knight,liar; or .rule files")
    parser.add_argument("--no-total", action="store_true", help="keep the total of mines from the player")
    parser.add_argument("--start", metavar="ROW,COLUMN", help="the first click in a layout")
    parser.add_argument("--moves", action="store_true", help="list the moves, each with the clues that prove it")
    parser.add_argument("--from", choices=LAYOUT_FORMATS, help="the format of a layout")
    parser.add_argument("--row", metavar="u=1,v=0", help="the ports of a gadget that are shown at the start")
    parser.add_argument("--solution", type=int, default=1, metavar="N", help="which of that row's solutions is played")
    parser.add_argument("--level", default="beginner", help="beginner, intermediate, expert, or WIDTHxHEIGHTxMINES")
    parser.add_argument("--games", type=int, default=500, help="how many random games to play")
    parser.add_argument("--strategy", choices=STRATEGIES, default="lookahead", help="how a guess is chosen")
    parser.add_argument(
        "--first-click", choices=FIRST_CLICKS, default="safe", help="what is promised of the first cell"
    )
    parser.add_argument("--seed", type=int, default=0, help="the seed of the random choices")
    parser.add_argument("--watch", action="store_true", help="play the seed's first game only, and show each guess")
    _add_time_limit(parser, " for all the play")
    _add_jobs(parser)
    _add_format(parser)


def _plane(parser: ArgumentParser) -> None:
    from verify.infinite.extension import REACH

    parser.add_argument("file", metavar="FILE", help="a rule table")
    parser.add_argument(
        "--reach", type=int, default=REACH, metavar="N", help=f"cells beyond the board (default {REACH})"
    )
    _add_time_limit(parser)
    _add_format(parser)


_DECLARATIONS = {
    "check": _check,
    "theorem": _theorem,
    "show": _show,
    "edit": _edit,
    "export": _export,
    "report": _report,
    "recheck": _recheck,
    "design": _design,
    "compile": _compile,
    "solve": _solve,
    "play": _play,
    "plane": _plane,
}
