"""Whether a board has a second solution."""

from verify.hardness.statement import Statement
from verify.hardness.statements import counting

STATEMENT = Statement(
    name="uniqueness",
    says='given one solution, "is there another?" is NP-complete',
    needs=(counting.STATEMENT,),
    proof="""
    Another solution is checked in polynomial time. Given a formula *F* and a new variable *z*, let *G* have each clause
    of *F* with "not *z*" added, and the clause "*x* or *z*" for each variable *x* of *F*. It has one model in which *z*
    is false, where every *x* is true, and its other models are those of *F* with *z* true. The board of *G* has one
    solution for each model. That of the first model is found tile by tile, in polynomial time, and there is another
    exactly when *F* has a model. If `with-total` holds, the same is true when the number of mines is given.
    """,
)
