"""Building clauses in which the constants TRUE and FALSE may stand, and counting with totalizers."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, zip_longest

from gadgets.game.relation import Relation
from verify.logic.constraints import Constraint, clause, renamed
from verify.logic.encoding import terms_of
from verify.runtime.deadline import Deadline

TRUE = 1  # the first variable, which the problem must assert
FALSE = -TRUE
_FEW_CELLS = 5  # of a sum that is better said in plain clauses than counted

Unary = Sequence[int]  # a number, as literals for "more than 0", "more than 1", and so on


def constant(value: bool) -> int:
    """The literal that always has this value."""
    return TRUE if value else FALSE


def at_least(number: Unary, value: int) -> int:
    """The literal that holds when a unary number is at least this value."""
    if value <= 0:
        return TRUE
    return number[value - 1] if value <= len(number) else FALSE


class ClauseBuilder:
    """Collects constraints for a solver. `fresh` gives a variable that is not yet in use."""

    def __init__(self, fresh: Callable[[], int], deadline: Deadline) -> None:
        self.fresh = fresh
        self.constraints: list[Constraint] = []
        self._deadline = deadline
        self._totalizers: dict[tuple[int, ...], Unary] = {}
        self._unions: dict[tuple[int, int], int] = {}

    def add(self, *literals: int) -> None:
        """Require that one of these literals holds."""
        if TRUE not in literals:
            self.constraints.append(clause([literal for literal in literals if literal != FALSE]))

    def either(self, one: int, other: int) -> int:
        """A literal that holds exactly when one of these two does."""
        if FALSE in (one, other):
            return other if one == FALSE else one
        if (one, other) not in self._unions:
            union = self._unions[one, other] = self.fresh()
            self.add(-one, union)
            self.add(-other, union)
            self.add(-union, one, other)
        return self._unions[one, other]

    def only_if(self, clauses: Sequence[Sequence[int]]) -> int:
        """A literal that can hold only if all these clauses do."""
        if len(clauses) == 1 and len(clauses[0]) == 1:
            return clauses[0][0]
        literal = self.fresh()
        for literals in clauses:
            self.add(-literal, *literals)
        return literal

    def meeting(self, relation: Relation, mines: Sequence[int]) -> list[list[int]]:
        """Clauses that hold exactly when these literals meet the relation."""
        rest = relation.given(tuple({TRUE: True, FALSE: False}.get(mine) for mine in mines))
        unknown = [mine for mine in mines if mine not in (TRUE, FALSE)]
        if not rest.is_sum or len(unknown) <= _FEW_CELLS:
            return [list(renamed(places, (0, *unknown))) for places in rest.clauses]
        count = self.count(terms_of(rest.weights, unknown))
        return [
            [-at_least(count, total - rest.least), at_least(count, total - rest.least + 1)] for total in (~rest).totals
        ]

    def unknown_number(self, most: int) -> Unary:
        """A number from 0 to `most`, for the solver to choose."""
        number = [self.fresh() for _ in range(most)]
        for fewer, more in pairwise(number):
            self.add(-more, fewer)
        return number

    def count(self, literals: Iterable[int]) -> Unary:
        """How many of these literals hold.

        This is a totalizer: it counts each half and adds the two. A half that has been counted before is shared.
        """
        terms = tuple(literal for literal in literals if literal != FALSE)
        if len(terms) < 2:
            return terms
        if terms not in self._totalizers:
            self._deadline.spend(len(terms) ** 2)
            # The eight cells round a square split into its rows of 3, 2 and 3, which other clues see too.
            half = 3 if len(terms) in (5, 8) else len(terms) // 2
            self._totalizers[terms] = self._sum(self.count(terms[:half]), self.count(terms[half:]))
        return self._totalizers[terms]

    def _sum(self, left: Unary, right: Unary) -> Unary:
        total = [self.fresh() for _ in range(len(left) + len(right))]
        # With a constant at each end, entry i says "at least i".
        a, b, both = ([TRUE, *number, FALSE] for number in (left, right, total))
        for i in range(len(left) + 1):
            for j in range(len(right) + 1):
                self.add(-a[i], -b[j], both[i + j])  # at least i and at least j make at least i + j
                self.add(a[i + 1], b[j + 1], -both[i + j + 1])  # and likewise for "at most"
        return total

    def equate(self, one: Unary, other: Unary, guard: Sequence[int] = ()) -> None:
        """Require that two numbers are equal if every literal of the guard holds."""
        unless = [-literal for literal in guard]
        for a, b in zip_longest(one, other, fillvalue=FALSE):
            self.add(*unless, -a, b)
            self.add(*unless, a, -b)
