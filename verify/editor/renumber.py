"""Keeping the clues in step with the mines, with no solver.

The labels are given values: the ports have the first row that satisfies the claim, and other labels are false. That
puts mines under some labels. A new clue counts those and the known mines. An old clue changes by as much as that count
does, so it keeps whatever it said of the cells that have no label.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import islice, product

from gadgets.game.board import CLUES, COVERED, MINE
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget

_ROWS = 256  # that are tried against the claim


def renumbered(before: Gadget, after: Gadget, origin: Callable[[Cell], Cell | None]) -> Gadget:
    """`after`, with new numbers. `origin` says where a clue stood before, or None if it is to be counted afresh."""
    old_mines, mines = _mines(before), _mines(after)
    old_variant, variant = before.board.variant, after.board.variant
    same_rule = old_variant.shows == variant.shows
    numbers = {}
    for cell in after.board.cells(after.board.where(*CLUES)):
        total = variant.total(cell, mines)
        old = origin(cell)
        if old is None:
            numbers[cell] = max(_shown(after, cell, total))
            continue
        counted = old_variant.total(old, old_mines)
        if total == counted and same_rule and after.board[cell] in variant.numbers:
            continue
        old_sum = _meant(before, old, counted)
        wanted = before.board[old] + total - counted  # of two numbers, this keeps a liar's lie
        numbers[cell] = _nearest(_shown(after, cell, old_sum + total - counted), wanted)
    return replace(after, board=after.board.changed(numbers))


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


def _meant(drawing: Gadget, clue: Cell, counted: int) -> int:
    """The sum that a clue stands for. If its number allows two, it is one that the cells around it can make."""
    board, variant = drawing.board, drawing.board.variant
    possible = {0}
    for near, weight in zip(variant.neighbours(clue), variant.weights(clue), strict=True):
        if board[near] in (MINE, COVERED):
            with_mine = {total + weight for total in possible}
            possible = with_mine if board[near] == MINE else possible | with_mine
    sums = variant.relation(clue, board[clue]).totals
    return _nearest(sorted(possible.intersection(sums)) or sums or [counted], counted)


def _shown(drawing: Gadget, cell: Cell, total: int) -> Collection[int]:
    """The numbers for this sum, or for the nearest that a clue can have; the allowed ones, if there are any."""
    variant = drawing.board.variant
    numbers = variant.shown(cell, _nearest(variant.totals(cell), total)) or variant.numbers
    return [number for number in numbers if number in variant.allowed_numbers] or numbers


def _nearest(choices: Collection[int], wanted: int) -> int:
    return min(choices, key=lambda choice: abs(choice - wanted))
