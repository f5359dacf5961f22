from dataclasses import replace

import pytest

from gadgets.compiler.roles import ROLES, LiteralTile, PassingTile, SimpleTile
from gadgets.errors import InputError
from gadgets.game.grid import HEX, SQUARE, TRIANGLE
from gadgets.game.variant import Variant, classic
from tests.gadgets.game.odd_games import Heavy
from verify.hardness.kits import built_in_kit


@pytest.mark.parametrize("balanced", [False, True])
def test_a_kit_without_a_tile_that_it_needs_is_refused(balanced):
    kit = built_in_kit(balanced)
    for role in [*SimpleTile, PassingTile(crosses_clause=True, inverts_wire=False)]:
        with pytest.raises(InputError, match=f"has no {role}"):
            replace(kit, tiles={other: tile for other, tile in kit.tiles.items() if other != role})
    with pytest.raises(InputError, match="for a literal"):
        replace(kit, tiles={role: tile for role, tile in kit.tiles.items() if not isinstance(role, LiteralTile)})


def test_tiles_of_another_size_are_refused():
    with pytest.raises(InputError, match="not all"):
        replace(built_in_kit(False), width=5)


@pytest.mark.parametrize("variant", [classic(HEX), classic(TRIANGLE), Variant(SQUARE, SQUARE.adjacent, Heavy())])
def test_an_odd_size_is_refused_where_it_would_change_the_cells(variant):
    with pytest.raises(InputError, match="side by side"):
        replace(built_in_kit(True), variant=variant)


def test_no_two_roles_have_the_same_truth_table():
    assert len({role.truth_table() for role in ROLES}) == len(ROLES)
