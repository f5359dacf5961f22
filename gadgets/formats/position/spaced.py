"""Positions in the notation of gadget files, with spaces between the cells."""

from gadgets.errors import InputError
from gadgets.formats import notation
from gadgets.formats.document import Node
from gadgets.formats.position.legend import ADVICE
from gadgets.game.board import Board
from gadgets.game.grid import Grid
from gadgets.game.variant import classic


def is_spaced(text: str) -> bool:
    """Whether some line has a space between two of its characters."""
    return any(len(line.split(maxsplit=1)) > 1 for line in text.split("\n"))


def read(block: Node, grid: Grid) -> Board:
    """The board. Labels and ports are just covered cells."""
    try:
        board, labels = notation.read_board(block, classic(grid))
    except InputError as error:
        raise InputError(f"{error.message}; {ADVICE}", error.place) from None
    names = {str(label) for label in labels.values()}
    if names in ({"F"}, {"F", "H"}):  # other programs write F for a flag and H for a covered cell
        flag = next(cell for cell, label in labels.items() if label.name == "F")
        message = '`F` may be a flag or a label: say which with --legend "H=?,F=*"'
        raise InputError(message, notation.place_of(block, flag))
    return board
