"""A gate: a relation among a few variables, as a table that says in how many ways each of their values can occur."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, compress
from operator import mul
from typing import NamedTuple

from gadgets.game.relation import Clause, clauses_of_table
from verify.core.constraints import Constraint, renamed

Ways = tuple[int, ...]  # by row; bit i of a row's number is the value of the gate's i-th variable


class Gate(NamedTuple):
    """`ways[row]` is how many solutions the cells inside the gate have when its variables spell that row."""

    variables: tuple[int, ...]
    ways: Ways

    def clauses(self) -> list[Clause]:
        """Clauses that hold in just the rows which have a way."""
        return [renamed(places, (0, *self.variables)) for places in clauses_allowing(self.ways)]

    def projected(self, first: int, others: Container[int]) -> "Gate":
        """What the gate allows for one of its variables, followed by those of the rest that are among `others`."""
        variables = (first, *(own for own in self.variables if own in others))
        return Gate(variables, _projected(self.ways, tuple(map(self.variables.index, variables))))

    def decides_first(self) -> bool:
        """Whether the other variables never leave the first a choice."""
        return not any(map(mul, self.ways[::2], self.ways[1::2]))

    def ties(self) -> list["Gate"]:
        """Gates that this one implies, each of which makes a variable constant, or two equal or opposite."""
        return [Gate(tuple([self.variables[at] for at in places]), ways) for places, ways in _ties(self.ways)]


@lru_cache(4096)
def _ties(ways: Ways) -> Sequence[tuple[tuple[int, ...], Ways]]:
    width = len(ways).bit_length() - 1
    ties = []
    for places in [*combinations(range(width), 1), *combinations(range(width), 2)]:
        table = _projected(ways, places)
        if table in ((1, 0), (0, 1), (1, 0, 0, 1), (0, 1, 1, 0)):
            ties.append((places, table))
    return ties


@lru_cache(4096)
def _projected(ways: Ways, places: tuple[int, ...]) -> Ways:
    seen = set(compress(_restricted(places, len(ways).bit_length() - 1), ways))
    return tuple([int(row in seen) for row in range(1 << len(places))])


def gate_of(constraint: Constraint) -> Gate:
    """The gate that allows just what a constraint with no guard does."""
    variables = tuple(dict.fromkeys(map(abs, constraint.literals)))
    place = {variable: at for at, variable in enumerate(variables, 1)}
    literals = renamed(constraint.literals, place)
    return Gate(variables, _ways_of(literals, constraint.low, constraint.high))


@lru_cache(4096)
def _ways_of(literals: Clause, low: int, high: int) -> Ways:
    rows = range(1 << max(map(abs, literals), default=0))
    sums = (len([x for x in literals if bool(row >> (abs(x) - 1) & 1) == (x > 0)]) for row in rows)
    return tuple([int(low <= total <= high) for total in sums])


def summed_out(variable: int, gates: Sequence[Gate]) -> Gate:
    """The product of the gates, summed over both values of one of their variables."""
    place = {variable: 0}
    shapes = [(tuple([place.setdefault(own, len(place)) for own in gate.variables]), gate.ways) for gate in gates]
    return Gate(tuple(place)[1:], _summed_out(tuple(shapes), len(place)))


@lru_cache(4096)  # a board repeats a few shapes many times
def _summed_out(shapes: tuple[tuple[tuple[int, ...], Ways], ...], width: int) -> Ways:
    product = [1] * (1 << width)
    for places, ways in shapes:
        product = [so_far * ways[row] for so_far, row in zip(product, _restricted(places, width), strict=True)]
    return tuple([product[row] + product[row + 1] for row in range(0, len(product), 2)])


@lru_cache(4096)
def _restricted(places: tuple[int, ...], width: int) -> Sequence[int]:
    """For each row over so many variables, the row that those at these places spell."""
    rows = [0]
    for place in range(width):
        bit = 1 << places.index(place) if place in places else 0
        rows += [row + bit for row in rows]
    return rows


@lru_cache(4096)
def clauses_allowing(ways: Ways) -> Sequence[Clause]:
    """Few clauses, over places counted from 1, that hold in just the rows which have a way."""
    return clauses_of_table(sum([1 << row for row, count in enumerate(ways) if count]), len(ways).bit_length() - 1)


def extra_bits(ways: Ways) -> int:
    """How many binary digits it takes to number the ways of any one row."""
    return max(max(ways) - 1, 0).bit_length()


@lru_cache(4096)
def clauses_counting(ways: Ways) -> Sequence[Clause]:
    """Clauses with as many solutions in each row as it has ways. The places after the gate's own are `extra_bits`.

    Those bits spell a number, which must be less than the ways of the row.
    """
    clauses = list(clauses_allowing(ways))
    width = len(ways).bit_length() - 1
    bits = range(width + 1, width + 1 + extra_bits(ways))
    for count in sorted(set(ways) - {0}):
        other_rows = clauses_allowing(tuple([int(other != count) for other in ways]))
        clauses += [(*unless, *bound) for bound in _at_most(count - 1, bits) for unless in other_rows]
    return clauses


def _at_most(number: int, bits: Sequence[int]) -> Iterator[Clause]:
    """Clauses which say that the bits, lowest first, spell no more than the number."""
    higher_ones: list[int] = []
    for at in reversed(range(len(bits))):
        if number >> at & 1:
            higher_ones.append(-bits[at])
        else:
            yield (*higher_ones, -bits[at])
