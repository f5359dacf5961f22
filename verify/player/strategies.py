"""What to do when no single clue gives a move. A strategy returns a cell to guess, or None if it has found more."""

from collections.abc import Callable, Mapping, Sequence
from heapq import nsmallest
from random import Random

from verify.core.constraints import Constraint
from verify.player.endgame import best_move
from verify.player.knowledge import Knowledge

Strategy = Callable[[Knowledge, Random], int | None]
_ENDGAME = 1500  # layouts
_NEAR_SAFEST = 0.85
_CANDIDATES = 8
_PROGRESS = 0.1  # the worth of a safe next move, beyond its safety


def single_point(known: Knowledge, random: Random) -> int | None:
    return random.choice(sorted(known.unknown))


def safest(known: Knowledge, random: Random) -> int | None:
    """All that the clues and the total imply; failing that, the safest cell, and of equals the most enclosed."""
    return _deduce(known, lambda chances, *_: _by_safety(known, chances)[0])


def lookahead(known: Knowledge, random: Random) -> int | None:
    """The same, but a guess is worth its own safety times that of the move after it, and endgames are exact."""

    def guess(chances: Mapping[int, float], constraints: Sequence[Constraint], count: int) -> int:
        if move := (count <= _ENDGAME and best_move(known)) or _coin_toss(known, constraints):
            return move
        cells = _candidates(known, chances, constraints)
        best = 0.0, cells[0]
        for cell in cells if len(cells) > 1 else ():
            if (worth := _worth(known, cell, 1 - chances[cell], constraints, count, best[0])) > best[0]:
                best = worth, cell
        return best[1]

    return _deduce(known, guess)


STRATEGIES: dict[str, Strategy] = {"single-point": single_point, "constraint": safest, "lookahead": lookahead}


def _deduce(known: Knowledge, guess: Callable[[Mapping[int, float], Sequence[Constraint], int], int]) -> int | None:
    before = len(known.unknown)
    known.compare_clues()
    if len(known.unknown) < before:
        return None
    odds = known.odds(constraints := known.constraints(), before)
    bound, free = odds.chances()
    chances = dict.fromkeys(sorted(known.unknown), free) | bound
    for cell, chance in chances.items():
        if chance in (0, 1):
            known.settle(cell, mine=chance == 1)
    return None if len(known.unknown) < before else guess(chances, constraints, odds.count)


def _by_safety(known: Knowledge, chances: Mapping[int, float]) -> list[int]:
    return sorted(chances, key=lambda cell: (chances[cell], len(known.unknown.intersection(known.near[cell]))))


def _coin_toss(known: Knowledge, constraints: Sequence[Constraint]) -> int | None:
    """One of two cells that nothing can ever tell apart. The guess must be made, and made early it may help."""
    for a, b in (cells for cells, *_ in constraints if len(cells) == 2):
        if known.mines.issuperset(set(known.near[a]).symmetric_difference(known.near[b]) - {a, b}):
            return a
    return None


def _candidates(known: Knowledge, chances: Mapping[int, float], constraints: Sequence[Constraint]) -> list[int]:
    """The safest cells. Of those that touch no clue, only a few: the ones with the fewest such neighbours."""
    bound = {cell for constraint in constraints for cell in constraint.literals}
    free = known.unknown - bound
    floor = _NEAR_SAFEST * (1 - min(chances.values()))

    def openness(cell: int) -> tuple[int, int, int]:
        return len(free.intersection(known.near[cell])), len(known.near[cell]), cell

    # Cells deep inside the unknown, with the same number of neighbours, are all alike.
    kinds = {(openness(cell)[:2], tuple(bound.intersection(known.near[cell]))): cell for cell in sorted(free)}
    cells = [*bound, *nsmallest(3, kinds.values(), key=openness)]
    return _by_safety(known, {cell: chances[cell] for cell in sorted(cells) if 1 - chances[cell] >= floor})[
        :_CANDIDATES
    ]


def _worth(
    known: Knowledge, cell: int, safety: float, constraints: Sequence[Constraint], count: int, bar: float
) -> float:
    """The chance to survive this guess and the next move, with a bonus for progress; 0 once it cannot pass the bar."""
    around = tuple(sorted(known.unknown.intersection(known.near[cell])))
    rest = [
        c._replace(literals=tuple(x for x in c.literals if x != cell)) if cell in c.literals else c for c in constraints
    ]
    worth, left = 0.0, safety
    for number in range(len(around) + 1):
        if left < 1e-9:
            break
        if worth + left * (1 + _PROGRESS) <= bar:
            return 0.0
        odds = known.odds([*rest, Constraint(around, number, number)], len(known.unknown) - 1)
        if not odds.count:
            continue
        share, (chances, free) = odds.count / count, odds.chances()
        first, second, *_ = (*nsmallest(2, [*chances.values(), *[free] * min(odds.free, 2)]), 1, 1)
        if share > safety - 1e-9 and first > 0:  # the number is known beforehand, so the guess would tell nothing
            return 0.0
        worth += share * (1 + _PROGRESS if first == 0 else 1 - 0.8 * first - 0.2 * second)
        left -= share
    return worth
