"""An empty frame for `design`: a rectangle of blank cells, with the wire's ports at the middle of its sides."""

import re
from collections.abc import Mapping
from itertools import product
from math import hypot
from typing import NamedTuple

from gadgets.compose.layout import Laid, Shape, Step, ring
from gadgets.errors import InputError, Place, quote, unknown
from gadgets.formats.document import Node
from gadgets.game.board import BLANK, COVERED, NUMBER, OUTSIDE, Board
from gadgets.game.grid import Cell, Symmetry, plus
from gadgets.game.label import Label
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget

SMALLEST, LARGEST = 3, 64
_SIDES = {"left": (0, -1), "right": (0, 1), "top": (-1, 0), "bottom": (1, 0)}


class Frame(NamedTuple):
    rows: int
    columns: int
    sides: tuple[tuple[str, str], ...]  # each port, and its side
    place: Place

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"


def read_frame(node: Node, ports: Mapping[str, str]) -> Frame:
    fields = node.fields("`frame`", ("size", "sides"))
    if len(fields) < 2:
        raise node.error("a frame needs a `size` and `sides`, as in {size: 9x9, sides: {x: left, y: right}}")
    size = re.fullmatch(r"\s*(\d{1,4})\s*(?:[xX×]\s*(\d{1,4})\s*)?", fields["size"].text("the size"))
    rows, columns = (int(size[1]), int(size[2] or size[1])) if size else (0, 0)
    if not SMALLEST <= min(rows, columns) <= max(rows, columns) <= LARGEST:
        raise fields["size"].error(f"a frame's size is ROWSxCOLUMNS, each from {SMALLEST} to {LARGEST}")
    sides = {}
    for key, value in fields["sides"].pairs("`sides`"):
        if (name := key.text("a port's name")) not in ports:
            raise key.error(unknown("port", name, ports))
        sides[name] = value.word("side", _SIDES)
    if missing := [name for name in ports if name not in sides]:
        raise fields["sides"].error(f"port {quote(missing[0])} needs a side")
    return Frame(rows, columns, tuple(sides.items()), node.place)


def draw_frame(frame: Frame, ports: Mapping[str, str], wire: Gadget) -> tuple[Board, dict[Cell, Label]]:
    """An output lies in the border and an input just beyond it, so that equal frames tile the plane."""
    grid, shape = wire.board.grid, Shape(wire)
    own = {(row, column) for row in range(frame.rows) for column in range(frame.columns)}
    labels, wires = {}, set[Cell]()
    for name, side in frame.sides:
        cell, laid = _wire_at(
            shape, _position(frame, name, side, beyond=ports[name] == "in"), ports[name], _SIDES[side]
        )
        theirs = set(map(grid.cell, laid.kinds())) - {cell}
        if cell in labels or wires & theirs:
            raise InputError(f"a frame of {frame} has no room for the wire at port {name}", frame.place)
        labels[cell] = Label(name, port=True)
        wires |= theirs
        own |= {cell, *classic(grid).neighbours(cell)}
    own -= wires
    if not own.issuperset(labels):
        raise InputError(f"a frame of {frame} has no room for its ports", frame.place)
    # Whole periods only: a shift by one row or column would change the shape of a hex or triangle cell.
    period = len(grid.adjacent)
    top, left = (min(cell[axis] for cell in own) // period * period for axis in (0, 1))
    height, width = max(row for row, _ in own) + 1, max(column for _, column in own) + 1

    def kind(cell: Cell) -> int:
        if cell not in own or cell in labels:
            return COVERED if cell in labels else OUTSIDE
        return BLANK if own.issuperset(classic(grid).neighbours(cell)) else NUMBER

    rows = [bytes(kind((row, column)) for column in range(left, width)) for row in range(top, height)]
    return Board.from_rows(classic(grid), rows), {
        (r - top, c - left): label for (r, c), label in sorted(labels.items())
    }


def _position(frame: Frame, name: str, side: str, beyond: bool) -> Cell:
    """Several ports on one side share it evenly."""
    sharing = [port for port, its in frame.sides if its == side]
    share = (2 * sharing.index(name) + 1) / (2 * len(sharing))
    row, column = (
        int(size * share) if not step else size - 1 + beyond if step > 0 else -beyond
        for size, step in zip((frame.rows, frame.columns), _SIDES[side], strict=True)
    )
    return row, column


def _wire_at(wire: Shape, middle: Cell, direction: str, outward: Cell) -> tuple[Cell, Laid]:
    """A port and its wire, heading as nearly straight out as the grid allows. A triangle may need the next cell."""
    grid, sign = wire.grid, 1 if direction == "out" else -1
    end = wire.ends[wire.ports("in" if direction == "out" else "out")[0]]

    def heading(choice: tuple[Cell, Symmetry]) -> tuple[bool, float]:
        cell, symmetry = choice
        x, y = grid.apply(symmetry, wire.span)
        right, down = sign * x * grid.scale[0], sign * y * grid.scale[1]
        fits = ring(grid, grid.apply(symmetry, end.point)) == ring(grid, grid.point(cell))
        return fits, round((down * outward[0] + right * outward[1]) / hypot(right, down), 6)

    beside = middle[0] - abs(outward[1]), middle[1] - abs(outward[0])
    cell, symmetry = max(product((middle, beside), grid.symmetries()[: grid.turns]), key=heading)
    shift = plus(grid.point(cell), grid.apply(symmetry, end.point), -1)
    return cell, Laid(Step("", Place(""), wire, ()), symmetry, shift)
