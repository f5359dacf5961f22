"""A position: a board with covered cells, as a player meets it."""

from dataclasses import dataclass

from gadgets.game.board import Board
from gadgets.model.gadget import Gadget


@dataclass(frozen=True)
class Position:
    """A board to solve, and what else is known of it."""

    board: Board
    total: int | None = None  # of mines, known mines included
    gadget: Gadget | None = None  # if the board is a gadget's, so that its ports can be read back
