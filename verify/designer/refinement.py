"""Refining the encoding: clauses that rule out every candidate to which a counterexample applies."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, product

from gadgets.game.board import Board
from gadgets.game.grid import Cell, plus
from gadgets.game.variant import Window
from gadgets.layout.lattice import ring
from verify.designer.clauses import FALSE, constant
from verify.designer.counterexamples import APPEARS, GOES, Change, Counterexample
from verify.designer.encoding import Encoding
from verify.designer.sums import Literals

_SMALL = 4  # the most cells in a change that is worth forbidding everywhere at once
_FORBID_STEPS = 50


class Refinement:
    """Adds clauses to an encoding's solver. None of them rules out a gadget that would pass."""

    def __init__(self, encoding: Encoding) -> None:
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
        self._flush()

    def exclude(self, board: Board) -> None:
        """Rule out one candidate. This deals with any fault that gives no counterexample, so the search always ends."""
        self._clauses.add(*(-literal for literal in self.encoding.same_board(board)))
        self._flush()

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

    def _flush(self) -> None:
        self.encoding.solver.add(self._clauses.constraints)
        self._clauses.constraints.clear()
