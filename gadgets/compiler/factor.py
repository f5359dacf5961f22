"""Roux's example: the formula whose models are the ways to write a number as a product."""

from gadgets.errors import InputError

BITS = 64


def product_formula(number: int) -> tuple[str, dict[str, list[str]]]:
    """The formula for p * q = number with 1 < p <= q, and the bits of p and q, lowest first."""
    if not 2 <= number < 1 << BITS:
        raise InputError(f"the number to factor must be from 2 to 2^{BITS} - 1")
    width = number.bit_length()
    p = [f"p{place}" for place in range((width + 1) // 2)]
    q = [f"q{place}" for place in range(width - 1)]
    p_above_one = " | ".join(p[1:]) or "false"
    facts = [*_long_multiplication(p, q, number), p_above_one, _at_most(p, q)]
    return " & ".join(f"({fact})" for fact in facts), {"p": p, "q": q}


def _long_multiplication(p: list[str], q: list[str], number: int) -> list[str]:
    """Facts that together say p * q = number.

    The sums s and carries c of the adders are variables too, since the claim language has no other way to use a value
    twice. Their values follow from p and q.
    """
    facts: list[str] = []
    carries: list[str] = []
    adders = 0
    for place in range(len(p) + len(q) + 1):
        products = [f"({bit} & {q[place - index]})" for index, bit in enumerate(p) if 0 <= place - index < len(q)]
        terms = carries + products
        carries = []
        if place >= number.bit_length():
            facts += [f"~{term}" for term in terms]
            continue
        while len(terms) > 1:
            adders += 1
            total, carry = f"s{adders}", f"c{adders}"
            facts += _adder(terms[:3], total, carry)
            terms = [total, *terms[3:]]
            carries.append(carry)
        digit = terms[0] if terms else "0"
        facts.append(f"{digit} = {number >> place & 1}")
    return facts


def _adder(inputs: list[str], total: str, carry: str) -> list[str]:
    """A half adder for two inputs, or a full adder for three."""
    if len(inputs) == 2:
        a, b = inputs
        return [f"{total} = {a} ^ {b}", f"{carry} = {a} & {b}"]
    a, b, c = inputs
    return [f"{total} = {a} ^ {b} ^ {c}", f"{carry} = {a} & {b} | {c} & ({a} ^ {b})"]


def _at_most(p: list[str], q: list[str]) -> str:
    """The formula for p <= q, in which the highest bit that differs decides. q must have at least as many bits."""
    formula = "true"
    for place, q_bit in enumerate(q):
        p_bit = p[place] if place < len(p) else "0"
        formula = f"~{p_bit} & {q_bit} | ({p_bit} = {q_bit}) & ({formula})"
    return formula
