"""The table of `Statement.lean`: a block for each of its 14 jobs, stacked from the compiler's, with all its wirings."""

from collections.abc import Mapping, Sequence
from graphlib import TopologicalSorter
from itertools import product
from typing import NamedTuple

from gadgets.compiler.jobs import FACING, OUTWARD, SIDES, LiteralTile, PassingTile, Role, Sides, SimpleTile
from gadgets.game.board import MINE
from gadgets.game.grid import Cell, plus, rectangle
from gadgets.tiling.tile import Tile
from gadgets.tiling.tiling import Tiling
from verify.lean.search import Mines, Searched

Row = tuple[bool, bool, bool, bool]  # left, top, right and bottom. A side with no port is false
_DOWN = PassingTile(crosses_clause=False, inverts_wire=False)


class ClauseJob(NamedTuple):
    """The job of a block in the row of a clause."""

    earlier: bool
    says: bool | None
    later: bool


LeanJob = SimpleTile | ClauseJob


class Stacked(NamedTuple):
    """The blocks, which have one size."""

    span: Cell
    wires: Cell  # the row and the column of their ports
    tiles: Mapping[LeanJob, Mapping[Cell, Tile]]  # each by its top left place


def stacked(tiling: Tiling) -> Stacked | None:
    """Each block is one of the compiler's, or three if a wire must be inverted before a literal or after it."""
    stacks: dict[LeanJob, list[Role]] = {
        SimpleTile.SOURCE: [SimpleTile.SOURCE, _DOWN, _DOWN],
        SimpleTile.SINK: [_DOWN, _DOWN, SimpleTile.SINK],
    }
    for entry in map(ClauseJob._make, product((False, True), (None, False, True), (False, True))):
        usable = [stack for stack in _stacks(entry) if all(role in tiling.slots for role in stack)]
        if not usable:
            return None
        stacks[entry] = usable[0]
    if all(stack.count(_DOWN) >= 2 for stack in stacks.values()):
        stacks = {job: [max(stack, key=lambda role: role != _DOWN)] for job, stack in stacks.items()}
    crossing = tiling.slots[PassingTile(crosses_clause=True, inverts_wire=False)]
    (rows, columns), depth = crossing.span, len(stacks[SimpleTile.SOURCE])
    tiles = {}
    for job, stack in stacks.items():
        laid = {
            plus(place, (at * rows, 0)): tile
            for at, role in enumerate(stack)
            for tile, place in tiling.slots[role].tiles
        }
        taken = {plus(place, step) for place, tile in laid.items() for step in rectangle(*tile.span)}
        places = rectangle(depth * rows, columns)
        tiles[job] = {place: laid.get(place, tiling.blank) for place in places if place in laid or place not in taken}
    return Stacked((depth * rows, columns), (depth // 2 * rows + crossing.ports["left"], crossing.ports["top"]), tiles)


def _stacks(entry: ClauseJob) -> list[list[Role]]:
    if entry.says is None:
        return [[_DOWN, PassingTile(crosses_clause=entry.earlier and entry.later, inverts_wire=False), _DOWN]]
    return [
        [
            PassingTile(crosses_clause=False, inverts_wire=before),
            LiteralTile(
                starts_clause=not entry.earlier,
                ends_clause=not entry.later,
                negated=before == entry.says,
                inverts_wire=inverts,
            ),
            PassingTile(crosses_clause=False, inverts_wire=before != inverts),
        ]
        for inverts, before in product((False, True), repeat=2)
    ]


def row_of(sides: Sides) -> Row:
    """A row of a tile's truth table."""
    return bool(sides.left), bool(sides.top), bool(sides.right), bool(sides.bottom)


def port_place(tile: Tile, side: str) -> Cell:
    """Which of a tile's places has this port."""
    along, (rows, columns) = tile.ports[side], tile.span
    return {"left": (along, 0), "top": (0, along), "right": (along, columns - 1), "bottom": (rows - 1, along)}[side]


def feeders(tiles: Mapping[Cell, Tile]) -> dict[Cell, dict[str, Cell]]:
    """For each tile, those that are joined to its left and its top. It comes after them."""
    taking = {plus(place, step): place for place, tile in tiles.items() for step in rectangle(*tile.span)}
    joined: dict[Cell, dict[str, Cell]] = {
        place: {
            side: taking[facing]
            for side in ("left", "top")
            if side in tile.ports and (facing := plus(plus(place, port_place(tile, side)), OUTWARD[side])) in taking
        }
        for place, tile in tiles.items()
    }
    order = TopologicalSorter({place: sides.values() for place, sides in joined.items()}).static_order()
    return {place: joined[place] for place in order}


def wirings(tiles: Mapping[Cell, Tile]) -> Sequence[Mapping[Cell, Row]]:
    """Every way to give each tile one of its rows, so that they agree at the joints."""
    found: list[dict[Cell, Row]] = [{}]
    for place, joined in feeders(tiles).items():
        joints = [(SIDES.index(side), other, SIDES.index(FACING[side])) for side, other in joined.items()]
        found = [
            chosen | {place: row}
            for chosen in found
            for row in sorted(map(row_of, tiles[place].table))
            if all(row[ours] == chosen[other][theirs] for ours, other, theirs in joints)
        ]
    return found


def outer_row(blocks: Stacked, tiles: Mapping[Cell, Tile], chosen: Mapping[Cell, Row]) -> Row:
    """The values of a block's own ports in one of its wirings."""
    (rows, columns), (wire_row, wire_column) = blocks.span, blocks.wires
    ends = (wire_row, 0), (0, wire_column), (wire_row, columns - 1), (rows - 1, wire_column)
    true_ports = {
        (side, plus(place, port_place(tile, side)))
        for place, tile in tiles.items()
        for side in tile.ports
        if chosen[place][SIDES.index(side)]
    }
    left, top, right, bottom = (end in true_ports for end in zip(SIDES, ends, strict=True))
    return left, top, right, bottom


def certain_cells(blocks: Stacked, found: Mapping[Tile, Searched]) -> dict[LeanJob, dict[Cell, int]] | None:
    """What each certain cell of each block is to show. It is None if one has no number that will do."""
    opened: dict[LeanJob, dict[Cell, int]] = {}
    for job, tiles in blocks.tiles.items():
        if job in (ClauseJob(False, False, False), ClauseJob(False, True, False)):  # no clause has only one literal
            continue
        pitch, lattice = tiles[0, 0].pitch, tiles[0, 0].figure.lattice
        variant, box = lattice.variant, pitch.box(blocks.span)
        solutions = [
            {
                plus(pitch.corner(place), cell)
                for place, tile in tiles.items()
                for cell in next(mines for mines in found[tile].solutions if row_at(tile, mines) == chosen[place])
            }
            for chosen in wirings(tiles)
        ]
        opened[job] = {}
        for place, tile in tiles.items():
            for cell in (plus(pitch.corner(place), own) for own in tile.own_covered):
                if all(cell in mines for mines in solutions):
                    opened[job][cell] = MINE
                elif not any(cell in mines for mines in solutions):
                    seen = lattice.neighbours(cell)
                    fitting = [
                        clue
                        for clue in variant.allowed_numbers
                        for relation in [variant.relation(lattice.on_board(cell), clue)]
                        if all(relation.holds(near in mines for near in seen) for mines in solutions)
                    ]
                    if not fitting or not all(map(box.holds, seen)):
                        return None
                    opened[job][cell] = fitting[0]
    return opened


def row_at(tile: Tile, mines: Mines) -> Row:
    """The values of a tile's ports in one of its solutions."""
    left, top, right, bottom = (side in tile.ports and tile.figure.ports[side].cell in mines for side in SIDES)
    return left, top, right, bottom
