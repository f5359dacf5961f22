"""`solve`: Kaye's Minesweeper problem, and the odds of a position."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from gadgets import limits
from gadgets.errors import InputError
from gadgets.files import StrPath
from gadgets.formats.position_file import load_position
from gadgets.game.board import COVERED, Board
from gadgets.game.grid import GRIDS, Cell, where
from gadgets.model.position import Position
from verify.commands import choose
from verify.core import encoding
from verify.core.results import NO, YES, cell_lists, decimal
from verify.position.analysis import Analysis
from verify.runtime.deadline import Deadline


@dataclass(frozen=True, kw_only=True)
class Solved:
    """What is known of a position. A field is None unless it was asked for, and applies."""

    consistent: bool
    total: int | None = None  # of mines, as it was used
    mines: tuple[Cell, ...] | None = None  # one solution: the covered cells that hold a mine
    variables: Mapping[str, int] | None = None  # of a gadget file, its ports in that solution
    numbers: Mapping[str, int] | None = None
    safe: tuple[Cell, ...] | None = None
    forced: tuple[Cell, ...] | None = None
    solutions: int | None = None
    probabilities: Mapping[Cell, float] | None = field(default=None, repr=False)
    why: str | None = None  # of the cell asked about: safe, mine or open
    clues: tuple[Cell, ...] | None = None  # that prove that, or that conflict
    needs_total: bool | None = None  # together with the total
    minimal: bool | None = None
    blame: str | None = None  # clues, flags or total
    flags: tuple[Cell, ...] | None = None  # that may be wrong
    _board: Board = field(repr=False, compare=False)

    @property
    def exit_status(self) -> int:
        return YES if self.consistent else NO

    def to_json(self) -> dict[str, Any]:
        board, odds = self._board, self.probabilities
        fields = {"ok": self.consistent} | {name: value for name, value in vars(self).items() if name != "_board"}
        for name in ("mines", "safe", "forced", "clues", "flags"):
            fields[name] = None if fields[name] is None else cell_lists(getattr(self, name))
        rows = None if odds is None else [[odds.get((r, c)) for c in range(board.columns)] for r in range(board.rows)]
        return fields | {
            "probabilities": rows,
            "solutions": None if self.solutions is None else decimal(self.solutions),
        }

    def heat_map(self) -> str:
        """The probabilities as SVG."""
        from gadgets.draw import scene, svg

        if self.probabilities is None:
            raise InputError("a heat map needs the probabilities of a consistent position")
        return svg.svg(scene.scene(self._board, {}, chances=self.probabilities), "The chance of a mine, in percent")


def solve(
    path: StrPath,
    *,
    grid: str | None = None,
    mines: int | None = None,
    legend: str | None = None,
    infer: bool = False,
    count: bool = False,
    probabilities: bool = False,
    why: Cell | None = None,
    time_limit: float | None = None,
) -> Solved:
    """Solve the position in a file. `mines` is the total, known mines included. Raises `Undecided` at a limit."""
    deadline = Deadline(time_limit)
    if mines is not None and mines < 0:
        raise InputError("the number of mines must be 0 or more")
    position = load_position(os.fspath(path), GRIDS[choose("grid", grid, GRIDS)] if grid else None, legend)
    position = position if mines is None else replace(position, total=mines)
    return solved(position, deadline, infer=infer, count=count, probabilities=probabilities, why=why)


def solved(
    position: Position,
    deadline: Deadline,
    *,
    infer: bool = False,
    count: bool = False,
    probabilities: bool = False,
    why: Cell | None = None,
) -> Solved:
    board, total, gadget = position.board, position.total, position.gadget
    fields: dict[str, Any] = {"total": total, "_board": board}
    if why is not None and board[why] != COVERED:
        raise InputError(f"the board has no covered cell at {where(why)}, so there is nothing to prove")
    if board.kinds.count(COVERED) > limits.COVERED:
        raise InputError(f"the position has more than the limit of {limits.COVERED:,} covered cells")
    deadline.spend()
    analysis = Analysis(board, total, deadline)
    if (solution := analysis.solution(counting=count or probabilities)) is None:
        from verify.position.reasons import blame, reason

        conflict = reason(board, total, (), deadline)
        fields["blame"], fields["flags"] = blame(board, total, conflict, deadline)
        fields["clues"], fields["needs_total"], fields["minimal"] = conflict
        return Solved(consistent=False, solutions=0 if count else None, **fields)
    fields["mines"] = encoding.mines(board, solution)
    if gadget:
        mined = set(fields["mines"])
        cells = {name: gadget.cell_of[name] for name in gadget.ports}
        bits = fields["variables"] = {
            name: int((at in mined) != gadget.labels[at].negated) for name, at in cells.items()
        }
        fields["numbers"] = {
            name: sum(bits[bit] << at for at, bit in enumerate(own)) for name, own in gadget.numbers.items()
        }
    if count:
        fields["solutions"] = analysis.count()
    if probabilities:
        fields["probabilities"] = dict(zip(board.cells(board.covered), analysis.chances(), strict=True))
    certain = analysis.certain() if infer or why else {}
    if infer:
        for name, value in (("safe", False), ("forced", True)):
            fields[name] = encoding.mines(board, frozenset(v for v, mine in certain.items() if mine == value))
    if why:
        from verify.position.reasons import reason

        variable = board.covered.index(board.index(why)) + 1
        fields["why"] = {None: "open", False: "safe", True: "mine"}[certain.get(variable)]
        if variable in certain:
            proof = reason(board, total, [-variable if certain[variable] else variable], deadline)
            fields["clues"], fields["needs_total"], fields["minimal"] = proof
    return Solved(consistent=True, **fields)
