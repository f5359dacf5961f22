"""Where the designer encodes the clue rule: a clue's sum is the same in every copy of the mines.

That is enough where each sum has a number of its own; `numbers` is for the other games.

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
        self._neighbours = {cell: [near for near in variant.neighbours(cell) if near in flag] for cell in flag}
        self._sums: dict[Cell, Unary] = {}

    def add_given(self, cell: Cell, number: int) -> None:
        """Require that every copy meets a clue that the spec gives."""
        flags = self._seen(cell, self._flag)
        for mine in self._copies:
            total = self._clauses.count([*flags, *self._seen(cell, mine)])
            self._clauses.equate([TRUE] * self._sum_for(number), total)

    def add_chosen(self, cell: Cell) -> None:
        """Require that a cell has the same sum in every copy, if it becomes a clue."""
        if not self._copies:  # the number is free: a clue that no mines can meet is a way to have no solution
            self._sums[cell] = self._clauses.unknown_number(self._variant.totals[-1])
            return
        first, *others = self._sum_in_each_copy(cell)
        self._sums[cell] = first
        for other in reversed(others):
            self._clauses.equate(first, other, guard=[self._clue[cell]])

    def add_silent(self, cell: Cell, hidden: int) -> None:
        """Require that a cell has the same sum in every copy in which it is safe, unless it is `hidden`."""
        sums = self._sum_in_each_copy(cell)
        common = self._clauses.unknown_number(max(map(len, sums), default=self._variant.totals[-1]))
        self._sums[cell] = common
        for mine, total in reversed(list(zip(self._copies, sums, strict=True))):
            self._clauses.equate(common, total, guard=[-hidden, -self._flag[cell], -mine[cell]])

    def not_zero(self, cell: Cell) -> list[int]:
        """Literals of which one holds when a chosen clue does not show 0."""
        return [at_least(self._sums[cell], 1), *self._seen(cell, self._flag)]

    def number(self, cell: Cell, flags: Set[Cell], solution: Solution) -> int:
        """The number that a chosen clue shows in a solution, which has these known mines."""
        total = how_many(self._sums[cell], solution) + self._left_out(cell, flags)
        return self._variant.shown(total)[0]

    def shows(self, cell: Cell, number: int, flags: Set[Cell]) -> list[int]:
        """Literals that all hold exactly when a chosen clue shows this number, given these known mines."""
        rest = self._sum_for(number) - self._left_out(cell, flags)
        if rest < 0:
            return [FALSE]
        return [at_least(self._sums[cell], rest), -at_least(self._sums[cell], rest + 1)]

    def ways_to_overlook(self, cell: Cell, copy: int, difference: int) -> list[list[int]]:
        """Each way in which a clue still holds when its sum in this copy changes so. Here there is none."""
        return []

    def _seen(self, cell: Cell, literals: Literals) -> list[int]:
        return [literals[near] for near in self._neighbours[cell] for _ in range(self._variant.weight(near))]

    def _sum_in_each_copy(self, cell: Cell) -> list[Unary]:
        return [self._clauses.count(self._seen(cell, mine)) for mine in self._copies]

    def _left_out(self, cell: Cell, flags: Set[Cell]) -> int:
        """What the known mines add to a chosen clue's sum. A free number already includes them."""
        return self._variant.total(cell, flags) if self._copies else 0

    def _sum_for(self, number: int) -> int:
        """The sum that a number stands for; if there is none, a sum that no clue can reach."""
        return min(self._variant.sums(number), default=self._variant.totals.stop)
