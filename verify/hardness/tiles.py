"""Proving the tiles of a tiling flat, that they fit, and that each block does its job."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from gadgets.compiler.jobs import Sides, SimpleTile
from gadgets.compiler.kit import Kit, Slot, needed_roles
from gadgets.game.board import COVERED, MINE
from gadgets.game.grid import Cell, plus, rectangle
from gadgets.game.variant import Variant
from gadgets.tiling.blocks import Block, Placed
from gadgets.tiling.fit import misfit
from gadgets.tiling.tile import Tile
from gadgets.tiling.tiling import Tiling
from gadgets.tiling.windows import relies_on_its_edge
from verify.checks import CHECKS
from verify.checks.subject import Subject
from verify.logic.constraints import how_many
from verify.runtime.deadline import Deadline

PROPERTIES = ("parsimonious", "deducible", "balanced")  # those that carry over from tiles to boards


class Unsound(Exception):
    """The tiles are not what a layout needs them to be. The message says why."""


def _check_shape(tile: Tile) -> None:
    """What the fit and the proof of a tile take for granted."""
    figure = tile.figure
    for side, along in tile.ports.items():  # so that the two ports of a joint are one cell
        length = tile.span[0] if side in ("left", "right") else tile.span[1]
        if along not in range(length) or figure.ports[side].cell != tile.pitch.port(side, tile.span, along):
            raise Unsound(f"{tile.title} has its {side} port out of place")
    if tile.borrowed.keys() != set(rectangle(*tile.box.size)) - figure.cells.keys():
        raise Unsound(f"{tile.title} must borrow just those cells of its rectangle that it does not draw")
    shared = [cell for port in figure.ports.values() for cell in (port.cell, *dict(port.seam))]
    if any(figure.cells.get(cell) != COVERED for cell in shared):
        raise Unsound(f"{tile.title} has a port, or a cell of a seam, that is not covered")
    if not tile.table:
        raise Unsound(f"{tile.title} has an empty truth table")
    if len(set(shared)) < len(shared):  # a cell has one label, so only one of its duties would be proved
        raise Unsound(f"{tile.title} has a cell in two seams, or twice in one")


class ProvedTile:
    """A tile that is proved to have its truth table. Raises `Unsound` if it has another."""

    def __init__(self, tile: Tile, deadline: Deadline) -> None:
        _check_shape(tile)
        self.tile = tile
        self._properties: dict[str, bool] = {}
        self.subject = Subject(tile.gadget, "auto", deadline)
        sides = list(tile.gadget.ports)
        rows = self.subject.space.all(self.subject.rows)
        if {Sides(**dict(zip(sides, map(bool, row), strict=True))) for row in rows} != tile.table:
            raise Unsound(f"{tile.title} does not have the truth table that it should")
        for name in ("labels", "clues"):  # the labels are those of its seams
            if fault := next(CHECKS[name].faults(self.subject), None):
                raise Unsound(f"in {tile.title}, {fault.message}")

    @cached_property
    def _own(self) -> dict[Cell, int]:
        """The variables of the covered cells in its rectangle."""
        index = self.subject.board.index
        return {cell: self.subject.variable[index(self.tile.on_board(cell))] for cell in self.tile.own_covered}

    def has(self, name: str) -> bool:
        """Whether it has a property. A board's total counts each cell in the rectangle where it lies."""
        if name not in self._properties:
            if name == "balanced":
                self._properties[name] = self.subject.solutions.unequal_counts(list(self._own.values())) is None
            elif name == "deducible" and relies_on_its_edge(self.tile):
                self._properties[name] = False
            else:
                self._properties[name] = CHECKS[name].holds(self.subject)
        return self._properties[name]

    @cached_property
    def mines(self) -> int:
        """How many its rectangle has in one solution, known mines included."""
        hidden = how_many(self._own.values(), next(self.subject.solutions.each()))
        return hidden + list(self.tile.picture.values()).count(MINE)

    def cell_that_shows(self, side: str, value: bool) -> Cell | None:
        """A cell of its rectangle that is a mine exactly when the port on this side has this value."""
        port = self.subject.literal(self.tile.gadget.cell_of[side])
        for cell, variable in reversed(self._own.items()):
            if self.subject.solutions.differ(variable, port if value else -port) is None:
                return cell
        return None


class ProvedTiling(NamedTuple):
    """A tiling of which everything that the theorem needs is proved."""

    tiling: Tiling
    tiles: Mapping[Tile, ProvedTile]

    @property
    def variant(self) -> Variant:
        """The game."""
        return self.tiling.blank.figure.lattice.variant

    @property
    def deadline(self) -> Deadline:
        """That under which it was proved."""
        return self.tiles[self.tiling.blank].subject.deadline

    def filled(self, block: Block) -> list[Placed]:
        """The tiles of a block, with a blank one in each place that they leave."""
        taken = {plus(place, step) for tile, place in block.tiles for step in rectangle(*tile.span)}
        blanks = [Placed(self.tiling.blank, place) for place in rectangle(*block.span) if place not in taken]
        return [*block.tiles, *blanks]

    def lacking(self, name: str) -> list[Tile]:
        """The tiles that do not have a property."""
        return [tile for tile, proof in self.tiles.items() if not proof.has(name)]

    @property
    def properties(self) -> tuple[str, ...]:
        """Those of the `PROPERTIES` that every tile has."""
        return tuple(name for name in PROPERTIES if not self.lacking(name))

    def kit(self) -> Kit:
        """Each block as cells, for the compiler."""
        blank, blocks = self.tiling.blank, self.tiling.slots
        slots = {role: self.slot(block) for role, block in blocks.items()}
        source = blocks[SimpleTile.SOURCE]
        slots[SimpleTile.SOURCE] = slots[SimpleTile.SOURCE]._replace(
            output_cell=self._output_cell(source, True), negated_output_cell=self._output_cell(source, False)
        )
        height, width = blank.pitch.box(source.span).size
        return Kit(variant=self.variant, height=height, width=width, slots=slots, properties=self.properties)

    def slot(self, block: Block) -> Slot:
        """One block as cells."""
        blank = self.tiling.blank
        height, width = blank.pitch.box(block.span).size
        rows = [bytearray(width) for _ in range(height)]
        mines = 0
        for tile, place in self.filled(block):
            top, left = blank.pitch.corner(place)
            for row, kinds in enumerate(tile.rows, top):
                rows[row][left : left + len(kinds)] = kinds
            mines += self.tiles[tile].mines
        return Slot(tuple(map(bytes, rows)), mines)

    def _output_cell(self, source: Block, value: bool) -> Cell | None:
        """It is sought in the last tile, through which the block's output leaves."""
        for tile, place in source.tiles:
            if "bottom" in tile.ports and place[0] + tile.span[0] == source.span[0]:
                cell = self.tiles[tile].cell_that_shows("bottom", value)
                return cell and plus(tile.pitch.corner(place), cell)
        return None


def proved(tiling: Tiling, deadline: Deadline) -> ProvedTiling:
    """Check the conditions of `templates/proof.md`, trusting nothing in the tiling. Raises `Unsound` if one fails."""
    lattice, pitch = tiling.blank.figure.lattice, tiling.blank.pitch
    if not (lattice.allows((pitch.rows, 0)) and lattice.allows((0, pitch.columns))):
        raise Unsound(f"a shift by one tile, of {pitch.rows} x {pitch.columns} cells, does not keep the rule")
    if pitch.wire_row not in range(pitch.rows) or pitch.wire_column not in range(pitch.columns):
        raise Unsound("the wires do not cross the sides of a place")
    if any(tile.figure.lattice.variant != lattice.variant for tile in tiling.tiles):
        raise Unsound("the tiles are not all of one game")
    if any(tile.pitch != pitch for tile in tiling.tiles):
        raise Unsound("the tiles are not made for places of one size")
    if tiling.blank.ports or tiling.blank.span != (1, 1):
        raise Unsound("the blank tile must fill one place, and have no port")
    tiles = {tile: ProvedTile(tile, deadline) for tile in tiling.tiles}
    if fault := misfit(tiling.tiles, deadline.spend):
        raise Unsound(str(fault))
    places = {(side, along) for block in tiling.slots.values() for side, along in block.ports.items()}
    if len({block.span for block in tiling.slots.values()}) > 1 or not _in_line(places):
        raise Unsound("the blocks are not of one size, with their ports in the same places")
    if needed_roles(tiling.slots) is None:
        raise Unsound("the blocks are not enough for every formula")
    for role, block in tiling.slots.items():
        if block.behaviour() != role.truth_table():
            raise Unsound(f"the block for the {role} does not do its job")
    return ProvedTiling(tiling, tiles)


def _in_line(places: set[tuple[str, int]]) -> bool:
    rows = {along for side, along in places if side in ("left", "right")}
    columns = {along for side, along in places if side in ("top", "bottom")}
    return len(rows) == len(columns) == 1
