"""From a fault to a finding that leads its author to it. Nothing here can change a verdict."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from gadgets.errors import Place, counted, listed
from gadgets.game.grid import Cell, where
from verify.checks import passes
from verify.checks.subject import Fault, Subject
from verify.core.constraints import fix
from verify.core.results import Finding
from verify.sat.unsatisfiable_subsets import UnsatisfiableSubsets

_CONFLICT_STEPS = 30_000_000
_FIX_STEPS = 3_000_000
_FIXES = 3


class Explainer:
    def __init__(self, subject: Subject) -> None:
        self.subject, self.gadget, self.board = subject, subject.gadget, subject.board
        self.suspects: list[int] | None = None  # clues in conflict: a fix, if there is one, changes one of these

    @cached_property
    def clues(self) -> UnsatisfiableSubsets:
        return UnsatisfiableSubsets(self.board, self.subject.deadline)

    def finding(self, check: str, fault: Fault) -> Finding:
        lines, cells, at = [fault.message], tuple(fault.cells), fault.at
        if fault.impossible is not None and not self.gadget.rules:
            cells, note = self._conflict(check, fault.impossible)
            lines += [note] * bool(note)
            at = cells[0] if cells and check == "consistent" else at
        if self.gadget.pieces and cells:
            marked = set(cells)
            names = dict.fromkeys(piece.name for piece in self.gadget.pieces if not marked.isdisjoint(piece.cells))
            lines.append(f"the marked cells lie in {listed(names)}; {where(cells[0])} is {self._origin(cells[0])}")
        if check == "claim":
            with self.subject.deadline.attempt(_FIX_STEPS):
                if formula := self.subject.formula:
                    lines += [f"claimed:  {self.gadget.claim}", f"computed: {formula}"]
        place = at if isinstance(at, Place) else self.gadget.place_of(at)
        mines, other_mines, *_ = (*fault.mines, None, None)
        return Finding(
            check=check,
            message="\n".join(lines),
            line=place.line,
            column=place.column,
            cells=cells,
            mines=mines,
            other_mines=other_mines,
        )

    def _origin(self, cell: Cell) -> str:
        gadget, own = self.gadget.origin(cell)
        return f"{where(own)} at {gadget.place_of(own)}"

    def _conflict(self, check: str, impossible: Sequence[int]) -> tuple[tuple[Cell, ...], str]:
        conflict: list[int] = []
        minimal = False
        with self.subject.deadline.attempt(_CONFLICT_STEPS):
            for smaller in self.clues.conflicts(impossible):
                conflict, minimal = smaller
        if conflict and check not in self.gadget.known_failures and self.suspects is None:
            self.suspects = conflict
        if not conflict:
            return (), "" if minimal else "a limit was reached before the clues at fault were found"
        cells = tuple(map(self.board.cell, conflict))
        named = listed(f"{self.board[cell]} at {where(cell)}" for cell in cells)
        if len(cells) == 1:
            return cells, f"the clue {named} " + (
                "rules it out" if impossible else "cannot be met by the cells around it"
            )
        outcome = ("rule it out" if impossible else "conflict") + ", and each is needed for that" * minimal
        return cells, f"{counted(len(cells), 'clue')} {outcome}: {named}"

    def with_fixes(self, finding: Finding) -> Finding:
        """Add the changes of one clue that make the whole gadget pass, and point at the first."""
        fixes: list[tuple[Cell, int]] = []
        with self.subject.deadline.attempt(_FIX_STEPS):
            for change in islice(self._fixes(), _FIXES):
                fixes.append(change)
        if not fixes:
            return finding
        changes = ", or ".join(f"the {self.board[cell]} at {where(cell)} to {clue}" for cell, clue in fixes)
        message = f"{finding.message}\nto make the gadget pass, change {changes}"
        if self.gadget.pieces:
            message += f"; {where(fixes[0][0])} is {self._origin(fixes[0][0])}"
        # Where a claim is at fault it may be the claim that is wrong, so the place stays.
        place = self.gadget.place_of(fixes[0][0]) if finding.check == "consistent" else finding
        return replace(finding, message=message, fixes=tuple(fixes), line=place.line, column=place.column)

    def _fixes(self) -> Iterator[tuple[Cell, int]]:
        subject = self.subject
        for row in islice(subject.space.each(subject.claimed), 1):  # any fix gives this row a solution
            for index in self.suspects or self.clues.says:
                for number in self.clues.other_numbers(index, fix(subject.ports, row)):
                    cell = self.board.cell(index)
                    subject.deadline.spend(len(self.board.kinds) // 8 + 20 * len(self.board.covered))
                    changed = replace(self.gadget, board=self.board.changed({cell: number}))
                    if passes(Subject(changed, "auto", subject.deadline)):
                        yield cell, number
