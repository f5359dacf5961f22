from itertools import count, product

import pytest

from verify.designer.clauses import FALSE, TRUE, ClauseBuilder, at_least
from verify.logic.constraints import Problem, clause, fix
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


def builder():
    variables = count(TRUE + 1)
    return ClauseBuilder(lambda: next(variables), Deadline())


def solver_of(clauses):
    return Solver(Problem(clauses.fresh(), [clause([TRUE]), *clauses.constraints]), Deadline(), chatty=True)


@pytest.mark.parametrize("size", range(9))
@pytest.mark.parametrize("constants", [[], [FALSE], [TRUE, FALSE, TRUE]])
def test_a_totalizer_has_the_true_count_and_no_other(size, constants):
    clauses = builder()
    inputs = [clauses.fresh() for _ in range(size)]
    total = clauses.count([*constants, *inputs])
    solver = solver_of(clauses)
    for values in product((0, 1), repeat=size):
        given, true_count = fix(inputs, values), sum(values) + constants.count(TRUE)
        assert solver.satisfiable(given)
        assert not solver.satisfiable([*given, -at_least(total, true_count)])
        assert not solver.satisfiable([*given, at_least(total, true_count + 1)])


def test_numbers_of_different_lengths_are_equal_only_under_the_guard():
    clauses = builder()
    short, long, guard = clauses.unknown_number(2), clauses.unknown_number(4), clauses.fresh()
    clauses.equate(short, long, guard=[guard])
    solver = solver_of(clauses)
    for a, b in product(range(3), range(5)):
        given = [at_least(short, a), -at_least(short, a + 1), at_least(long, b), -at_least(long, b + 1)]
        assert solver.satisfiable([*given, -guard])
        assert solver.satisfiable([*given, guard]) == (a == b)
