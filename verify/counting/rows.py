"""The choice of how to store sets of truth-table rows.

With few columns a set is an integer, one bit for each row. With many it is a BDD, so that 2^40 rows are no burden.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from gadgets.model.gadget import Row
from verify.counting.row_sets import Rows, RowSpace
from verify.runtime.deadline import Deadline

__all__ = ["FEW_COLUMNS", "RowSpace", "Rows", "row_space"]

FEW_COLUMNS = 12


def row_space(columns: Sequence[int], rank: Callable[[int], int], deadline: Deadline) -> RowSpace:
    """The space of rows over these literals. `rank` should keep literals that depend on each other close together."""
    if len(columns) <= FEW_COLUMNS:
        return _bit_space(len(columns))
    from verify.counting.bdd import BddSpace  # noqa: PLC0415 (slow to import)

    return BddSpace([rank(literal) for literal in columns], deadline)


class _BitSpace(RowSpace):
    def __init__(self, width: int) -> None:
        self.rows = list(product((0, 1), repeat=width))
        self.positions = {row: position for position, row in enumerate(self.rows)}
        # Down a column, runs of 0s and 1s take turns. The last row is the highest bit.
        runs = [1 << column for column in reversed(range(width))]
        self.columns = [int(("1" * run + "0" * run) * (len(self.rows) // (2 * run)), 2) for run in runs]
        self.everything = (1 << len(self.rows)) - 1
        self.nothing = 0

    def size(self, rows: int) -> int:
        return rows.bit_count()

    def each(self, rows: int) -> Iterator[Row]:
        while rows:
            lowest_bit = rows & -rows
            yield self.rows[lowest_bit.bit_length() - 1]
            rows ^= lowest_bit

    def of(self, rows: Iterable[Row]) -> int:
        return sum({1 << self.positions[row] for row in rows})


_bit_space = cache(_BitSpace)
