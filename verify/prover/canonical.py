"""Solutions in an order that no engine affects, so that pictures and reports are the same on every run."""

from collections.abc import Sequence
from itertools import islice

from verify.checks.subject import Subject
from verify.core.constraints import Solution

_SORTED = 500  # solutions; more than this are searched in order instead


def first_solutions(subject: Subject, given: Sequence[int], count: int) -> list[Solution]:
    """The first solutions with the given literals. At the first cell where two differ, the safe one comes first."""
    some = list(islice(subject.solutions.each(given), _SORTED + 1))
    if len(some) <= _SORTED:
        return sorted(some, key=lambda solution: [-variable for variable in sorted(solution)])[:count]
    find = subject.solutions.find
    found: list[Solution] = []
    branches = [list(given)]  # a depth-first search; each branch fixes the first few cells
    while branches and len(found) < count:
        path = branches.pop()
        solution = find(path)
        if solution is None:
            continue
        first_open = len(path) - len(given) + 1
        for variable in range(first_open, len(subject.variable) + 1):
            with_safe_cell = find([*path, -variable]) if variable in solution else solution
            if with_safe_cell is None:
                path.append(variable)
            else:
                solution = with_safe_cell
                branches.append([*path, variable])
                path.append(-variable)
        found.append(solution)
    return found
