"""A gadget under examination, with what several checks need computed once."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gadgets.errors import InputError, Place, listed
from gadgets.game.grid import Cell, where
from gadgets.game.label import Label
from gadgets.model.gadget import Gadget, Row
from verify.core import encoding
from verify.core.constraints import Solution
from verify.core.results import Table
from verify.counting.rows import Rows, RowSpace, row_space
from verify.engines import solutions_of
from verify.engines.rule_tables import solutions_of_rules
from verify.engines.solutions import RowsByCount
from verify.runtime.deadline import Deadline

TABLE_ROWS = 65_536
TABLE_STEPS = 100_000_000
_TABLE_VALUES = 128 * TABLE_ROWS  # rows times ports
_SORTED = 500  # solutions; more than this are searched in order instead


class Fault(NamedTuple):
    message: str
    at: str | Cell | Place  # a key of the file, a cell of the board, or an exact place
    cells: Sequence[Cell] = ()
    mines: Sequence[tuple[Cell, ...]] = ()  # the witnesses: none, one, or two that differ
    impossible: Sequence[int] | None = None  # literals that some solution should have, and none has


class Subject:
    def __init__(self, gadget: Gadget, engine: str, deadline: Deadline) -> None:
        self.gadget, self.board, self.engine, self.deadline = gadget, gadget.board, engine, deadline
        self.variable = encoding.variables(self.board)
        self.solutions = (
            solutions_of_rules(gadget.rules, self.board, engine, deadline)
            if gadget.rules
            else solutions_of(self.board, engine, deadline)
        )
        self.ports = [self.literal(gadget.cell_of[name]) for name in gadget.ports]
        self._exact: RowsByCount | None = None

    def literal(self, cell: Cell) -> int:
        """What makes the label on this cell true."""
        variable = self.variable[self.board.index(cell)]
        return -variable if self.gadget.labels[cell].negated else variable

    def literal_of(self, label: Label) -> int:
        return self.literal(self.gadget.cell_of[label.name]) * (-1 if label.negated else 1)

    def mines(self, *solutions: Solution) -> list[tuple[Cell, ...]]:
        return [encoding.mines(self.board, solution) for solution in solutions]

    def witness(self, given: Sequence[int]) -> list[tuple[Cell, ...]]:
        """The mines of one solution that is known to exist."""
        return self.mines(next(self.solutions.each(given)))

    def canonical(self, given: Sequence[int], count: int) -> list[Solution]:
        """The first solutions, in an order that no engine affects: at the first cell where two differ, safe wins."""
        some = list(islice(self.solutions.each(given), _SORTED + 1))
        if len(some) <= _SORTED:
            return sorted(some, key=lambda solution: [-variable for variable in sorted(solution)])[:count]
        found: list[Solution] = []
        branches = [list(given)]  # the next to explore is last
        while branches and len(found) < count:
            path = branches.pop()
            if (solution := self.solutions.find(path)) is None:
                continue
            for variable in range(len(path) - len(given) + 1, len(self.variable) + 1):
                safe = self.solutions.find([*path, -variable]) if variable in solution else solution
                if safe is not None:
                    solution = safe
                    branches.append([*path, variable])
                path.append(variable if safe is None else -variable)
            found.append(solution)
        return found

    @cached_property
    def space(self) -> RowSpace:
        return row_space(self.ports, self.solutions.rank, self.deadline)

    @cached_property
    def rows(self) -> Rows:
        """The port values that some solution has."""
        return self.solutions.rows(self.ports, self.space)

    @cached_property
    def claimed(self) -> Rows:
        assert self.gadget.claim
        columns = dict(zip(self.gadget.ports, self.space.columns, strict=True))
        return self.gadget.claim.evaluate(columns, self.space.everything, self.deadline.spend)

    @cached_property
    def stray(self) -> Fault | None:
        """Over a rule table, a labelled cell must hold 0 or 1. That too is proved, and not assumed."""
        if self.gadget.rules is None:
            return None
        from verify.infinite.encoding import encoding_of

        symbols = encoding_of(self.gadget)
        for cell, label in self.gadget.labels.items():
            if (solution := self.solutions.find([-symbols.holds(cell, bit) for bit in "01"])) is not None:
                message = f"`{label}` at {where(cell)} can hold {symbols.symbol(cell, solution)}, which is not 0 or 1"
                return Fault(message, cell, (cell,), self.mines(solution))
        return None

    def counts(self, cap: int | None = None) -> RowsByCount:
        """The rows by their number of solutions. Exact counts are kept, and then serve for any cap."""
        if self._exact is not None:
            return self._exact
        tally = self.solutions.count_by_row(self.ports, self.space, cap)
        if cap is None:
            self._exact = tally
        return tally

    def listed(self) -> bool:
        size = self.space.size(self.rows)
        return size <= TABLE_ROWS and size * len(self.ports) <= _TABLE_VALUES

    @cached_property
    def formula(self) -> str | None:
        """The simplest formula for what the board does, if there is a short one."""
        from verify.core.shortest_formula import shortest_formula

        return shortest_formula(self.gadget.ports, list(self.space.all(self.rows))) if self.listed() else None

    def table(self) -> Table | None:
        """Each row that has a solution, with their number; None if there are too many rows."""
        if self.stray:
            raise InputError(
                f"{self.stray.message}, so there is no truth table", self.gadget.place_of(self.stray.cells[0])
            )
        if not self.listed():
            return None
        tally = self.counts()
        counts = {row: count for count, rows in tally.items() for row in self.space.all(rows)}
        return counts if len(tally) == 1 else dict(sorted(counts.items()))


def spelled(names: Iterable[object], row: Row) -> str:
    return listed((f"{name}={value}" for name, value in zip(names, row, strict=True)), 64) or "the empty row"
