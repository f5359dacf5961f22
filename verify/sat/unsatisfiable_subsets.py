"""Minimal unsatisfiable subsets of a board's clues and windows, from a solver in which each can be switched off."""

from bisect import bisect_left
from collections.abc import Container, Iterator, Sequence
from functools import cached_property
from math import dist
from typing import NamedTuple

from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.game.variations import Window
from verify.core.constraints import Constraint, Problem, exactly
from verify.core.encoding import clue_constraints, floor, sum_terms, variables, window_constraints
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver

Condition = int | Window  # a clue, by its board index, or a place where a mine rule applies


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
        self.variable_count, self.clues = clue_constraints(board)
        says: list[tuple[Condition, Constraint]] = [*self.clues.items(), *window_constraints(board).items()]
        if among is not None:
            says = [pair for pair in says if pair[0] in among]
        self.says = dict(sorted(says, key=lambda pair: self.cell(pair[0])))
        self.solver = Solver(Problem(self.variable_count, []), deadline)
        self.switch = {condition: self.solver.fresh() for condition in self.says}
        self.solver.add(says._replace(guard=(self.switch[condition],)) for condition, says in self.says.items())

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
        variant = self.board.variant
        rest = [other for other in self.says if other != index]
        terms = sum_terms(self.board, self._variables, index)
        lowest = floor(self.board, index)
        for number in variant.allowed_numbers:
            if number == self.board.kinds[index]:
                continue
            counts = [total - lowest for total in variant.sums(number) if 0 <= total - lowest <= len(terms)]
            if any(self._possible(rest, [self._guard_for(count, terms), *given]) for count in counts):
                yield number

    @cached_property
    def _variables(self) -> dict[int, int]:
        return variables(self.board)

    def _guard_for(self, count: int, terms: Sequence[int]) -> int:
        """A new literal which implies that exactly so many of the terms hold."""
        guard = self.solver.fresh()
        self.solver.add([exactly(count, terms, (guard,))])
        return guard

    def _possible(self, conditions: Sequence[Condition], given: Sequence[int]) -> bool:
        return self.solver.satisfiable([*given, *map(self.switch.__getitem__, conditions)])

    def _in_core(self, conditions: list[Condition]) -> list[Condition]:
        core = set(self.solver.core())
        return [condition for condition in conditions if self.switch[condition] in core]
