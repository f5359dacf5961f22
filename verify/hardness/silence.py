"""Whether tiles are silent when they are joined: to open a covered cell tells a player only that it is safe."""

from collections.abc import Iterator, Sequence

from gadgets.game.grid import Cell
from gadgets.tiling.fit import meetings
from gadgets.tiling.tile import Tile
from verify.hardness.showing import Leak, Part, SolvedTile, common_clues, unknown_neighbours
from verify.runtime.deadline import Deadline


def leaks(tile: Tile, others: Sequence[Tile], deadline: Deadline) -> Iterator[Leak]:
    """The covered cells of a tile that are not silent, when any of `others` that fits a port may be joined there.

    A cell that looks past a port at which none of them can be joined is a leak, so name a tile for each port.
    """
    solved = {one: SolvedTile(one, deadline) for one in [tile, *others]}
    return leaks_among(solved[tile], [solved[one] for one in others])


def leaks_among(own: SolvedTile, others: Sequence[SolvedTile]) -> Iterator[Leak]:
    """The same, for tiles whose solutions are kept from one question to the next."""
    solved = {other.tile: other for other in others}
    pairs: dict[str, list[list[Part]]] = {}
    for meeting in meetings(own.tile, list(solved)):
        if meeting.joint and meeting.other:
            pairs.setdefault(meeting.joint, []).append([Part(own), Part(solved[meeting.other], meeting.shift)])
    for cell in own.tile.own_covered:
        found = []
        for cases in [[[Part(own)]], *pairs.values()]:
            leak = next(filter(None, (_leak(cell, parts) for parts in cases)), None)
            if leak is None:
                break
            found.append(leak)
        else:
            yield min(found, key=lambda leak: len(unknown_neighbours(leak.cell, leak.parts)))


def _leak(cell: Cell, parts: Sequence[Part]) -> Leak | None:
    clues = common_clues(cell, [parts], parts[0].solved.tile.figure.lattice.variant.numbers)
    return clues if isinstance(clues, Leak) else None
