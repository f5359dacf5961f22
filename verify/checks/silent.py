"""In a silent gadget, a player who opens a safe cell learns nothing more than that it is safe."""

from collections.abc import Iterator

from gadgets.game.grid import where
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject
from verify.core.constraints import how_many
from verify.core.encoding import floor, sum_terms


def _faults(subject: Subject) -> Iterator[Fault]:
    board, ports = subject.board, set(map(abs, subject.ports))
    for index, own in subject.variable.items():
        if own in ports:
            continue
        terms = sum_terms(board, subject.variable, index)
        if pair := subject.solutions.unequal_counts(terms, [-own]):
            cell, least = board.cell(index), floor(board, index)
            [one], [other] = (board.variant.shown(least + how_many(terms, solution)) for solution in pair)
            message = f"the cell at {where(cell)} leaks: it would show {one} in one solution and {other} in another"
            yield Fault(message, cell, [cell], subject.mines(*pair))
            return


CHECK = Check(
    name="silent",
    meaning="each covered cell but a port would show the same number in all the solutions where it is safe",
    faults=_faults,
    is_property=True,
)
