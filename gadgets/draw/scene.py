"""The one description of a drawing, which the SVG, PNG and TikZ writers all follow.

A board has few distinct looks of cell and many cells, so a scene is a list of stamps: a look, and where to put it.
Lengths are in cells, with y downward.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin
from textwrap import wrap
from typing import NamedTuple

from gadgets.draw.text import percent
from gadgets.errors import InputError
from gadgets.game.board import BLANK, COVERED, HIDDEN, MINE, NUMBER, Board
from gadgets.game.grid import Cell, Grid, Outline
from gadgets.game.label import Label
from gadgets.game.variant import Variant, is_dark

CELLS = 250_000  # the most that a scene may have

# Colours, as RRGGBB.
INK = "1f2933"
PAPER = "ffffff"
RULE = "9aa5b1"  # the lines between cells
COVER = "cdd9e8"
PORT = "ffe3a3"
UNDESIGNED = "e6dcf7"
BLAME = "c2185b"
STAR = "7b8794"  # a known mine: paler than the mines of a solution, which are the ones that move
CLUE_COLOURS = ("7b8794", "1d4ed8", "15753a", "c62828", "4a148c", "7f1d1d", "0f766e", INK, "52606d")

BASELINE = 0.34  # how far below the centre a text stands, as a share of its size
_RULE_WIDTH = 0.03
_MARGIN = 0.15
_DARKENED = 0.92  # the share of its brightness that a dark cell keeps; any less and a clue would look covered

CAPTION_SIZE = 0.34
_CAPTION_LETTER = 0.6 * CAPTION_SIZE  # wider than the average letter of any font that is used
_CAPTION_LINE = 1.3 * CAPTION_SIZE
_CAPTION_LETTERS = 30  # that a line may have, however narrow the board is


class Polygon(NamedTuple):
    """A shape with corners, which is filled, outlined or both."""

    corners: Outline
    fill: str | None
    stroke: str | None = None
    width: float = 0.0


class Disc(NamedTuple):
    """A filled circle."""

    radius: float
    fill: str


class Text(NamedTuple):
    """A centred clue or label. It is bold unless it is italic."""

    text: str
    size: float
    colour: str
    italic: bool = False


Mark = Polygon | Disc | Text
Look = tuple[Mark, ...]  # marks around one centre, from the bottom up


class Stamp(NamedTuple):
    """A look, with its centre at (x, y)."""

    look: Look
    x: float
    y: float
    cell: Cell
    layer: str  # "cell"; over it, "mine" for a mine in a solution; and over all, "mark" for a blamed cell


class Caption(NamedTuple):
    """A line of words under the board, with its centre at (x, y). It is ours, and never comes from a file."""

    text: str
    x: float
    y: float


class Scene(NamedTuple):
    """A drawing. Later stamps lie over earlier ones."""

    width: float
    height: float
    stamps: list[Stamp]
    captions: tuple[Caption, ...] = ()


def scene(
    board: Board,
    labels: Mapping[Cell, Label],
    mines: Collection[Cell] = (),
    marked: Collection[Cell] = (),
    chances: Mapping[Cell, float] | None = None,
    captioned: bool = True,
) -> Scene:
    """A board, with the `mines` of a solution, a border on each `marked` cell, and the `chances` of mines.

    Shape and weight carry every meaning, so that the picture also works in grey.
    """
    if board.size > CELLS:
        raise InputError(f"a drawing is limited to {CELLS:,} cells")
    grid = board.grid
    ports = {cell for cell, label in labels.items() if label.port}
    drawn = sorted(board.drawn(), key=lambda item: item[0] in ports)  # ports come last, so that their borders show
    mined = set(mines)
    placed = []
    for cell, kind in drawn:
        placed.append(_LooseStamp(_cell(grid.outline(cell), kind, board.token(cell), labels.get(cell)), cell, "cell"))
    for cell, chance in (chances or {}).items():
        placed.append(_LooseStamp(_heat(grid.outline(cell), percent(chance)), cell, "cell"))
    if board.variant.has_colours:
        placed = [item._replace(look=_darkened(item.look)) if is_dark(item.cell) else item for item in placed]
    for cell, kind in drawn:
        if kind == COVERED and cell in mined:
            placed.append(_LooseStamp(_mine(labels.get(cell)), cell, "mine"))
    for cell in marked:
        placed.append(_LooseStamp(border(grid.outline(cell)), cell, "mark"))
    framed = _framed(grid, placed)
    return _captioned(framed, board.variant) if captioned and board.variant.title else framed


def outlined(drawing: Scene, grid: Grid, region: Collection[Cell]) -> Scene:
    """The scene with a heavy line around some of its cells."""
    some = drawing.stamps[0]
    origin = grid.centre(some.cell)
    edges: dict[tuple[int, int], Stamp] = {}
    for cell in region:
        (x, y), corners = grid.centre(cell), grid.outline(cell)
        for start, end in pairwise([*corners, corners[0]]):
            middle = round(10 * (2 * x + start[0] + end[0])), round(10 * (2 * y + start[1] + end[1]))
            if not edges.pop(middle, None):  # an edge that comes twice lies within the region
                line = Polygon((start, end), fill=None, stroke=INK, width=0.11)
                edges[middle] = Stamp((line,), x + some.x - origin[0], y + some.y - origin[1], cell, "mark")
    return drawing._replace(stamps=[*drawing.stamps, *edges.values()])


def border(outline: Outline) -> Look:
    """The look that is laid over a marked cell."""
    return (Polygon(outline, fill=None, stroke=BLAME, width=0.13),)


class _LooseStamp(NamedTuple):
    """A stamp that has no coordinates yet."""

    look: Look
    cell: Cell
    layer: str


def _framed(grid: Grid, placed: list[_LooseStamp]) -> Scene:
    """The least scene that holds these cells, with a margin."""
    xs, ys = [], []
    for cell in [item.cell for item in placed] or [(0, 0)]:
        x, y = grid.centre(cell)
        for right, down in grid.outline(cell):
            xs.append(x + right)
            ys.append(y + down)
    left, top = min(xs) - _MARGIN, min(ys) - _MARGIN
    stamps = []
    for look, cell, layer in placed:
        x, y = grid.centre(cell)
        stamps.append(Stamp(look, x - left, y - top, cell, layer))
    return Scene(width=max(xs) + _MARGIN - left, height=max(ys) + _MARGIN - top, stamps=stamps)


def _captioned(drawing: Scene, variant: Variant) -> Scene:
    """The scene with the name of the variant below it. It is made wider if the words need that."""
    letters = max(_CAPTION_LETTERS, int(drawing.width / _CAPTION_LETTER))
    lines = wrap(f"variant: {variant.title}", letters)
    if variant.has_colours:
        lines += wrap("a corner marks dark cells", letters)
    width = max(drawing.width, _CAPTION_LETTER * max(map(len, lines)))
    stamps = [stamp._replace(x=stamp.x + (width - drawing.width) / 2) for stamp in drawing.stamps]
    captions = [Caption(line, width / 2, drawing.height + (at + 0.5) * _CAPTION_LINE) for at, line in enumerate(lines)]
    return Scene(width, drawing.height + len(lines) * _CAPTION_LINE + _MARGIN, stamps, tuple(captions))


@lru_cache(1024)
def _darkened(look: Look) -> Look:
    """A cell's look on a dark cell: a darker ground, and a filled corner that does not depend on colour."""
    ground, *marks = look
    assert isinstance(ground, Polygon) and ground.fill
    fill = bytes(round(_DARKENED * channel) for channel in bytes.fromhex(ground.fill)).hex()
    corner = Polygon(((-0.5, -0.5), (-0.24, -0.5), (-0.5, -0.24)), INK)
    return ground._replace(fill=fill), corner, *marks


@lru_cache(1024)
def _cell(outline: Outline, kind: int, token: str, label: Label | None) -> Look:
    if kind == COVERED:
        return _covered(outline, label)
    background = Polygon(outline, PAPER, RULE, _RULE_WIDTH)
    if label:  # a symbol of a rule table
        return background, _label(label, INK)._replace(italic=False)
    if kind == MINE:
        return background, _star()
    if kind in (BLANK, NUMBER):
        return background._replace(fill=UNDESIGNED), Text("n" if kind == NUMBER else "...", 0.45, STAR, italic=True)
    if kind == HIDDEN:
        return background, Polygon(((-0.17, -0.04), (0.17, -0.04), (0.17, 0.04), (-0.17, 0.04)), INK)
    return background, Text(token, min(0.56, 1.4 / len(token)), CLUE_COLOURS[kind % len(CLUE_COLOURS)])


def _covered(outline: Outline, label: Label | None) -> Look:
    cover = Polygon(outline, COVER, RULE, _RULE_WIDTH)
    if label is None:
        return (cover,)
    if label.port:
        cover = Polygon(outline, PORT, INK, 0.07)
    return cover, _label(label, INK)


def _star() -> Polygon:
    corners = []
    for step in range(16):
        angle = step * pi / 8
        radius = 0.36 if step % 2 == 0 else 0.2
        corners.append((radius * cos(angle), radius * sin(angle)))
    return Polygon(tuple(corners), STAR)


def _heat(outline: Outline, percentage: int) -> Look:
    """A covered cell that is redder where a mine is likelier."""
    green = 250 - 150 * percentage // 100
    blue = 215 - 135 * percentage // 100
    background = Polygon(outline, f"ff{green:02x}{blue:02x}", RULE, _RULE_WIDTH)
    return background, Text(f"{percentage}%", 0.34, INK, italic=True)


def _mine(label: Label | None) -> Look:
    if label is None:
        return (Disc(0.34, INK),)
    return Disc(0.42, INK), _label(label, PAPER)


def _label(label: Label, colour: str) -> Text:
    text = str(label._replace(port=False))
    size = min(0.54, 1.3 / len(text))  # a long name shrinks to fit its cell
    return Text(text, size, colour, italic=True)
