"""Blocks: rectangles of tiles that do one job, and the slots of one size that the compiler fills with them."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from gadgets.compiler.jobs import FACING, OUTWARD, TruthTable, Wired, together
from gadgets.game.grid import Cell, plus, rectangle
from gadgets.tiling.tile import Tile


class Placed(NamedTuple):
    """A tile, with the place of its top left in a block."""

    tile: Tile
    place: Cell


class Block(NamedTuple):
    """Sizes and places count tiles. Wherever it has no tile, the blank one lies."""

    span: Cell
    ports: Mapping[str, int]  # for each side with a port, how far along it that lies
    tiles: tuple[Placed, ...]

    @staticmethod
    def of(tile: Tile) -> "Block":
        """The block that is one tile."""
        return Block(tile.span, tile.ports, (Placed(tile, (0, 0)),))

    def drop(self, source: str) -> int:
        """How much further along it leaves by the opposite side than it enters by this one; 0 if it does not."""
        if source in self.ports and FACING[source] in self.ports:
            return self.ports[FACING[source]] - self.ports[source]
        return 0

    def behaviour(self) -> TruthTable | None:
        """What its tiles do together, worked out from where they lie. None if they overlap or leave ends open."""
        places = [plus(place, step) for tile, place in self.tiles for step in rectangle(*tile.span)]
        if len(set(places)) < len(places) or not set(places) <= set(rectangle(*self.span)):
            return None
        parts = [
            Wired(tile.table, {side: _edge(place, tile.span, side, along) for side, along in tile.ports.items()})
            for tile, place in sorted(self.tiles, key=lambda placed: placed.place)
        ]
        return together(parts, {side: _edge((0, 0), self.span, side, along) for side, along in self.ports.items()})


def _inside(corner: Cell, span: Cell, side: str, along: int) -> Cell:
    """The place just inside a port."""
    last_row, last_column = span[0] - 1, span[1] - 1
    steps = {"left": (along, 0), "top": (0, along), "right": (along, last_column), "bottom": (last_row, along)}
    return plus(corner, steps[side])


def _edge(corner: Cell, span: Cell, side: str, along: int) -> frozenset[Cell]:
    """A port, as the two places that it lies between."""
    place = _inside(corner, span, side, along)
    return frozenset([place, plus(place, OUTWARD[side])])


Wire = Callable[[str], Tile]  # the straight wire that enters by this side
_AXIS = {"left": 0, "right": 0, "top": 1, "bottom": 1}  # along which a port of each side is placed


def arranged(matrix: Sequence[Sequence[Block | None]], wire: Wire) -> Block:
    """Blocks laid out as a schematic has them. Joined ports are lined up, and straight wire runs between them."""
    by_column = list(zip(*matrix, strict=True))
    tops, height = _offsets(matrix, "left")
    lefts, width = _offsets(by_column, "top")
    laid = [
        (block, (tops[r][c], lefts[c][r]))
        for r, row in enumerate(matrix)
        for c, block in enumerate(row)
        if block is not None
    ]
    return _wired(laid, (height, width), wire)


def _offsets(lines: Sequence[Sequence[Block | None]], source: str) -> tuple[list[list[int]], int]:
    """For each row of a schematic, how far down each block lies, and then the whole height; or the same for columns."""
    offsets = []
    start = 0
    for line in lines:
        own = [0] * len(line)
        level = 0  # of the wire that the last block sends on
        for at, block in enumerate(line):
            if block:
                own[at] = level - block.ports.get(source, block.ports.get(FACING[source], 0))
                level += block.drop(source)
        present = [(offset, block) for offset, block in zip(own, line, strict=True) if block]
        least = min(offset for offset, _ in present)
        offsets.append([start + offset - least for offset in own])
        start += max(offset + block.span[_AXIS[source]] for offset, block in present) - least
    return offsets, start


def _wired(laid: Sequence[tuple[Block, Cell]], span: Cell, wire: Wire) -> Block:
    """One block from several. From each port, straight wire runs on until it meets another or leaves."""
    tiles = [Placed(tile, plus(corner, place)) for block, corner in laid for tile, place in block.tiles]
    taken = {plus(corner, step) for block, corner in laid for step in rectangle(*block.span)}
    inside = set(rectangle(*span))
    ports = {}
    for block, corner in laid:
        for side, along in block.ports.items():
            place = plus(_inside(corner, block.span, side, along), OUTWARD[side])
            while place in inside and place not in taken:
                tiles.append(Placed(wire("left" if _AXIS[side] == 0 else "top"), place))
                taken.add(place)
                place = plus(place, OUTWARD[side])
            if place not in inside:
                ports[side] = place[_AXIS[side]]
    return Block(span, ports, tuple(tiles))


def in_slots(blocks: Sequence[Block], wire: Wire) -> list[Block]:
    """The blocks, grown to one size with their ports in the same places. None of them may have a `drop`."""

    def level(block: Block, source: str) -> int | None:
        return block.ports.get(source, block.ports.get(FACING[source]))

    corners: list[list[int]] = [[], []]
    span = []
    for axis, source in enumerate(("left", "top")):
        levels = [level(block, source) for block in blocks]
        common = max((one for one in levels if one is not None), default=0)
        corners[axis] = [0 if one is None else common - one for one in levels]
        span.append(max(corner + block.span[axis] for corner, block in zip(corners[axis], blocks, strict=True)))
    return [
        _wired([(block, (top, left))], (span[0], span[1]), wire)
        for block, top, left in zip(blocks, *corners, strict=True)
    ]
