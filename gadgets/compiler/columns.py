"""The first half of planning: a column for each variable, and an order for the clauses."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from random import Random

from gadgets.model.cnf import Clause
from gadgets.model.formula import Spend

_SWAPS = 40  # tried for each variable
_SWAP_WORK = 200_000  # literals visited, at most


@dataclass(frozen=True)
class Draft:
    """A plan without its rows."""

    clauses: Sequence[Clause]  # in the order in which they are to be given rows
    column_of: Mapping[int, int]  # for each variable that a clause uses

    @property
    def width(self) -> int:
        """How many columns it has."""
        return max(self.column_of.values(), default=0) + 1

    @cached_property
    def least_slots(self) -> int:
        """A lower bound on the size of its plan: no two clauses that pass the same column can share a row."""
        change = [0] * (self.width + 1)  # in the number of clauses that pass, from one column to the next
        for clause in self.clauses:
            first, last = extent(clause, self.column_of)
            change[first] += 1
            change[last + 1] -= 1
        rows = max(accumulate(change)) + 2  # with a source above and a sink below
        return rows * self.width


def extent(clause: Clause, column_of: Mapping[int, int]) -> tuple[int, int]:
    """The first and the last column of a clause."""
    columns = [column_of[abs(literal)] for literal in clause]
    return min(columns), max(columns)


def look_back(width: int) -> int:
    """How many rows back a clause looks for room. It grows with the width, so the search costs as the board does."""
    return min(8 * width + 8, 2000)


def reused_columns(clauses: Sequence[Clause]) -> Draft:
    """Keep the clauses' order. Each variable takes the free column nearest to its first clause, until its last."""
    last_use = {abs(literal): index for index, clause in enumerate(clauses) for literal in clause}
    column_of: dict[int, int] = {}
    free: list[int] = []  # in increasing order
    width = 0
    near = 0
    for index, clause in enumerate(clauses):
        variables = [abs(literal) for literal in clause]
        near = next((column_of[variable] for variable in variables if variable in column_of), near)
        for variable in variables:
            if variable in column_of:
                continue
            if not free:
                free.append(width)
                width += 1
            near = free.pop(_nearest(free, near))
            column_of[variable] = near
        for variable in variables:
            if last_use[variable] == index:
                insort(free, column_of[variable])
    return Draft(clauses, column_of)


def _nearest(columns: Sequence[int], target: int) -> int:
    """The index of the sorted column that is nearest to the target. A tie goes to the right."""
    right = bisect_left(columns, target)
    if right == len(columns):
        return right - 1
    if right > 0 and target - columns[right - 1] < columns[right] - target:
        return right - 1
    return right


def ordered_columns(clauses: Sequence[Clause], spend: Spend) -> Draft:
    """Give each variable its own column, so that clauses are short. Then take clauses from the left, in batches."""
    column_of = _shorten_by_swaps(clauses, spend)
    batch = look_back(len(column_of))
    ordered: list[Clause] = []
    for start in range(0, len(clauses), batch):
        ordered += sorted(clauses[start : start + batch], key=lambda clause: extent(clause, column_of))
    return Draft(ordered, column_of)


def _shorten_by_swaps(clauses: Sequence[Clause], spend: Spend) -> dict[int, int]:
    """Hill climbing: swap the columns of two variables, and swap them back if their clauses grew longer."""
    clauses_with: dict[int, list[Clause]] = defaultdict(list)
    for clause in clauses:
        for literal in clause:
            clauses_with[abs(literal)].append(clause)
    variables = list(clauses_with)
    column_of = {variable: column for column, variable in enumerate(variables)}
    random = Random(0)

    def pick() -> int:
        return variables[int(random.random() * len(variables))]  # only `random` is the same in every Python

    def length(some: Sequence[Clause]) -> int:
        extents = [extent(clause, column_of) for clause in some]
        return sum([last - first for first, last in extents])

    work = 0
    for _ in range(_SWAPS * len(variables)):
        a, b = pick(), pick()
        touched = clauses_with[a] + clauses_with[b]
        work += sum(map(len, touched))
        if work > _SWAP_WORK:
            break
        before = length(touched)
        column_of[a], column_of[b] = column_of[b], column_of[a]
        if length(touched) > before:
            column_of[a], column_of[b] = column_of[b], column_of[a]
    spend(work)
    return column_of
