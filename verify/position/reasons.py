"""Why a position has no solution, or why a cell is certain."""

from collections.abc import Sequence
from math import dist
from typing import NamedTuple

from gadgets.game.board import COVERED, MINE, Board
from gadgets.game.grid import Cell
from verify.core.constraints import Problem, clause
from verify.position.analysis import Analysis
from verify.runtime.deadline import Deadline
from verify.sat.unsatisfiable_subsets import UnsatisfiableSubsets

_STEPS = 10_000_000
_FLAG_STEPS = 2_000_000


class Reason(NamedTuple):
    clues: tuple[Cell, ...] = ()
    total: bool = False  # the total of mines is needed as well
    minimal: bool = False  # each of the clues is needed


def reason(board: Board, total: int | None, given: Sequence[int], deadline: Deadline) -> Reason:
    """Clues that rule out the given literals, which the position must do. The total is used only where it must be."""
    found = Reason()
    with deadline.attempt(_STEPS):
        clues = UnsatisfiableSubsets(board, deadline)
        for indices, minimal in clues.conflicts(given):
            found = Reason(tuple(map(board.cell, indices)), False, minimal)
        if found.minimal or total is None:
            return found
        # A SAT solver is poor at sums over a whole board, so with the total each question goes to the counter.
        centre = board.cell(board.covered[abs(given[0]) - 1]) if given else (0, 0)
        kept = dict.fromkeys(sorted(clues.says, key=lambda index: -dist(board.cell(index), centre)))
        found, batches = Reason(tuple(board.cells(sorted(kept))), True), [list(kept)]
        while batches:  # drop many at once where that works, and otherwise halve
            batch = set(untried := batches.pop())
            rest = [*(clues.says[index] for index in kept if index not in batch), *(clause([x]) for x in given)]
            deadline.spend(20 * (len(rest) + len(board.covered)))
            if Analysis(board, total, deadline, Problem(len(board.covered), rest)).solution() is None:
                kept = {index: None for index in kept if index not in batch}
                found = Reason(tuple(board.cells(sorted(kept))), True)
            elif len(untried) > 1:
                batches += [untried[len(untried) // 2 :], untried[: len(untried) // 2]]
        return found._replace(minimal=True)
    return found


def blame(board: Board, total: int | None, conflict: Reason, deadline: Deadline) -> tuple[str | None, tuple[Cell, ...]]:
    """What is wrong with an inconsistent position (`clues`, `flags` or `total`), and the flags that may be.

    A flag is named if to remove it alone gives a solution; failing any such, the flags that the conflict sees are.
    """
    culprit, suspects = "total" if conflict.total else None, list[Cell]()
    near = sorted({cell for clue in conflict.clues for cell in board.variant.neighbours(clue) if board[cell] == MINE})
    with deadline.attempt(_STEPS):
        if conflict.clues and not conflict.total:
            culprit = (
                "clues" if not near or Analysis(board.without_flags(), None, deadline).solution() is None else "flags"
            )
    with deadline.attempt(_FLAG_STEPS):
        for flag in near if culprit == "flags" else map(board.cell, board.where(MINE)) if culprit == "total" else ():
            deadline.spend(len(board.kinds) // 8 + 10 * len(board.covered))
            if Analysis(board.changed({flag: COVERED}), total, deadline).solution() is not None:
                suspects.append(flag)
    return culprit, tuple(suspects or near * (culprit == "flags"))
