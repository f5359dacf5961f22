from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gadgets.errors import InputError
from gadgets.formats.claim import parse_formula
from verify.logic.shortest_formula import shortest_formula

ROWS = list(product((0, 1), repeat=3))


def true_rows(text):
    return [row for row in ROWS if parse_formula(text).evaluate(dict(zip("abc", row, strict=True)), 1)]


@pytest.mark.parametrize(
    ("texts", "meaning"),
    [
        (
            ["~a & b", "!a ∧ b", "¬a and b", "NOT a AND b", "a' & b", "a’&b", "a′ & b''", "aʹ & b"],
            lambda a, b, c: b > a,
        ),
        (["a ^ b & c", "a ⊕ b ∧ c", "a Xor b and c"], lambda a, b, c: a != (b and c)),
        (["a | b ^ c", "a ∨ b ⊕ c", "a or b xor c"], lambda a, b, c: a or b != c),
        (["a | b -> c", "a ∨ b → c"], lambda a, b, c: (a or b) <= c),
        (["a -> b -> c"], lambda a, b, c: a <= (b <= c)),
        (["a = b -> c", "a == b->c", "a<->b->c", "a ↔ b → c"], lambda a, b, c: a == (b <= c)),
        (["a != b | c"], lambda a, b, c: a != (b or c)),
        (["(a = b) = c", "a = (b = c)"], lambda a, b, c: (a + b + c) % 2),
        (["(a | b)' & c", "~(a | b) & c"], lambda a, b, c: c and not (a or b)),
        (["exactly(2, a, b, c)", "EXACTLY(1, ~a, b', (~c))"], lambda a, b, c: a + b + c == 2),
        (["exactly(1, a = b, b = c)"], lambda a, b, c: a != c),
        (["exactly(2, a, a)", "a & True", "a | 0"], lambda a, b, c: a),
        (["exactly(999999999, a)", "false", "~1"], lambda a, b, c: False),
        (["(" * 400 + "a" + ")" * 400, "~" * 5000 + "a", " & ".join("a" * 5000)], lambda a, b, c: a),
        ([" -> ".join("a" * 5000) + " -> b"], lambda a, b, c: a <= b),
    ],
    ids=lambda value: value[0][:20] if isinstance(value, list) else "",
)
def test_meaning(texts, meaning):
    for text in texts:
        assert true_rows(text) == [row for row in ROWS if meaning(*row)]


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("a = b = c", 7, "chain"),
        ("a != b <-> c", 8, "chain"),
        ("a = b & c = a", 11, "chain"),
        ("(a & b", 1, "never closed"),
        ("a)", 2, "closes nothing"),
        ("a b", 3, "expected an operator"),
        *[(f"a {sign} b", 3, "count with `exactly`") for sign in ("+", "*", "<=", ">", "≥")],
        ("a &", 4, "the formula ends"),
        ("a, b", 2, "expected an operator"),
        ("a & 2", 5, "expected a name"),
        ("exactly(a, b)", 9, "a number"),
        ("__import__('os')", 1, "expected a name"),
        ("(" * 501 + "a" + ")" * 501, 501, "limit of 500"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(text, column, cause):
    with pytest.raises(InputError, match=cause) as error:
        parse_formula(text)
    assert error.value.column == column


@given(st.sets(st.sampled_from(ROWS)), st.tuples(*[st.sampled_from(["in", "out"])] * 3))
def test_the_simplest_formula_has_the_table_it_was_made_from(rows, directions):
    assert true_rows(shortest_formula(dict(zip("abc", directions, strict=True)), rows)) == sorted(rows)


@pytest.mark.parametrize(
    "formula", ["c = a & b", "c = a | b", "c = a ^ b", "c = ~(a ^ b)", "c = ~a", "c = ~a | b", "c"]
)
def test_familiar_gates_get_their_familiar_formula(formula):
    assert shortest_formula({"a": "in", "b": "in", "c": "out"}, true_rows(formula)) == formula
