"""The CEGIS loop, run for one seed and a bounded effort."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gadgets.game.board import BLANK, NUMBER, Board
from gadgets.model.spec import Spec
from verify.checks import CHECKS, required
from verify.checks.check import Fault
from verify.checks.subject import Subject
from verify.core.constraints import Constraint, clause
from verify.designer.counterexamples import Counterexample, common_counterexamples, counterexamples_of_fault
from verify.designer.encoding import Encoding
from verify.designer.preferences import few_changes, plain_boards, prefer_clues
from verify.designer.refinement import Refinement
from verify.runtime.deadline import Deadline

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

    def run(self) -> Outcome:
        """Try each preferred search with a quarter of the effort, and then the whole search with all of it."""
        deadline = Deadline.at(self.until)
        known = dict.fromkeys(self.counterexamples)
        with deadline.attempt(None):
            if _never_sealed(self.spec, deadline):
                return Outcome(impossible=True)
            encoding = Encoding(self.spec, self.seed, deadline)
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

    def _costs(self, encoding: Encoding) -> list[int]:
        """Literals that each add one to the cost of a board."""
        if self.original is None:
            return [encoding.covered[cell] for cell in encoding.free]
        changed = {cell: encoding.solver.fresh() for cell in encoding.blanks}
        for cell in encoding.blanks:
            encoding.solver.add(clause([changed[cell], same]) for same in encoding.same_number(cell, self.original))
        return list(changed.values())

    def _preferences(self, encoding: Encoding, costs: Sequence[int]) -> Iterable[list[int]]:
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
        if not counterexamples:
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
