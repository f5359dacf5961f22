"""The `z3` engine: each clue as an integer sum, in SMT-LIB. It shares no encoder with the other engines."""

from collections.abc import Iterator

from gadgets.board import CLUES, COVERED, MINE, Board
from gadgets.grid import Cell
from verify.constraints import Solution
from verify.deadline import Deadline, Undecided

_NO_TIMEOUT = 2**32 - 1


def symbol(cell: Cell) -> str:
    return f"m_{cell[0]}_{cell[1]}"


def script(board: Board) -> Iterator[str]:
    """Declarations and assertions in QF_LIA, one a line."""
    for cell, kind in board.drawn():
        if kind == COVERED:
            yield f"(declare-const {symbol(cell)} Bool)\n"
    for cell, kind in board.drawn():
        if kind in CLUES:
            around = board.grid.neighbours(cell)
            known = sum(board[near] == MINE for near in around)
            terms = [f"(ite {symbol(near)} 1 0)" for near in around if board[near] == COVERED]
            total = f"(+ {known} {' '.join(terms)})" if terms else known
            yield f"(assert (= {total} {kind})) ; the clue at [{cell[0]}, {cell[1]}]\n"


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    import z3

    context = z3.Context()
    solver = z3.SolverFor("QF_FD", ctx=context)
    lines = []
    for line in script(board):
        deadline.spend(10)
        lines.append(line)
    solver.from_string("".join(lines))
    cells = [z3.Bool(symbol(board.cell(index)), context) for index in board.covered]
    while True:
        deadline.spend(1000 + 100 * len(cells))
        solver.set(timeout=int(min(max(deadline.remaining(), 0) * 1000 + 1, _NO_TIMEOUT)))
        answer = solver.check()
        if answer == z3.unsat:
            return
        if answer != z3.sat:
            deadline.spend()
            # z3 swallows Ctrl-C, and says only that it was stopped.
            if deadline.remaining() > 0.1 and any(word in solver.reason_unknown() for word in ("interrupt", "cancel")):
                raise KeyboardInterrupt
            raise Undecided(f"z3 gave no answer: {solver.reason_unknown()}")
        model = solver.model()
        values = [z3.is_true(model.eval(cell, model_completion=True)) for cell in cells]
        yield frozenset(variable for variable, mine in enumerate(values, 1) if mine)
        differs = (z3.Not(cell) if mine else cell for cell, mine in zip(cells, values, strict=True))
        solver.add(z3.Or(z3.BoolVal(False, context), *differs))
