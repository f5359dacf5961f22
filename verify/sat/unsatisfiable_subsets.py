"""Minimal unsatisfiable subsets of a board's clues, from a solver in which each clue can be switched off."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import dist
from typing import NamedTuple

from gadgets.game.board import COVERED, MINE, Board
from verify.core.constraints import Problem, exactly
from verify.core.encoding import clue_constraints, sum_terms, variables
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver


class Conflict(NamedTuple):
    """Clues that cannot all hold. If it is minimal, then without any one of them the rest can."""

    clues: list[int]
    minimal: bool


class UnsatisfiableSubsets:
    """Which clues are to blame when something is impossible. Clues are named by their board index."""

    def __init__(self, board: Board, deadline: Deadline) -> None:
        self.board = board
        variable_count, self.says = clue_constraints(board)
        self.solver = Solver(Problem(variable_count, []), deadline)
        self.switch = {index: self.solver.fresh() for index in self.says}
        self.solver.add(says._replace(guard=(self.switch[index],)) for index, says in self.says.items())

    def conflicts(self, given: Sequence[int] = ()) -> Iterator[Conflict]:
        """Ever smaller sets of clues that rule out the given literals. There are none if those are possible.

        The last is minimal, and depends only on the board and not on the solver: it is what remains of the shortest
        conflicting run of clues in reading order, when those farthest from its end are dropped first.
        """
        clues = list(self.says)
        if self._possible(clues, given):
            return
        yield Conflict(self._in_core(clues), minimal=False)
        end = bisect_left(range(len(clues)), True, key=lambda count: not self._possible(clues[:count], given))
        last = self.board.cell(clues[end - 1]) if end else (0, 0)
        untried = sorted(clues[:end], key=lambda index: dist(self.board.cell(index), last))
        needed: list[int] = []
        core = set(untried)
        while untried:
            index = untried.pop()
            if index not in core:  # the conflict that the solver last found does without it
                continue
            if self._possible(needed + untried, given):
                needed.append(index)
            else:
                core = set(self._in_core(needed + untried))
                yield Conflict(sorted(core), minimal=False)
        yield Conflict(sorted(needed), minimal=True)

    def other_numbers(self, index: int, given: Sequence[int]) -> Iterator[int]:
        """The other numbers that a clue could show, if the rest stay and the given literals hold."""
        variant = self.board.variant
        rest = [other for other in self.says if other != index]
        terms = sum_terms(self.board, self._variables, index)
        lowest = self._lowest_sum(index)
        for number in variant.numbers:
            if number == self.board.kinds[index]:
                continue
            counts = [total - lowest for total in variant.sums(number) if 0 <= total - lowest <= len(terms)]
            if any(self._possible(rest, [self._guard_for(count, terms), *given]) for count in counts):
                yield number

    @cached_property
    def _variables(self) -> dict[int, int]:
        return variables(self.board)

    def _lowest_sum(self, index: int) -> int:
        """The sum of a clue when only those covered cells are mines that lower it."""
        board = self.board
        lowest = 0
        for near in board.variant.neighbours(board.cell(index)):
            weight = board.variant.weight(near)
            if board[near] == MINE or (board[near] == COVERED and weight < 0):
                lowest += weight
        return lowest

    def _guard_for(self, count: int, terms: Sequence[int]) -> int:
        """A new literal which implies that exactly so many of the terms hold."""
        guard = self.solver.fresh()
        self.solver.add([exactly(count, terms, (guard,))])
        return guard

    def _possible(self, indices: Sequence[int], given: Sequence[int]) -> bool:
        return self.solver.satisfiable([*given, *map(self.switch.__getitem__, indices)])

    def _in_core(self, indices: list[int]) -> list[int]:
        core = set(self.solver.core())
        return [index for index in indices if self.switch[index] in core]
