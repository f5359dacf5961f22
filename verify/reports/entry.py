"""What a report says of one gadget, before it is given a format."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from gadgets.game.grid import Cell
from gadgets.model.gadget import PROPERTIES, Row
from verify.checks.subject import Subject
from verify.core.constraints import fix
from verify.core.results import Finding, Verdict
from verify.core.shortest_formula import shortest_formula
from verify.runtime.deadline import Deadline, Undecided

MARK = "Written by verify-gadgets report"
ROWS = 256
SOLUTIONS = 16  # of each row
CELLS = 40_000  # drawn cells; a larger board has no picture
_BITS = 1_000_000  # solutions times covered cells


class Details(NamedTuple):
    formula: str | None = None
    drawn: bool = False
    solutions: Sequence[tuple[Row, Sequence[tuple[Cell, ...]]]] = ()  # the first few of each of the first rows


class Entry(NamedTuple):
    path: str  # relative, so that a report does not depend on where it was made
    verdict: Verdict
    details: Details

    @property
    def title(self) -> str:
        return (self.verdict.gadget and self.verdict.gadget.title) or self.verdict.name

    @property
    def size(self) -> str:
        if self.verdict.gadget is None:
            return ""
        board = self.verdict.gadget.board
        return f"{board.grid} grid, {board.rows} × {board.columns}, {len(board.covered):,} covered"

    @property
    def properties(self) -> dict[str, str]:
        """Of a board with no solution they hold only vacuously, which is no praise."""
        answers = {True: "yes", False: "no", None: "unknown"}
        return {
            name: "n/a"
            if self.verdict.table == {} or name not in self.verdict.properties
            else answers[self.verdict.properties.get(name)]
            for name in PROPERTIES
        }

    @property
    def evidence(self) -> list[str]:
        """For a rule table with `expect`. A tile is left out, since which one is found depends on the solver."""
        plane = self.verdict.plane
        if plane is None or plane.tile is None:
            return plane.lines() if plane else []
        return [f"a {len(plane.tile)} x {len(plane.tile[0])} tile repeats over the plane"]

    @property
    def rows(self) -> list[tuple[Row, int]]:
        return list(islice((self.verdict.table or {}).items(), ROWS))

    @property
    def table_note(self) -> str:
        table = self.verdict.table
        if table is None:
            return "The table is left out: it is too large, or was not decided."
        return (
            f"These are the first {ROWS} of {len(table):,} rows." * (len(table) > ROWS)
            if table
            else "No row has a solution."
        )


def examine(verdict: Verdict, deadline: Deadline) -> tuple[Verdict, Details]:
    gadget, table = verdict.gadget, verdict.table or {}
    assert gadget
    if verdict.plane:
        return verdict, Details(drawn=True)
    drawn = gadget.board.size <= CELLS
    rows = list(islice(table, ROWS * drawn))
    each = max(1, min(SOLUTIONS, _BITS // (len(rows) * len(gadget.board.covered) or 1)))
    try:
        subject = Subject(gadget, "auto", deadline)
        solutions = [(row, subject.mines(*subject.canonical(fix(subject.ports, row), each))) for row in rows]
    except Undecided as limit:
        finding = Finding(check="report", message=f"the solutions were not listed: {limit}", undecided=True)
        status, solutions = "fail" if verdict.status == "fail" else "undecided", []
        verdict = replace(verdict, status=status, findings=(*verdict.findings, finding))
    formula = None if verdict.table is None else shortest_formula(gadget.ports, table)
    return verdict, Details(formula, drawn, solutions)
