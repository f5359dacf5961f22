"""A tile: a figure that fills a rectangle of the lattice, with its ports at standard places."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from gadgets.compiler.jobs import SIDES, Sides, TruthTable
from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import Cell, plus, rectangle
from gadgets.game.label import Label
from gadgets.layout.figure import Box, Figure
from gadgets.layout.lattice import Lattice
from gadgets.model.gadget import Gadget


class Pitch(NamedTuple):
    """The size of one tile, and the row and column in which wires cross its sides."""

    rows: int
    columns: int
    wire_row: int
    wire_column: int

    def box(self, span: Cell) -> Box:
        """The cells of so many tiles, down and across."""
        return Box(0, 0, span[0] * self.rows - 1, span[1] * self.columns - 1)

    def corner(self, place: Cell) -> Cell:
        """The top left cell of the tile so many down and across."""
        return place[0] * self.rows, place[1] * self.columns

    def port(self, side: str, span: Cell, along: int) -> Cell:
        """Where the port lies in the tile so far along a side: an input just beyond it, and an output just within."""
        box = self.box(span)
        row, column = along * self.rows + self.wire_row, along * self.columns + self.wire_column
        return {"left": (row, -1), "top": (-1, column), "right": (row, box.right), "bottom": (box.bottom, column)}[side]


@dataclass(frozen=True, eq=False)
class Tile:
    """The figure's ports are named for their sides, and cell (0, 0) is the rectangle's top left.

    Where the wire's cut is not straight, the figure draws a few cells beyond the rectangle, and leaves a few within it
    to be drawn by the neighbour. Those are `borrowed`.
    """

    figure: Figure
    pitch: Pitch
    span: Cell = (1, 1)  # a large gadget takes the room of several tiles
    along: Mapping[str, int] = field(default_factory=dict)  # for such a one, in which of them each port lies
    borrowed: Mapping[Cell, int] = field(default_factory=dict)

    @cached_property
    def table(self) -> TruthTable:
        """What it is meant to do. It still has to be proved."""
        sides = list(self.figure.ports)
        return frozenset(Sides(**dict(zip(sides, map(bool, row), strict=True))) for row in self.figure.rows)

    @cached_property
    def ports(self) -> dict[str, int]:
        """Each side that has a port, with how many tiles along it that lies."""
        return {side: self.along.get(side, 0) for side in SIDES if side in self.figure.ports}

    def seam(self, side: str) -> dict[Cell, bool]:
        """The cells that it may share on this side, and whether each is the port's opposite. That has to be proved."""
        port = self.figure.ports[side]
        return {port.cell: False, **dict(port.seam)}

    @cached_property
    def box(self) -> Box:
        """Its rectangle."""
        return self.pitch.box(self.span)

    @cached_property
    def picture(self) -> dict[Cell, int]:
        """What a compiled board shows in its rectangle."""
        return {cell: kind for cell, kind in self.figure.cells.items() if self.box.holds(cell)} | dict(self.borrowed)

    @cached_property
    def rows(self) -> list[bytes]:
        """The same, row by row."""
        height, width = self.box.size
        return [bytes(self.picture[row, column] for column in range(width)) for row in range(height)]

    @cached_property
    def own_covered(self) -> list[Cell]:
        """The covered cells in its rectangle. Any others belong to its neighbours."""
        return [cell for cell, kind in self.picture.items() if kind == COVERED]

    @property
    def name(self) -> str:
        """For messages: the file of the gadget that it holds."""
        return self.figure.name if self.figure.pieces else "the blank tile"

    @property
    def files(self) -> set[str]:
        """Those of all the gadgets that it is made of."""
        return {piece.gadget.file for piece in self.figure.pieces}

    @property
    def title(self) -> str:
        """For messages about the tile, as opposed to its gadget."""
        return f"the tile that holds {self.name}" if self.figure.pieces else self.name

    @cached_property
    def _shift(self) -> Cell:
        return self.figure.lattice.shift_onto_board(self.figure.cells)

    def on_board(self, cell: Cell) -> Cell:
        """Where a cell lies on the board of `gadget`."""
        return self.figure.lattice.on_board(plus(cell, self._shift))

    @cached_property
    def gadget(self) -> Gadget:
        """The tile as one flat gadget, with no claim."""
        figure = self.figure
        kinds = {self.on_board(cell): kind for cell, kind in figure.cells.items()}
        labels = {self.on_board(port.cell): Label(side, port=True) for side, port in figure.ports.items()}
        labels |= {
            self.on_board(cell): Label(side, negated)
            for side, port in figure.ports.items()
            for cell, negated in port.seam
        }
        return Gadget(
            name="tile",
            file=self.name,
            board=Board.from_cells(figure.lattice.variant, kinds),
            labels=dict(sorted(labels.items())),
            ports={side: figure.ports[side].direction for side in self.ports},
            seams=tuple(side for side in self.ports if figure.ports[side].seam),
        )


def blank_space(lattice: Lattice, box: Box, drawn: Mapping[Cell, int], borrowed: Container[Cell]) -> dict[Cell, int]:
    """A clue for each cell of a tile's rectangle that is left over, which counts the known mines that it sees."""
    variant, on_board = lattice.variant, lattice.on_board
    mines = {on_board(cell) for cell, kind in drawn.items() if kind == MINE}
    totals = {cell: variant.total(cell, mines) for mine in mines for cell in variant.seen_by(mine)}
    left_over = {cell: on_board(cell) for cell in rectangle(*box.size) if cell not in drawn and cell not in borrowed}
    return {cell: variant.some_clue(there, totals.get(there, 0)) for cell, there in left_over.items()}


def blank_tile(lattice: Lattice, pitch: Pitch, kind: int) -> Tile:
    """A tile with no ports, all of whose cells are of one kind."""
    cells = dict.fromkeys(rectangle(pitch.rows, pitch.columns), kind)
    return Tile(Figure(lattice, cells, {}, frozenset([()]), ()), pitch)
