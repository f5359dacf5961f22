"""Tiles whose covered cells lie apart, for a game in which a clue sees over the cells next to it.

No covered cell sees another, so each is silent, and few clues are hidden from deduction. A straight wire is a covered
cell at every stride, among known mines that hide it from all clues but those that also see the next.
"""

from gadgets.game.grid import SQUARE, Cell, plus
from verify.designer.encoding import Candidates
from verify.designer.kits.outline import Seam, TileOutline, can_mirror


def stride_of(outline: TileOutline) -> int | None:
    """The least step along a row that leads out of a cell's reach, to one with which it shares a clue.

    None if the game has no such wires.
    """
    variant, port = outline.variant, outline.port
    reach = max(variant.reach)
    if variant.grid is not SQUARE or reach == 1 or not can_mirror(variant):
        return None
    steps = range(reach + 1, 2 * reach + 1)
    return next((step for step in steps if _seeing(outline, port) & _seeing(outline, plus(port, (0, step)))), None)


def _seeing(outline: TileOutline, cell: Cell) -> set[Cell]:
    return set(outline.lattice.touching(cell))


def plain_seam(outline: TileOutline) -> Seam:
    """The port, with the known mines that a straight wire has around it. With no stride it is the port alone."""
    port, mines = outline.port, set[Cell]()
    if stride := stride_of(outline):
        before, after = (_seeing(outline, plus(port, (0, step))) for step in (-stride, stride))
        mines = _seeing(outline, port).intersection(outline.bands["left"]) - before - after
    return Seam(frozenset([port]), frozenset(), frozenset(mines))


def keep_apart(encoding: Candidates) -> None:
    """Add clauses that allow only such tiles. No covered cell is constant, and each known mine sees one."""
    clauses, covered = encoding.clauses, encoding.covered
    for cell in encoding.free:
        around = encoding.clues_that_see(cell)
        for near in around:
            clauses.add(-covered[cell], -covered[near])
        clauses.add(-encoding.flag[cell], *(covered[near] for near in around))
        clauses.add(-covered[cell], *(mine[cell] for mine in encoding.copies))
        clauses.add(-covered[cell], *(-mine[cell] for mine in encoding.copies))
