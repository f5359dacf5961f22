"""Opening cells one after another, each once it is sure to be safe. Any cell that no fact settles is unknown."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain, count
from typing import NamedTuple

from gadgets.game.grid import Cell
from gadgets.game.relation import Relation
from verify.logic.constraints import Problem, clause
from verify.logic.encoding import constraints_of
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


class Fact(NamedTuple):
    """What an open clue or a window says."""

    relation: Relation
    cells: Sequence[Cell]


class Deduction:
    """Each fact is tried alone for as long as that helps, and a solver is asked only then."""

    def __init__(self, clues: Mapping[Cell, Fact], wanted: Iterable[Cell], deadline: Deadline) -> None:
        """`clues` has what cells say once they are open. Those that are `wanted` must in truth be safe."""
        self.closed = set(wanted)  # those of them that are not open yet
        self._clues = clues
        self._deadline = deadline
        self._is_mine: dict[Cell, bool] = {}
        self._numbers = count()
        self._facts: dict[int, Fact] = {}  # those that may have more to say, by their numbers
        self._facts_on: dict[Cell, list[int]] = defaultdict(list)
        self._waiting: list[int] = []

    def run(self, given: Collection[Cell], windows: Iterable[Fact] = ()) -> None:
        """Open the given cells, and then each wanted one that is sure to be safe."""
        self._is_mine = dict.fromkeys(given, False)
        self.closed -= self._is_mine.keys()
        for cell in given:
            self._read(cell)
        for fact in windows:
            self._add(fact)
        while self.closed:
            if self._waiting:
                if (number := self._waiting.pop()) in self._facts:
                    self._use(number)
            elif safe := self._safe_by_all_facts():
                for cell in safe:
                    self._learn(cell, False)
            else:
                return

    def unknown(self, also: Iterable[Cell] = ()) -> tuple[dict[Cell, int], Solver]:
        """Variables for the unknown cells of the facts, and `also` for these, with a solver that has the facts."""
        facts = [rest for rest in map(self._rest, self._facts.values()) if not rest.relation.always_holds]
        cells = dict.fromkeys(chain(*(fact.cells for fact in facts), also))
        variable = {cell: number for number, cell in enumerate(cells, 1)}
        selectors = count(len(variable) + 1)
        constraints = [
            constraint
            for relation, seen in facts
            for constraint in constraints_of(relation, [variable[cell] for cell in seen], selectors.__next__)
        ]
        return variable, Solver(Problem(next(selectors) - 1, constraints), self._deadline, chatty=True)

    def _read(self, cell: Cell) -> None:
        if cell in self._clues:
            self._add(self._clues[cell])

    def _add(self, fact: Fact) -> None:
        if unknown := [cell for cell in fact.cells if cell not in self._is_mine]:
            number = next(self._numbers)
            self._facts[number] = fact
            self._waiting.append(number)
            for cell in unknown:
                self._facts_on[cell].append(number)

    def _learn(self, cell: Cell, is_mine: bool) -> None:
        self._is_mine[cell] = is_mine
        self._waiting += self._facts_on[cell]
        if cell in self.closed and not is_mine:
            self.closed.remove(cell)
            self._read(cell)

    def _rest(self, fact: Fact) -> Fact:
        """What it says of the cells that are still unknown."""
        known = tuple(map(self._is_mine.get, fact.cells))
        return Fact(fact.relation.given(known), [cell for cell in fact.cells if cell not in self._is_mine])

    def _use(self, number: int) -> None:
        self._deadline.spend(len(self._facts[number].cells))
        relation, cells = self._rest(self._facts[number])
        forced = _forced(relation)
        if len(forced) == len(cells):
            del self._facts[number]
        for place, is_mine in forced:
            self._learn(cells[place], is_mine)

    def _safe_by_all_facts(self) -> list[Cell]:
        """The closed cells that are safe in every way to meet the facts."""
        variable, solver = self.unknown()
        return always_safe([cell for cell in variable if cell in self.closed], variable, solver)


def always_safe(cells: list[Cell], variable: Mapping[Cell, int], solver: Solver) -> list[Cell]:
    """Those of the cells that hold a mine in no solution. The solver is of no use afterwards."""
    while cells:
        solver.add([clause(variable[cell] for cell in cells)])  # each such clause implies those before it
        if (mines := solver.solve()) is None:
            break
        cells = [cell for cell in cells if variable[cell] not in mines]
    return cells


@lru_cache(1 << 14)
def _forced(relation: Relation) -> list[tuple[int, bool]]:
    """The places that have one value in all the patterns of a relation, each with that value."""
    places = range(len(relation.weights))

    def allows(place: int, is_mine: bool) -> bool:
        return bool(relation.given(tuple(is_mine if other == place else None for other in places)).allowed)

    return [(place, allows(place, True)) for place in places if allows(place, True) != allows(place, False)]
