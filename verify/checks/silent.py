"""In a silent gadget, a player who opens a safe cell learns nothing more than that it is safe."""

from collections.abc import Container, Iterator

from gadgets.game.grid import where
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject
from verify.counting.rows import row_space
from verify.logic.constraints import Solution, fix


def _faults(subject: Subject) -> Iterator[Fault]:
    board = subject.board
    shared = set(map(board.index, subject.gadget.shared_cells))
    for index in subject.variable:
        if index not in shared and (witnesses := _witnesses(subject, index)):
            cell, (one, other) = board.cell(index), witnesses
            message = f"the cell at {where(cell)} leaks: it would show {one} in one solution and {other} in another"
            yield Fault(message, cell, [cell], subject.mines(*witnesses.values()))
            return


def _witnesses(subject: Subject, index: int) -> dict[str, Solution]:
    """Two numbers that a cell shows when it is safe, each with a solution; nothing if it has only one."""
    solutions, safe = subject.solutions, -subject.variable[index]

    def shown(true: Container[int]) -> str:
        return next((subject.board.variant.tokens[clue] for clue in subject.shown(index, true)), "no number")

    witnesses = {shown(solution): solution for solution in subject.unequal_sums(index, [safe]) or ()}
    if len(witnesses) != 1:
        return witnesses
    # Two totals show the same number, so every other total has to be looked at.
    columns = [safe, *subject.seen_from(index)]
    space = row_space(columns, solutions.rank, subject.deadline)
    for row in space.each(solutions.rows(columns, space) & space.columns[0]):
        if (number := shown(fix(columns, row))) not in witnesses:
            return witnesses | {number: next(solutions.each(fix(columns, row)))}
    return {}


CHECK = Check(
    name="silent",
    meaning="each covered cell but a port would show the same number in all the solutions where it is safe",
    faults=_faults,
    is_property=True,
    needs_true_clues=True,
)
