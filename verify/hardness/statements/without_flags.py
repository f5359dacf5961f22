"""The proof needs no known mines."""

from verify.hardness.statement import Statement, every_tile_is
from verify.hardness.statements import np_complete

DEDUCIBLE = every_tile_is(
    "deducible",
    "With its known mines covered, a tile's rules force each to be a mine. A window that holds at the edge of the tile "
    "then allows no more of its cells when there may be mines beyond them.",
)

STATEMENT = Statement(
    name="without-flags",
    says="consistency is still NP-complete when no mine is shown",
    needs=(np_complete.STATEMENT, DEDUCIBLE),
    proof="""
    Cover every known mine. By (d) each is drawn by some tile. By (a) that tile's clues see no mine that it does not
    draw, so its clues and windows still say all that they said in the tile, and force the cell to be a mine. So no
    solution is gained.
    """,
)
