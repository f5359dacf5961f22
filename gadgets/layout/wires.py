"""Wires and bends: what makes a gadget one, a wire's period, and a gadget with a wire at each port."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from math import gcd
from typing import NamedTuple

from gadgets.errors import InputError, Place, quote
from gadgets.game.board import CLUES, COVERED, HIDDEN, MINE, OUTSIDE
from gadgets.game.grid import Cell, Symmetry, minus, plus
from gadgets.layout.figure import Figure, Port, opposite
from gadgets.layout.laying import Assembly, Step, onward, pose, turns_to_face
from gadgets.model.gadget import Gadget

_SAFE = frozenset([*CLUES, HIDDEN])
_DRAWN = _SAFE | {MINE, COVERED}
carrier_figure = lru_cache(16)(Figure.of)  # every file of a folder names the same wire


class Period(NamedTuple):
    """The shortest stretch that repeats to make a straight wire."""

    figure: Figure
    length: int  # in cells, from port to port


def as_wire(gadget: Gadget, named_at: Place) -> Figure:
    """The figure of a gadget that a file names as its wire. Raises `InputError` if it cannot be one."""
    figure = _carrier(gadget, "wire", named_at)
    if turn_of(figure) != 0:
        raise InputError("this wire turns a corner: it must be straight", named_at)
    return figure


def as_bend(gadget: Gadget, named_at: Place) -> Figure:
    """The figure of a gadget that a file names as its bend. Raises `InputError` if it cannot be one."""
    figure = _carrier(gadget, "bend", named_at)
    if turn_of(figure) == 0:
        raise InputError("this bend does not turn", named_at)
    return figure


def _carrier(gadget: Gadget, what: str, named_at: Place) -> Figure:
    if sorted(gadget.ports.values()) != ["in", "out"]:
        raise InputError(f"a {what} has one `in` port and one `out` port", named_at)
    if gadget.claim is not None:
        one, other = gadget.ports
        # Each integer is a column of the truth table, with a bit for each of the four rows.
        if gadget.claim.evaluate({one: 0b1100, other: 0b1010}, 0b1111) != 0b1001:
            message = f"a {what} passes its input on unchanged, but this one claims {quote(gadget.claim.text)}"
            raise InputError(message, named_at)
    return carrier_figure(gadget)


def turn_of(carrier: Figure) -> int:
    """How far the signal turns clockwise on its way through: as far as a copy must turn to take it on."""
    return turns_to_face(carrier.lattice.grid, carrier.port("in").socket, carrier.port("out").socket)


def shortest_period(wire: Gadget) -> Period:
    """The period of a straight wire."""
    figure = carrier_figure(wire)
    lattice, start = figure.lattice, figure.only("in")
    [first], [last] = wire.port_cells("in"), wire.port_cells("out")
    length = max(abs(last[0] - first[0]), abs(last[1] - first[1]))
    if wire.seams:  # its two ends overlap their neighbours, so no shorter stretch makes up the drawing
        return Period(figure, length)
    # Only labels show that a shift keeps x apart from x', so a covered cell without one matches no other.
    negated = {lattice.from_board(own): label.negated for own, label in wire.labels.items()}
    contents = {
        cell: (kind, negated.get(cell, cell) if kind == COVERED else None)
        for cell, kind in figure.cells.items()
        if cell != start
    }
    most = gcd(*figure.span, length)
    for count in range(most, 1, -1):
        step = figure.span[0] // count, figure.span[1] // count
        if most % count or contents.get(plus(start, step)) != (COVERED, negated[start]) or not lattice.allows(step):
            continue
        unit = [cell for cell in contents if minus(cell, step) not in contents]
        if {plus(cell, step, at): contents[cell] for cell in unit for at in range(count)} == contents:
            rest = {lattice.on_board(cell): OUTSIDE for cell in contents.keys() - unit}
            labels = {first: wire.labels[first], lattice.on_board(plus(start, step)): wire.labels[last]}
            return Period(Figure.of(replace(wire, board=wire.board.changed(rest), labels=labels)), length // count)
    return Period(figure, length)


def _wire_at(port: str, gadget: Gadget, wire: Gadget) -> Step:
    symmetries = wire.board.grid.symmetries()
    return Step(f"the wire at {port}", gadget.place_of("wire"), carrier_figure(wire), symmetries, carries=True)


def with_wires(gadget: Gadget, wire: Gadget) -> Gadget:
    """The gadget with the wire attached at every port, and its ports moved to the far ends.

    Its pieces are the gadget and then one wire for each port, in order.
    """
    place, middle = gadget.place_of("wire"), Figure.of(gadget)
    assembly, far_ends = Assembly(middle.lattice), {}
    assembly.add(Step("the gadget", place, middle, ()), Symmetry(), (0, 0))
    for name, start in middle.ports.items():
        step = _wire_at(name, gadget, wire)
        symmetry, shift, far_ends[name] = onward(start, step)
        assembly.add(step, symmetry, shift)
        assembly.join_at(start)
    flat = assembly.finished(far_ends, place).flat(place)
    return Gadget(name=gadget.name, file=gadget.file, ports=gadget.ports, **flat._asdict())


def wires_are_clear(gadget: Gadget, wire: Gadget) -> bool:
    """Whether the wire that `with_wires` lays at each port has its clearance. If not, it may still plug in.

    docs/reference/composition.md proves what follows if it has. Only the cells near the ports are looked at.
    """
    board, variant, skew = gadget.board, gadget.board.variant, gadget.board.grid.skew
    if gadget.seams or wire.seams or variant.window_rules or not wire.board.variant.has_rules_of(variant):
        return False
    wire_cells: dict[Cell, str] = {}
    clearances: list[tuple[Cell, str]] = []
    for name, direction in gadget.ports.items():
        step = _wire_at(name, gadget, wire)
        symmetry, (down, right) = pose(step, step.figure.names(opposite(direction))[0], Port.of(gadget, name))
        if symmetry not in variant.symmetries or not step.figure.lattice.allows((down, right)):
            return False
        turned = step.figure.turned(symmetry)
        for (row, column), kinds in _clearance(turned, direction).items():
            if board[row + down, column + right + skew(row + down)] not in kinds:
                return False
            clearances.append(((row + down, column + right), name))
        wire_cells |= {(row + down, column + right): name for row, column in turned.cells}
    return all(wire_cells.get(cell, name) == name for cell, name in clearances)


@lru_cache(64)
def _clearance(wire: Figure, direction: str) -> dict[Cell, frozenset[int]]:
    """The kinds that a gadget may have at each cell, if the wire is joined to a port of this direction."""

    def around(cells: Iterable[Cell]) -> set[Cell]:
        return {other for cell in cells for other in (cell, *wire.lattice.touching(cell))}

    joint, far = wire.only(opposite(direction)), [wire.only(direction)]
    body = [cell for cell in wire.cells if cell != joint]
    may_be_mines = [cell for cell in body if wire.cells[cell] not in _SAFE]
    # Where two lines speak of one cell, the later is the stricter. The numbers are the conditions of the proof.
    allowed = dict.fromkeys(around([joint]), _DRAWN | {OUTSIDE})
    allowed |= dict.fromkeys(around(body), _SAFE | {OUTSIDE})  # 2
    allowed |= {cell: frozenset([wire.cells[cell], OUTSIDE]) for cell in body}  # 2
    allowed |= dict.fromkeys(around(may_be_mines) | around(around(far)), frozenset([OUTSIDE]))  # 3
    allowed |= {cell: allowed[cell] & _DRAWN for cell in around([joint]) if cell not in wire.cells}  # 1
    allowed[joint] = frozenset([COVERED])
    return allowed
