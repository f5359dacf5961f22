"""The `z3` engine: each clue as an integer sum, in SMT-LIB. It shares no encoder with the other engines."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell, where
from verify.core.constraints import Solution
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.interrupt import interrupt_held


def symbol(cell: Cell) -> str:
    """The constant which says that the cell holds a mine."""
    return f"m_{cell[0]}_{cell[1]}"


def script(board: Board) -> Iterator[str]:
    """Declarations and assertions in QF_LIA, one a line."""
    for cell, kind in board.drawn():
        if kind == COVERED:
            yield f"(declare-const {symbol(cell)} Bool)\n"
    for cell, kind in board.drawn():
        if kind in CLUES:
            yield f"(assert {_clue_holds(board, cell)}) ; the clue at {where(cell)}\n"


def _clue_holds(board: Board, cell: Cell) -> str:
    variant = board.variant
    known = 0
    terms = []
    for near in variant.neighbours(cell):
        kind = board[near]
        if kind == MINE:
            known += variant.weight(near)
        elif kind == COVERED:
            terms.append(f"(ite {symbol(near)} {_integer(variant.weight(near))} 0)")
    total = f"(+ {_integer(known)} {' '.join(terms)})" if terms else _integer(known)
    options = [f"(= {total} {_integer(allowed)})" for allowed in variant.sums(board[cell])]
    if not options:
        return "false"
    return options[0] if len(options) == 1 else f"(or {' '.join(options)})"


def _integer(number: int) -> str:
    return str(number) if number >= 0 else f"(- {-number})"  # SMT-LIB has no negative numerals


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    """Every solution of the board, one at a time."""
    return models(script(board), [symbol(cell) for cell in board.cells(board.covered)], deadline)


def models(lines: Iterable[str], names: Sequence[str], deadline: Deadline) -> Iterator[Solution]:
    """The models of a script, as solutions in which variable v is the v-th of these Boolean constants."""
    from concurrent.futures import ThreadPoolExecutor, wait  # noqa: PLC0415 (slow to import)

    import z3  # noqa: PLC0415 (slow to import)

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
    import z3  # noqa: PLC0415 (slow to import)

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
