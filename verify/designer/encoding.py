"""The candidates that a spec allows, as one SAT problem.

Each cell has literals for its kind: covered, a known mine (a flag) or a clue. Each wanted row of the truth table has a
copy of the mines under the covered cells, and every copy must meet every clue. So a solution of this problem is a board
that has all the wanted solutions. It may have unwanted ones too; `counterexamples` rules those out.
"""

from collections.abc import Container, Mapping, Sequence
from itertools import count, islice, product
from random import Random
from typing import NamedTuple

from gadgets.errors import InputError
from gadgets.game.board import BLANK, CLUES, COVERED, HIDDEN, MINE, NUMBER, OUTSIDE, Board
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget
from gadgets.model.spec import Spec
from verify.counting.rows import row_space
from verify.designer.clauses import FALSE, TRUE, ClauseBuilder, constant
from verify.designer.sums import ClueNumbers, ClueSums, Literals
from verify.logic.constraints import Problem, Solution, clause, exactly, holds
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline

ROWS = 256
Mines = frozenset[Cell]  # known mines included


class Candidate(NamedTuple):
    """A filled spec, with one solution for each wanted row."""

    gadget: Gadget
    solutions: list[Mines]


def wanted_rows(gadget: Gadget, deadline: Deadline) -> list[dict[str, int]]:
    """The values of labels that some solution must have: each row of the published table, and of the claim."""
    assert gadget.claim
    space = row_space(range(len(gadget.ports)), int, deadline)
    columns = dict(zip(gadget.ports, space.columns, strict=True))
    allowed = space.each(gadget.claim.evaluate(columns, space.everything, deadline.spend))
    claimed = [dict(zip(gadget.ports, row, strict=True)) for row in islice(allowed, ROWS + 1)]
    published = []
    if gadget.table:
        for row in gadget.table.rows:
            pairs = zip(gadget.table.columns, row, strict=True)
            published.append({label.name: 1 - value if label.negated else value for label, value in pairs})
    if len(claimed) + len(published) > ROWS:
        raise InputError(f"a spec may ask for at most {ROWS} rows", gadget.place_of("claim"))
    return published + [row for row in claimed if not any(row.items() <= other.items() for other in published)]


class Candidates:
    """A solver whose solutions are the candidates, and the meaning of its variables.

    `covered`, `flag`, `hidden` and `clue` give each drawn cell a literal that says it is of that kind. Each of `copies`
    gives it one that says it is a covered mine in that wanted row. What the spec settles is TRUE or FALSE.
    """

    def __init__(self, spec: Spec, seed: str, deadline: Deadline) -> None:
        self.spec = spec
        self.deadline = deadline
        self.variant = spec.board.variant
        self.kinds = dict(spec.board.drawn())
        self.blanks = [cell for cell, kind in self.kinds.items() if kind in (BLANK, NUMBER)]
        self.free = [cell for cell in self.blanks if self.kinds[cell] == BLANK]  # these may become any kind
        self._shared = spec.gadget.shared_cells

        variables = count(TRUE + 1)
        self.clauses = ClauseBuilder(lambda: next(variables), deadline)
        order = list(self.kinds)
        Random(seed).shuffle(order)  # the solver's first guesses follow the numbering
        self.covered = {cell: self._is_covered(cell) for cell in order}
        self.flag = {cell: self._is_flag(cell) for cell in order}
        self.hidden = {cell: self._is_hidden(cell) for cell in order}
        self.clue = {cell: self._is_clue(cell) for cell in order}
        self.copies = [self._copy(order, row) for row in wanted_rows(spec.gadget, deadline)]
        sums = ClueSums if self.variant.shows_total and self.variant.clues is None else ClueNumbers
        self.sums = sums(self.variant, self.clauses, self.clue, self.flag, self.copies)
        for cell in order:
            self._add_sum(cell)
        self.windows = [
            one
            for cell in order
            for one in self.variant.windows(cell)
            if self.variant.applies(one, self.kinds.__contains__)
        ]
        self._add_windows()
        if "zero-closed" in spec.gadget.require:
            self._add_zero_closed()
        if "balanced" in spec.gadget.require:
            self.add_balanced(self.kinds.keys() - spec.gadget.port_cells("in"))

        problem = Problem(next(variables) - 1, [clause([TRUE]), *self.clauses.constraints])
        self.clauses.constraints.clear()  # the solver keeps its own
        self.solver = Solver(problem, deadline, chatty=True)
        self.clauses.fresh = self.solver.fresh

    def candidate(self, solution: Solution) -> Candidate:
        """The candidate that a solution of the solver stands for."""
        flags = cells_where(self.flag, solution)
        kinds = {}
        for cell in self.blanks:
            if holds(self.clue[cell], solution):
                kinds[cell] = self.sums.number(cell, flags, solution)
            elif holds(self.hidden[cell], solution):
                kinds[cell] = HIDDEN
            else:
                kinds[cell] = MINE if cell in flags else COVERED
        gadget = self.spec.filled(self.spec.board.changed(kinds))
        return Candidate(gadget, [flags | cells_where(mine, solution) for mine in self.copies])

    def rejects(self, candidate: Candidate) -> bool:
        """Whether it fails a condition that no check states. If so, the solver has been told."""
        return False

    def flush(self) -> None:
        """Give the solver the clauses that have been built since it was made."""
        self.solver.add(self.clauses.constraints)
        self.clauses.constraints.clear()

    def same_number(self, cell: Cell, board: Board) -> list[int]:
        """Literals that all hold exactly when a blank has its number on that board, given the known mines there."""
        flags = {near for near in self.variant.neighbours(cell) if board[near] == MINE}
        return self.sums.shows(cell, board[cell], flags)

    def same_board(self, board: Board) -> list[int]:
        """Literals that all hold exactly when the candidate is this board."""
        literals = []
        for cell in self.blanks:
            if board[cell] == COVERED:
                literals.append(self.covered[cell])
            elif board[cell] == MINE:
                literals.append(self.flag[cell])
            elif board[cell] == HIDDEN:
                literals.append(self.hidden[cell])
            else:
                literals += [self.clue[cell], *self.same_number(cell, board)]
        return literals

    def clues_that_see(self, cell: Cell) -> list[Cell]:
        """The drawn cells that would see this one if they were clues."""
        return [near for near in self.variant.seen_by(cell) if near in self.kinds]

    def _is_covered(self, cell: Cell) -> int:
        if self.kinds[cell] != BLANK:
            return constant(self.kinds[cell] == COVERED)
        if any(self.spec.board[near] == OUTSIDE for near in self.variant.touching(cell)):
            return FALSE  # `sealed` forbids it
        return self.clauses.fresh()

    def _is_flag(self, cell: Cell) -> int:
        if self.kinds[cell] != BLANK:
            return constant(self.kinds[cell] == MINE)
        touching = self.variant.touching
        outside = [near for near in touching(cell) if self.spec.board[near] == OUTSIDE]
        ports = {self._shared[far] for near in outside for far in touching(near) if far in self._shared}
        if ports.difference(self.spec.gadget.seams):
            return FALSE  # `sealed` forbids an outside cell to touch both a port and a known mine
        return self.clauses.fresh()

    def _is_hidden(self, cell: Cell) -> int:
        if self.kinds[cell] == BLANK and self.variant.has_hidden_cells:
            return self.clauses.fresh()
        return constant(self.kinds[cell] == HIDDEN)

    def _is_clue(self, cell: Cell) -> int:
        others = [kind[cell] for kind in (self.covered, self.flag, self.hidden) if kind[cell] != FALSE]
        if TRUE in others:
            return FALSE
        if not others:
            return TRUE
        clue = self.clauses.fresh()
        self.clauses.constraints.append(exactly(1, (*others, clue)))
        return clue

    def _copy(self, order: Sequence[Cell], row: Mapping[str, int]) -> Literals:
        """The covered mines of a solution in which the labels have the values of this row."""
        gadget = self.spec.gadget
        value = {name: constant(row[name] == 1) if name in row else self.clauses.fresh() for name in gadget.cell_of}
        mine = {}
        for cell in order:
            if label := gadget.labels.get(cell):
                mine[cell] = -value[label.name] if label.negated else value[label.name]
            elif self.covered[cell] == FALSE:
                mine[cell] = FALSE
            else:
                mine[cell] = self.clauses.fresh()
                self.clauses.add(self.covered[cell], -mine[cell])
        return mine

    def _add_sum(self, cell: Cell) -> None:
        kind = self.kinds[cell]
        if kind in CLUES:
            self.sums.add_given(cell, kind)
        elif kind not in (MINE, HIDDEN) and (numbers := self._silent_numbers(cell)):
            self.sums.add_silent(cell, self._may_leak(cell), numbers)
        elif kind in (BLANK, NUMBER):
            self.sums.add_chosen(cell)

    def _silent_numbers(self, cell: Cell) -> tuple[int, ...]:
        """The numbers of which one must fit a cell whenever it is safe; none if it need not be silent."""
        return tuple(self.variant.numbers) if "silent" in self.spec.gadget.require and cell not in self._shared else ()

    def _may_leak(self, cell: Cell) -> int:
        """A literal that excuses such a cell."""
        return self.hidden[cell]

    def _add_windows(self) -> None:
        for window, mine in product(self.windows, self.copies):
            mines = [self.clauses.either(self.flag.get(cell, FALSE), mine.get(cell, FALSE)) for cell in window.cells]
            for literals in self.clauses.meeting(self.variant.window_relation(window), mines):
                self.clauses.add(*literals)

    def _add_zero_closed(self) -> None:
        """No clue that is 0 touches a covered cell."""
        for cell, kind in self.kinds.items():
            if kind in (0, BLANK, NUMBER):
                not_zero = [] if kind == 0 else self.sums.not_zero(cell)
                for near in self.variant.touching(cell):
                    if near in self.kinds:
                        self.clauses.add(-self.clue[cell], -self.covered[near], *not_zero)

    def add_balanced(self, counted: Container[Cell]) -> None:
        """Every copy has the same number of mines in these cells."""
        cells = _by_halves([cell for cell in self.kinds if self.covered[cell] != FALSE and cell in counted])
        totals = [self.clauses.count(mine[cell] for cell in cells) for mine in self.copies]
        for total in totals[1:]:
            self.clauses.equate(totals[0], total)


def cells_where(literals: Literals, solution: Solution) -> frozenset[Cell]:
    """The cells whose literals hold."""
    return frozenset([cell for cell, literal in literals.items() if holds(literal, solution)])


def _by_halves(cells: list[Cell]) -> list[Cell]:
    """An order in which each half is a compact patch, so that a totalizer's partial sums mean something."""
    if len(cells) < 3:
        return cells
    rows, columns = zip(*cells, strict=True)
    if max(rows) - min(rows) >= max(columns) - min(columns):
        cells = sorted(cells)
    else:
        cells = sorted(cells, key=lambda cell: (cell[1], cell[0]))
    half = len(cells) // 2
    return _by_halves(cells[:half]) + _by_halves(cells[half:])
