"""Explanations under the variants, each confirmed by brute force."""

from functools import partial
from itertools import product

import pytest

import verify
from tests.oracle import Oracle
from tests.samples import NOT, claim_for, gadget_of, variant_boards
from verify import loads
from verify.position.reasons import reason
from verify.runtime.deadline import Deadline


def findings(gadget):
    return verify.check(gadget).gadgets[0].findings


def is_possible(oracle, is_mine, count, clues=None, windows=None):
    """Whether the first covered cell can be as given, with so many mines under the covered cells."""
    found = oracle.solutions(clues, windows=windows)
    return any((oracle.covered[0] in mines) == is_mine and count in (None, len(mines)) for mines in found)


@pytest.mark.parametrize("game", ["triplet", "quad", "mix"])
def test_a_reason_is_enough_and_has_nothing_to_spare(game):
    with_windows = 0
    for oracle in variant_boards(game, 60, most_covered=7):
        board, solutions = gadget_of(oracle).board, list(oracle.solutions())
        spare = sorted(set(range(len(oracle.covered) + 1)) - set(map(len, solutions)))
        for is_mine, count in product([True, False], [None, *spare[:1]]):
            if is_possible(oracle, is_mine, count):
                continue
            total = None if count is None else count + len(oracle.stars)
            found = reason(board, total, [1 if is_mine else -1], Deadline())
            possible = partial(is_possible, oracle, is_mine, count if found.needs_total else None)
            clues, windows = set(found.clues), {window.cells for window in found.windows}
            assert found.minimal and not possible(clues, windows)
            assert all(possible(clues - {clue}, windows) for clue in clues)
            assert all(possible(clues, windows - {window}) for window in windows)
            with_windows += bool(windows)
    assert with_windows >= 5


@pytest.mark.parametrize(
    ("variant", "rows", "words", "cells"),
    [
        ("triplet", "* * *", "the window from [0, 0] to [0, 2] (`triplet`) cannot be met", 3),
        ("quad", "0 0\n0 0", "the window from [0, 0] to [1, 1] (`quad`) cannot be met", 4),
        ("triplet", "* * ? 1", "is needed for that: the window from [0, 0] to [0, 2]", 4),
        ("quad", "- ? 0\n? ? .\n0 . .", "from [0, 0] to [1, 1] (`quad`), the 0 at [0, 2], the 0 at [2, 0]", 6),
    ],
)
def test_a_conflict_names_its_windows(variant, rows, words, cells):
    finding = findings(gadget_of(Oracle(rows, variant=[variant, "hidden"])))[0]
    assert (finding.check, len(finding.cells)) == ("consistent", cells) and words in finding.message


def test_a_row_that_only_a_window_rules_out():
    finding = findings(gadget_of(Oracle("* * [x]", ports={"x": "in"}, variant="triplet")))[0]
    assert "x=1 satisfies the claim" in finding.message and "(`triplet`) rules it out" in finding.message


def test_solve_names_the_windows(cli, write):
    path = write("* * ?\n", "position.txt")
    ran = cli("solve", path, "--variant", "triplet", "--why", "0,2")
    assert "[0, 2] is safe, by the window from [0, 0] to [0, 2] (`triplet`)\n" in ran.out
    answer = cli("solve", write("* * * ?\n", "position.txt"), "--variant", "triplet", "--format", "json").json
    assert answer["windows"] == [{"rule": "triplet", "cells": [[0, 0], [0, 1], [0, 2]]}]
    assert (answer["blame"], answer["flags"]) == ("flags", [[0, 0], [0, 1], [0, 2]])


def test_a_fix_uses_only_the_allowed_numbers():
    wrong = NOT.replace("x  3  x'", "x  2  x'")
    assert findings(loads(wrong + "clues: [1, 2, 3]"))[0].fixes == (((2, 4), 3),)
    assert findings(loads(wrong + "clues: [1, 2]\nknown_failures: {clues: the other 3}"))[0].fixes == ()


def test_a_liar_may_tell_the_other_lie():
    [finding] = findings(loads("variant: liar\nclues: [0, 1]\nboard: '0 * 2'\nclaim: 'true'"))
    assert (finding.check, finding.fixes) == ("clues", (((0, 2), 0),))


@pytest.mark.parametrize("game", ["knight", "cross", "orthogonal", "liar", "multiple", "negation"])
def test_a_board_that_lacks_its_key_is_told_a_variant_in_which_it_passes(game):
    told = []
    for oracle in variant_boards(game, 80):
        table = oracle.table()
        if table and oracle.sealed() and oracle.labels_hold() and max(oracle.clues.values(), default=0) <= 8:
            bare = Oracle(oracle.rows, ports=oracle.directions, seams=oracle.seams)
            for finding in findings(gadget_of(bare, claim_for(oracle.directions, table))):
                if name := finding.message.partition("write `variant: ")[2].strip("`"):
                    advised = Oracle(oracle.rows, ports=oracle.directions, variant=name, seams=oracle.seams)
                    assert advised.table().keys() == table.keys() and advised.sealed()
                    told.append(name)
    assert game in told


def test_a_board_with_its_colours_swapped_is_told_to_shift():
    [finding] = findings(gadget_of(Oracle("* 2\n2 2", variant="multiple")))
    assert "shift the board by one column" in finding.message
