"""The kits that `compile` uses when it is given none."""

from functools import cache

from gadgets.compiler.kit import Kit
from gadgets.files import find_files
from gadgets.tiling.figure import Figure
from gadgets.tiling.tiling import from_tiles, tiles_among
from verify.checks.loading import load
from verify.hardness.tiles import proved
from verify.runtime.deadline import Deadline


@cache
def built_in_kit(balanced: bool) -> Kit:
    """The catalog's kit with the smallest tiles, or the one whose tiles are balanced.

    Claims say which tile is for which job, and the tiles that are used are then proved as any kit's are.
    """
    deadline = Deadline()
    folder = "catalog:square/tiles" if balanced else "catalog:square/compact"
    tiling = from_tiles(tiles_among([Figure.as_claimed(load(file)) for file in find_files(folder)]), deadline.spend)
    assert tiling, "the catalog has lost a tile"
    return proved(tiling, deadline).kit()
