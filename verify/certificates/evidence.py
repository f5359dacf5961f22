"""Finding the lists and proofs of a certificate. The clauses are the checker's own, so the proofs are about those.

Adding hints to a proof: each step names the clauses that it follows from, so the checker need not search for them.

Nothing here is trusted. A wrong hint can only get a proof refused.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice

from gadgets.game.grid import Cell
from verify.certificates import recheck
from verify.certificates.recheck import Board, Clause, Json, Listing, RuleBoard, TooLarge, need
from verify.logic.constraints import Problem, clause
from verify.logic.solver import Solver, refutation
from verify.runtime.deadline import Deadline

ROWS = 4096
BITS = 10_000_000  # rows times covered cells
_PART_ROWS = 64  # a part with more solutions is cut in two
_SOLVER_STEPS = 2_500_000  # 50,000 conflicts; a longer proof takes too long to recheck


def proof_of(clauses: list[Clause], deadline: Deadline) -> list[str] | None:
    """A proof that the clauses have no solution, or None if they have one. Raises `TooLarge`."""
    with deadline.attempt(_SOLVER_STEPS):
        proof = refutation(clauses, deadline, deletions=True)
        return proof and _without_idle_deletions(proof)
    deadline.spend()  # raises if it was time that ran out, and not the steps
    raise TooLarge("its proof is too long")


def _without_idle_deletions(proof: list[str]) -> list[str]:
    """The checker forgets only steps of the proof, and never a clause of the formula."""
    learnt = {frozenset(step.split()) for step in proof if not step.startswith("d")}
    return [step for step in proof if not step.startswith("d") or frozenset(step.split()[1:]) in learnt]


def refuted(clauses: list[Clause], deadline: Deadline) -> list[str]:
    """A proof for clauses that were found to have no solution."""
    proof = proof_of(clauses, deadline)
    if proof is None:
        raise recheck.Refused("what was to be proved has a counterexample")
    return proof


def solutions(
    clauses: list[Clause], variables: Sequence[int], deadline: Deadline, differing: Sequence[int] | None = None
) -> Iterator[str]:
    """Each solution as a 0 or 1 for each variable; or one for each way to set the literals in `differing`."""
    number = {variable: at for at, variable in enumerate(variables, 1)}
    number |= {-variable: -at for variable, at in number.items()}
    problem = Problem(len(variables), [clause(map(number.__getitem__, one)) for one in clauses])
    for found in Solver(problem, deadline).each(
        number[abs(x)] for x in (variables if differing is None else differing)
    ):
        yield "".join(["1" if at in found else "0" for at in range(1, len(variables) + 1)])


def listed(board: Board | RuleBoard, names: Sequence[str], deadline: Deadline, one_a_row: bool = False) -> Json:
    """All the solutions, or one for each row of the truth table, and the proof that none is left out."""
    ports = [board.ports[name] for name in names]
    differing = ports if one_a_row else board.variables
    most = most_rows(len(board.variables))
    found = list(islice(solutions(board.formula, board.variables, deadline, differing), most + 1))
    if len(found) > most:
        raise TooLarge(f"it has more than {most:,} {'rows' if one_a_row else 'solutions'} to list")
    listing = Listing(board.formula, board.variables, sorted(found))
    rows = sorted(zip(listing.values(ports), sorted(found), strict=True))
    return {
        "rows": [{"ports": dict(zip(names, map(int, row), strict=True)), "mines": mines} for row, mines in rows],
        "proofs": {"claim" if one_a_row else "solutions": refuted(listing.others(differing), deadline)},
    }


def most_rows(variables: int) -> int:
    """How long a list may be."""
    return min(ROWS, BITS // max(variables, 1))


def in_parts(board: Board, pieces: Sequence[Sequence[Cell]], deadline: Deadline) -> Json:
    """The solutions of each piece. One that has too many, such as a whole flat board, is cut across its length."""
    parts = []
    waiting = [sorted(set(cells)) for cells in reversed(pieces or [list(board.tokens)]) if cells]
    while waiting:
        cells = waiting.pop()
        clauses, variables = board.part(cells)
        most = _PART_ROWS if len(cells) > 1 else ROWS
        found = sorted(islice(solutions(clauses, variables, deadline), most + 1))
        if len(found) <= most:
            proof = refuted(Listing(clauses, variables, found).others(variables), deadline)
            parts.append({"cells": [list(cell) for cell in cells], "solutions": found, "proof": proof})
        elif len(cells) > 1:
            waiting += reversed(_halves(cells))
        else:
            raise TooLarge("a clue has too many solutions to list")
    return {"rows": [], "parts": parts, "proofs": {}}


def _halves(cells: list[Cell]) -> list[list[Cell]]:
    height, width = (max(axis) - min(axis) for axis in zip(*cells, strict=True))
    ordered = sorted(cells) if height > width else sorted(cells, key=lambda cell: cell[::-1])
    return [ordered[: len(cells) // 2], ordered[len(cells) // 2 :]]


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
