"""Gadgets that are tiles already.

Such a gadget fills a rectangle, and has its ports at the middles of the sides: inputs just beyond the left and top, and
outputs just within the right and bottom. It may be turned or mirrored to put them there.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import permutations

from gadgets.compiler.jobs import DIRECTION, SIDES
from gadgets.game.board import CLUES
from gadgets.game.grid import TRIANGLE, Cell, minus, rectangle
from gadgets.layout.figure import Box, Figure
from gadgets.layout.lattice import Lattice
from gadgets.tiling.tile import Pitch, Tile
from gadgets.tiling.windows import with_cells_cleared


def common_pitch(figures: Sequence[Figure]) -> Pitch | None:
    """The size of rectangle that the most gadgets fill exactly, if any does."""
    sizes: Counter[Cell] = Counter()
    for figure in figures:
        inputs = {figure.ports[name].cell for name in figure.names("in")}
        own = figure.cells.keys() - inputs
        if own:
            rows, columns = Box.around(own).size
            if rows * columns == len(own):
                sizes[rows, columns] += 1
    if not sizes:
        return None
    [((rows, columns), _)] = sizes.most_common(1)
    return standard_pitch(figures[0].lattice, rows, columns)


def standard_pitch(lattice: Lattice, rows: int, columns: int) -> Pitch:
    """Ports lie at the middles of the sides. On the triangular grid each of them is a triangle that points up."""
    middle = columns // 2
    if lattice.grid is TRIANGLE and middle % 2 == 0:
        middle += 1
    return Pitch(rows, columns, rows // 2, middle)


def ready_tiles(figure: Figure, pitch: Pitch) -> Iterator[Tile]:
    """Each way in which a gadget is a tile of this size."""
    area, reach = pitch.rows * pitch.columns, figure.lattice.reach
    if len(figure.ports) > len(SIDES) or not area <= len(figure.cells) <= (pitch.rows + 2 * reach) * (
        pitch.columns + 2 * reach
    ):
        return
    for turned in sorted(figure.orientations, key=lambda turned: not _keeps_seams(figure, turned)):
        for sides in permutations(SIDES, len(figure.ports)):
            shift = _shift_onto(turned, sides, pitch)
            if shift is None:
                continue
            placed = turned.shifted(shift)
            if _fills(placed, pitch):
                ports = dict(zip(sides, placed.ports.values(), strict=True))
                yield with_cells_cleared(Tile(replace(placed, ports=ports), pitch))


def _keeps_seams(figure: Figure, turned: Figure) -> bool:
    """Whether it lies as drawn, or mirrored in the diagonal. Any other way may turn a seam end for end."""
    mirrored = map(figure.lattice.transposed, figure.cells)
    return turned is figure or len(set(map(minus, turned.cells, mirrored))) == 1


def _shift_onto(figure: Figure, sides: Sequence[str], pitch: Pitch) -> Cell | None:
    """The shift that puts the ports on these sides, if there is one."""
    shifts = set()
    for side, port in zip(sides, figure.ports.values(), strict=True):
        if port.direction != DIRECTION[side]:
            return None
        shifts.add(minus(pitch.port(side, (1, 1), 0), port.cell))
    if not sides:
        clues = [cell for cell, kind in figure.cells.items() if kind in CLUES]
        whole = figure.box if figure.box.size == (pitch.rows, pitch.columns) else Box.around(clues or figure.cells)
        shifts.add((-whole.top, -whole.left))
    shift = shifts.pop()
    return shift if not shifts and figure.lattice.allows(shift) else None


def _fills(figure: Figure, pitch: Pitch) -> bool:
    """Whether it draws the whole rectangle, and no clue beyond. What else it draws there, the neighbour must have."""
    box = pitch.box((1, 1))
    if not all(cell in figure.cells for cell in rectangle(pitch.rows, pitch.columns)):
        return False
    return all(box.holds(cell) or kind not in CLUES for cell, kind in figure.cells.items())
