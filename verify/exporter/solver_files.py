"""A board in the formats that other solvers read. Comments map variables to cells."""

from collections.abc import Callable, Iterable, Iterator

from gadgets.game.grid import Cell, where
from gadgets.model.gadget import Gadget
from verify.engines import smt
from verify.engines.figure5 import InputCircuit
from verify.logic.constraints import Constraint, clause
from verify.logic.encoding import problem_of
from verify.logic.solver import Encoder


def cnf(gadget: Gadget) -> Iterator[str]:
    """The lines of a DIMACS file, in the encoding of the `sat` engine."""
    problem = problem_of(gadget.board)
    yield "c One variable for each covered cell [row, column]; true means a mine.\n"
    for variable, index in enumerate(gadget.board.covered, 1):
        yield f"c {variable} {_described(gadget, gadget.board.cell(index))}\n"
    cells = len(gadget.board.covered)
    if problem.variables > cells:
        yield f"c Variables {cells + 1}-{problem.variables} are not cells: the cells decide them.\n"
    yield from _dimacs(problem.variables, lambda: problem.constraints)


def figure5(gadget: Gadget) -> Iterator[str]:
    """The lines of a DIMACS file, in the encoding of the `figure5` engine."""
    circuit = InputCircuit(gadget.board)

    def constraints() -> Iterator[Constraint]:
        for cell in circuit.cells():
            yield from circuit.rules(cell)
            yield from (clause([literal]) for literal in circuit.given(cell))

    yield "c Figure 5 of R. Kaye, Minesweeper is NP-complete (2000).\n"
    lowest, highest = circuit.totals[0], circuit.totals[-1]
    yield f"c For each cell [row, column]: a variable for a mine, then one for each number from {lowest} up.\n"
    for cell in circuit.cells():
        numbers = f"{circuit.total(cell, lowest)}-{circuit.total(cell, highest)}"
        yield f"c {circuit.mine(cell)} {_described(gadget, cell)}; numbers {numbers}\n"
    yield from _dimacs(circuit.inputs, constraints)


def smt2(gadget: Gadget) -> Iterator[str]:
    """The lines of an SMT-LIB script, in the encoding of the `z3` engine."""
    yield "; One constant for each covered cell [row, column]; true means a mine.\n"
    for cell in map(gadget.board.cell, gadget.board.covered):
        yield f"; {smt.symbol(cell)} {_described(gadget, cell)}\n"
    yield "(set-logic QF_LIA)\n"
    yield from smt.script(gadget.board)
    yield "(check-sat)\n"


def _described(gadget: Gadget, cell: Cell) -> str:
    label = gadget.labels.get(cell)
    name = f" {'port' if label.port else 'label'} {label._replace(port=False)}" if label else ""
    return f"= mine at {where(cell)}{name}"


def _dimacs(variables: int, constraints: Callable[[], Iterable[Constraint]]) -> Iterator[str]:
    # The header needs the count, and a large board's clauses would not fit in memory: so they are made twice.
    # Some readers take no empty clause, so it is written as a variable and its negation.
    encoder = Encoder(variables)
    count = sum(1 if literals else 2 for literals in encoder.clauses(constraints()))
    if encoder.variables > variables:
        yield f"c Variables past {variables} are auxiliary: to count solutions, project them away.\n"
    declared = max(encoder.variables, 1) if count else encoder.variables
    yield f"p cnf {declared} {count}\n"
    for literals in Encoder(variables).clauses(constraints()):
        yield f"{' '.join(map(str, literals))} 0\n" if literals else "1 0\n-1 0\n"
