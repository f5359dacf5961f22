"""The claim, in both directions: a wrong output fails, and so does an input with no solution."""

from collections.abc import Iterator

from verify.checks.check import Check, Fault, more_rows, spelled
from verify.checks.subject import Subject
from verify.logic.constraints import fix


def _faults(subject: Subject) -> Iterator[Fault]:
    gadget = subject.gadget
    if wrong := subject.unclaimed_row():
        message = f"{spelled(gadget.ports, wrong.row)} has a solution, but the claim excludes it"
        message += more_rows(wrong.others or 0)
        yield Fault(message, "claim", gadget.port_cells("in", "out"), subject.witness(fix(subject.ports, wrong.row)))
    if missing := subject.unsolved_row():
        message = f"{spelled(gadget.ports, missing.row)} satisfies the claim, but has no solution"
        message += more_rows(missing.others or 0)
        yield Fault(message, "claim", impossible=fix(subject.ports, missing.row))


CHECK = Check(
    name="claim",
    meaning="the port values that have a solution are exactly those that satisfy the claim",
    faults=_faults,
    always_required=True,
    for_rule_tables=True,
    fails_if_inconsistent=True,
)
