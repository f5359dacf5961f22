"""The one kind of answer: a status, findings, and JSON that is made from the fields."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from gadgets.errors import InputError, Place
from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.game.variant import Variant, Window
from gadgets.model.gadget import Row

YES, NO, UNUSABLE, UNDECIDED = 0, 1, 2, 3
EXIT_STATUSES = {  # a status that is not here is a fault in the program, and never a yes
    **dict.fromkeys(("pass", "known-failure", "proved", "found", "extends"), YES),
    **dict.fromkeys(("fail", "disproved", "incomplete", "none", "impossible"), NO),
    "error": UNUSABLE,
    "undecided": UNDECIDED,
}
WORDS = {  # how the status of a verdict is put to a reader
    "pass": "proved",
    "known-failure": "known failure",
    "fail": "failed",
    "undecided": "undecided",
    "error": "error",
}
SIGNS = {"pass": "✓", "known-failure": "!", "fail": "✗", "undecided": "?", "error": "✗"}
ANSWERS = {True: "yes", False: "no", None: "unknown"}  # whether a property holds
VARIANT_FIELDS = ("variant", "neighbours", "allowed_clues")
_SEQUENCES = (tuple, list)
_SCALARS = (int, str, float)

Table = Mapping[Row, int]  # the rows of a truth table that have a solution, each with their number
Size = tuple[int, int]  # rows and columns


class Record:
    """A dataclass whose JSON has a key for each field, but for those whose names start with an underscore."""

    _ALSO_IN_JSON: ClassVar[tuple[str, ...]] = ()  # properties
    _NOT_IN_JSON: ClassVar[tuple[str, ...]] = ()

    def to_json(self) -> dict[str, Any]:
        """The object that `--format json` prints."""
        own = self._own_json()
        kind: type = type(self)
        return {key: own[key] if key in own else _plain(getattr(self, key)) for key in _keys(kind)} | own

    def _own_json(self) -> dict[str, Any]:
        """The keys that are no attributes, or whose values take another form than the attributes have."""
        return {}


class Result(Record):
    """What a command returns. It is true only if it is `ok`, so that `if check(...)` cannot pass a failure."""

    if TYPE_CHECKING:  # at run time, a dataclass would take this for the default of its field

        @property
        def status(self) -> str:
            """One of `EXIT_STATUSES`."""

    @property
    def exit_status(self) -> int:
        """That of the command: 0 yes, 1 no, 2 unusable input, 3 undecided."""
        return EXIT_STATUSES[self.status]

    @property
    def ok(self) -> bool:
        """Whether the answer is yes, so that the exit status is 0."""
        return self.exit_status == YES

    def __bool__(self) -> bool:
        return self.ok


@cache
def _keys(kind: Any) -> list[str]:
    names = ["ok"] if issubclass(kind, Result) else []
    names += [*(field.name for field in fields(kind)), *kind._ALSO_IN_JSON]
    return [name for name in names if not name.startswith("_") and name not in kind._NOT_IN_JSON]


def _plain(value: Any) -> Any:
    """A value as JSON has it."""
    if type(value) in _SEQUENCES:
        if (
            value and type(value[0]) is tuple and value[0] and type(value[0][0]) is int
        ):  # cells, of which there may be a million
            return cell_lists(value)
        return list(map(_plain, value))
    if value is None or isinstance(value, _SCALARS):
        return value
    if isinstance(value, Record):
        return value.to_json()
    if isinstance(value, Window):
        return {"rule": value.name, "cells": cell_lists(value.cells)}
    return {key: _plain(item) for key, item in value.items()}


def worst(statuses: Iterable[str]) -> str:
    """The status of several answers together. To have checked nothing is an error."""
    codes = {EXIT_STATUSES[status] for status in statuses} or {UNUSABLE}
    return next((status for status in ("error", "fail", "undecided") if EXIT_STATUSES[status] in codes), "pass")


@dataclass(frozen=True, kw_only=True)
class Finding(Record):
    """One thing that is wrong, that could not be decided, or that deserves a warning."""

    check: str  # the name of the check that it comes from
    message: str  # what is wrong, in words
    line: int | None = None  # in the file, from 1
    column: int | None = None  # in that line, from 1
    cells: tuple[Cell, ...] = ()  # to blame
    mines: tuple[Cell, ...] | None = None  # a counterexample: the covered cells that hold a mine
    other_mines: tuple[Cell, ...] | None = None  # a second solution, where the fault is that the two differ
    fixes: tuple[tuple[Cell, int], ...] = ()  # each is one clue's new number, and alone makes the gadget pass
    known: bool = False  # the file lists this check under `known_failures`
    undecided: bool = False  # a limit was reached, so this is no failure

    @staticmethod
    def at(place: Place, *, check: str, message: str, undecided: bool = False) -> "Finding":
        """A finding that points at a place in the file."""
        return Finding(check=check, message=message, line=place.line, column=place.column, undecided=undecided)

    @staticmethod
    def of_error(error: InputError) -> "Finding":
        """The finding for a file that cannot be used."""
        return Finding(check="input", message=error.message, line=error.line, column=error.column)

    def _own_json(self) -> dict[str, Any]:
        return {"fixes": [{"cell": list(cell), "clue": clue} for cell, clue in self.fixes]}


def variant_json(variant: Variant) -> dict[str, Any]:
    """The fields that say how a game differs from the classic one."""
    keys = variant.file_keys()
    return dict(zip(VARIANT_FIELDS, [list(variant.names), keys.get("neighbours"), keys.get("clues")], strict=True))


def chance_rows(board: Board, chances: Mapping[Cell, float] | None) -> list[list[float | None]] | None:
    """The chances of a mine as JSON has them: row by row, with None for a cell that is not covered."""
    if chances is None:
        return None
    return [[chances.get((row, column)) for column in range(board.columns)] for row in range(board.rows)]


def cell_lists(cells: Iterable[Cell]) -> list[list[int]]:
    """Cells as JSON has them."""
    return list(map(list, cells))


def decimal(count: int) -> str:
    """A count of any size as text. `str` refuses an integer of more than 4,300 digits."""
    if count.bit_length() < 2000:
        return str(count)
    from decimal import Decimal  # noqa: PLC0415 (slow to import)

    return str(Decimal(count))
