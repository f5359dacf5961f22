"""A truth table as it was published, against the one that the board has."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from gadgets.errors import listed
from gadgets.formats.fields import letters
from gadgets.model.gadget import PublishedTable, Row
from verify.checks.check import MOST_COLUMNS, MOST_FAULTS, Check, Fault, more_rows
from verify.checks.subject import Subject
from verify.counting.rows import Rows, RowSpace, row_space
from verify.logic.constraints import fix


class Differences(NamedTuple):
    """How a published table departs from the board."""

    columns: list[int]  # the literal of each
    space: RowSpace
    impossible: Rows  # these are printed, and have no solution
    missing: Rows  # these have a solution, and are not printed


def differences(subject: Subject, published: PublishedTable) -> Differences:
    """Compare a table with the values that solutions give its labels."""
    columns = [subject.literal_of(label) for label in published.columns]
    space = row_space(columns, subject.solutions.rank, subject.deadline)
    printed, real = space.of(published.rows), subject.solutions.rows(columns, space)
    return Differences(columns, space, impossible=space.without(printed, real), missing=space.without(real, printed))


def _faults(subject: Subject) -> Iterator[Fault]:
    published = subject.gadget.table
    if published is None:
        return
    columns, space, impossible, missing = differences(subject, published)
    names = listed(published.columns, MOST_COLUMNS).replace(",", "")
    for row, more in _first_few(space, impossible):
        message = f"the table's row {names} = {letters(row[:MOST_COLUMNS])} is impossible: it has no solution{more}"
        yield Fault(message, published.rows[row], impossible=fix(columns, row))
    for row, more in _first_few(space, missing):
        message = f"the row {names} = {letters(row[:MOST_COLUMNS])} has a solution, but is missing from the table{more}"
        yield Fault(message, "table", mines=subject.witness(fix(columns, row)))


def _first_few(space: RowSpace, rows: Rows) -> Iterator[tuple[Row, str]]:
    """The rows to report, each with the end of its message: the last says how many are left out."""
    for number, row in enumerate(islice(space.each(rows), MOST_FAULTS), 1):
        left_out = space.size(rows) - number if number == MOST_FAULTS else 0
        yield row, more_rows(left_out)


CHECK = Check(
    name="table",
    meaning="the rows of the published table are exactly the values that solutions give its labels",
    faults=_faults,
    always_required=True,
    has_key=True,
    fails_if_inconsistent=True,
    excusable=True,  # it says only that a paper is wrong
)
