"""Positions with one character for each cell."""

from collections.abc import Sequence
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError, Place, quote
from gadgets.formats import notation
from gadgets.formats.position import headings
from gadgets.formats.position.legend import Meanings, advice, guessed, split_symbols, with_usual
from gadgets.game.board import Board
from gadgets.game.grid import HEX
from gadgets.game.variant import Variant

_UNKNOWN = 255  # no kind of cell


class Line(NamedTuple):
    """A line of the file, with its number from 1."""

    number: int
    text: str


def read(text: str, file: str, variant: Variant, legend: Meanings) -> Board:
    """The board, where indentation and blank lines mean nothing. It is refused if it looks as though they do."""
    lines = drawn_lines(text)
    rows = without_spaces(lines)
    _refuse_headings(rows, file, variant, legend)
    if variant.grid is not HEX:  # whose odd rows are indented to show their shift
        _refuse_uneven_indentation(lines, file, variant, legend)
    return board_of(rows, file, variant, legend)


def read_with_spaces(text: str, file: str, variant: Variant, legend: Meanings) -> Board:
    """The board, where a space is a cell. Editors trim the spaces that end a line, so they are put back."""
    rows = text.rstrip("\n").split("\n")
    width = max(len(split_symbols(row)) for row in rows)
    _check_size(len(rows), width, file)  # before the padding takes up memory
    lines = [Line(number, row + " " * (width - len(split_symbols(row)))) for number, row in enumerate(rows, 1)]
    _refuse_headings(lines, file, variant, legend)
    return board_of(lines, file, variant, legend)


def drawn_lines(text: str) -> list[Line]:
    """The lines that are not blank."""
    return [Line(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def without_spaces(lines: Sequence[Line]) -> list[Line]:
    """The lines, with all white space removed."""
    return [Line(line.number, "".join(line.text.split())) for line in lines]


def board_of(lines: Sequence[Line], file: str, variant: Variant, legend: Meanings) -> Board:
    """The board with a row for each line, and a cell for each character."""
    _check_size(len(lines), max(len(line.text) for line in lines), file)
    meanings = with_usual(legend, variant)
    table = bytes(meanings.get(chr(code), _UNKNOWN) for code in range(256))
    rows = []
    for number, text in lines:
        if text.isascii():  # far faster, which a compiled board of millions of cells needs
            row = text.encode().translate(table)
        else:
            row = bytes(meanings.get(character, _UNKNOWN) for character in split_symbols(text))
        if _UNKNOWN in row:
            column = row.index(_UNKNOWN)
            refusal = _refusal(split_symbols(text)[column], variant)
            message = f"{refusal}: {advice(guessed(_characters(lines), variant, legend))}"
            raise InputError(message, Place(file, number, column + 1))
        rows.append(row)
    return Board.from_rows(variant, rows)


def refuse_two_digit_clues(text: str, file: str, variant: Variant) -> None:
    """Refuse what may be a single column in the spaced notation, where `12` is one clue and not two."""
    if variant.numbers[-1] < 10:
        return
    lines = drawn_lines(text)
    if not all(len(word := line.text.strip()) == 1 or word in notation.known_tokens(variant) for line in lines):
        return
    _refuse_uneven_indentation(lines, file, variant, {})  # the likelier fault, if there are both
    for line in lines:
        if len(line.text.strip()) > 1:
            entries = guessed(_characters(without_spaces(lines)), variant, {}) or {"1": "1"}
            raise InputError(f"this may be one cell or two: {advice(entries)}", Place(file, line.number))


def _characters(lines: Sequence[Line]) -> set[str]:
    return set(split_symbols("".join(line.text for line in lines)))


def _refuse_headings(lines: Sequence[Line], file: str, variant: Variant, legend: Meanings) -> None:
    headings.refuse(
        [line.text for line in lines], lambda cell: Place(file, lines[cell[0]].number), variant.grid, legend
    )


def _refuse_uneven_indentation(lines: Sequence[Line], file: str, variant: Variant, legend: Meanings) -> None:
    line_with_indent = {len(line.text) - len(line.text.lstrip()): line.number for line in lines}
    if len(line_with_indent) > 1:
        deepest = line_with_indent[max(line_with_indent)]
        entries = guessed(_characters(lines), variant, legend)
        message = f"the rows are indented unevenly, so a space may be a cell, a `0` or a `.`: {advice(entries)}"
        raise InputError(message, Place(file, deepest))


def _check_size(rows: int, columns: int, file: str) -> None:
    if rows * columns > limits.POSITION_CELLS:
        raise InputError(f"the board has more than the limit of {limits.POSITION_CELLS:,} cells", Place(file, 1))


def _refusal(character: str, variant: Variant) -> str:
    if character.isascii() and character.isdigit():
        fault = f"is no clue on {variant}, so it must mean something else"
    else:
        fault = "is unknown"
    return f"the character {quote(character)} {fault}"
