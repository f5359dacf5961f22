"""The total of mines is no help."""

from verify.hardness.statement import Statement, every_tile_is
from verify.hardness.statements import np_complete

BALANCED = every_tile_is("balanced", "All solutions of a tile have the same number of mines in its rectangle.")

STATEMENT = Statement(
    name="with-total",
    says="consistency is still NP-complete when the number of mines is given",
    needs=(np_complete.STATEMENT, BALANCED),
    proof="""
    The rectangles of the tiles partition the board, so every solution has the same number of mines, which is a sum over
    the tiles. To give that number changes nothing.
    """,
)
