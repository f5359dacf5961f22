"""Whether a game can be won with no guess."""

from collections.abc import Sequence

from gadgets.game.variant import Variant
from verify.hardness.showing import SolvedTile
from verify.hardness.silence import leaks_among
from verify.hardness.statement import Condition, Statement
from verify.hardness.statements import uniqueness
from verify.hardness.tiles import ProvedTiling
from verify.prover.verdict import Verdict


def _obstacle(found: ProvedTiling, gadgets: Sequence[Verdict]) -> str | None:
    tiles = [SolvedTile(tile, found.deadline) for tile in found.tiles]
    return next((str(leak) for tile in tiles for leak in leaks_among(tile, tiles)), None)


def _game_obstacle(variant: Variant) -> str | None:
    return None if variant.has_one_number_for_a_sum else "the mines do not decide what an opened cell shows"


SILENT = Condition(
    says="""
    **Silent when joined.** No pattern of mines allows two numbers. Each covered cell that a tile owns shows one and the
    same number in all the solutions in which it is safe. That holds in the tile alone; or else the tile has a port such
    that it holds in the pair of this tile and any one that can be joined there, where the number may depend on that
    other tile. The cell sees only cells that the tile, or the pair, draws, borrows or needs to be safe.
    """,
    obstacle=_obstacle,
)

STATEMENT = Statement(
    name="solvability",
    says='given a position and the mines beneath it, "can it be won with no guess?" is coNP-complete',
    needs=(uniqueness.STATEMENT, SILENT),
    game_obstacle=_game_obstacle,
    proof="""
    The player may open a cell that is safe in every solution of the position, and wins when all safe cells are open. To
    open more cells never makes a cell less certain. So a player must guess exactly if some set of safe cells includes
    those that are open at the start, is not all of them, and leaves for each other safe cell a solution that has a mine
    there and fits the numbers of the set. That is checked in polynomial time, so the question is in coNP. Take the
    board of *G* from `uniqueness`, and hide beneath it the solution in which *z* is false. If *F* has no model, that is
    the only solution, so every safe cell can be opened at once. If *F* has a model, there is a second solution, in
    which *z* is true. While both fit the position, a cell that can be opened is safe in both. Every port of a layout is
    joined, so by (a) and silence that cell shows the same number in both, and both still fit. So the port at which the
    wire of *z* begins, which is safe in the first and a mine in the second, is never opened. If `with-total` holds, the
    two have the same number of mines, and to give it changes nothing.
    """,
)
