"""Building the join tree of a region.

As in the sweep, a state is the sums of the constraints that are open, as bit fields of one integer. So the state of a
join is the sum of two states, and a bias that carries into the top bit of each field tests all the bounds at once.
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from verify.core.constraints import Constraint
from verify.counting.plan import Scope, join_order
from verify.counting.room import TooWide
from verify.counting.tree import Join, Leaf, Tree, Way
from verify.runtime.deadline import Deadline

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
        joins.append(Join(step.left, step.right, len(states), ways))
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


def _drop_dead_ends(joins: list[Join], leaves: int, deadline: Deadline) -> None:
    """Remove the ways that are part of no solution, so that no polynomials are multiplied for them."""
    alive: dict[int, set[int]] = {}
    for table, (left, right, _, ways) in reversed(list(enumerate(joins, leaves))):
        deadline.spend(len(ways) // 4)
        if table in alive:
            states = alive.pop(table)
            ways[:] = [way for way in ways if way[2] in states]
        alive[left] = {a for a, _, _ in ways}
        alive[right] = {b for _, b, _ in ways}
