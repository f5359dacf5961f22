"""Which patterns of mines a clue can meet, and so the numbers that it never shows and the patterns that have none."""

from collections.abc import Iterator
from functools import reduce
from operator import and_, or_

from gadgets import limits
from gadgets.game.grid import Cell
from gadgets.game.relation import Relation, Table, columns, every_pattern, tables_by_total
from gadgets.game.variant import Variant, Window

WINDOW_SUM_CELLS = 12  # a larger sum has too many clauses
Pattern = tuple[bool, ...]  # for each cell that a clue sees, whether it holds a mine


class Patterns:
    """Those around a clue at one cell.

    A pattern is left out only if a clause of a window rules it out, whatever the further cells hold and whichever safe
    cells are outside the board. So what is called impossible is so on every board, and some impossible ones may stay.
    """

    def __init__(self, variant: Variant, cell: Cell) -> None:
        self._variant, self._cell = variant, cell
        self._possible: Table | None = None  # None if the windows are not considered
        if variant.window_rules and variant.degree <= limits.FORMULA_CELLS:
            self._everything = every_pattern(variant.degree)
            self._mine = dict(zip(variant.neighbours(cell), columns(variant.degree), strict=True)) | {cell: 0}
            self._possible = reduce(and_, map(self._allowed_by, self._windows()), self._everything)

    def can_show(self, clue: int) -> bool:
        """Whether some pattern allows a clue of this kind."""
        relation = self._variant.relation(self._cell, clue)
        return bool(relation.allowed if self._possible is None else relation.table & self._possible)

    def without_number(self) -> Pattern | None:
        """One of the patterns with the fewest mines, among those that allow no clue."""
        variant = self._variant
        none = ~reduce(or_, [variant.relation(self._cell, clue) for clue in variant.numbers])
        if none.is_sum and self._possible is None:
            return _least_pattern(none)
        table = none.table if self._possible is None else none.table & self._possible
        for _, with_count in sorted(tables_by_total((1,) * variant.degree).items()):
            if found := table & with_count:
                first = (found & -found).bit_length() - 1
                return tuple(first >> place & 1 == 1 for place in range(variant.degree))
        return None

    def _windows(self) -> Iterator[Window]:
        """Those whose centre is the clue or a cell that it sees. A window's centre must be on the board."""
        for centre in self._mine:
            for window in self._variant.windows(centre):
                if not self._variant.window_relation(window).is_sum or len(window.cells) <= WINDOW_SUM_CELLS:
                    yield window

    def _allowed_by(self, window: Window) -> Table:
        variant, mine, everything = self._variant, self._mine, self._everything
        needed = [window.centre] if variant.window_rules[window.rule].at_edges else window.cells
        applies = reduce(and_, [mine.get(cell, 0) for cell in needed if cell != self._cell], everything)
        if not applies:
            return everything
        holds = everything
        for clause in variant.window_relation(window).clauses:
            literals = [(window.cells[abs(one) - 1], one > 0) for one in clause]
            if all(cell in mine for cell, _ in literals):
                holds &= reduce(or_, [mine[cell] if sign else everything ^ mine[cell] for cell, sign in literals], 0)
        return holds | everything ^ applies


def _least_pattern(relation: Relation) -> Pattern | None:
    """For a sum, whose cells may be too many for a table."""
    least: dict[int, Pattern] = {0: ()}  # by total
    for weight in relation.weights:
        longer = [(total, (*pattern, False)) for total, pattern in least.items()]
        longer += [(total + weight, (*pattern, True)) for total, pattern in least.items()]
        least = dict(sorted(longer, key=lambda item: item[1].count(True), reverse=True))
    return min((least[total] for total in relation.totals), key=lambda pattern: pattern.count(True), default=None)
