"""Counts by number of mines, as polynomials: the coefficient of the k-th power counts the solutions with k mines.

A short polynomial is *packed* in one integer, with so many bits for each coefficient, so that integers do all the
arithmetic. A long one is a dictionary. Where it matters only which powers occur, they are the bits of an integer.
"""

from collections.abc import Iterator

Polynomial = dict[int, int]  # from a power to its coefficient, where that is not 0
_TERM_BITS = 800  # what a dictionary takes for each entry


def unpack(packed: int, bits: int) -> Polynomial:
    """The polynomial that is packed with so many bits for each coefficient."""
    mask = (1 << bits) - 1
    shifts = enumerate(range(0, packed.bit_length(), bits))
    return {power: term for power, shift in shifts if (term := packed >> shift & mask)}


def add(one: Polynomial, other: Polynomial) -> Polynomial:
    """The sum."""
    if not one:
        return other
    return one | {power: term + one.get(power, 0) for power, term in other.items()}


def multiply(one: Polynomial, other: Polynomial) -> Polynomial:
    """The product."""
    product: Polynomial = {}
    for start, factor in one.items():
        for power, term in other.items():
            power += start
            product[power] = product.get(power, 0) + factor * term
    return product


def correlate(worth: Polynomial, other: Polynomial, own: Polynomial) -> Polynomial:
    """If a whole with k mines is worth `worth[k]`, what each power of its part `own` is worth beside the `other`."""
    result = {}
    for start in own:
        total = 0
        for power, term in other.items():
            total += term * worth.get(start + power, 0)
        if total:
            result[start] = total
    return result


def size(polynomial: Polynomial) -> int:
    """About how many bits it takes."""
    return len(polynomial) * (_TERM_BITS + max(polynomial.values(), default=0).bit_length())


def powers(bits: int) -> Iterator[int]:
    """The members of a set of powers, least first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def sums(one: int, other: int) -> int:
    """The powers of a product, from those of its factors."""
    if one.bit_count() > other.bit_count():
        one, other = other, one
    result = 0
    while one:
        result |= other << (one & -one).bit_length() - 1
        one &= one - 1
    return result


def split(total: int, one: int, other: int) -> int | None:
    """The least member of one set of totals that makes up this total with a member of the other, or None."""
    for share in powers(one):
        if share > total:
            break
        if other >> (total - share) & 1:
            return share
    return None
