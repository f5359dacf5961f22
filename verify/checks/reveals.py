"""The `reveals` check, for the gadget of the PP-hardness proof: x can be opened once s is known, and not before."""

from collections.abc import Iterator, Sequence
from itertools import product

from gadgets.game.grid import where
from verify.checks.subject import Fault, Subject, spelled
from verify.core.constraints import fix
from verify.counting.rows import row_space


def reveals(subject: Subject) -> Iterator[Fault]:
    gadget, solutions = subject.gadget, subject.solutions
    if not gadget.reveals:
        return
    for index, variable in subject.variable.items():
        if solutions.find([variable]) is None:
            cell = subject.board.cell(index)
            yield Fault(f"the cell at {where(cell)} is safe before anything is known", cell, (cell,))
            return
    for name, known in gadget.reveals.items():
        secret = subject.literal(gadget.cell_of[name])
        for values in product((0, 1), repeat=len(known)):
            given, state = (
                fix([subject.literal(gadget.cell_of[other]) for other in known], values),
                spelled(known, values),
            )
            if not solutions.unequal_counts([secret], given):
                yield Fault(f"{name} is not independent: with {state} it cannot be both true and false", "reveals")
            elif not any(_tells(subject, index, secret, given) for index in subject.variable):
                yield Fault(f"with {state}, no safe cell has a number that tells {name}", "reveals")
            else:
                continue
            break


def _tells(subject: Subject, index: int, secret: int, given: Sequence[int]) -> bool:
    """Whether a cell is sure to be safe, and shows no number that both values of the secret allow."""
    solutions, own = subject.solutions, subject.variable[index]
    around = [subject.variable[near] for near in subject.board.neighbours(index) if near in subject.variable]
    # A port's number depends on what is joined there.
    if (
        own in map(abs, subject.ports)
        or solutions.find([own, *given]) is not None
        or not solutions.unequal_counts(around, given)
    ):
        return False
    columns = [secret, *around, *given]
    space = row_space(columns, solutions.rank, subject.deadline)
    rows = solutions.rows(columns, space)
    shown = {(row[0], sum(row[1 : 1 + len(around)])) for row in space.all(rows) if all(row[1 + len(around) :])}
    return len(shown) == len({number for _, number in shown})
