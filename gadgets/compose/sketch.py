"""A drawing of an unfinished layout, for a message."""

from collections.abc import Sequence

from gadgets.compose.layout import Laid
from gadgets.draw.text import draw
from gadgets.errors import DRAWING
from gadgets.game.board import Board
from gadgets.game.grid import Cell, Point
from gadgets.game.variant import Variant

_REACH = 20  # rows and columns, from the middle of the drawing


def sketch(variant: Variant, layout: Sequence[Laid], ends: Sequence[Point]) -> str:
    """The last lines of a message: the layout around one or two ends of a join, which are marked."""
    grid = variant.grid
    first, last = grid.cell(ends[0]), grid.cell(ends[-1])
    middle = (first[0] + last[0]) // 2, (first[1] + last[1]) // 2
    if not _is_near(first, middle):
        middle = first
    kinds = {point: kind for laid in layout for point, kind in laid.kinds().items()}
    shown = [point for point in kinds if _is_near(grid.cell(point), middle)]
    cell_at = dict(zip(shown, variant.at_top_left(shown), strict=True))
    board = Board.from_cells(variant, {cell: kinds[point] for point, cell in cell_at.items()})
    lines = draw(board, {}, marked=[cell_at[point] for point in ends if point in cell_at])
    what = "the layout so far" if len(shown) == len(kinds) else "part of the layout so far"
    return "\n".join([f"{what}, where ( ) marks an open end of the join:", *(DRAWING + line for line in lines)])


def _is_near(cell: Cell, middle: Cell) -> bool:
    return abs(cell[0] - middle[0]) <= _REACH and abs(cell[1] - middle[1]) <= _REACH
