"""What every engine can be asked, and the plain way to answer: from a list of all the solutions.

Any question may end in Undecided; none is ever answered with a guess.
"""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TYPE_CHECKING

from verify.counting.row_sets import Rows, RowsByCount, RowSpace
from verify.logic.constraints import Solution, how_many, values_of
from verify.runtime.deadline import Deadline, Undecided

if TYPE_CHECKING:
    from verify.engines.miter import Miter


__all__ = ["Pair", "RowsByCount", "Solutions", "net_weights"]

Pair = tuple[Solution, Solution]


class Solutions(ABC):
    """All the solutions of one board. `given` literals narrow a question to the solutions in which they hold."""

    @abstractmethod
    def each(self, given: Sequence[int] = ()) -> Iterator[Solution]:
        """The solutions, one at a time."""

    @abstractmethod
    def unequal_counts(self, literals: Sequence[int], given: Sequence[int] = ()) -> Pair | None:
        """Two solutions in which different numbers of the literals hold, or None if there are no such two."""

    @abstractmethod
    def count_by_row(self, columns: Sequence[int], space: RowSpace, cap: int | None = None) -> RowsByCount:
        """Count solutions by the values that they give these literals. A count of `cap` means at least that."""

    def find(self, given: Sequence[int] = ()) -> Solution | None:
        """One solution, or None if there is none."""
        return next(self.each(given), None)

    def rows(self, columns: Sequence[int], space: RowSpace) -> Rows:
        """The values that some solution gives these literals."""
        return space.union(self.count_by_row(columns, space, cap=1).values())

    def differ(self, one: int, other: int) -> Solution | None:
        """A solution in which one of the two literals holds and the other does not."""
        solution = self.find((one, -other))
        return self.find((-one, other)) if solution is None else solution

    def miter(self, columns: Sequence[int]) -> "Miter | None":
        """A way to ask about the rows of these literals without building sets of them, if such sets would be slow."""
        return None

    def rank(self, literal: int) -> int:
        """Literals that depend on each other are near in rank. Sets of rows stay small in this order."""
        return abs(literal)


def net_weights(literals: Iterable[int]) -> dict[int, int]:
    """For each variable, how many more of the literals hold when it is true than when it is false."""
    weights: dict[int, int] = {}
    for literal in literals:
        weights[abs(literal)] = weights.get(abs(literal), 0) + (1 if literal > 0 else -1)
    return weights


SOLUTIONS = 200_000
MINES = 10_000_000  # in all the listed solutions together; this bounds memory


class Listing(Solutions):
    """The solutions that a source yields. They are drawn only as questions need them, and are kept."""

    def __init__(self, source: Iterator[Solution], deadline: Deadline) -> None:
        self.source = source
        self.deadline = deadline
        self.listed: list[Solution] = []
        self.mines = 0
        self.stopped: Undecided | None = None

    def each(self, given: Sequence[int] = ()) -> Iterator[Solution]:
        for at in count():
            self.deadline.spend(1)
            if at == len(self.listed) and not self._list_one():
                return
            if how_many(given, self.listed[at]) == len(given):
                yield self.listed[at]

    def _list_one(self) -> bool:
        """Draw one more solution, and say whether there was one."""
        if len(self.listed) > SOLUTIONS or self.mines > MINES:
            raise Undecided(f"this engine lists every solution, and stopped at {len(self.listed):,}; use `auto`")
        if self.stopped:  # a generator that has raised would now look complete
            raise self.stopped
        try:
            solution = next(self.source, None)
        except Undecided as stopped:
            self.stopped = stopped
            raise
        if solution is not None:
            self.listed.append(solution)
            self.mines += len(solution)
        return solution is not None

    def unequal_counts(self, literals: Sequence[int], given: Sequence[int] = ()) -> Pair | None:
        seen: dict[int, Solution] = {}
        for solution in self.each(given):
            seen.setdefault(how_many(literals, solution), solution)
            if len(seen) == 2:
                first, second = seen.values()
                return first, second
        return None

    def count_by_row(self, columns: Sequence[int], space: RowSpace, cap: int | None = None) -> RowsByCount:
        counts = Counter(values_of(columns, solution) for solution in self.each())
        rows = defaultdict(list)
        for row, solutions in counts.items():
            rows[solutions if cap is None else min(solutions, cap)].append(row)
        return {solutions: space.of(same) for solutions, same in rows.items()}
