"""The `sat` engine: one variable for each covered cell."""

from collections.abc import Iterator

from gadgets.board import Board
from verify.constraints import Solution, problem_of
from verify.deadline import Deadline
from verify.engines.solver import Solver


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    problem = problem_of(board)
    yield from Solver(problem, deadline).each(range(1, problem.variables + 1))
