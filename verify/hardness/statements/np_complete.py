"""What every proved tiling shows."""

from verify.hardness.statement import Statement

STATEMENT = Statement(
    name="np-complete",
    says='consistency is NP-complete, and "is this given cell safe?" is coNP-complete',
    needs=(),
    proof="""
    A solution is checked in polynomial time, so by the reduction consistency is NP-complete. Now add the negation of a
    new variable *z* to each clause. The board is then consistent, and the port at which the wire of *z* begins is safe
    in every solution exactly when the first formula has no model. One solution shows that a cell is not safe, so that
    question is coNP-complete. It is about one cell, which is given with a consistent board. It is not `inference`,
    which asks whether any covered cell at all is certain.
    """,
)
