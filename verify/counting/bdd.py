"""Sets of rows as BDDs, on oxidd."""

import mmap
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any

from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import DDMemoryError

from gadgets.model.gadget import Row
from verify.counting.row_sets import RowSpace
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.interrupt import interrupt_held

NODES = 1 << 22  # about 150 MB when full; it also bounds the time of one operation, which cannot be interrupted
_STACK = 16 << 20  # bytes for oxidd's worker thread, which would otherwise take 1 GiB
_START_ROOM = 256 << 20  # bytes that a new manager may reserve, with its threads
_OPERATION_ROOM = 96 << 20  # bytes by which its tables may grow in one operation


def _memory_is_capped() -> bool:
    if sys.platform == "win32":
        return False
    import resource  # noqa: PLC0415 (not on Windows)

    return any(
        resource.getrlimit(cap)[0] != resource.RLIM_INFINITY for cap in (resource.RLIMIT_AS, resource.RLIMIT_DATA)
    )


_CAPPED = _memory_is_capped()


def _require_room(size: int) -> None:
    """Raise `Undecided` unless so many bytes are to be had. If oxidd were refused them, it would abort the process."""
    try:
        mmap.mmap(-1, size, access=mmap.ACCESS_COPY).close()
    except OSError:
        raise Undecided("memory ran out") from None


class Bdd:
    """A BDD whose operations report to the deadline."""

    __slots__ = ("deadline", "function")

    def __init__(self, function: BDDFunction, deadline: Deadline) -> None:
        self.function = function
        self.deadline = deadline

    def apply(self, operation: Callable[..., BDDFunction], *others: Any) -> "Bdd":
        """The result of an operation. If the nodes run out, garbage is collected and it is tried once more."""
        self.deadline.spend(2)
        if _CAPPED:
            _require_room(_OPERATION_ROOM)
        try:
            return Bdd(operation(self.function, *others), self.deadline)
        except DDMemoryError:
            self.function.manager.gc()
        try:
            return Bdd(operation(self.function, *others), self.deadline)
        except DDMemoryError:
            raise Undecided(f"a set of rows outgrew the limit of {NODES:,} BDD nodes") from None

    def __and__(self, other: "Bdd") -> "Bdd":
        return self.apply(BDDFunction.__and__, other.function)

    def __or__(self, other: "Bdd") -> "Bdd":
        return self.apply(BDDFunction.__or__, other.function)

    def __xor__(self, other: "Bdd") -> "Bdd":
        return self.apply(BDDFunction.__xor__, other.function)

    def __bool__(self) -> bool:
        return self.function.satisfiable()


class BddSpace(RowSpace):
    """Rows over columns with these ranks. `order` gives the column at each level of the BDD, from the top."""

    everything: Bdd
    nothing: Bdd

    def __init__(self, ranks: Sequence[int], deadline: Deadline) -> None:
        # The last in rank is on top, so a sweep in rank order only ever adds a node above what it has.
        self.order = sorted(range(len(ranks)), key=lambda column: -ranks[column])
        levels = sorted(range(len(ranks)), key=self.order.__getitem__)
        self.deadline = deadline
        os.environ.setdefault("OXIDD_STACK_SIZE", str(_STACK))
        _require_room(_START_ROOM)
        with interrupt_held():
            manager = BDDManager(NODES, NODES >> 4, 1)
        manager.add_vars(len(ranks))
        self.columns = [Bdd(manager.var(level), deadline) for level in levels]
        self.everything = Bdd(manager.true(), deadline)
        self.nothing = Bdd(manager.false(), deadline)

    def size(self, rows: Bdd) -> int:
        return rows.function.sat_count(len(self.columns))

    def each(self, rows: Bdd) -> Iterator[Row]:
        while rows:
            row = self._first(rows)
            yield row
            rows ^= self.of([row])

    def _first(self, rows: Bdd) -> Row:
        row = []
        for ones in self.columns:
            if zeros := self.without(rows, ones):
                row.append(0)
                rows = zeros
            else:
                row.append(1)
        return tuple(row)

    def all(self, rows: Bdd) -> Iterable[Row]:
        # For speed a partial row is an integer, with one byte for each column. They go down the BDD level by level.
        width = len(self.columns)
        reaching = {rows.function: [0]} if rows else {}
        for level, column in enumerate(self.order):
            self.deadline.spend(len(reaching))
            one = 1 << (8 * (width - 1 - column))
            below: dict[BDDFunction, list[int]] = {}
            for node, partial_rows in reaching.items():
                cofactors = node.cofactors() if node.node_level() == level else None
                if_one, if_zero = cofactors or (node, node)
                if if_one.satisfiable():
                    below.setdefault(if_one, []).extend([row + one for row in partial_rows])
                if if_zero.satisfiable():
                    below.setdefault(if_zero, []).extend(partial_rows)
            reaching = below
        return [tuple(row.to_bytes(width)) for whole_rows in reaching.values() for row in sorted(whole_rows)]

    def of(self, rows: Iterable[Row]) -> Bdd:
        # From the bottom level up, each prefix of a row is kept with the set of the ways in which it goes on.
        endings = dict.fromkeys(map(itemgetter(*self.order), rows), self.everything)
        for column in reversed(self.order):
            with_value = self.everything ^ self.columns[column], self.columns[column]
            shorter: dict[Row, Bdd] = {}
            for prefix, ending in endings.items():
                start, value = prefix[:-1], prefix[-1]
                shorter[start] = shorter.get(start, self.nothing) | (with_value[value] & ending)
            endings = shorter
        return endings.get((), self.nothing)
