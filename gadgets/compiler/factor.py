"""Roux's example: the formula whose models are the ways to write a number as a product."""

from gadgets.errors import InputError

BITS = 64


def product_formula(number: int) -> tuple[str, dict[str, list[str]]]:
    """The formula for p * q = number with 1 < p <= q, and the bits of p and q, lowest first.

    It is long multiplication. The sums s and carries c are variables too, since the claim language has no other way to
    use a value twice; p and q decide them.
    """
    if not 2 <= number < 1 << BITS:
        raise InputError(f"the number to factor must be from 2 to 2^{BITS} - 1")
    width = number.bit_length()
    p, q = [f"p{at}" for at in range((width + 1) // 2)], [f"q{at}" for at in range(width - 1)]
    facts, carried, adders = [], list[str](), 0
    for place in range(len(p) + len(q) + 1):
        terms = carried + [f"({a} & {q[place - at]})" for at, a in enumerate(p) if 0 <= place - at < len(q)]
        carried = []
        if place >= width:
            facts += [f"~{term}" for term in terms]
            continue
        while len(terms) > 1:
            adders += 1
            (a, b, *c), terms = terms[:3], [f"s{adders}", *terms[3:]]
            facts.append(f"s{adders} = {' ^ '.join([a, b, *c])}")
            facts.append(f"c{adders} = {a} & {b}" + "".join(f" | {third} & ({a} ^ {b})" for third in c))
            carried.append(f"c{adders}")
        facts.append(f"{terms[0] if terms else 0} = {number >> place & 1}")
    ordered = "true"
    for at, b in enumerate(q):
        a = p[at] if at < len(p) else "0"
        ordered = f"~{a} & {b} | ({a} = {b}) & ({ordered})"
    facts += [" | ".join(p[1:]) or "false", ordered]
    return " & ".join(f"({fact})" for fact in facts), {"p": p, "q": q}
