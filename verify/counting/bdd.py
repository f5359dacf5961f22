"""Sets of rows as BDDs, on oxidd."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Any

from oxidd.bdd import BDDFunction, BDDManager
from oxidd.util import DDMemoryError

from gadgets.model.gadget import Row
from verify.counting.rows import RowSpace
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.interrupt import interrupt_held

NODES = 1 << 22  # about 150 MB when full; it also bounds the time of one operation, which cannot be interrupted


class Bdd:
    """A BDD whose operations report to the deadline."""

    __slots__ = ("deadline", "function")

    def __init__(self, function: BDDFunction, deadline: Deadline) -> None:
        self.function, self.deadline = function, deadline

    def apply(self, operation: Callable[..., BDDFunction], *others: Any) -> "Bdd":
        self.deadline.spend(2)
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
    def __init__(self, ranks: Sequence[int], deadline: Deadline) -> None:
        # The last in rank is on top, so a sweep in rank order only ever adds a node above what it has.
        self.order = sorted(range(len(ranks)), key=lambda column: -ranks[column])
        self.levels = sorted(range(len(ranks)), key=self.order.__getitem__)
        with interrupt_held():
            self.deadline, manager = deadline, BDDManager(NODES, NODES >> 4, 1)
        manager.add_vars(len(ranks))
        self.columns = [Bdd(manager.var(level), deadline) for level in self.levels]
        self.everything, self.nothing = Bdd(manager.true(), deadline), Bdd(manager.false(), deadline)

    def size(self, rows: Bdd) -> int:
        return rows.function.sat_count(len(self.columns))

    def each(self, rows: Bdd) -> Iterator[Row]:
        while rows:
            rest, row = rows, []
            for ones in self.columns:
                zeros = self.without(rest, ones)
                row.append(0 if zeros else 1)
                rest = zeros or rest
            yield tuple(row)
            rows ^= self.of([tuple(row)])

    def all(self, rows: Bdd) -> Iterable[Row]:
        width = len(self.columns)
        reaching = {rows.function: [0]} if rows else {}  # partial rows, as integers with one byte for each column
        for level, column in enumerate(self.order):
            self.deadline.spend(len(reaching))
            below: dict[BDDFunction, list[int]] = {}
            for node, starts in reaching.items():
                halves = node.cofactors() if node.node_level() == level else None
                for bit, half in zip((1 << 8 * (width - 1 - column), 0), halves or (node, node), strict=True):
                    if half.satisfiable():
                        below.setdefault(half, []).extend([start + bit for start in starts] if bit else starts)
            reaching = below
        return [tuple(row.to_bytes(width)) for ends in reaching.values() for row in sorted(ends)]

    def of(self, rows: Iterable[Row]) -> Bdd:
        everything: Bdd = self.everything
        sets: dict[Row, Bdd] = dict.fromkeys(map(itemgetter(*self.order), rows), everything)
        for column in reversed(self.order):
            halves = everything ^ self.columns[column], self.columns[column]
            above: dict[Row, Bdd] = {}
            for row, rest in sets.items():
                above[row[:-1]] = above.get(row[:-1], self.nothing) | halves[row[-1]] & rest
            sets = above
        return sets.get((), everything ^ everything)
