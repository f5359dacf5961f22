"""A board as constraints.

Variable v says that the v-th covered cell, in reading order, holds a mine. A sum that may have totals with gaps between
them gets a *selector* for each gap, numbered after the cells, which says that the total lies below that gap. The mines
decide the selectors, so these change no count of solutions.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import compress, count, pairwise
from typing import NamedTuple

from gadgets.game import lanes
from gadgets.game.board import CLUES, COVERED, MINE, Board
from gadgets.game.grid import Cell
from gadgets.game.relation import Relation
from gadgets.game.variant import Variant, Window
from verify.logic.constraints import Constraint, Problem, Solution, clause, renamed

Condition = int | Window  # a clue, by its board index, or a place where a rule on mines applies
Fresh = Callable[[], int]  # gives a variable that is not yet in use
Terms = tuple[int, ...]  # literals, each of which adds 1 to a sum when it holds
Demand = tuple[Relation, tuple[int, ...]]  # a relation, and the variables of its cells
_NO_CLUE = 255


class Conditions(NamedTuple):
    """What each clue and then each window says. Those that the known cells alone satisfy are left out."""

    variables: int
    says: dict[Condition, Sequence[Constraint]]


def variables(board: Board) -> dict[int, int]:
    """The variable of each covered cell, by its index on the board."""
    return {index: variable for variable, index in enumerate(board.covered, 1)}


def mines(board: Board, solution: Solution) -> tuple[Cell, ...]:
    """The covered cells that hold a mine in a solution, in reading order."""
    covered = board.covered
    return tuple(board.cells([covered[variable - 1] for variable in sorted(solution) if variable <= len(covered)]))


def problem_of(board: Board) -> Problem:
    """Constraints whose solutions match those of the board one to one."""
    selectors = count(len(board.covered) + 1)
    if board.variant.shows_count:  # the same as below, with no relation for each of perhaps millions of clues
        kinds, known = board.kinds, _known_counts(board)
        needs = dict.fromkeys([(terms, kinds[at] - known[at]) for at, terms in _unsettled_clues(board, known).items()])
        constraints = [Constraint(terms, need, need) for terms, need in needs]
    else:
        constraints = _all_of(_clue_demands(board).values(), selectors.__next__)
    constraints += _all_of(_window_demands(board).values(), selectors.__next__)
    return Problem(next(selectors) - 1, constraints)


def conditions_of(board: Board) -> Conditions:
    """The same, with constraints of its own for each condition."""
    selectors = count(len(board.covered) + 1)
    demands: list[tuple[Condition, Demand]] = [*sorted(_clue_demands(board).items()), *_window_demands(board).items()]
    says = {condition: constraints_of(*demand, selectors.__next__) for condition, demand in demands}
    return Conditions(next(selectors) - 1, says)


def constraints_of(relation: Relation, cells: Sequence[int], fresh: Fresh) -> Sequence[Constraint]:
    """Constraints which say that the variables of these cells meet the relation."""
    if not relation.is_sum:
        return [clause(renamed(places, (0, *cells))) for places in relation.clauses]
    terms = terms_of(relation.weights, cells)
    counts = [total - relation.least for total in relation.totals]
    if not counts:
        return [Constraint(terms, -1, -1)]
    if len(counts) == counts[-1] - counts[0] + 1:
        return [Constraint(terms, counts[0], counts[-1])]
    selectors = [fresh() for _ in counts[1:]]
    for selector, (smaller, larger) in zip(selectors, pairwise(counts), strict=True):
        terms += (selector,) * (larger - smaller)
    return [Constraint(terms, counts[-1], counts[-1]), *(clause([-low, high]) for low, high in pairwise(selectors))]


def terms_of(weights: Sequence[int], cells: Sequence[int]) -> Terms:
    """Literals whose count differs by a constant from a sum. A negative weight is as if a safe cell raised it."""
    pairs = zip(cells, weights, strict=True)
    return tuple([cell if weight > 0 else -cell for cell, weight in pairs for _ in range(abs(weight))])


def clue_demand(board: Board, variable: dict[int, int], index: int, clue: int) -> Demand:
    """What this clue at this index would say of the covered cells that it sees."""
    seen = board.neighbours(index)
    known = tuple([None if near in variable else board.kinds[near] == MINE for near in seen])
    relation = board.variant.relation(board.cell(index), clue).given(known)
    return relation, tuple([variable[near] for near in seen if near in variable])


def miscounts(board: Board) -> list[int]:
    """The indices of the clues that see no covered cell, and are wrong."""
    if board.variant.counts_alike:
        return _miscounts(board, _known_counts(board))
    return [index for index, (_, cells) in sorted(_clue_demands(board).items()) if not cells]


def _all_of(demands: Iterable[Demand], fresh: Fresh) -> list[Constraint]:
    return [one for relation, cells in dict.fromkeys(demands) for one in constraints_of(relation, cells, fresh)]


def _window_demands(board: Board) -> dict[Window, Demand]:
    if not board.variant.window_rules:
        return {}
    variable = {cell: variable for variable, cell in enumerate(board.cells(board.covered), 1)}
    return {
        window: (relation, tuple([variable[cell] for cell in window.cells if cell in variable]))
        for window, relation in board.open_windows()
    }


def _clue_demands(board: Board) -> dict[int, Demand]:
    """For each clue that is not yet satisfied, by its index, what it demands."""
    if board.variant.counts_alike:
        known, relation = _known_counts(board), _count_relations(board.variant)
        unsettled = _unsettled_clues(board, known).items()
        return {at: (relation(board.kinds[at], known[at], len(terms)), terms) for at, terms in unsettled}
    variable = variables(board)
    return {
        index: (relation, tuple([variable[near] for near in board.neighbours(index) if near in variable]))
        for index, relation in board.open_clues()
    }


# The fast path, for a clue that depends only on how many mines it sees. A large board is mostly clues that see no
# covered cell, and no Python loop here visits those.


def _known_counts(board: Board) -> bytes:
    return board.around(board.mask([MINE]))


def _unsettled_clues(board: Board, known: bytes) -> dict[int, Terms]:
    """The variables that each clue sees, if it sees any or is wrong."""
    variant, phases, is_clue = board.variant, board.phases, board.mask(CLUES)
    to_clues = board.offsets(variant.reverse_steps)
    covered: Iterator[tuple[int, int]] = enumerate(board.covered, 1)
    if 4 * len(board.covered) > len(board.kinds):  # as in a game, where no clue sees most of the covered cells
        is_seen = board.around(is_clue, variant.reverse_steps)
        covered = compress(covered, map(is_seen.__getitem__, board.covered))
    terms: dict[int, Terms] = {}
    for variable, index in covered:
        own = (variable,)
        for offset in to_clues[phases[index]]:
            if is_clue[clue := index + offset]:
                terms[clue] = terms[clue] + own if clue in terms else own
    return terms | dict.fromkeys(_miscounts(board, known), ())


def _miscounts(board: Board, known: bytes) -> list[int]:
    sees_none_covered = lanes.among(board.around(board.mask([COVERED])), [0])
    wrong = [lanes.differing(board.kinds, known.translate(shown)) for shown in _shown_tables(board.variant)]
    return lanes.where_all(board.mask(CLUES), sees_none_covered, *wrong)


@lru_cache
def _shown_tables(variant: Variant) -> list[bytes]:
    """Tables from a count to a clue that it allows. Between them they give every such clue."""
    shown = [variant.shown((0, 0), mines) for mines in range(variant.degree + 1)]
    return [
        bytes(clues[at] if at < len(clues) else _NO_CLUE for clues in shown).ljust(256, bytes([_NO_CLUE]))
        for at in range(max(map(len, shown)))
    ]


@lru_cache
def _count_relations(variant: Variant) -> Callable[[int, int, int], Relation]:
    @lru_cache(None)
    def relation(clue: int, known: int, covered: int) -> Relation:
        return Relation.of_totals((1,) * covered, [total - known for total in variant.relation((0, 0), clue).totals])

    return relation
