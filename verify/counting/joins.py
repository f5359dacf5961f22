"""Building the join tree of a region, in an order that keeps few constraints open and so each table small.

As in the sweep, a state is the sums of the constraints that are open, as bit fields of one integer. So the state of a
join is the sum of two states, and a bias that carries into the top bit of each field tests all the bounds at once.
"""

from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from itertools import combinations, count
from math import log2
from typing import NamedTuple

from verify.counting import TooWide
from verify.counting.tree import Leaf, TableJoin, Tree, Way
from verify.logic.constraints import Constraint
from verify.runtime.deadline import Deadline

Scope = dict[int, int]  # for each constraint that is open in a table, how many of its literals the table has set
_FEW_LEAVES = 20  # leaves, for which any order will do
_CREDIT = 0.7  # a table that is large already may grow a little before two small ones make a large one


def join_order(scopes: Sequence[Scope], constraints: Sequence[Constraint], deadline: Deadline) -> list[tuple[int, int]]:
    """Pairs of tables to join, given the scopes of one region's leaves. Each join makes the table with the next number.

    It is greedy: the next join is always the one that seems to make the smallest table.
    """
    if len(scopes) <= _FEW_LEAVES:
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


Weight = tuple[int, int]  # the mines that a variable stands for when it is false, and true
_FEW = 32  # constraints, which can each have a field of their own


class _Step(NamedTuple):
    """A join that is planned."""

    left: int
    right: int
    shared: Scope  # the constraints that are open in both tables
    scope: Scope  # those that are open afterwards


def tree_of(constraints: Sequence[Constraint], weights: Sequence[Weight], most_ways: int, deadline: Deadline) -> Tree:
    """The tree of one group of `regions_of`, with no guards. It raises TooWide past so many ways in all its joins."""
    groups = _alike(constraints, weights)
    leaves, scopes = [], []
    for uses, variables in groups:
        leaf, scope = _leaf(variables, uses, constraints)
        leaves.append(leaf)
        scopes.append(scope)
    steps = _steps(scopes, constraints, deadline)
    bits = (max([len(constraint.literals) for constraint in constraints]) + 1).bit_length() + 1
    shifts = _fields(steps, len(constraints), bits)

    tables = []
    for leaf, scope, (uses, variables) in zip(leaves, scopes, groups, strict=True):
        all_false = gain = 0
        for number in scope:
            if_false, if_true = uses[number]
            all_false += if_false * len(variables) << shifts[number]
            gain += (if_true - if_false) << shifts[number]
        tables.append([all_false + gain * trues for trues in leaf.trues])
    joins = []
    for step in steps:
        states, ways = _join(
            tables[step.left], tables[step.right], step, constraints, shifts, bits, most_ways, deadline
        )
        most_ways -= len(ways)
        tables[step.left] = tables[step.right] = []
        tables.append(states)
        joins.append(TableJoin(step.left, step.right, len(states), ways))
        if len(ways) > 1000:
            deadline.tell(f"building table {len(joins):,} of {len(steps):,}")
    if len(constraints) > _FEW:
        _drop_dead_ends(joins, len(leaves), deadline)
    return Tree(leaves, joins, deadline)


_Uses = dict[int, list[int]]  # for each constraint on a variable, what false and true add to the sum


def _alike(constraints: Sequence[Constraint], weights: Sequence[Weight]) -> list[tuple[_Uses, list[int]]]:
    """The variables in groups that the constraints and the weights cannot tell apart."""
    occurrences: dict[int, tuple[int, ...]] = {}  # a constraint's number, complemented where the literal is negative
    for number, constraint in enumerate(constraints):
        for literal in constraint.literals:
            if literal > 0:
                occurrences[literal] = (*occurrences.get(literal, ()), number)
            else:
                occurrences[-literal] = (*occurrences.get(-literal, ()), ~number)
    groups: dict[tuple[tuple[int, ...], Weight], list[int]] = {}
    for variable, own in occurrences.items():
        groups.setdefault((own, weights[variable - 1]), []).append(variable)
    result = []
    for (own, _), variables in groups.items():
        uses: _Uses = {}
        for number in own:
            if number >= 0:
                uses.setdefault(number, [0, 0])[1] += 1
            else:
                uses.setdefault(~number, [0, 0])[0] += 1
        result.append((uses, variables))
    return result or [({number: [0, 0] for number in range(len(constraints))}, [])]


def _leaf(variables: list[int], uses: _Uses, constraints: Sequence[Constraint]) -> tuple[Leaf, Scope]:
    size = len(variables)
    trues: Sequence[int] = range(size + 1)
    scope = {}
    for number, (if_false, if_true) in uses.items():
        literals, low, high, _ = constraints[number]
        known = (if_false + if_true) * size
        if known < len(literals):
            scope[number] = known
        low -= len(literals) - known
        if low > 0 or high < known:
            trues = [true for true in trues if low <= true * if_true + (size - true) * if_false <= high]
    return Leaf(variables, trues), scope


def _steps(leaves: Sequence[Scope], constraints: Sequence[Constraint], deadline: Deadline) -> list[_Step]:
    scopes = list(leaves)
    steps = []
    for left, right in join_order(leaves, constraints, deadline):
        scope = scopes[left].copy()
        shared = {}
        for number, known in scopes[right].items():
            if number in scope:
                known = shared[number] = known + scope.pop(number)
            if known < len(constraints[number].literals):
                scope[number] = known
        scopes.append(scope)
        steps.append(_Step(left, right, shared, scope))
    return steps


def _fields(steps: Sequence[_Step], constraints: int, bits: int) -> Sequence[int]:
    """Where each constraint's field starts. Two that are never in one table may share it, which keeps states short."""
    if constraints <= _FEW:
        return range(0, constraints * bits, bits)
    shifts = [0] * constraints
    for step in reversed(steps):
        taken = {shifts[number] for number in step.scope}
        spare = (shift for shift in count(0, bits) if shift not in taken)
        for number in step.shared:
            if number not in step.scope:
                shifts[number] = next(spare)
    return shifts


def _join(
    lefts: list[int],
    rights: list[int],
    step: _Step,
    constraints: Sequence[Constraint],
    shifts: Sequence[int],
    bits: int,
    most_ways: int,
    deadline: Deadline,
) -> tuple[list[int], list[Way]]:
    """The states that two tables make, and the ways in which they do."""
    flag = 1 << (bits - 1)
    low_bias = high_bias = flags = ended = exact = wanted = 0
    for number, known in step.shared.items():
        literals, low, high, _ = constraints[number]
        shift, unset = shifts[number], len(literals) - known
        if not unset:
            ended |= (2 * flag - 1) << shift
            if 0 <= low == high <= known:  # then a state's partners can be looked up
                exact |= (2 * flag - 1) << shift
                wanted |= low << shift
                continue
        # The bounds are clamped, so that the biases stay within the field.
        low_bias += (flag - min(max(low - unset, 0), known + 1)) << shift
        high_bias += (flag - 1 - max(min(high, known), -1)) << shift
        flags |= flag << shift

    partners: dict[int, list[tuple[int, int]]] = {}
    for b, right in enumerate(rights):
        partners.setdefault(right & exact, []).append((b, right))
    states: dict[int, int] = {}
    ways = []
    still_open = ~ended
    tried = 0
    for a, left in enumerate(lefts):
        # A sum that is too great borrows from the next field and sets its own flag, so that it finds no partner.
        fitting = partners.get(wanted - (left & exact), ())
        for b, right in fitting:
            state = left + right
            if (state + low_bias) & flags == flags and not (state + high_bias) & flags:
                ways.append((a, b, states.setdefault(state & still_open, len(states))))
        tried += 1 + len(fitting)
        if len(ways) > most_ways:
            raise TooWide
        if tried > 4096:
            deadline.spend(tried // 2)
            tried = 0
    deadline.spend(8 + tried // 2)
    return list(states), ways


def _drop_dead_ends(joins: list[TableJoin], leaves: int, deadline: Deadline) -> None:
    """Remove the ways that are part of no solution, so that no polynomials are multiplied for them."""
    alive: dict[int, set[int]] = {}
    for table, (left, right, _, ways) in reversed(list(enumerate(joins, leaves))):
        deadline.spend(len(ways) // 4)
        if table in alive:
            states = alive.pop(table)
            ways[:] = [way for way in ways if way[2] in states]
        alive[left] = {a for a, _, _ in ways}
        alive[right] = {b for _, b, _ in ways}
