"""Finding a seam, together with a NOT tile that has it at both ends.

The narrowest seam of a mere wire is often a dead end. One that can be negated seldom is.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

from gadgets.game.board import BLANK, COVERED
from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.model.spec import Spec
from verify.designer.attempt import prefer_clues, sparse
from verify.designer.clauses import FALSE, ClauseBuilder
from verify.designer.counterexamples import Refinement, common_counterexamples
from verify.designer.encoding import Candidates
from verify.designer.kits.outline import NOT_TILE, Seam, TileOutline
from verify.designer.sums import Literals
from verify.logic.constraints import Constraint, Solution, clause, holds
from verify.runtime.deadline import Deadline

_NARROW = (1, 2, 4)  # numbers of covered cells


class SeamOutcome(NamedTuple):
    """With no seam, and not `impossible`, the attempt ran out of effort or time."""

    seam: Seam | None = None
    impossible: bool = False


@dataclass(frozen=True)
class SeamAttempt:
    """One bounded search for a seam that is not yet known. Narrow ones are tried first."""

    outline: TileOutline
    require: tuple[str, ...]
    known: tuple[Seam, ...]
    seed: str
    effort: int
    until: float | None

    def run(self) -> SeamOutcome:
        """Try each narrower search with a quarter of the effort, and then the whole search with all of it."""
        deadline = Deadline.at(self.until)
        with deadline.attempt(None):
            encoding = _SeamEncoding(self.outline, self.require, self.seed, deadline)
            for seam in self.known:
                encoding.exclude(seam)
            refinement = Refinement(encoding)
            prefer_clues(encoding)
            narrow = list(map(encoding.at_most, _NARROW))
            for assumptions in [[narrow[-1], sparse(encoding)], *([guard] for guard in narrow)]:
                with deadline.attempt(self.effort // 4):
                    if found := encoding.search(refinement, assumptions):
                        return SeamOutcome(found)
            with deadline.attempt(self.effort):
                found = encoding.search(refinement, [])
                return SeamOutcome(found, impossible=found is None)
        return SeamOutcome()


class _SeamEncoding(Candidates):
    """A NOT tile whose two bands are blank and alike. A cell beyond the tile is hidden if it is safe."""

    def __init__(self, outline: TileOutline, require: tuple[str, ...], seed: str, deadline: Deadline) -> None:
        self.outline = outline
        self._left = {cell: outline.on_board(cell) for cell in outline.band}
        self._right = {cell: outline.on_board(outline.on_side("right", cell)) for cell in outline.band}
        self._bands = {*self._left.values(), *self._right.values()}
        self._beyond = self._bands - set(map(outline.on_board, outline.own))
        band = dict.fromkeys(outline.band, BLANK) | {outline.port: COVERED}
        labels = {outline.on_side(side, outline.port): Label(side, port=True) for side in NOT_TILE.sides}
        # In a parsimonious tile the wanted solutions are the only ones, so what they share is the seam.
        require = tuple(sorted({*require, "parsimonious"}))
        super().__init__(Spec(outline.gadget(NOT_TILE, band, labels, require, is_wide=True)), seed, deadline)
        self.free = [cell for cell in self.free if cell not in self._bands]
        port = self._left[outline.port]
        self._false, self._true = sorted(self.copies, key=lambda mine: mine[port] != FALSE)  # by the left signal
        self._extra = ClauseBuilder(self.solver.fresh, deadline)
        for cell in outline.band:
            self._tie(self._left[cell], self._right[cell])
            self._settle_windows(outline.on_board(cell))
        self.solver.add(self._extra.constraints)

    def _is_covered(self, cell: Cell) -> int:
        return self.clauses.fresh() if cell in self._bands and self.kinds[cell] == BLANK else super()._is_covered(cell)

    def _is_hidden(self, cell: Cell) -> int:
        if cell in self._bands:
            return self.clauses.fresh() if cell in self._beyond and self.kinds[cell] == BLANK else FALSE
        return super()._is_hidden(cell)

    def _is_clue(self, cell: Cell) -> int:
        if cell not in self._beyond:
            return super()._is_clue(cell)
        self.clauses.constraints.append(Constraint((self.covered[cell], self.flag[cell], self.hidden[cell]), 1, 1))
        return FALSE

    def _tie(self, left: Cell, right: Cell) -> None:
        """The two cells are of one kind, and if they are covered they follow the signals at their sides alike."""
        equate = self._extra.equate
        equate([self.covered[left]], [self.covered[right]])
        equate([self.flag[left]], [self.flag[right]])
        equate([self._true[left]], [self._false[right]])
        equate([self._false[left]], [self._true[right]])
        equate([self._true[left]], [-self._false[left]], guard=[self.covered[left]])

    def _settle_windows(self, cell: Cell) -> None:
        """A window that lies across the seam and needs a mine must have a known one, on which both tiles can rely."""
        for window in self.variant.windows(cell):
            if (
                not self.variant.window_relation(window).allows(0)
                and self._beyond.intersection(window.cells)
                and self.kinds.keys() >= {*window.cells}
            ):
                self._extra.add(*(self.flag[other] for other in window.cells))

    def at_most(self, width: int) -> int:
        """A literal that allows the seam only so many covered cells."""
        guard = self.solver.fresh()
        self.solver.add([Constraint(tuple(self.covered[cell] for cell in self._left.values()), 0, width, (guard,))])
        return guard

    def exclude(self, seam: Seam) -> None:
        """Rule out one seam."""
        sets = (seam.equal, self._true), (seam.opposite, self._false), (seam.mines, self.flag)
        differences = [
            -literals[there] if cell in cells else literals[there]
            for (cells, literals), (cell, there) in product(sets, self._left.items())
        ]
        self.solver.add([clause(differences)])

    def search(self, refinement: Refinement, assumptions: Sequence[int]) -> Seam | None:
        """The seam of a NOT tile that meets the assumptions, or None if there is no such tile."""
        while (solution := self.solver.solve(assumptions)) is not None:
            candidate = self.candidate(solution)
            turns = (list(common_counterexamples(candidate, turn, self.deadline)) for turn in range(len(self.copies)))
            counterexamples = next(filter(None, turns), None)
            if counterexamples is None:
                return self._seam(solution)
            for counterexample in counterexamples:
                refinement.add(counterexample)
        return None

    def _seam(self, solution: Solution) -> Seam:
        def cells(literals: Literals) -> frozenset[Cell]:
            return frozenset([cell for cell, there in self._left.items() if holds(literals[there], solution)])

        return Seam(cells(self._true), cells(self._false), cells(self.flag))
