"""A kit: proved tiles of one size and one variant, looked up by their roles."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from gadgets.compiler.roles import FAMILIES, LiteralFamily, PassingTile, Role, SimpleTile
from gadgets.compiler.tile import Tile
from gadgets.errors import InputError
from gadgets.game.variant import Variant


@dataclass(frozen=True, kw_only=True)
class Kit:
    """All that the compiler knows of the game. Whoever makes one must have proved each tile's truth table.

    It raises `InputError` if it lacks a tile that some formula would need, or if its tiles cannot lie side by side.
    """

    variant: Variant
    height: int  # of every tile, in cells
    width: int
    tiles: Mapping[Role, Tile] = field(repr=False)

    def __post_init__(self) -> None:
        if not self._families:
            raise InputError("the kit has no full set of tiles for a literal")
        for role in self._needed_roles():
            if role not in self.tiles:
                raise InputError(f"the kit has no {role}")
        size = f"{self.height} x {self.width}"
        for tile in self.tiles.values():
            if [len(row) for row in tile.kinds] != [self.width] * self.height:
                raise InputError(f"the kit's tiles are not all {size}")
        if not self._repeats():
            raise InputError(f"tiles of {size} cannot lie side by side: their cells would change shape or weight")

    @cached_property
    def _families(self) -> list[LiteralFamily]:
        return [family for family in FAMILIES if all(member in self.tiles for member in family.members())]

    @property
    def family(self) -> LiteralFamily:
        """The literal tiles that the compiler prefers."""
        return self._families[0]

    @cached_property
    def has_both_signs(self) -> bool:
        """Whether a literal can take the wire either as it is or negated. If not, some wires must be inverted first."""
        return LiteralFamily(negated=not self.family.negated, inverts_wire=self.family.inverts_wire) in self._families

    def stacks(self, one: int, other: int) -> bool:
        """Whether two literals of a variable fit in adjacent rows, with no tile between them to invert the wire."""
        if self.has_both_signs:
            return True
        if self.family.inverts_wire:
            return one != other
        return one == other

    def _needed_roles(self) -> list[Role]:
        roles: list[Role] = list(SimpleTile)
        for crosses in (False, True):
            roles.append(PassingTile(crosses_clause=crosses, inverts_wire=False))
            if not self.has_both_signs:
                roles.append(PassingTile(crosses_clause=crosses, inverts_wire=True))
        return roles

    def _repeats(self) -> bool:
        """Whether a cell keeps its phase and weight when it moves by a whole tile. Both repeat every two cells."""
        grid, weight = self.variant.grid, self.variant.weight
        for cell in product(range(2), range(2)):
            row, column = cell
            for moved in ((row + self.height, column), (row, column + self.width)):
                if grid.phase(*moved) != grid.phase(*cell) or weight(moved) != weight(cell):
                    return False
        return True
