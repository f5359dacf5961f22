"""The one description of a drawing, which the SVG, PNG and TikZ writers all follow.

A board has few distinct looks of cell and many cells, so a scene is a list of stamps: a look, and where to put it.
Lengths are in cells, with y downward.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from math import cos, pi, sin
from typing import NamedTuple

from gadgets.draw.text import percent
from gadgets.errors import InputError
from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import Cell, Outline
from gadgets.game.label import Label

CELLS = 250_000
INK, PAPER, RULE, COVER, PORT, BLAME = "1f2933", "ffffff", "9aa5b1", "cdd9e8", "ffe3a3", "c2185b"
STAR = "7b8794"  # paler than the mines of a solution, which are the ones that move
CLUE_COLOURS = ("7b8794", "1d4ed8", "15753a", "c62828", "4a148c", "7f1d1d", "0f766e", INK, "52606d")
_MARGIN = 0.15


class Polygon(NamedTuple):
    corners: Outline
    fill: str | None
    stroke: str | None = None
    width: float = 0.0


class Disc(NamedTuple):
    radius: float
    fill: str


class Text(NamedTuple):
    text: str
    size: float
    colour: str
    italic: bool = False


Look = tuple[Polygon | Disc | Text, ...]


class Stamp(NamedTuple):
    look: Look
    x: float
    y: float
    cell: Cell
    layer: str  # "cell"; over it, "mine" for a mine in a solution; and over all, "mark" for a blamed cell


class Scene(NamedTuple):
    width: float
    height: float
    stamps: list[Stamp]


def scene(
    board: Board,
    labels: Mapping[Cell, Label],
    mines: Collection[Cell] = (),
    marked: Collection[Cell] = (),
    chances: Mapping[Cell, float] | None = None,
) -> Scene:
    """Shape and weight carry every meaning, so that the picture also works in grey."""
    grid, mined = board.grid, set(mines)
    if board.size > CELLS:
        raise InputError(f"a drawing is limited to {CELLS:,} cells")
    drawn = sorted(board.drawn(), key=lambda item: item[0] in labels and labels[item[0]].port)  # ports' borders on top
    placed = [(_cell(grid.outline(cell), kind, labels.get(cell)), cell, "cell") for cell, kind in drawn]
    placed += [(_heat(grid.outline(cell), percent(chance)), cell, "cell") for cell, chance in (chances or {}).items()]
    placed += [(_mine(labels.get(cell)), cell, "mine") for cell, kind in drawn if kind == COVERED and cell in mined]
    placed += [((Polygon(grid.outline(cell), None, BLAME, 0.13),), cell, "mark") for cell in marked]
    outlines = [(grid.centre(cell), grid.outline(cell)) for cell in [cell for _, cell, _ in placed] or [(0, 0)]]
    xs, ys = ([centre[axis] + corner[axis] for centre, outline in outlines for corner in outline] for axis in (0, 1))
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    stamps = [Stamp(look, grid.centre(at)[0] - left, grid.centre(at)[1] - top, at, layer) for look, at, layer in placed]
    return Scene(max(xs) + _MARGIN - left, max(ys) + _MARGIN - top, stamps)


@lru_cache(1024)
def _cell(outline: Outline, kind: int, label: Label | None) -> Look:
    if kind == COVERED:
        port = label is not None and label.port
        tile = Polygon(outline, PORT, INK, 0.07) if port else Polygon(outline, COVER, RULE, 0.03)
        return (tile, _label(label, INK)) if label else (tile,)
    tile = Polygon(outline, PAPER, RULE, 0.03)
    if label:  # a symbol of a rule table
        return tile, _label(label, INK)._replace(italic=False)
    if kind == MINE:
        spikes = [(at * pi / 8, 0.2 if at % 2 else 0.36) for at in range(16)]
        return tile, Polygon(tuple((radius * cos(angle), radius * sin(angle)) for angle, radius in spikes), STAR)
    return tile, Text(str(kind), 0.56, CLUE_COLOURS[kind % len(CLUE_COLOURS)])


def _heat(outline: Outline, chance: int) -> Look:
    fill = bytes((255, 250 - 150 * chance // 100, 215 - 135 * chance // 100)).hex()
    return Polygon(outline, fill, RULE, 0.03), Text(f"{chance}%", 0.34, INK, italic=True)


def _mine(label: Label | None) -> Look:
    return (Disc(0.42, INK), _label(label, PAPER)) if label else (Disc(0.34, INK),)


def _label(label: Label, colour: str) -> Text:
    text = str(label._replace(port=False))
    return Text(text, min(0.54, 1.3 / len(text)), colour, italic=True)
