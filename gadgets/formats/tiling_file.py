"""A `.tiling` file, which says how a kit's gadgets lie in tiles, and the tiles in blocks.

It has no boards: each tile is laid again from the gadgets as they are now, and filled with clues. What is read is only
a claim, which `verify.hardness.tiles.proved` must check. Cells are in the coordinates of `Lattice`.
"""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from math import prod
from os.path import basename

from gadgets import limits
from gadgets.compiler.jobs import DIRECTION, ROLES, SIDES
from gadgets.errors import quote
from gadgets.formats.document import Node, parse
from gadgets.formats.fields import items, pairs
from gadgets.game.grid import Cell, Symmetry, minus, plus
from gadgets.layout.figure import Figure, Port
from gadgets.layout.stock import is_carrier, wires
from gadgets.model.gadget import Piece
from gadgets.tiling.blocks import Block, Placed
from gadgets.tiling.tile import Pitch, Tile, blank_space
from gadgets.tiling.tiling import Tiling
from gadgets.tiling.windows import with_cells_cleared

MOST_TILES = 500
_FORMAT = "1"
_ROLES = {str(role): role for role in ROLES}
_HEAD = """\
# Written by verify-gadgets theorem --tiling. Nothing here is trusted: `theorem` lays each tile again, and proves it.
# A gadget, or one period of a wire, is mirrored if it says so, then turned clockwise, then shifted."""


class _Gadgets:
    """The kit's gadgets, by the names of their files. The second of one name is `NAME (2)`."""

    def __init__(self, figures: Sequence[Figure]) -> None:
        self.lattice = figures[0].lattice
        self.named: dict[str, Figure] = {}
        seen: Counter[str] = Counter()
        for figure in figures:
            name = basename(figure.name)
            seen[name] += 1
            self.named[name if seen[name] == 1 else f"{name} ({seen[name]})"] = figure
        self._periods: dict[str, Figure | None] = {}

    def period(self, name: str) -> Figure | None:
        """One period of the gadget, if it is a straight wire."""
        if name not in self._periods:
            self._periods[name] = next(iter(wires([self.named[name]])), None)
        return self._periods[name]

    def laid(self, figure: Figure, symmetry: Symmetry, shift: Cell = (0, 0)) -> dict[Cell, int]:
        """Its cells, turned and then shifted."""
        turned = self.lattice.turned(symmetry, figure.cells)
        return {plus(cell, shift): kind for cell, kind in zip(turned, figure.cells.values(), strict=True)}


def tiling_text(tiling: Tiling, figures: Sequence[Figure]) -> str:
    """The file for a tiling that is made of these gadgets."""
    gadgets, pitch = _Gadgets(figures), tiling.blank.pitch
    numbers = {tile: number for number, tile in enumerate(tiling.tiles)}
    lines = [_HEAD, f"format: {_FORMAT}", f"pitch: {list(pitch[:2])}", f"wires: {list(pitch[2:])}", "tiles:"]
    for tile, number in numbers.items():
        lines += [f"  {number}:", *(f"    {line}" for line in _tile_lines(tile, gadgets))]
    lines.append("blocks:")
    for role, block in tiling.slots.items():
        lines += [f"  {role}:", f"    span: {list(block.span)}", f"    ports: {_mapping(block.ports)}", "    tiles:"]
        for tile, number in numbers.items():
            if places := [place for one, place in block.tiles if one is tile]:
                lines.append(f"      {number}: {_cells(places)}")
    return "\n".join(lines) + "\n"


def _tile_lines(tile: Tile, gadgets: _Gadgets) -> Iterator[str]:
    yield f"span: {list(tile.span)}"
    if tile.ports:
        yield f"ports: {_mapping(tile.ports)}"
        rows = sorted("".join(str(int(getattr(row, side))) for side in tile.ports) for row in tile.table)
        yield f"table: [{', '.join(rows)}]"
    for key, negated in (("equal", False), ("opposite", True)):
        seams = {side: [cell for cell, its in tile.figure.ports[side].seam if its == negated] for side in tile.ports}
        if any(seams.values()):
            yield f"{key}: {_mapping({side: _cells(cells) for side, cells in seams.items() if cells})}"
    if tile.borrowed:
        tokens = gadgets.lattice.variant.tokens
        borrowed = {
            json.dumps(tokens[kind]): _cells(cell for cell, its in tile.borrowed.items() if its == kind)
            for kind in sorted(set(tile.borrowed.values()))
        }
        yield f"borrowed: {_mapping(borrowed)}"
    if tile.figure.pieces:
        yield "pieces:"
        yield from (f"  - {_mapping(_piece_fields(piece, tile, gadgets))}" for piece in tile.figure.pieces)


def _piece_fields(piece: Piece, tile: Tile, gadgets: _Gadgets) -> dict[str, object]:
    drawn = dict(zip(piece.cells, (kind for _, kind in piece.gadget.board.drawn()), strict=True))
    fields = next(_ways_to_lay(drawn, piece.gadget.file, gadgets))
    if cut := [cell for cell, kind in drawn.items() if tile.figure.cells.get(cell) != kind]:
        fields["without"] = _cells(cut)
    return fields


def _ways_to_lay(drawn: Mapping[Cell, int], file: str, gadgets: _Gadgets) -> Iterator[dict[str, object]]:
    for name in (name for name, figure in gadgets.named.items() if figure.name == file):
        for key, figure in {"gadget": gadgets.named[name], "period": gadgets.period(name)}.items():
            if figure is None:
                continue
            for symmetry in gadgets.lattice.symmetries:
                shift = minus(min(drawn), min(gadgets.laid(figure, symmetry)))
                if gadgets.lattice.allows(shift) and gadgets.laid(figure, symmetry, shift) == drawn:
                    mirrored = {"mirrored": "true"} if symmetry.mirrored else {}
                    quoted = json.dumps(name, ensure_ascii=False)
                    yield {key: quoted, **mirrored, "turns": symmetry.turns, "shift": list(shift)}


def _mapping(fields: Mapping[str, object]) -> str:
    return "{" + ", ".join(f"{key}: {value}" for key, value in fields.items()) + "}"


def _cells(cells: Iterable[Cell]) -> str:
    return str([list(cell) for cell in sorted(cells)])


def read_tiling(text: str, file: str, figures: Sequence[Figure]) -> Tiling:
    """The tiling in this text, laid with these gadgets. Raises `InputError` if it cannot be laid."""
    root = parse(text, file)
    for key, value in root.pairs("a tiling"):
        if key.value == "format" and value.value != _FORMAT:
            raise value.error(f"this release reads tilings of format {_FORMAT} only")
    nodes = _fields(root, "a tiling", ["format", "pitch", "wires", "tiles", "blocks"])
    reader = _TilingReader(_Gadgets(figures), Pitch(*_size(nodes["pitch"]), *_cell(nodes["wires"])))
    if not 0 < len(pairs(nodes, "tiles")) <= MOST_TILES:
        raise nodes["tiles"].error(f"a tiling has from 1 to {MOST_TILES} tiles, of which the first is blank")
    tiles = {key.text("a tile's number"): reader.tile(node) for key, node in pairs(nodes, "tiles")}
    slots = {_ROLES[key.word("job", _ROLES)]: reader.block(node, tiles) for key, node in pairs(nodes, "blocks")}
    return Tiling(next(iter(tiles.values())), slots)


class _TilingReader:
    """Lays tiles and blocks, within one limit on their cells and places."""

    def __init__(self, gadgets: _Gadgets, pitch: Pitch) -> None:
        self._gadgets, self._pitch = gadgets, pitch
        self._left = limits.COMPOSED_CELLS

    def tile(self, node: Node) -> Tile:
        nodes = _fields(node, "a tile", ["span"], ["ports", "table", "equal", "opposite", "borrowed", "pieces"])
        lattice, span, along = self._gadgets.lattice, _size(nodes["span"]), _along(nodes)
        box = self._pitch.box(span)
        self._spend(prod(box.size), node)
        cells: dict[Cell, int] = {}
        pieces = []
        for item in items(nodes, "pieces"):
            piece, drawn = self._piece(item)
            if any(cells.setdefault(cell, kind) != kind for cell, kind in drawn.items()):
                raise item.error("this piece draws a cell otherwise than an earlier one does")
            if not all(map(box.grown(limits.REACH).holds, drawn)):
                raise item.error("this piece lies beyond its tile")
            pieces.append(piece)
        kinds = {token: kind for kind, token in lattice.variant.tokens.items()}
        borrowed = {
            _cell(item): kinds[key.word("cell", kinds)]
            for key, some in pairs(nodes, "borrowed")
            for item in some.each()
        }
        cells |= blank_space(lattice, box, cells, borrowed)
        ports = {
            side: Port(self._pitch.port(side, span, place), DIRECTION[side], tuple(_seam(nodes, side)))
            for side, place in along.items()
        }
        rows = frozenset([_row(item, len(ports)) for item in items(nodes, "table")] if ports else [()])
        figure = Figure(lattice, cells, ports, rows, tuple(pieces))
        return with_cells_cleared(Tile(figure, self._pitch, span, along, borrowed))

    def _piece(self, node: Node) -> tuple[Piece, dict[Cell, int]]:
        nodes = _fields(node, "a piece", ["turns", "shift"], ["gadget", "period", "mirrored", "without"])
        if ("gadget" in nodes) == ("period" in nodes):
            raise node.error("a piece needs either `gadget` or `period`")
        name = nodes.get("gadget", nodes.get("period", node)).text("a gadget's name")
        if name not in self._gadgets.named:
            raise node.error(f"the kit has no usable gadget {quote(name)}")
        figure = self._gadgets.period(name) if "period" in nodes else self._gadgets.named[name]
        if figure is None:
            raise node.error(f"{quote(name)} is not a straight wire, so it has no period")
        if "without" in nodes and not is_carrier(figure):
            raise node.error(f"{quote(name)} is not a wire, so it cannot be cut")
        mirrored = "mirrored" in nodes and nodes["mirrored"].word("value", ["true", "false"]) == "true"
        symmetry, shift = Symmetry(nodes["turns"].integer("`turns`"), mirrored), _cell(nodes["shift"])
        if symmetry not in figure.lattice.symmetries or not figure.lattice.allows(shift):
            raise node.error("this turn or shift does not keep the rule of the game")
        self._spend(len(figure.cells), node)
        drawn, cut = self._gadgets.laid(figure, symmetry, shift), set(map(_cell, items(nodes, "without")))
        kept = {cell: kind for cell, kind in drawn.items() if cell not in cut}
        return figure.pieces[0]._replace(cells=tuple(drawn)), kept

    def block(self, node: Node, tiles: Mapping[str, Tile]) -> Block:
        nodes = _fields(node, "a block", ["span"], ["ports", "tiles"])
        span = _size(nodes["span"])
        if prod(self._pitch.box(span).size) > limits.CELLS:
            raise node.error(f"this block has more cells than the limit of {limits.CELLS:,}")
        placed = [
            Placed(tiles[key.word("tile", tiles)], _cell(item))
            for key, places in pairs(nodes, "tiles")
            for item in places.each()
        ]
        self._spend(prod(span) + sum(prod(tile.span) for tile, _ in placed), node)
        return Block(span, _along(nodes), tuple(placed))

    def _spend(self, count: int, node: Node) -> None:
        self._left -= count
        if self._left < 0:
            raise node.error(f"the tiling has more cells and places than the limit of {limits.COMPOSED_CELLS:,}")


def _fields(node: Node, what: str, needed: Collection[str], optional: Collection[str] = ()) -> dict[str, Node]:
    nodes = node.fields(what, [*needed, *optional])
    for key in needed:
        if key not in nodes:
            raise node.error(f"{what} needs `{key}`")
    return nodes


def _along(nodes: Mapping[str, Node]) -> dict[str, int]:
    return {key.word("side", SIDES): value.integer("the place of a port") for key, value in pairs(nodes, "ports")}


def _seam(nodes: Mapping[str, Node], side: str) -> Iterator[tuple[Cell, bool]]:
    for key in ("equal", "opposite"):
        for name, cells in pairs(nodes, key):
            if name.word("side", SIDES) == side:
                yield from ((_cell(item), key == "opposite") for item in cells.each())


def _row(node: Node, ports: int) -> tuple[int, ...]:
    if not re.fullmatch("[01]" * ports, text := node.text("a row")):
        raise node.error("a row of the table has a 0 or a 1 for each port")
    return tuple(map(int, text))


def _cell(node: Node) -> Cell:
    if len(numbers := node.each()) != 2:
        raise node.error("write two numbers here, as in [3, 4]")
    return numbers[0].integer("the first number"), numbers[1].integer("the second number")


def _size(node: Node) -> Cell:
    if min(size := _cell(node)) < 1:
        raise node.error("a size is at least [1, 1]")
    return size
