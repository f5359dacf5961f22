"""One bounded run of the search. It depends only on its fields, so any process or machine gives the same outcome."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from gadgets.board import BLANK, OUTSIDE, Board
from gadgets.gadget import Gadget
from verify.checks import CHECKS, required
from verify.checks.subject import Subject
from verify.constraints import Constraint, clause
from verify.deadline import Deadline
from verify.designer.lessons import common_lessons, lessons_of_fault
from verify.designer.model import Lesson, Model

_NEAR = 4  # changes that a repair tries first, one number after another


class Outcome(NamedTuple):
    board: Board | None = None
    impossible: bool = False  # the search was complete, and found none
    lessons: tuple[Lesson, ...] = ()


@dataclass(frozen=True)
class Attempt:
    spec: Gadget
    original: Board | None  # in a repair, the cost of a board is its differences from this; otherwise its covered cells
    most: int | None  # of that cost
    seed: str
    effort: int
    lessons: tuple[Lesson, ...]
    until: float | None  # by the clock, since it may wait in a queue

    def run(self) -> Outcome:
        deadline = Deadline.at(self.until)
        lessons = dict.fromkeys(self.lessons)
        with deadline.attempt(None):
            if _never_sealed(self.spec, deadline):
                return Outcome(impossible=True)
            model = Model(self.spec, self.seed, deadline)
            for lesson in lessons:
                model.learn(lesson)
            for given in self._preferences(model):
                with deadline.attempt(self.effort // 4):
                    if board := _search(model, given, lessons):
                        return Outcome(board, lessons=tuple(lessons))
            with deadline.attempt(self.effort):
                board = _search(model, [], lessons)
                return Outcome(board, board is None, tuple(lessons))
        return Outcome(lessons=tuple(lessons))

    def _preferences(self, model: Model) -> Iterator[list[int]]:
        """Bound the cost; then give narrower searches to try first, whose results are the ones that people expect."""
        if self.original is None:
            costs = [model.covered[cell] for cell in model.blanks if model.kinds[cell] == BLANK]
        else:
            costs = [model.solver.fresh() for _ in model.blanks]
            for cell, changed in zip(model.blanks, costs, strict=True):
                model.solver.add(clause([changed, same]) for same in model.shows(cell, self.original))
        if self.most is not None:
            model.solver.add([Constraint(tuple(costs), 0, self.most)])
        elif self.original is not None:
            for changes in range(_NEAR + 1):
                model.solver.add([Constraint(tuple(costs), 0, changes, (guard := model.solver.fresh(),))])
                yield [guard]
        else:
            yield [model.clue[cell] for cell in model.blanks]
            if border := list(map(model.board.cell, model.board.touching((BLANK,), OUTSIDE))):
                yield [model.clue[cell] for cell in border]


def _never_sealed(spec: Gadget, deadline: Deadline) -> bool:
    """Clues in every blank are the best case for `sealed`."""
    clues = spec.board.changed({cell: 0 for cell, kind in spec.board.drawn() if kind >= BLANK})
    return any(CHECKS["sealed"](Subject(replace(spec, board=clues), "auto", deadline)))


def _search(model: Model, given: list[int], known: dict[Lesson, None]) -> Board | None:
    for turn in count():
        if (solution := model.solver.solve(given)) is None:
            break
        board, copies = model.candidate(solution)
        gadget = replace(model.spec, board=board)
        lessons = list(common_lessons(gadget, copies, turn, model.deadline))
        if not lessons:
            subject = Subject(gadget, "auto", model.deadline)
            failure = next(((check, fault) for check in required(gadget) for fault in CHECKS[check](subject)), None)
            if failure is None:
                return board
            lessons = list(lessons_of_fault(subject, *failure, copies))
            model.exclude(board)
        for lesson in lessons:
            if lesson not in known:
                model.learn(lesson)
                known[lesson] = None
    return None
