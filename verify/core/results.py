"""What checking returns."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from gadgets.errors import InputError
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Row

if TYPE_CHECKING:
    from verify.infinite.extension import Extension

YES, NO, UNUSABLE, UNDECIDED = 0, 1, 2, 3  # exit statuses
Table = Mapping[Row, int]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One thing that is wrong, or that could not be decided."""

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
    def of_error(error: InputError) -> "Finding":
        return Finding(check="input", message=error.message, line=error.line, column=error.column)

    def to_json(self) -> dict[str, Any]:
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
class Verdict:
    """The outcome for one file."""

    name: str
    file: str
    status: str  # pass, fail, known-failure, undecided or error
    gadget: Gadget | None = field(default=None, repr=False)  # None if the file could not be loaded
    table: Table | None = field(default=None, repr=False)  # port values to their number of solutions
    properties: Mapping[str, bool | None] = field(default_factory=dict)
    findings: tuple[Finding, ...] = ()
    plane: "Extension | None" = None  # for a rule table with `expect`
    certificate: str | None = None  # the path of the one that was written
    no_certificate: str | None = None  # why there is none, if one was asked for
    over_rules: bool = field(default=False, repr=False)  # the file could not be used, but is a rule table

    @property
    def ok(self) -> bool:
        return self.status in ("pass", "known-failure")

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": "rules" if self.over_rules or (self.gadget and self.gadget.rules) else "gadget",
            "name": self.name,
            "file": self.file,
            "status": self.status,
            **gadget_json(self.gadget, self.table),
            "properties": dict(self.properties),
            "findings": [finding.to_json() for finding in self.findings],
            "plane": self.plane and self.plane.to_json(),
            "certificate": self.certificate,
            "no_certificate": self.no_certificate,
        }

    def _repr_html_(self) -> str:
        """How Jupyter draws it."""
        from verify.core.notebook import verdict_html  # noqa: PLC0415 (slow to import)

        return verdict_html(
            name=self.name,
            status=self.status,
            gadget=self.gadget,
            table=self.table,
            properties=self.properties,
            findings=self.findings,
            notes=() if self.plane is None else self.plane.lines(),
        )


@dataclass(frozen=True, kw_only=True)
class Run:
    """The outcome for every file that was asked for, in order."""

    gadgets: tuple[Verdict, ...]

    @property
    def ok(self) -> bool:
        return self.exit_status == YES

    @property
    def exit_status(self) -> int:
        return exit_status(verdict.status for verdict in self.gadgets)

    def to_json(self) -> dict[str, Any]:
        return {"ok": self.ok, "gadgets": [verdict.to_json() for verdict in self.gadgets]}

    def _repr_html_(self) -> str:
        """How Jupyter draws it."""
        from verify.core.notebook import RunRow, run_html  # noqa: PLC0415 (slow to import)

        return run_html(RunRow(one.file, one.status, one.findings, one.properties) for one in self.gadgets)


def exit_status(statuses: Iterable[str]) -> int:
    seen = set(statuses) or {"error"}
    worst_first = {"error": UNUSABLE, "fail": NO, "undecided": UNDECIDED}
    return next((code for status, code in worst_first.items() if status in seen), YES)


def gadget_json(gadget: Gadget | None, table: Table | None) -> dict[str, Any]:
    if gadget is None:
        return dict.fromkeys(("grid", "rows", "columns", "covered", "claim", "table")) | {"ports": {}}
    names, counts = list(gadget.ports), {count: decimal(count) for count in set((table or {}).values())}
    rows = [{"ports": dict(zip(names, row, strict=True)), "solutions": counts[n]} for row, n in (table or {}).items()]
    return {
        "grid": gadget.board.grid.name,
        "rows": gadget.board.rows,
        "columns": gadget.board.columns,
        "covered": len(gadget.board.covered),
        "ports": dict(gadget.ports),
        "claim": gadget.claim and gadget.claim.text,
        "table": None if table is None else rows,
    }


def cell_lists(cells: tuple[Cell, ...]) -> list[list[int]]:
    return [list(cell) for cell in cells]


def decimal(count: int) -> str:
    """`str` refuses an integer of more than 4,300 digits."""
    if count.bit_length() < 2000:
        return str(count)
    from decimal import Decimal

    return str(Decimal(count))
