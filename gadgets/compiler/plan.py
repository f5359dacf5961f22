"""A plan: where things go, in a matrix of slots that each hold one tile.

Each variable runs down a column and each clause along a row. A wire spans only what it must, so clauses share a row
where they do not overlap, and a variable that is finished can give its column to another.
"""

from collections.abc import Callable
from typing import NamedTuple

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
