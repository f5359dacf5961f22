"""The engines, the exports and the odds under rules far from the classic one, against brute force."""

from fractions import Fraction
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from pysat.formula import CNF
from pysat.solvers import Minisat22

from gadgets.game.board import MINE
from tests.gadgets.game.odd_games import odd_games
from verify.engines import ENGINES, smt, solutions_of
from verify.engines.figure5 import InputCircuit
from verify.exporter import solver_files
from verify.logic.encoding import mines
from verify.position.analysis import Analysis
from verify.position.reasons import reason
from verify.runtime.deadline import Deadline


@pytest.mark.parametrize("engine", ENGINES)
@settings(max_examples=100)
@given(odd_games())
def test_each_engine_finds_each_solution_once(engine, game):
    found = solutions_of(game.board, engine, Deadline()).each()
    assert sorted(mines(game.board, solution) for solution in found) == game.solutions


def exported(write, board):
    return "".join(write(SimpleNamespace(board=board, labels={})))


def dimacs_layouts(text, cells):
    """The layouts that a file allows, where `cells` says which cell each variable stands for."""
    clauses = CNF(from_string=text).clauses
    [header] = [line for line in text.splitlines() if line.startswith("p cnf")]
    variables, count = map(int, header.split()[2:])
    assert count == len(clauses) and all(abs(literal) <= variables for clause in clauses for literal in clause)
    with Minisat22(bootstrap_with=clauses) as solver:
        while solver.solve():
            true = set(solver.get_model())
            yield tuple(cell for variable, cell in cells.items() if variable in true)
            solver.add_clause([-variable if variable in true else variable for variable in cells])


@settings(max_examples=40)
@given(odd_games())
def test_the_exports_have_the_solutions(game):
    board = game.board
    covered = board.cells(board.covered)
    assert sorted(dimacs_layouts(exported(solver_files.cnf, board), dict(enumerate(covered, 1)))) == game.solutions
    inputs = {InputCircuit(board).mine(cell): cell for cell in covered}
    assert sorted(dimacs_layouts(exported(solver_files.figure5, board), inputs)) == game.solutions
    models = smt.models([exported(solver_files.smt2, board)], [smt.symbol(cell) for cell in covered], Deadline())
    assert sorted(mines(board, model) for model in models) == game.solutions


@pytest.mark.parametrize("hidden", [None, 1, 2, 3])
@settings(max_examples=150)
@given(odd_games())
def test_the_odds_weigh_mines_and_not_selectors(hidden, game):
    board = game.board
    total = None if hidden is None else hidden + board.kinds.count(MINE)
    fitting = [layout for layout in game.solutions if hidden in (None, len(layout))]
    analysis = Analysis(board, total, Deadline())
    assert analysis.count() == len(fitting)
    solution = analysis.solution(counting=True)
    if not fitting:
        assert solution is None
        return
    covered = board.cells(board.covered)
    assert tuple(covered[variable - 1] for variable in sorted(solution)) in fitting
    shares = [Fraction(sum(cell in layout for layout in fitting), len(fitting)) for cell in covered]
    assert analysis.chances() == pytest.approx(shares, abs=1e-15)
    certain = {variable: share == 1 for variable, share in enumerate(shares, 1) if share in (0, 1)}
    assert analysis.certain() == Analysis(board, total, Deadline()).certain() == certain


@settings(max_examples=100)
@given(odd_games())
def test_a_total_that_no_layout_has_is_blamed(game):
    board = game.board
    impossible = set(range(len(board.covered) + 1)) - set(map(len, game.solutions))
    if game.solutions and impossible:
        found = reason(board, min(impossible) + board.kinds.count(MINE), [], Deadline())
        assert found.needs_total and found.minimal and found.clues
