"""The plain way to answer questions: look through a list of all the solutions."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from verify.core.constraints import Solution, holds, how_many
from verify.counting.rows import RowSpace
from verify.engines.solutions import Pair, RowsByCount, Solutions
from verify.runtime.deadline import Deadline, Undecided

SOLUTIONS = 200_000
MINES = 10_000_000  # in all the listed solutions together; this bounds memory


class Listing(Solutions):
    def __init__(self, source: Iterator[Solution], deadline: Deadline) -> None:
        self.source, self.deadline = source, deadline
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
        counts = Counter(tuple(int(holds(literal, solution)) for literal in columns) for solution in self.each())
        rows = defaultdict(list)
        for row, solutions in counts.items():
            rows[min(solutions, cap or solutions)].append(row)
        return {solutions: space.of(same) for solutions, same in rows.items()}
