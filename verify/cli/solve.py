import re
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from gadgets.draw.text import draw
from gadgets.errors import InputError, counted, listed, printable
from gadgets.files import write_file
from gadgets.game.grid import GRIDS, Cell, where
from verify.cli import options
from verify.cli.terminal import Progress, use_colour
from verify.commands.solve import Solved, solve
from verify.core.results import decimal

_WINDOW = 60


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a position or a gadget file; - is standard input")
    parser.add_argument("--grid", choices=GRIDS, type=str.lower)
    parser.add_argument("--mines", type=int, metavar="N", help="the total, known mines included")
    parser.add_argument("--legend", metavar='"9=?,B=*, =0"', help="what each character of the file means")
    parser.add_argument("--infer", action="store_true", help="every cell that is certainly safe or a mine")
    parser.add_argument("--why", metavar="ROW,COLUMN", help="the clues that prove this cell")
    parser.add_argument("--count", action="store_true", help="the exact number of solutions")
    parser.add_argument("--probabilities", action="store_true", help="the exact chance of a mine in each cell")
    parser.add_argument("--svg", metavar="FILE", help="draw the probabilities here as a heat map")
    options.add_time_limit(parser)
    options.add_format(parser)


def run(args: Namespace, progress: Progress) -> int:
    cell = re.fullmatch(r"[\[( ]*(\d{1,9})[, ]+(\d{1,9})[\]) ]*", args.why or "")
    if args.why is not None and not cell:
        raise InputError("--why takes a cell as ROW,COLUMN, counted from 0")
    options.refuse_to_overwrite(args.file, args.svg)
    progress.status, why = "solving", (int(cell[1]), int(cell[2])) if cell else None
    result = solve(
        args.file,
        grid=args.grid,
        mines=args.mines,
        legend=args.legend,
        infer=args.infer,
        count=args.count,
        probabilities=args.probabilities or bool(args.svg),
        why=why,
        time_limit=args.time_limit,
    )
    if args.svg and result.consistent:
        write_file(args.svg, result.heat_map())
    progress.answer(
        args.format, result.to_json, lambda: _consistent(result, why) if result.consistent else _inconsistent(result)
    )
    return result.exit_status


def _cells(cells: Sequence[Cell]) -> str:
    return listed(map(where, cells), 200) or "none"


def _evidence(result: Solved) -> str:
    clues = listed((f"the {result._board[cell]} at {where(cell)}" for cell in result.clues or ()), 20)
    parts = [clues] * bool(clues) + [f"the total of {result.total} mines"] * bool(result.needs_total)
    return (
        ", with ".join(parts) + " (perhaps not all needed)" * (not result.minimal) if parts else "a limit was reached"
    )


def _inconsistent(result: Solved) -> list[str]:
    flags = _cells(result.flags or ())
    blame = {
        "clues": "the clues are to blame, whichever flags are right",
        "flags": f"a flag is to blame, since the clues alone have a solution; look at {flags}",
        "total": "the total is to blame" + f", or else one of the flags at {flags}" * bool(result.flags),
    }
    lines = [
        "inconsistent",
        f"in conflict: {_evidence(result)}",
        blame.get(result.blame or "", "what is to blame is unknown"),
    ]
    return [*lines, "", *draw(result._board, {}, marked=result.clues or (), colour=use_colour(), window=_WINDOW)]


def _consistent(result: Solved, why: Cell | None) -> list[str]:
    board, colour = result._board, use_colour()
    lines = ["consistent" + f", with {counted(result.total or 0, 'mine')} in all" * (result.total is not None)]
    if result.solutions is not None:
        lines.append(f"solutions: {decimal(result.solutions)}")
    if values := result.numbers or result.variables:
        lines.append(printable(", ".join(f"{name} = {value}" for name, value in values.items())))
    if result.safe is not None and result.forced is not None:
        lines += [f"certainly safe: {_cells(result.safe)}", f"certainly mines: {_cells(result.forced)}"]
    if why:
        answer = f"is {'a mine' if result.why == 'mine' else 'safe'}, by {_evidence(result)}"
        lines.append(f"{where(why)} {'may be a mine, and may be safe' if result.why == 'open' else answer}")
    marked, chances = result.clues or (), result.probabilities
    if chances is None and result.safe is not None and result.forced is not None:
        chances, key = (
            dict.fromkeys(result.safe, 0.0) | dict.fromkeys(result.forced, 1.0),
            "what is certain: 0% is safe",
        )
    else:
        key = "one solution: # is a mine, - is safe" if chances is None else "the chance of a mine"
    mines = result.mines if chances is None else None
    return [
        *lines,
        "",
        *draw(board, {}, marked=marked, mines=mines, chances=chances, colour=colour, window=_WINDOW),
        key,
    ]
