"""Counts by number of mines, as polynomials: the k-th coefficient counts the solutions with k mines.

Along a diagram a polynomial is *packed* in one integer, with so many bits for each coefficient. Then adding two
polynomials is one addition, and adding a mine is one shift.
"""

from collections.abc import Sequence
from operator import mul


def unpack(packed: int, bits: int) -> list[int]:
    """The coefficients, up to the last that is not 0."""
    mask = (1 << bits) - 1
    return [(packed >> shift) & mask for shift in range(0, packed.bit_length(), bits)]


def coefficient(packed: int, bits: int, power: int) -> int:
    """One coefficient. That of a negative power is 0."""
    if power < 0:
        return 0
    return (packed >> (power * bits)) & ((1 << bits) - 1)


def multiply(one: Sequence[int], other: Sequence[int]) -> list[int]:
    """The product of two lists of coefficients."""
    product = [0] * (len(one) + len(other) - 1)
    for start, factor in enumerate(other):
        for power, term in enumerate(one, start):
            product[power] += factor * term
    return product


def correlate(short: Sequence[int], long: Sequence[int]) -> list[int]:
    """The dot product of `short` with each stretch of `long` of the same length."""
    size = len(short)
    return [sum(map(mul, short, long[start : start + size])) for start in range(len(long) - size + 1)]
