"""Counting solutions is as hard as counting models."""

from verify.hardness.statement import Statement, every_tile_is
from verify.hardness.statements import np_complete

PARSIMONIOUS = every_tile_is("parsimonious", "No two solutions of a tile agree on its ports.")

STATEMENT = Statement(
    name="counting",
    says="a board has one solution for each model, so counting solutions is #P-complete",
    needs=(np_complete.STATEMENT, PARSIMONIOUS),
    proof="""
    The values of the joints decide each tile's solution, so the board has one solution for each model. Counting models
    is #P-complete.
    """,
)
