"""The order in which tables are joined. The fewer constraints are open in a table, the fewer states it has."""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations
from math import log2

from verify.core.constraints import Constraint
from verify.runtime.deadline import Deadline

Scope = dict[int, int]  # for each constraint that is open in a table, how many of its literals the table has set
_FEW = 20  # leaves, for which any order will do
_CREDIT = 0.7  # a table that is large already may grow a little before two small ones make a large one


def join_order(scopes: Sequence[Scope], constraints: Sequence[Constraint], deadline: Deadline) -> list[tuple[int, int]]:
    """Pairs of tables to join, given the scopes of one region's leaves. Each join makes the table with the next number.

    It is greedy: the next join is always the one that seems to make the smallest table.
    """
    if len(scopes) <= _FEW:
        return _one_by_one(len(scopes))
    bits = [_sum_bits(constraint) for constraint in constraints]
    tables = list(scopes)
    size = [sum([bits[number][known] for number, known in scope.items()]) for scope in tables]
    users: list[set[int]] = [set() for _ in constraints]
    for table, scope in enumerate(tables):
        for number in scope:
            users[number].add(table)

    def candidate(left: int, right: int) -> tuple[float, int, int, float]:
        one, other = tables[left], tables[right]
        joined = size[left] + size[right]
        for number in one.keys() & other.keys():
            own = bits[number]
            joined += own[one[number] + other[number]] - own[one[number]] - own[other[number]]
        return joined - _CREDIT * max(size[left], size[right]), left, right, joined

    heap = [candidate(*pair) for pair in {pair for own in users for pair in combinations(sorted(own), 2)}]
    heapify(heap)
    order: list[tuple[int, int]] = []
    used: set[int] = set()
    while len(order) < len(scopes) - 1:
        _, left, right, joined = heappop(heap)
        if left in used or right in used:
            continue
        order.append((left, right))
        used.update((left, right))
        new, scope = len(tables), tables[left].copy()
        for number, known in tables[right].items():
            scope[number] = scope.get(number, 0) + known
            if scope[number] == len(constraints[number].literals):
                del scope[number]
        tables.append(scope)
        size.append(joined)
        near: set[int] = set()
        for number in scope:
            users[number] -= {left, right}
            near |= users[number]
            users[number].add(new)
        for table in near:
            heappush(heap, candidate(table, new))
        deadline.spend(8 + len(scope) + 3 * len(near))
    return order


def _one_by_one(leaves: int) -> list[tuple[int, int]]:
    """Join each leaf to the table of all those before it."""
    order = []
    so_far = 0
    for leaf in range(1, leaves):
        order.append((so_far, leaf))
        so_far = leaves + leaf - 1
    return order


def _sum_bits(constraint: Constraint) -> list[float]:
    """For each number of literals that are set, the logarithm of how many sums they may have."""
    literals, low, high, _ = constraint
    size = len(literals)
    sums = [min(known, high) - max(0, low - size + known) + 1 for known in range(size)]
    return [log2(max(1, count)) for count in sums] + [0.0]
