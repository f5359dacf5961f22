"""Every way in which two tiles can meet. If each clue says there what it said in its tile, any layout is clean.

A tile says something about the cells beyond its rectangle: it draws some, and its clues and windows need others to be
safe. Each such cell lies in one neighbour, so it is enough to compare tiles two at a time.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from gadgets.compiler.jobs import FACING, OUTWARD
from gadgets.draw.text import draw
from gadgets.errors import DRAWING
from gadgets.game.board import COVERED, MINE, OUTSIDE
from gadgets.game.grid import Cell, minus, plus, rectangle
from gadgets.layout.figure import Box
from gadgets.model.formula import Spend
from gadgets.tiling.tile import Tile
from gadgets.tiling.windows import loose_window

_DRAWN = 24  # cells each way that a drawing shows


class Meeting(NamedTuple):
    """A tile, and another so many tiles down and to the right of it. With no other, the board ends there."""

    tile: Tile
    other: Tile | None
    offset: Cell
    joint: str | None = None  # the side of the tile at which the two are joined

    @property
    def shift(self) -> Cell:
        """The same offset, in cells."""
        return self.tile.pitch.corner(self.offset)

    @property
    def span(self) -> Cell:
        """That of the other. Beyond the board, each place is taken by itself."""
        return self.other.span if self.other else (1, 1)


class Misfit(NamedTuple):
    """Why two tiles may not meet as they could in a layout."""

    meeting: Meeting
    cell: Cell
    cause: str

    def __str__(self) -> str:
        tile, other, _, _ = self.meeting
        there = f"{other.name} lies" if other else "the board ends"
        heading = f"{tile.name} does not fit where {there} {_bearing(self.meeting)}: {self.cause}"
        return "\n".join([heading, *(DRAWING + line for line in self._drawing())])

    def _drawing(self) -> list[str]:
        tile, other, _, _ = self.meeting
        kinds = {self.cell: OUTSIDE} | tile.picture
        if other:
            kinds |= {plus(cell, self.meeting.shift): kind for cell, kind in other.picture.items()}
        board, marked = tile.figure.lattice.drawing(kinds, self.cell)
        return draw(board, {}, marked=[marked], window=_DRAWN)


def misfit(tiles: Sequence[Tile], spend: Spend) -> Misfit | None:
    """The first meeting that goes wrong, of all that a layout of these tiles could have."""
    for tile in tiles:
        beyond = sorted(cell for cell in tile.figure.cells.keys() | tile.figure.safe if not tile.box.holds(cell))
        around = _by_place(tile, beyond)
        lent = {side: set(tile.borrowed) for side in tile.ports}  # by every tile that can be joined there
        for meeting in meetings(tile, tiles):
            spend(20)
            for place in around.keys() & _places(meeting):
                for cell in around[place]:
                    if cause := _disturbance(meeting, cell):
                        return Misfit(meeting, cell, cause)
            if meeting.joint:
                lent[meeting.joint] -= _not_lent(meeting)
        if fault := _own_fault(tile, around, set().union(*lent.values())):
            return fault
    return None


def meetings(tile: Tile, tiles: Sequence[Tile]) -> Iterator[Meeting]:
    """Every place beside or at a corner of a tile where another may lie: ports face ports, and blank sides blank."""
    rows, columns = tile.span
    for other in [*tiles, None]:
        other_rows, other_columns = other.span if other else (1, 1)
        for down, right in product(range(-other_rows, rows + 1), range(-other_columns, columns + 1)):
            meeting = Meeting(tile, other, (down, right))
            sides = _sides_towards(meeting)
            if not sides:
                continue  # they would overlap
            if len(sides) == 2:
                yield meeting
                continue
            ours, theirs = _facing_ports(meeting, sides[0])
            if ours == theirs:
                yield meeting if ours is None else meeting._replace(joint=sides[0])


def _sides_towards(meeting: Meeting) -> list[str]:
    """One side of the tile if the other lies along it, and two if it lies at the corner between them."""
    (rows, columns), (down, right) = meeting.tile.span, meeting.offset
    other_rows, other_columns = meeting.span
    lies = {
        "top": down == -other_rows,
        "bottom": down == rows,
        "left": right == -other_columns,
        "right": right == columns,
    }
    return [side for side, there in lies.items() if there]


def _facing_ports(meeting: Meeting, side: str) -> tuple[int | None, int | None]:
    """How far along the tile's side each of the two has a port that points at the other."""
    tile, other, offset, _ = meeting
    axis = 0 if side in ("left", "right") else 1
    start, length = offset[axis], meeting.span[axis]
    ours = tile.ports.get(side)
    if ours is not None and not start <= ours < start + length:
        ours = None
    if other is None or FACING[side] not in other.ports:
        return ours, None
    theirs = start + other.ports[FACING[side]]
    return ours, theirs if 0 <= theirs < tile.span[axis] else None


def _by_place(tile: Tile, cells: Sequence[Cell]) -> dict[Cell, list[Cell]]:
    """Cells by the place of the tile that they lie in."""
    places: dict[Cell, list[Cell]] = {}
    for row, column in cells:
        places.setdefault((row // tile.pitch.rows, column // tile.pitch.columns), []).append((row, column))
    return places


def _places(meeting: Meeting) -> set[Cell]:
    return {plus(meeting.offset, place) for place in rectangle(*meeting.span)}


def _disturbance(meeting: Meeting, cell: Cell) -> str | None:
    """What is wrong with a cell of the other's rectangle that the tile draws or sees."""
    tile, other, _, joint = meeting
    theirs = minus(cell, meeting.shift)
    tokens = tile.figure.lattice.variant.tokens
    found = other.picture[theirs] if other else OUTSIDE
    drawn = tile.figure.cells.get(cell)
    if drawn is None:
        if found in (MINE, COVERED):
            if cell in tile.figure.cleared:
                return f"one of its windows has the marked `{tokens[found]}`, where it needs a safe cell"
            return f"one of its clues sees the marked `{tokens[found]}`, where it was proved to see a safe cell"
        return None
    if drawn != found:
        return f"it was proved with `{tokens[drawn]}` in the marked cell, which is `{tokens[found]}` there"
    if drawn != COVERED:
        return None
    if other is None or joint is None or cell not in tile.seam(joint) or theirs not in other.seam(FACING[joint]):
        return "they share the marked covered cell, which is not a joint"
    if tile.seam(joint)[cell] != other.seam(FACING[joint])[theirs]:
        return "the marked cell equals the signal in one of them, and is its opposite in the other"
    return None


def _not_lent(meeting: Meeting) -> set[Cell]:
    """The borrowed cells that the other does not draw."""
    assert meeting.other
    drawn = meeting.other.figure.cells
    return {cell for cell, kind in meeting.tile.borrowed.items() if drawn.get(minus(cell, meeting.shift)) != kind}


def _own_fault(tile: Tile, around: dict[Cell, list[Cell]], lent: set[Cell]) -> Misfit | None:
    """A fault that needs no particular neighbour to show."""
    neighbourhood = Box(-1, -1, *tile.span)
    for place, cells in around.items():
        if not neighbourhood.holds(place):
            return Misfit(Meeting(tile, None, place), cells[0], "it reaches past the tiles beside it")
    if window := loose_window(tile):
        cell = next(cell for cell in window.cells if cell not in tile.figure.cells)
        cause = f"it was proved without the marked cell, which `{window.name}` ties to its own cells"
        return Misfit(Meeting(tile, None, next(iter(_by_place(tile, [cell])))), cell, cause)
    for cell, kind in tile.borrowed.items():
        seen_as_safe = kind == MINE and cell in tile.figure.safe
        if cell not in lent or kind == COVERED or seen_as_safe:
            side = _nearest_port(tile, cell)
            cause = "the marked cell is not drawn alike by every tile that can be joined there"
            return Misfit(Meeting(tile, None, OUTWARD[side]), cell, cause)
    return None


def _nearest_port(tile: Tile, cell: Cell) -> str:
    ports = tile.figure.ports
    return min(ports, key=lambda side: max(map(abs, minus(ports[side].cell, cell))), default="left")


def _bearing(meeting: Meeting) -> str:
    words = {"top": "above it", "bottom": "below it", "left": "to its left", "right": "to its right"}
    sides = _sides_towards(meeting)
    if len(sides) == 2:
        return f"at its {sides[0]} {sides[1]} corner"
    return words[sides[0]] if sides else "near it"
