"""The jobs that a tile can do, each defined by its truth table.

A variable's wire enters a tile at the top and leaves at the bottom. A clause's wire enters at the left and leaves at
the right, and is true once one of the clause's literals is.
"""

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
_BOTH = (False, True)


class SimpleTile(Enum):
    """The roles that come in one form only."""

    EMPTY = "empty tile"
    SOURCE = "source"  # begins a variable's wire, with either value
    SINK = "sink"  # ends a variable's wire
    CLAUSE_WIRE = "wire"  # carries a clause from left to right

    def truth_table(self) -> TruthTable:
        """The values that its ports can take together."""
        if self is SimpleTile.SOURCE:
            return frozenset(Sides(bottom=value) for value in _BOTH)
        if self is SimpleTile.SINK:
            return frozenset(Sides(top=value) for value in _BOTH)
        if self is SimpleTile.CLAUSE_WIRE:
            return frozenset(Sides(left=value, right=value) for value in _BOTH)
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
        clause_values = _BOTH if self.crosses_clause else (None,)
        return frozenset(
            Sides(left=clause, top=top, right=clause, bottom=top != self.inverts_wire)
            for clause, top in product(clause_values, _BOTH)
        )

    def __str__(self) -> str:
        name = "crossing" if self.crosses_clause else "tile to pass a signal down"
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
        left_values = (None,) if self.starts_clause else _BOTH
        rows = []
        for left, top in product(left_values, _BOTH):
            satisfied = bool(left) or top != self.negated
            bottom = top != self.inverts_wire
            if not self.ends_clause:
                rows.append(Sides(left=left, top=top, right=satisfied, bottom=bottom))
            elif satisfied:
                rows.append(Sides(left=left, top=top, bottom=bottom))
        return frozenset(rows)


@dataclass(frozen=True, kw_only=True)
class LiteralFamily:
    """The four literal tiles that treat the wire alike: one for each place in a clause."""

    negated: bool
    inverts_wire: bool

    def members(self) -> list[LiteralTile]:
        """The tiles for the middle of a clause, for its end, for its start, and for a clause of one literal."""
        return [
            LiteralTile(starts_clause=starts, ends_clause=ends, negated=self.negated, inverts_wire=self.inverts_wire)
            for starts, ends in product(_BOTH, _BOTH)
        ]


Role = SimpleTile | PassingTile | LiteralTile

FAMILIES = [LiteralFamily(negated=negated, inverts_wire=inverts) for negated, inverts in product(_BOTH, _BOTH)]
ROLES: list[Role] = [
    *SimpleTile,
    *(PassingTile(crosses_clause=crosses, inverts_wire=inverts) for crosses, inverts in product(_BOTH, _BOTH)),
    *(member for family in FAMILIES for member in family.members()),
]
