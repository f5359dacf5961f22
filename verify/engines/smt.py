"""The `z3` engine: each clue as an integer sum, in SMT-LIB. It shares no encoder with the other engines."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell, where
from verify.core.constraints import Solution
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.interrupt import interrupt_held


def symbol(cell: Cell) -> str:
    return f"m_{cell[0]}_{cell[1]}"


def script(board: Board) -> Iterator[str]:
    """Declarations and assertions in QF_LIA, one a line."""
    for cell, kind in board.drawn():
        if kind == COVERED:
            yield f"(declare-const {symbol(cell)} Bool)\n"
    for cell, kind in board.drawn():
        if kind in CLUES:
            around = board.variant.neighbours(cell)
            known = sum(board[near] == MINE for near in around)
            terms = [f"(ite {symbol(near)} 1 0)" for near in around if board[near] == COVERED]
            total = f"(+ {known} {' '.join(terms)})" if terms else known
            yield f"(assert (= {total} {kind})) ; the clue at {where(cell)}\n"


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    return models(script(board), [symbol(board.cell(index)) for index in board.covered], deadline)


def models(lines: Iterable[str], names: Sequence[str], deadline: Deadline) -> Iterator[Solution]:
    """Variable v is the v-th of these constants."""
    from concurrent.futures import ThreadPoolExecutor, wait

    import z3

    # z3 swallows Ctrl-C and cannot be run in slices, so it works on a thread while this one keeps watch.
    context = z3.Context()
    solutions = _solutions(lines, names, context)
    with ThreadPoolExecutor(1) as thread:
        while True:
            with interrupt_held():
                pending = thread.submit(next, solutions, None)
            try:
                while not wait([pending], 0.02).done:
                    deadline.spend(20_000)
            finally:
                while not wait([pending], 0.01).done:
                    context.interrupt()
            if (solution := pending.result()) is None:
                return
            yield solution


def _solutions(lines: Iterable[str], names: Sequence[str], context: Any) -> Iterator[Solution]:
    import z3

    solver = z3.SolverFor("QF_FD", ctx=context)
    solver.set(ctrl_c=False)
    solver.from_string("".join(lines))
    cells = [z3.Bool(name, context) for name in names]
    while (answer := solver.check()) != z3.unsat:
        if answer != z3.sat:
            raise Undecided(f"z3 gave no answer: {solver.reason_unknown()}")
        model = solver.model()
        values = [z3.is_true(model.eval(cell, model_completion=True)) for cell in cells]
        yield frozenset(variable for variable, mine in enumerate(values, 1) if mine)
        differs = (z3.Not(cell) if mine else cell for cell, mine in zip(cells, values, strict=True))
        solver.add(z3.Or(z3.BoolVal(False, context), *differs))
