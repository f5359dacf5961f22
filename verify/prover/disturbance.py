"""Where the parts of a composed gadget disturb each other, against condition 2 of the composition lemma."""

from collections.abc import Iterator
from typing import NamedTuple

from gadgets.game.board import CLUES, COVERED, MINE
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Piece
from verify.runtime.deadline import Deadline


class Disturbance(NamedTuple):
    """A clue of one part sees a known mine or a covered cell that its own part did not draw."""

    clue: Cell
    part: str
    seen: Cell
    other_part: str  # which drew the cell that is seen


def disturbances(gadget: Gadget, deadline: Deadline) -> Iterator[Disturbance]:
    """Each one on the flat board: first those between its own pieces, and then those within nested parts."""
    board = gadget.board
    deadline.spend(board.variant.degree * sum(len(piece.cells) for piece in gadget.pieces))
    drawn_by = {cell: piece.name for piece in gadget.pieces for cell in piece.cells if board[cell] in (MINE, COVERED)}
    for piece in gadget.pieces:
        deadline.spend()
        own = set(piece.cells)
        for clue in (cell for cell in piece.cells if board[cell] in CLUES):
            for seen in board.variant.neighbours(clue):
                if seen in drawn_by and seen not in own:
                    yield Disturbance(clue, piece.name, seen, drawn_by[seen])
    for piece in gadget.pieces:
        if piece.gadget.pieces:
            yield from _within(piece, deadline)


def _within(piece: Piece, deadline: Deadline) -> Iterator[Disturbance]:
    """Those of a piece that has parts itself, moved to where it lies; for a wire, to its first period."""
    own_cells = (cell for cell, _ in piece.gadget.board.drawn())
    moved = dict(zip(own_cells, piece.cells, strict=False))
    for clue, part, seen, other_part in disturbances(piece.gadget, deadline):
        if clue in moved and seen in moved:
            yield Disturbance(moved[clue], f"{part} of {piece.name}", moved[seen], f"{other_part} of {piece.name}")
