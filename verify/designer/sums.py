"""The designer's two encodings of the clue rule.

`ClueSums` gives a clue the same sum in every copy of the mines, which is right where a clue shows its sum. The sum of a
clue that is still to be chosen leaves out the known mines. They add the same to every copy, so nothing is lost, and the
solver is spared much work. They are added when the number is read.

`ClueNumbers` is for games in which equal sums are too much to ask, or too little. Each clue has a literal for each
number, and every copy of the mines must be a pattern that its number allows.
"""

from collections.abc import Mapping, Sequence, Set
from functools import lru_cache, reduce
from itertools import product
from operator import or_

from gadgets.game.grid import Cell
from gadgets.game.relation import Known, Relation
from gadgets.game.variant import Variant, is_dark
from verify.designer.clauses import FALSE, TRUE, ClauseBuilder, Unary, at_least, constant
from verify.logic.constraints import Constraint, Solution, holds, how_many
from verify.logic.encoding import terms_of

Literals = Mapping[Cell, int]  # a literal for each drawn cell


@lru_cache(1 << 14)
def _changes_number(variant: Variant, dark: bool, after: Known) -> Relation:
    """The patterns of a clue's other cells in which its number changes when these cells flip to these values."""
    before = tuple(None if mine is None else not mine for mine in after)
    kept = [relation.given(before).table & relation.given(after).table for relation in variant.shows[dark].values()]
    return ~Relation.of_table(reduce(or_, kept), after.count(None))


class ClueSums:
    """The sums of the clues. `clue` and `flag` give the kinds of the cells, and each of `copies` the covered mines."""

    def __init__(
        self, variant: Variant, clauses: ClauseBuilder, clue: Literals, flag: Literals, copies: Sequence[Literals]
    ) -> None:
        self._clue = clue
        self._variant = variant
        self._clauses = clauses
        self._flag = flag
        self._copies = copies
        self._weights = {cell: dict(zip(variant.neighbours(cell), variant.weights(cell), strict=True)) for cell in flag}
        self._sums: dict[Cell, Unary] = {}

    def add_given(self, cell: Cell, number: int) -> None:
        """Require that every copy meets a clue that the spec gives."""
        flags = self._seen(cell, self._flag)
        for mine in self._copies:
            total = self._clauses.count([*flags, *self._seen(cell, mine)])
            self._clauses.equate([TRUE] * number, total)

    def add_chosen(self, cell: Cell) -> None:
        """Require that a cell has the same sum in every copy, if it becomes a clue."""
        if not self._copies:  # the number is free: a clue that no mines can meet is a way to have no solution
            self._sums[cell] = self._clauses.unknown_number(self._variant.numbers[-1])
            return
        first, *others = self._sum_in_each_copy(cell)
        self._sums[cell] = first
        for other in reversed(others):
            self._clauses.equate(first, other, guard=[self._clue[cell]])

    def add_silent(self, cell: Cell, excused: int, numbers: Sequence[int]) -> None:
        """Require that a cell has the same sum in every copy in which it is safe, unless it is `excused`."""
        sums = self._sum_in_each_copy(cell)
        common = self._clauses.unknown_number(max(map(len, sums), default=numbers[-1]))
        self._sums[cell] = common
        for mine, total in reversed(list(zip(self._copies, sums, strict=True))):
            self._clauses.equate(common, total, guard=[-excused, -self._flag[cell], -mine[cell]])

    def not_zero(self, cell: Cell) -> list[int]:
        """Literals of which one holds when a chosen clue does not show 0."""
        return [at_least(self._sums[cell], 1), *self._seen(cell, self._flag)]

    def number(self, cell: Cell, flags: Set[Cell], solution: Solution) -> int:
        """The number that a chosen clue shows in a solution, which has these known mines."""
        return how_many(self._sums[cell], solution) + self._left_out(cell, flags)

    def shows(self, cell: Cell, number: int, flags: Set[Cell]) -> list[int]:
        """Literals that all hold exactly when a chosen clue shows this number, given these known mines."""
        rest = number - self._left_out(cell, flags)
        if rest < 0:
            return [FALSE]
        return [at_least(self._sums[cell], rest), -at_least(self._sums[cell], rest + 1)]

    def notices(self, cell: Cell, copy: int, steps: Mapping[Cell, int]) -> int:
        """A literal that holds only if the cell is a clue that fails when these cells of a copy gain or lose a mine."""
        return self._clue[cell] if self._difference(cell, steps) else FALSE

    def _difference(self, cell: Cell, steps: Mapping[Cell, int]) -> int:
        weights = self._weights[cell]
        return sum([step * weights[near] for near, step in steps.items() if near in weights])

    def _seen(self, cell: Cell, literals: Literals) -> list[int]:
        return [
            literals[near] for near, weight in self._weights[cell].items() if near in literals for _ in range(weight)
        ]

    def _sum_in_each_copy(self, cell: Cell) -> list[Unary]:
        return [self._clauses.count(self._seen(cell, mine)) for mine in self._copies]

    def _left_out(self, cell: Cell, flags: Set[Cell]) -> int:
        """What the known mines add to a chosen clue's sum. A free number already includes them."""
        return self._variant.total(cell, flags) if self._copies else 0


class ClueNumbers(ClueSums):
    """For a game that forbids some numbers, or in which a clue does not just show its sum."""

    def __init__(
        self, variant: Variant, clauses: ClauseBuilder, clue: Literals, flag: Literals, copies: Sequence[Literals]
    ) -> None:
        super().__init__(variant, clauses, clue, flag, copies)
        self._mines = [{cell: clauses.either(flag[cell], mine[cell]) for cell in flag} for mine in copies]
        self._numbers: dict[Cell, dict[int, int]] = {}
        self._sums_by_copy: dict[Cell, list[dict[int, list[int]]]] = {}
        self._noticing: dict[tuple[Cell, int, object], int] = {}

    def add_given(self, cell: Cell, number: int) -> None:
        """Require that every copy meets a clue that the spec gives."""
        self._add(cell, {number: TRUE}, [[] for _ in self._copies])

    def add_chosen(self, cell: Cell) -> None:
        """Require that one number suits every copy, if the cell becomes a clue."""
        self._add(cell, self._one_of(self._variant.allowed_numbers), [[-self._clue[cell]] for _ in self._copies])

    def add_silent(self, cell: Cell, excused: int, numbers: Sequence[int]) -> None:
        """Require that one of these numbers suits every copy in which the cell is safe, unless it is `excused`."""
        self._add(cell, self._one_of(numbers), [[excused, mine[cell]] for mine in self._mines])

    def not_zero(self, cell: Cell) -> list[int]:
        """Literals of which one holds when a chosen clue does not show 0."""
        return [-self._numbers[cell].get(0, FALSE)]

    def number(self, cell: Cell, flags: Set[Cell], solution: Solution) -> int:
        """The number that a chosen clue shows in a solution."""
        return next(number for number, literal in self._numbers[cell].items() if holds(literal, solution))

    def shows(self, cell: Cell, number: int, flags: Set[Cell]) -> list[int]:
        """Literals that all hold exactly when a chosen clue shows this number."""
        return [self._numbers[cell].get(number, FALSE)]

    def notices(self, cell: Cell, copy: int, steps: Mapping[Cell, int]) -> int:
        """A literal that holds only if the cell is a clue that fails when these cells of a copy gain or lose a mine."""
        difference = self._difference(cell, steps)
        if not difference or self._variant.has_one_sum_for_a_number:
            return super().notices(cell, copy, steps)
        seen = {near: constant(step > 0) for near, step in steps.items() if near in self._weights[cell]}
        key = cell, copy, difference if self._variant.is_sum else frozenset(seen.items())
        if key not in self._noticing:
            fails = self._sum_fails(cell, copy, difference) if self._variant.is_sum else self._fails(cell, copy, seen)
            self._noticing[key] = FALSE if [] in fails else self._clauses.only_if([[self._clue[cell]], *fails])
        return self._noticing[key]

    def _sum_fails(self, cell: Cell, copy: int, difference: int) -> list[list[int]]:
        """Clauses which say that the clue's number does not allow its sum in this copy, once that is changed so."""
        shown, numbers = self._variant.shown, self._numbers.get(cell, {})
        return [
            [-literal for literal in (*has_sum, numbers[number])]
            for total, has_sum in (self._sums_by_copy[cell][copy].items() if numbers else ())
            for number in shown(cell, total)
            if number in numbers and number in shown(cell, total + difference)
        ]

    def _fails(self, cell: Cell, copy: int, changed: Literals) -> list[list[int]]:
        """The same for a clue that is no sum, once these cells are changed."""
        if self._variant.has_one_number_for_a_sum:  # then the mines alone tell, in far fewer clauses
            after = tuple(changed[near] == TRUE if near in changed else None for near in self._weights[cell])
            others = [self._mines[copy].get(near, FALSE) for near in self._weights[cell] if near not in changed]
            return self._clauses.meeting(_changes_number(self._variant, is_dark(cell), after), others)
        mines = [changed.get(near) or self._mines[copy].get(near, FALSE) for near in self._weights[cell]]
        return [
            [-literal, *rest]
            for number, literal in self._numbers.get(cell, {}).items()
            for rest in self._clauses.meeting(~self._variant.relation(cell, number), mines)
        ]

    def _one_of(self, numbers: Sequence[int]) -> dict[int, int]:
        literals = {number: self._clauses.fresh() for number in numbers}
        self._clauses.constraints.append(Constraint(tuple(literals.values()), 1, 1))
        return literals

    def _add(self, cell: Cell, numbers: dict[int, int], excuses: Sequence[Sequence[int]]) -> None:
        """`excuses` has, for each copy, literals any of which lets its sum be what it likes."""
        self._numbers[cell] = numbers
        for number, literal in numbers.items():
            if number not in self._variant.allowed_numbers:
                self._clauses.add(-self._clue[cell], -literal)
        if self._variant.is_sum:
            self._add_sums(cell, numbers, excuses)
            return
        for (mine, excuse), (number, literal) in product(zip(self._mines, excuses, strict=True), numbers.items()):
            mines = [mine.get(near, FALSE) for near in self._weights[cell]]
            for rest in self._clauses.meeting(self._variant.relation(cell, number), mines):
                self._clauses.add(*excuse, -literal, *rest)

    def _add_sums(self, cell: Cell, numbers: dict[int, int], excuses: Sequence[Sequence[int]]) -> None:
        self._sums_by_copy[cell] = [self._each_sum(cell, mine) for mine in self._mines]
        for sums, excuse in zip(self._sums_by_copy[cell], excuses, strict=True):
            for total, has_sum in sums.items():
                suitable = [numbers[number] for number in self._variant.shown(cell, total) if number in numbers]
                self._clauses.add(*excuse, *(-literal for literal in has_sum), *suitable)
            for number, literal in numbers.items():  # implied, but it lets the solver reason from a number to the mines
                totals = self._variant.relation(cell, number).totals
                bounds = [sums[total] for total in totals if total in sums] or [[FALSE, FALSE]]
                self._clauses.add(*excuse, -literal, bounds[0][0])
                self._clauses.add(*excuse, -literal, bounds[-1][1])

    def _each_sum(self, cell: Cell, mine: Literals) -> dict[int, list[int]]:
        """For each sum that a clue here can have, literals that say "at least that" and "at most that"."""
        weights = {near: weight for near, weight in self._weights[cell].items() if mine.get(near, FALSE) != FALSE}
        terms = terms_of(list(weights.values()), [mine[near] for near in weights])
        least = sum(weight for weight in weights.values() if weight < 0)
        count = self._clauses.count(terms)
        return {least + held: [at_least(count, held), -at_least(count, held + 1)] for held in range(len(count) + 1)}
