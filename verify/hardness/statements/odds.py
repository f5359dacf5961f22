"""Whether a cell is more likely than not to be a mine."""

from verify.hardness.statement import Statement
from verify.hardness.statements import counting

STATEMENT = Statement(
    name="odds",
    says='"is this cell a mine in more than half of the solutions?" is PP-complete',
    needs=(counting.STATEMENT,),
    proof="""
    The question is whether one #P function exceeds another, so it is in PP. Since the Cook-Levin reduction can keep the
    number of witnesses, it is PP-hard to tell whether a formula *F* in conjunctive normal form has more than *k*
    models, where *k* is given in binary, is positive, and is less than the number of assignments. Let *H* say that the
    variables of *F*, read as a binary number, are at most *k* - 1. That takes one clause for each 0 among the digits of
    *k* - 1: this variable is false, or so is one at a higher digit that is 1. So *H* has *k* models. With a new
    variable *z*, add "not *z*" to each clause of *F* and *z* to each of *H*, and lay out all these clauses. The board
    has one solution for each model. So the port at which the wire of *z* begins is safe in *k* solutions, and is a mine
    in as many as *F* has models. If `with-total` holds, the same is true when the number of mines is given.
    """,
)
