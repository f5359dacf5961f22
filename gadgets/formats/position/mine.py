"""JSMinesweeper's `.mine`: a header WIDTHxHEIGHTxMINES, and then one character for each cell."""

import re

from gadgets.errors import InputError, counted, quote
from gadgets.formats.position.cells import board_of
from gadgets.formats.position.source import PositionText
from gadgets.formats.table import Characters, lines_of
from gadgets.game.board import COVERED, MINE, OUTSIDE
from gadgets.model.position import Layout, Position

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


def read(source: PositionText) -> Position:
    """The position in a text that has the header, with the total of mines that the header gives."""
    if not has_header(source.text):
        raise InputError("a `.mine` file starts with a line WIDTHxHEIGHTxMINES", source.start)
    (_, header), *rows = [(start, "".join(line.split())) for start, line in lines_of(source.text) if line.strip()]
    width, height, total = map(int, header.lower().split("x"))
    table = Characters(source.node, rows)
    known = {**source.known, **_LETTERS, **source.legend}
    outside = [sign for sign, kind in known.items() if sign and kind == OUTSIDE]
    for row, cells in enumerate(table):
        if len(cells) != width:
            message = f"this row has {counted(len(cells), 'cell')}, but the header says {width}"
            raise InputError(message, table.place_of((row, 0)))
        for sign in outside:
            if sign in cells:
                message = f"{quote(sign)} is a cell outside the board, and a `.mine` file has none"
                place = table.place_of((row, cells.index(sign)))
                raise InputError(f"{message}: if it is covered, say {source.option(sign, '?')}", place)
    if len(rows) != height or not rows:
        raise InputError(f"the header says {height} rows, but the file has {len(rows)}", source.start)
    notes = tuple(
        f"`{letter}` is read as covered, though it marks {what}; for a flag, say {source.option(letter, '*')}"
        for letter, what in _MINES_TO_THE_GAME.items()
        if letter not in source.legend and letter in source.text
    )
    return Position(board_of(table, source, known), total, notes=notes)


def write(position: Position, layout: Layout) -> str:
    """The position of a classic game, with an `M` for each covered mine, which the game needs in order to be played."""
    board = position.board
    letters = {MINE: "F", COVERED: "H"} | {clue: str(clue) for clue in board.variant.numbers}
    rows = [[letters[kind] for kind in board.row(row)] for row in range(board.rows)]
    for row, column in layout.mines:
        if rows[row][column] == "H":
            rows[row][column] = "M"
    return "".join([f"{board.columns}x{board.rows}x{len(layout.mines)}\n", *("".join(row) + "\n" for row in rows)])
