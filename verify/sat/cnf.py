"""The one encoder from constraints to clauses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import comb

from verify.core.constraints import Constraint

Clause = Sequence[int]
_PLAIN = 1000  # clauses; enough for any clue on any grid, for which plain clauses beat a counter


class Encoder:
    """Variables past those it starts with are auxiliary: never count or block a model on them."""

    def __init__(self, variables: int) -> None:
        self.variables = variables

    def fresh(self) -> int:
        self.variables += 1
        return self.variables

    def clauses(self, constraints: Iterable[Constraint]) -> Iterator[Clause]:
        for literals, low, high, guard in constraints:
            unless = tuple([-literal for literal in guard])
            for clauses in (
                self._at_least(low, literals),
                self._at_least(len(literals) - high, [-x for x in literals]),
            ):
                yield from ((*unless, *clause) for clause in clauses) if unless else clauses

    def _at_least(self, count: int, literals: Sequence[int]) -> Iterable[Clause]:
        if count <= 0:
            return ()
        if count > len(literals):
            return [()]
        if comb(len(literals), count - 1) <= max(_PLAIN, len(literals)):
            return combinations(literals, len(literals) - count + 1)
        from pysat.card import CardEnc, EncType

        counter = CardEnc.atleast(list(literals), count, top_id=self.variables, encoding=EncType.kmtotalizer)
        self.variables = max(self.variables, counter.nv)
        clauses: list[Clause] = counter.clauses
        return clauses
