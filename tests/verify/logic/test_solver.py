from hypothesis import given, settings

from tests.verify.logic.problems import brute_force, problems
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


@settings(max_examples=200)
@given(problems(guards=True))
def test_the_encoder_keeps_the_solutions(problem):
    found = Solver(problem, Deadline()).each(range(1, problem.variables + 1))
    assert sorted(map(sorted, found)) == brute_force(problem)
