"""Questions about one position.

Covered cells that must be equal or opposite are merged into classes. Then SAT finds and refutes, and join trees count.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import filterfalse
from typing import TYPE_CHECKING, NamedTuple

from gadgets.game.board import MINE, Board
from verify.counting.odds import Odds, Totals, opposite
from verify.counting.regions import Region, narrow_region, regions_of, wide_region
from verify.logic.constraints import (
    Constraint,
    Problem,
    Solution,
    exactly,
    fix,
    how_many,
    renumbered,
    variables_of,
)
from verify.logic.encoding import problem_of
from verify.logic.simplify import simplify
from verify.position.backbone import backbone
from verify.runtime.deadline import Deadline, Undecided

if TYPE_CHECKING:
    from verify.logic.solver import Solver


_SPARSE = 8  # variables for each constraint, past which most cells are in no constraint


class Classes:
    """`problem` is over classes. The original's first `cells` variables are covered cells, and the rest are selectors.

    In a game most cells are in no constraint. Those are kept aside as the last classes, so that no loop visits them.
    """

    def __init__(self, original: Problem, cells: int, deadline: Deadline) -> None:
        self.cells = cells
        self._merged: Sequence[int] = range(1, cells + 1)  # the cells that are not kept aside
        self._aside: list[int] = []
        if original.variables > _SPARSE * len(original.constraints):
            named = set(variables_of(original.constraints))
            self._aside = list(filterfalse(named.__contains__, self._merged))
            self._merged = sorted([variable for variable in named if variable <= cells])
            original = renumbered(original.constraints, [*self._merged, *range(cells + 1, original.variables + 1)])
        reduced, literal, conflict = simplify(original, deadline)
        self.conflict: list[int] | None = None  # if merging found no solution, the cells of the clue at which it did
        if conflict is not None:
            self.conflict = [self._merged[abs(x) - 1] for x in conflict.literals if abs(x) <= len(self._merged)]
        self.problem = Problem(reduced.variables + len(self._aside), reduced.constraints)
        self._first_aside = reduced.variables + 1
        self._literals = literal[1 : len(self._merged) + 1]  # the one that each of those cells equals

    @cached_property
    def literals(self) -> list[int]:
        """For each cell, the literal of a class that it equals."""
        literal = dict(zip(self._merged, self._literals, strict=True))
        literal.update(zip(self._aside, range(self._first_aside, self.problem.variables + 1), strict=True))
        return [literal[cell] for cell in range(1, self.cells + 1)]

    @cached_property
    def constrained(self) -> set[int]:
        """The classes that some constraint names."""
        return set(variables_of(self.problem.constraints))

    @cached_property
    def weights(self) -> dict[int, tuple[int, int]]:
        """For each class that is not just one cell, how many mines it stands for when it is false, and true."""
        sizes = Counter(self._literals)
        weights = {variable: (sizes[-variable], sizes[variable]) for variable in range(1, self._first_aside)}
        return {variable: weight for variable, weight in weights.items() if weight != (0, 1)}

    @cached_property
    def free(self) -> list[int]:
        """The classes that are one cell which nothing constrains."""
        merged = sorted(set(range(1, self._first_aside)).difference(self.constrained, self.weights))
        return [*merged, *range(self._first_aside, self.problem.variables + 1)]

    def mines(self, true: Solution) -> Solution:
        """The cells that hold a mine when these classes are true."""
        merged = zip(self._merged, self._literals, strict=True)
        mines = [cell for cell, literal in merged if (literal in true if literal > 0 else -literal not in true)]
        first, aside = self._first_aside, self._aside
        return frozenset(mines + [aside[variable - first] for variable in true if variable >= first])

    def spread(self, chances: Mapping[int, float], free: float) -> list[float]:
        """The chance of each cell, from that of each literal of the classes that are not free, and that of the rest."""
        result = [free] * self.cells
        for cell, literal in zip(self._merged, self._literals, strict=True):
            result[cell - 1] = chances.get(literal, free)
        return result


_HUGE_COUNTER = 2_000  # covered cells
_MOMENT, _MOMENT_EACH = 30_000, 100  # steps, and more for each constraint
_SEARCHED, _SEARCH_STEPS = 1_000, 1_000_000  # covered cells and steps, for SAT before any merging or counting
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
        self._problem = problem or problem_of(board)
        self._cells = len(board.covered)
        self.deadline = deadline
        self.hidden = None if total is None else total - board.kinds.count(MINE)
        self._counted: Totals | Undecided | None = None  # a failure is kept too, since it costs as much as a success
        # Windows tie all covered cells into one region, which is far slower to count than to search.
        self._searches_first = bool(board.variant.window_rules) and self._cells <= _SEARCHED

    @property
    def reduced(self) -> Problem:
        """The problem over classes."""
        return self._classes.problem

    def solution(self, counting: bool = False) -> Solution | None:
        """One solution, or None. With `counting`, counts will be wanted anyway, so they are used."""
        if self._searches_first and not counting:
            with self.deadline.attempt(_SEARCH_STEPS):
                found = self._plain_solver.solve()
                return found and frozenset([variable for variable in found if variable <= self._cells])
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
        if self._searches_first and self._counted is None:
            with self.deadline.attempt(_SEARCH_STEPS):
                return {abs(one): one > 0 for one in backbone(self._plain_solver, range(1, self._cells + 1))}
        use_counts = self.hidden is not None or self._counted is not None
        true = self._counted_backbone() if use_counts and self._can_count() else set(self._backbone())
        return {
            variable: literal in true
            for variable, literal in enumerate(self._classes.literals, 1)
            if literal in true or -literal in true
        }

    def extremes(self) -> tuple[int, int]:
        """The fewest and the most mines on covered cells that the clues allow. Any total will do, but it needs one."""
        assert self.hidden is not None
        return self._totals().extremes()

    @cached_property
    def _classes(self) -> Classes:
        return Classes(self._problem, self._cells, self.deadline)

    @cached_property
    def _plain_solver(self) -> "Solver":
        """One whose first variables are the cells, and not their classes."""
        from verify.logic.solver import Solver  # noqa: PLC0415 (slow to import)

        solver = Solver(self._problem, self.deadline, chatty=True)  # on these it took half of CaDiCaL's time
        if self.hidden is not None:
            solver.add([exactly(self.hidden, range(1, self._cells + 1))])
        return solver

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
        from verify.logic.solver import Solver  # noqa: PLC0415 (slow to import)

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
        from verify.logic.solver import Solver  # noqa: PLC0415 (slow to import)

        has_huge_counter = self.hidden is not None and self._classes.cells > _HUGE_COUNTER
        solver = Solver(self.reduced, self.deadline, inprocessing=not has_huge_counter)
        if self.hidden is not None:
            if self._classes.cells > _SUMMED:
                self._totals()  # a total comes to SAT only when counting has failed, so this raises the reason
            solver.add([exactly(self.hidden, self._classes.literals)])
        return solver

    def _backbone(self) -> Sequence[int]:
        """The literals of classes that hold in every solution."""
        # Only a total can decide a class that no constraint names.
        classes = sorted(self._classes.constrained) if self.hidden is None else range(1, self.reduced.variables + 1)
        return backbone(self._solver, classes)
