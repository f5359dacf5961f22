"""The candidates for a tile: those of its spec that also meet what the statements ask of tiles that are joined."""

from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.model.spec import Spec
from verify.designer.clauses import at_least
from verify.designer.encoding import Candidate, Candidates
from verify.designer.kits.aims import Aim
from verify.designer.kits.entry import EntryClauses
from verify.designer.kits.outline import TileOutline
from verify.hardness.statements.first_click import ENTERED
from verify.hardness.statements.inference import OPENED
from verify.hardness.statements.solvability import SILENT
from verify.hardness.statements.with_total import BALANCED
from verify.runtime.deadline import Deadline


class TileCandidates(Candidates):
    """A cell of a seam sees only the border and the seam of the next tile, so its own tile can keep it silent."""

    def __init__(self, outline: TileOutline, aim: Aim, spec: Spec, seed: str, deadline: Deadline) -> None:
        self.outline = outline
        self._own = set(map(outline.on_board, outline.own))
        self._is_opened = aim.needs(OPENED)
        self._is_silent_when_joined = aim.needs(SILENT)
        super().__init__(spec, seed, deadline)
        if aim.needs(BALANCED):
            self.add_balanced(self._own)
        self.flush()
        self._entry = EntryClauses(outline, self) if aim.needs(ENTERED) else None

    def _silent_numbers(self, cell: Cell) -> tuple[int, ...]:
        if cell not in self._own:
            return ()
        if self._is_opened:
            return tuple(self.variant.allowed_numbers)
        return tuple(self.variant.numbers) if self._is_silent_when_joined else super()._silent_numbers(cell)

    def _may_leak(self, cell: Cell) -> int:
        if self._is_silent_when_joined or "silent" in self.spec.gadget.require:
            return super()._may_leak(cell)
        # A block meets one row of a tile, or leaves out at most one. So a mine in two is not opened for several rows.
        in_two_rows = at_least(self.clauses.count(mine[cell] for mine in self.copies), 2)
        return self.clauses.either(super()._may_leak(cell), in_two_rows)

    def include(self, board: Board) -> bool:
        """Whether this board is one of them."""
        solution = self.solver.solve(self.same_board(board))
        return solution is not None and not self.rejects(self.candidate(solution))

    def rejects(self, candidate: Candidate) -> bool:
        """Whether deduction cannot enter it, where it must."""
        return self._entry is not None and self._entry.rejects(candidate)
