"""The `z3` engine: each clue as an integer sum, in SMT-LIB. It shares no encoder with the other engines."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import islice
from threading import Event
from typing import Any, TypeVar

from gadgets.game.board import CLUES, COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import Cell, where
from gadgets.game.relation import Relation
from verify.logic.constraints import Solution
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.interrupt import interrupt_held

Item = TypeVar("Item")
_BATCH = 1000  # lines that z3 reads in one call


def symbol(cell: Cell) -> str:
    """The constant which says that the cell holds a mine."""
    return f"m_{cell[0]}_{cell[1]}"


def script(board: Board) -> Iterator[str]:
    """Declarations and assertions in QF_LIA, one a line."""
    for cell, kind in board.drawn():
        if kind == COVERED:
            yield f"(declare-const {symbol(cell)} Bool)\n"
    variant = board.variant
    for cell, kind in board.drawn():
        if kind in CLUES:
            holds = _holds(board, variant.neighbours(cell), variant.relation(cell, kind))
            yield f"(assert {holds}) ; the clue at {where(cell)}\n"
        for window in variant.windows(cell):
            if variant.applies(window, lambda other: board[other] != OUTSIDE):
                holds = _holds(board, window.cells, variant.window_relation(window))
                yield f"(assert {holds}) ; {window.name} at {where(cell)}\n"


def _holds(board: Board, cells: Sequence[Cell], relation: Relation) -> str:
    if not relation.is_sum:
        mines = [symbol(cell) if board[cell] == COVERED else str(board[cell] == MINE).lower() for cell in cells]
        literal = ["", *mines, *(f"(not {mine})" for mine in reversed(mines))]
        return _joined("and", [_joined("or", [literal[at] for at in one], "false") for one in relation.clauses], "true")
    known = 0
    terms = []
    for cell, weight in zip(cells, relation.weights, strict=True):
        if board[cell] == MINE:
            known += weight
        elif board[cell] == COVERED:
            terms.append(f"(ite {symbol(cell)} {_integer(weight)} 0)")
    total = _joined("+", [_integer(known), *terms], "0")
    return _joined("or", [f"(= {total} {_integer(allowed)})" for allowed in relation.totals], "false")


def _joined(operator: str, operands: Sequence[str], of_none: str) -> str:
    if len(operands) > 1:
        return f"({operator} {' '.join(operands)})"
    return operands[0] if operands else of_none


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
    stopping = Event()
    solutions = _solutions(lines, names, context, stopping)

    def stop(pending: Any) -> None:
        while not wait([pending], 0.01).done:
            stopping.set()
            context.interrupt()

    with ThreadPoolExecutor(1) as thread:
        while True:
            with interrupt_held():
                pending = thread.submit(next, solutions, None)
            with ExitStack() as afterwards:  # unlike a `finally`, the time limit does not cut this short
                afterwards.callback(stop, pending)
                while not wait([pending], 0.02).done:
                    deadline.spend(20_000)
            if (solution := pending.result()) is None:
                return
            yield solution


def _solutions(lines: Iterable[str], names: Sequence[str], context: Any, stopping: Event) -> Iterator[Solution]:
    import z3  # noqa: PLC0415 (slow to import)

    solver = z3.SolverFor("QF_FD", ctx=context)
    solver.set(ctrl_c=False)
    unread = _until(stopping, lines)
    while batch := list(islice(unread, _BATCH)):
        solver.from_string("".join(batch))
    cells = [z3.Bool(name, context) for name in _until(stopping, names)]
    while (answer := solver.check()) != z3.unsat:
        if answer != z3.sat:
            raise Undecided(f"z3 gave no answer: {solver.reason_unknown()}")
        model = solver.model()
        values = [z3.is_true(model.eval(cell, model_completion=True)) for cell in _until(stopping, cells)]
        yield frozenset(variable for variable, mine in enumerate(values, 1) if mine)
        differs = (z3.Not(cell) if mine else cell for cell, mine in _until(stopping, zip(cells, values, strict=True)))
        solver.add(z3.Or(z3.BoolVal(False, context), *differs))


def _until(stopping: Event, items: Iterable[Item]) -> Iterator[Item]:
    """The items; but it raises `Undecided` once the thread is told to stop, so that a part is never taken for all."""
    for item in items:
        if stopping.is_set():
            raise Undecided("z3 was stopped")
        yield item
