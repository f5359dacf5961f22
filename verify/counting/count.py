"""The number of solutions of a problem, however wide: on a join tree if that is small, and else by d4.

d4 is exact, since its cache compares whole formulas and not their hashes. It prints, cannot be interrupted, and crashes
on older processors, so it runs in a worker process.
"""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from importlib.util import find_spec
from itertools import pairwise
from math import prod

from verify.counting import TooWide
from verify.counting.regions import Region, narrow_region, regions_of, wide_region
from verify.logic.circuit import circuit_of
from verify.logic.constraints import Constraint, Problem, renumbered, variables_of
from verify.runtime.deadline import Deadline, Undecided

MEMORY = 4 << 30  # bytes
_WAIT_STEPS = 20_000  # what each wait for the answer costs the deadline
_PAGE = str(64 << 20)  # bytes by which the cache grows; d4 would start with 4 GiB
_OPTIONS = {
    "cache": {"bucket": {"sizeFirstPage": _PAGE, "sizeAdditionalPage": _PAGE}},
    "solver": {"solverName": "minisat"},  # faster than Glucose, both on random and on long formulas
}


def d4_is_installed() -> bool:
    """Whether d4 can be used here."""
    return sys.platform == "linux" and find_spec("py_d4") is not None


def count_models(variables: int, clauses: Sequence[Sequence[int]], deadline: Deadline) -> int | None:
    """How many values of the variables from 1 to `variables` satisfy the clauses, none of which may be empty.

    It is None if d4 fails.
    """
    from verify.runtime.worker import Worker  # noqa: PLC0415 (slow to import)

    def is_wanted() -> bool:
        deadline.spend(_WAIT_STEPS)
        return True

    tidy = [sorted(literals) for literals in map(set, clauses) if literals.isdisjoint([-x for x in literals])]
    try:
        with closing(Worker()) as worker:  # a fork would bring our own memory under the limit
            answer = worker.answer(partial(_count, variables, tidy, MEMORY), is_wanted)
    except OSError:
        return None
    return answer if isinstance(answer, int) else None


def _count(variables: int, clauses: list[list[int]], memory: int) -> int:
    import resource  # noqa: PLC0415 (not on Windows)

    os.dup2(1, 2)  # a worker's standard output goes nowhere
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    import py_d4  # noqa: PLC0415 (an optional dependency)

    memory = min([memory, *(cap for cap in resource.getrlimit(resource.RLIMIT_AS) if cap != resource.RLIM_INFINITY)])
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    sys.set_int_max_str_digits(0)
    return int(py_d4.Solver(clauses, variables, py_d4.load_options_from_dict(_OPTIONS)).count().getResult())


WAYS, WAYS_EACH = 10_000, 48  # in the joins of a small tree: so many, and so many more for each constraint
_SHRINKS = 4  # elimination leaves at most one in so many of the variables of a circuit
_D4_MISSING = "d4 would help with this count: on x86-64 Linux, run `pip install '.[d4]'` in a clone of verify-gadgets"
_D4_FAILED = "the count went on without d4, which failed: it may lack memory, or a processor from Haswell on"
_Group = Sequence[Constraint]


def count_solutions(problem: Problem, deadline: Deadline) -> int:
    """The exact count for a problem with no guards. Raises `Undecided` at a limit."""
    groups = regions_of(problem.constraints)
    return prod([_count_region(_alone(group), deadline) for group in groups]) << _unconstrained(problem)


def _alone(group: _Group) -> Problem:
    return renumbered(group, variables_of(group))


def _unconstrained(problem: Problem) -> int:
    return problem.variables - len(variables_of(problem.constraints))


def _count_region(region: Problem, deadline: Deadline) -> int:
    with suppress(TooWide):
        return _by_small_tree(region, deadline)
    circuit = circuit_of(region, (), deadline)
    rest = circuit.counting()
    if _SHRINKS * rest.variables > region.variables:  # no circuit, but a dense patch, where a large tree beats d4
        with suppress(TooWide):
            return _by_any_tree(region, deadline)
    with suppress(TooWide):
        return circuit.weight * _by_small_tree(rest, deadline)
    if d4_is_installed():
        deadline.tell(f"counting a circuit of {rest.variables:,} variables")
        count = count_models(*_clauses(rest, deadline), deadline)
        if count is not None:
            return circuit.weight * count
    note = _D4_FAILED if d4_is_installed() else _D4_MISSING
    deadline.note(note)
    try:
        return circuit.weight * _by_any_tree(rest, deadline)
    except Undecided as why:
        raise type(why)(str(why) if note in str(why) else f"{why}; {note}") from None


def _by_small_tree(problem: Problem, deadline: Deadline) -> int:
    def region_of(group: _Group) -> Region:
        region = narrow_region(group, None, deadline, WAYS + WAYS_EACH * len(group))
        if region is None:
            raise TooWide
        return region

    return _product(problem, region_of)


def _by_any_tree(problem: Problem, deadline: Deadline) -> int:
    return _product(problem, lambda group: narrow_region(group, None, deadline) or wide_region(group, None, deadline))


def _product(problem: Problem, region_of: Callable[[_Group], Region]) -> int:
    regions = map(region_of, regions_of(problem.constraints))
    return prod([sum(region.tally.counts().values()) for region in regions]) << _unconstrained(problem)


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
