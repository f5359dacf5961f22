"""Questions about solutions, put to a SAT solver one by one: for problems too wide to sweep."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from gadgets.model.gadget import Row
from verify.counting.row_sets import RowsByCount, RowSpace
from verify.counting.sweep import variable_order
from verify.engines.miter import Miter
from verify.engines.row_search import counts_of, listed_rows
from verify.engines.solutions import Listing, Pair, Solutions
from verify.logic.constraints import Constraint, Problem, Solution, how_many
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline, Undecided

_FEW = 200  # solutions in all, which are then simply kept
ROWS = 1 << 17


class Search(Solutions):
    """The solutions of a problem, found by one incremental solver."""

    def __init__(self, problem: Problem, deadline: Deadline) -> None:
        self.problem = problem
        self.deadline = deadline
        self.solver = Solver(problem, deadline)

    @cached_property
    def _ranks(self) -> dict[int, int]:
        return {variable: at for at, variable in enumerate(variable_order(self.problem, self.deadline))}

    @cached_property
    def _some(self) -> list[Solution]:
        """A long sum is far cheaper to read off some solutions than to encode. A wide board often has no others."""
        return list(islice(self.each(), _FEW + 1))

    def rank(self, literal: int) -> int:
        return self._ranks[abs(literal)]

    def each(self, given: Sequence[int] = ()) -> Iterator[Solution]:
        return self.solver.each(range(1, self.problem.variables + 1), given)

    def unequal_counts(self, literals: Sequence[int], given: Sequence[int] = ()) -> Pair | None:
        pair = Listing(iter(self._some), self.deadline).unequal_counts(literals, given)
        if pair or len(self._some) <= _FEW:
            return pair
        first = self.solver.solve(given)
        if first is None:
            return None
        count = how_many(literals, first)
        fewer, more = (0, count - 1), (count + 1, len(literals))
        for low, high in (fewer, more):
            guard = self.solver.fresh()
            self.solver.add([Constraint(tuple(literals), low, high, (guard,))])
            second = self.solver.solve([guard, *given])
            self.solver.add([Constraint((guard,), 0, 0)])
            if second is not None:
                return first, second
        return None

    def count_by_row(self, columns: Sequence[int], space: RowSpace, cap: int | None = None) -> RowsByCount:
        miter = Miter(self.problem, columns, self.deadline)
        rows = listed_rows(miter, ROWS)
        if rows is None:
            raise Undecided(f"the board is too wide to sweep, and has more than {ROWS:,} rows to search")
        by_count: dict[int, list[Row]] = defaultdict(list)
        for row, count in zip(rows, counts_of(miter, rows, cap), strict=True):
            by_count[count].append(row)
        return {count: space.of(same) for count, same in by_count.items()}
