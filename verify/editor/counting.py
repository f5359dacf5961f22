"""Clues that follow the mines.

A number that was typed, pasted or read from the file never changes. A *counted* clue is counted again after each edit,
with no solver: the ports are given the first row that satisfies the claim, and other labels are false, which puts mines
under some labels.
"""

from collections.abc import Collection
from dataclasses import replace
from itertools import islice, product

from gadgets.game.board import MINE
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget

_ROWS = 256  # that are tried against the claim


def with_clues_counted(drawing: Gadget, cells: Collection[Cell]) -> Gadget:
    """The drawing, with a clue in each of these cells that counts the mines that it sees."""
    variant, mines = drawing.board.variant, _mines(drawing)
    numbers = {cell: max(_shown(drawing, cell, variant.total(cell, mines))) for cell in cells}
    return replace(drawing, board=drawing.board.changed(numbers))


def _mines(drawing: Gadget) -> set[Cell]:
    true = _true_ports(drawing)
    labelled = {cell for cell, label in drawing.labels.items() if (label.name in true) != label.negated}
    return labelled.union(drawing.board.cells(drawing.board.where(MINE)))


def _true_ports(drawing: Gadget) -> set[str]:
    if drawing.claim:
        for row in islice(product((0, 1), repeat=len(drawing.ports)), _ROWS):
            values = dict(zip(drawing.ports, row, strict=True))
            if drawing.claim.evaluate(values, 1):
                return {name for name, value in values.items() if value}
    return set()


def _shown(drawing: Gadget, cell: Cell, total: int) -> Collection[int]:
    """The numbers for this sum, or for the nearest that a clue can have; the allowed ones, if there are any."""
    variant = drawing.board.variant
    numbers = variant.shown(cell, _nearest(variant.totals(cell), total)) or variant.numbers
    return [number for number in numbers if number in variant.allowed_numbers] or numbers


def _nearest(choices: Collection[int], wanted: int) -> int:
    return min(choices, key=lambda choice: abs(choice - wanted))
