import pytest

from gadgets.compiler.factor import product_formula
from gadgets.compiler.tseitin import clauses_of
from gadgets.formats.claim import parse_formula
from verify.logic.constraints import Problem, clause
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


@pytest.mark.parametrize("number", [*range(2, 66), 143, 255, 1024, 3599])
def test_the_models_of_the_product_formula_are_the_factors(number):
    text, numbers = product_formula(number)
    names, variables, clauses, _ = clauses_of(parse_formula(text))
    found = Solver(Problem(variables, list(map(clause, clauses))), Deadline()).each(range(1, variables + 1))
    pairs = [
        [sum(1 << at for at, bit in enumerate(bits) if names.index(bit) + 1 in s) for bits in numbers.values()]
        for s in found
    ]
    assert sorted(pairs) == [[p, number // p] for p in range(2, number) if number % p == 0 and p * p <= number]
