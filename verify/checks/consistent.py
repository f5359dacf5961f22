"""A board with no solution fails every claim that some row satisfies. This says so first, with the cause."""

from collections.abc import Iterator

from verify.checks.check import Check, Fault
from verify.checks.subject import Subject


def _faults(subject: Subject) -> Iterator[Fault]:
    if not subject.has_solution() and subject.claimed_row():
        yield Fault("the board has no solution", "parts" if subject.gadget.pieces else "board", impossible=())


CHECK = Check(
    name="consistent",
    meaning="the board has a solution, or nothing satisfies the claim either",
    faults=_faults,
    always_required=True,
    for_rule_tables=True,
)
