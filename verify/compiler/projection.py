"""The claim of a compiled board whose ports are only some of the formula's variables."""

from collections.abc import Sequence

from gadgets.errors import InputError
from gadgets.model.formula import Cnf, tidy
from verify.logic.constraints import Problem, clause
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline

LITERALS = 100_000
_STEPS = 100_000_000


def projected_claim(cnf: Cnf, deadline: Deadline) -> str:
    """A formula in the shown variables that holds exactly when some values of the others complete a model.

    A clause of shown variables stays as it is. The other clauses become a list of the values that models give to the
    shown variables in them. Raises `InputError` if that list is too long, or too hard to find.
    """
    if cnf.projection is None or not cnf.hidden:
        return cnf.text()
    shown = set(cnf.shown)
    kept = []
    linked: set[int] = set()
    for literals in cnf.clauses:
        if shown.issuperset(map(abs, literals)):
            kept.append(literals)
        else:
            linked |= shown.intersection(map(abs, literals))
    rows = None
    with deadline.attempt(_STEPS):
        rows = _values_in_models(tidy(cnf), sorted(linked), deadline)
    deadline.spend()  # raises if it was time that ran out, and not the steps
    if rows is None:
        message = (
            f"the claim of this projection is too hard to find, or has more than the limit of {LITERALS:,} literals: "
            "show fewer variables, or write a position, which needs no claim"
        )
        raise InputError(message, cnf.projection.place)
    text = cnf._replace(clauses=kept).text()
    if len(rows) == 2 ** len(linked):  # the other clauses rule nothing out
        return text
    terms = [" & ".join(map(cnf.literal_text, row)) for row in rows]
    listing = " | ".join(f"({term})" for term in terms) or "false"
    return f"{text} & ({listing})" if kept else listing


def _values_in_models(cnf: Cnf, variables: Sequence[int], deadline: Deadline) -> list[list[int]] | None:
    """Each way in which a model sets these variables, as literals; None if there are too many."""
    solver = Solver(Problem(cnf.variables, [clause(literals) for literals in cnf.clauses]), deadline, chatty=True)
    rows = []
    while (model := solver.solve([])) is not None:
        row = [variable if variable in model else -variable for variable in variables]
        rows.append(row)
        if len(rows) * len(variables) > LITERALS:
            return None
        solver.add([clause([-literal for literal in row])])
    return sorted(rows)
