"""The whole search: rounds of attempts over frames, bounds and seeds, with more effort after each failure.

Outcomes are read in the order of the attempts and effort is counted, not timed, so the result does not depend on how
many workers there are or how fast they run.

"None exists", "too small" and "minimum" hold only under the `conditions` that the search takes for granted.
"""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import count, product
from typing import NamedTuple

from gadgets.errors import InputError, counted, listed
from gadgets.game.board import BLANK, CLUES, COVERED, NUMBER
from gadgets.game.grid import SQUARE, where
from gadgets.layout.frame import redrawn
from gadgets.model.gadget import Gadget
from gadgets.model.spec import SMALLEST, Frame, Spec
from verify.checks import demanded
from verify.designer.attempt import Attempt, Known, Outcome
from verify.designer.finish import tidied
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers

_FIRST_EFFORT = 10_000_000
_TIDY_STEPS = 2_000_000


class Goal(NamedTuple):
    """A question for an attempt: is there a gadget in this frame, at no more than this cost?"""

    frame: str | None  # its name, such as 9x9; None for a spec that draws its own board
    max_cost: int | None = None


class Found(NamedTuple):
    """A gadget that passes, and the spec that it fills."""

    gadget: Gadget
    spec: Spec


class DesignSearch:
    """A search for a gadget, and then for better ones. `best` and `too_small` say how far it has come."""

    def __init__(
        self, spec: Spec, minimize: str | None, repair: bool, deadline: Deadline, start: Gadget | None = None
    ) -> None:
        """`start`, if given, is a gadget that passes and fills the spec."""
        self.best = None if start is None else Found(start, spec)
        self.original = spec.board if repair else None
        if repair:
            spec = _with_clues_blanked(spec)
        self._minimize = minimize
        self._deadline = deadline
        self._given = frame_name(spec)
        specs = _smaller_frames(spec, deadline) if minimize == "frame" else []
        self._specs = {frame_name(each): each for each in [*specs, spec]}
        self._impossible: set[Goal] = set()
        self._known: dict[str | None, Known] = {frame: {} for frame in self._specs}
        self._effort = dict.fromkeys(self._specs, _FIRST_EFFORT)

    @property
    def too_small(self) -> tuple[str, ...]:
        """The frames that are proved to hold no such gadget."""
        return tuple(frame for frame in self._specs if frame is not None and Goal(frame) in self._impossible)

    @property
    def refuted(self) -> list[Spec]:
        """When the search is over, the specs that were shown to hold no gadget, or none that is better than `best`."""
        if self._minimize != "frame":
            return [self._specs[self._given]]
        return [self._specs[goal.frame] for goal in self._improvements()]

    def run(self, seed: int, seeds: int, workers: Workers) -> Iterator[None]:
        """Search until `best` is the answer or no gadget exists, pausing after each attempt to show the state."""
        if self.best is not None:
            yield
        for number in count():
            goals = self._open_goals()
            if not goals:
                return
            yield from self._round(goals, [f"{seed}/{number}/{each}" for each in range(seeds)], workers)

    def _round(self, goals: list[Goal], seeds: list[str], workers: Workers) -> Iterator[None]:
        """Try each goal with the first seed, then each with the second, and so on, while that is of use.

        A new gadget ends the round at once, since the other attempts need not improve on it. A goal that proves
        impossible ends it too, since later seeds would repeat the proof, but only when every goal has had one attempt.
        """
        tasks = list(product(seeds, goals))
        attempts = [self._attempt(goal, seed) for seed, goal in tasks]
        untried = set(goals)
        with closing(workers.run(Attempt.run, attempts, self._deadline)) as outcomes:
            for (seed, goal), outcome in zip(tasks, outcomes, strict=True):
                self._record(goal, outcome, last_seed=seed == seeds[-1])
                yield
                untried.discard(goal)
                if outcome.board is not None:
                    return
                if not untried and self._impossible.intersection(goals):
                    return
                self._deadline.spend()

    def _attempt(self, goal: Goal, seed: str) -> Attempt:
        return Attempt(
            spec=self._specs[goal.frame],
            original=self.original,
            max_cost=goal.max_cost,
            seed=seed,
            effort=self._effort[goal.frame],
            counterexamples=tuple(self._known[goal.frame]),
            until=self._deadline.clock_time(),
        )

    def _record(self, goal: Goal, outcome: Outcome, last_seed: bool) -> None:
        self._known[goal.frame].update(dict.fromkeys(outcome.counterexamples))
        if outcome.board is not None:
            spec = self._specs[goal.frame]
            gadget = spec.filled(outcome.board)
            with self._deadline.attempt(_TIDY_STEPS):
                gadget = tidied(gadget, spec, self._deadline)
            self.best = Found(gadget, spec)
        elif outcome.impossible:
            self._impossible.add(goal)
        elif last_seed:
            self._effort[goal.frame] *= 2

    def _open_goals(self) -> list[Goal]:
        """What is still to be settled: first any gadget in the given frame, then any that is better."""
        if self.best is None and Goal(self._given) not in self._impossible:
            return [Goal(self._given)]
        return [goal for goal in self._improvements() if goal not in self._impossible]

    def _improvements(self) -> list[Goal]:
        best = self.best
        if self._minimize == "frame":  # a smaller frame may hold a gadget even if the given one does not
            return [Goal(name) for name, spec in self._specs.items() if best is None or _area(spec) < _area(best.spec)]
        if best is None or (self._minimize is None and self.original is None):
            return []
        cost = self._cost(best)
        return [Goal(self._given, cost - 1)] if cost > 0 else []

    def _cost(self, found: Found) -> int:
        """How many clues a repair changes, or how many blanks a design covers."""
        kinds = found.gadget.board.kinds
        if self.original is not None:
            return len([new for new, old in zip(kinds, self.original.kinds, strict=True) if new != old])
        return [kinds[index] for index in found.spec.board.where(BLANK)].count(COVERED)


def frame_name(spec: Spec) -> str | None:
    """The size of a spec's frame, such as 9x9, or None if the spec draws its own board."""
    return None if spec.frame is None else str(spec.frame)


def with_cells_blanked(gadget: Gadget) -> Spec:
    """A spec with a gadget's outline. The ports stay, and so do the labels that its `table` or `reveals` names."""
    kept = {gadget.cell_of[name] for name in gadget.needed_labels}
    board = gadget.board.changed({cell: BLANK for cell, _ in gadget.board.drawn() if cell not in kept})
    labels = {cell: label for cell, label in gadget.labels.items() if cell in kept}
    # What is found is another gadget, of which the old title and source would be untrue.
    return Spec(replace(gadget, board=board, labels=labels, pieces=(), name="", title="", description="", source=None))


def _with_clues_blanked(spec: Spec) -> Spec:
    clues = spec.board.cells(spec.board.where(*CLUES))
    return spec._replace(gadget=spec.filled(spec.board.changed(dict.fromkeys(clues, NUMBER))))


def _area(spec: Spec) -> int:
    assert spec.frame
    return spec.frame.rows * spec.frame.columns


def _smaller_frames(spec: Spec, deadline: Deadline) -> list[Spec]:
    """The spec in every frame that fits inside the given one and has room for the ports, smallest first."""
    if spec.frame is None:
        message = "to minimize the frame, the spec needs a `frame` in place of its `board`"
        raise InputError(message, spec.gadget.place_of("board"))
    specs = []
    for rows, columns in product(range(SMALLEST, spec.frame.rows + 1), range(SMALLEST, spec.frame.columns + 1)):
        deadline.spend()
        with suppress(InputError):  # no room for the ports
            specs.append(redrawn(spec, rows, columns))
    return sorted(specs, key=_area)


_ALL = 1000  # items of a list to spell out


def conditions(spec: Spec, minimize: str | None, repair: bool) -> tuple[str, ...]:
    """A sentence for each restriction on the gadgets that the search considers."""
    if repair:
        cells = ["only the numbers of clues change: the outline, the known mines, the covered cells and the ports stay"]
    elif spec.frame is None:
        cells = _of_drawing(spec)
    else:
        cells = _of_frame(spec.frame, spec.gadget, minimize)
    return (*cells, *_of_behaviour(spec.gadget))


def _of_frame(frame: Frame, gadget: Gadget, minimize: str | None) -> list[str]:
    if minimize == "frame":
        size = (
            f"the frame is from {SMALLEST}x{SMALLEST} to {frame}, has room for the ports, and is measured by its area"
        )
    else:
        size = f"the frame is {frame}"
    sides = listed((f"{name} at the {side}" for name, side in frame.sides.items()), _ALL)
    lines = [
        f"{size}, on {gadget.board.variant}",
        "every cell on the border, other than a port, is a clue and never a known mine",
        f"the ports are centred on their sides, or spaced evenly where they share one: {sides}",
        "an output lies in the border, and an input just beyond it",
    ]
    if gadget.board.grid is not SQUARE:
        lines.append("where a wire leaves at a slant, the outline follows the wire's end, and is no rectangle")
    return lines


def _of_drawing(spec: Spec) -> list[str]:
    gadget, board = spec.gadget, spec.board
    lines = [f"the outline is as drawn, on {board.variant}"]
    if gadget.ports:
        ports = listed((f"{name} at {where(gadget.cell_of[name])}" for name in gadget.ports), _ALL)
        lines.append(f"the ports stay where they are: {ports}")
    if gadget.seams:
        lines.append("the seams stay as they are drawn: no blank joins one")
    fixed = len(list(board.drawn())) - len(board.where(BLANK, NUMBER)) - len(gadget.ports)
    if fixed:
        lines.append(f"the spec fixes {counted(fixed, 'cell')} besides the ports")
    if clues := len(board.where(NUMBER)):
        lines.append(f"the spec demands a clue in {counted(clues, 'cell')} marked `_n`")
    return lines


def _of_behaviour(gadget: Gadget) -> list[str]:
    wire = "it need not plug into any wire" if gadget.wire is None else f"it plugs into the wire {gadget.wire.file}"
    return [wire, f"it passes these checks: {', '.join(demanded(gadget))}"]
