"""Solutions in an order that no engine affects, so that pictures and reports are the same on every run."""

from collections.abc import Mapping, Sequence
from itertools import islice

from gadgets.errors import InputError, counted, unknown
from gadgets.game.grid import Cell
from verify.checks.check import spelled
from verify.checks.subject import Subject
from verify.logic.constraints import Solution, fix

SOLUTION = 10_000
_SORTED = 500  # solutions; more than this are searched in order instead


def mines_of_row(subject: Subject, row: Mapping[str, int], number: int) -> tuple[Cell, ...]:
    """The covered cells that hold a mine in solution `number`, from 1, of those where the ports have these values."""
    ports = dict(zip(subject.gadget.ports, subject.ports, strict=True))
    for name, value in row.items():
        if name not in ports:
            raise InputError(unknown("port", name, ports))
        if value not in (0, 1):
            raise InputError(f"port {name} must be 0 or 1")
    if not 1 <= number <= SOLUTION:
        raise InputError(f"the number of a solution must be from 1 to {SOLUTION:,}")
    found = first_solutions(subject, fix([ports[name] for name in row], row.values()), number)
    if len(found) < number:
        what = spelled(row, tuple(row.values())) if row else "the board"
        raise InputError(f"{what} has {counted(len(found), 'solution')}, so there is none to take as number {number}")
    return subject.mines(found[-1])[0]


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
        for variable in range(first_open, subject.variables + 1):
            with_safe_cell = find([*path, -variable]) if variable in solution else solution
            if with_safe_cell is None:
                path.append(variable)
            else:
                solution = with_safe_cell
                branches.append([*path, variable])
                path.append(-variable)
        found.append(solution)
    return found
