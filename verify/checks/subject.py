"""A gadget under examination, with what several checks need computed once."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from gadgets.game.board import BLANK, MINE, NUMBER
from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.model.formula import Formula
from gadgets.model.gadget import Gadget, Row
from verify.answers.results import Table
from verify.counting.rows import FEW_COLUMNS, Rows, RowSpace, row_space
from verify.engines import solutions_of
from verify.engines.solutions import Pair, RowsByCount, Solutions
from verify.logic import encoding
from verify.logic.constraints import Solution, fix, values_of
from verify.runtime.deadline import Deadline

if TYPE_CHECKING:
    from verify.engines.miter import Miter

TABLE_ROWS = 65_536
TABLE_STEPS = 100_000_000
_TABLE_VALUES = 128 * TABLE_ROWS  # rows times ports


class NonBinary(NamedTuple):
    """A solution in which a labelled cell is neither true nor false."""

    message: str
    cell: Cell
    solution: Solution


class Example(NamedTuple):
    """One row of some kind."""

    row: Row
    others: int | None  # how many more there are; None if they were not counted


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
    def variables(self) -> int:
        """How many variables a solution gives a value to."""
        return len(self.variable)

    @property
    def non_binary(self) -> NonBinary | None:
        """On an ordinary board there is none: a cell holds a mine or does not."""
        return None

    def literal(self, cell: Cell) -> int:
        """What makes the label on this cell true."""
        variable = self.variable[self.board.index(cell)]
        return -variable if self.gadget.labels[cell].negated else variable

    def seen_from(self, index: int) -> list[int]:
        """The variables of the covered cells that the cell at this index would see if it were opened."""
        return [self.variable[near] for near in self.board.neighbours(index) if near in self.variable]

    def shown(self, index: int, true: Container[int]) -> tuple[int, ...]:
        """The clues that it may show when these variables are true."""
        board, cell = self.board, self.board.cell(index)
        mines = [
            near for near in board.neighbours(index) if board.kinds[near] == MINE or self.variable.get(near) in true
        ]
        return board.variant.shown(cell, board.variant.total(cell, board.cells(mines)))

    def unequal_sums(self, index: int, given: Sequence[int]) -> Pair | None:
        """Two solutions in which its total differs, if there are any."""
        if not self.board.variant.is_sum:
            return next(
                filter(None, (self.solutions.unequal_counts([one], given) for one in self.seen_from(index))), None
            )
        pairs = zip(self.board.neighbours(index), self.board.variant.weights(self.board.cell(index)), strict=True)
        weights = [weight for near, weight in pairs if near in self.variable]
        return self.solutions.unequal_counts(encoding.terms_of(weights, self.seen_from(index)), given)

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
        columns = dict(zip(self.gadget.ports, self.space.columns, strict=True))
        return self._claim.evaluate(columns, self.space.everything, self.deadline.spend)

    def counts(self, cap: int | None = None) -> RowsByCount:
        """The rows by their number of solutions. Exact counts are kept, and then serve for any cap."""
        if self._exact_counts is not None:
            return self._exact_counts
        counts = self.solutions.count_by_row(self.ports, self.space, cap)
        if cap is None:
            self._exact_counts = counts
        return counts

    @cached_property
    def _miter(self) -> "Miter | None":
        return self.solutions.miter(self.ports) if len(self.ports) > FEW_COLUMNS else None

    def _example(self, ask: Callable[["Miter"], Row | None], build: Callable[[], Rows]) -> Example | None:
        """A row of some kind: from the miter, if there is one and it can tell, and else from the set of them all."""
        if self._miter:
            with self.deadline.attempt(self._miter.steps):
                row = ask(self._miter)
                return None if row is None else Example(row, None)
        rows = build()
        return Example(next(self.space.each(rows)), self.space.size(rows) - 1) if rows else None

    @property
    def _claim(self) -> Formula:
        assert self.gadget.claim
        return self.gadget.claim

    def has_solution(self) -> bool:
        """Whether any row has a solution."""
        return self.solutions.find() is not None if self._miter else bool(self.rows)

    def claimed_row(self) -> Example | None:
        """A row that satisfies the claim."""
        return self._example(lambda miter: miter.claimed_row(self._claim, self.gadget.ports), lambda: self.claimed)

    def unclaimed_row(self) -> Example | None:
        """A row that has a solution, and does not satisfy the claim."""
        return self._example(
            lambda miter: miter.unclaimed_row(self._claim, self.gadget.ports),
            lambda: self.space.without(self.rows, self.claimed),
        )

    def unsolved_row(self) -> Example | None:
        """A row that satisfies the claim, and has no solution."""
        return self._example(
            lambda miter: miter.unsolved_row(self._claim, self.gadget.ports),
            lambda: self.space.without(self.claimed, self.rows),
        )

    def ambiguous_row(self) -> Example | None:
        """A row that has more than one solution."""
        return self._example(
            lambda miter: miter.ambiguous_row,
            lambda: self.space.union(rows for count, rows in self.counts(cap=2).items() if count > 1),
        )

    @cached_property
    def _listed(self) -> list[Row] | None:
        """The rows that have a solution, in order; None if there are too many."""
        most = min(TABLE_ROWS, _TABLE_VALUES // max(1, len(self.ports)))
        if self._miter:
            from verify.engines.search import listed_rows  # noqa: PLC0415 (slow to import)

            return listed_rows(self._miter, most)
        return list(self.space.all(self.rows)) if self.space.size(self.rows) <= most else None

    @cached_property
    def formula(self) -> str | None:
        """The shortest formula for what the board does, if there is a short one."""
        from verify.logic.shortest_formula import shortest_formula  # noqa: PLC0415 (most runs need no formula)

        return None if self._listed is None else shortest_formula(self.gadget.ports, self._listed)

    def table(self) -> Table | None:
        """Each row that has a solution, in order, with their number; None if there are too many rows."""
        if self._listed is None:
            return None
        if self._miter and not self.ambiguous_row():
            return dict.fromkeys(self._listed, 1)
        by_count = self.counts()
        if len(by_count) == 1:
            return dict.fromkeys(self._listed, *by_count)
        return dict(sorted((row, count) for count, rows in by_count.items() for row in self.space.all(rows)))
