"""The one constraint type, and a board as constraints.

Variables count from 1. A literal is a variable or, negated, its negative, as in DIMACS.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from operator import sub
from typing import NamedTuple

from gadgets.game.board import CLUES, Board, nonzero, within
from gadgets.game.grid import Cell

Solution = frozenset[int]  # the variables that are true


class Constraint(NamedTuple):
    """If every literal of the guard holds, then from `low` to `high` of `literals` do. A repeat counts twice."""

    literals: tuple[int, ...]
    low: int
    high: int
    guard: tuple[int, ...] = ()


class Problem(NamedTuple):
    variables: int
    constraints: list[Constraint]


def exactly(count: int, literals: Iterable[int], guard: tuple[int, ...] = ()) -> Constraint:
    return Constraint(tuple(literals), count, count, guard)


def clause(literals: Iterable[int]) -> Constraint:
    literals = tuple(literals)
    return Constraint(literals, 1, len(literals))


def unguarded(constraints: Iterable[Constraint]) -> Iterator[Constraint]:
    """The same conditions with no guards: a guard that fails counts enough times to meet the bound by itself."""
    for literals, low, high, guard in constraints:
        excuses = tuple(-literal for literal in guard)
        for terms, least in ((literals, low), (tuple(-literal for literal in literals), len(literals) - high)):
            if guard and least > 0:
                yield Constraint(terms + excuses * least, least, len(terms) + least * len(excuses))
        if not guard:
            yield Constraint(literals, low, high)


def holds(literal: int, solution: Solution) -> bool:
    return (abs(literal) in solution) == (literal > 0)


def how_many(literals: Iterable[int], solution: Solution) -> int:
    return sum([literal in solution if literal > 0 else -literal not in solution for literal in literals])


def fix(literals: Sequence[int], values: Iterable[int]) -> list[int]:
    """The literals that hold when these have these values."""
    return [literal if value else -literal for literal, value in zip(literals, values, strict=True)]


def variables(board: Board) -> dict[int, int]:
    """Variable v says that the v-th covered cell, in reading order, holds a mine. This maps board indices to them."""
    return {index: variable for variable, index in enumerate(board.covered, 1)}


def mines(board: Board, solution: Solution) -> tuple[Cell, ...]:
    covered = board.covered  # a rule table has further variables
    return tuple(board.cells([covered[variable - 1] for variable in sorted(solution) if variable <= len(covered)]))


def _clues(board: Board) -> tuple[Iterable[int], Iterable[tuple[tuple[int, ...], int]]]:
    """Board indices of clues; and for each, its covered neighbours and how many mines they must hold."""
    kinds, offsets, phases, sights = board.kinds, board.offsets, board.phases, board.sights()
    is_clue, known = board.mask(CLUES), sights.translate(_KNOWN)
    seen: dict[int, tuple[int, ...]] = {}
    covered: Iterable[tuple[int, int]] = enumerate(board.covered, 1)
    if 4 * len(board.covered) > len(kinds):  # as in a game, where most covered cells touch no clue
        covered = compress(covered, map(board.around(is_clue).__getitem__, board.covered))
    for variable, index in covered:
        own = (variable,)
        for offset in offsets[phases[index]]:
            if is_clue[near := index + offset]:
                seen[near] = seen[near] + own if near in seen else own
    differs = (int.from_bytes(kinds) ^ int.from_bytes(known)).to_bytes(len(kinds))
    seen |= dict.fromkeys(nonzero(within(is_clue, within(sights.translate(_NONE_COVERED), differs))), ())
    return seen, zip(seen.values(), map(sub, map(kinds.__getitem__, seen), map(known.__getitem__, seen)), strict=True)


_KNOWN, _NONE_COVERED = bytes(sight % 16 for sight in range(256)), bytes(sight < 16 for sight in range(256))


def clues(board: Board) -> dict[int, Constraint]:
    """What each clue says, by board index. Those that the known mines alone satisfy are left out."""
    return {index: exactly(count, literals) for index, (literals, count) in sorted(zip(*_clues(board), strict=True))}


def problem_of(board: Board) -> Problem:
    distinct = dict.fromkeys(_clues(board)[1])
    return Problem(len(board.covered), [Constraint(literals, count, count) for literals, count in distinct])
