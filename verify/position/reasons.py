"""Why a position has no solution, or why a cell is certain.

This is optional work: where it runs out of time or effort, the best answer so far is given.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import dist
from typing import NamedTuple

from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import Cell
from verify.core.constraints import Constraint, Problem, clause
from verify.core.encoding import clue_constraints
from verify.position.analysis import Analysis
from verify.runtime.deadline import Deadline
from verify.sat.unsatisfiable_subsets import UnsatisfiableSubsets

_STEPS = 10_000_000
_FLAG_STEPS = 2_000_000


class Reason(NamedTuple):
    """Clues that cannot all hold. If `minimal`, they are a minimal unsatisfiable subset."""

    clues: tuple[Cell, ...] = ()
    needs_total: bool = False  # they conflict only together with the total of mines
    minimal: bool = False


class Blame(NamedTuple):
    """What is wrong with a position that has no solution."""

    culprit: str | None  # clues, flags or total; None if that could not be decided
    flags: tuple[Cell, ...] = ()  # the flags that may be wrong


def reason(board: Board, total: int | None, given: Sequence[int], deadline: Deadline) -> Reason:
    """Clues that rule out the given literals. The position must have no solution in which those hold.

    The total is part of the reason only if the clues alone are not enough.
    """
    best = Reason()
    with deadline.attempt(_STEPS):
        clues = UnsatisfiableSubsets(board, deadline)
        for indices, minimal in clues.conflicts(given):
            best = Reason(tuple(board.cells(indices)), minimal=minimal)
        if best.minimal or total is None:
            return best
        for indices in _conflicts_with_total(board, total, clues.says, given, deadline):
            best = Reason(tuple(board.cells(indices)), needs_total=True)
        best = best._replace(minimal=True)
    return best


def _conflicts_with_total(
    board: Board, total: int, constraints: Mapping[int, Constraint], given: Sequence[int], deadline: Deadline
) -> Iterator[list[int]]:
    """Ever smaller sets of clues, by board index, that rule out the given literals with the total. The last is minimal.

    A batch of clues is dropped if the rest still conflict, and is otherwise halved. A SAT solver is poor at sums over
    a whole board, so each question goes to the counter.
    """
    centre = board.cell(board.covered[abs(given[0]) - 1]) if given else (0, 0)
    kept = sorted(constraints, key=lambda index: dist(board.cell(index), centre), reverse=True)  # farthest first
    yield sorted(kept)
    variables = clue_constraints(board).variables  # the covered cells, and any selectors
    batches = [kept]
    while batches:
        batch = batches.pop()
        dropped = set(batch)
        rest = [index for index in kept if index not in dropped]
        conditions = [constraints[index] for index in rest] + [clause([literal]) for literal in given]
        deadline.spend(20 * (len(conditions) + len(board.covered)))
        if Analysis(board, total, deadline, Problem(variables, conditions)).solution() is None:
            kept = rest
            yield sorted(kept)
        elif len(batch) > 1:
            half = len(batch) // 2
            batches += [batch[half:], batch[:half]]


def blame(board: Board, total: int | None, conflict: Reason, deadline: Deadline) -> Blame:
    """What is wrong with an inconsistent position, whose `reason` is `conflict`.

    A flag is named if removing it alone gives a solution. If the flags are to blame and there is no such flag, all
    that the conflicting clues see are named.
    """
    if conflict.needs_total:
        return Blame("total", _wrong_flags(board, total, map(board.cell, board.where(MINE)), deadline))
    if not conflict.clues:
        return Blame(None)
    seen = sorted({cell for clue in conflict.clues for cell in board.variant.neighbours(clue) if board[cell] == MINE})
    if not seen:
        return Blame("clues")
    culprit = None
    with deadline.attempt(_STEPS):
        culprit = "flags" if _has_solution(board.without_flags(), None, deadline) else "clues"
    if culprit != "flags":
        return Blame(culprit)
    return Blame("flags", _wrong_flags(board, total, seen, deadline) or tuple(seen))


def _wrong_flags(board: Board, total: int | None, flags: Iterable[Cell], deadline: Deadline) -> tuple[Cell, ...]:
    """Those of the flags whose removal alone gives a solution."""
    wrong = []
    with deadline.attempt(_FLAG_STEPS):
        for flag in flags:
            deadline.spend(len(board.kinds) // 8 + 10 * len(board.covered))
            if _has_solution(board.changed({flag: COVERED}), total, deadline):
                wrong.append(flag)
    return tuple(wrong)


def _has_solution(board: Board, total: int | None, deadline: Deadline) -> bool:
    return Analysis(board, total, deadline).solution() is not None
