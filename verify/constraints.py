"""The one constraint type, and a board as constraints.

Variables count from 1. A literal is a variable or, negated, its negative, as in DIMACS.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gadgets.board import CLUES, MINE, Board, nonzero, within
from gadgets.grid import Cell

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
    return tuple(board.cell(board.covered[variable - 1]) for variable in sorted(solution))


def _clues(board: Board) -> dict[int, tuple[tuple[int, ...], int]]:
    kinds, offsets, phases = board.kinds, board.offsets, board.phases
    is_clue, known = board.mask(CLUES), board.around(board.mask((MINE,)))
    seen: dict[int, tuple[int, ...]] = {}
    for variable, index in enumerate(board.covered, 1):
        own = (variable,)
        for offset in offsets[phases[index]]:
            if is_clue[near := index + offset]:
                seen[near] = seen[near] + own if near in seen else own
    differs = (int.from_bytes(kinds) ^ int.from_bytes(known)).to_bytes(len(kinds))
    for index in nonzero(within(is_clue, differs)):
        if index not in seen:
            seen[index] = ()
    return {index: (literals, kinds[index] - known[index]) for index, literals in seen.items()}


def clues(board: Board) -> dict[int, Constraint]:
    """What each clue says, by board index. Those that the known mines alone satisfy are left out."""
    return {index: exactly(count, literals) for index, (literals, count) in sorted(_clues(board).items())}


def problem_of(board: Board) -> Problem:
    distinct = dict.fromkeys(_clues(board).values())
    return Problem(len(board.covered), [Constraint(literals, count, count) for literals, count in distinct])
