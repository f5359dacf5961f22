"""The tiling of loose gadgets: which of them to box, and what to derive from those."""

from functools import cache

from gadgets.compiler import jobs as tables
from gadgets.compiler.jobs import Role, TruthTable
from gadgets.layout.stock import Stock
from gadgets.model.formula import Spend
from gadgets.tiling import boxing
from gadgets.tiling.blocks import Block
from gadgets.tiling.tile import Tile
from gadgets.tiling.tiling import NoRoom, Tiling, derived_blocks, is_enough, plain_blank


class _NoTile(Exception):
    """No tile was found for this job."""

    def __init__(self, job: TruthTable) -> None:
        self.job = job


def from_stock(stock: Stock, spend: Spend) -> Tiling | None:
    """The tiling of loose gadgets; None if they are not enough. Raises `NoRoom` if they are, but cannot be boxed."""
    if not is_enough(stock.uses):
        return None
    if tables.TURN_DOWN not in stock.uses:  # though tiles could derive one
        raise NoRoom(f"the gadgets that plug into {stock.wire.name} have no bend, which is needed to box them")
    boxer = boxing.boxer_for(stock, spend)
    if boxer is None:
        raise NoRoom(f"no tile of up to {boxing.LARGEST_PITCH} cells each way was found for the wire and its bends")
    return Tiling(plain_blank(stock.wire.lattice, boxer.pitch), _blocks(boxer))


def _blocks(boxer: boxing.Boxer) -> dict[Role, Block]:
    """Blocks of small gadgets alone if those are enough, and else of all. A job that gets no tile is derived."""

    @cache
    def tile(job: TruthTable) -> Tile:
        if found := boxer.tile(job):
            return found
        raise _NoTile(job)

    every = list(boxer.stock.uses)
    failed: list[TruthTable] = []
    for jobs in (list(filter(boxer.is_small, every)), every):
        while True:
            offered = {job: boxer.likely_span(job) for job in jobs if job not in failed}
            try:
                if blocks := derived_blocks(offered, tile, boxer.jog):
                    return blocks
                break
            except _NoTile as no_tile:
                failed.append(no_tile.job)
    culprit = boxer.stock.uses[failed[0]][0].core if failed else None
    name = (culprit or boxer.stock.wire).name
    raise NoRoom(f"{name} could not be boxed within {boxing.SPARE} tiles more than its own size")
