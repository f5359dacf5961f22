"""What checking returns."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gadgets.errors import InputError, Place
from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget, Row

YES, NO, UNUSABLE, UNDECIDED = 0, 1, 2, 3  # exit statuses
Table = Mapping[Row, int]  # the rows of a truth table that have a solution, each with their number
Size = tuple[int, int]  # rows and columns
_VARIANT_FIELDS = ("variant", "neighbours", "allowed_clues")


class Result(ABC):
    """What a command returns. It is true only if it is `ok`, so that `if check(...)` cannot pass a failure."""

    @property
    @abstractmethod
    def ok(self) -> bool:
        """Whether the answer is yes."""

    def __bool__(self) -> bool:
        return self.ok


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One thing that is wrong, that could not be decided, or that deserves a warning."""

    check: str
    message: str
    line: int | None = None
    column: int | None = None
    cells: tuple[Cell, ...] = ()  # to blame
    mines: tuple[Cell, ...] | None = None  # a counterexample: the covered cells that hold a mine
    other_mines: tuple[Cell, ...] | None = None  # a second solution, where the fault is that the two differ
    fixes: tuple[tuple[Cell, int], ...] = ()  # each is one clue's new number, and alone makes the gadget pass
    known: bool = False  # the file lists this check under `known_failures`
    undecided: bool = False

    @staticmethod
    def at(place: Place, *, check: str, message: str, undecided: bool = False) -> "Finding":
        """A finding that points at a place in the file."""
        return Finding(check=check, message=message, line=place.line, column=place.column, undecided=undecided)

    @staticmethod
    def of_error(error: InputError) -> "Finding":
        """The finding for a file that cannot be used."""
        return Finding(check="input", message=error.message, line=error.line, column=error.column)

    def to_json(self) -> dict[str, Any]:
        """As docs/checking.md describes it."""
        return {
            "check": self.check,
            "message": self.message,
            "line": self.line,
            "column": self.column,
            "cells": cell_lists(self.cells),
            "mines": None if self.mines is None else cell_lists(self.mines),
            "other_mines": None if self.other_mines is None else cell_lists(self.other_mines),
            "fixes": [{"cell": list(cell), "clue": clue} for cell, clue in self.fixes],
            "known": self.known,
            "undecided": self.undecided,
        }


@dataclass(frozen=True, kw_only=True)
class Extension(Result):
    """Whether the board of a rule table extends over the plane."""

    answer: str  # extends, impossible or undecided
    tile: tuple[tuple[str, ...], ...] | None = None  # repeats over the plane, with the board at its top left
    window: Size | None = None  # around the board: it cannot be filled; if undecided, the largest that can
    tiles_tried: int = 0  # sizes of tile that are ruled out
    largest_tile: Size | None = None  # of those
    reason: str | None = None  # why it is undecided

    @property
    def ok(self) -> bool:
        """Whether it extends."""
        return self.answer == "extends"

    @property
    def exit_status(self) -> int:
        """That of the command."""
        return {"extends": YES, "impossible": NO}.get(self.answer, UNDECIDED)

    def to_json(self) -> dict[str, Any]:
        """As docs/plane.md describes it."""
        return {
            "ok": self.ok,
            "answer": self.answer,
            "tile": self.tile and [list(row) for row in self.tile],
            "window": self.window and list(self.window),
            "tiles_tried": self.tiles_tried,
            "largest_tile": self.largest_tile and list(self.largest_tile),
            "reason": self.reason,
        }

    def lines(self) -> list[str]:
        """The evidence, in words."""
        if self.tile:
            width = max(len(symbol) for row in self.tile for symbol in row)
            drawn = ["  " + " ".join(symbol.ljust(width) for symbol in row).rstrip() for row in self.tile]
            return [f"this {len(self.tile)} x {len(self.tile[0])} tile repeats over the plane:", *drawn]
        window = self.window and f"the {self.window[0]} x {self.window[1]} window"
        if self.answer == "impossible":
            return [f"already {window} with the board at its centre cannot be filled"]
        tiles = f"{self.tiles_tried} sizes of tile are ruled out"
        if self.largest_tile:
            tiles += f", the largest {self.largest_tile[0]} x {self.largest_tile[1]}"
        windows = f"{window} around the board can be filled" if window else "no window was decided"
        return [str(self.reason), windows, tiles]


@dataclass(frozen=True, kw_only=True)
class Verdict(Result):
    """The outcome for one file."""

    name: str
    file: str
    status: str  # pass, fail, known-failure, undecided or error
    gadget: Gadget | None = field(default=None, repr=False)  # None if the file could not be loaded
    table: Table | None = field(default=None, repr=False)
    properties: Mapping[str, bool | None] = field(default_factory=dict)
    meaningless: tuple[str, ...] = field(default=(), repr=False)  # the properties that are None in this variant
    findings: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()  # these never change the status
    plane: Extension | None = None  # for a rule table with `expect`
    certificate: str | None = None  # the path of the one that was written
    no_certificate: str | None = None  # why there is none, if one was asked for
    not_covered: tuple[str, ...] = ()  # the required checks that the certificate leaves out
    file_kind: str = field(default=Gadget.kind, repr=False)  # what the file is, if there is no `gadget` to say

    @property
    def ok(self) -> bool:
        """Whether it is proved, or fails only as its file says."""
        return self.status in ("pass", "known-failure")

    def to_json(self) -> dict[str, Any]:
        """As docs/checking.md describes it."""
        return {
            "kind": self.gadget.kind if self.gadget else self.file_kind,
            "name": self.name,
            "file": self.file,
            "status": self.status,
            **gadget_json(self.gadget, self.table),
            "properties": dict(self.properties),
            "findings": [finding.to_json() for finding in self.findings],
            "warnings": [warning.to_json() for warning in self.warnings],
            "plane": None if self.plane is None else self.plane.to_json(),
            "certificate": self.certificate,
            "no_certificate": self.no_certificate,
            "not_covered": list(self.not_covered),
        }

    def _repr_html_(self) -> str:
        """How Jupyter draws it."""
        from verify.answers.notebook import verdict_html  # noqa: PLC0415 (slow to import)

        return verdict_html(
            name=self.name,
            status=self.status,
            gadget=self.gadget,
            table=self.table,
            properties={name: holds for name, holds in self.properties.items() if name not in self.meaningless},
            findings=self.findings,
            warnings=self.warnings,
            notes=() if self.plane is None else self.plane.lines(),
        )


@dataclass(frozen=True, kw_only=True)
class KitVerdict(Verdict):
    """The outcome for a `.kit` file. It passes if the theorem is proved, with each statement that the file lists."""

    title: str = ""
    heading: str = ""  # what is proved, in a line; nothing if the file could not be loaded
    notes: tuple[str, ...] = ()  # the statements, the tiles, and why there are no more statements
    theorem: Mapping[str, Any] | None = field(default=None, repr=False)  # the JSON of the `theorem` command

    def to_json(self) -> dict[str, Any]:
        """As docs/checking.md describes it."""
        return {
            "kind": "kit",
            "name": self.name,
            "file": self.file,
            "status": self.status,
            "title": self.title,
            "theorem": self.theorem,
            "findings": [finding.to_json() for finding in self.findings],
        }


@dataclass(frozen=True, kw_only=True)
class Run(Result):
    """The outcome for every file that was asked for, in order."""

    gadgets: tuple[Verdict, ...]
    theorems: tuple[KitVerdict, ...] = ()
    removed: tuple[str, ...] = ()  # certificates of earlier runs, whose gadgets have changed or gone

    @staticmethod
    def of(verdicts: Sequence[Verdict]) -> "Run":
        """The run that has these verdicts, on gadgets and on kits."""
        return Run(
            gadgets=tuple(verdict for verdict in verdicts if not isinstance(verdict, KitVerdict)),
            theorems=tuple(verdict for verdict in verdicts if isinstance(verdict, KitVerdict)),
        )

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        """Those on the gadgets, and then those on the kits."""
        return (*self.gadgets, *self.theorems)

    @property
    def ok(self) -> bool:
        """Whether there is a file, and every file is `ok`."""
        return self.exit_status == YES

    @property
    def exit_status(self) -> int:
        """That of the command."""
        return exit_status(verdict.status for verdict in self.verdicts)

    def to_json(self) -> dict[str, Any]:
        """As docs/checking.md describes it."""
        return {
            "ok": self.ok,
            "gadgets": [verdict.to_json() for verdict in self.gadgets],
            "theorems": [verdict.to_json() for verdict in self.theorems],
            "removed": list(self.removed),
        }

    def _repr_html_(self) -> str:
        """How Jupyter draws it."""
        from verify.answers.notebook import RunRow, run_html  # noqa: PLC0415 (slow to import)

        return run_html(RunRow(one.file, one.status, one.findings, one.properties) for one in self.verdicts)


def exit_status(statuses: Iterable[str]) -> int:
    """The exit status for the worst of these. To have checked nothing is an error."""
    seen = set(statuses) or {"error"}
    worst_first = {"error": UNUSABLE, "fail": NO, "undecided": UNDECIDED}
    return next((code for status, code in worst_first.items() if status in seen), YES)


def gadget_json(gadget: Gadget | None, table: Table | None) -> dict[str, Any]:
    """The fields that describe a gadget and its truth table."""
    if gadget is None:
        return dict.fromkeys(("grid", *_VARIANT_FIELDS, "rows", "columns", "covered", "claim", "table")) | {"ports": {}}
    return {
        "grid": gadget.board.grid.name,
        **variant_json(gadget.board.variant),
        "rows": gadget.board.rows,
        "columns": gadget.board.columns,
        "covered": len(gadget.board.covered),
        "ports": dict(gadget.ports),
        "claim": gadget.claim and gadget.claim.text,
        "table": None if table is None else _table_json(list(gadget.ports), table),
    }


def variant_json(variant: Variant) -> dict[str, Any]:
    """The fields that say how a game differs from the classic one."""
    keys = variant.file_keys()
    return dict(zip(_VARIANT_FIELDS, [list(variant.names), keys.get("neighbours"), keys.get("clues")], strict=True))


def _table_json(ports: list[str], table: Table) -> list[dict[str, Any]]:
    written = {count: decimal(count) for count in set(table.values())}
    return [{"ports": dict(zip(ports, row, strict=True)), "solutions": written[count]} for row, count in table.items()]


def chance_rows(board: Board, chances: Mapping[Cell, float] | None) -> list[list[float | None]] | None:
    """The chances of a mine as JSON has them: row by row, with None for a cell that is not covered."""
    if chances is None:
        return None
    return [[chances.get((row, column)) for column in range(board.columns)] for row in range(board.rows)]


def cell_lists(cells: Iterable[Cell]) -> list[list[int]]:
    """Cells as JSON has them."""
    return [list(cell) for cell in cells]


def decimal(count: int) -> str:
    """A count of any size as text. `str` refuses an integer of more than 4,300 digits."""
    if count.bit_length() < 2000:
        return str(count)
    from decimal import Decimal  # noqa: PLC0415 (slow to import)

    return str(Decimal(count))
