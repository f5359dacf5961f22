"""A board as constraints.

Variable v says that the v-th covered cell, in reading order, holds a mine. A clue that allows two sums gets one more
variable, numbered after those, which says that the smaller sum is the true one. The mines decide such a *selector*, so
it changes no count of solutions.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from gadgets.game import lanes
from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell
from gadgets.game.variant import Variant
from gadgets.game.variations import Window
from verify.core.constraints import Constraint, Problem, Solution, clause

Terms = tuple[int, ...]  # literals, each of which adds 1 to a clue's sum when it holds
Counts = tuple[int, ...]  # how many of them may hold
_IMPOSSIBLE = (-1,)  # no number of terms is this
_NO_CLUE = 255


class ClueConstraints(NamedTuple):
    """What each clue says, by its index on the board. Those that the known mines alone satisfy are left out."""

    variables: int
    by_index: dict[int, Constraint]


def variables(board: Board) -> dict[int, int]:
    """The variable of each covered cell, by its index on the board."""
    return {index: variable for variable, index in enumerate(board.covered, 1)}


def mines(board: Board, solution: Solution) -> tuple[Cell, ...]:
    """The covered cells that hold a mine in a solution, in reading order."""
    covered = board.covered
    return tuple(board.cells([covered[variable - 1] for variable in sorted(solution) if variable <= len(covered)]))


def problem_of(board: Board) -> Problem:
    """Constraints whose solutions match those of the board one to one."""
    _, demands = _demands(board)
    problem = _problem(len(board.covered), dict.fromkeys(demands))
    problem.constraints.extend(window_constraints(board).values())
    return problem


def window_constraints(board: Board) -> dict[Window, Constraint]:
    """What the mine rules say, as a clause for each window that no known cell satisfies."""
    if not board.variant.mine_rules:
        return {}
    variable = {cell: variable for variable, cell in enumerate(board.cells(board.covered), 1)}
    clauses = {}
    for window in board.open_windows():
        covered = [variable[cell] for cell in window.cells if cell in variable]
        clauses[window] = clause(covered if window.rule.needs_mine else [-mine for mine in covered])
    return clauses


def clue_constraints(board: Board) -> ClueConstraints:
    """A constraint of its own for each clue, in reading order. With `window_constraints` they make the problem."""
    by_index = dict(sorted(zip(*_demands(board), strict=True)))
    problem = _problem(len(board.covered), by_index.values())
    return ClueConstraints(problem.variables, dict(zip(by_index, problem.constraints, strict=True)))


def sum_terms(board: Board, variable: dict[int, int], index: int) -> list[int]:
    """Literals whose count differs by a constant from the sum that a clue at this index would have."""
    seen = [near for near in board.neighbours(index) if near in variable]
    return [term for near in seen for term in _terms(variable[near], board.variant.weight(board.cell(near)))]


def floor(board: Board, index: int) -> int:
    """That constant: the sum of a clue at this index when none of its terms holds."""
    weights = {near: board.variant.weight(board.cell(near)) for near in board.neighbours(index)}
    known = sum(weight for near, weight in weights.items() if board.kinds[near] == MINE)
    return known + sum(min(weight, 0) for near, weight in weights.items() if board.kinds[near] == COVERED)


def _terms(variable: int, weight: int) -> Terms:
    """A mine of negative weight lowers the sum, which is to say that a safe cell raises it."""
    return (variable,) * weight if weight >= 0 else (-variable,) * -weight


def _problem(variables: int, demands: Iterable[tuple[Terms, Counts]]) -> Problem:
    constraints = []
    for terms, counts in demands:
        if len(counts) != 1:
            counts = tuple([count for count in counts if 0 <= count <= len(terms)]) or _IMPOSSIBLE
        if len(counts) == 1:
            constraints.append(Constraint(terms, counts[0], counts[0]))
        else:
            smaller, larger = counts
            variables += 1
            constraints.append(Constraint(terms + (variables,) * (larger - smaller), larger, larger))
    return Problem(variables, constraints)


def _demands(board: Board) -> tuple[Iterable[int], Iterator[tuple[Terms, Counts]]]:
    """The indices of the clues that are not yet satisfied, and what each of them demands.

    A large board is mostly clues that see no covered cell, so no Python loop here visits those.
    """
    is_clue, floors = board.mask(CLUES), _floors(board)
    terms = _terms_by_clue(board, is_clue)
    terms |= dict.fromkeys(_miscounts(board, is_clue, floors), ())
    kinds, counts = board.kinds, _count_table(board.variant)
    return terms, zip(terms.values(), [counts[kinds[index]][floors[index]] for index in terms], strict=True)


def miscounts(board: Board) -> list[int]:
    """The indices of the clues that see no covered cell, and are wrong."""
    return _miscounts(board, board.mask(CLUES), _floors(board))


def _miscounts(board: Board, is_clue: bytes, floors: bytes) -> list[int]:
    sees_none_covered = lanes.among(board.around(board.mask([COVERED])), [0])
    wrong = [lanes.differing(board.kinds, floors.translate(shown)) for shown in _shown_tables(board.variant)]
    return lanes.where_all(is_clue, sees_none_covered, *wrong)


def _terms_by_clue(board: Board, is_clue: bytes) -> dict[int, Terms]:
    """For each clue that sees a covered cell, the terms of its sum."""
    variant, phases = board.variant, board.phases
    to_clues = board.offsets(variant.reverse_steps)
    covered: Iterable[tuple[int, int]] = enumerate(board.covered, 1)
    if 4 * len(board.covered) > len(board.kinds):  # as in a game, where no clue sees most of the covered cells
        is_seen = board.around(is_clue, variant.reverse_steps)
        covered = compress(covered, map(is_seen.__getitem__, board.covered))
    unweighted = variant.clue_rule.weights == (1, 1)
    terms: dict[int, Terms] = {}
    for variable, index in covered:
        own = (variable,) if unweighted else _terms(variable, variant.weight(board.cell(index)))
        for offset in to_clues[phases[index]]:
            if is_clue[clue := index + offset]:
                terms[clue] = terms[clue] + own if clue in terms else own
    return terms


def _floors(board: Board) -> bytes:
    """For each index, the sum of a clue there when none of its terms holds, as a position in `variant.totals`."""
    light, dark = _floor_tables(board.variant)
    if light == dark:
        return board.around(board.kinds.translate(light))
    by_colour = [board.kinds.translate(light), board.kinds.translate(dark)]
    return board.around(lanes.merged([lanes.among(board.dark, [0]), board.dark], by_colour))


@lru_cache
def _floor_tables(variant: Variant) -> list[bytes]:
    """What each kind of cell adds to a floor, on light and on dark. All are raised alike so that none is negative."""
    weights = variant.clue_rule.weights
    raised = -min(0, *weights)
    additions = [{MINE: weight, COVERED: min(weight, 0)} for weight in weights]
    return [bytes(raised + addition.get(kind, 0) for kind in range(256)) for addition in additions]


@lru_cache
def _shown_tables(variant: Variant) -> list[bytes]:
    """Tables from a floor to a number that a clue with that sum may show. Between them they give every such number."""
    shown = list(map(variant.shown, variant.totals))
    return [
        bytes(numbers[at] if at < len(numbers) else _NO_CLUE for numbers in shown).ljust(256, bytes([_NO_CLUE]))
        for at in range(max(map(len, shown)))
    ]


@lru_cache
def _count_table(variant: Variant) -> Sequence[Sequence[Counts]]:
    """table[clue][floor]: how many terms may hold."""
    return [[tuple([total - floor for total in variant.sums(clue)]) for floor in variant.totals] for clue in CLUES]
