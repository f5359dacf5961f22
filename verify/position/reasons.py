"""Why a position has no solution, or why a cell is certain.

On a large board, a conflict is first narrowed to the cells near a suspect, or to a half that has no solution by itself.
This is optional work: where it runs out of time or effort, the best answer so far is given.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product
from math import dist
from operator import itemgetter
from typing import NamedTuple

from gadgets.game.board import CLUES, COVERED, HIDDEN, MINE, OUTSIDE, Board
from gadgets.game.grid import Cell
from gadgets.game.variant import Window
from verify.logic.constraints import Constraint, Problem, clause, renumbered
from verify.logic.encoding import Condition, conditions_of, miscounts
from verify.logic.simplify import simplify
from verify.logic.solver import Solver
from verify.logic.unsatisfiable_subsets import Conflict, UnsatisfiableSubsets
from verify.position.analysis import Analysis
from verify.runtime.deadline import Deadline

_FEW = 1_000  # conditions, among which a minimal set is quick to find
STEPS_A_CLUE = 4  # to set up a clue, or to read it in one half
_RADIUS = 12  # of a neighbourhood
_OVERLAP = 8  # rows or columns on each side of a cut that belong to both halves


class _Located(NamedTuple):
    row: int
    column: int
    condition: Condition
    says: Sequence[Constraint]


def neighbourhood(board: Board, centre: Cell) -> Board:
    """The board with only the clues near a cell, and the cells that they see. A conflict in it is one in the whole."""
    if board.variant.has_windows_at_edges:  # they would take the cut for an edge
        return board
    rows, columns = (
        range(middle - _RADIUS - reach, middle + _RADIUS + reach + 1)
        for middle, reach in zip(centre, board.variant.reach, strict=True)
    )
    kinds = {}
    for cell in filter(board.__contains__, product(rows, columns)):
        is_far = max(abs(cell[0] - centre[0]), abs(cell[1] - centre[1])) > _RADIUS
        kinds[cell] = HIDDEN if is_far and board[cell] in CLUES else board[cell]
    return replace(board, kinds=bytes([OUTSIDE]) * len(board.kinds)).changed(kinds)


def locate(board: Board, deadline: Deadline) -> set[Condition] | None:
    """The clues and windows of a part of the board that has no solution by itself; None if no half is such a part."""
    whole = [
        _Located(*(board.cell(condition) if isinstance(condition, int) else condition.cells[0]), condition, says)
        for condition, says in conditions_of(board).says.items()
    ]
    part = whole
    while len(part) > _FEW:
        half = next((half for half in _halves(part) if _conflicts(half, deadline)), None)
        if half is None:
            break
        part = half
    return None if part is whole else {placed.condition for placed in part}


def _halves(part: Sequence[_Located]) -> Iterator[list[_Located]]:
    """The top, bottom, left and right halves. They overlap, so a small conflict is never cut in two."""
    for place in (itemgetter(0), itemgetter(1)):
        ordered = sorted(part, key=place)
        cut = place(ordered[len(ordered) // 2])
        start, end = (bisect_left(ordered, cut + shift, key=place) for shift in (-_OVERLAP, _OVERLAP))
        yield from (half for half in (ordered[:end], ordered[start:]) if len(half) < len(part))


def _conflicts(part: Sequence[_Located], deadline: Deadline) -> bool:
    deadline.spend(STEPS_A_CLUE * len(part))
    constraints = list(dict.fromkeys([one for placed in part for one in placed.says]))
    names = sorted({abs(literal) for constraint in constraints for literal in constraint.literals})
    return not Solver(simplify(renumbered(constraints, names), deadline).problem, deadline).satisfiable()


BRIEF_STEPS = 550_000  # for an explanation that was not asked for
PROOF_STEPS = 10_000_000
_STEPS_A_CLUE = 50  # to give a solver one clue with a switch, and to ask with that switch on
_LARGE = 5_000  # clues or covered cells, past which a part of the board is tried first


class Reason(NamedTuple):
    """Clues and windows that cannot all hold. If `minimal`, they are a minimal unsatisfiable subset."""

    clues: tuple[Cell, ...] = ()
    windows: tuple[Window, ...] = ()
    needs_total: bool = False  # they conflict only together with the total of mines
    minimal: bool = False


class Blame(NamedTuple):
    """What is wrong with a position that has no solution."""

    culprit: str | None  # clues, flags or total; None if that could not be decided
    flags: tuple[Cell, ...] = ()  # the flags that may be wrong


def inconsistency(board: Board, total: int | None, analysis: Analysis, explain: bool) -> Reason:
    """Why the analysed position has no solution. Without `explain`, the search is brief.

    A conflict that merging wires has found needs no search. It is sought first where it was found, and is then allowed
    a few passes over a board of any size.
    """
    steps = BRIEF_STEPS
    suspects = analysis.conflict()
    if suspects is not None and (clues := _clue_count(board)) > _LARGE:
        steps = max(steps, 2 * _STEPS_A_CLUE * clues)
        index = board.covered[suspects[0] - 1] if suspects else next(iter(miscounts(board)), None)
        if index is not None:
            nearby = reason(neighbourhood(board, board.cell(index)), None, (), analysis.deadline, steps)
            if nearby.minimal:
                return nearby
    return reason(board, total, (), analysis.deadline, None if explain else steps)


def _clue_count(board: Board) -> int:
    return len(board.touching(CLUES, COVERED))


def reason(
    board: Board, total: int | None, given: Sequence[int], deadline: Deadline, steps: int | None = PROOF_STEPS
) -> Reason:
    """Clues and windows that rule out the given literals. The position must have no solution in which those hold.

    The total is part of the reason only if those alone are not enough.
    """
    best = Reason()
    with deadline.attempt(steps):
        deadline.spend(len(board.kinds) // 32)
        clues = _clue_count(board)
        part = None
        if clues > _LARGE and not given:
            deadline.spend(STEPS_A_CLUE * clues)
            part = locate(board, deadline)
        deadline.spend(_STEPS_A_CLUE * (clues if part is None else len(part)))
        subsets = UnsatisfiableSubsets(board, deadline, part)
        for conflict in subsets.conflicts(given):
            best = Reason(tuple(board.cells(conflict.clues)), conflict.windows, minimal=conflict.minimal)
        if best.minimal or total is None:
            return best
        for conflict in _conflicts_with_total(subsets, total, given, deadline):
            best = Reason(tuple(board.cells(conflict.clues)), conflict.windows, needs_total=True)
        best = best._replace(minimal=True)
    return best


def _conflicts_with_total(
    subsets: UnsatisfiableSubsets, total: int, given: Sequence[int], deadline: Deadline
) -> Iterator[Conflict]:
    """Ever smaller sets of conditions that rule out the given literals with the total. The last is minimal.

    A batch is dropped if the rest still conflict, and is otherwise halved. A SAT solver is poor at sums over a whole
    board, so each question goes to the counter.
    """
    board = subsets.board
    centre = board.cell(board.covered[abs(given[0]) - 1]) if given else (0, 0)
    kept = sorted(subsets.says, key=lambda condition: dist(subsets.cell(condition), centre), reverse=True)
    yield Conflict(kept)
    batches = [kept]  # the farthest go first
    while batches:
        batch = batches.pop()
        dropped = set(batch)
        rest = [condition for condition in kept if condition not in dropped]
        constraints = [one for condition in rest for one in subsets.says[condition]]
        constraints += [clause([literal]) for literal in given]
        deadline.spend(20 * (len(constraints) + len(board.covered)))
        if Analysis(board, total, deadline, Problem(subsets.variable_count, constraints)).solution() is None:
            kept = rest
            yield Conflict(kept)
        elif len(batch) > 1:
            half = len(batch) // 2
            batches += [batch[half:], batch[:half]]


def blame(board: Board, total: int | None, conflict: Reason, deadline: Deadline, steps: int | None) -> Blame:
    """What is wrong with an inconsistent position, whose `reason` is `conflict`.

    A flag is named if removing it alone gives a solution. If the flags are to blame and there is no such flag, all
    that the conflicting clues see, or that lie in its windows, are named.
    """
    if conflict.needs_total:
        return Blame("total", _wrong_flags(board, total, map(board.cell, board.where(MINE)), deadline, steps))
    if not conflict.clues and not conflict.windows:
        return Blame(None)
    near = {cell for clue in conflict.clues for cell in board.variant.neighbours(clue)}
    near.update(cell for window in conflict.windows for cell in window.cells)
    seen = sorted(cell for cell in near if board[cell] == MINE)
    if not seen:
        return Blame("clues")
    culprit = None
    with deadline.attempt(steps):
        if len(board.covered) > _LARGE:
            nearby = neighbourhood(board, seen[0]).without_flags()
            if Analysis(nearby, None, deadline).solution() is None:
                return Blame("clues")
        culprit = "flags" if _has_solution(board.without_flags(), None, deadline) else "clues"
    if culprit != "flags":
        return Blame(culprit)
    return Blame("flags", _wrong_flags(board, total, seen, deadline, steps) or tuple(seen))


def _wrong_flags(
    board: Board, total: int | None, flags: Iterable[Cell], deadline: Deadline, steps: int | None
) -> tuple[Cell, ...]:
    """Those of the flags whose removal alone gives a solution."""
    wrong = []
    with deadline.attempt(steps):
        for flag in flags:
            if _has_solution(board.changed({flag: COVERED}), total, deadline):
                wrong.append(flag)
    return tuple(wrong)


def _has_solution(board: Board, total: int | None, deadline: Deadline) -> bool:
    deadline.spend(len(board.kinds) // 8 + 10 * len(board.covered))
    return Analysis(board, total, deadline).solution() is not None
