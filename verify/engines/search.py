"""Problems too wide to sweep: a SAT solver takes questions one by one, and finds the truth table on the circuit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import islice

from gadgets.model.gadget import Row
from verify.counting.count import count_solutions
from verify.counting.row_sets import RowsByCount, RowSpace
from verify.counting.sweep import variable_order
from verify.engines.miter import Miter
from verify.engines.solutions import Listing, Pair, Solutions
from verify.logic.constraints import Constraint, Problem, Solution, clause, exactly, fix, holds, how_many
from verify.logic.simplify import simplify
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline, Undecided

_LISTED = 8  # a row with no more solutions than this is counted by listing them


def listed_rows(miter: Miter, most: int) -> list[Row] | None:
    """The rows that have a solution, in order; None if there are more than so many.

    Each solution stands for all the rows that differ from it in columns which it can do without. So a board with
    billions of rows shows that it has too many after a few questions.
    """
    solver = miter.solver()
    loose = _Loose(miter.circuit.allowing(), miter.outer)
    found: set[int] = set()  # bit v of each is the value of variable v
    while (solution := solver.solve()) is not None:
        free = loose.free_in(solution)
        if 1 << len(free) > most:
            return None
        needed = [variable for variable in miter.outer if variable not in free]
        cube = [sum([1 << variable for variable in needed if variable in solution])]
        for variable in free:
            cube += [bits | 1 << variable for bits in cube]
        found.update(cube)
        if len(found) > most:
            return None
        miter.deadline.spend(len(cube) // 4 + 2 * len(miter.outer))
        solver.add([clause([-variable if variable in solution else variable for variable in needed])])
    return sorted(_row(bits, miter.columns) for bits in found)


def _row(bits: int, columns: Sequence[int]) -> Row:
    """The values of the columns, if bit v is that of variable v."""
    return tuple([bits >> literal & 1 if literal > 0 else 1 - (bits >> -literal & 1) for literal in columns])


class _Loose:
    """Finds outer variables that may take any values while the rest of a solution stays as it is."""

    def __init__(self, constraints: Iterable[Constraint], outer: range) -> None:
        self.clauses: dict[int, list[frozenset[int]]] = defaultdict(list)  # by each of their literals
        counted: set[int] = set()
        for literals, low, high, _ in constraints:
            if low == 1 and high >= len(literals):
                for literal in literals:
                    self.clauses[literal].append(frozenset(literals) - {literal})
            else:
                counted.update(map(abs, literals))
        self.candidates = [variable for variable in outer if variable not in counted]
        self.literals = list(self.clauses)

    def free_in(self, solution: Solution) -> set[int]:
        """A variable is free if each clause that it satisfies has a true literal of one that is not."""
        true = {literal for literal in self.literals if holds(literal, solution)}
        free = set()
        for variable in self.candidates:
            literal = variable if variable in solution else -variable
            if not any(map(true.isdisjoint, self.clauses.get(literal, ()))):
                true.discard(literal)
                free.add(variable)
        return free


def counts_of(miter: Miter, rows: Sequence[Row], cap: int | None) -> Iterator[int]:
    """The number of solutions of each of these rows, all of which have one. A count of `cap` means at least that."""
    if cap == 1 or miter.ambiguous_row is None:
        yield from [1] * len(rows)
        return
    problem = miter.circuit.counting()
    solver = Solver(problem, miter.deadline)
    for row in rows:
        given = fix(miter.columns, row)
        count = len(list(islice(solver.each(range(1, problem.variables + 1), given), cap or _LISTED + 1)))
        if cap is None and count > _LISTED:  # with its ports fixed, a circuit falls apart
            fixed = Problem(problem.variables, [*(exactly(1, [literal]) for literal in given), *problem.constraints])
            count = count_solutions(simplify(fixed, miter.deadline).problem, miter.deadline)
        count *= miter.circuit.weight
        yield count if cap is None else min(count, cap)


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
