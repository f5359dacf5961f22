"""From gadgets to a block for each job of the compiler. Nothing here is trusted: tiles and fit are checked after."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gadgets.compiler import jobs as tables
from gadgets.compiler.derive import derive
from gadgets.compiler.jobs import FAMILIES, ROLES, PassingTile, Role, SimpleTile, TruthTable
from gadgets.compiler.kit import needed_roles
from gadgets.game.grid import Cell
from gadgets.layout.figure import Figure
from gadgets.layout.lattice import Lattice
from gadgets.model.formula import Spend
from gadgets.tiling.blocks import Block, arranged, in_slots
from gadgets.tiling.ready import common_pitch, ready_tiles
from gadgets.tiling.tile import Pitch, Tile, blank_tile

# What is derived when a kit has not tiles for all of the compiler's jobs: a literal of either sign in each place.
DERIVED_ROLES: list[Role] = [
    *(role for role in SimpleTile if role is not SimpleTile.EMPTY),
    *(PassingTile(crosses_clause=crosses, inverts_wire=False) for crosses in (False, True)),
    *(member for family in FAMILIES if not family.inverts_wire for member in family.members()),
]
WANTED = [role.truth_table() for role in DERIVED_ROLES]
BOXING_STEPS = 10_000_000  # over twice what any kit of the catalog takes


class NoRoom(Exception):
    """A search for a tile ended at its limit. That is no proof that there is none."""


def limited(spend: Spend) -> Spend:
    """The same, but it raises `NoRoom` once the searches that share it have taken `BOXING_STEPS` together."""
    spent = 0

    def spend_within_limit(steps: int) -> None:
        nonlocal spent
        spend(steps)
        spent += steps
        if spent > BOXING_STEPS:
            raise NoRoom(f"the gadgets could not be boxed within the limit of {BOXING_STEPS:,} steps of search")

    return spend_within_limit


class Tiling(NamedTuple):
    """Tiles of one pitch, and a block of them for each of the compiler's jobs. The blocks have one size."""

    blank: Tile
    slots: Mapping[Role, Block]

    @property
    def tiles(self) -> list[Tile]:
        """Every tile that a layout can have."""
        return list(dict.fromkeys([self.blank, *(tile for block in self.slots.values() for tile, _ in block.tiles)]))


def tiles_among(figures: Sequence[Figure]) -> dict[TruthTable, Tile]:
    """The gadgets that are tiles of the commonest size, by their jobs. Where several can do one, the first does."""
    pitch = common_pitch(figures)
    found: dict[TruthTable, Tile] = {}
    if pitch is not None:
        for figure in figures:
            for tile in ready_tiles(figure, pitch) if figure.rows else []:
                found.setdefault(tile.table, tile)
    return found


def from_tiles(ready: Mapping[TruthTable, Tile], spend: Spend) -> Tiling | None:
    """The tiling of gadgets that are tiles already; None if they are not enough."""
    if not ready:
        return None
    some = next(iter(ready.values()))
    blank = ready.get(tables.BLANK) or plain_blank(some.figure.lattice, some.pitch)
    own = {role: Block.of(ready[role.truth_table()]) for role in ROLES if role.truth_table() in ready}
    own[SimpleTile.EMPTY] = Block.of(blank)
    if roles := needed_roles(own):
        return Tiling(blank, {role: own[role] for role in roles})

    def jog(source: str, drop: int) -> Tile | None:
        from gadgets.layout.stock import Stock  # noqa: PLC0415
        from gadgets.tiling.boxing import Boxer  # noqa: PLC0415 (few kits of tiles need the router)

        stock = Stock(ready[tables.ACROSS].figure, [tile.figure for tile in ready.values()])
        return Boxer(stock, some.pitch, spend).jog(source, drop)

    slots = derived_blocks(dict.fromkeys(ready, (1, 1)), ready.__getitem__, jog)
    return Tiling(blank, slots) if slots else None


def is_enough(jobs: Collection[TruthTable]) -> bool:
    """Whether tiles for these jobs would lay out any formula."""
    return derive(dict.fromkeys(jobs, (1, 1)), WANTED).keys() >= set(WANTED)


def plain_blank(lattice: Lattice, pitch: Pitch) -> Tile:
    """The blank tile of a kit that brings none: clues that see no mine."""
    return blank_tile(lattice, pitch, lattice.variant.some_clue((0, 0), 0))


def derived_blocks(
    offered: Mapping[TruthTable, Cell],
    tile: Callable[[TruthTable], Tile],
    jog: Callable[[str, int], Tile | None],
) -> dict[Role, Block] | None:
    """A block for each of the compiler's jobs, all of one size; None if some job cannot be derived.

    `offered` gives the span of the tile for each job, and `tile` makes it. `jog` is as `Boxer.jog`.
    """
    recipes = derive(offered, WANTED)
    if not (recipes.keys() >= set(WANTED) and offered.keys() >= {tables.ACROSS, tables.DOWN}):
        return None
    jog = cache(jog)

    def wire(source: str) -> Tile:
        return tile(tables.ACROSS if source == "left" else tables.DOWN)

    @cache
    def block(job: TruthTable) -> Block:
        schematic = recipes[job].schematic
        if schematic is None:
            return Block.of(tile(job))
        return arranged([[block(part) if part else None for part in row] for row in schematic], wire)

    def levelled(one: Block) -> Block:
        """A derived crossing leaves lower and further right than it was entered, so its wires are led back."""
        for source in ("left", "top"):
            if drop := one.drop(source):
                back = jog(source, -drop)
                if back is None:
                    raise NoRoom(
                        "no tile was found that brings the wires of a derived crossing back into line: add a crossing"
                    )
                one = arranged([[one, Block.of(back)]] if source == "left" else [[one], [Block.of(back)]], wire)
        return one

    blocks = [levelled(block(job)) for job in WANTED]
    empty = Block(span=(1, 1), ports={}, tiles=())
    return dict(zip([SimpleTile.EMPTY, *DERIVED_ROLES], in_slots([empty, *blocks], wire), strict=True))
