"""A variable for each blank and symbol. "If this cell is x, exactly k neighbours are y" is a guarded constraint."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gadgets.game.grid import Cell
from gadgets.plane import GAME, Pattern, Rules
from verify.logic.constraints import Constraint, Solution, clause, exactly
from verify.runtime.deadline import Deadline

Guard = tuple[int, ...]


class Plane(NamedTuple):
    """Says that the cells are part of the plane, so that what lies past their edge is unknown."""

    fresh: Callable[[], int]  # makes a helper variable; nothing is counted here, so helpers do no harm
    torus: tuple[int, int] | None = None  # rows and columns, if opposite edges are joined

    def wrap(self, cell: Cell) -> Cell:
        """The cell that this one stands for."""
        return (cell[0] % self.torus[0], cell[1] % self.torus[1]) if self.torus else cell


class SymbolEncoding:
    """The first variables say that each blank holds the symbol 1, as on an ordinary board they would say a mine."""

    def __init__(self, rules: Rules, cells: Iterable[Cell]) -> None:
        self.rules = rules
        self.cells = dict.fromkeys(cells)
        self.blanks = {cell: at for at, cell in enumerate((cell for cell in self.cells if cell not in rules.given), 1)}
        self.order = {symbol: at for at, symbol in enumerate(sorted(rules.symbols, key=lambda symbol: symbol != "1"))}
        self.variables = len(self.blanks) * len(self.order)

    def holds(self, cell: Cell, symbol: str) -> int:
        """The variable which says that a blank holds a symbol."""
        return self.order[symbol] * len(self.blanks) + self.blanks[cell]

    def symbol(self, cell: Cell, solution: Solution) -> str:
        """What a cell holds in a solution."""
        if cell in self.rules.given:
            return self.rules.given[cell]
        return next(symbol for symbol in self.order if self.holds(cell, symbol) in solution)

    def filling(self, rows: range, columns: range, solution: Solution) -> tuple[tuple[str, ...], ...]:
        """What a rectangle of cells holds in a solution."""
        return tuple(tuple(self.symbol((row, column), solution) for column in columns) for row in rows)

    def constraints(self, deadline: Deadline, plane: Plane | None = None) -> Iterator[Constraint]:
        """Without `plane` the cells are a gadget, and no symbol lies past its edge."""
        return self._constraints(self.cells, deadline, plane)

    def patch_constraints(self, deadline: Deadline, plane: Plane) -> Iterator[Constraint]:
        """Each cell holds a symbol, and those whose neighbours are all among the cells obey the table."""
        inner = dict.fromkeys(cell for cell in self.cells if all(near in self.cells for near in GAME.neighbours(cell)))
        for cell in self.blanks:
            if cell not in inner:
                yield exactly(1, (self.holds(cell, symbol) for symbol in self.order))
        yield from self._constraints(inner, deadline, plane)

    def _constraints(self, cells: Iterable[Cell], deadline: Deadline, plane: Plane | None) -> Iterator[Constraint]:
        asked_by: defaultdict[tuple[str, int], list[str]] = defaultdict(list)  # by a symbol and a count of it
        for symbol, row in self.rules.counts.items():
            for entry in row.items():
                asked_by[entry].append(symbol)
        for cell in cells:
            yield from self._at(cell, asked_by, plane)
            deadline.spend(len(asked_by))
        for pattern in self.rules.forbidden():
            yield from self._avoid(pattern, plane)
        if plane and plane.torus and not (self.rules.given or self.rules.unlike):
            yield from self._earliest_first()

    def _earliest_first(self) -> Iterator[Constraint]:
        """No cell has an earlier symbol than the first. Where nothing pins a tile down, some shift of it is so."""
        first, *others = self.cells
        so_far = []
        for symbol in self.rules.symbols:
            so_far.append(self.holds(first, symbol))
            yield from (clause([-self.holds(cell, symbol), *so_far]) for cell in others)

    def _at(self, cell: Cell, asked_by: dict[tuple[str, int], list[str]], plane: Plane | None) -> Iterator[Constraint]:
        given, around = self.rules.given, GAME.neighbours(cell)
        near = [other for other in (map(plane.wrap, around) if plane else around) if other in self.cells]
        beyond_edge = len(around) - len(near) if plane else 0
        known = Counter(given[other] for other in near if other in given)
        blanks = [other for other in near if other not in given]

        def surrounded(symbol: str, count: int, guards: list[Guard]) -> list[Constraint]:
            literals, left = tuple([self.holds(blank, symbol) for blank in blanks]), count - known[symbol]
            return [Constraint(literals, left - beyond_edge, left, guard) for guard in guards]

        if cell in given:
            for symbol, count in self.rules.counts.get(given[cell], {}).items():
                yield from surrounded(symbol, count, [()])
            return
        yield exactly(1, (self.holds(cell, symbol) for symbol in self.order))
        for (symbol, count), askers in asked_by.items():
            asking = [self.holds(cell, asker) for asker in askers]
            if plane and len(asking) > 1:  # many symbols ask the same, so it is said once
                helper = plane.fresh()
                yield exactly(0, asking, (-helper,))
                asking = [helper]
            yield from surrounded(symbol, count, [(literal,) for literal in asking])

    def _avoid(self, pattern: Pattern, plane: Plane | None) -> Iterator[Constraint]:
        cells = [(plane.wrap(cell) if plane else cell, symbol) for cell, symbol in pattern.items()]
        if all(cell in self.cells and self.rules.given.get(cell, symbol) == symbol for cell, symbol in cells):
            yield clause(-self.holds(cell, symbol) for cell, symbol in cells if cell in self.blanks)


class GrowingWindow(SymbolEncoding):
    """A window of the plane that keeps its variables as it grows. What a smaller one says is true of a larger."""

    def __init__(self, rules: Rules, fresh: Callable[[], int]) -> None:
        super().__init__(rules, ())
        self._fresh = fresh
        self._choices: dict[Cell, dict[str, int]] = {}

    def holds(self, cell: Cell, symbol: str) -> int:
        return self._choices[cell][symbol]

    def grown(self, cells: Iterable[Cell], deadline: Deadline) -> Iterator[Constraint]:
        """Take in these cells, and give what is then to be said: of the new ones, and of those that see them."""
        new = [cell for cell in cells if cell not in self.cells]
        self.cells |= dict.fromkeys(new)
        for cell in new:
            if cell not in self.rules.given:
                self.blanks[cell] = len(self.blanks) + 1
                self._choices[cell] = {symbol: self._fresh() for symbol in self.order}
        self.variables = len(self.blanks) * len(self.order)
        changed = {near for cell in new for near in (cell, *GAME.neighbours(cell)) if near in self.cells}
        return self._constraints(sorted(changed), deadline, Plane(self._fresh))
