"""The searches that make a tiling are not trusted, so a wrong one must be refused."""

from dataclasses import replace

import pytest

import verify
from gadgets.compiler.roles import SimpleTile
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
