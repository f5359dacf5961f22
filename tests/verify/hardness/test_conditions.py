"""The searches that make a tiling are not trusted, so a wrong one must be refused."""

from dataclasses import replace

import pytest

import verify
from gadgets.compiler.jobs import SimpleTile
from gadgets.game.board import MINE
from gadgets.tiling.tile import Pitch, blank_tile
from verify.hardness.tiles import ProvedTile, Unsound, proved
from verify.runtime.deadline import Deadline


@pytest.fixture(scope="module")
def tiling():
    return verify.theorem("catalog:square/compact")._proved.tiling


def test_a_port_out_of_place_is_refused(tiling):
    for tile in filter(lambda tile: tile.ports, tiling.tiles):
        with pytest.raises(Unsound, match="out of place"):
            ProvedTile(replace(tile, figure=tile.figure.shifted((1, 1))), Deadline())


def test_too_few_jobs_are_refused(tiling):
    slots = {role: block for role, block in tiling.slots.items() if role is not SimpleTile.SINK}
    with pytest.raises(Unsound, match="not enough"):
        proved(tiling._replace(slots=slots), Deadline())


def test_a_port_beyond_the_end_of_its_side_is_refused(tiling):
    wire = next(tile for tile in tiling.tiles if list(tile.ports) == ["left", "right"])
    lower = wire.figure.shifted((wire.pitch.rows, 0))
    with pytest.raises(Unsound, match="out of place"):
        ProvedTile(replace(wire, figure=lower, along={"left": 1, "right": 1}), Deadline())


def test_a_tile_with_a_hole_or_that_borrows_what_it_draws_is_refused(tiling):
    blank = tiling.blank
    holed = replace(blank.figure, cells={cell: kind for cell, kind in blank.figure.cells.items() if cell != (1, 1)})
    for wrong in (replace(blank, figure=holed), replace(blank, borrowed={(1, 1): MINE})):
        with pytest.raises(Unsound, match="must borrow just"):
            proved(tiling._replace(blank=wrong), Deadline())


def test_tiles_for_places_of_two_sizes_are_refused(tiling):
    blank = blank_tile(tiling.blank.figure.lattice, Pitch(9, 9, 4, 4), 0)
    with pytest.raises(Unsound, match="places of one size"):
        proved(tiling._replace(blank=blank), Deadline())


def test_a_blank_tile_with_a_port_is_refused(tiling):
    with pytest.raises(Unsound, match="have no port"):
        proved(tiling._replace(blank=next(tile for tile in tiling.tiles if tile.ports)), Deadline())
