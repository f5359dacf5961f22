"""Questions about one position. Wires are merged first; then SAT finds and refutes, and the sweep counts."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from gadgets.game.board import MINE, Board
from verify.core.constraints import Constraint, Problem, Solution, clause, exactly
from verify.core.encoding import problem_of
from verify.core.simplify import TRUE, expanded, simplify
from verify.counting.odds import Odds, Region, regions_of
from verify.runtime.deadline import Deadline, Undecided

if TYPE_CHECKING:
    from verify.sat.solver import Solver

_SUMMED = 20_000  # covered cells, for a total as a SAT constraint


class Analysis:
    """`total` counts the known mines too. `problem` may stand in for the board's own clues."""

    def __init__(self, board: Board, total: int | None, deadline: Deadline, problem: Problem | None = None) -> None:
        self.deadline, self.variables = deadline, range(1, len(board.covered) + 1)
        self.hidden = None if total is None else total - board.kinds.count(MINE)
        self.reduced, self.literal = simplify(problem or problem_of(board), deadline)

    @cached_property
    def _weights(self) -> dict[int, tuple[int, int]]:
        """For each class that is more than one cell, how many of its cells are mines when it is false, and true."""
        sizes = Counter(self.literal[1 : len(self.variables) + 1])
        merged = {TRUE, *(abs(literal) for literal, size in sizes.items() if size > 1 or literal < 0)}
        return {variable: (sizes[-variable], sizes[variable]) for variable in merged}

    @cached_property
    def _regions(self) -> tuple[list[Region], list[int]]:
        """The regions, and the classes that are one cell which no clue constrains."""
        bound = {abs(literal) for constraint in self.reduced.constraints for literal in constraint.literals}
        groups = [(Constraint((variable,), 0, 1),) for variable in sorted(self._weights.keys() - bound)]
        free = sorted(set(range(1, self.reduced.variables + 1)).difference(bound, self._weights))
        weights = None if self.hidden is None else self._weights
        return [
            Region(group, weights, self.deadline) for group in [*regions_of(self.reduced.constraints), *groups]
        ], free

    @cached_property
    def odds(self) -> Odds | Undecided:
        """Kept either way, since a failure costs as much as a success."""
        try:
            regions, free = self._regions
            return Odds(regions, len(free), self.hidden, self.deadline)
        except Undecided as why:
            self.deadline.spend()
            return why

    def _exact(self) -> Odds:
        if isinstance(self.odds, Undecided):
            raise self.odds
        return self.odds

    @cached_property
    def _solver(self) -> "Solver":
        from verify.sat.solver import Solver

        solver = Solver(self.reduced, self.deadline)
        if self.hidden is not None:
            if len(self.variables) > _SUMMED:
                self._exact()  # it is here only because that failed, so this raises the reason
            solver.add([exactly(self.hidden, self.literal[1 : len(self.variables) + 1])])
        return solver

    def solution(self, counting: bool = False) -> Solution | None:
        """One solution. With `counting`, counts will be wanted anyway, so they are used."""
        if (counting or self.hidden is not None) and isinstance(odds := self.odds, Odds):
            if not odds.count:
                return None
            picked, spare = odds.pick()
            classes = {*picked, *self._regions[1][:spare]}
        elif (found := self._solver.solve()) is None:
            return None
        else:
            classes = set(found)
        return expanded(self.literal, classes)

    def count(self) -> int:
        return self._exact().count

    def chances(self) -> list[float]:
        """For each covered cell in order. The position must be consistent."""
        chances, free = self._exact().chances()
        signed = {-variable: _opposite(chance) for variable, chance in chances.items()} | chances
        return [signed.get(literal, free) for literal in self.literal[1 : len(self.variables) + 1]]

    def certain(self) -> dict[int, bool]:
        """The variables that are the same in every solution. The position must be consistent."""
        if (self.hidden is not None or "odds" in vars(self)) and isinstance(self.odds, Odds):
            return {variable: chance == 1 for variable, chance in enumerate(self.chances(), 1) if chance in (0, 1)}
        known = set(self._backbone())
        return {
            v: self.literal[v] in known for v in self.variables if self.literal[v] in known or -self.literal[v] in known
        }

    def _backbone(self) -> Sequence[int]:
        bound = {abs(x) for constraint in self.reduced.constraints for x in constraint.literals} | {TRUE}
        solver, classes = (
            self._solver,
            range(1, self.reduced.variables + 1) if self.hidden is not None else sorted(bound),
        )
        first = solver.solve() or frozenset()
        same = [variable if variable in first else -variable for variable in classes]
        while True:  # ask for a solution in which some one of them differs
            solver.add([clause([-(guard := solver.fresh()), *(-literal for literal in same)])])
            solver.prefer([-literal for literal in same])
            if (other := solver.solve([guard])) is None:
                return same
            solver.add([clause([-guard])])
            same = [literal for literal in same if (abs(literal) in other) == (literal > 0)]


def _opposite(chance: float) -> float:
    return 1 - chance if chance == 0 or 1 - chance < 1 else 1 - 2**-53
