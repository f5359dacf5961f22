"""A spec: what `design` is asked to find."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from gadgets.errors import Place
from gadgets.game.board import Board
from gadgets.model.gadget import Gadget

SMALLEST, LARGEST = 3, 64  # rows or columns of a frame
SIDES = {"left": (0, -1), "right": (0, 1), "top": (-1, 0), "bottom": (1, 0)}  # each with its step outward


class Frame(NamedTuple):
    """An empty rectangle, with each port on one of its sides."""

    rows: int
    columns: int
    sides: Mapping[str, str]  # by port
    place: Place

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


class Spec(NamedTuple):
    """A gadget with blank cells, which `design` fills. It cannot be checked until they are filled."""

    gadget: Gadget  # what is asked of the result; its board holds the blanks
    frame: Frame | None = None  # if the board was drawn from one

    @property
    def board(self) -> Board:
        """The board with its blanks."""
        return self.gadget.board

    def filled(self, board: Board) -> Gadget:
        """The gadget that has this board in place of the one with blanks."""
        return replace(self.gadget, board=board)
