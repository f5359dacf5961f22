"""A gadget: a board, its ports, and what its author says of it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import ClassVar, NamedTuple

from gadgets.errors import InputError, Place, listed
from gadgets.game.board import COVERED, OUTSIDE, Board
from gadgets.game.grid import Cell, Symmetry
from gadgets.game.label import Label
from gadgets.model.formula import Formula

Row = tuple[int, ...]  # of a truth table: a 0 or 1 for each column


class Source(NamedTuple):
    """Where a gadget comes from."""

    cite: str = ""
    fidelity: str = ""
    note: str = ""
    table: str = ""  # where the source prints the `table`, if that is just as it is printed there

    def file_keys(self) -> dict[str, str]:
        """What a file has under `source`."""
        return {key: text for key, text in self._asdict().items() if text}


class PublishedTable(NamedTuple):
    """A truth table that a file gives, usually from a paper, with the place of each row in the gadget's file."""

    columns: tuple[Label, ...]
    rows: Mapping[Row, Place]


class Piece(NamedTuple):
    """A part, or a stretch of wire, as it lies in a composed board."""

    name: str
    place: Place
    gadget: "Gadget"
    cells: tuple[Cell, ...]  # where its drawn cells lie, in their own order; for a wire, period after period


class Flat(NamedTuple):
    """One board, with the pieces that it was made from."""

    board: Board
    labels: dict[Cell, Label]
    pieces: tuple[Piece, ...] = ()
    seams: tuple[str, ...] = ()  # the ports that are seams of their pieces


@dataclass(frozen=True, kw_only=True)
class Gadget:
    """A loaded gadget file. docs/reference/python.md says which of its members are public."""

    kind: ClassVar[str] = "gadget"
    ordinary: ClassVar[bool] = True  # its cells hold mines and clues, and not the symbols of a rule table
    mine_key: ClassVar[str] = "# is a mine, - is safe"  # stands under a solution that is drawn as text
    no_statement: ClassVar[str] = "there is no `claim` to prove: add one; `verify-gadgets show` suggests it"

    name: str
    file: str
    board: Board = field(repr=False)
    labels: Mapping[Cell, Label] = field(repr=False)  # a port is a label too
    ports: Mapping[str, str]  # name to "in" or "out", in the order of the truth table's columns
    seams: tuple[str, ...] = ()  # the ports at which a neighbour may share any cell that bears the port's label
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
    bend: "Gadget | None" = field(default=None, repr=False)
    is_inline: bool = field(default=False, repr=False)  # a wire or a bend that `file` writes out under its key
    pieces: tuple[Piece, ...] = field(default=(), repr=False)
    # For messages: where the file has each of its top-level keys, and each cell of its `board`.
    keys: Mapping[str, Place] = field(default_factory=dict, repr=False, compare=False)
    cell_place: Callable[[Cell], Place] | None = field(default=None, repr=False, compare=False)

    def __hash__(self) -> int:
        return hash(self.board)

    @property
    def needed_labels(self) -> set[str]:
        """The labels that its keys speak of: its ports, and those of its `table` and `reveals`."""
        names = {*self.ports, *self.reveals, *(name for known in self.reveals.values() for name in known)}
        return names.union(label.name for label in self.table.columns) if self.table else names

    @cached_property
    def cell_of(self) -> dict[str, Cell]:
        """For each label, the cell that defines it: its port, or else the first that bears it."""
        cells: dict[str, Cell] = {}
        for cell, label in self.labels.items():
            if label.port or label.name not in cells:
                cells[label.name] = cell
        return cells

    @cached_property
    def shared_cells(self) -> dict[Cell, str]:
        """The covered cells that it may share with a neighbour, each with its port."""
        shared = {self.cell_of[name]: name for name in self.ports}
        if self.seams:
            for cell in self.board.cells(self.board.touching([COVERED], OUTSIDE)):
                if cell in self.labels and self.labels[cell].name in self.seams:
                    shared[cell] = self.labels[cell].name
        return shared

    @property
    def captions(self) -> Mapping[Cell, Label]:
        """What a picture writes on cells."""
        return self.labels

    @property
    def statement(self) -> str:
        """What `check` is to prove, or nothing if the file does not say."""
        return "" if self.claim is None else self.claim.text

    def port_names(self, direction: str) -> list[str]:
        """The ports of one direction, in order."""
        return [name for name, own in self.ports.items() if own == direction]

    def port_cells(self, *directions: str) -> list[Cell]:
        """The cells of the ports of these directions, in order."""
        return [self.cell_of[name] for name, direction in self.ports.items() if direction in directions]

    def need_ordinary(self, what: str) -> None:
        """Refuse to let `what`, which knows only mines and clues, be used on a rule table."""
        if not self.ordinary:
            raise InputError(f"{what} is for ordinary boards, not rule tables", self.place_of("rules"))

    def origin(self, cell: Cell) -> "tuple[Gadget, Cell]":
        """The file with a board that drew this cell, and the cell there."""
        for piece in self.pieces:
            if cell in piece.cells:
                own_cells = [own for own, _ in piece.gadget.board.drawn()]
                return piece.gadget.origin(own_cells[piece.cells.index(cell) % len(own_cells)])
        return self, cell

    def place_of(self, subject: str | Cell) -> Place:
        """Where the file has this key or this cell; for a composed board, the part that drew the cell."""
        if isinstance(subject, str):
            return self.keys.get(subject) or Place(self.file, 1, 1)
        if self.cell_place:
            return self.cell_place(subject)
        return next((piece.place for piece in self.pieces if subject in piece.cells), self.place_of("parts"))

    def changed_from(self, original: "Gadget") -> "Gadget":
        """This gadget, no longer `transcribed` if a cell, a label or the game differs from the original's."""
        is_same = (self.board, self.labels) == (original.board, original.labels)
        if is_same or self.source is None or self.source.fidelity != "transcribed":
            return self
        return replace(self, source=self.source._replace(fidelity="reconstructed"))

    def turned(self, degrees: int) -> "Gadget":
        """This gadget, turned clockwise: by a multiple of 90 degrees on the square grid, and of 60 on the others."""
        grid = self.board.grid
        if degrees % 360 not in grid.angles:
            raise InputError(f"a gadget on the {grid} grid turns by {listed(grid.angles)} degrees, not by {degrees}")
        return self._moved(Symmetry(grid.angles.index(degrees % 360)))

    def mirrored(self) -> "Gadget":
        """This gadget, mirrored left to right."""
        return self._moved(Symmetry(mirrored=True))

    def _moved(self, symmetry: Symmetry) -> "Gadget":
        self.need_ordinary("turning or mirroring")
        grid, variant, kinds = self.board.grid, self.board.variant, dict(self.board.drawn())
        if not variant.is_kept_by(partial(grid.moved, symmetry)):
            raise InputError(f"that turn or mirror does not keep the rule of {variant}")
        if not kinds:
            return self
        points = [grid.apply(symmetry, grid.point(cell)) for cell in kinds]
        to = dict(zip(kinds, variant.at_top_left(points), strict=True))
        before = {new: old for old, new in to.items()}
        return replace(
            self,
            board=Board.from_cells(variant, {to[cell]: kind for cell, kind in kinds.items()}),
            labels=dict(sorted((to[cell], label) for cell, label in self.labels.items())),
            pieces=tuple(piece._replace(cells=tuple(to[cell] for cell in piece.cells)) for piece in self.pieces),
            cell_place=partial(_place_before_move, self.cell_place, before) if self.cell_place else None,
        )

    def _repr_svg_(self) -> str | None:
        """How Jupyter draws it. None, if it is too large, makes Jupyter show text."""
        from gadgets.draw.picture import picture  # noqa: PLC0415 (slow to import)

        try:
            return str(picture(self.board, self.captions, (), self.title or self.name, "svg"))
        except InputError:
            return None


def _place_before_move(place: Callable[[Cell], Place], before: Mapping[Cell, Cell], cell: Cell) -> Place:
    """Lets a message about a turned gadget point at the token in the file."""
    return place(before[cell])
