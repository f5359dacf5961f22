"""A rule table, with the symbols that are given on its board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gadgets import limits
from gadgets.game.grid import SQUARE, Cell, Symmetry
from gadgets.game.variant import classic

Pattern = Mapping[Cell, str]  # the cells that hold a symbol
Rows = Sequence[Sequence[str]]
GAME = classic(SQUARE)  # a table counts the symbols in the cells that an ordinary clue sees
_ENTRIES_A_SYMBOL = 20  # about so many entries of a table cost as much to encode as one symbol


class Rules(NamedTuple):
    """How many of each symbol surround each symbol, and what else is asked of the plane."""

    symbols: tuple[str, ...]
    counts: Mapping[str, Mapping[str, int]]  # counts[x][y]: how many y's surround each x
    given: Pattern
    unlike: Rows = ()  # a square, with ? for any symbol, that must not lie on the board's corner in any orientation
    may_repeat: bool = True  # false where the construction shows that no tile exists, so that none is sought

    def fits(self, cells: int) -> bool:
        """Whether so many cells are within the limit on what is encoded."""
        entries = sum(map(len, self.counts.values()))
        return cells * (len(self.symbols) + entries // _ENTRIES_A_SYMBOL) <= limits.SYMBOL_CELLS

    def forbidden(self) -> list[Pattern]:
        """Each orientation of `unlike`, within its own square."""
        if not self.unlike:
            return []
        last = len(self.unlike) - 1

        def turned(symmetry: Symmetry, row: int, column: int) -> Cell:
            # Doubled coordinates put the centre of the square at the origin.
            x, y = SQUARE.apply(symmetry, (2 * row - last, 2 * column - last))
            return (x + last) // 2, (y + last) // 2

        cells = {(r, c): symbol for r, row in enumerate(self.unlike) for c, symbol in enumerate(row) if symbol != "?"}
        return [{turned(symmetry, *cell): cells[cell] for cell in cells} for symmetry in SQUARE.symmetries()]

    def obeyed_by(self, tile: Rows) -> bool:
        """Whether this tile, repeated over the plane, obeys the table and has the board at its top left."""

        def at(cell: Cell) -> str:
            return tile[cell[0] % len(tile)][cell[1] % len(tile[0])]

        def has(pattern: Pattern) -> bool:
            return all(at(cell) == symbol for cell, symbol in pattern.items())

        def obeys(cell: Cell) -> bool:
            around = [at(near) for near in GAME.neighbours(cell)]
            return all(around.count(other) == count for other, count in self.counts.get(at(cell), {}).items())

        cells = [(row, column) for row in range(len(tile)) for column in range(len(tile[0]))]
        return has(self.given) and not any(map(has, self.forbidden())) and all(map(obeys, cells))
