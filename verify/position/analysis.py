"""Questions about one position. Wires are merged first; then SAT finds and refutes, and join trees count."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from gadgets.game.board import MINE, Board
from verify.core.constraints import Constraint, Problem, Solution, clause, exactly, fix, holds, how_many, variables_of
from verify.core.encoding import problem_of
from verify.counting.odds import Odds, opposite
from verify.counting.regions import Region, narrow_region, regions_of, wide_region
from verify.counting.totals import Totals
from verify.position.classes import Classes
from verify.runtime.deadline import Deadline, Undecided

if TYPE_CHECKING:
    from verify.sat.solver import Solver

_HUGE_COUNTER = 2_000  # covered cells
_MOMENT, _MOMENT_EACH = 30_000, 100  # steps, and more for each constraint
_SUMMED = 20_000  # covered cells, for a total as a SAT constraint


class _Parts(NamedTuple):
    """The regions that are quick to count, and the constraints of each of the others."""

    narrow: list[Region]
    wide: list[tuple[Constraint, ...]]


class Analysis:
    """`total` counts the known mines too. `problem` may stand in for the board's own clues.

    Answers name the variables of covered cells only, and never the selectors that may follow them in the problem.
    """

    def __init__(self, board: Board, total: int | None, deadline: Deadline, problem: Problem | None = None) -> None:
        problem = problem or problem_of(board)
        self.deadline = deadline
        self.hidden = None if total is None else total - board.kinds.count(MINE)
        self._classes = Classes(problem, len(board.covered), deadline)
        self.reduced = self._classes.problem
        self._counted: Totals | Undecided | None = None  # a failure is kept too, since it costs as much as a success

    def solution(self, counting: bool = False) -> Solution | None:
        """One solution, or None. With `counting`, counts will be wanted anyway, so they are used."""
        if counting:
            classes = self._counted_solution()
        else:
            classes = self._solver.solve() if self.hidden is None else self._solution_with_total(self.hidden)
        if classes is None:
            return None
        return self._classes.mines(classes)

    def conflict(self) -> list[int] | None:
        """If merging wires showed that there is no solution, the variables of the clue at which it did. Else None."""
        return self._classes.conflict

    def is_narrow(self) -> bool:
        """Whether the trees of all regions take only a moment to build."""
        with self.deadline.attempt(_MOMENT + _MOMENT_EACH * len(self.reduced.constraints)):
            return not self._parts.wide
        return False

    def count(self) -> int:
        """The number of solutions."""
        if self.hidden is None and self._counted is None:
            from verify.counting.count import count_solutions  # noqa: PLC0415 (slow to import)

            return count_solutions(self.reduced, self.deadline)
        return self._odds.count

    def chances(self) -> list[float]:
        """The chance of a mine in each covered cell, in order. The position must be consistent."""
        chances, free = self._odds.chances()
        chances |= {-variable: opposite(chance) for variable, chance in chances.items()}
        return self._classes.spread(chances, free)

    def certain(self) -> dict[int, bool]:
        """The variables that are the same in every solution, with their values. The position must be consistent."""
        use_counts = self.hidden is not None or self._counted is not None
        backbone = self._counted_backbone() if use_counts and self._can_count() else set(self._backbone())
        return {
            variable: literal in backbone
            for variable, literal in enumerate(self._classes.literals, 1)
            if literal in backbone or -literal in backbone
        }

    def extremes(self) -> tuple[int, int]:
        """The fewest and the most mines on covered cells that the clues allow. Any total will do, but it needs one."""
        assert self.hidden is not None
        return self._totals().extremes()

    @property
    def _counted_weights(self) -> dict[int, tuple[int, int]] | None:
        return None if self.hidden is None else self._classes.weights

    @cached_property
    def _parts(self) -> _Parts:
        groups = regions_of(self.reduced.constraints)
        loose_wires = self._classes.weights.keys() - self._classes.constrained
        for variable in sorted(loose_wires):  # each is a region of its own
            groups.append((Constraint((variable,), 0, 1),))
        parts = _Parts([], [])
        for group in groups:
            if region := narrow_region(group, self._counted_weights, self.deadline):
                parts.narrow.append(region)
            else:
                parts.wide.append(group)
        return parts

    def _can_count(self) -> bool:
        """Build the trees of all regions, unless that has been tried, and say whether it worked."""
        if self._counted is None:
            try:
                wide = [wide_region(group, self._counted_weights, self.deadline) for group in self._parts.wide]
                self._counted = Totals(self._parts.narrow + wide, len(self._classes.free), self.hidden, self.deadline)
            except Undecided as why:
                self.deadline.spend()  # if it is the deadline that ran out, nothing else can be tried
                self._counted = why
        return isinstance(self._counted, Totals)

    def _totals(self) -> Totals:
        """The totals; or it raises the reason why there are none."""
        self._can_count()
        if isinstance(self._counted, Undecided):
            raise self._counted
        assert self._counted is not None
        return self._counted

    @cached_property
    def _odds(self) -> Odds:
        return Odds(self._totals().regions, len(self._classes.free), self.hidden, self.deadline)

    def _picked(self, totals: Totals) -> Solution | None:
        """The true classes of one solution."""
        if not totals.consistent:
            return None
        true, free_mines = totals.pick()
        return frozenset(true + self._classes.free[:free_mines])

    def _counted_solution(self) -> Solution | None:
        return self._picked(self._totals()) if self._can_count() else self._solver.solve()

    def _solution_with_total(self, hidden: int) -> Solution | None:
        """Wide regions are slow to count, so first SAT fills them, in the hope that the rest can make up the total."""
        narrow, wide = self._parts
        if not wide:
            return self._counted_solution()
        from verify.sat.solver import Solver  # noqa: PLC0415 (slow to import)

        constraints = [constraint for group in wide for constraint in group]
        filled = Solver(Problem(self.reduced.variables, constraints), self.deadline).solve()
        if filled is None:
            return None
        classes = set(variables_of(constraints))
        filled &= classes
        mines = how_many([literal for literal in self._classes.literals if abs(literal) in classes], filled)
        rest = self._picked(Totals(narrow, len(self._classes.free), hidden - mines, self.deadline))
        if rest is not None:
            return filled | rest
        return self._counted_solution() if self._classes.cells > _HUGE_COUNTER else self._solver.solve()

    def _counted_backbone(self) -> set[int]:
        """The literals of classes that hold in every solution, read off the trees."""
        values, free_value = self._totals().certain()
        if free_value is not None:
            values |= dict.fromkeys(self._classes.free, free_value)
        return set(fix(list(values), values.values()))

    @cached_property
    def _solver(self) -> "Solver":
        from verify.sat.solver import Solver  # noqa: PLC0415 (slow to import)

        has_huge_counter = self.hidden is not None and self._classes.cells > _HUGE_COUNTER
        solver = Solver(self.reduced, self.deadline, inprocessing=not has_huge_counter)
        if self.hidden is not None:
            if self._classes.cells > _SUMMED:
                self._totals()  # a total comes to SAT only when counting has failed, so this raises the reason
            solver.add([exactly(self.hidden, self._classes.literals)])
        return solver

    def _backbone(self) -> Sequence[int]:
        """The literals of classes that hold in every solution."""
        solver = self._solver
        # Only a total can decide a class that no constraint names.
        classes = sorted(self._classes.constrained) if self.hidden is None else range(1, self.reduced.variables + 1)
        first = solver.solve() or frozenset()
        candidates = [variable if variable in first else -variable for variable in classes]
        while True:  # ask for a solution in which some candidate fails
            opposites = [-literal for literal in candidates]
            guard = solver.fresh()
            solver.add([clause([-guard, *opposites])])
            solver.prefer(opposites)
            other = solver.solve([guard])
            if other is None:
                return candidates
            solver.add([clause([-guard])])
            candidates = [literal for literal in candidates if holds(literal, other)]
