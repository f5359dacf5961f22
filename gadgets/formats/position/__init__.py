"""Positions as text. `read_position` tells the formats apart, and each has its reader in this folder."""

from gadgets.errors import InputError, Place
from gadgets.formats import notation
from gadgets.formats.document import whole_file
from gadgets.formats.position import characters, headings, mine, spaced
from gadgets.formats.position.legend import Meanings, advice, guessed, option, read_legend, written
from gadgets.formats.table import Table, with_gaps
from gadgets.game.board import CLUES, COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import HEX
from gadgets.game.variant import Variant
from gadgets.model.position import Position


def read_position(text: str, file: str, variant: Variant, legend: str | None) -> Position:
    """The position in a text whose lines end in a line feed. Messages name `file`.

    A text that could mean two things is refused with an `InputError`.
    """
    meanings = read_legend(legend or "", variant)
    space_is_a_cell = " " in meanings
    content = text.strip("\n") if space_is_a_cell else text.strip()
    if not content:
        raise InputError("the file is empty", Place(file, 1))
    if mine.has_header(text):
        return mine.read(text, file, variant, meanings)
    if space_is_a_cell:
        board = characters.read_with_spaces(text, file, variant, meanings)
    else:
        table = notation.table_of(whole_file(text, file), variant, symbols=meanings)
        board = _read_table(table, text, variant, meanings)
    if "." in text and "." not in meanings and _lacks_covered_cells(board):
        as_covered, as_outside = (option(written(meanings) | {".": token}) for token in "?.")
        raise InputError(
            f"no cell is covered, since `.` is a cell outside the board: say {as_covered} if it is covered, "
            f"or {as_outside} if it is outside",
            whole_file(text, file).place_at(text.index(".")),
        )
    return Position(board)


def _read_table(table: Table, text: str, variant: Variant, legend: Meanings) -> Board:
    file = table.node.file
    if not spaced.is_spaced(table):
        if variant.grid is HEX:
            notation.refuse_shifted(table)
        if not legend:
            characters.refuse_two_digit_clues(text, file, variant)
        return characters.read(text, file, variant, legend)

    headings.refuse(table, table.place_of, variant.grid, legend)
    if variant.grid is HEX:
        notation.refuse_shifted(table)
    if legend and spaced.has_runs(table, variant):
        row = next(row for row, cells in enumerate(table) if any(len(cell) > 1 for cell in cells))
        entries = guessed(set(text) - {"\n"}, variant, legend)
        message = f"with a legend each character is a cell, so it must say what a space is: {advice(entries)}"
        raise InputError(message, table.place_of((row, 0)))
    try:
        table = with_gaps(table, staggered=variant.grid is HEX)
    except InputError:
        if not legend:
            spaced.read(table, variant)  # an unknown token is the likelier fault, if there are both
        raise
    if table.pitch:  # only now does a line of numbers stand above its columns
        headings.refuse(table, table.place_of, variant.grid, legend)
    return spaced.read_with_legend(table, variant, legend) if legend else spaced.read(table, variant)


def _lacks_covered_cells(board: Board) -> bool:
    """Whether no cell is covered, and some clue needs a mine on a cell that is outside."""
    if COVERED in board.kinds:
        return False
    variant, flags = board.variant, set(board.cells(board.where(MINE)))
    for cell in board.cells(board.where(*set(CLUES).difference(variant.shown(0)))):
        lacking = [total - variant.total(cell, flags) for total in variant.sums(board[cell])]
        outside = [near for near in variant.neighbours(cell) if near in board and board[near] == OUTSIDE]
        if 0 not in lacking and any(lack * variant.weight(near) > 0 for lack in lacking for near in outside):
            return True
    return False
