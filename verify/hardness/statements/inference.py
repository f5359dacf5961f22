"""Whether a player has any sure move."""

from collections.abc import Sequence

from verify.hardness.opening import opened_blocks
from verify.hardness.statement import Condition, Statement
from verify.hardness.statements import np_complete
from verify.hardness.tiles import ProvedTiling
from verify.prover.verdict import Verdict


def _obstacle(found: ProvedTiling, gadgets: Sequence[Verdict]) -> str | None:
    opened = opened_blocks(found, found.deadline)
    if isinstance(opened, dict):
        return None
    role, leak = opened
    return f"the block for the {role} has a cell that is always safe, and cannot be opened: {leak}"


OPENED = Condition(
    says="""
    **Opened.** Take any block of the layout but that for an only literal, and a covered cell that it owns and that is
    safe in all its solutions. The cell sees only cells that the block's tiles draw, borrow or need to be safe, and one
    number that the game allows fits it in all those solutions.
    """,
    obstacle=_obstacle,
)

STATEMENT = Statement(
    name="inference",
    says='on a consistent board, "is any covered cell certain?" is coNP-complete',
    needs=(np_complete.STATEMENT, OPENED),
    proof="""
    A cell is *certain* if it is a mine in all solutions, or safe in all. Two solutions for each covered cell show that
    none is, so the question is in coNP. Take a formula *F* with no empty clause, and none that names a variable twice.
    Add "not *z*" to each clause, where *z* is new and has the rightmost column, and lay that out. No clause has only
    one literal. In each block, flag the cells that are mines in all its solutions, and open with its number each that
    is safe in all. By the lemma a solution of the board solves each block, so this changes no solution; and there is
    one, with *z* false. If *F* has no model, the port at which the wire of *z* begins is safe in every solution, and it
    is still covered, since its block allows both values. Now let *F* have a model. Then each block has each row of its
    job in some solution. For with *z* false the other variables are free, and a block's vertical wire carries a
    variable that is not among the literals to its left. That leaves the rows in which *z* is true, which only the
    column of *z* has. There a block has no horizontal wire, or else ends a clause and needs that wire to be true; and
    the model gives these rows. By the lemma, the solution of a block can be exchanged for any other of the same row. So
    every solution of every block is part of a solution of the board, and no cell that is still covered is certain. If
    `with-total` holds, all solutions have the same number of mines, and to give it changes nothing.
    """,
)
