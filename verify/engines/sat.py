"""The `sat` engine: one variable for each covered cell."""

from collections.abc import Iterator

from gadgets.game.board import Board
from verify.core.constraints import Solution
from verify.core.encoding import problem_of
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    problem = problem_of(board)
    yield from Solver(problem, deadline).each(range(1, problem.variables + 1))
