"""An order in which Lean's plain search lists the solutions of a tile quickly. It is only a hint."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import filterfalse
from typing import NamedTuple

from gadgets.game.board import CLUES, COVERED, MINE
from gadgets.game.grid import Cell, plus
from gadgets.tiling.tile import Tile
from verify.lean.game import Condition, LeanGame
from verify.runtime.deadline import Deadline

BRANCHES = 3000  # of one search, all told. The kernel takes some 100 a second
BOXED_BRANCHES = 100_000  # for compiled code
Look = tuple[Cell, int | None]  # at the clue in a cell, or at one of the windows around it
Mines = frozenset[Cell]
Beyond = Mapping[Cell, int | None]


class Searched(NamedTuple):
    """Each open cell in turn, with what is then worth a look; and the solutions that this ends in."""

    order: list[tuple[Cell, list[Look]]]
    solutions: list[Mines]


def beyond(tile: Tile) -> dict[Cell, int | None]:
    """The cells of its neighbours that it draws, with their kinds, and those that it only needs to be safe."""
    expected: dict[Cell, int | None] = {**dict.fromkeys(sorted(tile.figure.safe)), **tile.figure.cells}
    return {cell: kind for cell, kind in expected.items() if not tile.box.holds(cell)}


def searched(
    game: LeanGame, tile: Tile, outer: Beyond, deadline: Deadline, *, flags: bool, boxed: bool
) -> Searched | None:
    """The next cell leaves the fewest branches; or, in a boxed kit, adds none. It is None past the limit on them."""
    kinds = {**tile.figure.cells, **tile.picture, **outer}
    unknown = {cell for cell, kind in kinds.items() if kind == COVERED or (kind == MINE and not flags)}
    known = kinds.keys() - unknown
    conditions = _conditions(game, {cell: kind for cell, kind in kinds.items() if kind is not None}, unknown)
    naming: dict[Cell, list[Look]] = defaultdict(list)
    for look, condition in conditions.items():
        for cell in _named(look[0], condition):
            naming[cell].append(look)

    def step(cell: Cell) -> tuple[list[Mines], list[Look]]:
        left, looks, still_open = [*branches, *(mines | {cell} for mines in branches)], [], unknown - {cell}
        for look in naming[cell]:
            deadline.spend(len(left))
            kept = _may_hold(conditions[look], look[0], lambda near: near in kinds and near not in still_open, left)
            if len(kept) < len(left):
                left = kept
                looks.append(look)
        return left, looks

    def settled(cell: Cell) -> int:
        """How near the conditions that name it are to ruling something out, as a number to make small."""
        counts = [(look[0], count) for look in naming[cell] for count in conditions[look]]
        open_cells = [len([1 for one, _ in count.terms if plus(centre, one) not in known]) for centre, count in counts]
        return -sum(1 << 12 >> number for number in open_cells)

    order: list[tuple[Cell, list[Look]]] = []
    branches = [frozenset(cell for cell in known if kinds[cell] == MINE)]
    spent = 0
    waiting = dict.fromkeys(sorted(unknown))  # those beside the latest cells are at the end
    while unknown:
        steps = {}
        for cell in reversed(waiting):
            steps[cell] = step(cell)
            if boxed and len(steps[cell][0]) <= len(branches):  # it has too many cells to try them all each time
                steps = {cell: steps[cell]}
                break
        cell = min(steps, key=lambda cell: (len(steps[cell][0]), settled(cell), cell))
        branches, looks = steps[cell]
        order.append((cell, looks))
        unknown.remove(cell)
        known.add(cell)
        del waiting[cell]
        for near in sorted({near for look in naming[cell] for near in _named(look[0], conditions[look])} & unknown):
            waiting[near] = waiting.pop(near)
        if (spent := spent + len(branches)) > (BOXED_BRANCHES if boxed else BRANCHES):
            return None
    return Searched(order, branches)


def _named(centre: Cell, condition: Condition) -> set[Cell]:
    return {plus(centre, step) for count in condition for step, _ in count.terms}


def _conditions(game: LeanGame, cells: Mapping[Cell, int], unknown: set[Cell]) -> Mapping[Look, Condition]:
    """Those that these cells draw, and that name an unknown one."""
    number = game.lattice.variant.number
    conditions: dict[Look, Condition] = {}
    for cell, kind in cells.items():
        if kind in CLUES:
            conditions[cell, None] = game.rule(cell).shows[number(kind)]
        for at, (needed, condition) in enumerate(game.rule(cell).windows):
            if all(plus(cell, step) in cells for step in needed):
                conditions[cell, at] = condition
    return {look: condition for look, condition in conditions.items() if _named(look[0], condition) & unknown}


def _may_hold(
    condition: Condition, centre: Cell, is_known: Callable[[Cell], bool], branches: Iterable[Mines]
) -> list[Mines]:
    """The branches that `mayHold` of `Checker.lean` keeps."""
    counts = []
    for terms, allowed in condition:
        weights = {plus(centre, step): weight for step, weight in terms}
        rests = {0}
        for cell in filterfalse(is_known, weights):
            rests |= {rest + weights[cell] for rest in rests}
        counts.append((weights, {total - rest for total in allowed for rest in rests}))
    return [
        mines
        for mines in branches
        if any(sum([weights[cell] for cell in weights if cell in mines]) in totals for weights, totals in counts)
    ]
