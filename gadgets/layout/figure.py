"""Gadgets as they lie on the lattice, alone or joined."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import product
from typing import NamedTuple

from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell, minus, plus
from gadgets.layout.lattice import Lattice, lattice_of
from gadgets.layout.shape import opposite
from gadgets.model.gadget import Gadget, Piece, Row


class Port(NamedTuple):
    """A port as it lies. Its value is 1 when its cell holds a mine, however the file labels it."""

    cell: Cell
    direction: str
    seam: tuple[tuple[Cell, bool], ...] = ()  # any other cells that it shares, and whether each is the opposite


class Box(NamedTuple):
    """The first and last rows and columns of some cells."""

    top: int
    left: int
    bottom: int
    right: int

    @staticmethod
    def around(cells: Iterable[Cell]) -> "Box":
        """The least box that holds the cells."""
        rows, columns = zip(*cells, strict=True)
        return Box(min(rows), min(columns), max(rows), max(columns))

    @property
    def size(self) -> Cell:
        """Its rows and columns."""
        return self.bottom - self.top + 1, self.right - self.left + 1

    def holds(self, cell: Cell) -> bool:
        """Whether a cell lies in it."""
        return self.top <= cell[0] <= self.bottom and self.left <= cell[1] <= self.right

    def grown(self, margin: int) -> "Box":
        """With so many more cells on each side."""
        return Box(self.top - margin, self.left - margin, self.bottom + margin, self.right + margin)

    def shifts_within(self, outer: "Box") -> "Box":
        """The shifts after which it lies in another box."""
        return Box(outer.top - self.top, outer.left - self.left, outer.bottom - self.bottom, outer.right - self.right)


@dataclass(frozen=True, eq=False)
class Figure:
    """Drawn cells with ports. `rows` is its truth table, with a column for each port in order."""

    lattice: Lattice
    cells: Mapping[Cell, int]
    ports: Mapping[str, Port]
    rows: frozenset[Row]
    pieces: tuple[Piece, ...]  # the gadgets that it is made of

    @staticmethod
    def of(gadget: Gadget, rows: Iterable[Row]) -> "Figure":
        """A gadget as it is drawn, given the rows of its truth table."""
        lattice = lattice_of(gadget.board.variant)
        cells = {lattice.from_board(cell): kind for cell, kind in gadget.board.drawn()}
        ports = {name: _port(gadget, name, lattice) for name in gadget.ports}
        primed = [gadget.labels[gadget.cell_of[name]].negated for name in ports]
        mines = (tuple(1 - bit if prime else bit for bit, prime in zip(row, primed, strict=True)) for row in rows)
        piece = Piece(gadget.file, gadget.place_of("board"), gadget, tuple(cells))
        return Figure(lattice, cells, ports, frozenset(mines), (piece,))

    @staticmethod
    def as_claimed(gadget: Gadget) -> "Figure":
        """A gadget with few ports, taken to have its claim's truth table. Whatever is made of it must be proved."""
        assert gadget.claim
        rows = product((0, 1), repeat=len(gadget.ports))
        return Figure.of(gadget, [r for r in rows if gadget.claim.evaluate(dict(zip(gadget.ports, r, strict=True)), 1)])

    @staticmethod
    def together(figures: Sequence["Figure"], ports: Mapping[str, Port]) -> "Figure":
        """Figures that already lie in place, as one with these ports. Its truth table is not worked out."""
        cells = {cell: kind for figure in figures for cell, kind in figure.cells.items()}
        pieces = tuple(piece for figure in figures for piece in figure.pieces)
        return Figure(figures[0].lattice, cells, ports, frozenset(), pieces)

    @property
    def name(self) -> str:
        """The file of its first gadget."""
        return self.pieces[0].name

    @cached_property
    def box(self) -> Box:
        """Around its drawn cells."""
        return Box.around(self.cells)

    @cached_property
    def unsafe(self) -> frozenset[Cell]:
        """Its known mines and covered cells."""
        return frozenset([cell for cell, kind in self.cells.items() if kind in (MINE, COVERED)])

    @cached_property
    def safe(self) -> frozenset[Cell]:
        """The cells that it needs to be safe: its clues, and whatever they see that it does not draw."""
        clues = [cell for cell, kind in self.cells.items() if kind in CLUES]
        return frozenset([*clues, *(near for cell in clues for near in self.lattice.neighbours(cell))]) - self.unsafe

    def names(self, direction: str) -> list[str]:
        """Its ports of one direction."""
        return [name for name, port in self.ports.items() if port.direction == direction]

    def only(self, direction: str) -> Cell:
        """The cell of its one port of this direction."""
        [name] = self.names(direction)
        return self.ports[name].cell

    def opening(self, port: Cell) -> frozenset[Cell]:
        """The steps from a port to the cells around it that are left for whatever is joined there to draw."""
        return frozenset([minus(near, port) for near in self.lattice.touching(port) if near not in self.cells])

    def shifted(self, shift: Cell) -> "Figure":
        """The same figure elsewhere. The lattice must allow the shift."""
        return self._moved(partial(plus, shift))

    @cached_property
    def orientations(self) -> list["Figure"]:
        """The figure in each orientation that keeps the rule, first as it is. Those that look alike come once."""
        distinct: dict[object, Figure] = {}
        for symmetry in self.lattice.symmetries:
            figure = self._moved(partial(self.lattice.turned, symmetry))
            corner = min(figure.cells)
            look = frozenset([(minus(cell, corner), kind) for cell, kind in figure.cells.items()])
            ports = tuple(minus(port.cell, corner) for port in figure.ports.values())
            distinct.setdefault((look, ports, self.lattice.allows(corner)), figure)
        return list(distinct.values())

    def placements(self, port: str, at: Cell) -> Iterator["Figure"]:
        """Each way to lay it with this port on this cell."""
        for figure in self.orientations:
            shift = minus(at, figure.ports[port].cell)
            if self.lattice.allows(shift):
                yield figure.shifted(shift)

    def plugs_into(self, other: "Figure", joint: Cell) -> bool:
        """Whether the two share just this covered cell, draw all around it, and leave each other's clues alone."""
        shared = self.unsafe & other.unsafe
        return (
            self.opening(joint).isdisjoint(other.opening(joint))
            and self.unsafe.isdisjoint(other.safe)
            and other.unsafe.isdisjoint(self.safe)
            and all(cell == joint or self.cells[cell] == other.cells[cell] == MINE for cell in shared)
        )

    def extended(self, port: str, other: "Figure") -> "Figure":
        """With a figure that already lies in place joined at this port. It is a terminator or a stretch of wire.

        The port moves to the other's far end, or is gone if there is none. The other must not invert or fix its value.
        """
        ports, rows = dict(self.ports), self.rows
        if far := [end for end in other.ports.values() if end.cell != ports[port].cell]:
            ports[port] = far[0]
        else:
            column = list(ports).index(port)
            rows = frozenset(row[:column] + row[column + 1 :] for row in rows)
            del ports[port]
        return Figure(self.lattice, {**self.cells, **other.cells}, ports, rows, self.pieces + other.pieces)

    def best_joint(self, port: str, wire: "Figure") -> tuple[Board, Cell]:
        """For a message: this figure with a wire laid at a port as well as it can be, and the port's cell there."""
        cell, direction, _ = self.ports[port]
        placed = min(
            wire.placements(wire.names(opposite(direction))[0], cell),
            key=lambda one: len(one.cells.keys() & self.cells.keys()),
            default=self,
        )
        return self.lattice.drawing({**placed.cells, **self.cells}, cell)

    def _moved(self, move: Callable[[Cell], Cell]) -> "Figure":
        to = {cell: move(cell) for cell in self.cells}
        return replace(
            self,
            cells={to[cell]: kind for cell, kind in self.cells.items()},
            ports={
                name: Port(to[cell], direction, tuple((to[other], negated) for other, negated in seam))
                for name, (cell, direction, seam) in self.ports.items()
            },
            pieces=tuple(piece._replace(cells=tuple(map(move, piece.cells))) for piece in self.pieces),
        )


def _port(gadget: Gadget, name: str, lattice: Lattice) -> Port:
    own, labels = gadget.cell_of[name], gadget.labels
    others = [cell for cell in labels if labels[cell].name == name and cell != own] if name in gadget.seams else []
    seam = tuple((lattice.from_board(cell), labels[cell].negated != labels[own].negated) for cell in others)
    return Port(lattice.from_board(own), gadget.ports[name], seam)
