"""A gadget: a board, its ports, and what its author says of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from gadgets.errors import Place
from gadgets.formats import notation
from gadgets.formats.document import Node
from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.model.formula import Formula

if TYPE_CHECKING:
    from gadgets.compose.frame import Frame
    from gadgets.rules.table import Rules

Row = tuple[int, ...]  # a 0 or 1 for each column of a truth table

PROPERTIES = ("sealed", "parsimonious", "balanced", "deducible", "silent", "zero-closed")
CHECKS = ("consistent", "claim", "labels", "table", "reveals", "wire", *PROPERTIES)


class Source(NamedTuple):
    cite: str = ""
    fidelity: str = ""
    note: str = ""


class PublishedTable(NamedTuple):
    columns: tuple[Label, ...]
    rows: Mapping[Row, Place]


class Piece(NamedTuple):
    """A part, or a stretch of wire, as it lies in a composed board."""

    name: str
    place: Place
    gadget: "Gadget"
    cells: tuple[Cell, ...]  # where its drawn cells lie, in their own order; for a wire, period after period


@dataclass(frozen=True)
class Gadget:
    """A loaded gadget file. `name`, `title`, `description`, `file` and `ports` are public; see docs/python.md."""

    name: str
    file: str
    board: Board = field(repr=False)
    labels: Mapping[Cell, Label] = field(repr=False)  # a port is a label too
    ports: Mapping[str, str]  # name to "in" or "out", in the table's column order
    claim: Formula | None = field(default=None, repr=False)
    title: str = ""
    description: str = ""
    source: Source | None = None
    require: tuple[str, ...] = ()
    table: PublishedTable | None = field(default=None, repr=False)
    reveals: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # a label, and those that open it
    numbers: Mapping[str, Sequence[str]] = field(default_factory=dict)  # ports that are bits of one, lowest first
    known_failures: Mapping[str, str] = field(default_factory=dict)
    wire: "Gadget | None" = field(default=None, repr=False)
    frame: "Frame | None" = None  # of a spec, if its board was drawn from one
    rules: "Rules | None" = field(default=None, repr=False)  # if it is over an alphabet of its own
    pieces: tuple[Piece, ...] = field(default=(), repr=False)
    nodes: Mapping[str, Node] = field(default_factory=dict, repr=False, compare=False)  # the file's top level

    @cached_property
    def cell_of(self) -> dict[str, Cell]:
        """For each label, the cell that defines it: its port, or else the first that bears it."""
        cells: dict[str, Cell] = {}
        for cell, label in self.labels.items():
            if label.port or label.name not in cells:
                cells[label.name] = cell
        return cells

    @cached_property
    def captions(self) -> Mapping[Cell, Label]:
        """What a picture writes on cells: the labels, and the given symbols of a rule table."""
        return {cell: Label(symbol) for cell, symbol in (self.rules.given.items() if self.rules else ())} | dict(
            self.labels
        )

    @property
    def statement(self) -> str:
        """What `check` is to prove."""
        return str(self.claim or (self.rules and self.rules.expect) or "")

    @property
    def properties(self) -> tuple[str, ...]:
        """Those that have a meaning for it."""
        return PROPERTIES if self.rules is None else ("parsimonious",) * bool(self.claim)

    def port_cells(self, *directions: str) -> list[Cell]:
        return [self.cell_of[name] for name, direction in self.ports.items() if direction in directions]

    def origin(self, cell: Cell) -> "tuple[Gadget, Cell]":
        """The file with a board that drew this cell, and the cell there."""
        for piece in self.pieces:
            if cell in piece.cells:
                own = [own for own, _ in piece.gadget.board.drawn()]
                return piece.gadget.origin(own[piece.cells.index(cell) % len(own)])
        return self, cell

    def place_of(self, subject: str | Cell) -> Place:
        """Where the file has this key or this cell; for a composed board, the part that drew the cell."""
        if isinstance(subject, str):
            return self.nodes[subject].place if subject in self.nodes else Place(self.file, 1, 1)
        if "board" in self.nodes:
            return notation.place_of(self.nodes["board"], subject)
        return next((piece.place for piece in self.pieces if subject in piece.cells), self.place_of("parts"))
