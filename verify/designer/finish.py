"""Making a found gadget fit to read."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace

from gadgets.game.board import BLANK, CLUES, MINE, NUMBER
from gadgets.game.grid import Cell
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget
from gadgets.model.spec import Spec
from verify.checks import CHECKS, passes
from verify.checks.subject import Subject
from verify.runtime.deadline import Deadline


def tidied(gadget: Gadget, spec: Spec, deadline: Deadline) -> Gadget:
    """Turn each blank that never varies into a clue, or failing that a known mine, if the gadget then still passes."""
    found = Subject(gadget, "auto", deadline)
    solution = found.solutions.find()
    if solution is None:
        return gadget
    board, variant = gadget.board, gadget.board.variant
    mines = {*found.mines(solution)[0], *board.cells(board.where(MINE))}
    blanks = board.cells(spec.board.where(BLANK))
    variable = {board.cell(index): variable for index, variable in found.variable.items()}

    # First all the safe cells at once, since an island of them can only be opened together.
    safe = [cell for cell in blanks if cell in variable and found.solutions.find([variable[cell]]) is None]
    if safe:
        gadget = _if_it_passes(gadget, _clues(variant, safe, mines), deadline) or gadget

    for cell in blanks:
        varies = cell in variable and found.solutions.unequal_counts([variable[cell]])
        if varies or gadget.board[cell] in CLUES:
            continue
        chosen = [near for near in variant.seen_by(cell) if spec.board[near] in (BLANK, NUMBER)]
        renumbered = [cell, *(near for near in chosen if gadget.board[near] in CLUES)]
        if opened := _if_it_passes(gadget, _clues(variant, renumbered, mines - {cell}), deadline):
            gadget = opened
            mines.discard(cell)
        elif cell in mines and gadget.board[cell] != MINE:
            gadget = _if_it_passes(gadget, {cell: MINE}, deadline) or gadget
    return gadget


def pinned(gadget: Gadget, deadline: Deadline) -> Gadget:
    """Turn each `?` that the gadget can do without into a clue or a known mine, unless it is parsimonious.

    Each cell that is free to vary can double the solutions, all of which the certificate of a tile must list.
    """
    if CHECKS["parsimonious"].holds(Subject(gadget, "auto", deadline)):
        return gadget
    for index in gadget.board.covered:
        board = gadget.board
        cell = board.cell(index)
        if cell in gadget.labels or cell in gadget.shared_cells:
            continue
        found = Subject(gadget, "auto", deadline)
        opened = None
        if (solution := found.solutions.find([-found.variable[index]])) is not None:
            mines = {*found.mines(solution)[0], *board.cells(board.where(MINE))}
            opened = _if_it_passes(gadget, _clues(board.variant, [cell], mines), deadline)
        gadget = opened or _if_it_passes(gadget, {cell: MINE}, deadline) or gadget
    return gadget


def _clues(variant: Variant, cells: Iterable[Cell], mines: Set[Cell]) -> dict[Cell, int]:
    """A number for each of these cells that agrees with these mines."""
    return {cell: variant.some_clue(cell, variant.total(cell, mines)) for cell in cells}


def _if_it_passes(gadget: Gadget, changes: Mapping[Cell, int], deadline: Deadline) -> Gadget | None:
    changed = replace(gadget, board=gadget.board.changed(changes))
    return changed if passes(Subject(changed, "auto", deadline)) else None


def labelled(gadget: Gadget, deadline: Deadline) -> Gadget:
    """Label each `?` that always equals, or always opposes, a port or another label."""
    subject = Subject(gadget, "auto", deadline)
    names = dict.fromkeys([*gadget.ports, *gadget.cell_of])  # the name of a port is preferred
    known = [gadget.labels[gadget.cell_of[name]] for name in names]
    choices = [label._replace(negated=negated, port=False) for label in known for negated in (False, True)]
    labels = dict(gadget.labels)
    for index, variable in subject.variable.items():
        for label in choices:
            if subject.solutions.differ(variable, subject.literal_of(label)) is None:
                labels.setdefault(gadget.board.cell(index), label)
    return replace(gadget, labels=dict(sorted(labels.items())))
