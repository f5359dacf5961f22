"""Wires and bends: what makes a gadget one, a wire's period, and a gadget with wires at its ports.

Whether wires fit at a gadget's ports with room to spare. docs/composition.md proves what follows if they do.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from gadgets.errors import InputError, Place, quote
from gadgets.game.board import CLUES, COVERED, HIDDEN, MINE, OUTSIDE
from gadgets.game.grid import Cell, Point, Symmetry, minus, plus
from gadgets.layout.laying import Laid, Step, attach, extend, flatten
from gadgets.layout.shape import Shape, opposite
from gadgets.model.gadget import Gadget


class Period(NamedTuple):
    """The shortest stretch that repeats to make a straight wire."""

    shape: Shape
    length: int  # in cells, from port to port


def as_wire(gadget: Gadget, named_at: Place) -> Shape:
    """The shape of a gadget that a file names as its wire. Raises `InputError` if it cannot be one."""
    shape = _carrier(gadget, "wire", named_at)
    if shape.turn != 0:
        raise InputError("this wire turns a corner: it must be straight", named_at)
    return shape


def as_bend(gadget: Gadget, named_at: Place) -> Shape:
    """The shape of a gadget that a file names as its bend. Raises `InputError` if it cannot be one."""
    shape = _carrier(gadget, "bend", named_at)
    if shape.turn == 0:
        raise InputError("this bend does not turn", named_at)
    return shape


def _carrier(gadget: Gadget, what: str, named_at: Place) -> Shape:
    if sorted(gadget.ports.values()) != ["in", "out"]:
        raise InputError(f"a {what} has one `in` port and one `out` port", named_at)
    if gadget.claim is not None:
        one, other = gadget.ports
        # Each integer is a column of the truth table, with a bit for each of the four rows.
        if gadget.claim.evaluate({one: 0b1100, other: 0b1010}, 0b1111) != 0b1001:
            message = f"a {what} passes its input on unchanged, but this one claims {quote(gadget.claim.text)}"
            raise InputError(message, named_at)
    return _shape_of(gadget)


@lru_cache(16)
def _shape_of(carrier: Gadget) -> Shape:
    """Every file of a folder names the same wire, so its shape is kept."""
    return Shape(carrier)


def shortest_period(wire: Gadget) -> Period:
    """The period of a straight wire."""
    shape, grid = Shape(wire), wire.board.grid
    [first], [last] = wire.port_cells("in"), wire.port_cells("out")
    start = grid.point(first)
    length = max(abs(last[0] - first[0]), abs(last[1] - first[1]))
    if wire.seams:  # its two ends overlap their neighbours, so no shorter stretch makes up the drawing
        return Period(shape, length)
    # Only labels show that a shift keeps x apart from x', so a covered cell without one matches no other.
    negated = {grid.point(cell): label.negated for cell, label in wire.labels.items()}
    contents = {
        point: (kind, negated.get(point, point) if kind == COVERED else None)
        for point, kind in shape.kinds.items()
        if point != start
    }
    most = gcd(*shape.span, length)
    for count in range(most, 1, -1):
        step = shape.span[0] // count, shape.span[1] // count
        if most % count or contents.get(plus(start, step)) != (COVERED, negated[start]):
            continue
        if not shape.variant.is_kept_by_shift(step):
            continue
        unit = [point for point in contents if minus(point, step) not in contents]
        if {plus(point, step, at): contents[point] for point in unit for at in range(count)} == contents:
            rest = {grid.cell(point): OUTSIDE for point in contents.keys() - unit}
            labels = {first: wire.labels[first], grid.cell(plus(start, step)): wire.labels[last]}
            return Period(Shape(replace(wire, board=wire.board.changed(rest), labels=labels)), length // count)
    return Period(shape, length)


def wire_at(port: str, gadget: Gadget, wire: Gadget) -> Step:
    """The step that lays the wire at one port of a gadget."""
    shape = _shape_of(wire)
    return Step(f"the wire at {port}", gadget.place_of("wire"), shape, shape.grid.symmetries(), carries=True)


def with_wires(gadget: Gadget, wire: Gadget) -> Gadget:
    """The gadget with the wire attached at every port, and its ports moved to the far ends.

    Its pieces are the gadget and then one wire for each port, in order.
    """
    place = gadget.place_of("wire")
    middle = Laid(Step("the gadget", place, Shape(gadget), ()), Symmetry(), (0, 0))
    layout = [middle]
    joints: Counter[Point] = Counter()
    far_ends = {}
    for name, direction in gadget.ports.items():
        start = middle.end(name)
        laid, far_ends[name] = extend(start, wire_at(name, gadget, wire), direction)
        layout.append(laid)
        joints[start.point] += 1
    flat = flatten(gadget.board.variant, layout, joints, far_ends, place)
    return Gadget(name=gadget.name, file=gadget.file, ports=gadget.ports, **flat._asdict())


_SAFE = frozenset([*CLUES, HIDDEN])
_DRAWN = _SAFE | {MINE, COVERED}
Clearance = list[tuple[Point, frozenset[int]]]  # steps from a port, each with the kinds that a gadget may have there


def wires_are_clear(gadget: Gadget, wire: Gadget) -> bool:
    """Whether the wire that `with_wires` lays at each port has its clearance. If not, it may still plug in."""
    board, variant, grid = gadget.board, gadget.board.variant, gadget.board.grid
    if gadget.seams or wire.seams or variant.window_rules or not wire.board.variant.has_rules_of(variant):
        return False
    wire_cells: dict[Point, str] = {}
    clearances: list[tuple[Point, str]] = []
    for name, start in Shape(gadget).ends.items():
        step = wire_at(name, gadget, wire)
        near = step.shape.port(opposite(gadget.ports[name]))
        laid = attach(step, near, start)
        if laid.symmetry not in variant.symmetries or not variant.is_kept_by_shift(laid.shift):
            return False
        x, y = start.point
        for (right, down), kinds in _clearance(step.shape, near, laid.symmetry):
            point = x + right, y + down
            if board[grid.cell(point)] not in kinds:
                return False
            clearances.append((point, name))
        wire_cells |= dict.fromkeys(laid.kinds(), name)
    return all(wire_cells.get(point, name) == name for point, name in clearances)


@lru_cache(64)
def _clearance(wire: Shape, near: str, symmetry: Symmetry) -> Clearance:
    """What a wire asks of the gadget to which its port `near` is joined."""
    board, grid = wire.gadget.board, wire.grid

    def around(cells: Iterable[Cell]) -> set[Cell]:
        return {other for cell in cells for other in (cell, *wire.variant.touching(cell))}

    joint = wire.gadget.cell_of[near]
    far = [wire.gadget.cell_of[name] for name in wire.ends if name != near]
    body = [cell for cell, _ in board.drawn() if cell != joint]
    may_be_mines = [cell for cell in body if board[cell] not in _SAFE]
    # Where two lines speak of one cell, the later is the stricter. The numbers are the conditions of the proof.
    allowed = dict.fromkeys(around([joint]), _DRAWN | {OUTSIDE})
    allowed |= dict.fromkeys(around(body), _SAFE | {OUTSIDE})  # 2
    allowed |= {cell: frozenset([board[cell], OUTSIDE]) for cell in body}  # 2
    allowed |= dict.fromkeys(around(may_be_mines) | around(around(far)), frozenset([OUTSIDE]))  # 3
    allowed |= {cell: allowed[cell] & _DRAWN for cell in around([joint]) if board[cell] == OUTSIDE}  # 1
    allowed[joint] = frozenset([COVERED])
    origin = grid.point(joint)
    return [(grid.apply(symmetry, minus(grid.point(cell), origin)), kinds) for cell, kinds in allowed.items()]
