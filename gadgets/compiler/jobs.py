"""The jobs of tiles, each a truth table over the four sides, and what tiles do together.

Signals enter at the left and the top, and leave at the right and the bottom. That is enough for any planar circuit:
turn the page by an eighth, and every wire runs downward.

A variable's wire enters a tile at the top and leaves at the bottom. A clause's wire enters at the left and leaves at
the right, and is true once one of the clause's literals is. Tiling files name each role by its `str`.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from itertools import product
from typing import NamedTuple


class Sides(NamedTuple):
    """One row of a tile's truth table. A side without a port is None."""

    left: bool | None = None
    top: bool | None = None
    right: bool | None = None
    bottom: bool | None = None


TruthTable = frozenset[Sides]
BOTH = (False, True)


class SimpleTile(Enum):
    """The roles that come in one form only."""

    EMPTY = "empty tile"
    SOURCE = "source"  # begins a variable's wire, with either value
    SINK = "sink"  # ends a variable's wire
    CLAUSE_WIRE = "wire"  # carries a clause from left to right

    def truth_table(self) -> TruthTable:
        """The values that its ports can take together."""
        if self is SimpleTile.SOURCE:
            return frozenset(Sides(bottom=value) for value in BOTH)
        if self is SimpleTile.SINK:
            return frozenset(Sides(top=value) for value in BOTH)
        if self is SimpleTile.CLAUSE_WIRE:
            return frozenset(Sides(left=value, right=value) for value in BOTH)
        return frozenset([Sides()])

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True, kw_only=True)
class PassingTile:
    """Carries a variable's wire down, without adding it to a clause."""

    crosses_clause: bool
    inverts_wire: bool

    def truth_table(self) -> TruthTable:
        """The values that its ports can take together."""
        clause_values = BOTH if self.crosses_clause else (None,)
        return frozenset(
            Sides(left=clause, top=top, right=clause, bottom=top != self.inverts_wire)
            for clause, top in product(clause_values, BOTH)
        )

    def __str__(self) -> str:
        name = "crossing" if self.crosses_clause else "vertical wire"
        return f"inverting {name}" if self.inverts_wire else name


@dataclass(frozen=True, kw_only=True)
class LiteralTile:
    """Adds a variable's wire to a clause, and carries the wire on down."""

    starts_clause: bool  # then it has no port on the left
    ends_clause: bool  # then it has no port on the right, and the clause must be true
    negated: bool  # the literal is true when the wire at the top is false
    inverts_wire: bool

    def truth_table(self) -> TruthTable:
        """The values that its ports can take together."""
        left_values = (None,) if self.starts_clause else BOTH
        rows = []
        for left, top in product(left_values, BOTH):
            satisfied = bool(left) or top != self.negated
            bottom = top != self.inverts_wire
            if not self.ends_clause:
                rows.append(Sides(left=left, top=top, right=satisfied, bottom=bottom))
            elif satisfied:
                rows.append(Sides(left=left, top=top, bottom=bottom))
        return frozenset(rows)

    def __str__(self) -> str:
        if self.starts_clause:
            place = "sole" if self.ends_clause else "first"
        else:
            place = "last" if self.ends_clause else "middle"
        name = f"{place} {'negative' if self.negated else 'positive'} literal"
        return f"inverting {name}" if self.inverts_wire else name


@dataclass(frozen=True, kw_only=True)
class LiteralFamily:
    """The four literal tiles that treat the wire alike: one for each place in a clause."""

    negated: bool
    inverts_wire: bool

    def members(self) -> list[LiteralTile]:
        """The tiles for the middle of a clause, for its end, for its start, and for a clause of one literal."""
        return [
            LiteralTile(starts_clause=starts, ends_clause=ends, negated=self.negated, inverts_wire=self.inverts_wire)
            for starts, ends in product(BOTH, BOTH)
        ]


Role = SimpleTile | PassingTile | LiteralTile

FAMILIES = [LiteralFamily(negated=negated, inverts_wire=inverts) for negated, inverts in product(BOTH, BOTH)]
ROLES: list[Role] = [
    *SimpleTile,
    *(PassingTile(crosses_clause=crosses, inverts_wire=inverts) for crosses, inverts in product(BOTH, BOTH)),
    *(member for family in FAMILIES for member in family.members()),
]


SIDES = Sides._fields
DIRECTION = {"left": "in", "top": "in", "right": "out", "bottom": "out"}
OUTWARD = {"left": (0, -1), "top": (-1, 0), "right": (0, 1), "bottom": (1, 0)}
FACING = {"left": "right", "top": "bottom", "right": "left", "bottom": "top"}
Function = Callable[[bool, bool], bool]  # of the left and the top


def table(
    inputs: Iterable[str], right: Function | None = None, bottom: Function | None = None, only: Function | None = None
) -> TruthTable:
    """A tile with these inputs, whose outputs are these functions. It has a solution `only` where that one is true."""
    rows = []
    for left, top in product(*(BOTH if side in inputs else [None] for side in ("left", "top"))):
        values = bool(left), bool(top)
        if only is None or only(*values):
            rows.append(Sides(left, top, right(*values) if right else None, bottom(*values) if bottom else None))
    return frozenset(rows)


def transposed(one: TruthTable) -> TruthTable:
    """The same job, mirrored in the diagonal."""
    return frozenset(Sides(left=row.top, top=row.left, right=row.bottom, bottom=row.right) for row in one)


def sides_of(one: TruthTable) -> list[str]:
    """The sides that have a port."""
    return [side for side, value in next(iter(one))._asdict().items() if value is not None]


BLANK = SimpleTile.EMPTY.truth_table()
ACROSS = SimpleTile.CLAUSE_WIRE.truth_table()
DOWN = transposed(ACROSS)
TURN_DOWN = table(["left"], bottom=lambda left, top: left)
TURN_RIGHT = transposed(TURN_DOWN)
SPLIT_ACROSS = table(["left"], right=lambda left, top: left, bottom=lambda left, top: left)
SPLIT_DOWN = transposed(SPLIT_ACROSS)
NOT = table(["left"], right=lambda left, top: not left)
SOURCE = SimpleTile.SOURCE.truth_table()
SINK = SimpleTile.SINK.truth_table()
TRUE = table(["left"], only=lambda left, top: left)
AND = table(["left", "top"], right=lambda left, top: left and top)
CROSSING = table(["left", "top"], right=lambda left, top: left, bottom=lambda left, top: top)


class Wired(NamedTuple):
    """A truth table, with the wire at each of its ports."""

    table: TruthTable
    wires: Mapping[str, Hashable]  # by side


def together(parts: Iterable[Wired], outer: Mapping[str, Hashable]) -> TruthTable | None:
    """What parts do together, seen at the `outer` wires. Each other wire must join exactly two parts.

    It is None unless the outer values decide all the inner ones, so that no solution is ever counted twice.
    """
    ways: Counter[frozenset[tuple[Hashable, bool]]] = Counter([frozenset()])  # by the values of the open wires
    for part in parts:
        following: Counter[frozenset[tuple[Hashable, bool]]] = Counter()
        for row in part.table:
            own = frozenset([(wire, getattr(row, side)) for side, wire in part.wires.items()])
            contrary = frozenset([(wire, not value) for wire, value in own])
            for values, count in ways.items():
                if values.isdisjoint(contrary):
                    following[values ^ own] += count  # a wire that is met for the second time closes
        ways = following
    if set(ways.values()) != {1} or any(dict(values).keys() != set(outer.values()) for values in ways):
        return None
    return frozenset(Sides(**{side: dict(values)[wire] for side, wire in outer.items()}) for values in ways)


def claim_of(one: TruthTable) -> str:
    """The table in the claim language, with the sides as ports."""

    def term(row: Sides) -> str:
        values = {side: value for side, value in row._asdict().items() if value is not None}
        return " & ".join(side if value else f"~{side}" for side, value in values.items()) or "true"

    return " | ".join(sorted(map(term, one)))
