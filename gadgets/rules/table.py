"""A rule table with its board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gadgets import limits
from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import classic

Pattern = Mapping[Cell, str]  # the cells that hold a symbol
Rows = Sequence[Sequence[str]]


class Rules(NamedTuple):
    symbols: tuple[str, ...]
    counts: Mapping[str, Mapping[str, int]]  # counts[x][y]: how many y's surround each x
    given: Pattern
    unlike: Rows = ()  # a square, with ? for any symbol, that must not lie on the board's corner in any orientation
    expect: str | None = None
    may_repeat: bool = True  # false where the construction shows that no tile exists, so that none is sought

    def fits(self, cells: int) -> bool:
        """Whether so many cells can be encoded. The table's size is its symbols plus a twentieth of its entries."""
        return cells * (len(self.symbols) + sum(map(len, self.counts.values())) // 20) <= limits.SYMBOL_CELLS

    def forbidden(self) -> list[Pattern]:
        """Each orientation of `unlike`, within its own square."""
        if not self.unlike:
            return []
        side = len(self.unlike) - 1
        cells = {(r, c): symbol for r, row in enumerate(self.unlike) for c, symbol in enumerate(row) if symbol != "?"}
        # Doubled coordinates put the centre of the square at the origin.
        turned = (
            {SQUARE.apply(symmetry, (2 * r - side, 2 * c - side)): symbol for (r, c), symbol in cells.items()}
            for symmetry in SQUARE.symmetries()
        )
        return [{((r + side) // 2, (c + side) // 2): symbol for (r, c), symbol in each.items()} for each in turned]

    def obeyed_by(self, tile: Rows) -> bool:
        """Whether this tile, repeated over the plane, obeys the table and has the board at its top left."""

        def at(cell: Cell) -> str:
            return tile[cell[0] % len(tile)][cell[1] % len(tile[0])]

        def has(pattern: Pattern) -> bool:
            return all(at(cell) == symbol for cell, symbol in pattern.items())

        return (
            has(self.given)
            and not any(map(has, self.forbidden()))
            and all(
                [at(near) for near in classic(SQUARE).neighbours((r, c))].count(other) == count
                for r, row in enumerate(tile)
                for c, symbol in enumerate(row)
                for other, count in self.counts.get(symbol, {}).items()
            )
        )
