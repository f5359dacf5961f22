"""Eliminating variables keeps every count, for each value of those that are kept."""

from collections import Counter
from random import Random

import pytest

import verify
from benchmarks.wide import dimacs, random_cnf
from tests.verify.logic.problems import brute_force, random_problem
from verify.logic import circuit
from verify.logic.circuit import clauses_counting, extra_bits
from verify.logic.constraints import Problem, clause, values_of
from verify.logic.encoding import problem_of
from verify.logic.simplify import simplify
from verify.logic.solver import models
from verify.runtime.deadline import Deadline


@pytest.mark.parametrize("size", [2, 4, 8])
def test_each_row_keeps_its_count(monkeypatch, size):
    monkeypatch.setattr(circuit, "GATE", size)
    random = Random(size)
    for _ in range(200):
        problem = random_problem(random)
        kept = random.sample(range(1, problem.variables + 1), random.randint(0, 3))
        expected = Counter(values_of(kept, solution) for solution in brute_force(problem))
        rest, columns = circuit.circuit_of(problem, kept, Deadline()), range(1, len(kept) + 1)
        counts = Counter(values_of(columns, model) for model in models(rest.counting(), Deadline()))
        assert {row: count * rest.weight for row, count in counts.items()} == expected
        allowed = brute_force(Problem(rest.variables, rest.allowing()))
        assert {values_of(columns, solution) for solution in allowed} == set(expected)


def test_the_clauses_of_a_table_have_as_many_solutions_as_each_row_has_ways():
    random = Random(1)
    for _ in range(200):
        width = random.randint(0, 4)
        ways = tuple(random.choice([0, 1, random.randint(0, 9)]) for _ in range(2**width))
        solutions = brute_force(Problem(width + extra_bits(ways), list(map(clause, clauses_counting(ways)))))
        rows = Counter(sum(2 ** (v - 1) for v in solution if v <= width) for solution in solutions)
        assert rows == Counter(dict(enumerate(ways)))


def test_a_compiled_board_shrinks_to_the_size_of_its_formula():
    board = verify.compile(formula=dimacs(random_cnf(20, 60))).gadget.board
    rest = circuit.circuit_of(simplify(problem_of(board), Deadline()).problem, (), Deadline()).counting()
    assert rest.variables <= 22 and len(rest.constraints) <= 66
