"""The `cases` of a patch: the ways to fill its labelled cells, if every cell inside its edge obeys the table.

Wherever the patch lies in a plane that obeys the table, it shows one of them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gadgets.game.grid import rectangle
from gadgets.plane import PlaneProblem, Rows
from verify.logic.constraints import Problem, clause
from verify.logic.solver import Solver
from verify.logic.symbols import Plane, SymbolEncoding
from verify.runtime.deadline import Deadline


class Cases(NamedTuple):
    """What the solver finds of the cases that a file lists."""

    fillings: list[Rows]  # of the whole patch, one for each case that has any
    faults: list[str]  # each listed case that has none, and one that is not listed


def cases_of(patch: PlaneProblem, deadline: Deadline) -> Cases:
    """Fill the patch for each case in turn, and then ask for any other."""
    names, *cases = patch.cases
    cells = [patch.cell_of[name] for name in names]
    rows, columns = patch.board.rows, patch.board.columns
    encoding = SymbolEncoding(patch.rules, rectangle(rows, columns))
    solver = Solver(Problem(encoding.variables, []), deadline)
    solver.add(encoding.patch_constraints(deadline, Plane(solver.fresh)))
    found = Cases([], [])
    for case in cases:
        literals = list(map(encoding.holds, cells, case))
        if (solution := solver.solve(literals)) is None:
            found.faults.append(f"the patch cannot be filled with {_told(names, case)}")
        else:
            found.fillings.append(encoding.filling(range(rows), range(columns), solution))
        solver.add([clause(-literal for literal in literals)])
    if (other := solver.solve()) is not None:
        symbols = [encoding.symbol(cell, other) for cell in cells]
        found.faults.append(f"the patch can also be filled with {_told(names, symbols)}")
    return found


def _told(names: Sequence[str], symbols: Sequence[str]) -> str:
    return ", ".join(f"{name} = {symbol}" for name, symbol in zip(names, symbols, strict=True))
