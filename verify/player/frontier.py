"""What the open clues and the windows still say of the covered cells, kept up to date as a game goes on.

A move changes little, so certain cells are sought first where something has changed, and only then further away.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import count

from gadgets.game.board import COVERED, MINE
from gadgets.game.relation import Relation
from verify.logic.constraints import Constraint, Problem
from verify.logic.encoding import Demand, constraints_of
from verify.position.backbone import certain_in, forced_by
from verify.runtime.deadline import Deadline

_DISTANCES = (1, 4, 16)  # from a demand that has changed, in steps to demands that share a cell


class Frontier:
    """Demands on the cells of `kinds`, by index. The player changes `kinds`, and tells of that by `uncovered`."""

    def __init__(self, kinds: bytearray, deadline: Deadline) -> None:
        self._kinds = kinds
        self._deadline = deadline
        self._demands: dict[int, Demand] = {}  # by ticket
        self._tickets = count()
        self._naming: dict[int, list[int]] = defaultdict(list)  # for each covered cell, the tickets of its demands
        self._stale: set[int] = set()
        self._changed: dict[int, set[int]] = {distance: set() for distance in _DISTANCES}  # since the last look so far

    def add(self, relation: Relation, cells: Iterable[int]) -> None:
        """Learn that these cells meet a relation."""
        ticket, cells = next(self._tickets), tuple(cells)
        self._demands[ticket] = relation, cells
        self._stale.add(ticket)
        for cell in cells:
            if self._kinds[cell] == COVERED:
                self._naming[cell].append(ticket)

    def uncovered(self, cell: int) -> None:
        """Learn that a cell has been opened or flagged."""
        self._stale.update(self._naming.pop(cell, ()))

    def certain(self) -> Mapping[int, bool]:
        """Some cells that the demands decide, and whether each is a mine. It is empty only if they decide none."""
        if values := self._by_one_demand():
            return values
        for distance, changed in self._changed.items():
            near = self._near(changed, distance)
            changed.clear()
            if near and (values := self._decided_by(near)):
                return values
            if len(near) == len(self._demands):
                return {}
        return self._decided_by(self._demands)

    def problem(self, cells: Iterable[int], tickets: Iterable[int] | None = None) -> Problem:
        """The demands as constraints, whose first variables stand for these cells. `certain` must have found none."""
        variable = {cell: number for number, cell in enumerate(cells, 1)}
        selectors = count(len(variable) + 1)
        constraints: list[Constraint] = []
        for relation, own in dict.fromkeys(map(self._demands.__getitem__, tickets or self._demands)):
            constraints += constraints_of(relation, [variable[cell] for cell in own], selectors.__next__)
        return Problem(next(selectors) - 1, constraints)

    def _by_one_demand(self) -> dict[int, bool]:
        kinds = self._kinds
        values: dict[int, bool] = {}
        while self._stale:
            ticket = self._stale.pop()
            if ticket not in self._demands:
                continue
            self._deadline.spend(10)
            relation, cells = self._demands[ticket]
            relation = relation.given(tuple([None if kinds[at] == COVERED else kinds[at] == MINE for at in cells]))
            cells = tuple([at for at in cells if kinds[at] == COVERED])
            if relation.always_holds:
                del self._demands[ticket]
                continue
            self._demands[ticket] = relation, cells
            values |= {cells[place]: is_mine for place, is_mine in forced_by(relation).items()}
            for changed in self._changed.values():
                changed.add(ticket)
        return values

    def _near(self, tickets: set[int], distance: int) -> set[int]:
        near = edge = self._demands.keys() & tickets
        for _ in range(distance):
            cells = {cell for ticket in edge for cell in self._demands[ticket][1]}
            edge = {other for cell in cells for other in self._naming[cell] if other in self._demands} - near
            near = near | edge
        return near

    def _decided_by(self, tickets: Iterable[int]) -> dict[int, bool]:
        tickets = sorted(tickets)
        cells = sorted({cell for ticket in tickets for cell in self._demands[ticket][1]})
        certain = certain_in(self.problem(cells, tickets), self._deadline)
        return {cell: certain[variable] for variable, cell in enumerate(cells, 1) if variable in certain}
