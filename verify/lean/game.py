"""A game as `Statement.lean` has it: conditions that are lists of counts, in the coordinates of `Lattice`."""

from collections.abc import Sequence
from typing import NamedTuple

from gadgets.game.grid import Cell, minus
from gadgets.game.relation import Relation
from gadgets.layout.lattice import Lattice

_FEW_CELLS = 9


class Count(NamedTuple):
    """Steps with weights, and the totals that they may have."""

    terms: list[tuple[Cell, int]]
    allowed: list[int]


Condition = list[Count]  # one of them must hold


class LocalRule(NamedTuple):
    """The rule at one cell."""

    shows: dict[int, Condition]  # by number
    windows: list[tuple[list[Cell], Condition]]  # each with the steps to the cells that must be on the board


class LeanGame:
    """Cells follow one of two rules, in stripes or as on a chessboard."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        down, right = (0 if lattice.allows(step) else 1 for step in ((1, 0), (0, 1)))
        self.stripes = down, right
        self.even, self.odd = self._rule((0, 0)), self._rule((0, 1) if right else (down, 0))

    def rule(self, cell: Cell) -> LocalRule:
        """The rule at this cell."""
        return self.odd if (self.stripes[0] * cell[0] + self.stripes[1] * cell[1]) % 2 else self.even

    def _rule(self, cell: Cell) -> LocalRule:
        lattice, variant = self.lattice, self.lattice.variant
        on_board = lattice.on_board(cell)
        steps = [minus(near, cell) for near in lattice.neighbours(cell)]
        shows = {variant.number(clue): _condition(steps, variant.relation(on_board, clue)) for clue in variant.numbers}
        windows = []
        for window in variant.windows(on_board):
            steps = [minus(lattice.from_board(other), cell) for other in window.cells]
            needed = [] if variant.window_rules[window.rule].at_edges else steps
            windows.append((needed, _condition(steps, variant.window_relation(window))))
        return LocalRule(shows, windows)


def _condition(steps: Sequence[Cell], relation: Relation) -> Condition:
    """A sum is one count, and so is a relation on few cells. Any other has one for each term of its DNF."""
    if relation.is_sum or len(steps) <= _FEW_CELLS:
        return [Count(list(zip(steps, relation.weights, strict=True)), list(relation.totals))]
    return [
        Count(
            [(steps[abs(place) - 1], 1 if place < 0 else -1) for place in clause], [len([x for x in clause if x < 0])]
        )
        for clause in (~relation).clauses
    ]
