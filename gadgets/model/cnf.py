"""A formula in conjunctive normal form (CNF): clauses that must all hold."""

from collections.abc import Sequence
from typing import NamedTuple

from gadgets.errors import Place

Clause = tuple[int, ...]  # literals, of which one must hold: v is variable v, and -v is its negation


class Projection(NamedTuple):
    """The only variables whose values are of interest, and where a file first says so."""

    variables: tuple[int, ...]
    place: Place


class Cnf(NamedTuple):
    """Variable v is names[v - 1]. Any past the names are auxiliary: their values follow from the named ones."""

    names: Sequence[str]
    variables: int
    clauses: list[Clause]
    projection: Projection | None = None

    @property
    def shown(self) -> Sequence[int]:
        """The variables of the projection or, if there is none, all that have names."""
        return range(1, len(self.names) + 1) if self.projection is None else self.projection.variables

    @property
    def hidden(self) -> int:
        """How many named variables the projection leaves out."""
        return len(self.names) - len(self.shown)

    def text(self) -> str:
        """The clauses in the claim language. Every variable must have a name."""
        return " & ".join(f"({self._clause_text(clause)})" for clause in self.clauses) or "true"

    def _clause_text(self, clause: Clause) -> str:
        return " | ".join(map(self.literal_text, clause)) or "false"

    def literal_text(self, literal: int) -> str:
        """A literal in the claim language."""
        name = self.names[abs(literal) - 1]
        return name if literal > 0 else f"~{name}"


def tidy(cnf: Cnf) -> Cnf:
    """Clauses with the same models, but with no repeats, no clause that always holds, and no empty clause."""
    distinct = dict.fromkeys(tuple(sorted(set(clause))) for clause in cnf.clauses)
    clauses = [clause for clause in distinct if not _is_tautology(clause)]
    if () not in clauses:
        return cnf._replace(clauses=clauses)
    # The empty clause never holds, and neither does "v and not v" for a new variable v.
    clauses.remove(())
    extra = cnf.variables + 1
    return cnf._replace(variables=extra, clauses=[*clauses, (extra,), (-extra,)])


def _is_tautology(clause: Clause) -> bool:
    """Whether a clause without repeats has both a variable and its negation."""
    return len(set(map(abs, clause))) < len(clause)
