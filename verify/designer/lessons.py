"""What a candidate's unwanted solutions teach. A lesson never rules out a gadget that would pass."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, repeat

from gadgets.game.board import MINE, Board
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget
from verify.checks.check import Fault
from verify.checks.subject import Subject
from verify.core.encoding import problem_of
from verify.designer.model import Lesson, Mines
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver

_WRONG_ROWS = 16
Values = Mapping[Cell, bool]


class _Neighbourhood:
    """Finds solutions of a board that are close to a given one. The smaller a change, the more its lesson rules out."""

    def __init__(self, board: Board, deadline: Deadline) -> None:
        self.variable = {board.cell(index): variable for variable, index in enumerate(board.covered, 1)}
        self.solver = Solver(problem_of(board), deadline, chatty=True)

    def change(self, start: Mines, values: Values) -> dict[Cell, int] | None:
        """A minimal change that leads from `start` to a solution with these values, if there is one."""
        given = [self.variable[cell] if mine else -self.variable[cell] for cell, mine in values.items()]
        as_before = {cell: variable if cell in start else -variable for cell, variable in self.variable.items()}
        keep = {as_before[cell]: None for cell in as_before if cell not in values}
        if not self.solver.satisfiable(given):
            return None
        while (solution := self.solver.solve([*given, *keep])) is None:
            for literal in self.solver.core():  # one of these must change
                keep.pop(literal, None)
        tried = set(values)
        while True:
            change = {c: -1 if c in start else 1 for c, v in self.variable.items() if (v in solution) != (c in start)}
            if (cell := next((cell for cell in change if cell not in tried), None)) is None:
                return change
            tried.add(cell)
            same = [literal for other, literal in as_before.items() if other not in change or other == cell]
            smaller = self.solver.solve([*given, *same])
            solution = solution if smaller is None else smaller


def common_lessons(gadget: Gadget, copies: Sequence[Mines], turn: int, deadline: Deadline) -> Iterator[Lesson]:
    """Many lessons at once about the faults that nearly every candidate has. Copies take turns as the start."""
    if not copies:
        return
    board, ports, start = gadget.board, gadget.port_cells("in", "out"), copies[turn % len(copies)]
    if "deducible" in gadget.require:
        stars = board.cells(board.where(MINE))
        for change in _each_cell(_Neighbourhood(board.without_flags(), deadline), start, stars, {}):
            yield Lesson(_sorted(change), stars=True, anywhere=True)
    near = _Neighbourhood(board, deadline)
    if "parsimonious" in gadget.require:
        inner = [cell for cell in near.variable if cell not in ports]
        for change in _each_cell(near, start, inner, {cell: cell in start for cell in ports}):
            yield Lesson(_sorted(change), anywhere=True)
    assert gadget.claim
    for solution in islice(near.solver.each(near.variable[cell] for cell in ports), len(copies) + _WRONG_ROWS):
        row = {cell: near.variable[cell] in solution for cell in ports}
        named = {
            name: int(row[cell] != gadget.labels[cell].negated) for name, cell in zip(gadget.ports, ports, strict=True)
        }
        if not gadget.claim.evaluate(named, 1):
            for mines in copies:
                if sum(row[cell] != (cell in mines) for cell in ports) == 1 or mines is start:
                    yield _from(mines, near.change(mines, row) or {}, ports)


def _each_cell(near: _Neighbourhood, start: Mines, cells: Iterable[Cell], fixed: Values) -> Iterator[dict[Cell, int]]:
    explained: set[Cell] = set()
    for cell in cells:
        if cell not in explained and (change := near.change(start, {**fixed, cell: cell not in start})):
            explained |= change.keys()
            yield change


def _sorted(change: Mapping[Cell, int]) -> tuple[tuple[Cell, int], ...]:
    return tuple(sorted(change.items()))


def _from(start: Mines, change: Mapping[Cell, int], cells: Iterable[Cell]) -> Lesson:
    """The lesson when the fault lies in the values that these cells end with."""
    return Lesson(_sorted(change), tuple((cell, cell in start) for cell in cells if cell not in change))


def lessons_of_fault(subject: Subject, check: str, fault: Fault, copies: Sequence[Mines]) -> Iterator[Lesson]:
    """Lessons from a witness of the verifier, for the checks that have one."""
    gadget, board = subject.gadget, subject.board
    if not fault.mines or not copies:
        return
    near = _Neighbourhood(board, subject.deadline)
    columns = [gadget.cell_of[label.name] for label in gadget.table.columns] if gadget.table else []
    deciding = {"claim": gadget.port_cells("in", "out"), "labels": fault.cells, "table": columns}
    for start in copies:
        for mines in map(set, fault.mines):
            if check in deciding:
                yield _from(
                    start, near.change(start, {cell: cell in mines for cell in deciding[check]}) or {}, deciding[check]
                )
                continue
            change = {cell: 1 if cell in mines else -1 for cell in near.variable if (cell in mines) != (cell in start)}
            inputs, leak = gadget.port_cells("in"), fault.cells[0] if check == "silent" else None
            if check == "balanced" and sum(change.values()) != sum(change.get(cell, 0) for cell in inputs):
                yield Lesson(_sorted(change))
            elif leak and leak not in start and sum(map(change.get, board.variant.neighbours(leak), repeat(0))) != 0:
                yield Lesson(_sorted(change), ((leak, False),), covered=(leak,))
