"""JSMinesweeper's `.mine`: a header WIDTHxHEIGHTxMINES, and then one character for each cell."""

import re

from gadgets.errors import InputError, Place, counted
from gadgets.formats.position import characters
from gadgets.formats.position.legend import Meanings
from gadgets.game.board import COVERED, MINE, OUTSIDE
from gadgets.game.grid import Grid
from gadgets.model.position import Position

_HEADER = re.compile(r"\s*\d{1,9}[xX]\d{1,9}[xX]\d{1,12}[ \t]*(\n|$)")
_LETTERS = {"H": COVERED, "F": MINE}


def has_header(text: str) -> bool:
    """Whether the first line that is not blank is the header of a `.mine` file."""
    return _HEADER.match(text) is not None


def read(text: str, file: str, grid: Grid, meanings: Meanings) -> Position:
    """The position in a text that has the header, with the total of mines that the header gives."""
    header, *rows = characters.without_spaces(characters.drawn_lines(text))
    width, height, total = map(int, header.text.lower().split("x"))
    for row in rows:
        if len(row.text) != width:
            message = f"this row has {counted(len(row.text), 'cell')}, but the header says {width}"
            raise InputError(message, Place(file, row.number))
    if len(rows) != height or not rows:
        raise InputError(f"the header says {height} rows, but the file has {len(rows)}", Place(file, header.number))
    # The format has only full rectangles, so no character stands for a cell outside the board.
    allowed = {character: kind for character, kind in {**_LETTERS, **meanings}.items() if kind != OUTSIDE}
    return Position(characters.board_of(rows, file, grid, allowed), total)
