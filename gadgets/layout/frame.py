"""Drawing an empty frame for `design`: a rectangle of blank cells, with the wire's ports at the middle of its sides."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from math import hypot

from gadgets.errors import InputError
from gadgets.game.board import BLANK, COVERED, NUMBER, Board
from gadgets.game.grid import TRIANGLE, Cell, minus, plus
from gadgets.game.label import Label
from gadgets.layout.figure import Figure, opposite
from gadgets.layout.wires import carrier_figure
from gadgets.model.gadget import Flat, Gadget
from gadgets.model.spec import SIDES, Frame, Spec


def draw_frame(frame: Frame, ports: Mapping[str, str], wire: Gadget) -> Flat:
    """An output lies in the border and an input just beyond it, so that equal frames tile the plane."""
    variant, figure = wire.board.variant, carrier_figure(wire)
    if wire.seams:
        message = "a `frame` needs a wire with no `seams`: draw a `board` with the seams and `_` cells"
        raise InputError(message, frame.place)
    own = set(product(range(frame.rows), range(frame.columns)))
    labels: dict[Cell, Label] = {}
    under_wires: set[Cell] = set()
    for name, side in frame.sides.items():
        laid = _wire_at(figure, _middle(frame, name, ports[name]), ports[name], SIDES[side])
        if laid is None:
            cause = f"every turn that faces it that way changes what its clues see on {variant}"
            raise InputError(f"the wire cannot serve port {name} at the {side}: {cause}", frame.place)
        port, wire_cells, continued = laid
        if port in labels or under_wires & wire_cells:
            raise InputError(f"a frame of {frame} has no room for the wire at port {name}", frame.place)
        labels[port] = Label(name, port=True)
        under_wires |= wire_cells
        own |= {port, *variant.touching(port)}
        if variant.grid is TRIANGLE and ports[name] == "in" and side in ("left", "right"):
            own |= continued  # this wire ends in a wide slanting edge, which the rectangle meets only in part
    own -= under_wires
    if not own.issuperset(labels):
        raise InputError(f"a frame of {frame} has no room for its ports", frame.place)

    def kind(cell: Cell) -> int:
        if cell in labels:
            return COVERED
        return BLANK if own.issuperset(variant.touching(cell)) else NUMBER

    # Whole periods only: a shift by one row or column would change the shape of a hex or triangle cell, or a colour.
    period = 2 if variant.has_colours else len(variant.steps)
    corner = min(row for row, _ in own) // period * period, min(column for _, column in own) // period * period
    board = Board.from_cells(variant, {minus(cell, corner): kind(cell) for cell in own})
    return Flat(board, {minus(cell, corner): label for cell, label in sorted(labels.items())})


def redrawn(spec: Spec, rows: int, columns: int) -> Spec:
    """The same spec in a frame of another size. Raises `InputError` if that has no room for the ports."""
    assert spec.frame and spec.gadget.wire
    frame = spec.frame._replace(rows=rows, columns=columns)
    flat = draw_frame(frame, spec.gadget.ports, spec.gadget.wire)
    return Spec(replace(spec.gadget, board=flat.board, labels=flat.labels), frame)


def _middle(frame: Frame, name: str, direction: str) -> Cell:
    """The cell for a port. Several ports on one side share it evenly."""
    side = frame.sides[name]
    sharing = [port for port, its_side in frame.sides.items() if its_side == side]
    share = (2 * sharing.index(name) + 1) / (2 * len(sharing))
    row, column = int(frame.rows * share), int(frame.columns * share)
    in_border = {
        "left": (row, 0),
        "right": (row, frame.columns - 1),
        "top": (0, column),
        "bottom": (frame.rows - 1, column),
    }[side]
    return plus(in_border, SIDES[side]) if direction == "in" else in_border


def _wire_at(wire: Figure, middle: Cell, direction: str, outward: Cell) -> tuple[Cell, set[Cell], set[Cell]] | None:
    """A port's cell, the other cells of its wire, and the cells of that wire if it went on into the frame.

    The wire heads as nearly straight out as the grid allows. If the rule forbids that, there is no answer.
    The port is `middle`, or the cell beside that if only the other kind of triangle, or the other colour, will do.
    """
    lattice, grid, near = wire.lattice, wire.lattice.grid, opposite(direction)

    def straightness(laid: Figure) -> float:
        x, y = minus(lattice.point(laid.only(direction)), lattice.point(laid.only(near)))
        right, down = x * grid.scale[0], y * grid.scale[1]
        return round((down * outward[0] + right * outward[1]) / hypot(right, down), 6)

    beside = middle[0] - abs(outward[1]), middle[1] - abs(outward[0])
    ways = [symmetry for symmetry in lattice.symmetries if not symmetry.mirrored]
    if len(ways) < grid.turns:  # a mirror may stand in for a turn that the rule forbids
        ways = list(lattice.symmetries)
    choices = [
        (turned, shift)
        for cell, turned in product((middle, beside), map(wire.turned, ways))
        if lattice.allows(shift := minus(lattice.from_board(cell), turned.only(near)))
    ]
    best = max(choices, key=lambda choice: straightness(choice[0]), default=None)
    if best is None or straightness(best[0]) <= 0:
        return None
    laid = Figure.shifted(*best)
    port, back = lattice.on_board(laid.only(near)), minus(laid.only(near), laid.only(direction))
    return port, set(map(lattice.on_board, laid.cells)) - {port}, set(map(lattice.on_board, laid.shifted(back).cells))
