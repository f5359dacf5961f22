"""From gadgets to a block for each job of the compiler. Nothing here is trusted: tiles and fit are checked after."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from gadgets.compiler.kit import needed_roles
from gadgets.compiler.roles import FAMILIES, ROLES, PassingTile, Role, SimpleTile, TruthTable
from gadgets.game.grid import Cell
from gadgets.model.formula import Spend
from gadgets.tiling import tables
from gadgets.tiling.blocks import Block, arranged, in_slots
from gadgets.tiling.derive import derive
from gadgets.tiling.figure import Figure
from gadgets.tiling.ready import common_pitch, ready_tiles
from gadgets.tiling.tile import Pitch, Tile, blank_tile

if TYPE_CHECKING:
    from gadgets.tiling.stock import Stock

# What is derived when a kit has not tiles for all of the compiler's jobs: a literal of either sign in each place.
DERIVED_ROLES: list[Role] = [
    *(role for role in SimpleTile if role is not SimpleTile.EMPTY),
    *(PassingTile(crosses_clause=crosses, inverts_wire=False) for crosses in (False, True)),
    *(member for family in FAMILIES if not family.inverts_wire for member in family.members()),
]
WANTED = [role.truth_table() for role in DERIVED_ROLES]


class NoRoom(Exception):
    """A search for a tile ended at its limit. That is no proof that there is none."""


class Tiling(NamedTuple):
    """Tiles of one pitch, and a block of them for each of the compiler's jobs. The blocks have one size."""

    blank: Tile
    slots: Mapping[Role, Block]
    boxed: bool  # false if the gadgets were tiles already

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
    blank = ready.get(tables.BLANK) or _blank(some.figure, some.pitch)
    own = {role: Block.of(ready[role.truth_table()]) for role in ROLES if role.truth_table() in ready}
    own[SimpleTile.EMPTY] = Block.of(blank)
    if roles := needed_roles(own):
        return Tiling(blank, {role: own[role] for role in roles}, boxed=False)

    def jog(source: str, drop: int) -> Tile | None:
        from gadgets.tiling.boxing import Boxer  # noqa: PLC0415 (few kits of tiles need the router)
        from gadgets.tiling.stock import Stock  # noqa: PLC0415

        stock = Stock(ready[tables.ACROSS].figure, [tile.figure for tile in ready.values()])
        return Boxer(stock, some.pitch, spend).jog(source, drop)

    slots = _derived(dict.fromkeys(ready, (1, 1)), ready.__getitem__, jog)
    return Tiling(blank, slots, boxed=False) if slots else None


def is_enough(jobs: Collection[TruthTable]) -> bool:
    """Whether tiles for these jobs would lay out any formula."""
    return derive(dict.fromkeys(jobs, (1, 1)), WANTED).keys() >= set(WANTED)


def from_stock(stock: "Stock", spend: Spend) -> Tiling | None:
    """The tiling of loose gadgets; None if they are not enough. Raises `NoRoom` if they are, but cannot be boxed."""
    from gadgets.tiling import boxing  # noqa: PLC0415 (a kit of tiles does not need the router)

    if not is_enough(stock.uses):
        return None
    if tables.TURN_DOWN not in stock.uses:  # though tiles could derive one
        raise NoRoom(f"the gadgets that plug into {stock.wire.name} have no bend, which is needed to box them")
    boxer = boxing.boxer_for(stock, spend)
    if boxer is None:
        raise NoRoom(f"no tile of up to {boxing.LARGEST_PITCH} cells each way was found for the wire and its bends")
    offered = {}
    for job, [use, *_] in stock.uses.items():
        short, long = boxer.least_span(use)
        offered[job] = (short, long) if use.core is None else (short + 1, long + 1)  # with room for its routes
    small = {job: span for job, span in offered.items() if span[1] <= boxing.SMALL + 1}
    spare = {job: span for job, span in offered.items() if job not in small}
    offered = small
    tile = cache(boxer.tile)
    refused: list[str] = []
    while True:  # a job for which no tile is found may still be derived from others
        try:
            slots = _derived(offered, tile, boxer.jog)
        except _NoTile as no_tile:
            core = stock.uses[no_tile.job][0].core
            refused.append((core or stock.wire).name)
            del offered[no_tile.job]
            continue
        if slots is None and spare:
            offered, spare = offered | spare, {}
            continue
        if slots is None:
            raise NoRoom(f"{refused[0]} could not be boxed within {boxing.SPARE} tiles more than its own size")
        return Tiling(_blank(stock.wire, boxer.pitch), slots, boxed=True)


class _NoTile(Exception):
    def __init__(self, job: TruthTable) -> None:
        self.job = job


def _blank(figure: Figure, pitch: Pitch) -> Tile:
    return blank_tile(figure.lattice, pitch, figure.lattice.variant.shown(0)[0])


def _derived(
    offered: Mapping[TruthTable, Cell],
    tile: Callable[[TruthTable], Tile | None],
    jog: Callable[[str, int], Tile | None],
) -> dict[Role, Block] | None:
    """A block for each of the compiler's jobs, all of one size; None if some job cannot be derived."""
    recipes = derive(offered, WANTED)
    if not (recipes.keys() >= set(WANTED) and offered.keys() >= {tables.ACROSS, tables.DOWN}):
        return None
    jog = cache(jog)

    def one_tile(job: TruthTable) -> Tile:
        found = tile(job)
        if found is None:
            raise _NoTile(job)
        return found

    def wire(source: str) -> Tile:
        return one_tile(tables.ACROSS if source == "left" else tables.DOWN)

    @cache
    def block(job: TruthTable) -> Block:
        schematic = recipes[job].schematic
        if schematic is None:
            return Block.of(one_tile(job))
        return arranged([[block(part) if part else None for part in row] for row in schematic], wire)

    def levelled(one: Block) -> Block:
        """A derived crossing leaves lower and further right than it was entered, so its wires are led back."""
        for source in ("left", "top"):
            if drop := one.drop(source):
                back = jog(source, -drop)
                if back is None:
                    raise NoRoom("no tile was found that leads a wire back into line")
                one = arranged([[one, Block.of(back)]] if source == "left" else [[one], [Block.of(back)]], wire)
        return one

    blocks = [levelled(block(job)) for job in WANTED]
    return dict(zip([SimpleTile.EMPTY, *DERIVED_ROLES], in_slots([Block((1, 1), {}, ()), *blocks], wire), strict=True))
