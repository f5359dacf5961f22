"""The whole search: rounds of attempts over frames, bounds and seeds, with more effort after each failure.

Outcomes are read in the order of the attempts and effort is counted, not timed, so the result does not depend on how
many workers there are or how fast they run.
"""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count, product

from gadgets.compose.frame import draw_frame
from gadgets.errors import InputError
from gadgets.game.board import BLANK, CLUES, COVERED, NUMBER, Board
from gadgets.model.gadget import Gadget
from gadgets.model.spec import SMALLEST
from verify.designer.attempt import Attempt
from verify.designer.model import Lesson
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers

_EFFORT = 10_000_000
Goal = tuple[str, int | None]  # a frame's name, and the most that a board may cost


class DesignSearch:
    def __init__(self, spec: Gadget, minimize: str | None, repair: bool, deadline: Deadline) -> None:
        self.minimize, self.original = minimize, spec.board if repair else None
        if repair:
            spec = replace(spec, board=spec.board.changed({c: NUMBER for c, k in spec.board.drawn() if k in CLUES}))
        self.given = str(spec.frame or "")
        self.specs = (
            {str(other.frame): other for other in _smaller_frames(spec, deadline)} if minimize == "frame" else {}
        )
        self.specs[self.given] = spec
        self.best: Gadget | None = None
        self.impossible: set[Goal] = set()

    def cost(self, board: Board) -> int:
        blank = self.specs[self.given].board
        if self.original:
            return sum(map(int.__ne__, board.kinds, self.original.kinds))
        return sum(board.kinds[index] == COVERED for index in blank.where(BLANK))

    def goals(self) -> list[Goal]:
        """What is still to be settled. With nothing left, `best` is the answer, or no gadget exists."""
        goals: list[Goal]
        if self.best is None and (self.given, None) not in self.impossible:
            goals = [(self.given, None)]
        elif self.minimize == "frame":
            goals = [
                (name, None) for name, spec in self.specs.items() if not self.best or _area(spec) < _area(self.best)
            ]
        elif self.best and (self.minimize or self.original) and self.cost(self.best.board):
            goals = [(self.given, self.cost(self.best.board) - 1)]
        else:
            goals = []
        return [goal for goal in goals if goal not in self.impossible]

    def rounds(self, seed: int, seeds: int, workers: Workers, deadline: Deadline) -> Iterator[None]:
        """Search until no goal is left, pausing after each attempt so that the caller can see the state."""
        lessons: dict[str, dict[Lesson, None]] = {name: {} for name in self.specs}
        efforts: dict[str, int] = dict.fromkeys(self.specs, _EFFORT)
        until = deadline.clock_time()
        for number in count():
            if not (tasks := list(product(range(seeds), self.goals()))):
                return
            attempts = [
                Attempt(
                    self.specs[name],
                    self.original,
                    most,
                    f"{seed}/{number}/{n}",
                    efforts[name],
                    (*lessons[name],),
                    until,
                )
                for n, (name, most) in tasks
            ]
            with closing(workers.run(Attempt.run, attempts, deadline)) as outcomes:
                for (n, goal), attempt, outcome in zip(tasks, attempts, outcomes, strict=True):
                    lessons[goal[0]].update(dict.fromkeys(outcome.lessons))
                    if outcome.board:
                        self.best = replace(attempt.spec, board=outcome.board)
                    elif outcome.impossible:
                        self.impossible.add(goal)
                    elif n == seeds - 1:
                        efforts[goal[0]] *= 2
                    yield
                    if outcome.board or not self.goals() or (outcome.impossible and n):
                        break
                    deadline.spend()
                    if n == 0 and goal == tasks[len(tasks) // seeds - 1][1] and len(self.goals()) < len(tasks) // seeds:
                        break  # the other seeds would repeat what is settled


def _area(spec: Gadget) -> int:
    assert spec.frame
    return spec.frame.rows * spec.frame.columns


def _smaller_frames(spec: Gadget, deadline: Deadline) -> list[Gadget]:
    """Every frame that fits inside the given one and has room for the ports, smallest first."""
    if spec.frame is None or spec.wire is None:
        raise InputError(
            "to minimize the frame, the spec needs a `frame` in place of its `board`", spec.place_of("board")
        )
    specs = []
    for rows, columns in product(range(SMALLEST, spec.frame.rows + 1), range(SMALLEST, spec.frame.columns + 1)):
        deadline.spend()
        frame = spec.frame._replace(rows=rows, columns=columns)
        try:
            board, labels = draw_frame(frame, spec.ports, spec.wire)
        except InputError:
            continue
        specs.append(replace(spec, board=board, labels=labels, frame=frame))
    return sorted(specs, key=_area)
