"""The number of solutions of a problem, however wide: by the sweep where it can, and else by d4 on the circuit."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import prod

from verify.core.circuit import circuit_of
from verify.core.constraints import Problem
from verify.counting import d4
from verify.counting.regions import regions_of, renumbered
from verify.counting.sweep import TooWide, diagram_of, sweep
from verify.runtime.deadline import Deadline


def count_solutions(problem: Problem, deadline: Deadline) -> int:
    """The exact count for a problem with no guards. Raises `Undecided` at a limit."""
    counts = []
    free = problem.variables
    for constraints in regions_of(problem.constraints):
        names = list(dict.fromkeys([abs(literal) for constraint in constraints for literal in constraint.literals]))
        free -= len(names)
        counts.append(_count_region(renumbered(constraints, names), deadline))
    return prod(counts) << free


def _count_region(region: Problem, deadline: Deadline) -> int:
    with suppress(TooWide):
        return sweep(region, deadline).count()
    circuit = circuit_of(region, (), deadline)
    rest = circuit.counting()
    is_circuit = 4 * rest.variables <= region.variables
    if not (is_circuit and d4.is_installed()):  # on a dense patch of cells, a sweep with more room beats d4
        for problem, weight in [(region, 1), (rest, circuit.weight)]:
            with suppress(TooWide):
                return weight * diagram_of(problem, deadline).count()
    if not d4.is_installed():
        raise TooWide("the position is too tangled to count exactly without the package d4solver")
    return circuit.weight * d4.count_models(*_clauses(rest, deadline), deadline)


def _clauses(problem: Problem, deadline: Deadline) -> tuple[int, list[Sequence[int]]]:
    """A number of variables, and clauses over them that have as many solutions as the problem.

    A sum becomes a unary counter whose every digit the literals decide. The counters that suit a SAT solver leave
    digits free, and would multiply the count.
    """
    true = variables = problem.variables + 1
    clauses: list[Sequence[int]] = [(true,)]
    for literals, low, high, _ in problem.constraints:
        if low == 1 and high >= len(literals):
            clauses.append(literals or (-true,))
            continue
        deadline.spend(len(literals) ** 2)
        at_least = [true, -true]  # at_least[k]: so many of the literals read so far hold
        for literal in literals:
            digits = range(variables + 1, variables + len(at_least))
            variables += len(digits)
            for digit, (one_short, already) in zip(digits, pairwise(at_least), strict=True):
                clauses += [(digit, -already), (digit, -one_short, -literal)]
                clauses += [(-digit, already, literal), (-digit, one_short)]
            at_least = [true, *digits, -true]
        enough, too_many = (at_least[min(max(count, 0), len(literals) + 1)] for count in (low, high + 1))
        clauses += [(enough,), (-too_many,)]
    return variables, clauses
