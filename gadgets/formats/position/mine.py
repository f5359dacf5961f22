"""JSMinesweeper's `.mine`: a header WIDTHxHEIGHTxMINES, and then one character for each cell."""

import re

from gadgets.errors import InputError, Place, counted, quote
from gadgets.formats.position import characters
from gadgets.formats.position.legend import Meanings, advice, with_usual, written
from gadgets.game.board import COVERED, MINE, OUTSIDE
from gadgets.game.variant import Variant
from gadgets.model.position import Position

_HEADER = re.compile(r"\s*\d{1,9}[xX]\d{1,9}[xX]\d{1,12}[ \t]*(\n|$)")
_LETTERS = {"H": COVERED, "F": MINE}


def has_header(text: str) -> bool:
    """Whether the first line that is not blank is the header of a `.mine` file."""
    return _HEADER.match(text) is not None


def read(text: str, file: str, variant: Variant, meanings: Meanings) -> Position:
    """The position in a text that has the header, with the total of mines that the header gives."""
    header, *rows = characters.without_spaces(characters.drawn_lines(text))
    width, height, total = map(int, header.text.lower().split("x"))
    for row in rows:
        if len(row.text) != width:
            message = f"this row has {counted(len(row.text), 'cell')}, but the header says {width}"
            raise InputError(message, Place(file, row.number))
    if len(rows) != height or not rows:
        raise InputError(f"the header says {height} rows, but the file has {len(rows)}", Place(file, header.number))
    legend = {**_LETTERS, **meanings}
    outside = [character for character, kind in with_usual(legend, variant).items() if kind == OUTSIDE]
    for row in rows:
        for character in outside:
            if character in row.text:
                fix = advice(written({**meanings, character: COVERED}))
                message = f"{quote(character)} is a cell outside the board, and a `.mine` file has none: {fix}"
                raise InputError(message, Place(file, row.number, row.text.index(character) + 1))
    return Position(characters.board_of(rows, file, variant, legend), total)
