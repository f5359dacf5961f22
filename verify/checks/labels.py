"""Labels are statements to prove. They never constrain a board."""

from collections.abc import Iterator

from gadgets.game.grid import Cell, where
from verify.checks.check import MOST_FAULTS, Check, Fault
from verify.checks.subject import Subject
from verify.logic.constraints import Solution, holds


def _faults(subject: Subject) -> Iterator[Fault]:
    if other_symbol := subject.non_binary:
        cell = other_symbol.cell
        yield Fault(other_symbol.message, cell, [cell], subject.mines(other_symbol.solution))
    previous: dict[str, Cell] = {}
    broken: set[str] = set()
    for cell, label in subject.gadget.labels.items():
        before = previous.get(label.name)
        previous[label.name] = cell
        if before is None or label.name in broken:
            continue
        solution = subject.solutions.differ(subject.literal(before), subject.literal(cell))
        if solution is not None:
            yield _disagreement(subject, before, cell, solution)
            broken.add(label.name)
            if len(broken) == MOST_FAULTS:
                return


def _disagreement(subject: Subject, one: Cell, other: Cell, solution: Solution) -> Fault:
    """Of the two cells, the one to blame is the one that disagrees with the cell that defines their label."""
    labels = subject.gadget.labels
    meant = holds(subject.literal(subject.gadget.cell_of[labels[one].name]), solution)
    good, bad = (one, other) if holds(subject.literal(one), solution) == meant else (other, one)

    def described(cell: Cell) -> str:
        state = "a mine" if abs(subject.literal(cell)) in solution else "safe"
        return f"`{labels[cell]}` at {where(cell)} is {state}"

    message = f"{described(bad)} while {described(good)}, so the labels do not hold"
    return Fault(message, bad, (bad, good), subject.mines(solution))


CHECK = Check(
    name="labels",
    meaning="cells with the same label agree in every solution",
    faults=_faults,
    always_required=True,
    for_rule_tables=True,
)
