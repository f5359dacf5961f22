"""What a check is, and the phrases that the messages of several checks share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from gadgets.errors import Place, listed
from gadgets.game.grid import Cell
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget, Row
from verify.answers.results import decimal
from verify.checks.subject import Subject


class Fault(NamedTuple):
    """One way in which a check fails."""

    message: str
    at: str | Cell | Place  # where the message points: a key of the file, a cell of the board, or an exact place
    cells: Sequence[Cell] = ()  # to mark in the drawing
    mines: Sequence[tuple[Cell, ...]] = ()  # solutions to draw: none, one, or two that differ
    impossible: Sequence[int] | None = None  # literals that no solution has: the clues in their way replace `cells`


class Check(NamedTuple):
    """A statement about a gadget, and how it is decided. Most checks need only the first four fields."""

    name: str  # as files and JSON spell it
    meaning: str  # completes "it holds when ..."
    faults: Callable[[Subject], Iterator[Fault]]  # to yield none is to prove the statement
    is_property: bool = False  # it is reported for every gadget, and `require` may list it
    always_required: bool = False
    has_key: bool = False  # it checks what the file says under the key of its name
    for_rule_tables: bool = False
    needs_solutions: bool = True  # false if a look at the board decides it
    needs_clue_numbers: bool = True  # false if no change of a clue's number can mend it
    fails_if_inconsistent: bool = False  # then it is not reported beside `consistent`, whose cause it would bury
    excusable: bool = False  # it may be a known failure even under --strict
    needs_true_clues: bool = False  # it has no meaning where the mines do not decide what a cell shows
    shows_flags: bool = True  # false if its solutions cover every `*`, and it blames those that are safe

    def has_meaning_in(self, variant: Variant) -> bool:
        """Whether it can be asked of a board of this game."""
        return variant.has_one_number_for_a_sum or not self.needs_true_clues

    def applies_to(self, gadget: Gadget) -> bool:
        """Whether it is for this kind of gadget."""
        return gadget.ordinary or (self.for_rule_tables and gadget.claim is not None)

    def holds(self, subject: Subject) -> bool:
        """Decide it. Raises `Undecided` at a limit."""
        return next(self.faults(subject), None) is None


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
