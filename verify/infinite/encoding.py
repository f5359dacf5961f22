"""A variable for each blank and symbol. "If this cell is x, exactly k neighbours are y" is a guarded constraint."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from gadgets.game.grid import SQUARE, Cell
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget
from gadgets.rules.table import Pattern, Rules
from verify.core.constraints import Constraint, Problem, Solution, clause, exactly
from verify.runtime.deadline import Deadline


class Encoding:
    """The first variables say that each blank holds the symbol 1, as on an ordinary board they would say a mine."""

    def __init__(self, rules: Rules, cells: Iterable[Cell]) -> None:
        self.rules, self.cells = rules, dict.fromkeys(cells)
        self.blanks = {cell: at for at, cell in enumerate((cell for cell in self.cells if cell not in rules.given), 1)}
        self.order = {symbol: at for at, symbol in enumerate(sorted(rules.symbols, key=lambda symbol: symbol != "1"))}
        self.variables = len(self.blanks) * len(self.order)

    def holds(self, cell: Cell, symbol: str) -> int:
        return self.order[symbol] * len(self.blanks) + self.blanks[cell]

    def symbol(self, cell: Cell, solution: Solution) -> str:
        return self.rules.given.get(cell) or next(
            symbol for symbol in self.order if self.holds(cell, symbol) in solution
        )

    def constraints(
        self,
        deadline: Deadline,
        wrap: Callable[[Cell], Cell] = lambda cell: cell,
        fresh: Callable[[], int] | None = None,
    ) -> Iterator[Constraint]:
        """With `fresh`, this is part of the plane: what lies past the edge is unknown, and helpers may be made.

        Without it, it is a gadget, whose solutions are counted: there is no symbol past the edge, and no helper.
        """
        given, counts = self.rules.given, self.rules.counts
        askers: dict[tuple[str, int], list[str]] = {}
        for symbol, row in counts.items():
            for entry in row.items():
                askers.setdefault(entry, []).append(symbol)
        for cell in self.cells:
            near = [other for other in map(wrap, classic(SQUARE).neighbours(cell)) if other in self.cells]
            known, unknown = Counter(given[other] for other in near if other in given), 8 - len(near) if fresh else 0
            blanks = [other for other in near if other not in given]
            if cell not in given:
                yield exactly(1, (self.holds(cell, symbol) for symbol in self.order))
            for other, count in counts.get(given[cell], {}).items() if cell in given else askers:
                literals, count_left = tuple([self.holds(blank, other) for blank in blanks]), count - known[other]
                guards = [()] if cell in given else [(self.holds(cell, symbol),) for symbol in askers[other, count]]
                if fresh and len(guards) > 1:  # many symbols ask the same, so it is said once
                    helper = fresh()
                    yield from (Constraint((helper,), 1, 1, guard) for guard in guards)
                    guards = [(helper,)]
                yield from (Constraint(literals, count_left - unknown, count_left, guard) for guard in guards)
            deadline.spend(len(askers))
        for pattern in self.rules.forbidden():
            yield from self._avoid(pattern, wrap)

    def _avoid(self, pattern: Pattern, wrap: Callable[[Cell], Cell]) -> Iterator[Constraint]:
        cells = [(wrap(cell), symbol) for cell, symbol in pattern.items()]
        if all(cell in self.cells and self.rules.given.get(cell, symbol) == symbol for cell, symbol in cells):
            yield clause(-self.holds(cell, symbol) for cell, symbol in cells if cell in self.blanks)


def encoding_of(gadget: Gadget) -> Encoding:
    assert gadget.rules
    return Encoding(gadget.rules, (cell for cell, _ in gadget.board.drawn()))


def rule_problem(gadget: Gadget, deadline: Deadline) -> Problem:
    encoding = encoding_of(gadget)
    return Problem(encoding.variables, list(encoding.constraints(deadline)))
