"""What to do when no single clue gives a move: from a random guess to perfect play when few layouts are left.

A strategy returns a cell to guess, or None if it has deduced something and recorded that in the player's knowledge.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from heapq import nsmallest
from itertools import combinations
from operator import itemgetter
from random import Random
from typing import NamedTuple

from verify.counting.odds import Odds
from verify.counting.sweep import diagram_of
from verify.logic.constraints import Constraint, renumbered
from verify.player.knowledge import Knowledge

_ENDGAME_STEPS = 400_000


Layouts = int  # a set of layouts, with one bit for each


def _perfect_move(known: Knowledge) -> int | None:
    """The cell that wins the most layouts. None if no move tells anything, or if the search would take too long."""
    search = _Endgame(known)
    with known.deadline.attempt(_ENDGAME_STEPS):
        _, cell = search.best(search.all_layouts, sorted(known.unknown))
        return cell
    return None


class _Endgame:
    """A search of the game tree, in which a state is the set of layouts that are still possible."""

    def __init__(self, known: Knowledge) -> None:
        layouts = list(_layouts(known))
        self.all_layouts = (1 << len(layouts)) - 1
        self._deadline = known.deadline
        self._outcomes = {cell: _outcomes(cell, known.near[cell], layouts) for cell in known.unknown}
        self._solved: dict[Layouts, tuple[int, int | None]] = {}

    def best(self, left: Layouts, moves: Sequence[int]) -> tuple[int, int | None]:
        """How many of these layouts can be won, and which of the cells to open for that."""
        if left.bit_count() <= 1:
            return 1, None
        if left not in self._solved:
            self._solved[left] = self._search(left, moves)
        return self._solved[left]

    def _search(self, left: Layouts, moves: Sequence[int]) -> tuple[int, int | None]:
        self._deadline.spend(2 * len(moves))
        options = []
        for cell in moves:
            outcomes = [possible for outcome in self._outcomes[cell] if (possible := outcome & left)]
            if len(outcomes) > 1:  # a cell that can show only one number tells nothing, and may as well wait
                options.append((sum(outcomes).bit_count(), cell, outcomes))
        if not options:
            return 1, None
        options.sort(key=itemgetter(0), reverse=True)  # the safest first
        useful = [cell for _, cell, _ in options]
        most_wins, best_cell = 0, None
        for survived, cell, outcomes in options:
            if survived <= most_wins:
                break
            wins = survived  # an upper bound, until each outcome has been searched
            for outcome in outcomes:
                won, _ = self.best(outcome, useful)
                wins -= outcome.bit_count() - won
                if wins <= most_wins:
                    break
            if wins > most_wins:
                most_wins, best_cell = wins, cell
            if survived == left.bit_count():  # a safe cell costs nothing
                break
        return most_wins, best_cell


def _outcomes(cell: int, near: Sequence[int], layouts: Sequence[frozenset[int]]) -> list[Layouts]:
    """The layouts in which a cell is safe, grouped by the number that it shows."""
    by_number: dict[int, Layouts] = {}
    for position, mines in enumerate(layouts):
        if cell not in mines:
            number = len(mines.intersection(near))
            by_number[number] = by_number.get(number, 0) | (1 << position)
    return list(by_number.values())


def _layouts(known: Knowledge) -> Iterator[frozenset[int]]:
    """Every way to place the hidden mines among the unknown cells."""
    constraints = known.constraints()
    seen = sorted({cell for constraint in constraints for cell in constraint.literals})
    free = sorted(known.unknown.difference(seen))
    leaves_room = Constraint(tuple(seen), known.hidden - len(free), known.hidden)
    for solution in diagram_of(renumbered([*constraints, leaves_room], seen), known.deadline).each():
        mines = [seen[variable - 1] for variable in solution]
        for rest in combinations(free, known.hidden - len(mines)):
            yield frozenset([*mines, *rest])


Strategy = Callable[[Knowledge, Random], int | None]
_ENDGAME = 1500  # with at most so many layouts of the mines left, every line of play is searched
_NEAR_SAFEST = 0.85  # a guess is considered if its safety is at least this share of the safest cell's
_CANDIDATES = 8  # the most guesses that are considered
_FREE_CANDIDATES = 3  # the most of them that touch no clue
_PROGRESS = 0.1  # the worth of a safe next move, beyond its safety
_ROUNDING = 1e-9  # chances that differ by less are equal


class _Outlook(NamedTuple):
    """What the clues and the total say, when they make no cell certain."""

    constraints: Sequence[Constraint]
    layouts: int  # how many layouts of the mines fit
    chances: Mapping[int, float]  # of a mine, in each unknown cell


def single_point(known: Knowledge, random: Random) -> int | None:
    """Deduce nothing more, and guess at random."""
    return random.choice(sorted(known.unknown))


def safest(known: Knowledge, random: Random) -> int | None:
    """Deduce all that the clues and the total imply. Failing that, guess the safest cell."""
    outlook = _deduce(known)
    if outlook is None:
        return None
    return _by_safety(known, outlook.chances)[0]


def lookahead(known: Knowledge, random: Random) -> int | None:
    """Deduce as `safest` does, but weigh each guess together with the move after it, and play endgames exactly."""
    outlook = _deduce(known)
    if outlook is None:
        return None
    if outlook.layouts <= _ENDGAME and (move := _perfect_move(known)):
        return move
    return _coin_toss(known, outlook.constraints) or _best_guess(known, outlook)


STRATEGIES: dict[str, Strategy] = {"single-point": single_point, "constraint": safest, "lookahead": lookahead}


def _deduce(known: Knowledge) -> _Outlook | None:
    """Record the cells that are certain, and return None; or, if there are none, return the outlook for a guess."""
    unknown = len(known.unknown)
    known.compare_clues()
    if len(known.unknown) < unknown:
        return None
    constraints = known.constraints()
    odds = known.odds(constraints, unknown)
    beside_clues, elsewhere = odds.chances()
    chances = dict.fromkeys(sorted(known.unknown), elsewhere) | beside_clues
    for cell, chance in chances.items():
        if chance in (0, 1):
            known.settle(cell, mine=chance == 1)
    if len(known.unknown) < unknown:
        return None
    return _Outlook(constraints, odds.count, chances)


def _by_safety(known: Knowledge, chances: Mapping[int, float]) -> list[int]:
    """The cells, safest first. Of equally safe cells, those with fewer unknown neighbours come first."""
    return sorted(chances, key=lambda cell: (chances[cell], len(known.unknown.intersection(known.near[cell]))))


def _coin_toss(known: Knowledge, constraints: Sequence[Constraint]) -> int | None:
    """One of two cells that nothing can ever tell apart. The guess must be made, and made early it may help."""
    for constraint in constraints:
        if len(constraint.literals) == 2:
            one, other = constraint.literals
            see_only_one = set(known.near[one]).symmetric_difference(known.near[other]) - {one, other}
            if see_only_one <= known.mines:
                return one
    return None


def _best_guess(known: Knowledge, outlook: _Outlook) -> int:
    """The candidate of the greatest worth, and of equals the safest."""
    candidates = _candidates(known, outlook)
    best = candidates[0]
    if len(candidates) == 1:
        return best
    best_worth = 0.0
    for cell in candidates:
        worth = _worth(known, outlook, cell, to_beat=best_worth)
        if worth > best_worth:
            best, best_worth = cell, worth
    return best


def _candidates(known: Knowledge, outlook: _Outlook) -> list[int]:
    """The few cells that are worth a closer look, safest first."""
    chances = outlook.chances
    frontier = {cell for constraint in outlook.constraints for cell in constraint.literals}
    cells = sorted([*frontier, *_free_candidates(known, frontier)])
    least_safety = _NEAR_SAFEST * (1 - min(chances.values()))
    safe_enough = {cell: chances[cell] for cell in cells if 1 - chances[cell] >= least_safety}
    return _by_safety(known, safe_enough)[:_CANDIDATES]


def _free_candidates(known: Knowledge, frontier: set[int]) -> list[int]:
    """A few of the free cells, which are those that touch no clue: the ones with the fewest free neighbours."""
    free = known.unknown - frontier

    def neighbour_counts(cell: int) -> tuple[int, int]:
        return len(free.intersection(known.near[cell])), len(known.near[cell])

    # Cells with the same counts and the same neighbours on the frontier are alike, so one stands for them all.
    one_of_each = {}
    for cell in sorted(free):
        one_of_each[neighbour_counts(cell), tuple(frontier.intersection(known.near[cell]))] = cell
    return nsmallest(_FREE_CANDIDATES, one_of_each.values(), key=lambda cell: (neighbour_counts(cell), cell))


def _worth(known: Knowledge, outlook: _Outlook, cell: int, to_beat: float) -> float:
    """The chance to survive a guess at this cell and the move after it, with a bonus where that move is safe.

    It is summed over the numbers that the cell could show. It is 0 for a guess that would tell nothing, and as soon as
    it is clear that it cannot exceed `to_beat`.
    """
    around = tuple(sorted(known.unknown.intersection(known.near[cell])))
    if_safe = [_without(cell, constraint) for constraint in outlook.constraints]
    safety = 1 - outlook.chances[cell]
    worth = 0.0
    untried = safety  # the chance that the cell shows a number that has not been tried yet
    for number in range(len(around) + 1):
        if untried < _ROUNDING:
            break
        if worth + untried * (1 + _PROGRESS) <= to_beat:
            return 0.0
        odds = known.odds([*if_safe, Constraint(around, number, number)], len(known.unknown) - 1)
        if not odds.count:
            continue
        share = odds.count / outlook.layouts
        lowest, second_lowest = _two_lowest_chances(odds)
        if lowest == 0:
            worth += share * (1 + _PROGRESS)
        elif share > safety - _ROUNDING:  # the number is known beforehand, and leads to no safe cell
            return 0.0
        else:
            worth += share * (1 - 0.8 * lowest - 0.2 * second_lowest)  # a second good guess counts for a little
        untried -= share
    return worth


def _without(cell: int, constraint: Constraint) -> Constraint:
    """What the constraint says of the other cells, if this one is safe."""
    if cell not in constraint.literals:
        return constraint
    return constraint._replace(literals=tuple(other for other in constraint.literals if other != cell))


def _two_lowest_chances(odds: Odds) -> list[float]:
    """The chances of a mine in the two safest cells. Where fewer than two cells are left, the rest count as mines."""
    beside_clues, elsewhere = odds.chances()
    free = [elsewhere] * min(odds.free, 2)
    return nsmallest(2, [*beside_clues.values(), *free, 1.0, 1.0])
