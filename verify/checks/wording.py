"""Phrases that the messages of several checks share."""

from collections.abc import Iterable

from gadgets.errors import listed
from gadgets.model.gadget import Row
from verify.core.results import decimal

MOST_FAULTS = 8  # that one check reports
MOST_COLUMNS = 64  # that a message spells out


def spelled(names: Iterable[object], row: Row) -> str:
    """A row of a truth table, as `u=1, v=0`."""
    values = (f"{name}={value}" for name, value in zip(names, row, strict=True))
    return listed(values, MOST_COLUMNS) or "the empty row"


def more_rows(count: int) -> str:
    """The end of a message that stands for so many other rows too."""
    if count == 0:
        return ""
    return f" (and {decimal(count)} more such {'row' if count == 1 else 'rows'})"
