"""The one encoder from constraints to clauses."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations
from math import comb

from verify.logic.constraints import Constraint
from verify.logic.native import call_native

Clause = Sequence[int]
_PLAIN = 1000  # clauses; enough for any clue on any grid, for which plain clauses beat a counter


class Encoder:
    """Variables past those it starts with are auxiliary: never count or block a model on them."""

    def __init__(self, variables: int) -> None:
        self.variables = variables
        self.counter_clauses = 0  # how many of the clauses so far belong to counters

    def fresh(self) -> int:
        """A new auxiliary variable."""
        self.variables += 1
        return self.variables

    def clauses(self, constraints: Iterable[Constraint]) -> Iterator[Clause]:
        """Clauses that some values of the auxiliary variables satisfy exactly when the constraints hold."""
        for literals, low, high, guard in constraints:
            enough_true = self._at_least(low, literals)
            enough_false = self._at_least(len(literals) - high, [-literal for literal in literals])
            if guard:
                unless = tuple([-literal for literal in guard])
                for clause in chain(enough_true, enough_false):
                    yield (*unless, *clause)
            else:
                yield from enough_true
                yield from enough_false

    def _at_least(self, count: int, literals: Sequence[int]) -> Iterable[Clause]:
        if count <= 0:
            return ()
        if count > len(literals):
            return [()]
        if comb(len(literals), count - 1) <= max(_PLAIN, len(literals)):
            return combinations(literals, len(literals) - count + 1)
        from pysat.card import CardEnc, EncType  # noqa: PLC0415 (slow to import)

        counter = call_native(
            CardEnc.atleast, list(literals), count, top_id=self.variables, encoding=EncType.kmtotalizer
        )
        self.variables = max(self.variables, counter.nv)
        clauses: list[Clause] = counter.clauses
        self.counter_clauses += len(clauses)
        return clauses
