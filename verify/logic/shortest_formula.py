"""A short formula, in the claim language, for a truth table."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from gadgets.model.gadget import Row

_MINIMISED = 8  # variables; past this sympy's exact minimisation takes minutes
_TABULATED = 16  # variables, past which no formula is sought
_TERMS = 32  # in a sum modulo 2


def shortest_formula(ports: Mapping[str, str], rows: Collection[Row]) -> str | None:
    """Equations for the outputs if the inputs decide them, or else one formula for the relation. None if too large."""
    names = list(ports)
    inputs = [at for at, name in enumerate(names) if ports[name] == "in"]
    outputs = [at for at in range(len(names)) if at not in inputs]
    by_input = {tuple([row[at] for at in inputs]): row for row in rows}
    is_function = len(rows) == len(by_input) == 2 ** len(inputs)
    if not outputs or not is_function:
        return _formula(names, rows)
    equations = []
    for output in outputs:
        formula = _formula([names[at] for at in inputs], [values for values, row in by_input.items() if row[output]])
        if formula is None:
            return None
        equations.append(_equation(names[output], formula))
    return _joined(" & ", equations)


def _equation(name: str, formula: str) -> str:
    if formula == "true":
        return name
    if formula == "false":
        return f"~{name}"
    return f"{name} = {formula}"


def _formula(names: Sequence[str], true_rows: Collection[Row]) -> str | None:
    """The shortest of the minimal sum of products, the minimal product of sums, and the sum modulo 2."""
    if not true_rows:
        return "false"
    if len(true_rows) == 2 ** len(names):
        return "true"
    if len(names) > _TABULATED:
        return None
    terms = _algebraic_normal_form(true_rows, len(names))
    used = [at for at in range(len(names)) if any(_has(term, at) for term in terms)]
    is_parity = all(term.bit_count() <= 1 for term in terms)  # then no other form is shorter
    candidates = []
    if len(used) <= _MINIMISED and not is_parity:
        minterms = {tuple([row[at] for at in used]) for row in true_rows}
        candidates += _two_level_forms([names[at] for at in used], minterms)
    if len(terms) <= _TERMS:
        candidates.append(_sum_modulo_two(names, terms))
    return min(candidates, key=_operators, default=None)


def _operators(formula: str) -> int:
    return sum(formula.count(operator) for operator in "&|^")


def _algebraic_normal_form(true_rows: Collection[Row], variables: int) -> set[int]:
    """The products whose sum modulo 2 is the function, by the Moebius transform. Each has a bit for each factor."""
    terms = {int("".join(map(str, reversed(row))), 2) for row in true_rows}
    for at in range(variables):
        bit = 1 << at
        terms ^= {term | bit for term in terms if not term & bit}
    return terms


def _has(term: int, variable: int) -> bool:
    return bool(term & (1 << variable))


def _sum_modulo_two(names: Sequence[str], terms: set[int]) -> str:
    products = [" & ".join(name for at, name in enumerate(names) if _has(term, at)) for term in sorted(terms - {0})]
    text = _joined(" ^ ", products)
    return f"~{_bracketed(text)}" if 0 in terms else text  # the empty product is the constant 1


def _two_level_forms(names: Sequence[str], true_rows: Collection[Row]) -> list[str]:
    """The minimal sum of products, and the minimal product of sums."""
    from sympy import POSform, SOPform, symbols  # noqa: PLC0415 (slow to import)

    # sympy gets numbered symbols, and never a name from a file.
    named = dict(zip(symbols(f"v:{len(names)}"), names, strict=True))
    minterms = [list(row) for row in sorted(true_rows)]
    return [_written(form(list(named), minterms), named).text for form in (SOPform, POSform)]


class _Written(NamedTuple):
    positions: list[int]  # of the variables that it names; this sorts the parts of a formula in the order of the ports
    text: str


def _written(expression: Any, named: Mapping[Any, str]) -> _Written:
    """A sympy normal form in the claim language."""
    if expression in named:
        return _Written([list(named).index(expression)], named[expression])
    parts = sorted(_written(argument, named) for argument in expression.args)
    positions = [at for part in parts for at in part.positions]
    kind = type(expression).__name__
    if kind == "Not":
        return _Written(positions, f"~{_bracketed(parts[0].text)}")
    operator = {"And": " & ", "Or": " | "}[kind]
    return _Written(positions, _joined(operator, [part.text for part in parts]))


def _joined(operator: str, parts: Sequence[str]) -> str:
    return parts[0] if len(parts) == 1 else operator.join(map(_bracketed, parts))


def _bracketed(text: str) -> str:
    return f"({text})" if " " in text else text
