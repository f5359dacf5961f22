"""The counterexamples to a candidate, which are solutions that it should not have, and the clauses that they become.

Each is kept as its difference from a wanted solution. Any board on which that change leads from a wanted solution to
another solution has the same fault, so the smaller the change, the more boards it rules out.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, product
from typing import NamedTuple

from gadgets.game.board import MINE, Board
from gadgets.game.grid import Cell, plus
from gadgets.game.variant import Window
from gadgets.layout.lattice import ring
from gadgets.model.gadget import Gadget
from verify.checks.check import Fault
from verify.designer.clauses import FALSE, constant
from verify.designer.encoding import Candidate, Candidates, Mines
from verify.designer.sums import Literals
from verify.logic.constraints import Solution
from verify.logic.encoding import problem_of
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline

APPEARS, GOES = 1, -1  # what happens to the mine in a cell
Change = tuple[tuple[Cell, int], ...]  # cells, each with APPEARS or GOES
Values = Mapping[Cell, bool]  # whether each of some cells holds a mine

_WRONG_ROWS = 16  # the most rows, beyond the wanted ones, that are examined for one candidate


class Counterexample(NamedTuple):
    """A change that must not lead from a wanted solution to another solution. It holds whatever the seed."""

    change: Change
    before: tuple[tuple[Cell, bool], ...] = ()  # only from solutions with a mine, or none, in these cells
    covered: tuple[Cell, ...] = ()  # only if these cells are covered
    without_flags: bool = False  # the change is on the board without flags, and matters only if a known mine goes
    anywhere: bool = False  # a change of this shape is unwanted wherever it lies, away from the ports


class NearbySolutions:
    """Finds solutions of a board that are close to a given one."""

    def __init__(self, variable: Mapping[Cell, int], solver: Solver) -> None:
        self.variable = variable
        self.solver = solver

    @staticmethod
    def of(board: Board, deadline: Deadline) -> "NearbySolutions":
        """Those of a whole board."""
        variable = {board.cell(index): variable for variable, index in enumerate(board.covered, 1)}
        return NearbySolutions(variable, Solver(problem_of(board), deadline, chatty=True))

    def minimal_change(self, start: Mines, values: Values) -> Change:
        """A change from `start` to a solution with these values, of which no part will do. Empty if there is none."""
        given = [self.variable[cell] if mine else -self.variable[cell] for cell, mine in values.items()]
        if not self.solver.satisfiable(given):
            return ()
        unchanged = {cell: variable if cell in start else -variable for cell, variable in self.variable.items()}
        solution = self._keeping_most(given, [unchanged[cell] for cell in unchanged if cell not in values])
        changed = self._changed(start, solution)
        for cell in list(changed):  # try to do without each in turn
            if cell in changed and cell not in values:
                kept = [literal for other, literal in unchanged.items() if other not in changed or other == cell]
                if (closer := self.solver.solve([*given, *kept])) is not None:
                    changed = self._changed(start, closer)
        return tuple(sorted(changed.items()))

    def flips(self, start: Mines, cells: Iterable[Cell], fixed: Values) -> Iterator[Change]:
        """Minimal changes that keep the fixed values, and between them flip each of these cells that can be flipped."""
        flipped: set[Cell] = set()
        for cell in cells:
            if cell in flipped:
                continue
            if change := self.minimal_change(start, {**fixed, cell: cell not in start}):
                flipped.update(changed for changed, _ in change)
                yield change

    def reaching(self, start: Mines, values: Values) -> Counterexample:
        """The counterexample when no solution should have these values."""
        change = self.minimal_change(start, values)
        changed = dict(change)
        return Counterexample(change, before=tuple((cell, cell in start) for cell in values if cell not in changed))

    def _keeping_most(self, given: Sequence[int], wishes: Sequence[int]) -> Solution:
        """A solution with the given literals, found by giving up the wishes in each unsatisfiable core."""
        while (solution := self.solver.solve([*given, *wishes])) is None:
            core = set(self.solver.core())
            wishes = [literal for literal in wishes if literal not in core]
        return solution

    def _changed(self, start: Mines, solution: Solution) -> dict[Cell, int]:
        return {
            cell: GOES if cell in start else APPEARS
            for cell, variable in self.variable.items()
            if (variable in solution) != (cell in start)
        }


def common_counterexamples(candidate: Candidate, turn: int, deadline: Deadline) -> Iterator[Counterexample]:
    """Many counterexamples at once, for the faults that nearly every candidate has. This is quicker than the verifier.

    The wanted solutions take turns as the start of the changes.
    """
    gadget, solutions = candidate
    if not solutions:
        return
    board = gadget.board
    start = solutions[turn % len(solutions)]
    if "deducible" in gadget.require:
        flags = board.cells(board.where(MINE))
        for change in NearbySolutions.of(board.without_flags(), deadline).flips(start, flags, {}):
            yield Counterexample(change, without_flags=True, anywhere=True)
    nearby = NearbySolutions.of(board, deadline)
    if "parsimonious" in gadget.require:
        ports = {cell: cell in start for cell in gadget.port_cells("in", "out")}
        inner = [cell for cell in nearby.variable if cell not in ports]
        for change in nearby.flips(start, inner, ports):
            yield Counterexample(change, anywhere=True)
    yield from _wrong_rows(candidate, start, nearby)


def _wrong_rows(candidate: Candidate, start: Mines, nearby: NearbySolutions) -> Iterator[Counterexample]:
    """Rows that the claim forbids, each reached from `start` and from the wanted solutions that differ in one port."""
    gadget, solutions = candidate
    ports = gadget.port_cells("in", "out")
    one_for_each_row = nearby.solver.each(nearby.variable[cell] for cell in ports)
    for solution in islice(one_for_each_row, len(solutions) + _WRONG_ROWS):
        row = {cell: nearby.variable[cell] in solution for cell in ports}
        if _claim_allows(gadget, row):
            continue
        for wanted in solutions:
            differing = [cell for cell in ports if row[cell] != (cell in wanted)]
            if wanted is start or len(differing) == 1:
                yield nearby.reaching(wanted, row)


def _claim_allows(gadget: Gadget, row: Values) -> bool:
    assert gadget.claim
    values = {gadget.labels[cell].name: int(mine != gadget.labels[cell].negated) for cell, mine in row.items()}
    return bool(gadget.claim.evaluate(values, 1))


def counterexamples_of_fault(
    candidate: Candidate, check: str, fault: Fault, deadline: Deadline
) -> Iterator[Counterexample]:
    """The counterexamples in the witnesses of a fault that the verifier found. Some checks give none."""
    gadget, solutions = candidate
    if not fault.mines or not solutions:
        return
    nearby = NearbySolutions.of(gadget.board, deadline)
    deciding = _deciding_cells(gadget, check, fault)
    for start in solutions:
        before = start.intersection(nearby.variable)  # a witness holds only the covered mines
        for after in map(frozenset, fault.mines):
            if deciding is not None:
                yield nearby.reaching(start, {cell: cell in after for cell in deciding})
            elif check == "balanced":
                inputs = set(gadget.port_cells("in"))
                if len(before - inputs) != len(after - inputs):
                    yield Counterexample(_difference(before, after))
            elif check == "silent" and gadget.board.variant.has_one_sum_for_a_number:
                cell, total = fault.cells[0], gadget.board.variant.total
                if cell not in before and total(cell, before) != total(cell, after):
                    yield Counterexample(_difference(before, after), before=((cell, False),), covered=(cell,))


def _deciding_cells(gadget: Gadget, check: str, fault: Fault) -> Sequence[Cell] | None:
    """The cells whose values alone make a witness wrong, for the checks that have such cells."""
    if check == "claim":
        return gadget.port_cells("in", "out")
    if check == "labels":
        return fault.cells
    if check == "table" and gadget.table:
        return [gadget.cell_of[label.name] for label in gadget.table.columns]
    return None


def _difference(before: Mines, after: Mines) -> Change:
    return tuple((cell, APPEARS if cell in after else GOES) for cell in sorted(before ^ after))


_SMALL = 4  # the most cells in a change that is worth forbidding everywhere at once
_FORBID_STEPS = 50


class Refinement:
    """Adds clauses to an encoding's solver. None of them rules out a gadget that would pass."""

    def __init__(self, encoding: Candidates) -> None:
        self.encoding = encoding
        self._clauses = encoding.clauses
        self._clues_that_see = {cell: encoding.clues_that_see(cell) for cell in encoding.kinds}
        self._windows_at: dict[Cell, list[Window]] = defaultdict(list)
        for window in encoding.windows:
            for cell in window.cells:
                self._windows_at[cell].append(window)
        self._shapes_done: set[object] = set()

    def add(self, counterexample: Counterexample) -> None:
        """Rule out every candidate that has this counterexample."""
        self._forbid(counterexample)
        if counterexample.anywhere and len(counterexample.change) <= _SMALL:
            for change in self._everywhere(counterexample):
                self._forbid(counterexample._replace(change=change))
        self.encoding.flush()

    def exclude(self, board: Board) -> None:
        """Rule out one candidate. This deals with any fault that gives no counterexample, so the search always ends."""
        self._clauses.add(*(-literal for literal in self.encoding.same_board(board)))
        self.encoding.flush()

    def _everywhere(self, counterexample: Counterexample) -> Iterator[Change]:
        """Its change in every orientation and at every place among the blanks, unless that has been done."""
        grid = self.encoding.variant.grid
        free = {grid.point(cell): cell for cell in self.encoding.free}
        # A second solution is as bad backwards as forwards, but the loss of a known mine has a direction.
        directions = (1,) if counterexample.without_flags else (1, -1)
        for symmetry, direction in product(grid.symmetries(), directions):
            turned = sorted(
                (grid.apply(symmetry, grid.point(cell)), direction * step) for cell, step in counterexample.change
            )
            anchor = turned[0][0]
            shape = tuple((plus(point, anchor, -1), step) for point, step in turned)
            pointing = ring(grid, anchor)  # tells a triangle that points up from one that points down
            key = shape, pointing, counterexample.without_flags
            if key in self._shapes_done:
                continue
            self._shapes_done.add(key)
            for start in free:
                if ring(grid, start) == pointing and all(plus(start, offset) in free for offset, _ in shape):
                    yield tuple((free[plus(start, offset)], step) for offset, step in shape)

    def _forbid(self, counterexample: Counterexample) -> None:
        """Add a clause for each copy: either the board stops the change, or the change cannot start from that copy."""
        encoding = self.encoding
        appearing = [cell for cell, step in counterexample.change if step == APPEARS]
        going = [cell for cell, step in counterexample.change if step == GOES]

        steps = dict(counterexample.change)
        clues = [
            clue for clue in dict.fromkeys(chain(*map(self._clues_that_see.__getitem__, steps))) if clue not in steps
        ]
        stopped = [-encoding.covered[cell] for cell in (*counterexample.covered, *appearing)]
        if counterexample.without_flags:
            no_flag_goes = self._clauses.fresh()
            for cell in going:
                self._clauses.add(-no_flag_goes, -encoding.flag[cell])
            stopped.append(no_flag_goes)

        for copy, mine in enumerate(encoding.copies):
            noticed = [encoding.sums.notices(clue, copy, steps) for clue in clues]
            noticed += self._broken_windows(steps, mine)
            cannot_start = [mine[cell] for cell in appearing]
            cannot_start += [-mine[cell] if was_mine else mine[cell] for cell, was_mine in counterexample.before]
            if counterexample.without_flags:
                cannot_start += [-self._is_mine(cell, mine) for cell in going]
            else:
                cannot_start += [-mine[cell] for cell in going]
            self._clauses.add(*noticed, *stopped, *cannot_start)
        encoding.deadline.spend(_FORBID_STEPS)

    def _broken_windows(self, steps: Mapping[Cell, int], mine: Literals) -> list[int]:
        """For each window that the change could break, a literal that holds only if it does so in this copy."""
        broken = []
        for window in dict.fromkeys(window for cell in steps for window in self._windows_at.get(cell, ())):
            after = [
                constant(steps[cell] == APPEARS) if cell in steps else self._is_mine(cell, mine)
                for cell in window.cells
            ]
            fails = self._clauses.meeting(~self.encoding.variant.window_relation(window), after)
            if [] not in fails:
                broken.append(self._clauses.only_if(fails))
        return broken

    def _is_mine(self, cell: Cell, mine: Literals) -> int:
        return self._clauses.either(self.encoding.flag.get(cell, FALSE), mine.get(cell, FALSE))
