"""Adding hints to a proof: each step names the clauses that it follows from, so the checker need not search for them.

Nothing here is trusted. A wrong hint can only get a proof refused.
"""

from collections import defaultdict
from itertools import count

from verify.certificates.recheck import Clause, need
from verify.runtime.deadline import Deadline


def with_hints(clauses: list[Clause], proof: list[str], deadline: Deadline) -> list[str]:
    """The steps of a DRUP proof that its last one needs, each followed by its hints."""
    derivation, learnt = _Derivation(clauses), dict[frozenset[int], Clause]()
    for number in range(1, len(clauses) + 1):
        derivation.watch(number)
    for step in proof:
        deadline.spend()
        clause = [int(word) for word in step.removeprefix("d").split()[:-1]]
        if step.startswith("d"):
            learnt.pop(frozenset(clause), []).clear()
        else:
            learnt[frozenset(clause)] = derivation.learn(clause)
    need(derivation.refuted, "a proof does not end with the empty clause")
    return derivation.needed_steps()


class _Derivation:
    """Unit propagation that remembers why each literal is true. Clauses are numbered from 1, and then the steps."""

    def __init__(self, clauses: list[Clause]) -> None:
        self.clauses, self.given = [[], *clauses], len(clauses)  # number 0 is the reason of what is only assumed
        self.hints: dict[int, list[int]] = {}  # for each step
        self.watching: defaultdict[int, list[tuple[int, Clause]]] = defaultdict(list)
        self.true: dict[int, tuple[int, int]] = {}  # for each literal, when it became true and through which clause
        self.clock, self.refuted = count(), False

    def learn(self, clause: Clause) -> Clause:
        """Derive a clause, and watch it."""
        if self.refuted or any(literal in self.true for literal in clause):
            return []
        trail = [-literal for literal in set(clause) if -literal not in self.true]
        self.true |= dict.fromkeys(trail, (0, 0))
        conflict = self._conflict(trail)
        need(conflict, "a step of a proof does not follow")
        number = self._step(clause, conflict)
        for literal in trail:
            del self.true[literal]
        return self.watch(number)

    def watch(self, number: int) -> Clause:
        """Let a clause take part in propagation. To empty the list that is returned is to forget it."""
        if self.refuted or not self.true.keys().isdisjoint(self.clauses[number]):
            return []
        rest = [literal for literal in dict.fromkeys(self.clauses[number]) if -literal not in self.true]
        if len(rest) > 1:
            self.watching[rest[0]].append((number, rest))
            self.watching[rest[1]].append((number, rest))
            return rest
        self.true |= dict.fromkeys(rest, (next(self.clock), number))
        conflict = self._conflict(rest) if rest else number
        for literal in rest:  # it stays true, so it is derived once, in a step of its own
            when, reason = self.true[literal]
            self.true[literal] = when, self._step([literal], reason)
        if conflict:
            self._step([], conflict)
            self.refuted = True
        return []

    def _conflict(self, trail: list[int]) -> int:
        """Put on the trail all that follows from it. The number of a clause that becomes false, or else 0."""
        true, watching, conflict = self.true, self.watching, 0
        for literal in trail:  # which grows meanwhile
            for watched in watching.pop(-literal, ()):
                number, clause = watched
                if not clause:
                    continue
                if clause[0] == -literal:  # put the false literal second
                    clause[0], clause[1] = clause[1], clause[0]
                if clause[0] not in true and not conflict:
                    for i in range(2, len(clause)):
                        if -clause[i] not in true:  # watch this one instead
                            clause[1], clause[i] = clause[i], clause[1]
                            break
                    else:
                        if -clause[0] in true:
                            conflict = number
                        else:
                            true[clause[0]] = next(self.clock), number
                            trail.append(clause[0])
                watching[clause[1]].append(watched)
            if conflict:
                break
        return conflict

    def _step(self, clause: Clause, last: int) -> int:
        """Record a step whose last hint is this. The others say, in order, why the literals of that one are false."""
        reasons, seen, waiting = [], set(clause), [last]
        for number in waiting:  # which grows meanwhile
            for literal in self.clauses[number]:
                if literal not in seen and -literal in self.true:
                    seen.add(literal)
                    reasons.append(self.true[-literal])
                    waiting.append(reasons[-1][1])
        self.clauses.append(clause)
        self.hints[len(self.clauses) - 1] = [*(number for _, number in sorted(reasons)), last]
        return len(self.clauses) - 1

    def needed_steps(self) -> list[str]:
        """The lines of the last step and of those that it rests on, numbered afresh."""
        needed = {len(self.clauses) - 1}
        for number in reversed(self.hints):
            if number in needed:
                needed.update(self.hints[number])
        new = dict(zip(filter(needed.__contains__, self.hints), count(self.given + 1)))
        lines = ([*self.clauses[step], 0, *(new.get(hint, hint) for hint in self.hints[step]), 0] for step in new)
        return [" ".join(map(str, line)) for line in lines]
