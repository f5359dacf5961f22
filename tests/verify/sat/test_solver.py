from hypothesis import given, settings

from tests.verify.core.problems import brute_force, problems
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver


@settings(max_examples=200)
@given(problems(guards=True))
def test_the_encoder_keeps_the_solutions(problem):
    found = Solver(problem, Deadline()).each(range(1, problem.variables + 1))
    assert sorted(map(sorted, found)) == brute_force(problem)
