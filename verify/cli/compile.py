"""The `compile` command."""

from argparse import ArgumentParser, Namespace

from gadgets.errors import InputError, counted, listed, printable
from gadgets.game.grid import where
from verify.answers.results import YES
from verify.cli import options
from verify.cli.terminal import Progress
from verify.compiler.compile import Compiled, compile, has_rule


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("file", nargs="?", metavar="FILE", help="DIMACS CNF, or a formula; - is standard input")
    parser.add_argument("--formula", metavar="TEXT", help="in the claim language, or DIMACS")
    parser.add_argument("--factor", type=int, metavar="N", help="the ways to write N as p * q with 1 < p <= q")
    parser.add_argument(
        "-o", "--output", required=True, metavar="OUT", help="a position; a gadget file if it ends in .yaml"
    )
    parser.add_argument("--picture", metavar="FILE", help="draw the board too, as .png or .svg")
    parser.add_argument("--balanced", action="store_true", help="give every solution the same number of mines")
    parser.add_argument("--kit", action="append", metavar="PATH", help="use these gadgets; it may be repeated")
    options.add_time_limit(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Compile, write the outputs, and print a summary."""
    if "-" in (args.output, args.picture):
        raise InputError("standard output carries the summary, so -o needs a file")
    progress.status = "compiling"
    result = compile(
        args.file,
        args.output,
        formula=args.formula,
        factor=args.factor,
        balanced=args.balanced,
        picture=args.picture,
        time_limit=args.time_limit,
        kit=args.kit,
    )
    progress.answer(args.format, result.to_json, lambda: _summary(result, args.output))
    return YES


def _summary(result: Compiled, output: str) -> list[str]:
    lines = [printable(f"{output}: {result.rows:,} x {result.columns:,} = {result.rows * result.columns:,} cells")]
    variant = result._mosaic.kit.variant
    if variant.title:
        lines.append(f"variant: {variant.title}")
    if (needed := options.variant_options(variant)) and not has_rule(output):
        lines.append(f"the file does not say which game it is for: give `solve` the options {needed}")
    if result.mines is not None:
        lines.append(f"every solution has {result.mines} mines")
    if result.variables:
        cells = listed(f"{name} at {where(cell)}" for name, cell in result.variables.items())
        lines.append(f"a mine means true for {cells}")
    if result.hidden:
        lines.append(
            f"the projection hides {counted(result.hidden, 'variable')}: the board has one solution for each model "
            "of the whole formula, so several may agree on the shown variables"
        )
    return lines
