"""Merging wires.

Most covered cells of a circuit are wire, a + b = 1, and many others follow from a single clue. Putting equal and
opposite variables in one class shrinks a board by orders of magnitude before any search sees it. Every step is an
equivalence, so the solutions of the reduced problem and of the original match one to one.
"""

from collections import Counter
from collections.abc import Container, Sequence
from functools import lru_cache
from itertools import combinations, product, takewhile
from operator import is_
from typing import NamedTuple

from verify.logic.constraints import Constraint, Problem, Solution, exactly
from verify.runtime.deadline import Deadline

TRUE = 1  # in a reduced problem, the variable that stands for every fixed cell
_STUDIED = 5  # a constraint over more classes than this is used only for its bounds


class Reduction(NamedTuple):
    """A problem over classes, and the way back to the problem that it came from."""

    problem: Problem
    literal: list[int]  # for each literal of the original (so indexed from both ends), the one that it equals
    conflict: Constraint | None = None  # if the constraints were found to conflict, the last that was read


def simplify(problem: Problem, deadline: Deadline) -> Reduction:
    """The constraints must have no guards. If they are found to conflict, the reduced problem has no solution."""
    simplifier = _Simplifier(problem)
    consistent = simplifier.run(deadline)
    leader, true = simplifier.leader, simplifier.true
    classes = [true, *[variable for variable in range(1, true) if leader[variable] == variable]]
    renamed = [0] * len(leader)
    for new, old in enumerate(classes, TRUE):
        renamed[old] = new
        renamed[-old] = -new
    if consistent:
        constraints = [exactly(1, [TRUE])]
        for literals, low, high, _ in dict.fromkeys(simplifier.waiting.values()):
            constraints.append(Constraint(tuple([renamed[literal] for literal in literals]), low, high))
    else:
        constraints = [exactly(2, [TRUE])]
    conflict = None if consistent else simplifier.last_read(problem.constraints)
    return Reduction(Problem(len(classes), constraints), [renamed[literal] for literal in leader], conflict)


def expanded(literal: Sequence[int], true: Container[int]) -> Solution:
    """The solution of the original problem in which these classes are true."""
    own = enumerate(literal[1 : len(literal) // 2], 1)
    return frozenset([variable for variable, same in own if (same in true if same > 0 else -same not in true)])


class _Simplifier:
    """Classes of equal literals, kept by union by size, and the constraints that may yet merge some."""

    def __init__(self, problem: Problem) -> None:
        self.true = problem.variables + 1  # one more variable, which always leads its class
        self.leader = [*range(self.true + 1), *range(-self.true, 0)]  # by literal, so indexed from both ends
        self.waiting: dict[int, Constraint] = {}  # those that have been read and still say something, by a ticket
        self._queue = problem.constraints[::-1]
        self._members: dict[int, list[int]] = {}  # the literals that equal a leader, where there are several
        self._watchers: dict[int, list[int]] = {}  # the tickets to be read again if a leader joins another class

    def run(self, deadline: Deadline) -> bool:
        """Read constraints until none has more to tell. False if they conflict."""
        queue = self._queue
        ticket = 0
        while queue:
            ticket += 1
            if ticket % 1024 == 0:
                deadline.spend(2048)
            literals, low, high, guard = queue.pop()
            assert not guard
            if len(literals) == 2 and low == high == 1:  # a wire, which is most of any circuit
                if not self._merge(literals[0], -literals[1]):
                    return False
            elif not self._read(literals, low, high, ticket):
                return False
        return True

    def last_read(self, constraints: Sequence[Constraint]) -> Constraint:
        """The last of the problem's own constraints that `run` took. Those that are read again are new objects."""
        unread = len(list(takewhile(bool, map(is_, self._queue, reversed(constraints)))))
        return constraints[-unread - 1]

    def _read(self, literals: Sequence[int], low: int, high: int, ticket: int) -> bool:
        """Rewrite one constraint over classes, and merge what it makes equal. False if it cannot hold."""
        leader, true = self.leader, self.true
        free: list[int] = []
        holding = 0
        for literal in literals:
            literal = leader[literal]
            if literal == true:
                holding += 1
            elif -literal in free:  # exactly one of the two holds
                free.remove(-literal)
                holding += 1
            elif literal != -true:
                free.append(literal)
        low -= holding
        high -= holding
        if high < 0 or low > len(free):
            return False
        if high == 0 or low == len(free):
            for literal in free:
                self._merge(literal, -true if high == 0 else true)
            return True
        if low <= 0 and high >= len(free):
            return True
        free.sort()
        return self._study(Constraint(tuple(free), low, high), ticket)

    def _study(self, constraint: Constraint, ticket: int) -> bool:
        """Merge the classes that a constraint ties together, or else let it wait. False if it cannot hold."""
        literals, low, high, _ = constraint
        weights = dict.fromkeys(literals, 1)
        if len(weights) < len(literals):  # a Counter is slow to make, and seldom needed
            weights = Counter(literals)
        ties = _ties(tuple(weights.values()), low, high) if len(weights) <= _STUDIED else ()
        if ties is None:
            return False
        if ties:
            terms = [*weights, self.true]
            for first, second, sign in ties:
                self._merge(terms[first], sign * terms[second])
            self._queue.append(constraint)
        else:
            self.waiting[ticket] = constraint
            for literal in weights:
                self._watchers.setdefault(abs(literal), []).append(ticket)
        return True

    def _merge(self, one: int, other: int) -> bool:
        """Make two literals equal. False if they are known to be opposite."""
        leader, members = self.leader, self._members
        old, new = leader[one], leader[other]
        if old == new:
            return True
        if old == -new:
            return False
        # The smaller class takes the other's leader, except that the class of constants keeps its own.
        if abs(new) != self.true and (
            abs(old) == self.true or len(members.get(abs(old), ())) > len(members.get(abs(new), ()))
        ):
            old, new = new, old
        if old < 0:
            old, new = -old, -new
        moved = members.pop(old, None) or [old]
        for member in moved:
            leader[member] = new
            leader[-member] = -new
        if new > 0:
            members.setdefault(new, [new]).extend(moved)
        else:
            members.setdefault(-new, [-new]).extend([-member for member in moved])
        if old in self._watchers:
            for ticket in self._watchers.pop(old):
                if ticket in self.waiting:
                    self._queue.append(self.waiting.pop(ticket))
        return True


@lru_cache(4096)
def _ties(weights: tuple[int, ...], low: int, high: int) -> tuple[tuple[int, int, int], ...] | None:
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
    ties = []
    for first, second in combinations(range(len(weights) + 1), 2):
        if all(way[first] == way[second] for way in ways):
            ties.append((first, second, 1))
        elif all(way[first] != way[second] for way in ways):
            ties.append((first, second, -1))
    return tuple(ties)
