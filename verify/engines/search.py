"""Questions about solutions, put to a SAT solver one by one: for problems too wide to sweep."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from gadgets.model.gadget import Row
from verify.core.constraints import Constraint, Problem, Solution, fix, how_many, values_of
from verify.core.simplify import simplify
from verify.counting.order import variable_order
from verify.counting.row_sets import RowsByCount, RowSpace
from verify.counting.sweep import TooWide, diagram_of
from verify.engines.listing import Listing
from verify.engines.solutions import Pair, Solutions
from verify.runtime.deadline import Deadline, Undecided
from verify.sat.solver import Solver

_FEW = 200  # solutions in all, which are then simply kept
ROWS = 1 << 17
_LISTED = 8  # a row with no more solutions than this is counted by listing them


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
    def _few(self) -> Listing | None:
        """A wide board often has few solutions, and then a long sum is far cheaper to read off than to encode."""
        solutions = list(islice(self.each(), _FEW + 1))
        return Listing(iter(solutions), self.deadline) if len(solutions) <= _FEW else None

    def rank(self, literal: int) -> int:
        return self._ranks[abs(literal)]

    def each(self, given: Sequence[int] = ()) -> Iterator[Solution]:
        return self.solver.each(range(1, self.problem.variables + 1), given)

    def unequal_counts(self, literals: Sequence[int], given: Sequence[int] = ()) -> Pair | None:
        if self._few:
            return self._few.unequal_counts(literals, given)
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
        rows: dict[int, list[Row]] = defaultdict(list)
        # A solver of its own keeps the clauses that block rows from slowing every later question.
        one_per_row = Solver(self.problem, self.deadline).each({abs(literal) for literal in columns})
        for number, solution in enumerate(one_per_row):
            if number == ROWS:
                raise Undecided(f"the board is too wide to sweep, and has more than {ROWS:,} rows to search")
            row = values_of(columns, solution)
            count = 1 if cap == 1 else self._count(fix(columns, row), cap)
            rows[count].append(row)
        return {count: space.of(same) for count, same in rows.items()}

    def _count(self, given: list[int], cap: int | None) -> int:
        count = sum(1 for _ in islice(self.each(given), cap or _LISTED + 1))
        if cap or count <= _LISTED:
            return count
        # With its ports fixed, a circuit falls apart.
        units = [Constraint((literal,), 1, 1) for literal in given]
        rest = simplify(Problem(self.problem.variables, units + self.problem.constraints), self.deadline).problem
        try:
            return diagram_of(rest, self.deadline).count()
        except TooWide:
            raise Undecided("the board is too wide to count its solutions") from None
