"""One bounded run of the search. It depends only on its fields, so any process or machine gives the same outcome."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from math import dist, sqrt
from statistics import mean
from typing import NamedTuple

from gadgets.game.board import BLANK, OUTSIDE, Board
from gadgets.model.gadget import Gadget
from verify.checks import CHECKS, required
from verify.checks.subject import Subject
from verify.core.constraints import Constraint, clause
from verify.designer.lessons import common_lessons, lessons_of_fault
from verify.designer.model import Lesson, Model
from verify.runtime.deadline import Deadline

_ROOMY = 40, 1000  # blanks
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
            if _ROOMY[0] <= len(costs) <= _ROOMY[1] and model.spec.ports:
                yield from _sparse(model, costs)
            if border := model.board.cells(model.board.touching((BLANK,), OUTSIDE)):
                yield [model.clue[cell] for cell in border]


def _sparse(model: Model, covered: list[int]) -> Iterator[list[int]]:
    """In a roomy frame, most candidates are clumps that no clue pins down. So try first with few covered cells, none of
    them constant, and three clues beside every other kind of cell; and before that, only near the lines from the
    ports to the centre.
    """
    free, guard = [cell for cell in model.blanks if model.kinds[cell] == BLANK], model.solver.fresh()
    for cell in free:
        clues = tuple(model.clue[near] for near in model.near[cell])
        model.solver.add([Constraint(clues, 3, len(clues), (guard, -model.clue[cell]))])
        mines = tuple(copy[cell] for copy in model.copies)
        model.solver.add([Constraint(mines, 1, len(mines) - 1, (guard, model.covered[cell]))])
    model.solver.add([Constraint(tuple(covered), 0, round(2.6 * sqrt(len(covered))), (guard,))])
    centre = model.board.grid.centre
    x, y = (mean(centre(cell)[axis] for cell in free) for axis in (0, 1))
    ports = map(centre, model.spec.port_cells("in", "out"))
    lines = [(x + (px - x) * step / 20, y + (py - y) * step / 20) for px, py in ports for step in range(21)]
    if far := [c for c in free if dist(centre(c), (x, y)) > 4.3 and min(dist(centre(c), on) for on in lines) > 1.5]:
        yield [guard, *map(model.clue.__getitem__, far)]
    yield [guard]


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
