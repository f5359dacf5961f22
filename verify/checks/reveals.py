"""For the gadget of the PP-hardness proof: x can be opened once s is known, and not before."""

from collections.abc import Iterator, Sequence
from itertools import product

from gadgets.game.board import CLUES
from gadgets.game.grid import where
from gadgets.game.label import Label
from verify.checks.check import Check, Fault, spelled
from verify.checks.subject import Subject
from verify.counting.rows import row_space
from verify.logic.constraints import fix


def _faults(subject: Subject) -> Iterator[Fault]:
    if not subject.gadget.reveals:
        return
    for index, variable in subject.variable.items():
        if subject.solutions.find([variable]) is None:
            cell = subject.board.cell(index)
            yield Fault(f"the cell at {where(cell)} is safe before anything is known", cell, [cell])
            return
    for name, known in subject.gadget.reveals.items():
        if message := _not_revealed(subject, name, known):
            yield Fault(message, "reveals")


def _not_revealed(subject: Subject, name: str, known: Sequence[str]) -> str | None:
    """Why this label cannot be opened once the others are known, if it cannot."""
    secret = subject.literal_of(Label(name))
    for values in product((0, 1), repeat=len(known)):
        given = fix([subject.literal_of(Label(other)) for other in known], values)
        state = spelled(known, values)
        if not subject.solutions.unequal_counts([secret], given):
            return f"{name} is not independent: with {state} it cannot be both true and false"
        if telling_cell(subject, secret, given) is None:
            return f"with {state}, no safe cell has a number that tells {name}"
    return None


def telling_cell(subject: Subject, secret: int, given: Sequence[int]) -> int | None:
    """The index of the first cell that can be opened once these literals are known, and then tells the secret."""
    return next((index for index in subject.variable if _tells(subject, index, secret, given)), None)


def _tells(subject: Subject, index: int, secret: int, given: Sequence[int]) -> bool:
    """Whether a cell is sure to be safe, and can show no number that both values of the secret allow."""
    solutions, own = subject.solutions, subject.variable[index]
    if subject.board.cell(index) in subject.gadget.shared_cells:  # its number depends on what is joined there
        return False
    if solutions.find([own, *given]) is not None or not subject.unequal_sums(index, given):
        return False
    seen = subject.seen_from(index)
    columns = [secret, *seen, *given]
    space = row_space(columns, solutions.rank, subject.deadline)
    shown: dict[int, set[int]] = {0: set(), 1: set()}  # by the value of the secret
    for value, *rest in space.all(solutions.rows(columns, space)):
        if all(rest[len(seen) :]):
            shown[value].update(subject.shown(index, fix(seen, rest[: len(seen)])) or CLUES)
    return shown[0].isdisjoint(shown[1])


CHECK = Check(
    name="reveals",
    meaning="each label under `reveals` can be opened once its others are known, and not before",
    faults=_faults,
    always_required=True,
    has_key=True,
)
