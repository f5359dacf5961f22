"""What a report says of one gadget or kit, before it is given a format."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from posixpath import dirname
from typing import NamedTuple

from gadgets.draw.description import described
from gadgets.files import beside
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Row
from gadgets.plane import Rows, RuleTable
from verify.answers.results import ANSWERS
from verify.checks import CHECKS, PROPERTIES
from verify.prover import text
from verify.prover.verdict import KitVerdict, Run, Verdict
from verify.reports.tables import Comparison, Exhibit, Filling, Revelation, exhibits

MARK = "Written by verify-gadgets report"
ROWS = 256  # of a truth table
CELLS = 40_000  # drawn cells; a larger board has no picture
FORMULA = "x | ~y"  # which the page of a kit compiles

MEANINGS = {name: CHECKS[name].meaning for name in PROPERTIES}

RowSolutions = Sequence[tuple[Row, Sequence[Filling]]]  # for some rows, some solutions


class Details(NamedTuple):
    """What a report shows of a file beyond its verdict."""

    formula: str | None = None
    solutions: RowSolutions = ()  # the first few of each of the first rows
    comparison: Comparison | None = None  # with its published table
    tile: Rows | None = None  # for a rule table that extends over the plane
    wires: Mapping[str, Sequence[Cell]] = {}  # for a label, the cells that follow it in every solution
    revelations: Sequence[Revelation] = ()
    gadgets: Sequence[Gadget] = ()  # of a kit
    example: "Entry | None" = None  # for a kit, the board of FORMULA, unless that is too large
    refusal: str = ""  # why the compiler made no such board, if it was asked


class Entry(NamedTuple):
    """One file in a report."""

    path: str  # relative, so that a report does not depend on where it was made
    verdict: Verdict
    details: Details
    members: "Sequence[Entry]" = ()  # of a kit: its gadgets
    home: str = ""  # for a gadget with no page of its own, the path of the kit whose page shows it

    @staticmethod
    def of(path: str, verdict: Verdict, details: Details | None) -> "Entry":
        """The entry for the outcome of a task."""
        return Entry(path, _relocated(verdict), details or Details())

    @property
    def title(self) -> str:
        """Its title, or else its name."""
        if isinstance(self.verdict, KitVerdict):
            return self.verdict.title or self.verdict.name
        gadget = self.verdict.gadget
        return gadget.title if gadget and gadget.title else self.verdict.name

    @property
    def is_kit(self) -> bool:
        """Whether it belongs among the theorems."""
        return isinstance(self.verdict, KitVerdict)

    @property
    def is_found_tile(self) -> bool:
        """Whether a search made it, and there is nothing to say of it alone: it has no title, and is proved."""
        gadget = self.verdict.gadget
        if gadget is None or gadget.title or self.verdict.status != "pass":
            return False
        return gadget.source is not None and gadget.source.cite.startswith("Found by")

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
        if isinstance(self.verdict, KitVerdict) and self.verdict.game:
            return self.verdict.game.meanings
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


def kits_by_member(entries: Sequence[Entry]) -> defaultdict[str, list[Entry]]:
    """For the path of a gadget, the kits that name it."""
    kits = defaultdict(list)
    for kit in entries:
        for member in kit.members:
            kits[member.path].append(kit)
    return kits


def _relocated(verdict: Verdict) -> Verdict:
    """Paths of parts in messages, as the gadget's file writes them: without the folder that this run began in."""
    folder = beside(verdict.file, "")

    def relative(message: str) -> str:
        return f" {message}".replace(f" {folder}", " ").removeprefix(" ")

    findings = [replace(one, message=relative(one.message)) for one in verdict.findings]
    if isinstance(verdict, KitVerdict):
        verdict = replace(verdict, notes=tuple(map(relative, verdict.notes)))
    return replace(verdict, findings=tuple(findings))
