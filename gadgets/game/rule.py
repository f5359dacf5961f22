"""A rule, as one file states it, and the game that a mix of rules makes. docs/reference/rules.md has the meanings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import reduce
from itertools import combinations, permutations
from math import atan2, prod
from operator import or_
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError, quote
from gadgets.game.grid import Cell, Grid, Steps, minus, plus
from gadgets.game.relation import Relation
from gadgets.game.variant import CLUES, CORNER, Origin, Variant, WindowRule, is_dark

Values = Mapping[int, Relation]  # for each value that a clue can read, the patterns that give it
# What a clue may read from the lengths of the runs of mines in its ring, which come shortest first.
RUNS: dict[str, Callable[[Sequence[int]], int]] = {
    "runs": len,
    "longest-run": lambda lengths: max(lengths, default=0),
    "run-lengths": lambda lengths: int("".join(map(str, lengths)) or 0),
}


class Adjustment(NamedTuple):
    """From the value that a clue reads to the numbers that it may show. The fields apply in this order."""

    absolute: bool = False
    modulo: int | None = None
    at_most: int | None = None
    off_by: tuple[int, ...] = (0,)

    def applied(self, values: Iterable[int]) -> set[int]:
        """What these values may become."""
        numbers = set()
        for value in values:
            number = abs(value) if self.absolute else value
            if self.modulo is not None:
                number %= self.modulo
            if self.at_most is not None:
                number = min(number, self.at_most)
            numbers |= {number + error for error in self.off_by}
        return numbers


class Rule(NamedTuple):
    """What it leaves at the default, another rule of a mix may set."""

    origin: Origin
    grid: Grid | None = None  # None if it suits any
    steps: Steps | None = None  # to the cells that a clue sees
    weights: tuple[int, ...] | None = None  # of those cells
    dark: int = 1  # the factor for a mine on a dark cell
    runs: str | None = None  # one of `RUNS`, in place of a sum
    values: tuple[Values, Values] | None = None  # in place of a sum: for a clue on a light cell, and on a dark one
    adjustment: Adjustment = Adjustment()
    windows: tuple[WindowRule, ...] = ()
    has_hidden_cells: bool = False

    @property
    def reads_no_sum(self) -> bool:
        """Whether it says by itself what a clue reads, so that no other rule may choose or weigh the cells."""
        return self.runs is not None or self.values is not None

    @property
    def changes_clue(self) -> bool:
        """Whether it changes what a clue makes of the cells that it sees."""
        return self.reads_no_sum or self.weights is not None or self.dark != 1 or self.adjustment != Adjustment()


def steps_from(grid: Grid, centre: Cell, cells: Iterable[Cell]) -> Steps:
    """The steps, in each phase, to cells that lie as these do around the centre. A triangle turns them with it."""
    vectors = [minus(grid.point(cell), grid.point(centre)) for cell in cells]
    steps = {}
    for own in CORNER:
        way = 1 if grid.outline(own) == grid.outline(centre) else -1
        steps[grid.phase(*own)] = tuple(minus(grid.cell(plus(grid.point(own), one, way)), own) for one in vectors)
    return tuple(steps[phase] for phase in sorted(steps))


def mixed(grid: Grid, rules: Iterable[Rule]) -> Variant:
    """The game that has all these rules, in any order. Raises `InputError` unless that has just one meaning."""
    rules = sorted(rules, key=_rank)
    for rule in rules:
        if rule.grid not in (None, grid):
            raise InputError(f"{quote(rule.origin.name)} is for the {rule.grid} grid, and this is the {grid} grid")
    for one, other in combinations(rules, 2):
        if clash := _clash(one, other) or _clash(other, one):
            raise InputError(f"{quote(one.origin.name)} and {quote(other.origin.name)} {clash}")
    steps, values = _values(grid, rules)
    shown = _shown(rules, sorted({*values[0], *values[1]}))
    numbers = sorted(set().union(*shown.values()))
    if not 0 < len(numbers) <= len(CLUES):
        raise InputError(f"a game has from 1 to {len(CLUES)} different clues, and this one would have {len(numbers):,}")
    spare = [kind for kind in CLUES if kind not in numbers]
    large = [number for number in numbers if number not in CLUES]
    large_numbers = dict(zip(spare[len(spare) - len(large) :], large, strict=True))
    kinds = {number: number for number in numbers} | {number: kind for kind, number in large_numbers.items()}
    light, dark = ({kinds[number]: _allowing(number, shown, own) for number in numbers} for own in values)
    return Variant(
        grid,
        steps,
        (light, dark),
        window_rules=tuple(window for rule in rules for window in rule.windows),
        has_hidden_cells=any(rule.has_hidden_cells for rule in rules),
        large_numbers=large_numbers,
        origins=tuple(rule.origin for rule in rules),
    )


def _rank(rule: Rule) -> tuple[bool, bool, bool, int, str]:
    """Rules are listed by what they change: the neighbours, the clue, the mines by ever larger windows, the cells."""
    cells = max((len(window.steps[0]) for window in rule.windows), default=0)
    return rule.steps is None, not rule.changes_clue, not rule.windows, cells, rule.origin.name


def _clash(one: Rule, other: Rule) -> str | None:
    if one.steps and other.steps:
        return "both change the cells that a clue sees: choose one"
    if one.reads_no_sum and (other.reads_no_sum or other.steps or other.dark != 1):
        return "both say what a clue reads, and have no meaning together: choose one"
    if one.runs == "run-lengths" and other.adjustment != Adjustment():
        return "have no meaning together, since the digits of such a clue are no one number: choose one"
    return None


def _values(grid: Grid, rules: Sequence[Rule]) -> tuple[Steps, tuple[Values, Values]]:
    """The cells that a clue sees, and what it reads there."""
    steps = next((rule.steps for rule in rules if rule.steps), grid.adjacent)
    for rule in rules:
        if rule.values:
            return steps, rule.values
        if rule.runs:
            steps = steps_from(grid, (0, 0), steps[0])
            values = run_values(grid, steps[0], RUNS[rule.runs])
            return steps, (values, values)
    own = next((rule.weights for rule in rules if rule.weights), (1,) * len(steps[0]))
    factor = prod(rule.dark for rule in rules)
    by_colour = [
        tuple(one * factor if is_dark(plus(centre, step)) else one for one, step in zip(own, steps[0], strict=True))
        for centre in CORNER[:2]
    ]
    if max(sum(map(abs, weights)) for weights in by_colour) > limits.WEIGHT:
        raise InputError(f"the weights of a clue's cells add up to more than the limit of {limits.WEIGHT}")
    least, most = (sum(bound(0, *pair) for pair in zip(*by_colour, strict=True)) for bound in (min, max))
    light, dark = ({n: Relation.of_totals(weights, [n]) for n in range(least, most + 1)} for weights in by_colour)
    return steps, (light, dark)


def run_values(grid: Grid, cells: Sequence[Cell], read: Callable[[Sequence[int]], int]) -> Values:
    """What a clue at (0, 0) reads from the runs of mines in the ring of these cells."""

    def angle(place: int) -> float:
        (x, y), (centre_x, centre_y) = grid.centre(cells[place]), grid.centre((0, 0))
        return atan2(y - centre_y, x - centre_x)

    ring = sorted(range(len(cells)), key=angle)
    tables: dict[int, int] = {}
    for pattern in range(1 << len(cells)):
        first, gap, rest = "".join(str(pattern >> place & 1) for place in ring).partition("0")
        value = read(sorted(len(run) for run in (rest + first if gap else first).split("0") if run))
        tables[value] = tables.get(value, 0) | 1 << pattern
    return {value: Relation.of_table(table, len(cells)) for value, table in tables.items()}


def _shown(rules: Sequence[Rule], values: Sequence[int]) -> dict[int, set[int]]:
    """The numbers that each value may show, which must be the same in whichever order the rules adjust it."""
    adjusting = [rule for rule in rules if rule.adjustment != Adjustment()]

    def shown(order: Sequence[Rule], value: int) -> set[int]:
        numbers = reduce(lambda numbers, rule: rule.adjustment.applied(numbers), order, {value})
        return {number for number in numbers if number >= 0}

    if len(adjusting) > limits.ADJUSTMENTS:
        raise InputError(f"at most {limits.ADJUSTMENTS} rules of a mix may change the number that a clue shows")
    for order in permutations(adjusting):
        if any(shown(order, value) != shown(adjusting, value) for value in values):
            names = " and ".join(quote(rule.origin.name) for rule in adjusting)
            raise InputError(f"{names} change what a clue shows, and their order would matter: write one rule file")
    return {value: shown(adjusting, value) for value in values}


def _allowing(number: int, shown: Mapping[int, set[int]], values: Values) -> Relation:
    some = next(iter(values.values()))
    nothing = Relation(some.weights, 0, some.is_sum)
    return reduce(or_, [relation for value, relation in values.items() if number in shown[value]], nothing)
