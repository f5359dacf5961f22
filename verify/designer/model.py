"""All the boards that a spec allows, as constraints.

Each blank cell has variables for its kind and its number. Each wanted row has a copy of the mines, and a clue must see
its number in every copy. That gives the wanted solutions; lessons, learned from candidates, remove the unwanted ones.

The copies hold only the mines under covered cells. A `*` adds the same to every copy, so to leave it out of the sums
loses nothing and spares the solver much.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice, pairwise, product
from random import Random
from typing import NamedTuple

from gadgets.compose.shape import ring
from gadgets.errors import InputError
from gadgets.game.board import BLANK, CLUES, COVERED, MINE, NUMBER, OUTSIDE, Board
from gadgets.game.grid import Cell, plus
from gadgets.model.gadget import Gadget
from verify.core.constraints import Constraint, Problem, Solution, clause, holds, how_many
from verify.counting.rows import row_space
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver

ROWS = 256
TRUE = 1
_SMALL = 4  # cells in a change that is worth forbidding everywhere at once
Mines = frozenset[Cell]  # known mines included


class Lesson(NamedTuple):
    """A change that must not lead from a wanted solution to another solution. It holds whatever the seed."""

    change: tuple[tuple[Cell, int], ...]  # +1 where a mine appears, -1 where one goes
    before: tuple[tuple[Cell, bool], ...] = ()  # only from solutions with a mine, or none, in these cells
    stars: bool = False  # the change is on the board without flags, and matters only if a `*` goes
    covered: tuple[Cell, ...] = ()  # only if these cells are covered
    anywhere: bool = False  # the same shape of change is unwanted wherever it lies, away from the ports


def wanted(spec: Gadget, deadline: Deadline) -> list[dict[str, int]]:
    """The values of labels that some solution must have: each row of the table, and of the claim."""
    assert spec.claim
    space = row_space(range(len(spec.ports)), int, deadline)
    claimed = spec.claim.evaluate(dict(zip(spec.ports, space.columns, strict=True)), space.everything, deadline.spend)
    rows = [dict(zip(spec.ports, row, strict=True)) for row in islice(space.each(claimed), ROWS + 1)]
    published = [
        {label.name: value ^ label.negated for label, value in zip(spec.table.columns, row, strict=True)}
        for row in (spec.table.rows if spec.table else ())
        if spec.table
    ]
    if len(rows) + len(published) > ROWS:
        raise InputError(f"a spec may ask for at most {ROWS} rows", spec.place_of("claim"))
    return published + [row for row in rows if not any(row.items() <= other.items() for other in published)]


class Model:
    def __init__(self, spec: Gadget, seed: str, deadline: Deadline) -> None:
        self.spec, self.board, self.deadline = spec, spec.board, deadline
        self.kinds = dict(self.board.drawn())
        self.blanks = [cell for cell, kind in self.kinds.items() if kind in (BLANK, NUMBER)]
        self.near = {cell: [x for x in self.board.variant.neighbours(cell) if x in self.kinds] for cell in self.kinds}
        self._variables, self._pending = TRUE, [clause([TRUE])]
        self._counts: dict[tuple[int, ...], list[int]] = {}
        self._mines: dict[tuple[Cell, int], int] = {}
        self._shapes: set[object] = set()
        order = list(self.kinds)
        Random(seed).shuffle(order)  # the solver's first guesses follow the numbering
        self.covered = {cell: self._kind(cell, COVERED) for cell in order}
        self.star = {cell: self._kind(cell, MINE) for cell in order}
        self.clue = {cell: self._neither(cell) for cell in order}
        self.copies = [self._copy(order, row) for row in wanted(spec, deadline)]
        self.number = {cell: self._number(cell) for cell in order}  # in unary: more than 0, more than 1, ...
        self._properties()
        self.solver = Solver(Problem(self._variables, self._pending), deadline, chatty=True)
        self._pending = []

    def _fresh(self) -> int:
        self._variables += 1
        return self._variables

    def _either(self, *literals: int) -> None:
        if TRUE not in literals:
            self._pending.append(clause([literal for literal in literals if literal != -TRUE]))

    def _kind(self, cell: Cell, kind: int) -> int:
        if self.kinds[cell] != BLANK:
            return TRUE if self.kinds[cell] == kind else -TRUE
        outside = [near for near in self.board.variant.neighbours(cell) if self.board[near] == OUTSIDE]
        if kind == MINE:  # what `sealed` forbids
            ports = set(self.spec.port_cells("in", "out"))
            outside = [near for near in outside if ports.intersection(self.board.variant.neighbours(near))]
        return -TRUE if outside else self._fresh()

    def _neither(self, cell: Cell) -> int:
        covered, star = self.covered[cell], self.star[cell]
        if TRUE in (covered, star) or covered == star:
            return -TRUE if TRUE in (covered, star) else TRUE
        clue = self._fresh()
        self._pending.append(Constraint((covered, star, clue), 1, 1))
        return clue

    def _copy(self, order: Sequence[Cell], row: Mapping[str, int]) -> dict[Cell, int]:
        values = {name: (TRUE if row[name] else -TRUE) if name in row else self._fresh() for name in self.spec.cell_of}
        mines = {}
        for cell in order:
            if label := self.spec.labels.get(cell):
                mines[cell] = -values[label.name] if label.negated else values[label.name]
            elif self.covered[cell] == -TRUE:
                mines[cell] = -TRUE
            else:
                mines[cell] = self._fresh()
                self._either(self.covered[cell], -mines[cell])
        return mines

    def _count(self, literals: Iterable[int]) -> list[int]:
        """Literals for "more than 0 of these hold", "more than 1", and so on. Equal halves of sums are shared."""
        terms = tuple(literal for literal in literals if literal != -TRUE)
        if len(terms) < 2:
            return list(terms)
        if terms not in self._counts:
            self.deadline.spend(len(terms) ** 2)
            half = 3 if len(terms) in (5, 8) else len(terms) // 2  # a row of a square neighbourhood
            a, b = ([TRUE, *self._count(part), -TRUE] for part in (terms[:half], terms[half:]))
            total = [TRUE, *(self._fresh() for _ in terms), -TRUE]
            for i in range(len(a) - 1):
                for j in range(len(b) - 1):
                    self._either(-a[i], -b[j], total[i + j])
                    self._either(a[i + 1], b[j + 1], -total[i + j + 1])
            self._counts[terms] = total[1:-1]
        return self._counts[terms]

    def _equal(self, guard: Sequence[int], one: Sequence[int], other: Sequence[int]) -> None:
        unless = [-literal for literal in guard]
        for at in range(max(len(one), len(other))):
            a, b = (side[at] if at < len(side) else -TRUE for side in (one, other))
            self._either(*unless, -a, b)
            self._either(*unless, a, -b)

    def _number(self, cell: Cell) -> list[int]:
        near, stars = self.near[cell], [self.star[near] for near in self.near[cell]]
        if self.kinds[cell] in CLUES:
            for mines in self.copies:
                terms = [term for term in (*stars, *map(mines.__getitem__, near)) if term != -TRUE]
                self._equal([], [TRUE] * self.kinds[cell], self._count(terms))
            return []
        silent = "silent" in self.spec.require and cell not in self.spec.port_cells("in", "out")
        if self.kinds[cell] == MINE or (self.kinds[cell] == COVERED and not silent):
            return []
        counts = [self._count(map(mines.__getitem__, near)) for mines in self.copies]
        if counts and not silent:
            number, counts = counts[0], counts[1:]
        else:
            number = [self._fresh() for _ in max(counts, key=len, default=self.board.variant.neighbours(cell))]
            for fewer, more in pairwise(number):
                self._either(-more, fewer)
        for mines, count in zip(self.copies[::-1], counts[::-1], strict=False):
            self._equal([-self.star[cell], -mines[cell]] if silent else [self.clue[cell]], number, count)
        return number

    def _properties(self) -> None:
        if "zero-closed" in self.spec.require:
            for cell, near in self.near.items():
                mined = [*self.number[cell][:1], *map(self.star.__getitem__, near)]
                for other in near if self.kinds[cell] in (0, BLANK, NUMBER) else ():
                    self._either(-self.clue[cell], -self.covered[other], *mined * (self.kinds[cell] != 0))
        if "balanced" in self.spec.require:
            inputs = self.spec.port_cells("in")
            cells = _by_halves([cell for cell in self.kinds if self.covered[cell] != -TRUE and cell not in inputs])
            totals = [self._count(map(mines.__getitem__, cells)) for mines in self.copies]
            for total in totals[1:]:
                self._equal([], totals[0], total)

    def shows(self, cell: Cell, board: Board) -> list[int]:
        """Literals that all hold exactly when a blank cell has its number on that board, given the stars there."""
        number = board[cell] - sum(board[near] == MINE for near in self.near[cell]) * bool(self.copies)
        unary = [TRUE, *self.number[cell], *[-TRUE] * (number + 1)]
        return [unary[number], -unary[number + 1]] if number >= 0 else [-TRUE]

    def candidate(self, solution: Solution) -> tuple[Board, list[Mines]]:
        stars = {cell for cell, star in self.star.items() if holds(star, solution)}
        kinds = {cell: MINE if cell in stars else COVERED for cell in self.blanks}
        for cell in self.blanks:
            if holds(self.clue[cell], solution):
                # With no wanted row the number is free: a clue that no mines can meet is a way to meet the claim.
                kinds[cell] = how_many(self.number[cell], solution) + len(stars.intersection(self.near[cell])) * bool(
                    self.copies
                )
        copies = [
            frozenset(stars).union(c for c, mine in mines.items() if holds(mine, solution)) for mines in self.copies
        ]
        return self.board.changed(kinds), copies

    def learn(self, lesson: Lesson) -> None:
        self._forbid(lesson)
        if lesson.anywhere and len(lesson.change) <= _SMALL:
            for change in self._elsewhere(lesson):
                self._forbid(lesson._replace(change=change))
        self._flush()

    def _elsewhere(self, lesson: Lesson) -> Iterator[tuple[tuple[Cell, int], ...]]:
        """A change in every orientation and at every place among the blanks, unless that has been done."""
        grid = self.board.grid
        free = {grid.point(cell): cell for cell in self.blanks if self.kinds[cell] == BLANK}
        for symmetry, sign in product(grid.symmetries(), (1,) if lesson.stars else (1, -1)):
            points = sorted((grid.apply(symmetry, grid.point(cell)), sign * step) for cell, step in lesson.change)
            shape = tuple((plus(point, points[0][0], -1), step) for point, step in points)
            if (key := (shape, pointing := ring(grid, points[0][0]), lesson.stars)) not in self._shapes:
                self._shapes.add(key)
                for start in free:
                    if ring(grid, start) == pointing and all(plus(start, point) in free for point, _ in shape):
                        yield tuple((free[plus(start, point)], step) for point, step in shape)

    def _forbid(self, lesson: Lesson) -> None:
        """In each copy: a cell of the change is not covered or holds the other value, or a clue sees a difference."""
        seen: dict[Cell, int] = {}
        for cell, step in lesson.change:
            for near in self.near[cell]:
                seen[near] = seen.get(near, 0) + step
        changed = dict(lesson.change)
        noticed = [self.clue[cell] for cell, step in seen.items() if step and cell not in changed]
        noticed += [-self.covered[cell] for cell in (*lesson.covered, *(cell for cell in changed if changed[cell] > 0))]
        going = [cell for cell in changed if changed[cell] < 0]
        if lesson.stars:
            noticed.append(none := self.solver.fresh())
            for cell in going:
                self._either(-none, -self.star[cell])
        for mines in self.copies:
            other = [mines[cell] for cell in changed if changed[cell] > 0]
            other += [-mines[cell] if mine else mines[cell] for cell, mine in lesson.before]
            other += [-self._any_mine(cell, mines[cell]) if lesson.stars else -mines[cell] for cell in going]
            self._either(*noticed, *other)
        self.deadline.spend(50)

    def _any_mine(self, cell: Cell, covered_mine: int) -> int:
        """A literal that a `*` implies, and so does a mine under the cover."""
        if (cell, covered_mine) not in self._mines:
            either = self._mines[cell, covered_mine] = self.solver.fresh()
            self._either(-self.star[cell], either)
            self._either(-covered_mine, either)
        return self._mines[cell, covered_mine]

    def exclude(self, board: Board) -> None:
        """Rule out one candidate. Whatever no lesson covers ends here, which keeps the search complete."""
        same = []
        for cell in self.blanks:
            kinds = {COVERED: [self.covered[cell]], MINE: [self.star[cell]]}
            same += kinds.get(board[cell]) or [self.clue[cell], *self.shows(cell, board)]
        self._either(*(-literal for literal in same))
        self._flush()

    def _flush(self) -> None:
        self.solver.add(self._pending)
        self._pending = []


def _by_halves(cells: list[Cell]) -> list[Cell]:
    """An order in which each half is a compact patch, so that partial sums mean something."""
    if len(cells) < 3:
        return cells
    axis = max((0, 1), key=lambda axis: max(cell[axis] for cell in cells) - min(cell[axis] for cell in cells))
    cells = sorted(cells, key=lambda cell: (cell[axis], cell))
    return _by_halves(cells[: len(cells) // 2]) + _by_halves(cells[len(cells) // 2 :])
