"""Where things go, in a matrix of slots. Each variable runs down a column and each clause along a row.

A wire spans only what it must, so clauses share a row where they do not overlap, and a variable that is finished
gives its column to another. Dense formulas do best with a column for every variable, in a good order, and long
formulas with columns that are reused: both are planned, and the smaller plan wins.
"""

from bisect import bisect_left, insort
from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from gadgets.model.cnf import Clause, Cnf

_SWAPS = 40  # for each variable
_SWAP_WORK = 200_000  # literals visited, at most
Stacks = Callable[[int, int], bool]  # whether these two literals of one variable may lie in adjacent rows
Spend = Callable[[int], None]


class Wire(NamedTuple):
    column: int
    top: int  # the row of its source
    bottom: int  # and of its sink
    uses: list[tuple[int, int]]  # row and literal, downward


class Plan(NamedTuple):
    rows: int
    columns: int
    wires: dict[int, Wire]  # by variable
    spans: list[tuple[int, int, int]]  # for each clause: its row, and its first and last column


class TooLarge(Exception):
    """Its argument is a number of slots that any plan would need."""


def plan(cnf: Cnf, stacks: Stacks, most: int, spend: Spend) -> Plan:
    """The clauses must be tidy. No plan is begun that is sure to need more than `most` slots."""
    best: Plan | None = None
    drafts = [(cnf.clauses, _reused_columns(cnf.clauses)), _ordered_columns(cnf.clauses, spend)]
    for least, clauses, column in sorted(((_least_slots(*draft), *draft) for draft in drafts), key=lambda d: d[0]):
        if best is None and least > most:
            raise TooLarge(least)
        if best is None or least < min(best.rows * best.columns, most):
            other = _Packer(column, stacks, spend).pack(clauses, cnf.variables)
            best = other if best is None or other.rows * other.columns < best.rows * best.columns else best
    assert best
    return best


def _span(clause: Clause, column: dict[int, int]) -> tuple[int, int]:
    columns = [column[abs(literal)] for literal in clause]
    return min(columns), max(columns)


def _least_slots(clauses: Sequence[Clause], column: dict[int, int]) -> int:
    """No two clauses that pass the same column can share a row."""
    change = [0] * (max(column.values(), default=0) + 2)
    for clause in clauses:
        first, last = _span(clause, column)
        change[first] += 1
        change[last + 1] -= 1
    return (max(accumulate(change)) + 2) * (len(change) - 1)


def _reused_columns(clauses: Sequence[Clause]) -> dict[int, int]:
    """In the clauses' own order, each variable takes the free column nearest to its first clause."""
    last = {abs(literal): at for at, clause in enumerate(clauses) for literal in clause}
    column: dict[int, int] = {}
    free: list[int] = []
    width = near = 0
    for at, clause in enumerate(clauses):
        near = next((column[abs(literal)] for literal in clause if abs(literal) in column), near)
        for variable in map(abs, clause):
            if variable in column:
                continue
            if not free:
                free, width = [width], width + 1
            after = bisect_left(free, near)
            closer = after == len(free) or (after and near - free[after - 1] < free[after] - near)
            column[variable] = near = free.pop(after - bool(closer))
        for variable in map(abs, clause):
            if last[variable] == at:
                insort(free, column[variable])
    return column


def _ordered_columns(clauses: Sequence[Clause], spend: Spend) -> tuple[list[Clause], dict[int, int]]:
    """Swap variables while that shortens the clauses. Then take clauses from the left, in batches."""
    uses: dict[int, list[Clause]] = {}
    for clause in clauses:
        for literal in clause:
            uses.setdefault(abs(literal), []).append(clause)
    variables, random, work = list(uses), Random(0), 0
    column = {variable: at for at, variable in enumerate(variables)}

    def length(touched: Sequence[Clause]) -> int:
        return sum([last - first for first, last in (_span(clause, column) for clause in touched)])

    for _ in range(_SWAPS * len(variables)):
        a, b = (variables[int(random.random() * len(variables))] for _ in range(2))
        touched = uses[a] + uses[b]
        if (work := work + sum(map(len, touched))) > _SWAP_WORK:
            break
        before = length(touched)
        column[a], column[b] = column[b], column[a]
        if length(touched) > before:
            column[a], column[b] = column[b], column[a]
    spend(work)
    batch = _reach(len(variables))
    batches = (clauses[at : at + batch] for at in range(0, len(clauses), batch))
    return [clause for some in batches for clause in sorted(some, key=lambda c: _span(c, column))], column


def _reach(columns: int) -> int:
    """How many rows back a clause looks for room. In proportion to the width, the search costs as the board does."""
    return min(8 * columns + 8, 2000)


class _Packer:
    def __init__(self, column: dict[int, int], stacks: Stacks, spend: Spend) -> None:
        self.column, self.stacks, self.spend = column, stacks, spend
        self.width = max(column.values(), default=0) + 1
        self.taken: list[int] = []  # for each row, a bit for each slot that a clause or a terminator has
        self.tenant: dict[int, int] = {}  # of each column
        self.top: dict[int, int] = {}
        self.uses: dict[int, dict[int, int]] = {}
        self.wires: dict[int, Wire] = {}

    def pack(self, clauses: Sequence[Clause], variables: int) -> Plan:
        spans = list(map(self._place, clauses))
        unused = [variable for variable in range(1, variables + 1) if variable not in self.column]
        self.width = max(self.width, int(len(unused) ** 0.5))
        for at, variable in enumerate(unused):
            self._begin(variable, at % self.width)
        for column in list(self.tenant):
            self._end(column)
        return Plan(max(len(self.taken), 1), self.width, self.wires, spans)

    def _place(self, clause: Clause) -> tuple[int, int, int]:
        for variable in map(abs, clause):
            if variable not in self.top:
                self._begin(variable, self.column[variable])
        first, last = _span(clause, self.column)
        slots = (2 << last) - (1 << first)
        row = start = max(len(self.taken) - _reach(self.width), *(self.top[abs(literal)] + 1 for literal in clause))
        while not all(self._stacks_at(row := self._free(row, slots), literal) for literal in clause):
            row += 1
        self.spend(10 + (row - start) // 8)
        self.taken[row] |= slots
        for literal in clause:
            self.uses[abs(literal)][row] = literal
        return row, first, last

    def _stacks_at(self, row: int, literal: int) -> bool:
        uses = self.uses[abs(literal)]
        return all(self.stacks(literal, uses[near]) for near in (row - 1, row + 1) if near in uses)

    def _free(self, row: int, slots: int) -> int:
        taken = self.taken
        row = next((at for at in range(row, len(taken)) if not taken[at] & slots), max(row, len(taken)))
        taken += [0] * (row + 1 - len(taken))
        return row

    def _reserve(self, row: int, column: int) -> int:
        self.taken[row := self._free(row, 1 << column)] |= 1 << column
        return row

    def _begin(self, variable: int, column: int) -> None:
        below = self._end(column) if column in self.tenant else -1
        self.tenant[column], self.top[variable], self.uses[variable] = variable, self._reserve(below + 1, column), {}

    def _end(self, column: int) -> int:
        variable = self.tenant.pop(column)
        uses, top = sorted(self.uses[variable].items()), self.top[variable]
        bottom = self._reserve((uses[-1][0] if uses else top) + 1, column)
        # Now that its first clause is known, the source moves down to the last free slot above it.
        top = (
            next((row for row in range(uses[0][0] - 1, top, -1) if not self.taken[row] >> column & 1), top)
            if uses
            else top
        )
        self.taken[top] |= 1 << column
        self.wires[variable] = Wire(column, top, bottom, uses)
        return bottom
