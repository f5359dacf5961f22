"""The CEGIS loop, run for one seed and a bounded effort.

It tries narrower searches before the whole one, since they are quicker and find the gadgets that people expect. Each is
a list of literals for the solver to assume, so one that fails rules nothing out.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import dist, sqrt
from statistics import mean
from typing import NamedTuple

from gadgets.game.board import BLANK, NUMBER, OUTSIDE, Board
from gadgets.game.grid import Cell
from gadgets.model.spec import Spec
from verify.checks import CHECKS, required
from verify.checks.check import Fault
from verify.checks.subject import Subject
from verify.designer.clauses import TRUE
from verify.designer.counterexamples import Counterexample, Refinement, common_counterexamples, counterexamples_of_fault
from verify.designer.encoding import Candidates
from verify.logic.constraints import Constraint, clause
from verify.runtime.deadline import Deadline

_FEW_CHANGES = 4
_ROOMY = range(40, 1001)  # how many blanks make a sparse board worth trying
_COVERED_PER_SIDE = 2.6  # a sparse board has at most so many covered cells, times the square root of its blanks
_CLUES_PER_CELL = 3  # and at least so many clues see each cell that is not a clue
_HUB_RADIUS = 4.3  # in cells
_SPOKE_RADIUS = 1.5
_SPOKE_STEPS = 20


def few_changes(encoding: Candidates, changed: Sequence[int]) -> Iterator[list[int]]:
    """For a repair: no changed clue, then at most one, and so on."""
    for most in range(_FEW_CHANGES + 1):
        guard = encoding.solver.fresh()
        encoding.solver.add([Constraint(tuple(changed), 0, most, (guard,))])
        yield [guard]


def plain_boards(encoding: Candidates) -> Iterator[list[int]]:
    """For a design: clues in every blank, then a sparse board, then clues all along the border."""
    yield [encoding.clue[cell] for cell in encoding.blanks]
    if len(encoding.free) in _ROOMY and encoding.spec.gadget.ports:
        is_sparse = sparse(encoding)
        if remote := _remote_cells(encoding):
            yield [is_sparse, *(encoding.clue[cell] for cell in remote)]
        yield [is_sparse]
    board = encoding.spec.board
    if border := board.cells(board.touching((BLANK,), OUTSIDE)):
        yield [encoding.clue[cell] for cell in border]


def prefer_clues(encoding: Candidates) -> None:
    """Let the solver guess "clue" for a blank, and "safe" in every copy, so that it tries simple boards first."""
    unwanted = [
        literals[cell] for literals in (encoding.covered, encoding.flag, *encoding.copies) for cell in encoding.blanks
    ]
    wanted = [*(encoding.clue[cell] for cell in encoding.blanks), *(-literal for literal in unwanted)]
    encoding.solver.prefer([literal for literal in wanted if abs(literal) != TRUE])


def sparse(encoding: Candidates) -> int:
    """A literal that asks for few covered cells, none of them constant, and several clues around each.

    Without it, most candidates in a roomy frame are clumps that no clue pins down.
    """
    solver = encoding.solver
    guard = solver.fresh()
    for cell in encoding.free:
        clues = tuple(encoding.clue[near] for near in encoding.clues_that_see(cell))
        solver.add([Constraint(clues, _CLUES_PER_CELL, len(clues), (guard, -encoding.clue[cell]))])
        mines = tuple(mine[cell] for mine in encoding.copies)
        solver.add([Constraint(mines, 1, len(mines) - 1, (guard, encoding.covered[cell]))])
    covered = tuple(encoding.covered[cell] for cell in encoding.free)
    solver.add([Constraint(covered, 0, round(_COVERED_PER_SIDE * sqrt(len(covered))), (guard,))])
    return guard


def _remote_cells(encoding: Candidates) -> list[Cell]:
    """The blanks that are far from the middle of the board (the hub) and from the lines to the ports (the spokes)."""
    centre = encoding.variant.grid.centre
    x = mean(centre(cell)[0] for cell in encoding.free)
    y = mean(centre(cell)[1] for cell in encoding.free)
    spokes = [
        (x + (port_x - x) * step / _SPOKE_STEPS, y + (port_y - y) * step / _SPOKE_STEPS)
        for port_x, port_y in map(centre, encoding.spec.gadget.port_cells("in", "out"))
        for step in range(_SPOKE_STEPS + 1)
    ]
    return [
        cell
        for cell in encoding.free
        if dist(centre(cell), (x, y)) > _HUB_RADIUS
        and all(dist(centre(cell), point) > _SPOKE_RADIUS for point in spokes)
    ]


Known = dict[Counterexample, None]  # a set that keeps its order, on which the solver's choices depend


class Outcome(NamedTuple):
    """What an attempt found. With no board, and not `impossible`, it ran out of effort or time."""

    board: Board | None = None
    impossible: bool = False  # the search was complete, and found none
    counterexamples: tuple[Counterexample, ...] = ()


@dataclass(frozen=True)
class Attempt:
    """One bounded search. It depends only on its fields, so any process or machine gives the same outcome."""

    spec: Spec
    original: Board | None  # in a repair, the cost of a board is its differences from this; otherwise its covered cells
    max_cost: int | None
    seed: str
    effort: int
    counterexamples: tuple[Counterexample, ...]  # from earlier attempts
    until: float | None  # by the clock, since it may wait in a queue
    clues_first: bool = False
    candidates: Callable[[Spec, str, Deadline], Candidates] = Candidates

    def run(self) -> Outcome:
        """Try each preferred search with a quarter of the effort, and then the whole search with all of it."""
        deadline = Deadline.at(self.until)
        known = dict.fromkeys(self.counterexamples)
        with deadline.attempt(None):
            if _never_sealed(self.spec, deadline):
                return Outcome(impossible=True)
            encoding = self.candidates(self.spec, self.seed, deadline)
            refinement = Refinement(encoding)
            for counterexample in known:
                refinement.add(counterexample)
            if self.clues_first:
                prefer_clues(encoding)
            costs = self._costs(encoding)
            if self.max_cost is not None:
                encoding.solver.add([Constraint(tuple(costs), 0, self.max_cost)])
            for assumptions in self._preferences(encoding, costs):
                with deadline.attempt(self.effort // 4):
                    if board := synthesize(refinement, assumptions, known):
                        return Outcome(board, counterexamples=tuple(known))
            with deadline.attempt(self.effort):
                board = synthesize(refinement, [], known)
                return Outcome(board, impossible=board is None, counterexamples=tuple(known))
        return Outcome(counterexamples=tuple(known))

    def _costs(self, encoding: Candidates) -> list[int]:
        """Literals that each add one to the cost of a board."""
        if self.original is None:
            return [encoding.covered[cell] for cell in encoding.free]
        changed = {cell: encoding.solver.fresh() for cell in encoding.blanks}
        for cell in encoding.blanks:
            encoding.solver.add(clause([changed[cell], same]) for same in encoding.same_number(cell, self.original))
        return list(changed.values())

    def _preferences(self, encoding: Candidates, costs: Sequence[int]) -> Iterable[list[int]]:
        if self.max_cost is not None:  # a gadget is known, and any cheaper one will do
            return []
        if self.original is not None:
            return few_changes(encoding, costs)
        return plain_boards(encoding)


def synthesize(refinement: Refinement, assumptions: Sequence[int], known: Known) -> Board | None:
    """A board that meets the assumptions and passes every required check, or None if there is none.

    The counterexamples that are found on the way are added to `known`.
    """
    encoding, deadline = refinement.encoding, refinement.encoding.deadline
    turn = 0
    while (solution := encoding.solver.solve(assumptions)) is not None:
        candidate = encoding.candidate(solution)
        counterexamples = list(common_counterexamples(candidate, turn, deadline))
        if not counterexamples and not encoding.rejects(candidate):
            failure = _first_failure(Subject(candidate.gadget, "auto", deadline))
            if failure is None:
                return candidate.gadget.board
            check, fault = failure
            counterexamples = list(counterexamples_of_fault(candidate, check, fault, deadline))
            refinement.exclude(candidate.gadget.board)
        for counterexample in counterexamples:
            if counterexample not in known:
                refinement.add(counterexample)
                known[counterexample] = None
        turn += 1
    return None


def _first_failure(subject: Subject) -> tuple[str, Fault] | None:
    """The name of the first required check that fails, and its first fault."""
    for check in required(subject.gadget):
        for fault in check.faults(subject):
            return check.name, fault
    return None


def _never_sealed(spec: Spec, deadline: Deadline) -> bool:
    """Whether `sealed` fails even in its best case, which is a clue in every blank."""
    blanks = spec.board.cells(spec.board.where(BLANK, NUMBER))
    best_case = spec.filled(spec.board.changed(dict.fromkeys(blanks, 0)))
    return any(CHECKS["sealed"].faults(Subject(best_case, "auto", deadline)))
