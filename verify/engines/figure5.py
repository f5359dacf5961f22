"""The `figure5` engine: the reduction of Minesweeper to SAT in Figure 5 of Kaye (2000).

Each cell has one input for "mine" and one for each sum that a clue there could have, which in the classic game is
the number that it shows. Exactly one of them is true, and the input for k implies that the mines which the cell sees
add up to k. The board then fixes some inputs. A window, and a clue that is no sum,
are not in the figure, and only they are encoded as `sat` does it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, product

from gadgets.game.board import COVERED, HIDDEN, MINE, OUTSIDE, Board
from gadgets.game.grid import Cell
from gadgets.game.variant import CORNER
from verify.logic.constraints import Constraint, Problem, Solution, exactly
from verify.logic.encoding import constraints_of
from verify.runtime.deadline import Deadline


class InputCircuit:
    """The inputs of a board, numbered from 1 to `inputs`, and the rules between them."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.totals = range(1)  # where a clue is no sum, one input says that the cell is safe
        if board.variant.is_sum:
            weights = [board.variant.weights(cell) for cell in CORNER]
            least, most = (bound(sum(bound(0, one) for one in own) for own in weights) for bound in (min, max))
            self.totals = range(least, most + 1)
        self._inputs_per_cell = 1 + len(self.totals)
        selectors = count(board.rows * board.columns * self._inputs_per_cell + 1)
        self._others: dict[Cell, list[Constraint]] = defaultdict(list)
        demands = [(window.centre, window.cells, relation) for window, relation in board.open_windows()]
        for index, relation in () if board.variant.is_sum else board.open_clues():
            demands.append((board.cell(index), tuple(board.cells(board.neighbours(index))), relation))
        for centre, cells, relation in demands:
            covered = [self.mine(cell) for cell in cells if board[cell] == COVERED]
            self._others[centre] += constraints_of(relation, covered, selectors.__next__)
        self.inputs = next(selectors) - 1

    def cells(self) -> Iterator[Cell]:
        """All the cells of the board's rectangle, in reading order."""
        return product(range(self.board.rows), range(self.board.columns))

    def mine(self, cell: Cell) -> int:
        """The input which says that the cell holds a mine."""
        row, column = cell
        return (row * self.board.columns + column) * self._inputs_per_cell + 1

    def total(self, cell: Cell, total: int) -> int:
        """The input which says that the cell is safe and has this sum."""
        return self.mine(cell) + 1 + total - self.totals.start

    def _inputs_at(self, cell: Cell) -> range:
        return range(self.mine(cell), self.mine(cell) + self._inputs_per_cell)

    def rules(self, cell: Cell) -> Iterator[Constraint]:
        """What holds at this cell."""
        variant, inputs = self.board.variant, self._inputs_at(cell)
        yield exactly(1, inputs)
        yield from self._others.get(cell, ())
        if not variant.is_sum:
            return
        terms = []
        lowest = 0  # the sum when no term holds; each that does adds 1
        for near, weight in zip(variant.neighbours(cell), variant.weights(cell), strict=True):
            if near in self.board:
                terms += [self.mine(near) if weight > 0 else -self.mine(near)] * abs(weight)
                lowest += min(weight, 0)
        for total, says_so in zip(self.totals, inputs[1:], strict=True):
            yield exactly(total - lowest, terms, guard=(says_so,))

    def given(self, cell: Cell) -> list[int]:
        """The literals that the board fixes at this cell."""
        kind = self.board[cell]
        if kind == COVERED:
            return []
        if kind in (OUTSIDE, HIDDEN):
            return [-self.mine(cell)]
        if kind == MINE:
            possible = [self.mine(cell)]
        else:
            relation = self.board.variant.relation(cell, kind)
            possible = [self.total(cell, total) for total in (relation.totals if relation.is_sum else self.totals)]
        ruled_out = [-other for other in self._inputs_at(cell) if other not in possible]
        return possible + ruled_out if len(possible) == 1 else ruled_out


def list_solutions(board: Board, deadline: Deadline) -> Iterator[Solution]:
    """Every solution of the board, one at a time."""
    from verify.logic.solver import Solver  # noqa: PLC0415 (slow to import)

    covered = range(1, len(board.covered) + 1)
    for solution in Solver(_problem(board, deadline), deadline).each(covered):
        yield solution.intersection(covered)


def _problem(board: Board, deadline: Deadline) -> Problem:
    """The circuit, with its inputs renumbered so that the mines of the covered cells come first.

    Fixed inputs are substituted, which spares the solver some 500 clauses a cell that are already true.
    """
    circuit = InputCircuit(board)
    given = {literal for cell in circuit.cells() for literal in circuit.given(cell)}
    names = {circuit.mine(cell): name for name, cell in enumerate(board.cells(board.covered), 1)}

    def open_literals(literals: Iterable[int]) -> tuple[int, ...]:
        renamed = []
        for literal in literals:
            if literal not in given and -literal not in given:
                name = names.setdefault(abs(literal), len(names) + 1)
                renamed.append(name if literal > 0 else -name)
        return tuple(renamed)

    # An outside cell with only outside around it affects nothing, and a composed board is mostly such cells.
    relevant = {near for cell, _ in board.drawn() for near in (cell, *board.variant.touching(cell))}
    constraints = []
    for cell in circuit.cells():
        if cell not in relevant:
            continue
        deadline.spend(50)
        for literals, low, high, guard in circuit.rules(cell):
            if not any(-literal in given for literal in guard):
                already_true = len([literal for literal in literals if literal in given])
                rest = open_literals(literals)
                constraints.append(Constraint(rest, low - already_true, high - already_true, open_literals(guard)))
    return Problem(len(names), constraints)
