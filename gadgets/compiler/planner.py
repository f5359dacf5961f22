"""Choosing a plan.

A dense formula does best with a column for every variable, in a good order, and a long one with columns that are
reused. Both are tried, and the smaller plan wins.

A plan: where things go, in a matrix of slots that each hold one tile.

Each variable runs down a column and each clause along a row. A wire spans only what it must, so clauses share a row
where they do not overlap, and a variable that is finished can give its column to another.

The first half of planning: a column for each variable, and an order for the clauses.

The second half of planning: each clause takes the first row that has room for it.
"""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from math import isqrt
from random import Random
from typing import NamedTuple

from gadgets.model.formula import Clause, Cnf, Spend

Stacks = Callable[[int, int], bool]  # whether these two literals of one variable may lie in adjacent rows


class Use(NamedTuple):
    """A place where a clause reads a variable's wire."""

    row: int
    literal: int


class Wire(NamedTuple):
    """Where a variable lies."""

    column: int
    top: int  # the row of its source
    bottom: int  # the row of its sink
    uses: list[Use]  # from the top down


class Span(NamedTuple):
    """Where a clause lies."""

    row: int
    first: int  # the column of its leftmost literal
    last: int  # and of its rightmost


class Plan(NamedTuple):
    """Where every variable and clause lies. Rows and columns count slots, not cells."""

    rows: int
    columns: int
    wires: dict[int, Wire]  # by variable
    spans: list[Span]

    @property
    def slots(self) -> int:
        """Its area."""
        return self.rows * self.columns

    def with_margin(self) -> "Plan":
        """The same, with an empty column on the left."""
        wires = {variable: wire._replace(column=wire.column + 1) for variable, wire in self.wires.items()}
        spans = [Span(row, first + 1, last + 1) for row, first, last in self.spans]
        return Plan(self.rows, self.columns + 1, wires, spans)


_SWAPS = 40  # tried for each variable
_SWAP_WORK = 200_000  # literals visited, at most


@dataclass(frozen=True)
class ColumnPlan:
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

    def ending_in(self, literal: int) -> "ColumnPlan":
        """The same, with the literal of a new variable at the right end of each clause."""
        clauses = [(*clause, literal) for clause in self.clauses]
        return ColumnPlan(clauses, {**self.column_of, abs(literal): self.width}) if clauses else self


def extent(clause: Clause, column_of: Mapping[int, int]) -> tuple[int, int]:
    """The first and the last column of a clause."""
    columns = [column_of[abs(literal)] for literal in clause]
    return min(columns), max(columns)


def look_back(width: int) -> int:
    """How many rows back a clause looks for room. It grows with the width, so the search costs as the board does."""
    return min(8 * width + 8, 2000)


def reused_columns(clauses: Sequence[Clause]) -> ColumnPlan:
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
    return ColumnPlan(clauses, column_of)


def _nearest(columns: Sequence[int], target: int) -> int:
    """The index of the sorted column that is nearest to the target. A tie goes to the right."""
    right = bisect_left(columns, target)
    if right == len(columns):
        return right - 1
    if right > 0 and target - columns[right - 1] < columns[right] - target:
        return right - 1
    return right


def ordered_columns(clauses: Sequence[Clause], spend: Spend) -> ColumnPlan:
    """Give each variable its own column, so that clauses are short. Then take clauses from the left, in batches."""
    column_of = _shorten_by_swaps(clauses, spend)
    batch = look_back(len(column_of))
    ordered: list[Clause] = []
    for start in range(0, len(clauses), batch):
        ordered += sorted(clauses[start : start + batch], key=lambda clause: extent(clause, column_of))
    return ColumnPlan(ordered, column_of)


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


def pack(draft: ColumnPlan, variables: int, stacks: Stacks, spend: Spend) -> Plan:
    """Give rows to a draft's clauses, and a wire to each of the variables from 1 to `variables`."""
    packer = _Packer(draft, stacks, spend)
    spans = [packer.place(clause) for clause in draft.clauses]
    unused = [variable for variable in range(1, variables + 1) if variable not in draft.column_of]
    width = max(draft.width, isqrt(len(unused)))
    for index, variable in enumerate(unused):
        packer.begin_wire(variable, index % width)
    for column in list(packer.open_wires):
        packer.end_wire(column)
    return Plan(rows=max(len(packer.taken), 1), columns=width, wires=packer.wires, spans=spans)


@dataclass
class _OpenWire:
    """A wire that has no sink yet."""

    variable: int
    top: int
    literal_at: dict[int, int] = field(default_factory=dict)  # by row


class _Packer:
    """A plan in the making. A set of columns is an integer, with a bit for each column."""

    def __init__(self, draft: ColumnPlan, stacks: Stacks, spend: Spend) -> None:
        self.column_of = draft.column_of
        self.look_back = look_back(draft.width)
        self.stacks = stacks
        self.spend = spend
        self.taken: list[int] = []  # for each row, the columns that a clause, a source or a sink has
        self.open_wires: dict[int, _OpenWire] = {}  # by column
        self.wires: dict[int, Wire] = {}  # those that have ended, by variable

    def place(self, clause: Clause) -> Span:
        """Put a clause in the first row that is free, lies below its sources, and suits the literals next to it."""
        wires = {literal: self._wire_of(abs(literal)) for literal in clause}
        first, last = extent(clause, self.column_of)
        columns = (1 << (last + 1)) - (1 << first)
        start = max(len(self.taken) - self.look_back, *(wire.top + 1 for wire in wires.values()))
        row = self._free_row(start, columns)
        while not all(self._fits(literal, wire, row) for literal, wire in wires.items()):
            row = self._free_row(row + 1, columns)
        self.spend(10 + (row - start) // 8)
        self.taken[row] |= columns
        for literal, wire in wires.items():
            wire.literal_at[row] = literal
        return Span(row, first, last)

    def begin_wire(self, variable: int, column: int) -> None:
        """Put a variable's source in a column, below the wire that had the column until now."""
        start = self.end_wire(column) + 1 if column in self.open_wires else 0
        self.open_wires[column] = _OpenWire(variable, top=self._take_slot(start, column))

    def end_wire(self, column: int) -> int:
        """Give the wire in a column its sink, and return the sink's row."""
        wire = self.open_wires.pop(column)
        uses = [Use(row, literal) for row, literal in sorted(wire.literal_at.items())]
        last_row = uses[-1].row if uses else wire.top
        bottom = self._take_slot(last_row + 1, column)
        top = self._lower_source(wire.top, uses[0].row, column) if uses else wire.top
        self.wires[wire.variable] = Wire(column, top, bottom, uses)
        return bottom

    def _wire_of(self, variable: int) -> _OpenWire:
        column = self.column_of[variable]
        if column not in self.open_wires or self.open_wires[column].variable != variable:
            self.begin_wire(variable, column)
        return self.open_wires[column]

    def _fits(self, literal: int, wire: _OpenWire, row: int) -> bool:
        literal_at = wire.literal_at
        return all(self.stacks(literal, literal_at[near]) for near in (row - 1, row + 1) if near in literal_at)

    def _lower_source(self, top: int, first_use: int, column: int) -> int:
        """Move a source down to the last free slot above its first clause, and return its row."""
        for row in range(first_use - 1, top, -1):
            if not self.taken[row] & (1 << column):
                self.taken[row] |= 1 << column
                return row
        return top

    def _take_slot(self, start: int, column: int) -> int:
        row = self._free_row(start, 1 << column)
        self.taken[row] |= 1 << column
        return row

    def _free_row(self, start: int, columns: int) -> int:
        """The first row from `start` on in which these columns are free. The plan grows if it must."""
        taken = self.taken
        for row in range(start, len(taken)):
            if not taken[row] & columns:
                return row
        row = max(start, len(taken))
        taken += [0] * (row + 1 - len(taken))
        return row


class TooLarge(Exception):
    """Every plan would pass the limit."""

    def __init__(self, slots: int) -> None:
        super().__init__(slots)
        self.slots = slots  # that any plan would need


def make_plan(cnf: Cnf, stacks: Stacks, most_slots: int, spend: Spend, last: int | None = None) -> Plan:
    """A plan for tidy clauses. It raises `TooLarge`, before the slow part, if it is sure to pass `most_slots`.

    `last` is a literal that is added to each clause, at its right end. No clause may have its variable already.
    """
    drafts = [reused_columns(cnf.clauses), ordered_columns(cnf.clauses, spend)]
    if last is not None:
        drafts = [draft.ending_in(last) for draft in drafts]
    promising, other = sorted(drafts, key=lambda draft: draft.least_slots)
    if promising.least_slots > most_slots:
        raise TooLarge(promising.least_slots)
    plan = pack(promising, cnf.variables, stacks, spend)
    if other.least_slots < min(plan.slots, most_slots):
        rival = pack(other, cnf.variables, stacks, spend)
        if rival.slots < plan.slots:
            return rival
    return plan
