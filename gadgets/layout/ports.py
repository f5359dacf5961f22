"""Which way the ports of a figure face, and the room that they need."""

from cmath import phase
from collections.abc import Iterable

from gadgets.game.grid import Cell, plus
from gadgets.layout.figure import Figure
from gadgets.layout.stock import joined


def heading(figure: Figure, port: str) -> complex:
    """The way out from a port, of length 1: the real part is to the right on the page, and the other is down."""
    cell = figure.ports[port].cell
    way = sum(_centre(figure, plus(cell, step)) - _centre(figure, cell) for step in sorted(figure.opening(cell)))
    return way / abs(way) if way else 1


def clockwise(figure: Figure) -> tuple[str, ...]:
    """Its ports, in the order in which their wires would cross a circle around it."""
    box = figure.box
    middle = _centre(figure, ((box.top + box.bottom) // 2, (box.left + box.right) // 2))

    def angle(port: str) -> float:
        return phase(_centre(figure, figure.ports[port].cell) + heading(figure, port) * max(box.size) - middle)

    return tuple(sorted(figure.ports, key=angle))


def with_leads(figure: Figure, ports: Iterable[str], wire: Figure, periods: int) -> Figure | None:
    """The figure with so much wire at each of these ports, if there is room for it."""
    longer: Figure | None = figure
    for port in list(ports) * periods:
        longer = longer and joined(longer, port, wire)
    return longer


def is_open_all_round(figure: Figure) -> bool:
    """Whether each port can be reached from outside without passing over a drawn cell."""
    around = figure.box.grown(1)
    waiting = [(around.top, around.left)]
    reached = set(waiting)
    while waiting:
        row, column = waiting.pop()
        for near in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
            if near not in reached and near not in figure.cells and around.holds(near):
                reached.add(near)
                waiting.append(near)
    return all(not reached.isdisjoint(figure.lattice.touching(port.cell)) for port in figure.ports.values())


def _centre(figure: Figure, cell: Cell) -> complex:
    return complex(*figure.lattice.grid.centre(figure.lattice.on_board(cell)))
