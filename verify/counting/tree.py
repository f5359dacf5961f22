"""The join tree: a decision diagram that branches, so that it stays narrow on a patch which is wide in every direction.

Each node of the tree is a table, whose states sort the partial solutions over the variables below it. A leaf holds
variables that play the same part, and a join pairs the states of two tables. To count is to add and multiply from the
leaves to the root. What is added and multiplied is up to the caller: numbers, polynomials, or sets of totals.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from verify.counting import require_room
from verify.runtime.deadline import Deadline

if TYPE_CHECKING:
    from verify.counting.diagram import Diagram

Value = TypeVar("Value")
Way = tuple[int, int, int]  # a state of the left table, one of the right, and the state that the two make
_FEW = 64  # ways and joins, which take too little time and memory to be worth watching
_BATCH = 4096  # ways between two looks at the deadline


class Semiring(NamedTuple, Generic[Value]):
    """How to add and multiply values, and about how many bits one takes."""

    zero: Value
    plus: Callable[[Value, Value], Value]
    times: Callable[[Value, Value], Value]
    bits: Callable[[Value], int]


class Leaf(NamedTuple):
    """Variables that can be exchanged for each other. In state s, `trues[s]` of them are true."""

    variables: list[int]
    trues: Sequence[int]


class TableJoin(NamedTuple):
    """A table that is made of two earlier ones."""

    left: int
    right: int
    states: int
    ways: list[Way]


class Tree(NamedTuple):
    """Tables are numbered with the leaves first. The last is the root, and the solutions are those of its states."""

    leaves: list[Leaf]
    joins: list[TableJoin]
    deadline: Deadline

    @staticmethod
    def of_diagram(diagram: "Diagram") -> "Tree":
        """A diagram is a tree that joins one leaf at a time."""
        from verify.counting.diagram import DEAD  # noqa: PLC0415 (slow to import)

        leaves = [Leaf([], [] if diagram.is_empty else [0])]
        leaves += [Leaf([layer.variable], (0, 1)) for layer in diagram.layers]
        joins: list[TableJoin] = []
        for leaf, (_, edges) in enumerate(diagram.layers, 1):
            ways = [(node, value, to) for value in (0, 1) for node, to in enumerate(edges[value]) if to != DEAD]
            so_far = len(leaves) + len(joins) - 1 if joins else 0
            joins.append(TableJoin(so_far, leaf, 1 + max(map(max, edges)), ways))
        return Tree(leaves, joins, diagram.deadline)

    def inside(self, leaves: list[list[Value]], semiring: Semiring[Value]) -> list[list[Value]]:
        """The value of each state of each table, given those of the leaves: the sum over its partial solutions."""
        zero, plus, times, bits = semiring
        tables = leaves.copy()
        kept = 0  # bits
        for left, right, states, ways in self.joins:
            lefts, rights, values = tables[left], tables[right], [zero] * states
            each: Iterable[Way] = ways
            if len(ways) + len(self.joins) > _FEW:
                kept += states * (max(map(bits, lefts), default=0) + max(map(bits, rights), default=0))
                require_room(kept)
                each = self._reported(ways, "counting", len(tables) - len(leaves))
            for a, b, state in each:
                values[state] = plus(values[state], times(lefts[a], rights[b]))
            tables.append(values)
        return tables

    def outside(
        self,
        inside: list[list[Value]],
        root: Value,
        semiring: Semiring[Value],
        carry: Callable[[Value, Value, Value], Value] | None = None,
    ) -> list[list[Value]]:
        """For each state of each leaf, the sum over the ways to complete it, times `root`.

        `carry` may take the place of the product. It is also given the inside value of the state that it is for.
        """
        zero, plus, times, bits = semiring
        tables: list[list[Value]] = [[]] * (len(inside) - 1) + [[root] * len(inside[-1])]
        for done, (left, right, _, ways) in enumerate(reversed(self.joins)):
            above, lefts, rights = tables.pop(), inside[left], inside[right]
            to_left = tables[left] = [zero] * len(lefts)
            to_right = tables[right] = [zero] * len(rights)
            each: Iterable[Way] = ways
            if len(ways) + len(self.joins) > _FEW:
                require_room((len(lefts) + len(rights)) * max(map(bits, above), default=0))
                each = self._reported(ways, "weighing", done)
            for a, b, state in each:
                rest, one, other = above[state], lefts[a], rights[b]
                to_left[a] = plus(to_left[a], carry(rest, other, one) if carry else times(rest, other))
                to_right[b] = plus(to_right[b], carry(rest, one, other) if carry else times(rest, one))
        return tables

    def _reported(self, ways: list[Way], work: str, done: int) -> Iterator[Way]:
        self.deadline.tell(f"{work} table {done + 1:,} of {len(self.joins):,}")
        for start in range(0, len(ways), _BATCH):
            batch = ways[start : start + _BATCH]
            self.deadline.spend(len(batch))
            yield from batch
