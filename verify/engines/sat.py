"""The `sat` engine: one variable for each covered cell."""

from collections.abc import Iterator

from gadgets.game.board import Board
from verify.core.constraints import Problem, Solution
from verify.core.encoding import problem_of
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    """Every solution of the board, one at a time."""
    yield from models(problem_of(board), deadline)


def models(problem: Problem, deadline: Deadline) -> Iterator[Solution]:
    """Every solution of the problem, one at a time."""
    return Solver(problem, deadline).each(range(1, problem.variables + 1))
