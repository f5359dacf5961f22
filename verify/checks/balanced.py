"""With balanced gadgets, the total of mines tells nothing. An input port belongs to the gadget that feeds it."""

from collections.abc import Iterator

from gadgets.errors import counted
from verify.checks.check import Check, Fault
from verify.checks.subject import Subject
from verify.logic.constraints import how_many


def _faults(subject: Subject) -> Iterator[Fault]:
    inputs = set(map(subject.board.index, subject.gadget.port_cells("in")))
    own = [variable for index, variable in subject.variable.items() if index not in inputs]
    if pair := subject.solutions.unequal_counts(own):
        one, other = (how_many(own, solution) for solution in pair)
        message = f"one solution has {counted(one, 'mine')} under its covered cells and another has {other}"
        yield Fault(f"{message}, input ports left out", "require", mines=subject.mines(*pair))


CHECK = Check(
    name="balanced",
    meaning="all solutions have the same number of mines, input ports left out",
    faults=_faults,
    is_property=True,
)
