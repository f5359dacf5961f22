"""Finding the seams of an outline, together with a NOT tile or a crossing that has them.

The narrowest seam of a mere wire is often a dead end, and one that can be negated is less often so. The crossing is the
hardest tile, and a seam that has one seldom lacks another.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from gadgets import limits
from gadgets.compiler.jobs import DIRECTION
from gadgets.formats.claim import parse_formula
from gadgets.game.board import BLANK, COVERED, NUMBER
from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.game.variant import Window
from gadgets.model.gadget import Gadget
from gadgets.model.spec import Spec
from verify.checks import passes
from verify.checks.subject import Subject
from verify.designer.attempt import prefer_clues, sparse
from verify.designer.clauses import FALSE, TRUE, ClauseBuilder, constant
from verify.designer.counterexamples import Refinement, common_counterexamples
from verify.designer.encoding import Candidate, cells_where
from verify.designer.kits.aims import Aim
from verify.designer.kits.encoding import TileCandidates
from verify.designer.kits.jobs import Job
from verify.designer.kits.outline import Seam, Seams, TileOutline, needs_mines
from verify.designer.sums import Literals
from verify.logic.constraints import Constraint, Solution, clause
from verify.runtime.deadline import Deadline

_NARROW = (1, 2, 4)  # numbers of covered cells


class SeamOutcome(NamedTuple):
    """With no seams, and not `impossible`, the attempt ran out of effort or time."""

    seams: Seams | None = None
    tile: Gadget | None = None  # the one that was found with them
    impossible: bool = False


@dataclass(frozen=True)
class SeamAttempt:
    """One bounded search for new seams that have a tile for one of `jobs`. Narrow ones are tried first."""

    outline: TileOutline
    jobs: tuple[Job, ...]  # they differ at most in the signs of their outputs, and then have every choice of those
    aim: Aim
    known: tuple[Seams, ...]
    seed: str
    effort: int
    until: float | None

    def run(self) -> SeamOutcome:
        """Try each narrower search with a quarter of the effort, and then the whole search with all of it."""
        deadline = Deadline.at(self.until)
        with deadline.attempt(None):
            encoding = _SeamEncoding(self.outline, self.jobs, self.aim, self.seed, deadline)
            for seams in self.known:
                encoding.exclude(seams)
            refinement = Refinement(encoding)
            prefer_clues(encoding)
            narrow = list(map(encoding.at_most, _NARROW))
            for assumptions in [[narrow[-1], sparse(encoding)], *([guard] for guard in narrow)]:
                with deadline.attempt(self.effort // 4):
                    if found := encoding.search(refinement, assumptions):
                        return found
            with deadline.attempt(self.effort):
                return encoding.search(refinement, []) or SeamOutcome(impossible=True)
        return SeamOutcome()


class _SeamEncoding(TileCandidates):
    """A tile whose bands are blank, and alike where the outline says so. A cell beyond it is hidden if it is safe.

    The signs of its outputs may be left to the solver. A counterexample holds whatever they are, since they do not
    change which ports flip together.
    """

    def __init__(self, outline: TileOutline, jobs: tuple[Job, ...], aim: Aim, seed: str, deadline: Deadline) -> None:
        self.outline, self._jobs, self._require = outline, jobs, aim.require
        sides = jobs[0].sides
        bands = {side: outline.bands[outline.input_like(side)] for side in sides}
        self._at = {
            side: {cell: outline.on_board(outline.on_side(side, cell)) for cell in bands[side]} for side in sides
        }
        self._bands = {there for band in self._at.values() for there in band.values()}
        self._beyond = self._bands - set(map(outline.on_board, outline.own))
        self._signs: dict[str, int] = {}
        labels = {outline.on_side(side, outline.port): Label(side, port=True) for side in sides}
        at_seams = {outline.on_side(side, cell): BLANK for side in sides for cell in bands[side]}
        at_seams |= dict.fromkeys(labels, COVERED)
        # In a parsimonious tile the wanted solutions are the only ones, so what they share is the seam.
        require = tuple(sorted({*aim.require, "parsimonious"}))
        super().__init__(outline, aim, Spec(outline.gadget(jobs[0], at_seams, labels, require, sides)), seed, deadline)
        self.free = [cell for cell in self.free if cell not in self._bands]
        self._seams = {side: self._literals_of_seam(side) for side in outline.inputs if side in sides}
        self._extra = ClauseBuilder(self.solver.fresh, deadline)
        for side in sides:
            self._tie(side)
        for side in self._seams:
            for cell in self._at[side].values():
                self._settle_windows(cell)
        for window in outline.windows_of_neighbours(at_seams):
            self._keep_clear(window)
        self.solver.add(self._extra.constraints)

    def _copy(self, order: Sequence[Cell], row: Mapping[str, int]) -> Literals:
        mine = dict(super()._copy(order, row))
        for side in self._at:
            if len(self._jobs) > 1 and DIRECTION[side] == "out":
                if side not in self._signs:
                    self._signs[side] = self.clauses.fresh()
                mine[self._at[side][self.outline.port]] = self._signs[side] if row[side] else -self._signs[side]
        return mine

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

    def _literals_of_seam(self, side: str) -> list[Literals]:
        """For each field of `Seam`, the literals that put the cells of this input's band in it."""
        band = self._at[side]
        by_signal = {mine[band[self.outline.port]]: mine for mine in self.copies}
        return [
            {cell: literals[there] for cell, there in band.items()}
            for literals in (by_signal[TRUE], by_signal[FALSE], self.flag)
        ]

    def _tie(self, side: str) -> None:
        """This side has its seam, whose covered cells follow its signal."""
        equal, opposite, mines = self._seams[self.outline.input_like(side)]
        equate, band = self._extra.equate, self._at[side]
        for cell, there in band.items():
            self._extra.add(-equal[cell], -opposite[cell])
            equate([self.covered[there]], [self._extra.either(equal[cell], opposite[cell])])
            equate([self.flag[there]], [mines[cell]])
            for mine in self.copies:
                signal = mine[band[self.outline.port]]
                equate([mine[there]], [equal[cell]], guard=[signal])
                equate([mine[there]], [opposite[cell]], guard=[-signal])

    def _settle_windows(self, cell: Cell) -> None:
        """A window that lies across the seam and needs a mine must have a known one, on which both tiles can rely."""
        for window in self.variant.windows(cell):
            if (
                needs_mines(self.variant, window)
                and self._beyond.intersection(window.cells)
                and self.kinds.keys() >= {*window.cells}
            ):
                self._extra.add(*(self.flag[other] for other in window.cells))

    def _keep_clear(self, window: Window) -> None:
        """Unless the border and the seam satisfy a window of the next tile, its cells inside this one are clues."""
        outline = self.outline
        inside = [outline.on_board(cell) for cell in window.cells if cell in outline.own and cell not in outline.border]
        is_small = len(window.cells) <= limits.FORMULA_CELLS
        for places in self.variant.window_relation(window).clauses if is_small else [()]:
            satisfied = [self._is_known(window.cells[abs(place) - 1], mine=place > 0) for place in places]
            for cell in inside:
                self._extra.add(self.clue[cell], *satisfied)

    def _is_known(self, cell: Cell, mine: bool) -> int:
        """A literal that says that the border or the seam has a known mine here; or that it has a safe cell."""
        there = self.outline.on_board(cell)
        if there not in self._bands:
            return constant(self.outline.in_border(cell) == mine)
        return self.flag[there] if mine else self._extra.either(self.clue[there], self.hidden[there])

    def at_most(self, width: int) -> int:
        """A literal that allows each seam only so many covered cells."""
        guard = self.solver.fresh()
        for side in self._seams:
            covered = tuple(self.covered[cell] for cell in self._at[side].values())
            self.solver.add([Constraint(covered, 0, width, (guard,))])
        return guard

    def exclude(self, seams: Seams) -> None:
        """Rule out one choice of seams."""
        differences = [
            -literal if cell in cells else literal
            for side, seam in seams.items()
            for cells, literals in zip(seam, self._seams[side], strict=True)
            for cell, literal in literals.items()
        ]
        self.solver.add([clause(differences)])

    def search(self, refinement: Refinement, assumptions: Sequence[int]) -> SeamOutcome | None:
        """A tile that meets the assumptions, with its seams; or None if there is no such tile."""
        while (solution := self.solver.solve(assumptions)) is not None:
            gadget, solutions = self.candidate(solution)
            row = {side: int(band[self.outline.port] in solutions[0]) for side, band in self._at.items()}
            job = next(job for job in self._jobs if parse_formula(job.claim).evaluate(row, 1))
            candidate = Candidate(replace(gadget, claim=parse_formula(job.claim)), solutions)
            turns = (list(common_counterexamples(candidate, turn, self.deadline)) for turn in range(len(self.copies)))
            counterexamples = next(filter(None, turns), None)
            if counterexamples is None:
                return self._outcome(job, candidate, solution)
            for counterexample in counterexamples:
                refinement.add(counterexample)
        return None

    def _outcome(self, job: Job, candidate: Candidate, solution: Solution) -> SeamOutcome:
        """The tile is left to be sought again if it cannot be entered, or fails without the safe cells beyond it."""
        seams = {
            side: Seam(*(cells_where(literals, solution) for literals in fields))
            for side, fields in self._seams.items()
        }
        spec = self.outline.spec(job, seams, self._require)
        blanks = spec.board.cells(spec.board.where(BLANK, NUMBER))
        tile = spec.filled(spec.board.changed({cell: candidate.gadget.board[cell] for cell in blanks}))
        serves = passes(Subject(tile, "auto", self.deadline)) and not self.rejects(candidate)
        return SeamOutcome(seams, tile if serves else None)
