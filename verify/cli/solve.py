"""The command `solve`: its options, and its answer in words."""

import sys
from argparse import ArgumentParser, Namespace

from gadgets.draw.text import draw
from gadgets.errors import counted, printable
from gadgets.files import locate, refuse_misleading_name
from gadgets.formats.position import FORMATS
from gadgets.game.grid import GRIDS, Cell, where
from verify.answers.results import decimal
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.position.solve import Solved, solve
from verify.position.text import WINDOW, cell_words, clue_words, guess_words, move_words, reason_words
from verify.runtime.output import OutputFile


def add_arguments(parser: ArgumentParser) -> None:
    """Declare the command's options."""
    parser.add_argument("file", metavar="FILE", help="a position, a gadget file or an address; - is standard input")
    parser.add_argument("--from", dest="from_format", choices=FORMATS, help="the file's format, if it is in doubt")
    parser.add_argument("--grid", choices=GRIDS, type=str.lower)
    options.add_variant(parser)
    parser.add_argument("--mines", type=int, metavar="N", help="the total, known mines included")
    parser.add_argument("--legend", metavar='"9=?,B=*, =0"', help="what each character of the file means")
    parser.add_argument("--infer", action="store_true", help="every cell that is certainly safe or a mine")
    parser.add_argument("--why", metavar="ROW,COLUMN", help="the clues that prove this cell")
    parser.add_argument("--hint", action="store_true", help="the easiest certain move, or else the safest guess")
    parser.add_argument("--explain", action="store_true", help="find a minimal set of clues, however long it takes")
    parser.add_argument("--count", action="store_true", help="the exact number of solutions")
    parser.add_argument("--probabilities", action="store_true", help="the exact chance of a mine in each cell")
    parser.add_argument("--svg", metavar="FILE", help="draw the probabilities here as a heat map")
    options.add_time_limit(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    """Solve the position, print the answer, and return the exit status."""
    why = None if args.why is None else options.read_cell("--why", args.why)
    refuse_misleading_name(args.svg, [".svg"])
    locate(args.file)  # known as an input before the work starts
    heat_map = OutputFile(args.svg) if args.svg else None
    progress.status = "solving"

    def say_inconsistent() -> None:
        if args.format != "json":
            progress.print("inconsistent")
            sys.stdout.flush()

    result = solve(
        args.file,
        grid=args.grid,
        variant=args.variant,
        clues=args.clues,
        mines=args.mines,
        legend=args.legend,
        from_format=args.from_format,
        infer=args.infer,
        count=args.count,
        probabilities=args.probabilities or bool(args.svg),
        why=why,
        hint=args.hint,
        explain=args.explain,
        on_inconsistent=say_inconsistent,
        time_limit=args.time_limit,
        progress=lambda status: setattr(progress, "status", status),
    )
    if heat_map and result.consistent:
        heat_map.write(result.heat_map())
    progress.answer(args.format, result.to_json, lambda: _answer(result, why, args.hint))
    return result.exit_status


def _answer(result: Solved, why: Cell | None, hint: bool) -> list[str]:
    """The lines to print. That a position is inconsistent has been said already."""
    rules = [*result._position.board.variant.meanings, *(printable(f"note: {note}") for note in result.notes)]
    if result.consistent:
        hints = [_hint(result), _totals(result)] if hint else []
        return [*_facts(result, why), *hints, *rules, "", *_drawing(result), _caption(result)]
    if result.forbidden:
        faults = [f"not allowed: {clue_words(result._position.board, result.forbidden)}"]
    elif not (result.clues or result.windows or result.needs_total):
        return ["no reason was found in the time allowed; --explain searches on, up to any --time-limit", *rules]
    else:
        faults = [f"in conflict: {_evidence(result)}", _blame(result)]
        if hint and result.blame == "total":
            faults.append(_totals(result))
    return [*faults, *rules, "", *_drawing(result)]


def _facts(result: Solved, why: Cell | None) -> list[str]:
    """A line for each thing that is known of a consistent position."""
    lines = ["consistent" if result.total is None else f"consistent, with {counted(result.total, 'mine')} in all"]
    if result.solutions is not None:
        lines.append(f"solutions: {decimal(result.solutions)}")
    if values := result.numbers or result.variables:
        lines.append(printable(", ".join(f"{name} = {value}" for name, value in values.items())))
    if result.safe is not None and result.forced is not None:
        lines.append(f"certainly safe: {cell_words(result.safe)}")
        lines.append(f"certainly mines: {cell_words(result.forced)}")
    if why is not None:
        lines.append(_explanation(result, why))
    return lines


def _hint(result: Solved) -> str:
    if result.hint is not None:
        return f"hint: {move_words(result._position.board, result.hint, result.total)}"
    if result.guess is None or result.guess_chance is None:
        return "hint: no cell is covered"
    return f"hint: no move is certain; {guess_words(result.guess, result.guess_chance)}"


def _totals(result: Solved) -> str:
    least, greatest = result.least_total, result.greatest_total
    if least is None or greatest is None:
        return "the totals of mines that the clues allow are unknown: a limit was reached"
    if least == greatest:
        return f"the clues allow only {counted(least, 'mine')} in all"
    return f"the clues allow at least {least:,} and at most {counted(greatest, 'mine')} in all"


def _explanation(result: Solved, cell: Cell) -> str:
    if result.why == "open":
        return f"{where(cell)} may be a mine, and may be safe"
    answer = "a mine" if result.why == "mine" else "safe"
    return f"{where(cell)} is {answer}, by {_evidence(result)}"


def _evidence(result: Solved) -> str:
    """The clues, and perhaps windows and the total, that conflict or that prove a cell."""
    total = result.total if result.needs_total else None
    evidence = reason_words(result._position.board, result.clues or (), result.windows or (), total)
    if not evidence:
        return "a limit was reached"
    return evidence if result.minimal else f"{evidence} (perhaps not all needed; --explain searches on)"


def _blame(result: Solved) -> str:
    flags = cell_words(result.flags or ())
    match result.blame:
        case "clues":
            return "the clues are to blame, whichever flags are right"
        case "flags":
            return f"a flag is to blame, since the clues alone have a solution; look at {flags}"
        case "total" if result.flags:
            return f"the total is to blame, or else one of the flags at {flags}"
        case "total":
            return "the total is to blame"
        case _:
            return "what is to blame is unknown"


def _drawing(result: Solved) -> list[str]:
    """The board, with the chances of a mine if any are known, and otherwise with the solution if there is one."""
    chances = result._chances()
    return draw(
        result._position.board,
        {},
        marked=result._marked,
        mines=result.mines if chances is None else None,
        chances=chances,
        colour=use_colour(),
        window=WINDOW,
    )


def _caption(result: Solved) -> str:
    if result.probabilities is not None:
        return "the chance of a mine"
    if result.safe is not None:
        return "what is certain: 0% is safe"
    if result.hint is not None:
        return "the hint: 0% is safe"
    return "one solution: # is a mine, - is safe"
