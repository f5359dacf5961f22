"""Making a found gadget fit to read."""

from dataclasses import replace

from gadgets.game.board import BLANK, CLUES, MINE, Board
from gadgets.model.gadget import Gadget
from verify.checks import passes
from verify.checks.subject import Subject
from verify.runtime.deadline import Deadline


def tidied(gadget: Gadget, spec: Board, deadline: Deadline) -> Gadget:
    """Make each chosen cell that never changes a clue, or failing that a `*`, where the gadget then still passes."""
    subject = Subject(gadget, "auto", deadline)
    if (solution := subject.solutions.find()) is None:
        return gadget
    mines = {*subject.mines(solution)[0], *map(gadget.board.cell, gadget.board.where(MINE))}
    safe = [
        spec.cell(index)
        for index, v in subject.variable.items()
        if spec.kinds[index] == BLANK and not subject.solutions.find([v])
    ]
    opened = gadget.board.changed({cell: len(mines.intersection(spec.variant.neighbours(cell))) for cell in safe})
    if safe and passes(Subject(replace(gadget, board=opened), "auto", deadline)):  # islands of these open only together
        gadget = replace(gadget, board=opened)
    for index in spec.where(BLANK):
        cell, varies = (
            spec.cell(index),
            index in subject.variable and subject.solutions.unequal_counts([subject.variable[index]]),
        )
        if varies or gadget.board[cell] in CLUES:
            continue
        around = [near for near in spec.variant.neighbours(cell) if spec[near] >= BLANK and gadget.board[near] in CLUES]
        numbers = {at: len(mines.intersection(spec.variant.neighbours(at)) - {cell}) for at in (cell, *around)}
        for change in (numbers, {cell: MINE})[: 1 + (cell in mines and gadget.board[cell] != MINE)]:
            plainer = replace(gadget, board=gadget.board.changed(change))
            if passes(Subject(plainer, "auto", deadline)):
                gadget, mines = plainer, mines - {cell} if change is numbers else mines
                break
    return gadget


def labelled(gadget: Gadget, deadline: Deadline) -> Gadget:
    """Label each `?` that always equals, or always opposes, a port or another label."""
    subject, labels = Subject(gadget, "auto", deadline), dict(gadget.labels)
    known = [gadget.labels[gadget.cell_of[name]] for name in dict.fromkeys([*gadget.ports, *gadget.cell_of])]
    choices = [label._replace(negated=negated, port=False) for label in known for negated in (False, True)]
    for index, variable in subject.variable.items():
        for label in choices:
            if subject.solutions.differ(variable, subject.literal_of(label)) is None:
                labels.setdefault(gadget.board.cell(index), label)
    return replace(gadget, labels=dict(sorted(labels.items())))
