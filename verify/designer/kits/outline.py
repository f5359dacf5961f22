"""The outline that the tiles of a kit share.

An outline is a border, and the seams at which wires cross it. The border hides the inside of one tile from the clues of
the next, and where a window of the next reaches further in, the cells there are clues too. Only the seams are shared,
so any tiles that have the outline fit each other. Cells are in the coordinates of `Lattice`.
"""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from gadgets.compiler.jobs import DIRECTION, OUTWARD
from gadgets.formats.claim import parse_formula
from gadgets.game.board import BLANK, COVERED, MINE, NUMBER, OUTSIDE, Board
from gadgets.game.grid import TRIANGLE, Cell, minus, plus, rectangle
from gadgets.game.label import Label
from gadgets.game.relation import Relation
from gadgets.game.variant import CORNER, Variant, Window
from gadgets.layout.lattice import Lattice, lattice_of
from gadgets.model.gadget import Gadget
from gadgets.model.spec import Spec
from gadgets.tiling.ready import standard_pitch
from gadgets.tiling.tile import Pitch
from verify.designer.kits.jobs import JOBS, JOBS_BOTH_WAYS, Job, Jobs

_IS_MINE = {MINE: True, NUMBER: False}


class Seam(NamedTuple):
    """How a band looks, as if it lay at a tile's left side. Its other cells are safe."""

    equal: frozenset[Cell]  # covered cells that hold a mine when the signal is true, the port among them
    opposite: frozenset[Cell]
    mines: frozenset[Cell]


Seams = Mapping[str, Seam]  # for each of an outline's `inputs`


@cache
def can_mirror(variant: Variant) -> bool:
    """Whether a tile that is mirrored in the diagonal keeps the rule, and so serves wires that run down."""
    lattice = lattice_of(variant)
    return variant.is_kept_by(lambda cell: lattice.on_board(lattice.transposed(lattice.from_board(cell))))


def jobs_of(variant: Variant) -> Jobs:
    """Those for which a kit of this game needs a tile."""
    return JOBS if can_mirror(variant) else JOBS_BOTH_WAYS


@dataclass(frozen=True)
class TileOutline:
    """Tiles of `size` rows, and as many columns of the grid."""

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

    @property
    def inputs(self) -> tuple[str, ...]:
        """The sides that have a seam of their own. The other sides repeat those."""
        return ("left",) if can_mirror(self.variant) else ("left", "top")

    def input_like(self, side: str) -> str:
        """The one of them whose seam this side has."""
        return self.inputs[0] if side in ("left", "right") else self.inputs[-1]

    @cached_property
    def bands(self) -> dict[str, list[Cell]]:
        """Where each seam may lie: the cells near the port that touch both tiles there, and no third one."""
        return {side: list(self._band(side)) for side in self.inputs}

    def _band(self, side: str) -> Iterator[Cell]:
        rows, columns, wire_row, _ = self.pitch
        both = {(0, 0), OUTWARD[side]}
        for row in range(wire_row - _seam_rows(self.variant), wire_row + _seam_rows(self.variant) + 1):
            for column in range(-columns // 2, columns // 2):
                cell = self.on_side(side, (row, column))
                if {(down // rows, right // columns) for down, right in [cell, *self.lattice.touching(cell)]} == both:
                    yield row, column

    @property
    def port(self) -> Cell:
        """The left port."""
        return self.pitch.port("left", (1, 1), 0)

    @property
    def is_possible(self) -> bool:
        """Whether such tiles can lie side by side, and have room for a port that touches no third tile."""
        shifts = (self.pitch.rows, 0), (0, self.pitch.columns)
        if not all(map(self.lattice.allows, shifts)) or not all(self.port in band for band in self.bands.values()):
            return False
        return all(
            self._left_to_say(window, {}).allowed for cell in self.border for window in self.lattice.windows(cell)
        )

    def in_border(self, cell: Cell) -> bool | None:
        """Whether the border has a mine at a cell of this tile or another, seams aside. None if it lies inside."""
        return self.fenced if (cell[0] % self.pitch.rows, cell[1] % self.pitch.columns) in self.border else None

    def _left_to_say(self, window: Window, at_seams: Mapping[Cell, int]) -> Relation:
        """What a window says of its other cells, given the border and these kinds of cell."""
        known = [_IS_MINE.get(at_seams[cell]) if cell in at_seams else self.in_border(cell) for cell in window.cells]
        return self.variant.window_relation(window).given(tuple(known))

    def windows_of_neighbours(self, at_seams: Container[Cell]) -> list[Window]:
        """Those that reach inside the border, and that another tile must settle without knowing what lies there."""
        rules = self.variant.window_rules
        return [
            window
            for window in self._windows_inside
            if not self.own.issuperset(self._centres(window))
            or (rules[window.rule].at_edges and window.centre in at_seams)
        ]

    def _centres(self, window: Window) -> Iterator[Cell]:
        """The cells that it is reckoned from. One with no middle cell may have another when the tile is mirrored."""
        yield window.centre
        if can_mirror(self.variant) and not self.variant.window_rules[window.rule].at_edges:
            mirrored = set(map(self.lattice.transposed, window.cells))
            for cell in mirrored:
                if any(mirrored == set(other.cells) for other in self.lattice.windows(cell)):
                    yield self.lattice.transposed(cell)

    @cached_property
    def _windows_inside(self) -> list[Window]:
        """Those that have a cell inside the border."""
        inside = self.own - self.border
        steps = {minus(cell, near) for cell in CORNER for one in self.lattice.windows(cell) for near in one.cells}
        centres = sorted({plus(cell, step) for cell, step in product(inside, steps)})
        return [one for centre in centres for one in self.lattice.windows(centre) if not inside.isdisjoint(one.cells)]

    def on_side(self, side: str, cell: Cell) -> Cell:
        """The cell that is to this side what the given cell is to the left side."""
        cell = plus(cell, (0, self.pitch.columns)) if DIRECTION[side] == "out" else cell
        return cell if side in ("left", "right") else self.lattice.transposed(cell)

    def on_board(self, cell: Cell) -> Cell:
        """Where a cell lies on the board of a spec."""
        return self.lattice.on_board(plus(cell, self._shift))

    @cached_property
    def _shift(self) -> Cell:
        return self.lattice.shift_onto_board(
            [*self.own, *(near for cell in self.border for near in self.lattice.touching(cell))]
        )

    def spec(self, job: Job, seams: Seams, require: tuple[str, ...]) -> Spec:
        """What to ask the designer for."""
        kinds: dict[Cell, int] = {}
        labels, wide = {}, []
        for side in job.sides:
            band, (equal, opposite, mines) = self.bands[self.input_like(side)], seams[self.input_like(side)]
            own = dict.fromkeys(band, NUMBER) | dict.fromkeys(mines, MINE) | dict.fromkeys(equal | opposite, COVERED)
            kinds |= {self.on_side(side, cell): kind for cell, kind in own.items()}
            for cell in equal | opposite:
                labels[self.on_side(side, cell)] = Label(side, cell in opposite, port=cell == self.port)
            if len(equal | opposite | mines) > 1 or self.fenced:
                wide.append(side)
        return Spec(self.gadget(job, kinds, labels, require, tuple(wide)))

    def seam_of(self, tile: Gadget, side: str) -> Seam:
        """The seam that a tile draws at one of the `inputs`, if it has this outline."""
        there = {cell: self.on_board(self.on_side(side, cell)) for cell in self.bands[side]}
        labels = {cell: tile.labels[at] for cell, at in there.items() if at in tile.labels}
        return Seam(
            equal=frozenset(cell for cell, label in labels.items() if not label.negated),
            opposite=frozenset(cell for cell, label in labels.items() if label.negated),
            mines=frozenset(cell for cell, at in there.items() if tile.board[at] == MINE),
        )

    def gadget(
        self,
        job: Job,
        at_seams: Mapping[Cell, int],
        labels: Mapping[Cell, Label],
        require: tuple[str, ...],
        wide: tuple[str, ...],
    ) -> Gadget:
        """A tile with blanks inside, and with cells of these kinds in its bands. `wide` is its key `seams`."""
        kinds = dict.fromkeys(self.own, BLANK)
        for window in self.windows_of_neighbours(at_seams):
            is_chosen = BLANK not in map(at_seams.get, window.cells)  # or else the search for a seam sees to it
            if is_chosen and not self._left_to_say(window, at_seams).always_holds:
                kinds |= dict.fromkeys(self.own.intersection(window.cells), NUMBER)
        kinds |= dict.fromkeys(self.border, MINE if self.fenced else NUMBER)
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
            seams=wide,
            claim=parse_formula(job.claim),
            require=require,
        )


def _seam_rows(variant: Variant) -> int:
    """How many rows above and below its port a seam may use."""
    return variant.reach[0] + 1


def needs_mines(variant: Variant, window: Window) -> bool:
    """Whether a window fails with no mine, and is left out of a tile that does not draw it whole."""
    return not variant.window_rules[window.rule].at_edges and not variant.window_relation(window).allows(0)


def conditions(variant: Variant, require: tuple[str, ...], rows: str) -> tuple[str, ...]:
    """What the search takes for granted. A size is ruled out only for kits that meet all of these."""
    alike = "on all four sides" if can_mirror(variant) else "on opposite sides"
    lines = [
        f"the tiles are for {variant}, and have as many rows as columns of the grid, {rows}",
        "the cells that touch another tile are all clues or all known mines, except at a seam",
        f"a seam is the cells within {_seam_rows(variant)} rows of the middle of a side that touch both tiles there "
        f"and no third; it has a port at that middle, no hidden cell, and is alike {alike}",
        "each tile alone ties all the covered cells of a seam to its port, and draws the mines in and beside the seam",
        f"there is a tile for each of these jobs, as docs/kits.md defines them: {', '.join(jobs_of(variant))}",
        f"every tile has these properties: {', '.join(dict.fromkeys(('sealed', *require)))}",
    ]
    if "parsimonious" not in require:
        lines.append("the NOT tile and the crossing are parsimonious")
    if variant.has_colours:
        lines.append("a shift by one tile keeps the rule")
    if variant.window_rules:
        lines.append(
            "a window of the next tile, as drawn or mirrored, that the border and the seam do not satisfy has only "
            "clues inside"
        )
    if any(needs_mines(variant, window) for cell in CORNER for window in variant.windows(cell)):
        lines.append("each block that needs a mine, and has a cell in a seam, holds a known mine")
    return tuple(lines)
