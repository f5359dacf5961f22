"""What can be done with sets of truth-table rows, however they are stored. They combine with `&`, `|` and `^`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any

from gadgets.model.gadget import Row

Rows = Any  # an int or a BDD, as its space decides
RowsByCount = dict[int, Rows]  # a number of solutions to the rows that have that many; rows with none are left out


class RowSpace(ABC):
    """All the rows over some number of columns. columns[i] is the set of rows with a 1 in column i."""

    columns: Sequence[Rows]
    everything: Rows
    nothing: Rows

    @abstractmethod
    def size(self, rows: Rows) -> int:
        """How many rows a set has."""

    @abstractmethod
    def each(self, rows: Rows) -> Iterator[Row]:
        """The rows, in increasing order. Taking only the first few is cheap."""

    def all(self, rows: Rows) -> Iterable[Row]:
        """The same, where all are wanted."""
        return self.each(rows)

    @abstractmethod
    def of(self, rows: Iterable[Row]) -> Rows:
        """The set of these rows."""

    def union(self, sets: Iterable[Rows]) -> Rows:
        """The rows that are in any of the sets."""
        return reduce(or_, sets, self.nothing)

    def without(self, rows: Rows, others: Rows) -> Rows:
        """The rows that are not among the others."""
        return rows ^ (rows & others)
