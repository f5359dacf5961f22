"""The backbone of a problem: the literals that hold in every solution."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from gadgets.game.relation import Relation, columns
from verify.logic.constraints import Problem, clause, holds
from verify.logic.simplify import simplify
from verify.runtime.deadline import Deadline

if TYPE_CHECKING:
    from verify.logic.solver import Solver


def backbone(solver: "Solver", variables: Iterable[int]) -> list[int]:
    """The literals of these variables that hold in every solution. There must be a solution."""
    first = solver.solve()
    assert first is not None
    candidates = [variable if variable in first else -variable for variable in variables]
    while candidates:  # ask for a solution in which some candidate fails
        opposites = [-literal for literal in candidates]
        guard = solver.fresh()
        solver.add([clause([-guard, *opposites])])
        solver.prefer(opposites)
        other = solver.solve([guard])
        solver.add([clause([-guard])])
        if other is None:
            break
        candidates = [literal for literal in candidates if holds(literal, other)]
    return candidates


def certain_in(problem: Problem, deadline: Deadline) -> dict[int, bool]:
    """The variables that are the same in every solution, with their values. There must be a solution."""
    from verify.logic.solver import Solver  # noqa: PLC0415 (slow to import)

    reduced, literal, _ = simplify(problem, deadline)
    solver = Solver(reduced, deadline, chatty=True)
    true = set(backbone(solver, range(1, reduced.variables + 1)))
    classes = enumerate(literal[1 : problem.variables + 1], 1)
    return {variable: own in true for variable, own in classes if own in true or -own in true}


@lru_cache(4096)
def forced_by(relation: Relation) -> dict[int, bool]:
    """The places that one relation decides, and whether each holds a mine. It must allow some pattern."""
    places = range(len(relation.weights))

    def allows(place: int, is_mine: bool) -> bool:
        if relation.is_sum:
            return relation.given(tuple([is_mine if at == place else None for at in places])).allowed != 0
        column = columns(len(places))[place]
        return relation.allowed & (column if is_mine else ~column) != 0

    return {place: is_mine for place in places for is_mine in (False, True) if not allows(place, not is_mine)}
