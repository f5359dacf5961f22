"""Which patterns of mines are allowed on a list of cells. Every clue and every window says one such relation.

A pattern's *total* is the sum of the weights of its mines, and a relation is a set of totals. Where the weights are
small it is a sum, which solvers can count. Any other relation has the weights 1, 2, 4, ..., so that each pattern has a
total of its own, and solvers take it as clauses.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from itertools import compress
from operator import and_, or_

Clause = tuple[int, ...]  # over places counted from 1: a mine is at one of these, or none is at one that is negative
Known = tuple[bool | None, ...]  # for each cell, whether it holds a mine; None if that is open
Table = int  # bit p says whether pattern p is allowed, and bit i of p whether cell i holds a mine


@dataclass(frozen=True)
class Relation:
    """Bit t of `allowed` says whether the total `least + t` is allowed."""

    weights: tuple[int, ...]
    allowed: int = field(repr=False)
    is_sum: bool = True

    @staticmethod
    def of_totals(weights: tuple[int, ...], totals: Iterable[int]) -> "Relation":
        """The sum that allows these totals."""
        least = sum(weight for weight in weights if weight < 0)
        allowed = sum({1 << total - least for total in totals if total >= least})
        return Relation(weights, allowed & Relation(weights, 0).possible)

    @staticmethod
    def of_table(table: Table, cells: int) -> "Relation":
        """The relation that allows the patterns of this table."""
        return Relation(tuple(1 << cell for cell in range(cells)), table, is_sum=False)

    @cached_property
    def least(self) -> int:
        """The least total of any pattern."""
        return sum(weight for weight in self.weights if weight < 0)

    @cached_property
    def possible(self) -> int:
        """The totals that some pattern has, as `allowed` holds them."""
        return reduce(lambda totals, weight: totals | totals << abs(weight), self.weights, 1)

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """The allowed totals, in increasing order."""
        return tuple(total for total, bit in enumerate(reversed(f"{self.allowed:b}"), self.least) if bit == "1")

    def allows(self, total: int) -> bool:
        """Whether the patterns with this total are allowed."""
        return total >= self.least and self.allowed >> total - self.least & 1 == 1

    def holds(self, mines: Iterable[bool]) -> bool:
        """Whether this pattern is allowed."""
        return self.allows(sum(compress(self.weights, mines)))

    def __or__(self, other: "Relation") -> "Relation":
        return replace(self, allowed=self.allowed | other.allowed)

    def __invert__(self) -> "Relation":
        return replace(self, allowed=self.possible & ~self.allowed)

    @cached_property
    def table(self) -> Table:
        """The allowed patterns. It has two to the power of the cells bits, so ask only where those are few."""
        if not self.is_sum:
            return self.allowed
        return reduce(or_, [table for total, table in tables_by_total(self.weights).items() if self.allows(total)], 0)

    @cached_property
    def clauses(self) -> Sequence[Clause]:
        """Few clauses that hold in just the allowed patterns."""
        return clauses_of_table(self.table, len(self.weights))

    @lru_cache(1 << 14)  # noqa: B019 (a board has few different cases, and there are few relations)
    def given(self, known: Known) -> "Relation":
        """What it says of the open cells, once the others are known."""
        if self.is_sum:
            already = sum(compress(self.weights, known))
            weights = tuple(weight for weight, mine in zip(self.weights, known, strict=True) if mine is None)
            return Relation.of_totals(weights, [total - already for total in self.totals])
        table, cells = self.allowed, len(known)
        for place, mine in reversed(list(enumerate(known))):
            if mine is not None:
                table = _cofactor(table, cells, place, mine)
                cells -= 1
        return Relation.of_table(table, cells)

    @property
    def always_holds(self) -> bool:
        """Whether it allows every pattern."""
        return self.allowed == self.possible

    def reordered(self, order: Sequence[int]) -> "Relation":
        """The same, where the i-th cell is the one that was at order[i]. Equal relations come out equal."""
        if not self.is_sum:
            own = dict(zip(order, columns(len(order)), strict=True))
            values = [own[place] for place in range(len(order))]
            return replace(self, allowed=self._evaluated(values, every_pattern(len(order))))
        sign = -1 if self.weights[order[0]] < 0 else 1
        return Relation.of_totals(tuple(sign * self.weights[at] for at in order), [sign * one for one in self.totals])

    def _evaluated(self, values: Sequence[Table], everything: Table) -> Table:
        literal = [0, *values, *(everything ^ value for value in reversed(values))]  # Python's -1 is the last
        return reduce(and_, [reduce(or_, map(literal.__getitem__, clause), 0) for clause in self.clauses], everything)


def every_pattern(cells: int) -> Table:
    """The table that allows all."""
    return (1 << (1 << cells)) - 1


@lru_cache(32)
def columns(cells: int) -> Sequence[Table]:
    """For each cell, the table of the patterns in which it holds a mine."""
    tables: list[Table] = []
    for cell in range(cells):
        tables = [*(table | table << (1 << cell) for table in tables), every_pattern(cell) << (1 << cell)]
    return tables


def _cofactor(table: Table, cells: int, place: int, mine: bool) -> Table:
    """The table of the other cells, once the one at this place is known."""
    column = columns(cells)
    with_mine = table & column[place]
    table = with_mine >> (1 << place) if mine else table ^ with_mine
    for later in range(place + 1, cells):  # each moves down one place
        with_mine = table & column[later]
        table = table ^ with_mine | with_mine >> (1 << later - 1)
    return table


@lru_cache(32)
def tables_by_total(weights: tuple[int, ...]) -> dict[int, Table]:
    """For each total that these weights can make, the table of the patterns that have it."""
    tables = {0: 1}
    for cell, weight in enumerate(weights):
        with_mine = {total + weight: table << (1 << cell) for total, table in tables.items()}
        tables = {total: tables.get(total, 0) | with_mine.get(total, 0) for total in {*tables, *with_mine}}
    return tables


@lru_cache(4096)
def clauses_of_table(table: Table, cells: int) -> Sequence[Clause]:
    """Few clauses that hold in just the patterns of the table."""
    forbidden = every_pattern(cells) ^ table
    clauses, ruled_out = _cover(forbidden, forbidden, cells)
    assert ruled_out == forbidden
    return clauses


@lru_cache(4096)  # the same part of a table recurs, within a relation and among those that `given` makes of it
def _cover(must: Table, may: Table, width: int) -> tuple[list[Clause], Table]:
    """Clauses that rule out all the patterns of `must` and only those of `may`, and the ones that they do rule out.

    This is Minato and Morreale's irredundant sum of products.
    """
    if not must:
        return [], 0
    if may == every_pattern(width):
        return [()], may
    half, lower = 1 << (width - 1), every_pattern(width - 1)
    must_true, must_false, may_true, may_false = must >> half, must & lower, may >> half, may & lower
    if_false, out_false = _cover(must_false & ~may_true, may_false, width - 1)
    if_true, out_true = _cover(must_true & ~may_false, may_true, width - 1)
    either, out = _cover((must_false & ~out_false) | (must_true & ~out_true), may_false & may_true, width - 1)
    clauses = [*((*rest, width) for rest in if_false), *((*rest, -width) for rest in if_true), *either]
    return clauses, (out_false | out) | (out_true | out) << half
