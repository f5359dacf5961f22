"""Bytes as vectors, with one small number for each cell of a board.

A Python loop over millions of cells takes seconds. These functions do the same work inside `bytes` and `int`, which
is a hundred times as fast. Each is tested against the plain loop.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, reduce
from itertools import compress
from operator import and_


def table(function: Callable[[int], int]) -> bytes:
    """A table for `bytes.translate` that applies the function to every value."""
    return bytes(map(function, range(256)))


def among(values: bytes, wanted: Iterable[int]) -> bytes:
    """A mask: 1 where the value is one of those wanted, and 0 elsewhere."""
    return values.translate(_membership(tuple(wanted)))


@cache
def _membership(wanted: tuple[int, ...]) -> bytes:
    return table(lambda value: 1 if value in wanted else 0)


def within(mask: bytes, values: bytes) -> bytes:
    """The values where the mask is 1, and 0 elsewhere."""
    return (int.from_bytes(mask) * 255 & int.from_bytes(values)).to_bytes(len(mask))


def differing(one: bytes, other: bytes) -> bytes:
    """A mask of the places where two vectors differ."""
    return (int.from_bytes(one) ^ int.from_bytes(other)).to_bytes(len(one)).translate(_IS_NONZERO)


def merged(masks: Sequence[bytes], vectors: Sequence[bytes]) -> bytes:
    """One vector that takes its values from vectors[i] where masks[i] is 1. The masks must not overlap."""
    parts = [int.from_bytes(mask) * 255 & int.from_bytes(values) for mask, values in zip(masks, vectors, strict=True)]
    return sum(parts).to_bytes(len(masks[0]))


def shifted_sums(values: bytes, offsets: Iterable[int]) -> bytes:
    """At each index, the sum of the values at these offsets from it. No sum may pass 255."""
    # One byte is one lane of a long integer, so a shift moves every cell and an addition sums every cell.
    packed = int.from_bytes(values, "little")
    sums = sum([packed >> 8 * offset if offset > 0 else packed << -8 * offset for offset in offsets])
    return (sums & (1 << 8 * len(values)) - 1).to_bytes(len(values), "little")


def where_all(*masks: bytes) -> list[int]:
    """The indices at which every one of the masks is 1."""
    common = reduce(and_, map(int.from_bytes, masks))
    return nonzero(common.to_bytes(len(masks[0]))) if common else []


def nonzero(values: bytes) -> list[int]:
    """The indices at which the value is not 0."""
    if values.count(0) * 4 < len(values) * 3:  # where they are dense, looking at each beats searching for the next
        return list(compress(range(len(values)), values))
    find = values.translate(_IS_NONZERO).find
    indices = []
    index = find(1)
    while index >= 0:
        indices.append(index)
        index = find(1, index + 1)
    return indices


_IS_NONZERO = table(lambda value: min(value, 1))
