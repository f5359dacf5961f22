"""A kit, as the compiler sees it: a rectangle of cells for each role, all of one size."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from gadgets.compiler.jobs import FAMILIES, LiteralFamily, PassingTile, Role, SimpleTile
from gadgets.game.grid import Cell
from gadgets.game.variant import Variant


class Slot(NamedTuple):
    """What fills one place of a plan. Each row is `Grid.skew` cells further right on the board than it is here."""

    kinds: tuple[bytes, ...]
    mines: int  # known mines included, in one solution, and so in all if it is balanced
    output_cell: Cell | None = None  # of a source: a cell that is a mine exactly when its output is true
    negated_output_cell: Cell | None = None  # and one that is a mine exactly when its output is false


def _families(roles: Collection[Role]) -> list[LiteralFamily]:
    return [family for family in FAMILIES if all(member in roles for member in family.members())]


def _other_sign(family: LiteralFamily) -> LiteralFamily:
    return LiteralFamily(negated=not family.negated, inverts_wire=family.inverts_wire)


def needed_roles(roles: Collection[Role]) -> list[Role] | None:
    """Those of the roles that the compiler would use; None if they are not enough for every formula."""
    families = _families(roles)
    if not families:
        return None
    needed: list[Role] = [*SimpleTile, *families[0].members()]
    needed += [PassingTile(crosses_clause=crosses, inverts_wire=False) for crosses in (False, True)]
    if _other_sign(families[0]) in families:
        needed += _other_sign(families[0]).members()
    else:
        needed += [PassingTile(crosses_clause=crosses, inverts_wire=True) for crosses in (False, True)]
    return needed if all(role in roles for role in needed) else None


@dataclass(frozen=True, kw_only=True)
class Kit:
    """All that the compiler knows of the game. It has the `needed_roles`, which are proved and fit each other."""

    variant: Variant
    height: int  # of every slot, in cells
    width: int
    slots: Mapping[Role, Slot] = field(repr=False)
    properties: tuple[str, ...]  # that every tile has, and so every board

    @cached_property
    def family(self) -> LiteralFamily:
        """The literal tiles that the compiler prefers."""
        return _families(self.slots)[0]

    @cached_property
    def has_both_signs(self) -> bool:
        """Whether a literal can take the wire either as it is or negated. If not, some wires must be inverted first."""
        return _other_sign(self.family) in _families(self.slots)

    def stacks(self, one: int, other: int) -> bool:
        """Whether two literals of a variable fit in adjacent rows, with no tile between them to invert the wire."""
        if self.has_both_signs:
            return True
        if self.family.inverts_wire:
            return one != other
        return one == other
