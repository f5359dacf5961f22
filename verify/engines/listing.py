"""The plain way to answer questions: look through a list of all the solutions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from verify.core.constraints import Solution, how_many, values_of
from verify.counting.row_sets import RowsByCount, RowSpace
from verify.engines.solutions import Pair, Solutions
from verify.runtime.deadline import Deadline, Undecided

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
