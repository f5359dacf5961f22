"""JSMinesweeper's `.mine`: a header WIDTHxHEIGHTxMINES, and then one character for each cell."""

import re

from gadgets.errors import InputError, Place, counted, quote
from gadgets.formats.position import characters
from gadgets.formats.position.legend import Meanings, advice, option, split_symbols, with_usual, written
from gadgets.game.board import COVERED, MINE, OUTSIDE
from gadgets.game.variant import Variant
from gadgets.model.layout import Layout
from gadgets.model.position import Position

_HEADER = re.compile(r"\s*\d{1,9}[xX]\d{1,9}[xX]\d{1,12}[ \t]*(\n|$)")
_LETTERS = {"H": COVERED, "F": MINE, "O": MINE, "M": COVERED, "I": COVERED}
_MINES_TO_THE_GAME = {  # none is a flag, so each is still to be deduced
    "?": "a mine that a lost game shows",
    "M": "a mine that the game hides",
    "I": "a mine that the game's analysis has found",
}


def has_header(text: str) -> bool:
    """Whether the first line that is not blank is the header of a `.mine` file."""
    return _HEADER.match(text) is not None


def read(text: str, file: str, variant: Variant, meanings: Meanings) -> Position:
    """The position in a text that has the header, with the total of mines that the header gives."""
    if not has_header(text):
        raise InputError("a `.mine` file starts with a line WIDTHxHEIGHTxMINES", Place(file, 1))
    header, *rows = characters.without_spaces(characters.drawn_lines(text))
    width, height, total = map(int, header.text.lower().split("x"))
    for row in rows:
        if (length := len(split_symbols(row.text))) != width:
            message = f"this row has {counted(length, 'cell')}, but the header says {width}"
            raise InputError(message, Place(file, row.number))
    if len(rows) != height or not rows:
        raise InputError(f"the header says {height} rows, but the file has {len(rows)}", Place(file, header.number))
    legend = {**_LETTERS, **meanings}
    outside = [character for character, kind in with_usual(legend, variant).items() if character and kind == OUTSIDE]
    for row in rows:
        for character in outside:
            if character in row.text:
                fix = advice(written({**meanings, character: COVERED}))
                message = f"{quote(character)} is a cell outside the board, and a `.mine` file has none: {fix}"
                raise InputError(message, Place(file, row.number, row.text.index(character) + 1))
    notes = tuple(
        f"`{letter}` is read as covered, though it marks {what}; for a flag, say "
        + option(written({**meanings, letter: MINE}))
        for letter, what in _MINES_TO_THE_GAME.items()
        if letter not in meanings and letter in text
    )
    return Position(characters.board_of(rows, file, variant, legend), total, notes=notes)


def write(position: Position, layout: Layout) -> str:
    """The position of a classic game, with an `M` for each covered mine, which the game needs in order to be played."""
    board = position.board
    letters = {MINE: "F", COVERED: "H"} | {clue: str(clue) for clue in board.variant.numbers}
    rows = [[letters[kind] for kind in board.row(row)] for row in range(board.rows)]
    for row, column in layout.mines:
        if rows[row][column] == "H":
            rows[row][column] = "M"
    return "".join([f"{board.columns}x{board.rows}x{len(layout.mines)}\n", *("".join(row) + "\n" for row in rows)])
