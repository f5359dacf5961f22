"""Perfect play when few layouts are left: the move that wins the most of them, by searching every line."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from verify.core.constraints import Constraint, Problem
from verify.counting.diagram import Diagram
from verify.player.knowledge import Knowledge

_STEPS = 400_000


def best_move(known: Knowledge) -> int | None:
    """None if the search would take too long."""
    cells = sorted(known.unknown)
    layouts = list(_layouts(known))
    # For each cell, the layouts in which it is safe, grouped by the number that it shows: one bit for each layout.
    shows: dict[int, list[int]] = {}
    for cell in cells:
        groups: dict[int, int] = {}
        for at, mines in enumerate(layouts):
            if cell not in mines:
                number = len(mines.intersection(known.near[cell]))
                groups[number] = groups.get(number, 0) | 1 << at
        shows[cell] = list(groups.values())
    solved: dict[int, tuple[int, int]] = {}

    def best(left: int, moves: Sequence[int]) -> tuple[int, int]:
        """How many of these layouts can be won, and the cell to open."""
        if not left & (left - 1):
            return 1, 0
        if left not in solved:
            known.deadline.spend(2 * len(moves))
            options = []
            for cell in moves:
                parts = [part for group in shows[cell] if (part := group & left)]
                if len(parts) > 1:  # a cell that can show only one number tells nothing, and may as well wait
                    options.append((sum(parts).bit_count(), cell, parts))
            options.sort(key=lambda option: -option[0])
            live, most = [cell for _, cell, _ in options], (0, 0) if options else (1, 0)
            for safe, cell, parts in options:
                if safe <= most[0]:
                    break
                wins = safe
                for part in parts:
                    if (wins := wins - part.bit_count() + best(part, live)[0]) <= most[0]:
                        break
                most = max(most, (wins, cell), key=lambda outcome: outcome[0])
                if safe == left.bit_count():  # a safe cell costs nothing
                    break
            solved[left] = most
        return solved[left]

    with known.deadline.attempt(_STEPS):
        return best((1 << len(layouts)) - 1, cells)[1] or None
    return None


def _layouts(known: Knowledge) -> Iterator[frozenset[int]]:
    constraints = known.constraints()
    bound = [0, *sorted({cell for constraint in constraints for cell in constraint.literals})]
    free, number = sorted(known.unknown.difference(bound)), {cell: at for at, cell in enumerate(bound)}
    local = [c._replace(literals=tuple(number[cell] for cell in c.literals)) for c in constraints]
    local.append(Constraint(tuple(range(1, len(bound))), known.hidden - len(free), known.hidden))
    for solution in Diagram(Problem(len(bound) - 1, local), known.deadline).each():
        for rest in combinations(free, known.hidden - len(solution)):
            yield frozenset([*(bound[at] for at in solution), *rest])
