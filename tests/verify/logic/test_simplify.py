from hypothesis import given, settings

from tests.verify.logic.problems import brute_force, problems
from verify.logic.simplify import expanded, simplify
from verify.runtime.deadline import Deadline


@settings(max_examples=300)
@given(problems())
def test_simplifying_keeps_the_solutions(problem):
    reduced, literal, _ = simplify(problem, Deadline())
    assert sorted(sorted(expanded(literal, classes)) for classes in brute_force(reduced)) == brute_force(problem)
