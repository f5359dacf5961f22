"""The boards of the statements about play. Each follows the proof in its file of `verify/hardness/statements/`."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gadgets.compiler.jobs import SimpleTile
from gadgets.compiler.kit import Kit, Slot
from gadgets.compiler.mosaic import Mosaic
from gadgets.compiler.planner import Plan
from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell
from gadgets.model.formula import Cnf, tidy
from gadgets.model.position import Layout
from verify.hardness.entry import start_of
from verify.hardness.opening import Changes, opened_blocks
from verify.hardness.tiles import ProvedTiling
from verify.logic import encoding
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline

# The plan of tidy clauses, with perhaps one more literal at the end of each.
Planner = Callable[[Cnf, Kit, int | None], Plan]


class ReductionBoard(NamedTuple):
    """The tiles that a formula becomes. Those of a slanting grid have outside cells beside them, as in the proof."""

    mosaic: Mosaic
    z: int  # the new variable, which can be true only if the formula has a model


def reduced(statement: str, cnf: Cnf, found: ProvedTiling, plan_of: Planner, deadline: Deadline) -> ReductionBoard:
    """The tiles for a statement, which the tiling must prove."""
    cnf, kit = tidy(cnf), found.kit()
    z = cnf.variables + 1
    if statement == "inference":
        opened = opened_blocks(found, deadline)
        assert isinstance(opened, dict)
        kit = replace(kit, slots={role: _changed(slot, opened.get(role, {})) for role, slot in kit.slots.items()})
        plan = plan_of(cnf._replace(variables=z), kit, -z)
    else:
        clauses = [*((*clause, -z) for clause in cnf.clauses), *((x, z) for x in range(1, z))]
        plan = plan_of(cnf._replace(variables=z, clauses=clauses), kit, None)
    if statement == "first-click":
        blanks = found.slot(found.tiling.slots[SimpleTile.EMPTY]._replace(tiles=()))
        kit, plan = replace(kit, slots={**kit.slots, SimpleTile.EMPTY: blanks}), plan.with_margin()
    return ReductionBoard(Mosaic(plan, kit, fills_out=False), z)


def hidden_layout(statement: str, tiles: ReductionBoard, found: ProvedTiling, deadline: Deadline) -> Layout:
    """The game of `solvability` or `first-click`: z is false beneath it, and every other variable is true."""
    board = tiles.mosaic.board()
    variable = encoding.variables(board)
    cells = {name: variable[board.index(cell)] for name, cell in tiles.mosaic.cells.items()}
    given = [-cell if name == tiles.z else cell for name, cell in cells.items()]
    solution = Solver(encoding.problem_of(board), deadline, chatty=True).solve(given)
    assert solution is not None
    layout = Layout.under(board, encoding.mines(board, solution))
    if statement == "solvability":
        return layout
    return replace(layout, position=_all_covered(board), start=_start(found, deadline))


def _changed(slot: Slot, changes: Changes) -> Slot:
    rows = list(map(bytearray, slot.kinds))
    for (row, column), kind in changes.items():
        rows[row][column] = kind
    return slot._replace(kinds=tuple(map(bytes, rows)))


def _all_covered(board: Board) -> Board:
    shown = bytes([*CLUES, MINE])
    return replace(board, kinds=board.kinds.translate(bytes.maketrans(shown, bytes([COVERED]) * len(shown))))


def _start(found: ProvedTiling, deadline: Deadline) -> Cell:
    blank = found.tiling.blank
    start = start_of(blank, deadline)
    assert start is not None
    return blank.figure.lattice.on_board(start)
