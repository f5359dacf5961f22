"""Seams, borrowed cells, windows and colours. Each case that must be refused stands beside one that must pass."""

from dataclasses import replace

import pytest

import verify
from gadgets.compiler.jobs import DIRECTION
from gadgets.game.board import HIDDEN, MINE, TOKENS
from gadgets.layout.figure import Figure, Port
from gadgets.layout.lattice import lattice_of
from gadgets.tiling.fit import misfit
from gadgets.tiling.tile import Pitch, Tile, blank_tile
from gadgets.tiling.tiling import Tiling, plain_blank
from verify.hardness.tiles import ProvedTile, Unsound, proved
from verify.runtime.deadline import Deadline

KINDS = {token: kind for kind, token in TOKENS.items()}


def lattice(keys):
    return lattice_of(verify.loads(f"{keys}\nboard: |\n  ?\nclaim: true\n").board.variant)


def tile_of(game, drawing, pitch, start=0, **seams):
    """The drawing starts in column `start`. Each side that is named has a free port, with this seam."""
    cells = {
        (r, c): KINDS[token]
        for r, row in enumerate(drawing.split("/"))
        for c, token in enumerate(row.split(), start)
        if token != "."
    }
    ports = {side: Port(pitch.port(side, (1, 1), 0), DIRECTION[side], tuple(seams[side].items())) for side in seams}
    rows = frozenset((value,) * len(ports) for value in (0, 1))
    return Tile(Figure(lattice(game), cells, ports, rows, ()), pitch)


def cause(*tiles):
    fault = misfit(tiles, Deadline().spend)
    return fault.cause if fault else "they fit"


# A clue sees the cells above and below it, so `? / 1 / ?` is a signal and its opposite.
UPRIGHT = "variant: hidden\nneighbours: [[-1, 0], [1, 0]]"
PITCH = Pitch(3, 2, 0, 0)


def source(seam):
    return tile_of(UPRIGHT, "- ? / - 1 / - ?", PITCH, right=seam)


def sink(seam, drawing="? - - / 1 - - / ? - -"):
    return tile_of(UPRIGHT, drawing, PITCH, start=-1, left=seam)


def test_tiles_that_agree_on_a_wide_seam_fit():
    tiles = source({(2, 1): True}), sink({(2, -1): True})
    for tile in tiles:
        ProvedTile(tile, Deadline())
    assert cause(*tiles) == "they fit"


@pytest.mark.parametrize("opposite", [False, True])
def test_opposite_signs_at_a_seam_are_refused(opposite):
    assert "is its opposite in the other" in cause(source({(2, 1): opposite}), sink({(2, -1): not opposite}))


@pytest.mark.parametrize(("ours", "theirs"), [({}, {}), ({(2, 1): True}, {}), ({}, {(2, -1): True})])
def test_a_shared_covered_cell_must_be_in_both_seams(ours, theirs):
    assert "not a joint" in cause(source(ours), sink(theirs))


def test_a_covered_cell_of_a_seam_that_a_clue_sees_must_be_drawn():
    assert "sees the marked `?`" in cause(source({(2, 1): True}), sink({}, "? - - / 1 - - / . - -"))


@pytest.mark.parametrize(("drawing", "opposite"), [("? - - / 1 - - / ? - -", False), ("? - - / - - - / ? - -", True)])
def test_a_false_label_in_a_seam_is_refused(drawing, opposite):
    with pytest.raises(Unsound, match="labels do not hold"):
        ProvedTile(sink({(2, -1): opposite}, drawing), Deadline())


def test_a_port_that_is_its_own_opposite_is_refused():
    with pytest.raises(Unsound, match="twice in one"):
        ProvedTile(sink({(0, -1): True}), Deadline())


def test_a_mine_beyond_the_rectangle_must_be_the_neighbours_too():
    with_mine = tile_of(UPRIGHT, "- ? / - - / - *", PITCH, right={})
    without = tile_of(UPRIGHT, "- ? / - - / - -", PITCH, right={})
    user = sink({}, "? - - / - - - / * - -")
    assert cause(with_mine, user) == "they fit"
    assert "proved with `*`" in cause(with_mine, without, user)


def test_a_borrowed_cell_must_be_drawn_by_every_tile_that_can_be_joined():
    borrower = replace(tile_of(UPRIGHT, "- ? / - - / - .", PITCH, right={}), borrowed={(2, 1): MINE})
    lender, other = sink({}, "? - - / . - - / * - -"), sink({}, "? - - / . - - / . - -")
    assert cause(borrower, lender) == "they fit"
    assert "not drawn alike" in cause(borrower, lender, other)


def test_a_borrowed_mine_that_the_tile_sees_is_refused():
    borrower = replace(tile_of(UPRIGHT, "- ? / - 1 / - .", PITCH, right={}), borrowed={(2, 1): MINE})
    assert "not drawn alike" in cause(borrower, sink({}, "? - - / . - - / * - -"))


def test_a_clue_that_sees_past_the_next_tile_is_refused():
    far = "variant: hidden\nneighbours: [[0, 3]]"
    assert cause(tile_of(far, "0 - / - -", Pitch(2, 2, 0, 0))) == "they fit"
    assert "reaches past" in cause(tile_of(far, "- 0 / - -", Pitch(2, 2, 0, 0)))


@pytest.mark.parametrize(
    ("rule", "drawing", "fits"),
    [
        ("triplet", "- - - / - ? - / - - -", True),
        ("triplet", "- - - / ? ? - / - - -", False),  # with a covered cell to its left, that would be three in a row
        ("triplet", "- - - / * * - / - - -", False),
        ("quad", "? ? * / ? ? * / * * *", True),
        ("quad", "? ? ? / ? ? ? / * * *", False),  # the block that begins at the top right has no known mine
        ("quad", "? ? * / ? ? * / * * -", False),
    ],
)
def test_a_window_that_leaves_the_tile_must_be_satisfied_within_it(rule, drawing, fits):
    found = cause(tile_of(f"variant: [{rule}, hidden]", drawing, Pitch(3, 3, 1, 1)))
    assert ("they fit" if fits else f"`{rule}` ties") in found


def refusal(blank):
    """Why the blank tile alone is refused. If it passes all else, that is because it does no job."""
    with pytest.raises(Unsound) as why:
        proved(Tiling(blank, {}), Deadline())
    return str(why.value)


@pytest.mark.parametrize(("rows", "columns"), [(3, 4), (4, 3), (3, 3)])
def test_an_odd_size_is_refused_where_it_swaps_the_colours(rows, columns):
    odd, even = Pitch(rows, columns, 1, 1), Pitch(4, 4, 1, 1)
    assert "does not keep the rule" in refusal(plain_blank(lattice("variant: multiple"), odd))
    assert refusal(plain_blank(lattice("variant: multiple"), even)).startswith("the blocks")
    assert refusal(plain_blank(lattice("variant: negation"), odd)).startswith("the blocks")


@pytest.mark.parametrize(("game", "number"), [("clues: [1, 2]", 0), ("variant: liar\nclues: [0, 2]", 1)])
def test_a_forbidden_number_in_the_plain_blank_tile_is_refused(game, number):
    assert refusal(plain_blank(lattice(game), PITCH)).startswith(f"in the blank tile, the {number} at")


def test_a_blank_tile_may_be_hidden_where_0_is_forbidden():
    assert refusal(blank_tile(lattice("variant: hidden\nclues: [1, 2]"), PITCH, HIDDEN)).startswith("the blocks")


def test_the_plain_blank_tile_is_refused_under_quad():
    assert "truth table" in refusal(plain_blank(lattice("variant: quad"), PITCH))
