"""`show` for a rule."""

from itertools import product
from random import Random

import pytest

import verify
from gadgets.formats.claim import parse_formula
from gadgets.formats.rule_file import rule_names
from tests.samples import ROOT
from verify.prover.show_rule import description_lines

SLIP = "title: a clue counts all\nclue:\n  cells: a @ b\n  shows:\n    0: ~a & ~b\n    1: a ^ b\n    7: a & ~a\n"


@pytest.mark.parametrize("name", rule_names())
def test_a_named_rule_has_no_slip_and_its_copy_is_described_alike(name):
    named, copy = verify.show_rule(name), verify.show_rule(ROOT / "catalog" / "rules" / f"{name}.rule")
    assert named == verify.show_rule(f"catalog:rules/{name}.rule")
    assert not named.warnings and named.passages == copy.passages
    assert all(passage.diagram.scene().stamps for passage in named.passages[:-1])


@pytest.mark.parametrize(
    ("variant", "field", "value"),
    [
        ("horizontal", "turns", (0, 180)),
        ("deviation", "turns", (0,)),
        ("deviation", "mirrors", (0,)),
        ("multiple", "colours_matter", True),
        ("negation", "colours_matter", False),
        ("liar", "meaningless", ("silent", "zero-closed")),
        ("wall", "meaningless", ()),
        ("unary", "never_shown", (5, 6, 7, 8)),
        ("horizontal", "never_shown", (7, 8)),
        ("quad", "never_shown", ()),  # a 0 can stand in a board of one row
        ("wall,horizontal", "numbers", (*range(9), 11, 12, 13, 14, 15, 22, 23, 24, 33, 111, 112, 113, 122, 1111)),
    ],
)
def test_facts(variant, field, value):
    assert getattr(verify.show_rule(variant), field) == value


def test_the_words_come_from_the_data_and_a_slip_is_drawn(write):
    result = verify.show_rule(write(SLIP, "slip.rule"))
    assert result.passages[0].cases == ("0 for a value of 0", "1 for a value of 1")
    assert result.never_shown == (7,)
    assert [warning["diagram"] for warning in result.to_json()["warnings"]] == [["# @ #"]]
    assert "warning: a clue can show no number" in "\n".join(description_lines(result))


def test_a_pattern_that_the_windows_rule_out_is_no_slip(write):
    windows = "windows:\n  - {cells: a . b, holds: ~(a & b)}\n"
    assert not verify.show_rule(write(SLIP + windows, "slip.rule")).warnings


def test_a_slip_in_a_wide_sum_has_the_fewest_mines(write):
    rows = "".join(f"    1 1 {middle} 1 -2\n" for middle in "11@11")
    [warning] = verify.show_rule(write(f"clue:\n  cells: |\n{rows}", "wide.rule")).warnings
    assert [column for _, column in warning.diagram.mines] == [4]


@pytest.mark.parametrize("seed", range(20))
def test_the_formula_that_is_shown_is_the_one_that_was_written(write, seed):
    random = Random(seed)
    written = "a ^ " + " | ".join(" & ".join(random.sample(["b", "~b", "c", "~c", "d", "~d"], 2)) for _ in range(3))
    rule = write(f"windows:\n  - cells: a b c d\n    holds: {written}\n", "random.rule")
    [shown] = verify.show_rule(rule).passages[1].cases
    for row in product((0, 1), repeat=4):
        values = dict(zip("abcd", row, strict=True))
        assert parse_formula(shown).evaluate(values, 1) == parse_formula(written).evaluate(values, 1)


def test_the_grid_is_the_rules_own_or_the_one_asked_for(write):
    assert verify.show_rule(write("grid: hex\nclue: {cells: 1 @}", "left.rule")).grid == "hex"
    assert verify.show_rule("liar", grid="triangle").numbers == tuple(range(14))


@pytest.mark.parametrize("holds", ["a & ~a", "false"])
def test_a_window_that_cannot_hold_is_a_slip(write, holds):
    rule = write(f"windows:\n  - cells: a b\n    holds: {holds}\n", "never.rule")
    assert "never hold" in verify.show_rule(str(rule)).warnings[0].words
