"""Merging wires.

Most covered cells of a circuit are wire, a + b = 1, and many others follow from a single clue. Putting equal and
opposite variables in one class shrinks a board by orders of magnitude before any search sees it. Every step is an
equivalence, so the solutions of the reduced problem and of the original match one to one.
"""

from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from verify.core.constraints import Constraint, Problem, Solution
from verify.runtime.deadline import Deadline

TRUE = 1  # in a reduced problem, the variable that stands for every fixed cell
_STUDIED = 5  # a constraint over more classes than this is used only for its bounds


class Reduction(NamedTuple):
    problem: Problem
    literal: list[int]  # for each literal of the original (so indexed from both ends), the one that it equals


def simplify(problem: Problem, deadline: Deadline) -> Reduction:
    """The constraints must have no guards. If they are found to conflict, the reduced problem has no solution."""
    true = problem.variables + 1
    leader: list[int] = [*range(true + 1), *range(-true, 0)]
    members: dict[int, list[int]] = {}
    watchers: dict[int, list[int]] = {}  # class to the waiting constraints that must be read again if it is merged
    waiting: dict[int, Constraint] = {}
    queue = list(problem.constraints)
    queue.reverse()

    def merge(a: int, b: int) -> bool:
        a, b = leader[a], leader[b]
        if a == b or a == -b:
            return a == b
        if abs(a) == true or (abs(b) != true and len(members.get(abs(a), ())) > len(members.get(abs(b), ()))):
            a, b = b, a
        if a < 0:
            a, b = -a, -b
        moved = members.pop(a, None) or [a]
        for member in moved:
            leader[member], leader[-member] = b, -b
        if b > 0:
            members.setdefault(b, [b]).extend(moved)
        else:
            members.setdefault(-b, [-b]).extend([-member for member in moved])
        if a in watchers:
            queue.extend([waiting.pop(number) for number in watchers.pop(a) if number in waiting])
        return True

    number, consistent = 0, True
    while queue and consistent:
        number += 1
        if not number & 1023:
            deadline.spend(2048)
        literals, low, high, guard = queue.pop()
        assert not guard
        if len(literals) == 2 and low == high == 1:
            consistent = merge(literals[0], -literals[1])
            continue
        free: list[int] = []
        for literal in literals:
            literal = leader[literal]
            if literal == true:
                low, high = low - 1, high - 1
            elif -literal in free:
                free.remove(-literal)
                low, high = low - 1, high - 1
            elif literal != -true:
                free.append(literal)
        if high < 0 or low > len(free):
            consistent = False
        elif high == 0 or low == len(free):
            for literal in free:
                merge(literal, -true if high == 0 else true)
        elif low > 0 or high < len(free):
            free.sort()
            weights = dict.fromkeys(free, 1)
            if len(weights) < len(free):
                weights = Counter(free)
            facts = _study(tuple(weights.values()), low, high) if len(weights) <= _STUDIED else ()
            constraint = Constraint(tuple(free), low, high)
            if facts is None:
                consistent = False
            elif facts:
                classes = [*weights, true]
                for first, second, sign in facts:
                    merge(classes[first], sign * classes[second])
                queue.append(constraint)
            else:
                waiting[number] = constraint
                for literal in weights:
                    watchers.setdefault(abs(literal), []).append(number)

    classes = [true, *[variable for variable in range(1, true) if leader[variable] == variable]]
    renamed = [0] * len(leader)
    for new, old in enumerate(classes, TRUE):
        renamed[old], renamed[-old] = new, -new
    left = [Constraint(tuple([renamed[x] for x in c.literals]), c.low, c.high) for c in dict.fromkeys(waiting.values())]
    fixed = Constraint((TRUE,), 1, 1) if consistent else Constraint((TRUE,), 2, 2)
    return Reduction(Problem(len(classes), [fixed, *left] if consistent else [fixed]), [renamed[x] for x in leader])


def expanded(literal: Sequence[int], true: Container[int]) -> Solution:
    """The solution of the original problem in which these classes are true."""
    own = enumerate(literal[1 : len(literal) // 2], 1)
    return frozenset([variable for variable, same in own if (same in true if same > 0 else -same not in true)])


@lru_cache(4096)
def _study(weights: tuple[int, ...], low: int, high: int) -> tuple[tuple[int, int, int], ...] | None:
    """The pairs of terms that one constraint makes equal (sign 1) or opposite (-1); None if it cannot hold.

    The constant true is one more term, after the others.
    """
    ways = [
        (*values, 1)
        for values in product((0, 1), repeat=len(weights))
        if low <= sum(weight * value for weight, value in zip(weights, values, strict=True)) <= high
    ]
    if not ways:
        return None
    agree = {pair: {way[pair[0]] == way[pair[1]] for way in ways} for pair in combinations(range(len(weights) + 1), 2)}
    return tuple((*pair, 1 if True in seen else -1) for pair, seen in agree.items() if len(seen) == 1)
