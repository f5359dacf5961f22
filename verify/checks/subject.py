"""A gadget under examination, with what several checks need computed once."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from gadgets.game.board import BLANK, NUMBER
from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.model.gadget import Gadget, Row
from verify.core import encoding
from verify.core.constraints import Solution, fix, values_of
from verify.core.results import Table
from verify.counting.rows import Rows, RowSpace, row_space
from verify.engines import solutions_of
from verify.engines.solutions import RowsByCount, Solutions
from verify.runtime.deadline import Deadline

TABLE_ROWS = 65_536
TABLE_STEPS = 100_000_000
_TABLE_VALUES = 128 * TABLE_ROWS  # rows times ports


class NonBinary(NamedTuple):
    """A solution in which a labelled cell is neither true nor false."""

    message: str
    cell: Cell
    solution: Solution


class Subject:
    """An ordinary gadget. A check asks `solutions` about literals, which `variable` and `literal` give for cells."""

    def __init__(self, gadget: Gadget, engine: str, deadline: Deadline) -> None:
        self.gadget = gadget
        self.board = gadget.board
        self.engine = engine
        self.deadline = deadline
        self.variable = encoding.variables(self.board)  # by the index of a covered cell
        self.solutions = self._solve()
        self.ports = [self.literal(gadget.cell_of[name]) for name in gadget.ports]  # what makes each port true
        self._exact_counts: RowsByCount | None = None

    def _solve(self) -> Solutions:
        assert self.gadget.ordinary, "a rule table needs `subject_of`"
        assert BLANK not in self.board.kinds and NUMBER not in self.board.kinds, "a spec has no solutions to examine"
        return solutions_of(self.board, self.engine, self.deadline)

    @property
    def non_binary(self) -> NonBinary | None:
        """On an ordinary board there is none: a cell holds a mine or does not."""
        return None

    def literal(self, cell: Cell) -> int:
        """What makes the label on this cell true."""
        variable = self.variable[self.board.index(cell)]
        return -variable if self.gadget.labels[cell].negated else variable

    def literal_of(self, label: Label) -> int:
        """What makes this label true, wherever it stands."""
        literal = self.literal(self.gadget.cell_of[label.name])
        return -literal if label.negated else literal

    def mines(self, *solutions: Solution) -> list[tuple[Cell, ...]]:
        """For each solution, the covered cells that hold a mine."""
        return [encoding.mines(self.board, solution) for solution in solutions]

    def row_of(self, solution: Solution) -> Row:
        """The values of the ports in a solution."""
        return values_of(self.ports, solution)

    def solutions_of_row(self, row: Row) -> Iterator[Solution]:
        """The solutions in which the ports have these values."""
        return self.solutions.each(fix(self.ports, row))

    def witness(self, given: Sequence[int]) -> list[tuple[Cell, ...]]:
        """The mines of one solution that is known to exist, as `Fault` takes them."""
        return self.mines(next(self.solutions.each(given)))

    @cached_property
    def space(self) -> RowSpace:
        """All the rows that a truth table over the ports could have."""
        return row_space(self.ports, self.solutions.rank, self.deadline)

    @cached_property
    def rows(self) -> Rows:
        """The rows that have a solution."""
        return self.solutions.rows(self.ports, self.space)

    @cached_property
    def claimed(self) -> Rows:
        """The rows that satisfy the claim."""
        assert self.gadget.claim
        columns = dict(zip(self.gadget.ports, self.space.columns, strict=True))
        return self.gadget.claim.evaluate(columns, self.space.everything, self.deadline.spend)

    def counts(self, cap: int | None = None) -> RowsByCount:
        """The rows by their number of solutions. Exact counts are kept, and then serve for any cap."""
        if self._exact_counts is not None:
            return self._exact_counts
        counts = self.solutions.count_by_row(self.ports, self.space, cap)
        if cap is None:
            self._exact_counts = counts
        return counts

    def _few_enough_to_list(self) -> bool:
        size = self.space.size(self.rows)
        return size <= TABLE_ROWS and size * len(self.ports) <= _TABLE_VALUES

    @cached_property
    def formula(self) -> str | None:
        """The shortest formula for what the board does, if there is a short one."""
        from verify.core.shortest_formula import shortest_formula  # noqa: PLC0415 (most runs need no formula)

        if not self._few_enough_to_list():
            return None
        return shortest_formula(self.gadget.ports, list(self.space.all(self.rows)))

    def table(self) -> Table | None:
        """Each row that has a solution, in order, with their number; None if there are too many rows."""
        if not self._few_enough_to_list():
            return None
        by_count = self.counts()
        table = {row: count for count, rows in by_count.items() for row in self.space.all(rows)}
        return table if len(by_count) == 1 else dict(sorted(table.items()))
