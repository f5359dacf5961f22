"""Whether wires fit at a gadget's ports with room to spare. docs/composition.md proves what follows if they do."""

from collections.abc import Iterable
from functools import lru_cache

from gadgets.compose.layout import attach
from gadgets.compose.shape import Shape, opposite
from gadgets.compose.wires import wire_at
from gadgets.game.board import CLUES, COVERED, HIDDEN, MINE, OUTSIDE
from gadgets.game.grid import Cell, Point, Symmetry, minus
from gadgets.model.gadget import Gadget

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
