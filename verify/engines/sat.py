"""The `sat` engine: one variable for each covered cell."""

from collections.abc import Iterator

from gadgets.game.board import Board
from verify.logic.constraints import Solution
from verify.logic.encoding import problem_of
from verify.runtime.deadline import Deadline


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    """Every solution of the board, one at a time."""
    from verify.logic.solver import models  # noqa: PLC0415 (slow to import)

    yield from models(problem_of(board), deadline)
