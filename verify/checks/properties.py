"""The properties that decide what a gadget is good for. docs/properties.md defines them."""

from collections.abc import Iterator
from itertools import islice

from gadgets.errors import counted
from gadgets.game.board import COVERED, MINE, OUTSIDE
from gadgets.game.grid import where
from verify.checks.subject import Fault, Subject, spelled
from verify.core import encoding
from verify.core.constraints import fix, how_many
from verify.engines import solutions_of


def sealed(subject: Subject) -> Iterator[Fault]:
    board, gadget, neighbours = subject.board, subject.gadget, subject.board.variant.neighbours
    ports = {gadget.cell_of[name]: name for name in gadget.ports}
    exposed = [cell for cell in map(board.cell, board.touching((COVERED,), OUTSIDE)) if cell not in ports]
    if exposed:
        others = f" (and so do {len(exposed) - 1:,} more)" * (len(exposed) > 1)
        message = f"the covered cell at {where(exposed[0])} touches the outside{others}"
        yield Fault(f"{message}, where a real board would show a number that gives it away", exposed[0], exposed)
    blocking = {*ports, *map(board.cell, board.touching((MINE,), OUTSIDE))}
    for port, name in ports.items():
        for outside in neighbours(port):
            if board[outside] == OUTSIDE and len(seen := blocking.intersection(neighbours(outside))) > 1:
                other = min(seen - {port})
                what = f"port {ports[other]}" if other in ports else f"the `*` at {where(other)}"
                message = f"the outside cell at {where(outside)} touches both port {name} and {what}"
                inside = [outside] * (0 <= outside[0] < board.rows and 0 <= outside[1] < board.columns)
                yield Fault(f"{message}, so no number that a neighbour draws there fits", port, [port, other, *inside])
                return


def parsimonious(subject: Subject) -> Iterator[Fault]:
    counts = subject.counts(cap=2)
    if several := subject.space.union(rows for count, rows in counts.items() if count > 1):
        row = next(subject.space.each(several))
        mines = subject.mines(*islice(subject.solutions.each(fix(subject.ports, row)), 2))
        cells = sorted({*mines[0]} ^ {*mines[1]})
        yield Fault(f"{spelled(subject.gadget.ports, row)} has more than one solution", "require", cells, mines)


def balanced(subject: Subject) -> Iterator[Fault]:
    inputs = set(map(subject.board.index, subject.gadget.port_cells("in")))
    own = [variable for index, variable in subject.variable.items() if index not in inputs]
    if pair := subject.solutions.unequal_counts(own):
        one, other = (how_many(own, solution) for solution in pair)
        message = f"one solution has {counted(one, 'mine')} under its covered cells and another has {other}"
        yield Fault(f"{message}, input ports left out", "require", (), subject.mines(*pair))


def deducible(subject: Subject) -> Iterator[Fault]:
    if MINE not in subject.board.kinds:
        return
    bare = subject.board.without_flags()
    stars = {variable: index for variable, index in enumerate(bare.covered, 1) if index not in subject.variable}
    solutions = solutions_of(bare, subject.engine, subject.deadline)
    # If the count of mines among the stars never varies, any one solution shows whether it is all of them.
    for solution in solutions.unequal_counts(list(stars)) or (() if subject.rows else islice(solutions.each(), 1)):
        if cells := [bare.cell(index) for variable, index in stars.items() if variable not in solution]:
            message = f"the clues do not force the `*` at {where(cells[0])}: with every `*` covered, it can be safe"
            yield Fault(message, cells[0], cells, [encoding.mines(bare, solution)])
            return


def silent(subject: Subject) -> Iterator[Fault]:
    board, variable = subject.board, subject.variable
    ports = set(map(abs, subject.ports))
    for index, own in variable.items():
        near = board.neighbours(index)
        around = [variable[other] for other in near if other in variable]
        if own not in ports and (pair := subject.solutions.unequal_counts(around, (-own,))):
            known, cell = sum(board.kinds[other] == MINE for other in near), board.cell(index)
            one, other = (known + how_many(around, solution) for solution in pair)
            message = f"the cell at {where(cell)} leaks: it would show {one} in one solution and {other} in another"
            yield Fault(message, cell, (cell,), subject.mines(*pair))
            return


def zero_closed(subject: Subject) -> Iterator[Fault]:
    if cells := subject.board.cells(subject.board.touching((0,), COVERED)):
        yield Fault(
            f"the 0 at {where(cells[0])} touches a covered cell, which a game would open at once", cells[0], cells
        )
