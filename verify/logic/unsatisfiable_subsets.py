"""Minimal unsatisfiable subsets of a board's clues and windows, from a solver in which each can be switched off."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from math import dist
from typing import NamedTuple

from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.game.variant import Window
from verify.logic.constraints import Problem
from verify.logic.encoding import Condition, clue_demand, conditions_of, constraints_of, variables
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


class Conflict(NamedTuple):
    """Conditions that cannot all hold. If it is minimal, then without any one of them the rest can."""

    conditions: Sequence[Condition] = ()
    minimal: bool = False

    @property
    def clues(self) -> list[int]:
        """The board indices of its clues, in reading order."""
        return sorted(condition for condition in self.conditions if isinstance(condition, int))

    @property
    def windows(self) -> tuple[Window, ...]:
        """Its windows, in order."""
        return tuple(sorted(condition for condition in self.conditions if isinstance(condition, Window)))


class UnsatisfiableSubsets:
    """Which clues and windows are to blame when something is impossible. With `among`, the others are ignored."""

    def __init__(self, board: Board, deadline: Deadline, among: Container[Condition] | None = None) -> None:
        self.board = board
        self.variable_count, says = conditions_of(board)
        self.says = {one: says[one] for one in sorted(says, key=self.cell) if among is None or one in among}
        self.solver = Solver(Problem(self.variable_count, []), deadline)
        self.switch = {condition: self.solver.fresh() for condition in self.says}
        self.solver.add(one._replace(guard=(self.switch[key],)) for key, own in self.says.items() for one in own)

    def cell(self, condition: Condition) -> Cell:
        """Where a condition lies."""
        return self.board.cell(condition) if isinstance(condition, int) else condition.cells[0]

    def conflicts(self, given: Sequence[int] = ()) -> Iterator[Conflict]:
        """Ever smaller sets of conditions that rule out the given literals. There are none if those are possible.

        The last is minimal, and depends only on the board and not on the solver: it is what remains of the shortest
        conflicting run of conditions in reading order, when those farthest from its end are dropped first.
        """
        every = list(self.says)
        if self._possible(every, given):
            return
        yield Conflict(self._in_core(every))
        end = bisect_left(range(len(every)), True, key=lambda count: not self._possible(every[:count], given))
        last = self.cell(every[end - 1]) if end else (0, 0)
        untried = sorted(every[:end], key=lambda condition: dist(self.cell(condition), last))
        needed: list[Condition] = []
        core = set(untried)
        while untried:
            condition = untried.pop()
            if condition not in core:  # the conflict that the solver last found does without it
                continue
            if self._possible(needed + untried, given):
                needed.append(condition)
            else:
                core = set(self._in_core(needed + untried))
                yield Conflict(list(core))
        yield Conflict(needed, minimal=True)

    def other_numbers(self, index: int, given: Sequence[int]) -> Iterator[int]:
        """The other allowed numbers that a clue could show, if the rest stay and the given literals hold."""
        rest = [other for other in self.says if other != index]
        for number in self.board.variant.allowed_numbers:
            relation, cells = clue_demand(self.board, self._variables, index, number)
            if number != self.board.kinds[index] and relation.allowed:
                guard = self.solver.fresh()
                self.solver.add(
                    one._replace(guard=(guard,)) for one in constraints_of(relation, cells, self.solver.fresh)
                )
                if self._possible(rest, [guard, *given]):
                    yield number

    @cached_property
    def _variables(self) -> dict[int, int]:
        return variables(self.board)

    def _possible(self, conditions: Sequence[Condition], given: Sequence[int]) -> bool:
        return self.solver.satisfiable([*given, *map(self.switch.__getitem__, conditions)])

    def _in_core(self, conditions: list[Condition]) -> list[Condition]:
        core = set(self.solver.core())
        return [condition for condition in conditions if self.switch[condition] in core]
