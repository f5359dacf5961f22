"""On a real board an outside cell shows a number, and that number must not depend on the solution."""

from collections.abc import Iterator

from gadgets.game.board import COVERED, MINE, OUTSIDE
from gadgets.game.grid import Cell, where
from gadgets.model.gadget import Gadget
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject


def _faults(subject: Subject) -> Iterator[Fault]:
    return leaks(subject.gadget)


def leaks(gadget: Gadget) -> Iterator[Fault]:
    """The ways in which a gadget is not sealed."""
    if exposed := exposed_cells(gadget):
        message = f"the covered cell at {where(exposed[0])} touches the outside"
        if len(exposed) > 1:
            message += f" (and so do {len(exposed) - 1:,} more)"
        yield Fault(f"{message}, where a real board would show a number that gives it away", exposed[0], exposed)
    if crowded := _crowded_port(gadget):
        yield crowded


def exposed_cells(gadget: Gadget) -> list[Cell]:
    """The covered cells that touch the outside, and that no neighbour can share."""
    board, ports = gadget.board, gadget.shared_cells
    return [cell for cell in board.cells(board.touching([COVERED], OUTSIDE)) if cell not in ports]


def _crowded_port(gadget: Gadget) -> Fault | None:
    """Whatever is joined at a port draws the outside cells beside it, and knows of no other port or `*` there.

    At a seam both sides know the cells of the seam, and its mines.
    """
    board, touching, ports = gadget.board, gadget.board.variant.touching, gadget.shared_cells
    flags = set(board.cells(board.touching([MINE], OUTSIDE))) if MINE in board.kinds else set()
    around = [near for port in ports for near in touching(port)]
    if not flags and len(set(around)) == len(around):  # as is usual, and quick to see
        return None
    for port, name in ports.items():
        for outside in touching(port):
            if board[outside] != OUTSIDE:
                continue
            others = [near for near in touching(outside) if ports.get(near, name) != name]
            if name not in gadget.seams:
                others += flags.intersection(touching(outside))
            if others:
                other = min(others)
                what = f"port {ports[other]}" if other in ports else f"the `*` at {where(other)}"
                message = f"the outside cell at {where(outside)} touches both port {name} and {what}"
                cells = [cell for cell in (port, other, outside) if cell in board]
                return Fault(f"{message}, so no number that a neighbour draws there fits", port, cells)
    return None


CHECK = Check(
    name="sealed",
    meaning="no covered cell but a port touches the outside, and an outside cell that touches a port touches no other "
    "port and no known mine; at a seam, each cell with the port's label counts as the port, and the outside cell may "
    "touch a known mine",
    faults=_faults,
    is_property=True,
    always_required=True,
    needs_clue_numbers=False,
)
