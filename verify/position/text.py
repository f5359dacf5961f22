"""The answer of `solve` in words, and the moves and reasons that `play` shares."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from gadgets.draw.text import draw
from gadgets.errors import counted, listed, printable
from gadgets.game.board import Board
from gadgets.game.grid import Cell, where
from gadgets.game.variant import Window
from verify.answers.results import decimal
from verify.position.solve import Solved

if TYPE_CHECKING:
    from verify.position.moves import Move

WINDOW = 60  # the most rows and columns of a board that are drawn


def cell_words(cells: Sequence[Cell]) -> str:
    """Some cells, or "none"."""
    return listed(map(where, cells), 200) or "none"


def clue_words(board: Board, clues: Sequence[Cell]) -> str:
    """Some clues, each with its number."""
    return listed((f"the {board.token(cell)} at {where(cell)}" for cell in clues), 20)


def reason_words(board: Board, clues: Sequence[Cell], windows: Sequence[Window], total: int | None) -> str:
    """The clues, and perhaps windows and the total, that conflict or that prove a cell."""
    parts = [clue_words(board, clues), listed(windows, 20)]
    if total is not None:
        parts.append(f"the total of {counted(total, 'mine')}")
    return ", with ".join(filter(None, parts))


def move_words(board: Board, move: "Move", total: int | None) -> str:
    """What to do, and why. The board must show the move's clues."""
    actions = [f"{verb} {cell_words(cells)}" for verb, cells in (("open", move.safe), ("flag", move.mines)) if cells]
    reason = reason_words(board, move.clues, move.windows, total if move.needs_total else None)
    words = f"{' and '.join(actions)}, by {reason}"
    return words if move.minimal else f"{words} (perhaps not all needed)"


def guess_words(cell: Cell, chance: float) -> str:
    """The safest guess. Its chance is never rounded to a certainty."""
    return f"the safest guess is {where(cell)}, a mine with chance {min(max(chance, 0.001), 0.999):.1%}"


def solved_lines(result: Solved, why: Cell | None, hint: bool, colour: bool) -> list[str]:
    """What `solve` prints. That a position is inconsistent has been said already."""
    rules = [*result._position.board.variant.meanings, *(printable(f"note: {note}") for note in result.notes)]
    if result.consistent:
        hints = [_hint(result), _totals(result)] if hint else []
        return [*_facts(result, why), *hints, *rules, "", *_drawing(result, colour), _caption(result)]
    if result.forbidden:
        faults = [f"not allowed: {clue_words(result._position.board, result.forbidden)}"]
    elif not (result.clues or result.windows or result.needs_total):
        return ["no reason was found in the time allowed; --explain searches on, up to any --time-limit", *rules]
    else:
        faults = [f"in conflict: {_evidence(result)}", _blame(result)]
        if hint and result.blame == "total":
            faults.append(_totals(result))
    return [*faults, *rules, "", *_drawing(result, colour)]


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


def _drawing(result: Solved, colour: bool) -> list[str]:
    """The board, with the chances of a mine if any are known, and otherwise with the solution if there is one."""
    chances = result._chances()
    return draw(
        result._position.board,
        {},
        marked=result._marked,
        mines=result.mines if chances is None else None,
        chances=chances,
        colour=colour,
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
