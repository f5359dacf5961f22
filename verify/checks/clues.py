"""Some theorems restrict the numbers that a board may show."""

from collections.abc import Iterator

from gadgets.errors import listed
from gadgets.game.grid import where
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject


def _faults(subject: Subject) -> Iterator[Fault]:
    board = subject.board
    if cells := board.forbidden_clues():
        message = f"the {board.token(cells[0])} at {where(cells[0])} is not among the `clues`, "
        message += f"which are {listed(board.variant.file_keys()['clues'], 100)}"
        if len(cells) > 1:
            message += f" (and {len(cells) - 1:,} more are not)"
        yield Fault(message, cells[0], cells)


CHECK = Check(
    name="clues",
    meaning="the board shows no number but those under `clues`",
    faults=_faults,
    always_required=True,
    has_key=True,
    needs_solutions=False,
)
