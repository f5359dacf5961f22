"""Whether deduction opens all the clues of a covered tile, from one click or from the clues of its neighbours.

Only clues are ever opened, and every other cell is unknown, in the tiles and beyond them. So what is deduced here is
deduced in any layout, whichever solution lies under it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache

from gadgets.draw.text import draw
from gadgets.errors import DRAWING, counted
from gadgets.game.board import CLUES, HIDDEN
from gadgets.game.grid import Cell, plus
from gadgets.layout.lattice import Lattice
from gadgets.tiling.tile import Tile
from verify.hardness.deduction import Deduction, Fact
from verify.runtime.deadline import Deadline

_DRAWN = 16  # cells each way that a drawing shows


def unreached(
    tile: Tile,
    deadline: Deadline,
    *,
    left: Tile | None = None,
    above: Tile | None = None,
    start: Cell | None = None,
) -> list[Cell]:
    """The clues of a tile that deduction does not open, given all those of these neighbours and its clue at `start`.

    Each of the tiles must fill one place.
    """
    places = {place: other for place, other in (((0, -1), left), ((-1, 0), above)) if other}
    around: dict[Cell, Fact] = {}
    cells = dict(tile.picture)
    for place, other in places.items():
        around |= _facts(other, place)
        cells |= {plus(cell, tile.pitch.corner(place)): kind for cell, kind in other.picture.items()}
    own = _facts(tile, (0, 0))
    deduction = Deduction(around | own, own, deadline)
    deduction.run([*around, *([start] if start else [])], _windows(tile.figure.lattice, cells))
    return sorted(deduction.closed)


def start_of(blank: Tile, deadline: Deadline) -> Cell | None:
    """The first clue of a tile from which deduction opens all the others."""
    useless: set[Cell] = set()
    for cell in sorted(_clues(blank.picture)):
        if cell not in useless:
            if not (closed := unreached(blank, deadline, start=cell)):
                return cell
            useless |= _clues(blank.picture).keys() - closed  # none of these opens more than this one did
    return None


def entry_fault(blank: Tile, tiles: Sequence[Tile], deadline: Deadline) -> str | None:
    """Why one click may not open every clue of a layout of these tiles, with a column of blank ones on its left."""
    for tile in tiles:
        if tile.span != (1, 1) or tile.borrowed:
            return f"{tile.title} takes several places or borrows cells, and only plain tiles are entered"
        if HIDDEN in tile.picture.values():
            return f"{tile.title} has a hidden cell"
    if start_of(blank, deadline) is None:
        return "no one click on the blank tile opens all its clues"
    if closed := unreached(blank, deadline, above=blank):
        return _stuck(blank, closed, "below the blank tile")
    for tile in tiles:
        uppers = [one for one in tiles if "bottom" in one.ports and "top" in tile.ports]
        for left in (one for one in tiles if ("right" in one.ports) == ("left" in tile.ports)):
            if not (closed := unreached(tile, deadline, left=left)):
                continue
            if not uppers:
                return _stuck(tile, closed, f"to the right of {left.name}")
            for above in uppers:
                if closed := unreached(tile, deadline, left=left, above=above):
                    return _stuck(tile, closed, f"to the right of {left.name} and below {above.name}")
    return None


def _stuck(tile: Tile, closed: Sequence[Cell], where: str) -> str:
    lattice = tile.figure.lattice
    board, _ = lattice.drawing(tile.picture, closed[0])
    shift = lattice.shift_onto_board(tile.picture)
    lines = draw(board, {}, marked=[lattice.on_board(plus(cell, shift)) for cell in closed], window=_DRAWN)
    heading = f"in {tile.title}, {where}, deduction does not reach {counted(len(closed), 'marked clue')}"
    return "\n".join([heading, *(DRAWING + line for line in lines)])


def _clues(kinds: Mapping[Cell, int]) -> dict[Cell, int]:
    return {cell: kind for cell, kind in kinds.items() if kind in CLUES}


@lru_cache(64)
def _facts(tile: Tile, place: Cell) -> dict[Cell, Fact]:
    """What each clue of a tile says, when the tile lies at this place."""
    lattice, corner = tile.figure.lattice, tile.pitch.corner(place)
    clues = {plus(cell, corner): kind for cell, kind in _clues(tile.picture).items()}
    return {
        cell: Fact(lattice.variant.relation(lattice.on_board(cell), kind), lattice.neighbours(cell))
        for cell, kind in clues.items()
    }


def _windows(lattice: Lattice, cells: Collection[Cell]) -> Iterator[Fact]:
    """What the windows that lie within these cells say."""
    for centre in cells if lattice.variant.window_rules else ():
        for window in lattice.windows(centre):
            if all(cell in cells for cell in window.cells):
                relation = lattice.variant.window_relation(window._replace(centre=lattice.on_board(centre)))
                yield Fact(relation, window.cells)
