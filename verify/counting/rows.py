"""Sets of truth-table rows, which combine with `&`, `|` and `^`.

With few columns a set is an integer, one bit for each row. With many it is a BDD, so that 2^40 rows are no burden.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_
from typing import Any

from gadgets.model.gadget import Row
from verify.runtime.deadline import Deadline

Rows = Any  # an int or a BDD, as its space decides
FEW_COLUMNS = 12


class RowSpace(ABC):
    """All the rows over some number of columns. columns[i] is the set of rows with a 1 in column i."""

    columns: Sequence[Rows]
    everything: Rows
    nothing: Rows

    @abstractmethod
    def size(self, rows: Rows) -> int: ...

    @abstractmethod
    def each(self, rows: Rows) -> Iterator[Row]:
        """The rows, in increasing order. Taking only the first few is cheap."""

    def all(self, rows: Rows) -> Iterable[Row]:
        """The same, where all are wanted."""
        return self.each(rows)

    @abstractmethod
    def of(self, rows: Iterable[Row]) -> Rows: ...

    def union(self, sets: Iterable[Rows]) -> Rows:
        return reduce(or_, sets, self.nothing)

    def without(self, rows: Rows, others: Rows) -> Rows:
        return rows ^ (rows & others)


def row_space(columns: Sequence[int], rank: Callable[[int], int], deadline: Deadline) -> RowSpace:
    if len(columns) <= FEW_COLUMNS:
        return _bits(len(columns))
    from verify.counting.bdd import BddSpace

    return BddSpace([rank(literal) for literal in columns], deadline)


class _Bits(RowSpace):
    def __init__(self, width: int) -> None:
        self.rows = [tuple(at >> bit & 1 for bit in reversed(range(width))) for at in range(1 << width)]
        self.numbers = {row: at for at, row in enumerate(self.rows)}
        self.columns = [self.of(row for row in self.rows if row[column]) for column in range(width)]
        self.everything, self.nothing = (1 << len(self.rows)) - 1, 0

    def size(self, rows: int) -> int:
        return rows.bit_count()

    def each(self, rows: int) -> Iterator[Row]:
        while rows:
            yield self.rows[(rows & -rows).bit_length() - 1]
            rows &= rows - 1

    def of(self, rows: Iterable[Row]) -> int:
        return sum({1 << self.numbers[row] for row in rows})


_bits = cache(_Bits)
