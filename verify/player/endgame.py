"""Perfect play when few layouts are left: the move that wins the most of them, by searching every line."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import itemgetter

from verify.counting.sweep import diagram_of
from verify.logic.constraints import Constraint, renumbered
from verify.player.knowledge import Knowledge

_STEPS = 400_000


Layouts = int  # a set of layouts, with one bit for each


def best_move(known: Knowledge) -> int | None:
    """The cell to open. None if no move tells anything, or if the search would take too long."""
    search = _Search(known)
    with known.deadline.attempt(_STEPS):
        _, cell = search.best(search.all_layouts, sorted(known.unknown))
        return cell
    return None


class _Search:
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
