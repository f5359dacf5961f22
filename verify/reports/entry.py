"""What a report says of one gadget, before it is given a format."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from posixpath import dirname
from typing import NamedTuple

from gadgets.draw.description import described
from gadgets.game.grid import Cell
from gadgets.model.gadget import Row
from gadgets.plane import Rows, RuleTable
from verify.answers.results import ANSWERS, Finding
from verify.checks import CHECKS, PROPERTIES
from verify.checks.loading import subject_of
from verify.checks.subject import Subject
from verify.infinite.extension import first_tile
from verify.logic.constraints import fix
from verify.logic.shortest_formula import shortest_formula
from verify.prover import text
from verify.prover.canonical import first_solutions
from verify.prover.verdict import KitVerdict, Run, Verdict
from verify.reports.tables import Comparison, Exhibit, compare, exhibits
from verify.runtime.deadline import Deadline, Undecided

MARK = "Written by verify-gadgets report"
ROWS = 256  # of a truth table
SOLUTIONS = 16  # of each row
CELLS = 40_000  # drawn cells; a larger board has no picture
_BITS = 1_000_000  # solutions times covered cells

MEANINGS = {name: CHECKS[name].meaning for name in PROPERTIES}

RowSolutions = Sequence[tuple[Row, Sequence[tuple[Cell, ...]]]]  # for some rows, the mines of some solutions


class Details(NamedTuple):
    """What a report shows of a gadget beyond its verdict."""

    formula: str | None = None
    solutions: RowSolutions = ()  # the first few of each of the first rows
    comparison: Comparison | None = None  # with its published table
    tile: Rows | None = None  # for a rule table that extends over the plane


class Entry(NamedTuple):
    """One file in a report."""

    path: str  # relative, so that a report does not depend on where it was made
    verdict: Verdict
    details: Details

    @property
    def title(self) -> str:
        """The gadget's title, or else its name."""
        gadget = self.verdict.gadget
        return gadget.title if gadget and gadget.title else self.verdict.name

    @property
    def is_kit(self) -> bool:
        """Whether it belongs among the theorems, and has no page of its own."""
        return isinstance(self.verdict, KitVerdict)

    @property
    def folder(self) -> str:
        """The folder in its path, or nothing."""
        return dirname(self.path)

    @property
    def size(self) -> str:
        """The game and the size of the board, or nothing if the file could not be loaded."""
        if self.verdict.gadget is None:
            return ""
        board = self.verdict.gadget.board
        game = f"{board.grid} grid ({board.variant.title})" if board.variant.title else f"{board.grid} grid"
        return f"{game}, {board.rows} × {board.columns}, {len(board.covered):,} covered"

    @property
    def drawn(self) -> bool:
        """Whether it has a picture."""
        return self.verdict.gadget is not None and self.verdict.gadget.board.size <= CELLS

    @property
    def rules(self) -> list[str]:
        """How its game differs from the classic one."""
        return self.verdict.gadget.board.variant.meanings if self.verdict.gadget else []

    @property
    def own_rule(self) -> list[str]:
        """The lines that describe its game, if a rule is not from the catalog. Nothing checks such a rule's title."""
        gadget = self.verdict.gadget
        if gadget is None or not any(origin.text for origin in gadget.board.variant.origins):
            return []
        return [line for passage in described(gadget.board.variant) for line in ["", *passage.lines()]][1:]

    @property
    def properties(self) -> dict[str, str]:
        """For each property: yes, no, unknown or n/a."""
        answers = dict.fromkeys(PROPERTIES, "n/a")
        if self.verdict.table != {}:  # of a board with no solution they hold only vacuously, which is no praise
            for name in answers.keys() & self.verdict.properties.keys() - self.verdict.meaningless:
                answers[name] = ANSWERS[self.verdict.properties[name]]
        return answers

    @property
    def evidence(self) -> list[str]:
        """Why a rule table's `expect` holds. The verdict's own tile depends on the solver; `exhibits` has the first."""
        plane = self.verdict.plane
        if plane is None:
            return []
        if plane.tile is None:
            return plane.lines()
        return [f"a tile of {len(plane.tile)} x {len(plane.tile[0])} cells repeats over the plane"]

    @property
    def exhibits(self) -> list[Exhibit]:
        """For a rule table: its tile, what it was made from, and its rules."""
        gadget = self.verdict.gadget
        return list(exhibits(gadget, self.details.tile, ROWS)) if isinstance(gadget, RuleTable) else []

    @property
    def rows(self) -> list[tuple[Row, int]]:
        """The first rows of the truth table, each with its number of solutions."""
        return list(islice((self.verdict.table or {}).items(), ROWS))

    @property
    def has_every_row(self) -> bool:
        """Whether `rows` is the whole truth table."""
        return self.verdict.table is not None and len(self.verdict.table) <= ROWS

    @property
    def table_note(self) -> str:
        """What a reader must be told about `rows`, if anything."""
        table = self.verdict.table
        if table is None:
            return "The table is left out: it is too large, or was not decided."
        if not table:
            return "No row has a solution."
        if self.has_every_row:
            return ""
        return f"These are the first {ROWS} of {len(table):,} rows."


def summary(entries: Sequence[Entry]) -> str:
    """How many entries have each status."""
    return text.summary(Run.of([entry.verdict for entry in entries]))


def examine(verdict: Verdict, deadline: Deadline) -> tuple[Verdict, Details]:
    """Work out the details for a gadget that was loaded. If time runs out, the verdict that is returned says so."""
    gadget = verdict.gadget
    assert gadget is not None
    formula = None
    if verdict.plane is None and verdict.table is not None:
        formula = shortest_formula(gadget.ports, verdict.table)
    details = Details(formula)
    try:
        if verdict.plane is None:
            subject = subject_of(gadget, "auto", deadline)
            rows = list(islice(verdict.table or {}, ROWS)) if gadget.board.size <= CELLS else []
            comparison = compare(subject, gadget.table, ROWS) if gadget.table else None
            details = details._replace(solutions=_first_solutions(subject, rows), comparison=comparison)
        elif tile := verdict.plane.tile:
            assert isinstance(gadget, RuleTable)
            details = details._replace(tile=first_tile(gadget.rules, (len(tile), len(tile[0])), deadline))
    except Undecided as limit:
        finding = Finding(check="report", message=f"the solutions were not listed: {limit}", undecided=True)
        status = "fail" if verdict.status == "fail" else "undecided"
        verdict = replace(verdict, status=status, findings=(*verdict.findings, finding))
    return verdict, details


def _first_solutions(subject: Subject, rows: Sequence[Row]) -> RowSolutions:
    bits_for_one_each = max(1, len(rows) * len(subject.board.covered))
    most = max(1, min(SOLUTIONS, _BITS // bits_for_one_each))
    return [(row, subject.mines(*first_solutions(subject, fix(subject.ports, row), most))) for row in rows]
