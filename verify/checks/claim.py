"""The claim, in both directions: a wrong output fails, and so does an input with no solution."""

from collections.abc import Iterator

from verify.checks.check import Check, Fault
from verify.checks.subject import Subject
from verify.checks.wording import more_rows, spelled
from verify.core.constraints import fix


def _faults(subject: Subject) -> Iterator[Fault]:
    space, gadget = subject.space, subject.gadget
    if wrong := space.without(subject.rows, subject.claimed):
        row = next(space.each(wrong))
        message = f"{spelled(gadget.ports, row)} has a solution, but the claim excludes it"
        message += more_rows(space.size(wrong) - 1)
        yield Fault(message, "claim", gadget.port_cells("in", "out"), subject.witness(fix(subject.ports, row)))
    if missing := space.without(subject.claimed, subject.rows):
        row = next(space.each(missing))
        message = f"{spelled(gadget.ports, row)} satisfies the claim, but has no solution"
        message += more_rows(space.size(missing) - 1)
        yield Fault(message, "claim", impossible=fix(subject.ports, row))


CHECK = Check(
    name="claim",
    meaning="the port values that have a solution are exactly those that satisfy the claim",
    faults=_faults,
    always_required=True,
    for_rule_tables=True,
    fails_if_inconsistent=True,
)
