"""Where the designer encodes the clue rule: a clue's sum is the same in every copy of the mines.

That is enough where a clue shows its sum; `numbers` is for the other games.

The sum of a clue that is still to be chosen leaves out the known mines. They add the same to every copy, so nothing is
lost, and the solver is spared much work. They are added when the number is read.
"""

from collections.abc import Mapping, Sequence, Set

from gadgets.game.grid import Cell
from gadgets.game.variant import Variant
from verify.core.constraints import Solution, how_many
from verify.designer.clauses import FALSE, TRUE, ClauseBuilder, Unary, at_least

Literals = Mapping[Cell, int]  # a literal for each drawn cell


class ClueSums:
    """The sums of the clues. `clue` and `flag` give the kinds of the cells, and each of `copies` the covered mines."""

    def __init__(
        self, variant: Variant, clauses: ClauseBuilder, clue: Literals, flag: Literals, copies: Sequence[Literals]
    ) -> None:
        self._clue = clue
        self._variant = variant
        self._clauses = clauses
        self._flag = flag
        self._copies = copies
        self._weights = {cell: dict(zip(variant.neighbours(cell), variant.weights(cell), strict=True)) for cell in flag}
        self._sums: dict[Cell, Unary] = {}

    def add_given(self, cell: Cell, number: int) -> None:
        """Require that every copy meets a clue that the spec gives."""
        flags = self._seen(cell, self._flag)
        for mine in self._copies:
            total = self._clauses.count([*flags, *self._seen(cell, mine)])
            self._clauses.equate([TRUE] * number, total)

    def add_chosen(self, cell: Cell) -> None:
        """Require that a cell has the same sum in every copy, if it becomes a clue."""
        if not self._copies:  # the number is free: a clue that no mines can meet is a way to have no solution
            self._sums[cell] = self._clauses.unknown_number(self._variant.numbers[-1])
            return
        first, *others = self._sum_in_each_copy(cell)
        self._sums[cell] = first
        for other in reversed(others):
            self._clauses.equate(first, other, guard=[self._clue[cell]])

    def add_silent(self, cell: Cell, hidden: int) -> None:
        """Require that a cell has the same sum in every copy in which it is safe, unless it is `hidden`."""
        sums = self._sum_in_each_copy(cell)
        common = self._clauses.unknown_number(max(map(len, sums), default=self._variant.numbers[-1]))
        self._sums[cell] = common
        for mine, total in reversed(list(zip(self._copies, sums, strict=True))):
            self._clauses.equate(common, total, guard=[-hidden, -self._flag[cell], -mine[cell]])

    def not_zero(self, cell: Cell) -> list[int]:
        """Literals of which one holds when a chosen clue does not show 0."""
        return [at_least(self._sums[cell], 1), *self._seen(cell, self._flag)]

    def number(self, cell: Cell, flags: Set[Cell], solution: Solution) -> int:
        """The number that a chosen clue shows in a solution, which has these known mines."""
        return how_many(self._sums[cell], solution) + self._left_out(cell, flags)

    def shows(self, cell: Cell, number: int, flags: Set[Cell]) -> list[int]:
        """Literals that all hold exactly when a chosen clue shows this number, given these known mines."""
        rest = number - self._left_out(cell, flags)
        if rest < 0:
            return [FALSE]
        return [at_least(self._sums[cell], rest), -at_least(self._sums[cell], rest + 1)]

    def notices(self, cell: Cell, copy: int, steps: Mapping[Cell, int]) -> int:
        """A literal that holds only if the cell is a clue that fails when these cells of a copy gain or lose a mine."""
        return self._clue[cell] if self._difference(cell, steps) else FALSE

    def _difference(self, cell: Cell, steps: Mapping[Cell, int]) -> int:
        weights = self._weights[cell]
        return sum([step * weights[near] for near, step in steps.items() if near in weights])

    def _seen(self, cell: Cell, literals: Literals) -> list[int]:
        return [
            literals[near] for near, weight in self._weights[cell].items() if near in literals for _ in range(weight)
        ]

    def _sum_in_each_copy(self, cell: Cell) -> list[Unary]:
        return [self._clauses.count(self._seen(cell, mine)) for mine in self._copies]

    def _left_out(self, cell: Cell, flags: Set[Cell]) -> int:
        """What the known mines add to a chosen clue's sum. A free number already includes them."""
        return self._variant.total(cell, flags) if self._copies else 0
