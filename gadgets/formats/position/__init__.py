"""Positions as text. `read_position` tells the formats apart, and each has its reader in this folder."""

from gadgets.errors import InputError, Place
from gadgets.formats import notation
from gadgets.formats.document import Node
from gadgets.formats.position import characters, mine, spaced
from gadgets.formats.position.legend import meanings_of
from gadgets.game.grid import HEX, Grid
from gadgets.model.position import Position


def read_position(text: str, file: str, grid: Grid, legend: str | None) -> Position:
    """The position in a text whose lines end in a line feed. Messages name `file`.

    A text that could mean two things is refused with an `InputError`.
    """
    meanings = meanings_of(legend, grid)
    space_is_a_cell = " " in meanings
    content = text.strip("\n") if space_is_a_cell else text.strip()
    if not content:
        raise InputError("the file is empty", Place(file, 1))
    if mine.has_header(text):
        return mine.read(text, file, grid, meanings)
    if space_is_a_cell:
        return Position(characters.read_with_spaces(text, file, grid, meanings))

    block = Node(text, file, text, 0, 1, "|")  # as a gadget file's `board` would be, so that errors have lines
    if grid is HEX:
        notation.refuse_shifted(block)
    if legend is None and spaced.is_spaced(text):
        return Position(spaced.read(block, grid))
    if legend is None:
        characters.refuse_two_digit_clues(text, file, grid)
    return Position(characters.read(text, file, grid, meanings))
