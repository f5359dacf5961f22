"""A short formula, in the claim language, for a truth table."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from gadgets.model.gadget import Row

_MINIMISED = 8  # variables; past this sympy's exact minimisation takes minutes
_TABULATED = 16
_TERMS = 32


def shortest_formula(ports: Mapping[str, str], rows: Collection[Row]) -> str | None:
    """Equations for the outputs if the inputs decide them, or else one formula for the relation. None if too large."""
    names = list(ports)
    inputs = [at for at, name in enumerate(names) if ports[name] == "in"]
    by_input = {tuple([row[at] for at in inputs]): row for row in rows}
    if len(inputs) == len(names) or not len(rows) == len(by_input) == 2 ** len(inputs):
        return _function(names, rows)
    equations = []
    for output in sorted(set(range(len(names))) - set(inputs)):
        formula = _function([names[at] for at in inputs], [key for key, row in by_input.items() if row[output]])
        if formula is None:
            return None
        constant = {"true": names[output], "false": f"~{names[output]}"}
        equations.append(constant.get(formula, f"{names[output]} = {formula}"))
    return equations[0] if len(equations) == 1 else " & ".join(f"({e})" if " " in e else e for e in equations)


def _function(names: Sequence[str], ones: Collection[Row]) -> str | None:
    """The shortest of the minimal sum of products, the minimal product of sums, and the sum modulo 2."""
    if len(ones) in (0, 2 ** len(names)):
        return "true" if ones else "false"
    if len(names) > _TABULATED:
        return None
    true = {int("".join(map(str, reversed(row))), 2) for row in ones}
    terms = set(true)  # the Moebius transform turns the true rows into the products of the sum modulo 2
    for bit in range(len(names)):
        terms ^= {term | 1 << bit for term in terms if not term >> bit & 1}
    used = [bit for bit in range(len(names)) if any(term >> bit & 1 for term in terms)]
    candidates = [_modulo_two(names, terms)] if len(terms) <= _TERMS else []
    if len(used) <= _MINIMISED and any(term.bit_count() > 1 for term in terms):
        from sympy import POSform, SOPform, symbols

        # sympy gets numbered symbols, and never a name from a file.
        named = dict(zip(symbols(f"v:{len(used)}"), (names[bit] for bit in used), strict=True))
        minterms = [list(row) for row in sorted({tuple(number >> bit & 1 for bit in used) for number in true})]
        candidates[:0] = [_written(form(list(named), minterms), named)[1] for form in (SOPform, POSform)]
    return min(candidates, key=lambda text: sum(map(text.count, "&|^")), default=None)


def _modulo_two(names: Sequence[str], terms: set[int]) -> str:
    products = [[name for bit, name in enumerate(names) if term >> bit & 1] for term in sorted(terms) if term]
    text = " ^ ".join(f"({' & '.join(p)})" if len(p) > 1 and len(products) > 1 else " & ".join(p) for p in products)
    return text if 0 not in terms else f"~({text})" if " " in text else f"~{text}"


def _written(expression: Any, named: Mapping[Any, str]) -> tuple[list[int], str]:
    """A sympy normal form as text, after a key that sorts it by the order of the ports."""
    if expression in named:
        return [list(named).index(expression)], named[expression]
    parts = sorted(_written(argument, named) for argument in expression.args)
    operator = {"And": " & ", "Or": " | ", "Not": ""}[type(expression).__name__]
    text = operator.join(f"({text})" if " " in text else text for _, text in parts)
    return [at for key, _ in parts for at in key], text if operator else f"~{text}"
