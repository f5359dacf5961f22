"""Whether deduction opens all the clues of a covered tile, from one click or from the clues of its neighbours.

Only clues are ever opened, and every other cell is unknown, in the tiles and beyond them. So what is deduced here is
deduced in any layout, whichever solution lies under it.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from gadgets.draw.text import draw
from gadgets.errors import DRAWING, counted
from gadgets.game.board import CLUES, HIDDEN
from gadgets.game.grid import Cell, plus
from gadgets.game.relation import Relation
from gadgets.tiling.tile import Tile
from verify.logic.constraints import Problem, clause
from verify.logic.encoding import constraints_of
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline

_DRAWN = 16  # cells each way that a drawing shows


def unreached(
    tile: Tile,
    deadline: Deadline,
    *,
    left: Tile | None = None,
    above: Tile | None = None,
    start: Cell | None = None,
) -> list[Cell]:
    """The clues of a tile that deduction does not open, given all those of these neighbours and its clue at `start`.

    Each of the tiles must fill one place.
    """
    around: dict[Cell, int] = {}
    for other, place in ((left, (0, -1)), (above, (-1, 0))):
        if other:
            around |= {plus(cell, tile.pitch.corner(place)): kind for cell, kind in other.picture.items()}
    deduction = _Reasoning(tile, around, deadline)
    deduction.run([*_clues(around), *([start] if start else [])])
    return sorted(deduction.closed)


def start_of(blank: Tile, deadline: Deadline) -> Cell | None:
    """The first clue of a tile from which deduction opens all the others."""
    useless: set[Cell] = set()
    for cell in sorted(_clues(blank.picture)):
        if cell not in useless:
            if not (closed := unreached(blank, deadline, start=cell)):
                return cell
            useless |= _clues(blank.picture).keys() - closed  # none of these opens more than this one did
    return None


def entry_fault(blank: Tile, tiles: Sequence[Tile], deadline: Deadline) -> str | None:
    """Why one click may not open every clue of a layout of these tiles, with a column of blank ones on its left."""
    for tile in tiles:
        if tile.span != (1, 1) or tile.borrowed:
            return f"{tile.title} takes several places or borrows cells, and only plain tiles are entered"
        if HIDDEN in tile.picture.values():
            return f"{tile.title} has a hidden cell"
    if start_of(blank, deadline) is None:
        return "no one click on the blank tile opens all its clues"
    if closed := unreached(blank, deadline, above=blank):
        return _stuck(blank, closed, "below the blank tile")
    for tile in tiles:
        uppers = [one for one in tiles if "bottom" in one.ports and "top" in tile.ports]
        for left in (one for one in tiles if ("right" in one.ports) == ("left" in tile.ports)):
            if not (closed := unreached(tile, deadline, left=left)):
                continue
            if not uppers:
                return _stuck(tile, closed, f"to the right of {left.name}")
            for above in uppers:
                if closed := unreached(tile, deadline, left=left, above=above):
                    return _stuck(tile, closed, f"to the right of {left.name} and below {above.name}")
    return None


def _stuck(tile: Tile, closed: Sequence[Cell], where: str) -> str:
    lattice = tile.figure.lattice
    board, _ = lattice.drawing(tile.picture, closed[0])
    shift = lattice.shift_onto_board(tile.picture)
    lines = draw(board, {}, marked=[lattice.on_board(plus(cell, shift)) for cell in closed], window=_DRAWN)
    heading = f"in {tile.title}, {where}, deduction does not reach {counted(len(closed), 'marked clue')}"
    return "\n".join([heading, *(DRAWING + line for line in lines)])


def _clues(kinds: Mapping[Cell, int]) -> dict[Cell, int]:
    return {cell: kind for cell, kind in kinds.items() if kind in CLUES}


class _Fact(NamedTuple):
    """What an open clue or a window says."""

    relation: Relation
    cells: Sequence[Cell]


class _Reasoning:
    """Each fact is tried alone for as long as that helps, and a solver is asked only then."""

    def __init__(self, tile: Tile, around: Mapping[Cell, int], deadline: Deadline) -> None:
        self.lattice = tile.figure.lattice
        self.deadline = deadline
        self.kinds = {**around, **tile.picture}
        self.closed = set(_clues(tile.picture))
        self.is_mine: dict[Cell, bool] = {}
        self.facts: list[_Fact] = []
        self.facts_on: dict[Cell, list[_Fact]] = defaultdict(list)
        self.waiting: list[_Fact] = []

    def run(self, given: Collection[Cell]) -> None:
        """Open these clues, and then each of the tile's that is sure to be safe."""
        self.is_mine = dict.fromkeys(given, False)
        self.closed -= self.is_mine.keys()
        for cell in given:
            self._read(cell)
        for fact in self._windows():
            self._add(fact)
        while self.closed:
            if self.waiting:
                self._use(self.waiting.pop())
            elif safe := self._safe_by_all_facts():
                for cell in safe:
                    self._learn(cell, False)
            else:
                return

    def _windows(self) -> Iterator[_Fact]:
        lattice = self.lattice
        for centre in self.kinds if lattice.variant.window_rules else ():
            for window in lattice.windows(centre):
                if all(cell in self.kinds for cell in window.cells):
                    relation = lattice.variant.window_relation(window._replace(centre=lattice.on_board(centre)))
                    yield _Fact(relation, window.cells)

    def _read(self, clue: Cell) -> None:
        lattice = self.lattice
        self._add(_Fact(lattice.variant.relation(lattice.on_board(clue), self.kinds[clue]), lattice.neighbours(clue)))

    def _add(self, fact: _Fact) -> None:
        self.facts.append(fact)
        self.waiting.append(fact)
        for cell in fact.cells:
            self.facts_on[cell].append(fact)

    def _learn(self, cell: Cell, is_mine: bool) -> None:
        self.is_mine[cell] = is_mine
        self.waiting += self.facts_on[cell]
        if cell in self.closed and not is_mine:
            self.closed.remove(cell)
            self._read(cell)

    def _rest(self, fact: _Fact) -> _Fact:
        """What it says of the cells that are still unknown."""
        known = tuple(map(self.is_mine.get, fact.cells))
        return _Fact(fact.relation.given(known), [cell for cell in fact.cells if cell not in self.is_mine])

    def _use(self, fact: _Fact) -> None:
        if not all(map(self.is_mine.__contains__, fact.cells)):
            self.deadline.spend(len(fact.cells))
            relation, cells = self._rest(fact)
            for place, is_mine in _forced(relation):
                self._learn(cells[place], is_mine)

    def _safe_by_all_facts(self) -> list[Cell]:
        """The closed clues that are safe in every way to meet the facts."""
        facts = [rest for rest in map(self._rest, self.facts) if rest.cells and not rest.relation.always_holds]
        unknown = dict.fromkeys(cell for fact in facts for cell in fact.cells)
        variable = {cell: number for number, cell in enumerate(unknown, 1)}
        selectors = count(len(variable) + 1)
        constraints = [
            constraint
            for relation, cells in facts
            for constraint in constraints_of(relation, [variable[cell] for cell in cells], selectors.__next__)
        ]
        solver = Solver(Problem(next(selectors) - 1, constraints), self.deadline, chatty=True)
        safe = [cell for cell in variable if cell in self.closed]
        while safe:
            solver.add([clause(variable[cell] for cell in safe)])  # each such clause implies those before it
            if (mines := solver.solve()) is None:
                break
            safe = [cell for cell in safe if variable[cell] not in mines]
        return safe


@lru_cache(1 << 14)
def _forced(relation: Relation) -> list[tuple[int, bool]]:
    """The places that have one value in all the patterns of a relation, each with that value."""
    places = range(len(relation.weights))

    def allows(place: int, is_mine: bool) -> bool:
        return bool(relation.given(tuple(is_mine if other == place else None for other in places)).allowed)

    return [(place, allows(place, True)) for place in places if allows(place, True) != allows(place, False)]
