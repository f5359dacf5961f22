"""Rule files: their mistakes and limits, the ways in which people write them, pictures on each grid, and mixes."""

from itertools import combinations

import pytest

import verify
from gadgets.errors import InputError
from gadgets.formats.document import parse
from gadgets.formats.rule_file import rule_names
from gadgets.formats.variant_keys import variant_of
from gadgets.game.grid import HEX, SQUARE, TRIANGLE, rectangle
from gadgets.game.variant import classic


@pytest.fixture
def game(write):
    return lambda text, name="mine.rule": variant_of(None, str(write(text, name)), None)


def clue(*lines):
    return "clue:\n" + "".join(f"  {line}\n" for line in lines)


def window(*lines):
    return "windows:\n  - " + "\n    ".join(lines) + "\n"


def names(count):
    return [f"c{number}" for number in range(count)]


def picture(words, width=7):
    words = [*words, *["."] * (-len(words) % width)]
    return ["cells: |", *("  " + " ".join(words[at : at + width]) for at in range(0, len(words), width))]


def exactly(count, cells):
    return f"exactly({count}, {', '.join(cells)})"


MISTAKES = [
    ("", 1, "empty"),
    ("- a\n", 1, "a rule must be a mapping"),
    ("title: nothing\n", 1, "changes nothing"),
    ("title: x\nclues: {}\n", 2, "did you mean `clue`"),
    ("hidden: true\nformat: 2\n", 2, "unknown format"),
    ("hidden: true\ngrid: round\n", 2, "unknown grid"),
    ("hidden: perhaps\n", 1, "unknown value"),
    (clue("modulo: 1"), 2, "from 2 to 200"),
    (clue("at-most: 2.5"), 2, "whole number"),
    (clue("off-by: []"), 2, "`off-by` is empty"),
    (clue("off-by: -20"), 2, "would have 0"),
    (clue("reads: walls"), 2, "unknown thing to read"),
    (clue("reads: runs", "dark: 2"), 3, "leave out `dark`"),
    (clue("shows: {0: true}"), 2, "needs `cells`"),
    (clue("cells: a @", "dark: 2", "shows: {0: a}"), 3, "use the name `dark`"),
    (clue("cells: 1 1"), 2, "needs one `@`"),
    (clue("cells: 1 @ @"), 2, "needs one `@`"),
    (clue("cells: . @"), 2, "some cell that it sees"),
    (clue("cells: 1 @ 0"), 2, "and not 0"),
    (clue("cells: |", "  1 @", "  1 0"), 4, "write `.`, and not 0"),
    (clue("cells: |", "  111", "  1@1"), 2, "with spaces between cells"),
    (clue("cells: a @"), 2, "with no `shows`"),
    (clue("cells: @ 1"), 2, "write `cells: |`"),
    (clue("cells:", "  1 1", "  @ 1"), 3, "write `cells: |`"),
    (clue("cells: |", "  1 1 1", "  @ 1"), 4, "not as many cells"),
    (clue("cells: |", "  a b", "  @ a", "shows: {0: a}"), 4, "two cells are named `a`"),
    (clue("cells: or @", "shows: {0: true}"), 2, "cannot name a cell"),
    (clue("cells: dark @", "shows: {0: true}"), 2, "cannot name a cell"),
    (clue("cells: a @", "shows:"), 3, "from 1 to 100 numbers"),
    (clue("cells: a @", "shows:", "  1: a", "  01: a"), 5, "listed twice"),
    (clue("cells: a @", "shows:", "  one: a"), 4, "whole number"),
    (clue("cells: a @", "shows:", "  0: z"), 4, "unknown name `z`"),
    (clue("cells: a @", "shows:", "  0:"), 4, "the formula ends"),
    (clue("cells: a @", "shows:", "  0: !a"), 4, "in quotes"),
    (clue("cells: a @ b", "shows:", "  0: !(a & b)"), 4, "in quotes"),
    (window("cells: a b", "holds: !(a & b)"), 3, "in quotes"),
    (window("cells: a b", "holds: a + b"), 3, "expected an operator"),
    (window("cells: a b"), 2, "needs `cells`"),
    (window("cells: .", "holds: true"), 2, "names no cell"),
    (window("cells: a @", "holds: a"), 2, "cannot name a cell"),
    (window("cells: a b", "at: c", "holds: a"), 3, "none is `c`"),
    (window("cells: a b", "holds: dark -> a"), 3, "needs `at`"),
    ("grid: any\n" + clue("cells: 1 @"), 3, "for one grid"),
    ("grid: hex\n" + clue("dark: 2"), 3, "only the square grid"),
    ("grid: hex\n" + window("cells: a b", "at: a", "holds: dark -> a"), 5, "only the square grid"),
    ("grid: hex\n" + clue("cells: |", "   1 1 .", "  1 @ 1", "   1 1 ."), 4, "even rows shifted"),
]
LIMITS = {  # each gives a file of this size
    "48 cells": (48, lambda size: clue(*picture(["@", *"1" * size]))),
    "most 18 cells": (18, lambda size: window(*picture(names(size)), f"holds: {' | '.join(names(size))}")),
    "limit of 200": (200, lambda size: clue(f"cells: {size - 100} @ 100", "at-most: 3")),
    "16 cells": (16, lambda size: clue(f"cells: 1 {'. ' * (size - 1)}@")),
    "64 windows": (64, lambda size: "windows:\n" + "  - {cells: a b, holds: a | b}\n" * size),
    "300 characters": (300, lambda size: f"title: {'x' * size}\nhidden: true\n"),
    "100 numbers": (100, lambda size: clue("cells: a @", "shows:", *(f"  {n}: a" for n in range(size)))),
    "100 different": (100, lambda size: clue(f"cells: {size - 2} @ 1")),
    "99,999,999": (99_999_999, lambda size: clue("cells: a @", f"shows: {{{size}: a}}")),
    "20,000 operations": (19_998, lambda size: window("cells: a b", f"holds: a{' ^ b' * size}")),
    "4,096 clauses": (13, lambda size: window(*picture([*names(size), "z"]), f"holds: {' ^ '.join(names(size))}")),
}


@pytest.mark.parametrize(("text", "line", "cause"), MISTAKES, ids=[cause for *_, cause in MISTAKES])
def test_a_mistake_gets_the_file_the_line_and_the_cause(game, text, line, cause):
    with pytest.raises(InputError) as refusal:
        game(text)
    assert refusal.value.file.endswith("mine.rule")
    assert refusal.value.line == line and cause in refusal.value.message


@pytest.mark.parametrize("limit", LIMITS)
def test_each_limit_is_just_where_the_manual_says(game, limit):
    size, text = LIMITS[limit]
    game(text(size))
    with pytest.raises(InputError, match=limit) as refusal:
        game(text(size + 1))
    assert refusal.value.line


def test_only_four_rules_may_change_the_value(write):
    paths = [write(clue(f"at-most: {most}"), f"{most}.rule") for most in range(1, 6)]
    assert variant_of(SQUARE, paths[:4], None).numbers == (0, 1)
    with pytest.raises(InputError, match="at most 4 rules"):
        variant_of(SQUARE, paths, None)


CLEAN = clue("cells: |", "  @ a", "  b .", "shows:", "  0: ~a & ~b", "  1: a | b")
HABITS = {
    "tabs indent": CLEAN.replace("  ", "\t"),
    "tabs part cells": CLEAN.replace("@ a", "@\ta").replace("b .", "b\t."),
    "first row further in": CLEAN.replace("@ a", "  @ a"),
    "Windows": b"\xef\xbb\xbf" + CLEAN.replace("\n", "\r\n").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "capitals": CLEAN.replace("clue", "Clue").replace("shows", "SHOWS"),
    "quoted keys": CLEAN.replace("0:", '"0":'),
    "quoted !": CLEAN.replace("~a & ~b", '"!(a | b)"'),
    "words": CLEAN.replace("~", "not ").replace("&", "and").replace("a | b", "a or b"),
    "a list": CLEAN.replace("~a & ~b", "[~a, ~b]"),
    "comments": "# mine\n---\n" + CLEAN.replace("cells: |", "cells: |  # two").replace("a | b", "a | b  # some"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_file_as_people_write_it_is_the_same_rule(game, habit):
    assert game(HABITS[habit], "other.rule").has_rules_of(game(CLEAN))


@pytest.mark.parametrize("name", ["My Rules/Two Cells.rule", "MINE.RULE", "правило.rule", "[1].rule"])
def test_any_path_names_a_rule(game, write, name):
    assert game(CLEAN, name).has_rules_of(game(CLEAN))
    gadget = verify.load(write(f'variant: "{name}"\nboard: "1 ?"\nclaim: true\n'))
    assert gadget.board.variant.has_rules_of(game(CLEAN))
    assert gadget.board.variant.names[0][0].isalnum()


def test_a_missing_rule_file_is_blamed_on_the_line_that_names_it(write):
    with pytest.raises(InputError, match=r"gadget\.yaml:2:10: the rule: .*gone\.rule: cannot read"):
        verify.load(write("board: '1 ?'\nvariant: gone.rule\n"))


@pytest.mark.parametrize(
    ("grid", "rows"),
    [
        (HEX, [". 1 1", " 1 @ 1", ". 1 1"]),
        (HEX, [". . .", " 1 1 .", "1 @ 1", " 1 1 ."]),
        (HEX, ["  . . .", "  1 1 .", "1 @ 1", "  1 1 ."]),
        (TRIANGLE, [". . 1 1 1 .", ". 1 1 @ 1 1", ". 1 1 1 1 1"]),
        (TRIANGLE, ["1 1 1 1 1", "1 1 @ 1 1", ". 1 1 1 ."]),
    ],
)
def test_a_picture_of_the_neighbours_is_the_classic_game_around_every_cell(game, grid, rows):
    drawn = game(f"grid: {grid}\n" + clue("cells: |", *(f"  {row}" for row in rows)))
    for cell in rectangle(2, 2):
        assert sorted(drawn.neighbours(cell)) == sorted(classic(grid).neighbours(cell))


@pytest.mark.parametrize(
    ("grid", "turned", "solutions"),
    [("square", False, 9), ("square", True, 7), ("hex", False, 9), ("hex", True, 6), ("triangle", True, 8)],
)
def test_turned_adds_every_direction(write, grid, turned, solutions):
    """Independent sets of four cells: in two pairs, a cycle, a cycle with a chord, and a path."""
    rule = write(f"grid: {grid}\n" + window("cells: a b", "holds: ~(a & b)", f"turned: {turned}"), "apart.rule")
    position = verify.loads_position("? ?\n? ?", grid=grid, variant=rule)
    assert verify.solve(position, count=True).solutions == solutions


RING = ["cells: |", "  a b c", "  d @ e", "  f g h", "shows:"]


def test_a_sum_that_is_written_out_is_a_sum(game):
    assert game(clue(*RING, *(f"  {n}: {exactly(n, 'abcdefgh')}" for n in range(9)))).has_rules_of(classic(SQUARE))
    odd = " ^ ".join("abcdefgh")
    assert game(clue(*RING, f"  0: ~({odd})", f"  1: {odd}")).has_rules_of(game(clue("modulo: 2")))
    wide = picture([*names(12), "@", *names(24)[12:]], 5)
    assert game(clue(*wide, "shows:", *(f"  {n}: {exactly(n, names(24))}" for n in range(25)))).shows_count
    assert not game(clue(*RING, "  0: ~a", "  1: a")).is_sum


SEES, RUNS = {"knight", "cross", "orthogonal", "mini-cross", "deviation"}, {"wall", "longest-wall", "partition"}
WEIGHS, ADJUSTS = {"multiple", "negation"}, {"liar", "modulo", "negation"}


def has_one_meaning(pair):
    return not (
        pair <= SEES
        or (pair & RUNS and pair <= RUNS | SEES | WEIGHS)
        or ("wall" in pair and pair & ADJUSTS)
        or ("modulo" in pair and pair <= ADJUSTS)
    )


@pytest.mark.parametrize("one", rule_names())
def test_two_named_rules_mix_just_when_that_has_one_meaning(one):
    for pair in (pair for pair in combinations(rule_names(), 2) if pair[0] == one):
        if has_one_meaning(set(pair)):
            assert variant_of(SQUARE, pair, None) == variant_of(SQUARE, pair[::-1], None)
            continue
        for order in (pair, pair[::-1]):
            with pytest.raises(InputError, match=r"choose one|order would matter|named twice"):
                variant_of(SQUARE, order, None)


@pytest.mark.parametrize("name", ["connected", "Outside", "snake", "balance", "eyesight"])
def test_a_rule_that_is_not_local_is_refused_with_that_reason(name):
    with pytest.raises(InputError, match="not a local rule, as "):
        variant_of(SQUARE, name, None)


@pytest.mark.parametrize(("text", "number"), [("+2", 2), ("\N{MINUS SIGN}2", -2), ('" 02 "', 2), ("-0", 0)])
def test_a_whole_number_is_read_as_people_type_it(text, number):
    assert parse(f"[{text}]", "a.rule").each()[0].integer("it") == number


@pytest.mark.parametrize("text", ["1.5", "1_0", "two", '""', "\N{SUPERSCRIPT TWO}", "-11", "11", "9" * 5000])
def test_anything_else_is_refused_with_the_limits(text):
    with pytest.raises(InputError, match=r"a\.rule:1.*it must be a whole number from -10 to 10"):
        parse(f"[{text}]", "a.rule").each()[0].integer("it", -10, 10)


@pytest.mark.parametrize("key", ["at-most", "modulo", "cells", "off-by"])
def test_a_key_of_the_clue_at_the_top_is_sent_under_it(write, key):
    with pytest.raises(InputError, match=f"mine.rule:2.*`{key}` belongs under `clue`"):
        verify.show_rule(str(write(f"title: mine\n{key}: 3\n", "mine.rule")))
