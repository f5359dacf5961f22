"""A reduction keeps the number of solutions only if its gadgets are parsimonious."""

from collections.abc import Iterator
from itertools import islice

from verify.checks.check import Check, Fault, spelled
from verify.checks.subject import Subject


def _faults(subject: Subject) -> Iterator[Fault]:
    if several := subject.ambiguous_row():
        row = several.row
        one, other = subject.mines(*islice(subject.solutions_of_row(row), 2))
        message = f"{spelled(subject.gadget.ports, row)} has more than one solution"
        yield Fault(message, "require", sorted(set(one) ^ set(other)), [one, other])


CHECK = Check(
    name="parsimonious",
    meaning="each row of the truth table has exactly one solution",
    faults=_faults,
    is_property=True,
    for_rule_tables=True,
)
