"""Boolean formulas: in general, with their meaning in any Boolean algebra, and in conjunctive normal form (CNF).

A general formula is a list of subformulas, each over earlier ones, with equal ones shared. Nothing here recurses, so a
formula may be long in any direction.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol, Self, TypeVar

from gadgets.errors import Place


class Boolean(Protocol):
    """Values that a formula can be evaluated on."""

    def __and__(self, other: Self, /) -> Self: ...
    def __or__(self, other: Self, /) -> Self: ...
    def __xor__(self, other: Self, /) -> Self: ...


B = TypeVar("B", bound=Boolean)
Spend = Callable[[int], None]  # is told of the work as it goes, and may raise to end it


class Subformula(NamedTuple):
    """One operation of a formula. Its inputs are the positions of earlier gates."""

    operator: str  # name, true, false, not, and, or, xor, implies, equals, differs or exactly
    inputs: tuple[int, ...] = ()
    name: str = ""  # for `name`
    count_of: int = 0  # for `exactly`


class Formula(NamedTuple):
    """A formula as it was written, and as gates."""

    text: str
    gates: tuple[Subformula, ...]
    output: int

    def __str__(self) -> str:
        return self.text

    def evaluate(self, values: Mapping[str, B], true: B, spend: Spend = lambda steps: None) -> B:
        """The formula's value: one bit, a whole truth table in an integer, or a BDD, as the values are."""
        last_use = {used: at for at, gate in enumerate(self.gates) for used in gate.inputs}
        done: dict[int, B] = {}
        for at, gate in enumerate(self.gates):
            if gate.operator == "name":
                done[at] = values[gate.name]
                continue
            done[at] = _apply(gate, [done[used] for used in gate.inputs], true, spend)
            for used in gate.inputs:  # values can be large, so each goes after its last use
                if last_use[used] == at and used != self.output:
                    done.pop(used, None)
        return done[self.output]


def _apply(gate: Subformula, inputs: list[B], true: B, spend: Spend) -> B:
    spend(2)
    match gate.operator:
        case "true":
            return true
        case "false":
            return true ^ true
        case "not":
            return true ^ inputs[0]
        case "and":
            return inputs[0] & inputs[1]
        case "or":
            return inputs[0] | inputs[1]
        case "xor" | "differs":
            return inputs[0] ^ inputs[1]
        case "equals":
            return true ^ inputs[0] ^ inputs[1]
        case "implies":
            return (true ^ inputs[0]) | inputs[1]
    return _exactly(gate.count_of, inputs, true, spend)


def _exactly(count: int, inputs: list[B], true: B, spend: Spend) -> B:
    false = true ^ true
    if count > len(inputs):
        return false
    so_far = [true] + [false] * count  # so_far[k]: exactly k of the inputs read are true
    for value in inputs:
        spend(len(so_far))
        one_fewer = [false, *so_far]
        so_far = [(same & (true ^ value)) | (one_fewer[k] & value) for k, same in enumerate(so_far)]
    return so_far[count]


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
