"""A game opens every cell around a 0, so it never shows a 0 beside a covered cell."""

from collections.abc import Iterator

from gadgets.game.board import COVERED
from gadgets.game.grid import where
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject


def _faults(subject: Subject) -> Iterator[Fault]:
    if zeros := subject.board.cells(subject.board.touching([0], COVERED)):
        message = f"the 0 at {where(zeros[0])} touches a covered cell, which a game would open at once"
        yield Fault(message, zeros[0], zeros)


CHECK = Check(
    name="zero-closed",
    meaning="no 0 touches a covered cell",
    faults=_faults,
    is_property=True,
    needs_solutions=False,
    needs_true_clues=True,
)
