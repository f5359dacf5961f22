"""A published truth table, laid beside the one that the board has."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from gadgets.errors import counted
from gadgets.game.grid import Cell
from gadgets.model.gadget import PublishedTable, Row
from verify.checks.subject import Subject
from verify.checks.table import differences
from verify.logic.constraints import fix
from verify.prover.canonical import first_solutions


class Side(NamedTuple):
    """A row of one of the two tables."""

    row: Row
    fault: str = ""  # why it is not in the other table
    differing: frozenset[int] = frozenset()  # the columns in which it differs from the rows beside it
    mines: tuple[Cell, ...] | None = None  # for a derived row, its first solution

    @property
    def letters(self) -> list[tuple[str, bool]]:
        """Each value as papers print it, and whether it is one that differs."""
        return [("T" if bit else "F", column in self.differing) for column, bit in enumerate(self.row)]


class Line(NamedTuple):
    """A line across both tables. Either may have nothing there."""

    published: Side | None
    derived: Side | None


class Comparison(NamedTuple):
    """The published rows in their own order. Beside each wrong one stand the missing rows that are nearest to it."""

    columns: list[str]
    lines: list[Line]
    impossible: int  # rows, whether or not `lines` has them all
    missing: int
    is_whole: bool
    printed_in: str = ""  # where the source has this very table, if the file says that it does

    @property
    def title(self) -> str:
        """What the table may be called. One that was corrected, or written for the file, is not the published one."""
        return "Published table" if self.printed_in else "Table in the file"

    @property
    def caption(self) -> str:
        """What stands over the file's table, beside the derived one."""
        return f"As published in {self.printed_in}" if self.printed_in else "As given in the file"

    @property
    def agrees(self) -> bool:
        """Whether the two tables have the same rows."""
        return not self.impossible and not self.missing

    @property
    def outcome(self) -> str:
        """The result, in words."""
        words = f"The {self.title.lower()} is right: it has exactly the rows that the board allows."
        if not self.agrees:
            faults = [f"has {counted(self.impossible, 'row')} with no solution"] if self.impossible else []
            faults += [f"leaves out {counted(self.missing, 'row')} that the board allows"] if self.missing else []
            words = f"The {self.title.lower()} is wrong: it {', and '.join(faults)}."
        return words if self.is_whole else f"{words} Only the first rows of each kind are shown."


def compare(subject: Subject, published: PublishedTable, most: int) -> Comparison:
    """Compare them, and keep at most so many each of the right, the impossible and the missing rows."""
    found = differences(subject, published)
    impossible = set(found.space.each(found.impossible))
    right = set(islice((row for row in published.rows if row not in impossible), most))
    wrong = list(islice((row for row in published.rows if row in impossible), most))
    missing = sorted(islice(found.space.each(found.missing), most))

    def derived(row: Row, fault: str = "", differing: frozenset[int] = frozenset()) -> Side:
        (mines,) = subject.mines(*first_solutions(subject, fix(found.columns, row), 1))
        return Side(row, fault, differing, mines)

    beside = _nearest(missing, wrong)
    lines = []
    for row in published.rows:
        if row in right:
            lines.append(Line(Side(row), derived(row)))
        elif row in wrong:
            others = [derived(other, "missing", _differing(row, other)) for other in beside[row]]
            differing = frozenset(column for other in others for column in other.differing)
            lines.append(Line(Side(row, "no solution", differing), others[0] if others else None))
            lines += [Line(None, other) for other in others[1:]]
    if not wrong:
        lines += [Line(None, derived(row, "missing")) for row in missing]
    all_missing = found.space.size(found.missing)
    is_whole = len(right) + len(wrong) == len(published.rows) and len(missing) == all_missing
    columns, source = list(map(str, published.columns)), subject.gadget.source
    return Comparison(columns, lines, len(impossible), all_missing, is_whole, source.table if source else "")


def _nearest(rows: Sequence[Row], targets: Sequence[Row]) -> defaultdict[Row, list[Row]]:
    """For each target, the rows that differ from it in fewer columns than from any other."""
    bits = {row: int.from_bytes(bytes(row)) for row in (*rows, *targets)}
    nearest = defaultdict(list)
    for row in rows if targets else ():
        distances = [(bits[row] ^ bits[target]).bit_count() for target in targets]
        nearest[targets[distances.index(min(distances))]].append(row)
    return nearest


def _differing(one: Row, other: Row) -> frozenset[int]:
    return frozenset(column for column, bit in enumerate(one) if bit != other[column])
