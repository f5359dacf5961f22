"""A tile is proved with all beyond it outside. What `theorem` and the checker conclude must hold of layouts too."""

from collections import Counter
from itertools import product
from random import Random

import pytest

import verify
from gadgets.game.board import MINE
from gadgets.layout.figure import Figure
from gadgets.tiling.fit import misfit
from gadgets.tiling.tile import Pitch, Tile
from gadgets.tiling.windows import loose_window, with_cells_cleared
from tests.oracle import Oracle, Rule, Window
from tests.samples import gadget_of, random_rule
from verify.certificates import certify, recheck
from verify.hardness.tiles import ProvedTile
from verify.runtime.deadline import Deadline


def by_theorem(oracle):
    """None if copies of this tile do not fit together, and else whether a layout of them needs no flags."""
    tile = Tile(Figure.of(gadget_of(oracle), [()]), Pitch(len(oracle.rows), len(oracle.rows[0]), 0, 0))
    tile = with_cells_cleared(tile)
    return None if misfit([tile], lambda _: None) else ProvedTile(tile, Deadline()).has("deducible")


def by_checker(oracle):
    covers = ["claim", "deducible"] if oracle.holds("deducible") else ["claim"]
    head = {recheck.FORMAT: 2, "name": "", "file": "", "covers": covers}
    certificate, pitch = certify.listing(head, gadget_of(oracle), Deadline()), (len(oracle.rows), len(oracle.rows[0]))
    entry = {"span": [1, 1], "origin": [0, 0], "ports": {}, "borrowed": []}
    tile = recheck.Tile(entry, certificate, recheck.Game(certificate), pitch)
    try:
        recheck.check_fit(tile, [tile], pitch)
    except recheck.Refused:
        return None
    return tile.is_deducible()


def random_tile(random, game):
    rule = random_rule(random) if game == "rule" else None
    names = ["hidden"] if rule else [game, "hidden"]
    mines = dict.fromkeys(random.sample(list(product(range(4), repeat=2)), random.randint(0, 1)), "*")
    mines |= {cell: random.choice("?*-") for cell in random.sample(list(product((1, 2), repeat=2)), 2)}
    if random.random() < 0.3:  # two cells that may meet across the edge
        mines |= {(1, 0): "?", (random.randint(1, 2), 3): "?"}
    return Oracle([[mines.get((r, c), "-") for c in range(4)] for r in range(4)], variant=names, rule=rule)


@pytest.mark.parametrize("game", ["dual", "in-triplet", "unary", "horizontal", "anti-knight", "rule"])
def test_tiles_that_are_said_to_fit_keep_their_solutions_in_a_layout(game):
    random, outcomes = Random(game), Counter()
    for _ in range(80 if game == "rule" else 25):
        oracle = random_tile(random, game)
        if not oracle.table():
            continue
        said, confirmed = by_theorem(oracle), by_checker(oracle)
        assert said in (None, confirmed)
        outcomes[confirmed is None] += 1
        if confirmed is not None:
            layout = Oracle([row * 2 for row in oracle.rows * 2], variant=oracle.variant, rule=oracle.rule)
            assert layout.table() == {(): oracle.table()[()] ** 4}
            assert not confirmed or layout.holds("deducible")
    assert outcomes[True] and outcomes[False]


def test_a_flag_that_only_the_edge_of_its_tile_forces_is_not_deducible_in_a_layout():
    """Each cell is a mine or has one to its left. Alone, the tile's `*` has nothing to its left."""
    keys = {"windows": [{"cells": "a b", "at": "b", "holds": "a | b"}]}
    rule = Rule(windows=(Window([(0, -1), (0, 0)], lambda mines, _: bool(mines), at=True),), keys=keys)
    alone, layout = Oracle("*", rule=rule), Oracle("* *", rule=rule)
    assert alone.holds("deducible") and not layout.holds("deducible")
    assert by_theorem(alone) is by_checker(alone) is False


def test_flags_that_clues_force_stay_deducible_under_windows_that_hold_at_the_edge():
    tile = Oracle("1 2 2 1\n1 * * 1\n1 2 2 1", variant="dual")
    assert by_theorem(tile) is by_checker(tile) is True


@pytest.mark.parametrize(("holds", "fits"), [("a -> b", False), ("a -> ~b", False), ("a | ~a | b", True)])
def test_a_borrowed_mine_must_not_change_what_a_window_of_the_tile_says(holds, fits):
    """The tile was proved with the borrowed cell safe. Even a mine there that satisfies the window changes the tile."""
    rule = f"{{windows: [{{cells: a b, at: a, holds: {holds}}}]}}"
    gadget = verify.loads(f"variant: [hidden, {rule}]\nboard: |\n  - ?\nclaim: true\n")
    tile = with_cells_cleared(Tile(Figure.of(gadget, [()]), Pitch(1, 3, 0, 0), borrowed={(0, 2): MINE}))
    (window,) = tile.figure.lattice.windows((0, 1))
    assert (loose_window(tile) != window) == fits
    head = {recheck.FORMAT: 2, "name": "", "file": "", "covers": ["claim"]}
    certificate = certify.listing(head, gadget, Deadline())
    entry = {"span": [1, 1], "origin": [0, 0], "ports": {}, "borrowed": [[0, 2, "*"]]}
    checked = recheck.Tile(entry, certificate, recheck.Game(certificate), (1, 3))
    in_layout, alone = checked.compared(dict(checked.windows)[0, 1])
    assert (in_layout == alone) == fits
