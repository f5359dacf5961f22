"""Questions about which clues matter: a solver in which each clue can be switched off."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import dist

from gadgets.game.board import Board
from verify.core.constraints import Problem, exactly
from verify.core.encoding import clue_constraints
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver


class UnsatisfiableSubsets:
    """Clues are named by their board index."""

    def __init__(self, board: Board, deadline: Deadline) -> None:
        self.board = board
        variables, self.says = clue_constraints(board)
        self.solver = Solver(Problem(variables, []), deadline)
        self.switch = {index: self.solver.fresh() for index in self.says}
        self.solver.add(says._replace(guard=(self.switch[index],)) for index, says in self.says.items())

    def conflicts(self, given: Sequence[int] = ()) -> Iterator[tuple[list[int], bool]]:
        """Ever smaller sets of clues that rule out the given literals, each with whether it is minimal.

        The last is minimal, and depends only on the board and not on the solver: it is what remains of the shortest
        conflicting run of clues in reading order, when those farthest from its end are dropped first.
        """
        clues = list(self.says)
        if self._possible(clues, given):
            return
        yield self._in_core(clues), False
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
                yield sorted(core), False
        yield sorted(needed), True

    def other_numbers(self, index: int, given: Sequence[int]) -> Iterator[int]:
        """The other numbers that a clue could show, if the rest stay and the given literals hold."""
        says = self.says[index]
        rest = [other for other in self.says if other != index]
        for count in range(len(says.literals) + 1):
            if count != says.low:
                guard = self.solver.fresh()
                self.solver.add([exactly(count, says.literals, (guard,))])
                if self._possible(rest, [guard, *given]):
                    yield self.board.kinds[index] - says.low + count

    def _possible(self, indices: Sequence[int], given: Sequence[int]) -> bool:
        return self.solver.satisfiable([*given, *map(self.switch.__getitem__, indices)])

    def _in_core(self, indices: list[int]) -> list[int]:
        core = set(self.solver.core())
        return [index for index in indices if self.switch[index] in core]
