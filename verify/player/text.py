"""The answers of `play FILE` in words."""

from collections.abc import Mapping

from gadgets.draw.text import draw
from gadgets.errors import counted, listed, printable
from gadgets.game.board import CLUES, COVERED, Board
from gadgets.game.grid import Cell, where
from verify.player.deduction import Deduced
from verify.position.text import WINDOW, guess_words, move_words


def deduced_lines(result: Deduced, colour: bool) -> list[str]:
    """How far deduction gets."""
    lines = [*(_output(result, name) for name in result.outputs or ()), _verdict(result)]
    if result.unnumbered:
        lines.append(_unnumbered(result))
    lines += [*result.position.board.variant.meanings, *(printable(f"note: {note}") for note in result.notes)]
    if result.moves is not None:
        lines += ["", *_moves(result, colour)]
    if result.stuck:
        lines += ["", *_stall(result, colour)]
    return lines


def _verdict(result: Deduced) -> str:
    if result.needs_guess is None:
        advice = "" if result.ports else ": write the number of each such cell before its `-`, as in `3-`"
        return f"undecided: whether it needs a guess may depend on numbers that the mines do not decide{advice}"
    if not result.needs_guess:
        return "needs no guess: deduction opens every safe cell"
    least = "" if result.stuck == result.stuck_at_best else "at least "
    verdict = f"needs a guess: deduction leaves {least}{counted(result.stuck_at_best, 'safe cell')} covered"
    if result.start is None and result.ports is None and not result._first.board.where(*CLUES):
        return f"{verdict}, since the layout names no first click; give one with --start ROW,COLUMN"
    return verdict


def _unnumbered(result: Deduced) -> str:
    cells = listed(map(where, result.unnumbered), 10)
    holds = "" if result.needs_guess is None else "; the answer holds whichever they show"
    return f"the mines allow several numbers, or none, at {cells}, so these were opened with no number (`=`){holds}"


def _output(result: Deduced, name: str) -> str:
    assert result.outputs is not None and result.ports is not None
    value, cell = result.outputs[name], result.ports[name]
    output = f"the output {printable(name)}, at {where(cell)},"
    if value is None:
        return f"{output} is not reached" + ("" if result._best.board[cell] == COVERED else " without more numbers")
    if result._first.board[cell] != COVERED:
        return f"{output} is shown from the start: {printable(name)} = {value}"
    moves = result.moves or ()
    number = next((number for number, move in enumerate(moves, 1) if cell in move.safe + move.mines), None)
    when = "" if number is None else f" at move {number}"  # a 0 may have opened it
    how = ", with the help of the total of mines" if any(move.needs_total for move in moves[:number]) else ""
    return f"{output} is reached{when}{how}: {printable(name)} = {value}"


def _moves(result: Deduced, colour: bool) -> list[str]:
    """The first position, with the ports or the first click marked, and the moves from there."""
    if result.ports:
        marked = list(result.ports.values())
        caption = printable(", ".join(f"{name} at {where(cell)}" for name, cell in result.ports.items()))
    else:
        marked = [] if result.start is None else [result.start]
        caption = "".join(f"after a click at {where(cell)}" for cell in marked) or "before any click"
    total = "no total of mines" if result.total is None else counted(result.total, "mine")
    lines = [
        *_drawing(result._first.board, marked, colour),
        f"the start, with {total}: {caption}",
        "",
    ]
    for number, move in enumerate(result.moves or (), 1):
        lines.append(f"{number}. {move_words(result.position.board, move, result.total)}")
    return lines if result.moves else [*lines, "no move is certain"]


def _stall(result: Deduced, colour: bool) -> list[str]:
    board = result.position.board
    if result.guess is None or result.guess_chance is None:
        marked = board.cells(board.covered[:1])
        return [*_drawing(board, marked, colour), "where it stalls; a limit was reached before the odds were known"]
    drawing = _drawing(board, [result.guess], colour, result.probabilities)
    return [*drawing, f"where it stalls, with the chance of a mine; {guess_words(result.guess, result.guess_chance)}"]


def _drawing(board: Board, marked: list[Cell], colour: bool, chances: Mapping[Cell, float] | None = None) -> list[str]:
    return draw(board, {}, marked=marked, chances=chances, colour=colour, window=WINDOW)
