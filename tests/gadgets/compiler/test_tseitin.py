from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from gadgets.compiler.tseitin import clauses_of
from gadgets.formats.claim import parse_formula
from tests.samples import FORMULAS
from verify.logic.constraints import Problem, clause
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


@settings(max_examples=400)
@given(st.lists(st.tuples(FORMULAS, st.sampled_from(["=", "!=", "|", "&"]), FORMULAS), min_size=1, max_size=3))
def test_clauses_have_one_model_for_each_of_the_formulas(facts):
    formula = parse_formula(" & ".join(f"(({a}) {operator} ({b}))" for a, operator, b in facts))
    names, variables, clauses, _ = clauses_of(formula)
    found = Solver(Problem(variables, list(map(clause, clauses))), Deadline()).each(range(1, variables + 1))
    rows = [
        row for row in product((0, 1), repeat=len(names)) if formula.evaluate(dict(zip(names, row, strict=True)), 1)
    ]
    assert sorted(tuple(int(v + 1 in solution) for v in range(len(names))) for solution in found) == rows
