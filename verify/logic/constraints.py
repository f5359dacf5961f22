"""The one constraint type.

Variables count from 1. A literal is a variable or, negated, its negative, as in DIMACS.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

Solution = frozenset[int]  # the variables that are true


class Constraint(NamedTuple):
    """If every literal of the guard holds, then from `low` to `high` of `literals` do. A repeat counts twice."""

    literals: tuple[int, ...]
    low: int
    high: int
    guard: tuple[int, ...] = ()


class Problem(NamedTuple):
    """Constraints on the variables from 1 to `variables`."""

    variables: int
    constraints: list[Constraint]


def exactly(count: int, literals: Iterable[int], guard: tuple[int, ...] = ()) -> Constraint:
    """Exactly so many of the literals hold, if the guard does."""
    return Constraint(tuple(literals), count, count, guard)


def clause(literals: Iterable[int]) -> Constraint:
    """At least one of the literals holds."""
    literals = tuple(literals)
    return Constraint(literals, 1, len(literals))


def unguarded(constraints: Iterable[Constraint]) -> Iterator[Constraint]:
    """The same conditions with no guards: a guard that fails counts enough times to meet the bound by itself."""
    for constraint in constraints:
        literals, low, high, guard = constraint
        if not guard:
            yield constraint
            continue
        excuses = _negated(guard)
        for terms, least in ((literals, low), (_negated(literals), len(literals) - high)):
            if least > 0:
                padded = terms + excuses * least
                yield Constraint(padded, least, len(padded))


def _negated(literals: Iterable[int]) -> tuple[int, ...]:
    return tuple(-literal for literal in literals)


def renamed(literals: Iterable[int], new: Mapping[int, int] | Sequence[int]) -> tuple[int, ...]:
    """The literals, with the literal `new[v]` in place of each variable v."""
    return tuple([new[literal] if literal > 0 else -new[-literal] for literal in literals])


def holds(literal: int, solution: Solution) -> bool:
    """Whether a literal is true in a solution."""
    return (abs(literal) in solution) == (literal > 0)


def how_many(literals: Iterable[int], solution: Solution) -> int:
    """How many of the literals are true in a solution."""
    return len([x for x in literals if (x in solution if x > 0 else -x not in solution)])


def values_of(literals: Iterable[int], solution: Solution) -> tuple[int, ...]:
    """For each literal, 1 if it is true in a solution and otherwise 0."""
    return tuple([int(holds(literal, solution)) for literal in literals])


def fix(literals: Sequence[int], values: Iterable[int]) -> list[int]:
    """The literals that hold when these have these values."""
    return [literal if value else -literal for literal, value in zip(literals, values, strict=True)]


def variables_of(constraints: Iterable[Constraint]) -> list[int]:
    """The variables that constraints with no guards name, in the order in which they first do."""
    return list(dict.fromkeys([abs(literal) for constraint in constraints for literal in constraint.literals]))


def renumbered(constraints: Sequence[Constraint], names: Sequence[int]) -> Problem:
    """Constraints with no guards, as a problem whose variable v stands for the v-th of the names."""
    new = {}
    for variable, name in enumerate(names, 1):
        new[name] = variable
        new[-name] = -variable
    own = [Constraint(tuple(map(new.__getitem__, literals)), low, high) for literals, low, high, _ in constraints]
    return Problem(len(names), own)
