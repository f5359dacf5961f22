"""Whether a game that starts from one click can be won with no guess."""

from collections.abc import Sequence

from gadgets.game.variant import Variant
from verify.hardness.entry import entry_fault
from verify.hardness.statement import Condition, Statement
from verify.hardness.statements import solvability, without_flags
from verify.hardness.tiles import ProvedTiling
from verify.prover.verdict import Verdict


def _obstacle(found: ProvedTiling, gadgets: Sequence[Verdict]) -> str | None:
    return entry_fault(found.tiling.blank, found.tiling.tiles, found.deadline)


def _game_obstacle(variant: Variant) -> str | None:
    if variant.clues is not None:
        return "`clues` limits the numbers that are shown at the start, and a covered board shows none"
    return None


ENTERED = Condition(
    says="""
    **Entered.** Each tile fills one place, borrows nothing and has no hidden cell. Say that *deduction opens* a clue of
    a tile if its cell is safe however mines are laid so that the clues opened so far are safe and right, and the
    windows that lie within the rectangles of the tiles in question hold. Every other cell is unknown, in those tiles
    and beyond. From one of the blank tile's clues, the *start*, deduction opens them all. From all those of a blank
    tile, it opens all those of a blank tile below. And for each tile and each that can lie to its left, it opens all
    the clues of the first from all those of the second; or else the first has a top port, and it does so from those of
    the second together with those of any one tile that can be joined above.
    """,
    obstacle=_obstacle,
)

STATEMENT = Statement(
    name="first-click",
    says='from one click on a covered board, "can it be won with no guess?" is coNP-complete',
    needs=(solvability.STATEMENT, without_flags.STATEMENT, ENTERED),
    game_obstacle=_game_obstacle,
    proof="""
    The question is in coNP as for `solvability`. Take the layout and the hidden solution of that proof, add blank tiles
    along the left side, cover every cell, and click the start of the top left tile. What deduction opens is safe in
    every solution of the position, since such a solution, with no mine outside the board, is one of the ways to lay
    mines that deduction considers. So by induction in reading order the player opens every clue of every tile. The
    position is then the layout's board with its known mines covered, which by `without-flags` has no more solutions
    than the board. If *F* has no model, there is one, and the player wins. If *F* has a model, each clue shows the same
    in the two solutions, and each known mine is a mine in both. So both fit for ever, as before, and the player must
    guess. If `with-total` holds, the same is true when the number of mines is given.
    """,
)
