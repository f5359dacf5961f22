"""`design --kit --prove first-click`, for games in which a clue sees over the cells next to it."""

import pytest

import verify
from gadgets.formats.variant_keys import variant_of
from gadgets.game.grid import GRIDS, minus
from tests.compiled import Formula
from tests.player import assert_plays
from verify.designer.kits.aims import aim_of
from verify.designer.kits.apart import plain_seam, stride_of
from verify.designer.kits.outline import Seam, TileOutline
from verify.designer.kits.search import KitSearch, PartialKit
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers


def outline_of(grid, rule, size=12):
    return TileOutline(variant_of(GRIDS[grid], rule, None), size, False)


@pytest.mark.parametrize(
    ("grid", "rule", "stride", "mines"),
    [
        ("square", "knight", 4, {(-2, -1), (-2, 1), (2, -1), (2, 1)}),
        ("square", "cross", 3, {(-2, 0), (-1, 0), (1, 0), (2, 0)}),
        ("square", None, None, set()),
        ("square", "deviation", None, set()),
        ("triangle", None, None, set()),
    ],
)
def test_the_seam_has_a_mine_wherever_a_clue_would_see_the_port_alone(grid, rule, stride, mines):
    outline = outline_of(grid, rule)
    assert stride_of(outline) == stride
    assert {minus(cell, outline.port) for cell in plain_seam(outline).mines} == mines


def test_a_kit_is_found_whose_boards_are_played_from_one_click(tmp_path):
    result = verify.design_kit(tmp_path / "kit", variant="knight", prove="first-click", size=12, jobs=1)
    assert result.status == "found"
    for formula in (Formula(1, [[1], [-1]]), Formula(1, [[-1]])):
        assert_plays(result.theorem, "first-click", formula, tmp_path)


def test_a_size_is_not_ruled_out_because_the_seam_of_an_earlier_kit_fails():
    outline = outline_of("square", "knight")
    start = PartialKit(outline, {"left": Seam(frozenset([outline.port]), frozenset(), frozenset())})
    search = KitSearch(outline.variant, aim_of(outline.variant, [], ["first-click"]), Deadline(None), start, [], 12)
    with Workers(1, None) as workers:
        assert any(start.is_dead_end for _ in search.run("0", 4, workers))
    assert search.ruled_out == ()
