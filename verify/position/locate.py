"""Where on a large board a conflict lies: near a suspect cell, or in a half that has no solution by itself."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from gadgets.game.board import CLUES, HIDDEN, OUTSIDE, Board
from gadgets.game.grid import Cell
from verify.core.constraints import Constraint, renumbered
from verify.core.encoding import Condition, conditions_of
from verify.core.simplify import simplify
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver

_FEW = 1_000  # conditions, among which a minimal set is quick to find
STEPS_A_CLUE = 4  # to set up a clue, or to read it in one half
_RADIUS = 12  # of a neighbourhood
_OVERLAP = 8  # rows or columns on each side of a cut that belong to both halves


class _Placed(NamedTuple):
    row: int
    column: int
    condition: Condition
    says: Sequence[Constraint]


def neighbourhood(board: Board, centre: Cell) -> Board:
    """The board with only the clues near a cell, and the cells that they see. A conflict in it is one in the whole."""
    if board.variant.has_windows_at_edges:  # they would take the cut for an edge
        return board
    rows, columns = (
        range(middle - _RADIUS - reach, middle + _RADIUS + reach + 1)
        for middle, reach in zip(centre, board.variant.reach, strict=True)
    )
    kinds = {}
    for cell in filter(board.__contains__, product(rows, columns)):
        is_far = max(abs(cell[0] - centre[0]), abs(cell[1] - centre[1])) > _RADIUS
        kinds[cell] = HIDDEN if is_far and board[cell] in CLUES else board[cell]
    return replace(board, kinds=bytes([OUTSIDE]) * len(board.kinds)).changed(kinds)


def locate(board: Board, deadline: Deadline) -> set[Condition] | None:
    """The clues and windows of a part of the board that has no solution by itself; None if no half is such a part."""
    whole = [
        _Placed(*(board.cell(condition) if isinstance(condition, int) else condition.cells[0]), condition, says)
        for condition, says in conditions_of(board).says.items()
    ]
    part = whole
    while len(part) > _FEW:
        half = next((half for half in _halves(part) if _conflicts(half, deadline)), None)
        if half is None:
            break
        part = half
    return None if part is whole else {placed.condition for placed in part}


def _halves(part: Sequence[_Placed]) -> Iterator[list[_Placed]]:
    """The top, bottom, left and right halves. They overlap, so a small conflict is never cut in two."""
    for place in (itemgetter(0), itemgetter(1)):
        ordered = sorted(part, key=place)
        cut = place(ordered[len(ordered) // 2])
        start, end = (bisect_left(ordered, cut + shift, key=place) for shift in (-_OVERLAP, _OVERLAP))
        yield from (half for half in (ordered[:end], ordered[start:]) if len(half) < len(part))


def _conflicts(part: Sequence[_Placed], deadline: Deadline) -> bool:
    deadline.spend(STEPS_A_CLUE * len(part))
    constraints = list(dict.fromkeys([one for placed in part for one in placed.says]))
    names = sorted({abs(literal) for constraint in constraints for literal in constraint.literals})
    return not Solver(simplify(renumbered(constraints, names), deadline).problem, deadline).satisfiable()
