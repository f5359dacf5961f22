"""The `figure5` engine: the reduction of Minesweeper to SAT in Figure 5 of Kaye (2000).

Each cell has one input for "mine" and one for each number. Exactly one of them is true, and number k implies that
exactly k neighbours are mines. The board then fixes some inputs. Nothing here uses the clue constraints of `sat`.
"""

from collections.abc import Iterator

from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import Cell
from verify.core.constraints import Constraint, Problem, Solution, exactly
from verify.runtime.deadline import Deadline


class Circuit:
    def __init__(self, board: Board) -> None:
        self.board, self.numbers = board, range(board.variant.degree + 1)
        self.inputs = board.rows * board.columns * (len(self.numbers) + 1)

    def cells(self) -> Iterator[Cell]:
        return ((row, column) for row in range(self.board.rows) for column in range(self.board.columns))

    def mine(self, cell: Cell) -> int:
        return (cell[0] * self.board.columns + cell[1]) * (len(self.numbers) + 1) + 1

    def number(self, cell: Cell, number: int) -> int:
        return self.mine(cell) + 1 + number

    def rules(self, cell: Cell) -> Iterator[Constraint]:
        rows, columns = self.board.rows, self.board.columns
        around = [
            self.mine((r, c)) for r, c in self.board.variant.neighbours(cell) if 0 <= r < rows and 0 <= c < columns
        ]
        yield exactly(1, [self.mine(cell), *(self.number(cell, number) for number in self.numbers)])
        for number in self.numbers:
            yield exactly(number, around, guard=(self.number(cell, number),))

    def given(self, cell: Cell) -> list[int]:
        """The inputs that the board fixes at this cell."""
        kind, mine = self.board[cell], self.mine(cell)
        if kind in (COVERED, OUTSIDE):
            return [-mine] * (kind == OUTSIDE)
        shown = mine if kind == MINE else self.number(cell, kind)
        return [shown, *(-other for other in range(mine, mine + len(self.numbers) + 1) if other != shown)]


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    from verify.sat.solver import Solver

    circuit = Circuit(board)
    # An outside cell with only outside around it shows 0 and affects nothing; a composed board is mostly such cells.
    drawn = [cell for cell, _ in board.drawn()]
    near = {cell for other in drawn for cell in (other, *board.variant.neighbours(other))}
    given = {literal for cell in drawn for literal in circuit.given(cell)}
    given |= {-circuit.mine(cell) for cell in circuit.cells() if board[cell] == OUTSIDE}
    # Fixed inputs are substituted, which spares the solver some 500 clauses a cell that are already true.
    names = {circuit.mine(board.cell(index)): name for name, index in enumerate(board.covered, 1)}
    constraints = []
    for cell in filter(near.__contains__, circuit.cells()):
        deadline.spend(50)
        for literals, count, _, guard in circuit.rules(cell):
            if not any(-literal in given for literal in guard):
                free = [names.setdefault(x, len(names) + 1) for x in literals if x not in given and -x not in given]
                unless = tuple(names.setdefault(x, len(names) + 1) for x in guard if x not in given)
                constraints.append(exactly(count - sum(x in given for x in literals), free, unless))
    covered = frozenset(range(1, len(board.covered) + 1))
    for solution in Solver(Problem(len(names), constraints), deadline).each(sorted(covered)):
        yield solution & covered
