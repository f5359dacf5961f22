"""A tile: a rectangle of cells, with a record of what its clues saw when it was proved."""

from collections.abc import Sequence
from typing import NamedTuple

from gadgets.game import lanes
from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell

Rows = tuple[bytes, ...]  # a byte for each cell of a rectangle


class Tile(NamedTuple):
    """Plain data, with cells counted from the tile's top left. Its input ports belong to the tiles beside it."""

    kinds: Rows
    neighbour_counts: tuple[Rows, ...]  # from `count_neighbours`, on the board where the tile was proved
    mines: int  # known mines included, in one solution, and so in all if it is balanced
    output_cell: Cell | None = None  # of a source: a cell that is a mine exactly when its output is true
    negated_output_cell: Cell | None = None  # and one that is a mine exactly when its output is false


def cut_tile(board: Board, cells: Sequence[Sequence[Cell]], mines: int) -> Tile:
    """The tile made of these cells of a proved board, given row by row. The board must hold the input ports too."""
    indices = [[board.index(cell) for cell in row] for row in cells]

    def cut(values: bytes) -> Rows:
        return tuple(bytes(values[index] for index in row) for row in indices)

    return Tile(cut(board.kinds), tuple(map(cut, count_neighbours(board))), mines)


def count_neighbours(board: Board) -> list[bytes]:
    """How many known mines and how many covered cells each clue sees, as vectors over the board's indices.

    Where both counts fit in one byte they share a vector, which halves the time that a large board takes to check.
    """
    if board.variant.degree < 16:
        vectors = [board.kinds.translate(_MINE_1_COVERED_16)]
    else:
        vectors = [board.mask([MINE]), board.mask([COVERED])]
    clues = board.mask(CLUES)
    return [lanes.within(clues, board.around(vector)) for vector in vectors]


_MINE_1_COVERED_16 = lanes.table(lambda kind: {MINE: 1, COVERED: 16}.get(kind, 0))
