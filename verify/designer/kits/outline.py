"""What is asked of the tiles of a kit: their jobs, their properties, and the outline that they share.

All that the compiler uses is derived from tiles that do these jobs. Unless the user says otherwise, the search aims at
the strongest kit first, and then at weaker ones.

An outline is a border, and the seams at which wires cross it. The border hides the inside of one tile from the clues of
the next. Only the seams are shared, so any tiles that have the outline fit each other. Cells are in the coordinates of
`Lattice`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import NamedTuple

from gadgets.compiler.jobs import DIRECTION
from gadgets.formats.claim import parse_formula
from gadgets.game.board import BLANK, COVERED, MINE, NUMBER, OUTSIDE, Board
from gadgets.game.grid import TRIANGLE, Cell, plus, rectangle
from gadgets.game.label import Label
from gadgets.game.variant import Variant
from gadgets.layout.lattice import Lattice, lattice_of
from gadgets.model.gadget import Gadget
from gadgets.model.spec import Spec
from gadgets.tiling.ready import standard_pitch
from gadgets.tiling.tile import Pitch


class Job(NamedTuple):
    """What a tile is to do. Its ports are named for their sides."""

    name: str
    sides: tuple[str, ...]
    claim: str


def _either(name: str, sides: str, *claims: str) -> tuple[Job, ...]:
    return tuple(Job(name, tuple(sides.split()), claim) for claim in claims)


def _with_any_signs(right: str, bottom: str) -> list[str]:
    signs = ("", ""), ("~", "~"), ("~", ""), ("", "~")
    return [f"(right <-> {one}{right}) & (bottom <-> {other}{bottom})" for one, other in signs]


_GATES = ("left & top", "left | top", "~(left & top)", "~(left | top)", "left & ~top", "left | ~top")
[BLANK_TILE] = _either("blank", "", "true")
[NOT_TILE] = _either("not", "left right", "right <-> ~left")
# One job of each group will do. The cheapest come first, so that a seam that is a dead end costs little.
_GROUPS = [
    (BLANK_TILE,),
    _either("source", "right", "true"),
    _either("sink", "left", "true"),
    _either("constant", "left", "left", "~left"),
    _either("wire", "left right", "right <-> left"),
    (NOT_TILE,),
    _either("bend", "left bottom", "bottom <-> left", "bottom <-> ~left"),
    _either("splitter", "left right bottom", *_with_any_signs("left", "left")),
    _either("gate", "left top right", *(f"right <-> ({gate})" for gate in _GATES)),
    _either("crossing", "left top right bottom", *_with_any_signs("left", "top")),
]
JOBS = {group[0].name: group for group in _GROUPS}


class Aim(NamedTuple):
    """The properties of every tile, and the effort after which the search gives them up, in undecided attempts."""

    require: tuple[str, ...]
    effort: float = inf


# `without-flags` matters more than `counting`.
DEFAULT_AIMS = (
    Aim(("parsimonious", "deducible"), 100),
    Aim(("deducible",), 50),
    Aim(("parsimonious",), 50),
    Aim(()),
)


class Seam(NamedTuple):
    """How the band at a tile's left side looks. Its other cells are safe."""

    equal: frozenset[Cell]  # covered cells that hold a mine when the signal is true, the port among them
    opposite: frozenset[Cell]
    mines: frozenset[Cell]


@dataclass(frozen=True)
class TileOutline:
    """Tiles of `size` rows, which look the same when mirrored in the diagonal."""

    variant: Variant
    size: int
    fenced: bool  # the border is of mines; otherwise it is of clues

    @property
    def lattice(self) -> Lattice:
        """The coordinates of its cells."""
        return lattice_of(self.variant)

    @cached_property
    def pitch(self) -> Pitch:
        """Its rows and columns, and where its ports lie. A rhombus has two triangles in a row for each of its rows."""
        return standard_pitch(self.lattice, self.size, 2 * self.size if self.variant.grid is TRIANGLE else self.size)

    def __str__(self) -> str:
        return f"{self.pitch.rows}x{self.pitch.columns}"

    @cached_property
    def own(self) -> frozenset[Cell]:
        """The cells of the tile."""
        return frozenset(rectangle(self.pitch.rows, self.pitch.columns))

    @cached_property
    def border(self) -> frozenset[Cell]:
        """Those of them that touch another tile."""
        return frozenset([cell for cell in self.own if not self.own.issuperset(self.lattice.touching(cell))])

    @cached_property
    def band(self) -> list[Cell]:
        """Where a seam may lie: the cells near the left port that touch both tiles there, and no third one."""
        rows, columns, wire_row, _ = self.pitch
        band = []
        for row in range(wire_row - _seam_rows(self.variant), wire_row + _seam_rows(self.variant) + 1):
            for column in range(-columns // 2, columns // 2):
                touched = [(row, column), *self.lattice.touching((row, column))]
                if {(down // rows, right // columns) for down, right in touched} == {(0, -1), (0, 0)}:
                    band.append((row, column))
        return band

    @property
    def port(self) -> Cell:
        """The left port."""
        return self.pitch.port("left", (1, 1), 0)

    @property
    def is_possible(self) -> bool:
        """Whether such tiles can lie side by side, and have room for a port that touches no third tile."""
        shifts = (self.pitch.rows, 0), (0, self.pitch.columns)
        if not all(map(self.lattice.allows, shifts)) or self.port not in self.band:
            return False
        return self.fenced or not _needs_mines(self.variant)  # where four borders of clues meet there is no mine

    def on_side(self, side: str, cell: Cell) -> Cell:
        """The cell that is to this side what the given cell is to the left side."""
        row, column = plus(cell, (0, self.pitch.columns)) if DIRECTION[side] == "out" else cell
        if side in ("left", "right"):
            return row, column
        return (column // 2, 2 * row + column % 2) if self.variant.grid is TRIANGLE else (column, row)

    def on_board(self, cell: Cell) -> Cell:
        """Where a cell lies on the board of a spec."""
        return self.lattice.on_board(plus(cell, self._shift))

    @cached_property
    def _shift(self) -> Cell:
        return self.lattice.shift_onto_board(
            [*self.own, *(near for cell in self.border for near in self.lattice.touching(cell))]
        )

    def spec(self, job: Job, seam: Seam, require: tuple[str, ...]) -> Spec:
        """What to ask the designer for."""
        kinds = dict.fromkeys(self.band, NUMBER) | dict.fromkeys(seam.mines, MINE)
        kinds |= dict.fromkeys(seam.equal | seam.opposite, COVERED)
        labels = {
            self.on_side(side, cell): Label(side, cell in seam.opposite, port=cell == self.port)
            for side in job.sides
            for cell in seam.equal | seam.opposite
        }
        is_wide = len(seam.equal | seam.opposite | seam.mines) > 1 or self.fenced
        return Spec(self.gadget(job, kinds, labels, require, is_wide))

    def gadget(
        self, job: Job, band: Mapping[Cell, int], labels: Mapping[Cell, Label], require: tuple[str, ...], is_wide: bool
    ) -> Gadget:
        """A tile with blanks inside, and with cells of these kinds in the band at each of the job's sides."""
        at_seams = {self.on_side(side, cell): kind for side in job.sides for cell, kind in band.items()}
        kinds = dict.fromkeys(self.own, BLANK) | dict.fromkeys(self.border, MINE if self.fenced else NUMBER)
        if self.fenced:  # a clue at a seam sees the fence of the next tile
            openings = self.own.intersection(at_seams)
            kinds |= {near: MINE for cell in openings for near in self.lattice.touching(cell) if near not in self.own}
        for cell, kind in at_seams.items():
            kinds[cell] = OUTSIDE if kind == NUMBER and cell not in self.own else kind  # its clue is the next tile's
        ports = {side: DIRECTION[side] for side in job.sides}
        return Gadget(
            name=job.name,
            file=f"{job.name}.yaml",
            board=Board.from_cells(self.variant, {self.on_board(cell): kind for cell, kind in kinds.items()}),
            labels=dict(sorted((self.on_board(cell), label) for cell, label in labels.items())),
            ports=ports,
            seams=job.sides if is_wide else (),
            claim=parse_formula(job.claim),
            require=require,
        )


def _seam_rows(variant: Variant) -> int:
    """How many rows above and below its port a seam may use."""
    return variant.reach[0] + 1


def _needs_mines(variant: Variant) -> bool:
    return any(not relation.allows(0) for rule in variant.window_rules for relation in rule.relations)


def conditions(variant: Variant, require: tuple[str, ...], largest: int) -> tuple[str, ...]:
    """What the search takes for granted. A size is ruled out only for kits that meet all of these."""
    lines = [
        f"the tiles are for {variant}, and have as many rows as columns of the grid, at most {largest}",
        "the cells that touch another tile are all clues or all known mines, except at a seam",
        f"a seam is the cells within {_seam_rows(variant)} rows of the middle of a side that touch both tiles there "
        "and no third; it has a port at that middle, no hidden cell, and is alike on all four sides",
        "each tile alone ties all the covered cells of a seam to its port, and draws the mines in and beside the seam",
        f"there is a tile for each of these jobs, as docs/kits.md defines them: {', '.join(JOBS)}",
        f"every tile has these properties: {', '.join(('sealed', *require))}",
    ]
    if "parsimonious" not in require:
        lines.append("the NOT tile is parsimonious")
    if variant.has_colours:
        lines.append("a shift by one tile keeps the rule")
    if _needs_mines(variant):
        lines.append("each block that needs a mine, and has a cell in a seam, holds a known mine")
    return tuple(lines)
