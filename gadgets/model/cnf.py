"""A formula in conjunctive normal form (CNF): clauses that must all hold."""

from collections.abc import Sequence
from typing import NamedTuple

Clause = tuple[int, ...]  # literals, of which one must hold: v is variable v, and -v is its negation


class Cnf(NamedTuple):
    """Variable v is names[v - 1]. Any past the names are auxiliary: their values follow from the named ones."""

    names: Sequence[str]
    variables: int
    clauses: list[Clause]

    def text(self) -> str:
        """The clauses in the claim language. Every variable must have a name."""
        return " & ".join(f"({self._clause_text(clause)})" for clause in self.clauses) or "true"

    def _clause_text(self, clause: Clause) -> str:
        return " | ".join(map(self._literal_text, clause)) or "false"

    def _literal_text(self, literal: int) -> str:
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
    return Cnf(cnf.names, extra, [*clauses, (extra,), (-extra,)])


def _is_tautology(clause: Clause) -> bool:
    """Whether a clause without repeats has both a variable and its negation."""
    return len(set(map(abs, clause))) < len(clause)
