from collections import Counter

import pytest
from hypothesis import given, settings

from tests.verify.logic.problems import brute_force, problems
from verify.counting import sweep
from verify.counting.diagram import count_by_row
from verify.counting.rows import row_space
from verify.logic.constraints import Constraint, Problem, values_of
from verify.runtime.deadline import Deadline


@pytest.mark.parametrize("limits", [{}, {"WIDTH": 0}], ids=["swept", "listed"])
@settings(max_examples=300)
@given(problems())
def test_a_diagram_has_the_solutions_and_counts_them(limits, problem):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in limits.items():
            patch.setattr(sweep, name, value)
        diagram = sweep.diagram_of(problem, Deadline())
    expected = brute_force(problem)
    assert sorted(map(sorted, diagram.each())) == expected
    columns = [1, -problem.variables]
    space = row_space(columns, abs, Deadline())
    table = {row: count for count, rows in count_by_row(diagram, columns, space).items() for row in space.all(rows)}
    assert table == Counter(values_of(columns, solution) for solution in expected)


def test_too_many_solutions_to_list_get_a_wider_sweep_and_then_a_refusal(monkeypatch):
    half_of_eight = Problem(8, [Constraint(tuple(range(1, 9)), 4, 4)])
    monkeypatch.setattr(sweep, "_LISTED", 69)
    monkeypatch.setattr(sweep, "WIDTH", 1)
    assert len(list(sweep.diagram_of(half_of_eight, Deadline()).each())) == 70
    monkeypatch.setattr(sweep, "WIDTH", 0)
    with pytest.raises(sweep.TooWide):
        sweep.diagram_of(half_of_eight, Deadline())
