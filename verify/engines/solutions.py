"""What every engine can be asked. Any question may end in Undecided; none is ever answered with a guess."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from verify.core.constraints import Solution
from verify.counting.row_sets import Rows, RowsByCount, RowSpace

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
