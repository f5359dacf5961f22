"""In a silent gadget, a player who opens a safe cell learns nothing more than that it is safe."""

from collections.abc import Iterator

from gadgets.game.grid import where
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject
from verify.core.constraints import Solution, fix, how_many
from verify.core.encoding import floor, sum_terms
from verify.counting.rows import row_space


def _faults(subject: Subject) -> Iterator[Fault]:
    board = subject.board
    shared = set(map(board.index, subject.gadget.shared_cells))
    for index in subject.variable:
        if index not in shared and (witnesses := _witnesses(subject, index)):
            cell, (one, other) = board.cell(index), witnesses
            message = f"the cell at {where(cell)} leaks: it would show {one} in one solution and {other} in another"
            yield Fault(message, cell, [cell], subject.mines(*witnesses.values()))
            return


def _witnesses(subject: Subject, index: int) -> dict[int, Solution]:
    """Two numbers that a cell shows when it is safe, each with a solution; nothing if it has only one."""
    board, solutions, safe = subject.board, subject.solutions, -subject.variable[index]
    terms = sum_terms(board, subject.variable, index)

    def shown(solution: Solution) -> int:
        return board.variant.shown(floor(board, index) + how_many(terms, solution))[0]

    witnesses = {shown(solution): solution for solution in solutions.unequal_counts(terms, [safe]) or ()}
    if len(witnesses) != 1:
        return witnesses
    # Two sums show the same number, so every other sum has to be looked at.
    columns = [safe, *dict.fromkeys(terms)]
    space = row_space(columns, solutions.rank, subject.deadline)
    for row in space.each(solutions.rows(columns, space) & space.columns[0]):
        solution = next(solutions.each(fix(columns, row)))
        witnesses.setdefault(shown(solution), solution)
        if len(witnesses) == 2:
            return witnesses
    return {}


CHECK = Check(
    name="silent",
    meaning="each covered cell but a port would show the same number in all the solutions where it is safe",
    faults=_faults,
    is_property=True,
    needs_true_clues=True,
)
