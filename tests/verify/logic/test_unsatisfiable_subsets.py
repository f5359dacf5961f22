from itertools import combinations

from hypothesis import given, settings

from gadgets.game.board import CLUES, MINE
from tests.gadgets.game.odd_games import odd_games
from verify.logic.unsatisfiable_subsets import UnsatisfiableSubsets
from verify.runtime.deadline import Deadline


def can_hold(board, numbers):
    """Whether some layout fits these clues, by brute force."""
    variant, covered = board.variant, board.cells(board.covered)
    stars = board.cells(board.where(MINE))
    layouts = ({*stars, *chosen} for size in range(len(covered) + 1) for chosen in combinations(covered, size))
    return any(
        all(number in variant.shown(cell, variant.total(cell, layout)) for cell, number in numbers.items())
        for layout in layouts
    )


@settings(max_examples=100)
@given(odd_games())
def test_other_numbers_are_those_that_leave_a_solution(game):
    board = game.board
    numbers = {cell: kind for cell, kind in board.drawn() if kind in CLUES}
    subsets = UnsatisfiableSubsets(board, Deadline())
    for index in list(subsets.says)[:2]:
        cell = board.cell(index)
        others = [number for number in board.variant.numbers if number != numbers[cell]]
        expected = [number for number in others if can_hold(board, numbers | {cell: number})]
        assert list(subsets.other_numbers(index, [])) == expected


@settings(max_examples=200)
@given(odd_games())
def test_the_last_conflict_is_minimal(game):
    board = game.board
    conflicts = list(UnsatisfiableSubsets(board, Deadline()).conflicts())
    assert bool(conflicts) != bool(game.solutions)
    if conflicts:
        numbers = {cell: board[cell] for cell in board.cells(conflicts[-1].clues)}
        assert conflicts[-1].minimal and not can_hold(board, numbers)
        for dropped in numbers:
            assert can_hold(board, {cell: number for cell, number in numbers.items() if cell != dropped})
