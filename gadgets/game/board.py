"""A board: what each cell of a grid holds.

Cells are one byte each, row after row, inside a margin of outside cells. So a neighbour is a fixed offset away
with no test for the edge, and whole-board questions are a few operations on bytes.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import compress

from gadgets.game.grid import Cell, Grid

# A clue is its own number; the other kinds follow the largest clue of any grid.
CLUES = range(13)
MINE, COVERED, OUTSIDE = 13, 14, 15
BLANK, NUMBER = 16, 17  # in a spec: a cell to be designed, and one that must become a clue
_MARGIN = 2  # the farthest that a neighbour lies along a row


@dataclass(frozen=True)
class Board:
    grid: Grid
    rows: int
    columns: int
    kinds: bytes

    @staticmethod
    def from_rows(grid: Grid, rows: Sequence[bytes]) -> "Board":
        """Short rows are filled with outside cells."""
        columns, outside = max(map(len, rows)), bytes([OUTSIDE])
        body = b"".join([row.ljust(columns + _MARGIN, outside) for row in rows])
        edge = outside * (columns + 2 * _MARGIN)
        return Board(grid, len(rows), columns, edge + body + edge)

    def index(self, cell: Cell) -> int:
        return (cell[0] + 1) * (self.columns + _MARGIN) + cell[1] + _MARGIN

    def cell(self, index: int) -> Cell:
        row, column = divmod(index - _MARGIN, self.columns + _MARGIN)
        return row - 1, column

    def cells(self, indices: Iterable[int]) -> list[Cell]:
        stride, first = self.columns + _MARGIN, self.index((0, 0))
        return [divmod(index - first, stride) for index in indices]

    def __getitem__(self, cell: Cell) -> int:
        inside = 0 <= cell[0] < self.rows and 0 <= cell[1] < self.columns
        return self.kinds[self.index(cell)] if inside else OUTSIDE

    def row(self, row: int) -> bytes:
        start = self.index((row, 0))
        return self.kinds[start : start + self.columns]

    def drawn(self) -> Iterator[tuple[Cell, int]]:
        """Each cell that is not outside, with its kind."""
        for row in range(self.rows):
            yield from [((row, column), kind) for column, kind in enumerate(self.row(row)) if kind != OUTSIDE]

    @property
    def size(self) -> int:
        """How many cells are drawn."""
        return len(self.kinds) - self.kinds.count(OUTSIDE)

    def changed(self, changes: Mapping[Cell, int]) -> "Board":
        kinds = bytearray(self.kinds)
        for cell, kind in changes.items():
            kinds[self.index(cell)] = kind
        return replace(self, kinds=bytes(kinds))

    def without_flags(self) -> "Board":
        """The same clues, with every known mine covered."""
        return Board(self.grid, self.rows, self.columns, self.kinds.replace(bytes([MINE]), bytes([COVERED])))

    @cached_property
    def covered(self) -> list[int]:
        """The indices of the covered cells, in reading order."""
        return self.where(COVERED)

    def where(self, *kinds: int) -> list[int]:
        return nonzero(self.mask(kinds))

    def mask(self, kinds: Iterable[int]) -> bytes:
        """For each index, 1 if the cell is of one of these kinds, else 0."""
        return self.kinds.translate(_selector(tuple(kinds)))

    @cached_property
    def offsets(self) -> Sequence[tuple[int, ...]]:
        """For each phase, the offsets from an index to its neighbours."""
        return _offsets(self.grid, self.columns + _MARGIN)

    @cached_property
    def phases(self) -> bytes:
        """For each index, the phase of its cell."""
        return _phases(self.grid, self.rows, self.columns)

    def neighbours(self, index: int) -> list[int]:
        return [index + offset for offset in self.offsets[self.phases[index]]]

    def around(self, mask: bytes) -> bytes:
        """For each index, how many of its neighbours the mask holds. Entries in the margin mean nothing."""
        # One byte is one lane of a long integer, and no sum is large enough to carry into the next.
        lanes, total = int.from_bytes(mask, "little"), 0
        for phase, offsets in enumerate(self.offsets):
            sums = sum([lanes >> 8 * offset if offset > 0 else lanes << -8 * offset for offset in offsets])
            total |= sums & ((1 << 8 * len(mask)) - 1 if len(self.offsets) == 1 else self._lanes(phase))
        return total.to_bytes(len(mask), "little")

    def _lanes(self, phase: int) -> int:
        return int.from_bytes(self.phases.translate(_selector((phase,), 255)), "little")

    def sights(self) -> bytes:
        """For each index, the known mines around it plus 16 times the covered cells."""
        return self.around(self.kinds.translate(_SIGHT))

    def touching(self, kinds: Iterable[int], other: int) -> list[int]:
        """The indices of cells of these kinds that have a neighbour of the other kind."""
        return nonzero(within(self.mask(kinds), self.around(self.mask((other,)))))


def within(mask: bytes, values: bytes) -> bytes:
    """The values where the mask holds, and 0 elsewhere."""
    return (int.from_bytes(mask) * 255 & int.from_bytes(values)).to_bytes(len(mask))


def nonzero(values: bytes) -> list[int]:
    if values.count(0) * 4 < len(values) * 3:  # where they are dense, to look at each beats to search for the next
        return list(compress(range(len(values)), values))
    find = values.translate(_ANY).find
    indices, index = [], find(1)
    while index >= 0:
        indices.append(index)
        index = find(1, index + 1)
    return indices


_SIGHT = bytes({MINE: 1, COVERED: 16}.get(kind, 0) for kind in range(256))
_ANY = b"\0" + b"\1" * 255


@cache
def _selector(kinds: tuple[int, ...], value: int = 1) -> bytes:
    return bytes(value * (kind in kinds) for kind in range(256))


@lru_cache(64)
def _offsets(grid: Grid, stride: int) -> list[tuple[int, ...]]:
    return [tuple(down * stride + right for down, right in steps) for steps in grid.steps]


@lru_cache(16)
def _phases(grid: Grid, rows: int, columns: int) -> bytes:
    stride = columns + _MARGIN
    odd, even = ((bytes([grid.phase(row, 0), grid.phase(row, 1)]) * stride)[:stride] for row in (1, 0))
    return (bytes(_MARGIN) + (odd + even) * (rows // 2 + 3))[: (rows + 2) * stride + 2 * _MARGIN]
