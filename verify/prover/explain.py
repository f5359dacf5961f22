"""From a fault to a finding that leads its author to it. Nothing here can change a verdict.

Besides the clues to blame, it looks for another grid or game in which the drawing passes, and for parts of a composed
gadget that disturb each other, against condition 2 of the composition lemma.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from gadgets.errors import Place, counted, listed
from gadgets.formats.rule_file import rule_names
from gadgets.formats.variant_keys import variant_of
from gadgets.game.board import CLUES, COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import HEX, SQUARE, TRIANGLE, Cell, Grid, plus, where
from gadgets.game.variant import Variant, classic
from gadgets.model.gadget import Gadget, Piece
from verify.answers.results import Finding
from verify.checks import passes, required
from verify.checks.check import Fault
from verify.checks.subject import Subject
from verify.logic.constraints import fix
from verify.logic.unsatisfiable_subsets import Conflict, UnsatisfiableSubsets
from verify.runtime.deadline import Deadline


class _Reading(NamedTuple):
    grid: Grid
    shift: Cell = (0, 0)
    how: str = ""  # to make the shift in the file


_ONE_COLUMN = "shift the board by one column: add a `.` at the start of every row, or remove one"
# Any other shift gives every cell the neighbours that one of these gives it.
_READINGS = (
    _Reading(SQUARE),
    _Reading(HEX),
    _Reading(HEX, (1, 0), "shift the board by one row: add a row of `.` at the top, or remove one"),
    _Reading(TRIANGLE),
    _Reading(TRIANGLE, (0, 1), _ONE_COLUMN),
)


def other_readings(gadget: Gadget) -> Iterator[tuple[str, Gadget]]:
    """Each other gadget that the file's `board` might mean, with the change that says so. Its own grid comes first."""
    board = gadget.board
    if not gadget.pieces and not board.variant.is_kept_by_shift((1, 0)):
        yield _ONE_COLUMN, _redrawn(gadget, board.variant, (0, 1))  # this swaps dark and light
    if gadget.pieces or board.variant != classic(board.grid):
        return
    for grid, shift, how in sorted(_READINGS, key=lambda reading: reading.grid is not board.grid):
        if grid is not board.grid and (gadget.wire or not _has_every_clue(classic(grid), board)):
            continue  # that file would not load
        changes = [] if grid is board.grid else [f"write `grid: {grid}`"]
        if how:
            changes.append(how)
        if changes:
            yield " and ".join(changes), _redrawn(gadget, classic(grid), shift)


def other_games(gadget: Gadget) -> Iterator[tuple[str, Gadget]]:
    """The same for each variant that a classic board on the square grid might have been drawn for."""
    if gadget.pieces or gadget.wire or gadget.board.variant != classic(SQUARE):
        return
    for name in rule_names():
        variant = variant_of(SQUARE, name, None)
        if variant.names != (name,) or variant.has_hidden_cells:  # a second name, or the same solutions
            continue
        can_be_asked = all(check.has_meaning_in(variant) for check in required(gadget))
        if can_be_asked and _has_every_clue(variant, gadget.board):
            yield f"write `variant: {name}`", _redrawn(gadget, variant, (0, 0))


def _has_every_clue(variant: Variant, board: Board) -> bool:
    return set(board.kinds).intersection(CLUES) <= set(variant.numbers)


def _redrawn(gadget: Gadget, variant: Variant, shift: Cell) -> Gadget:
    down, right = shift
    rows = [bytes([OUTSIDE]) * right + gadget.board.row(row) for row in range(gadget.board.rows)]
    board = Board.from_rows(variant, [b""] * down + rows)
    return replace(gadget, board=board, labels={plus(cell, shift): label for cell, label in gadget.labels.items()})


class Disturbance(NamedTuple):
    """A clue of one part sees a known mine or a covered cell that its own part did not draw."""

    clue: Cell
    part: str
    seen: Cell
    other_part: str  # which drew the cell that is seen


def disturbances(gadget: Gadget, deadline: Deadline) -> Iterator[Disturbance]:
    """Each one on the flat board: first those between its own pieces, and then those within nested parts."""
    board = gadget.board
    deadline.spend(board.variant.degree * sum(len(piece.cells) for piece in gadget.pieces))
    drawn_by = {cell: piece.name for piece in gadget.pieces for cell in piece.cells if board[cell] in (MINE, COVERED)}
    for piece in gadget.pieces:
        deadline.spend()
        own = set(piece.cells)
        for clue in (cell for cell in piece.cells if board[cell] in CLUES):
            for seen in board.variant.neighbours(clue):
                if seen in drawn_by and seen not in own:
                    yield Disturbance(clue, piece.name, seen, drawn_by[seen])
    for piece in gadget.pieces:
        if piece.gadget.pieces:
            yield from _within(piece, deadline)


def _within(piece: Piece, deadline: Deadline) -> Iterator[Disturbance]:
    """Those of a piece that has parts itself, moved to where it lies; for a wire, to its first period."""
    own_cells = (cell for cell, _ in piece.gadget.board.drawn())
    moved = dict(zip(own_cells, piece.cells, strict=False))
    for clue, part, seen, other_part in disturbances(piece.gadget, deadline):
        if clue in moved and seen in moved:
            yield Disturbance(moved[clue], f"{part} of {piece.name}", moved[seen], f"{other_part} of {piece.name}")


_CONFLICT_STEPS = 30_000_000
_FIX_STEPS = 3_000_000
_FIXES = 3


class _Blame(NamedTuple):
    cells: tuple[Cell, ...]
    note: str = ""


def explainer_of(subject: Subject) -> "Explainer":
    """The explainer for a subject. Only an ordinary board has clues to blame or to change."""
    return ClueExplainer(subject) if subject.gadget.ordinary else Explainer(subject)


class Explainer:
    """Says where a fault lies in the file, and what the board computes."""

    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.gadget = subject.gadget
        self.board = subject.board

    def finding(self, check: str, fault: Fault) -> Finding:
        """The finding for a fault of this check."""
        cells, note = self._blame(check, fault)
        lines = [fault.message, note] if note else [fault.message]
        if self.gadget.pieces and cells:
            marked = set(cells)
            names = dict.fromkeys(piece.name for piece in self.gadget.pieces if not marked.isdisjoint(piece.cells))
            lines.append(f"the marked cells lie in {listed(names)}; {self._origin(cells[0])}")
        if check == "claim":
            with self.subject.deadline.attempt(_FIX_STEPS):
                if formula := self.subject.formula:
                    lines += [f"claimed:  {self.gadget.claim}", f"computed: {formula}"]
        at = cells[0] if cells and check == "consistent" else fault.at
        place = at if isinstance(at, Place) else self.gadget.place_of(at)
        witnesses = iter(fault.mines)
        finding = Finding.at(place, check=check, message="\n".join(lines))
        return replace(finding, cells=cells, mines=next(witnesses, None), other_mines=next(witnesses, None))

    def with_advice(self, finding: Finding, try_clues: bool) -> Finding:
        """The finding with the changes that make the whole gadget pass, if any are known."""
        return finding

    def _blame(self, check: str, fault: Fault) -> _Blame:
        return _Blame(tuple(fault.cells))

    def _origin(self, cell: Cell) -> str:
        gadget, own = self.gadget.origin(cell)
        return f"{where(cell)} is {where(own)} at {gadget.place_of(own)}"


class ClueExplainer(Explainer):
    """Also finds the clues in conflict, the parts that disturb each other, and the changes that mend the gadget."""

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject)
        self._suspects: list[int] = []  # clues in conflict: a fix, if there is one, changes one of these
        self._blamed_parts = False  # two parts disturb each other, so no clue is at fault

    @cached_property
    def _clues(self) -> UnsatisfiableSubsets:
        return UnsatisfiableSubsets(self.board, self.subject.deadline)

    @cached_property
    def _disturbances(self) -> list[Disturbance]:
        found = []
        with self.subject.deadline.attempt(_CONFLICT_STEPS):
            for disturbance in disturbances(self.gadget, self.subject.deadline):
                found.append(disturbance)
        return found

    def _blame(self, check: str, fault: Fault) -> _Blame:
        blame = self._blame_clues(check, fault)
        cause = self._disturbance_behind(fault, blame.cells)
        if cause is None:
            return blame
        self._blamed_parts = True
        what = "`*`" if self.board[cause.seen] == MINE else "covered cell"
        note = (
            f"{cause.part} and {cause.other_part} disturb each other: the {self.board[cause.clue]} at "
            f"{where(cause.clue)}, a clue of the first, sees the {what} at {where(cause.seen)}, which belongs to the "
            "second and not to the first"
        )
        return _Blame((cause.clue, cause.seen), note)

    def _disturbance_behind(self, fault: Fault, conflict: Sequence[Cell]) -> Disturbance | None:
        """One that has a part in this fault: its clue is in the conflict, or counts a stray mine of the solution."""
        if fault.impossible is not None:
            clues = set(conflict)
            return next((one for one in self._disturbances if one.clue in clues), None)
        if fault.mines:
            mines = {cell for solution in fault.mines for cell in solution}
            return next((one for one in self._disturbances if one.seen in mines or self.board[one.seen] == MINE), None)
        return None

    def _blame_clues(self, check: str, fault: Fault) -> _Blame:
        is_new = check not in self.gadget.known_failures
        if check == "clues" and is_new:
            self._suspects = [self.board.index(fault.cells[0])]
        if fault.impossible is None:
            return super()._blame(check, fault)
        conflict = Conflict()
        with self.subject.deadline.attempt(_CONFLICT_STEPS):
            for smaller in self._clues.conflicts(fault.impossible):
                conflict = smaller
        if not conflict.conditions:
            return _Blame((), "" if conflict.minimal else "a limit was reached before the clues at fault were found")
        if is_new and not self._suspects:
            self._suspects = conflict.clues
        cells = [*self.board.cells(conflict.clues), *(cell for window in conflict.windows for cell in window.cells)]
        return _Blame(tuple(dict.fromkeys(cells)), self._conflict_in_words(conflict, fault.impossible))

    def _conflict_in_words(self, conflict: Conflict, ruled_out: Sequence[int]) -> str:
        clues = [f"{self.board.token(cell)} at {where(cell)}" for cell in self.board.cells(conflict.clues)]
        outcome = "rule it out" if ruled_out else "conflict"
        if conflict.minimal:
            outcome += ", and each is needed for that"
        if len(conflict.conditions) == 1 and conflict.windows:
            return f"{conflict.windows[0]} {'rules it out' if ruled_out else 'cannot be met'}"
        if conflict.windows:
            return f"these {outcome}: {listed([*conflict.windows, *(f'the {clue}' for clue in clues)])}"
        if len(clues) == 1:
            return f"the clue {clues[0]} {'rules it out' if ruled_out else 'cannot be met by the cells around it'}"
        return f"{counted(len(clues), 'clue')} {outcome}: {listed(clues)}"

    def with_advice(self, finding: Finding, try_clues: bool) -> Finding:
        """Add the grid or shift that makes the gadget pass; else, if `try_clues`, a change of a clue or a variant."""
        if advised := self._with_reading(finding, other_readings(self.gadget)):
            return advised
        if not try_clues or self._blamed_parts:
            return finding
        finding = self._with_fixes(finding)
        if finding.fixes or finding.check not in ("consistent", "claim"):
            return finding
        return self._with_reading(finding, other_games(self.gadget)) or finding

    def _with_reading(self, finding: Finding, readings: Iterable[tuple[str, Gadget]]) -> Finding | None:
        for change, gadget in readings:
            with self.subject.deadline.attempt(_FIX_STEPS):
                if self._passes(gadget):
                    return replace(finding, message=f"{finding.message}\nto make the gadget pass, {change}")
        return None

    def _passes(self, changed: Gadget) -> bool:
        self.subject.deadline.spend(len(self.board.kinds) // 8 + 20 * len(self.board.covered))
        return passes(Subject(changed, "auto", self.subject.deadline))

    def _with_fixes(self, finding: Finding) -> Finding:
        """Add the changes of one clue that make the whole gadget pass, and point at the first."""
        fixes: list[tuple[Cell, int]] = []
        with self.subject.deadline.attempt(_FIX_STEPS):
            for change in islice(self._fixes(), _FIXES):
                fixes.append(change)
        if not fixes:
            return finding
        first_cell, _ = fixes[0]
        changes = ", or ".join(f"the {self.board.token(cell)} at {where(cell)} to {clue}" for cell, clue in fixes)
        message = f"{finding.message}\nto make the gadget pass, change {changes}"
        if self.gadget.pieces:
            message += f"; {self._origin(first_cell)}"
        # Where a claim is at fault it may be the claim that is wrong, so the place stays.
        place = self.gadget.place_of(first_cell) if finding.check == "consistent" else finding
        return replace(finding, message=message, fixes=tuple(fixes), line=place.line, column=place.column)

    def _fixes(self) -> Iterator[tuple[Cell, int]]:
        subject = self.subject
        claimed = subject.claimed_row()  # any fix gives this row a solution
        if claimed is None:
            return
        disturbed = {one.clue for one in self._disturbances}  # to suit a neighbour, these would go wrong in their part
        for index in self._suspects or Conflict(list(self._clues.says)).clues:
            cell = self.board.cell(index)
            if cell in disturbed:
                continue
            for number in self._clues.other_numbers(index, fix(subject.ports, claimed.row)):
                if self._passes(replace(self.gadget, board=self.board.changed({cell: number}))):
                    yield cell, self.board.variant.number(number)
