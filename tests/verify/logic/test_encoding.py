from hypothesis import given, settings

from tests.gadgets.game.odd_games import odd_games
from verify.logic.constraints import Problem
from verify.logic.encoding import conditions_of, mines, problem_of
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


@settings(max_examples=500)
@given(odd_games())
def test_constraints_follow_the_variant_however_far_it_sees(game):
    variables, says = conditions_of(game.board)
    for problem in (problem_of(game.board), Problem(variables, [one for own in says.values() for one in own])):
        found = Solver(problem, Deadline()).each(range(1, problem.variables + 1))
        assert sorted(mines(game.board, solution) for solution in found) == game.solutions
