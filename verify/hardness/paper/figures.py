"""The paper's figures, as TeX."""

from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from gadgets.compiler.jobs import OUTWARD, Role
from gadgets.compiler.mosaic import Mosaic
from gadgets.compiler.planner import make_plan
from gadgets.draw.description import Illustration, either, pattern_diagram
from gadgets.draw.scene import outlined, scene
from gadgets.draw.tikz import stamped
from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import Cell, plus, rectangle
from gadgets.game.label import Label
from gadgets.game.variant import Variant
from gadgets.model.formula import Cnf
from gadgets.model.gadget import Gadget
from gadgets.tiling.blocks import Placed
from gadgets.tiling.tile import Tile
from verify.hardness.paper.words import letter
from verify.hardness.tiles import ProvedTiling
from verify.runtime.deadline import Deadline

_CELLS = 20_000  # TeX's memory must hold a few such pictures at once
_LEGIBLE = 80  # cells along a side of a page
_FORMULA = Cnf(["x", "y"], 2, [(1, 2), (-1, -2)])  # construction.tex states it
_PLACE, _PLAN, _NUMBER = 18, 205, 9  # points: the most for a place, half a line, and the least box for a number


def of_illustration(illustration: Illustration) -> str:
    """A picture that explains the rule."""
    return stamped(illustration.scene())


def of_gadget(gadget: Gadget) -> str:
    """A gadget, with its own labels."""
    return _board(gadget.board, gadget.captions, [])


def of_tile(tile: Tile) -> str:
    """A tile, with a line around its rectangle and a letter for each port."""
    lattice, kinds = tile.figure.lattice, {**tile.figure.cells, **tile.borrowed}
    shift = lattice.shift_onto_board(kinds)
    moved = {cell: lattice.on_board(plus(cell, shift)) for cell in kinds}
    labels = {
        moved[cell]: Label(letter(side), negated, port=cell == tile.figure.ports[side].cell)
        for side in tile.ports
        for cell, negated in tile.seam(side).items()
    }
    board = Board.from_cells(lattice.variant, {moved[cell]: kind for cell, kind in kinds.items()})
    return _board(board, labels, [[moved[cell] for cell in tile.picture]])


def _board(board: Board, labels: Mapping[Cell, Label], regions: Sequence[Collection[Cell]]) -> str:
    if board.size > _CELLS:
        return _too_large(board.size)
    drawing = scene(board, labels, captioned=False)
    if max(drawing.width, drawing.height) > _LEGIBLE and len(regions) > 1:
        drawing = drawing._replace(stamps=[stamp for stamp in drawing.stamps if board[stamp.cell] in (COVERED, MINE)])
    for region in regions:
        drawing = outlined(drawing, board.grid, region)
    return stamped(drawing)


def _too_large(cells: int) -> str:
    return rf"\emph{{(The board has {cells:,} cells, which is too many to draw.)}}%" + "\n"


def plan(placed: Sequence[Placed], span: Cell, tiles: Sequence[Tile]) -> str:
    """Tiles as boxes with their numbers, and a heavy line across each joint. Blank ones are left white."""
    rows, columns = span
    unit = min(_PLACE, _PLAN / columns)
    lines = [rf"\begin{{tikzpicture}}[x={unit:.2f}pt, y=-{unit:.2f}pt, font=\scriptsize, inner sep=0pt]"]
    lines.append(rf"\useasboundingbox (-.3,-.3) rectangle ({columns + 0.3},{rows + 0.3});")
    wires = []
    for tile, (top, left) in placed:
        bottom, right = plus((top, left), tile.span)
        if tile is not tiles[0]:
            number = tiles.index(tile) if unit * min(tile.span) >= _NUMBER else ""
            box = rf"({left},{top}) rectangle node {{{number}}} ({right},{bottom})"
            lines.append(rf"\draw[black!50, fill=black!8, text=black] {box};")
        for side, along in tile.ports.items():
            x = {"left": left, "right": right}.get(side, left + along + 0.5)
            y = {"top": top, "bottom": bottom}.get(side, top + along + 0.5)
            down, across = OUTWARD[side]
            wires.append(f"({x - across / 8},{y - down / 8}) -- +({across / 4},{down / 4})")
    lines.append(rf"\draw (0,0) rectangle ({columns},{rows});")
    lines += [rf"\draw[line width={unit / 10:.1f}pt] {wire};" for wire in dict.fromkeys(wires)]
    return "\n".join([*lines, r"\end{tikzpicture}%"]) + "\n"


class CompiledExample(NamedTuple):
    """The layout of a small formula."""

    roles: list[list[Role]]  # of its blocks, row by row
    board: str


def example(found: ProvedTiling, deadline: Deadline) -> CompiledExample:
    """What `compile` makes of a small formula, with a line around each block."""
    kit = found.kit()
    layout = make_plan(_FORMULA, kit.stacks, _CELLS, deadline.spend)
    mosaic = Mosaic(layout, kit)
    roles = [[mosaic.role_at(row, column) for column in range(layout.columns)] for row in range(layout.rows)]
    if mosaic.rows * mosaic.columns > _CELLS:
        return CompiledExample(roles, _too_large(mosaic.rows * mosaic.columns))
    on_board = found.tiling.blank.figure.lattice.on_board
    blocks = [
        [on_board(plus(cell, (row * kit.height, column * kit.width))) for cell in rectangle(kit.height, kit.width)]
        for row, column in rectangle(layout.rows, layout.columns)
    ]
    labels = {cell: Label(_FORMULA.names[variable - 1], port=True) for variable, cell in mosaic.cells.items()}
    return CompiledExample(roles, _board(mosaic.board(), labels, blocks))


class ClueExample(NamedTuple):
    """Some mines around a clue, and what it may show."""

    picture: Illustration
    numbers: str


def clue_example(variant: Variant) -> ClueExample | None:
    """One with three mines if it can be, or else fewer. None if no such pattern allows a number."""
    order = sorted(range(variant.degree), key=lambda at: at % 3 == 2)  # so that the mines are not all in a row
    for mined in (some for count in (3, 2, 1, 0) for some in combinations(order, count)):
        pattern = [at in mined for at in range(variant.degree)]
        if numbers := [
            variant.number(clue) for clue in variant.numbers if variant.relation((0, 0), clue).holds(pattern)
        ]:
            return ClueExample(pattern_diagram(variant, pattern), either(numbers))
    return None
