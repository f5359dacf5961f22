"""`design` under each variant, against trying every way to fill the blanks."""

import json
from itertools import combinations, product
from random import Random

import pytest

import verify
from gadgets.game.board import BLANK
from tests import samples
from tests.oracle import Oracle
from tests.samples import claim_for, gadget_of, oracle_of, random_rule

# The numbers that each game can show. Hidden cells wall the blanks in, so that the blanks alone decide.
GAMES = {
    "variant: [hidden, orthogonal]": range(5),
    "variant: [hidden, liar]": range(10),
    "variant: [hidden, multiple]": range(13),
    "variant: [hidden, negation]": range(5),
    "variant: [hidden, triplet]": range(9),
    "variant: [hidden, quad, liar]": range(10),
    "variant: hidden\nclues: [0, 1, 3]": [0, 1, 3],
    "variant: hidden\nneighbours: [[0, 1], [0, -1], [1, 0]]": range(4),
}
CLAIMS = {
    "y <-> ~x": {(0, 1), (1, 0)},
    "y <-> x": {(0, 0), (1, 1)},
    "x & ~y": {(1, 0)},
    "~(x & y)": {(0, 0), (0, 1), (1, 0)},
}


def text_of(keys, middle, claim, require):
    wall = "- * - * - * -" if "quad" in keys else "- - - - - - -"
    rows = [wall, "- [x] {} {} {} [y] -".format(*middle), wall]
    board = "".join(f"  {row}\n" for row in rows)
    return f"{keys}\nboard: |\n{board}ports: {{x: in, y: out}}\nclaim: {claim}\nrequire: [{require}]\n"


def is_right(text, claim, require):
    table = oracle_of(text).table()
    return set(table) == CLAIMS[claim] and (not require or set(table.values()) == {1})


@pytest.mark.parametrize("keys", GAMES)
def test_a_gadget_is_found_exactly_when_one_exists(keys):
    tokens = [*map(str, GAMES[keys]), "?", "*", "-"]
    random = Random(keys)
    answers = set()
    for claim in [*CLAIMS, *CLAIMS]:
        require, middle = random.choice(["", "parsimonious"]), random.choice("??*")
        fillings = product(tokens, middle, tokens)
        exists = any(is_right(text_of(keys, cells, claim, require), claim, require) for cells in fillings)
        result = verify.design(verify.loads_spec(text_of(keys, ["_", middle, "_"], claim, require)))
        assert result.status == ("found" if exists else "none"), (claim, middle)
        assert not exists or is_right(result.text, claim, require)
        answers.add(exists)
    assert answers == {False, True}


@pytest.mark.parametrize("rest", ["", ", multiple", ", negation", "\nclues: [2, 3]"])
def test_a_blank_that_becomes_hidden_need_not_be_silent(rest):
    # The blank can be no mine, since it lies between two; and as a clue or a covered cell it would give `x` away.
    board = "  - - * -\n  - [x] _ -\n  - - * -\n"
    text = f"variant: hidden, triplet{rest}\nboard: |\n{board}ports: {{x: in}}\nclaim: true\nrequire: [silent]"
    assert verify.check(verify.loads(text.replace("_", "-"))).ok
    assert verify.design(verify.loads_spec(text)).status == "found"


def random_spec(random):
    """A mix of rules with one-sided neighbours, some properties, two blanks, and the numbers that they may show."""
    names = ["hidden", *random.choice([[], ["liar"], ["multiple"], ["negation"]]), *random.choice([[], ["triplet"]])]
    steps = random.sample([[down, right] for down, right in product((-1, 0, 1), repeat=2) if down or right], 3)
    numbers = random.choice([[1], [0, 1], [0, 1, 2]])
    properties = ["parsimonious", "balanced", "deducible", *([] if "liar" in names else ["silent", "zero-closed"])]
    require = random.sample(properties, 2)
    cells = random.sample(["[x]", "[y]", "_", "_", random.choice("?*-"), random.choice("?-")], 6)
    board = "  - - - - -\n  - {} {} {} -\n  - {} {} {} -\n  - - - - -\n".format(*cells)
    keys = f"variant: {names}\nneighbours: {steps}\nclues: {numbers}\nrequire: {require}\nports: {{x: in, y: out}}"
    return f"{keys}\nboard: |\n{board}", require, numbers


@pytest.mark.parametrize("seed", range(60))
def test_the_minimum_is_that_of_brute_force_under_any_mix_of_rules(seed):
    random = Random(seed)
    text, require, numbers = random_spec(random)
    fillings = {
        (one, other): oracle_of(text.replace("_", one, 1).replace("_", other, 1))
        for one, other in product([*map(str, numbers), "?", "*", "-"], repeat=2)
    }
    rows = set(random.choice([oracle for oracle in fillings.values() if oracle.table()]).table())
    right = [cells for cells, one in fillings.items() if set(one.table()) == rows and all(map(one.holds, require))]
    spec = verify.loads_spec(f"{text}claim: {claim_for('xy', sorted(rows))}")
    result = verify.design(spec, minimize="covered", jobs=1)
    assert result.status == ("found" if right else "none")
    if right:
        added = len(result.gadget.board.covered) - len(spec.board.covered)
        assert added == min(cells.count("?") for cells in right)


def filled(rows, tokens):
    rest = iter(tokens)
    return [[next(rest) if token == "_" else token for token in row] for row in rows]


@pytest.mark.parametrize("seed", range(16))
def test_design_agrees_with_brute_force_under_patterns_and_windows(seed):
    random = Random(seed)
    name = random.choice([None, None, None, "partition", "longest-wall", "modulo", "dual", "in-triplet", "unary"])
    rule, names = (None, ["hidden", name]) if name else (random_rule(random), ["hidden"])
    inner = random.sample(["[x]", "[y]", "_", "_", random.choice("?*-"), random.choice("?-")], 6)
    wall = [["-"] * 7] * 2
    rows = [*wall, ["-", "-", *inner[:3], "-", "-"], ["-", "-", *inner[3:], "-", "-"], *wall]
    ports, require = {"x": "in", "y": "out"}, random.choice(["parsimonious", "deducible"])

    def oracle(board):
        return Oracle(board, ports=ports, variant=names, rule=rule)

    plain = gadget_of(oracle(filled(rows, "--")))
    tokens = [*map(str, plain.board.variant.numbers), "?", "*", "-"]
    fillings = [oracle(filled(rows, pair)) for pair in product(tokens, repeat=2)]
    tables = [(set(one.table()), one) for one in fillings]
    keys = f"variant: {json.dumps([*names, *([rule.keys] if rule else [])])}\nrequire: [{require}]\n"
    every = [set(chosen) for size in (1, 2, 3) for chosen in combinations(product((0, 1), repeat=2), size)]
    for wanted in (random.choice(tables)[0] or {(0, 0)}, random.choice(every)):
        right = [one.rows for table, one in tables if table == wanted and one.holds(require) and one.holds("sealed")]
        spec = verify.loads_spec(samples.text_of(rows, ports, claim_for("xy", sorted(wanted)), more=keys))
        result = verify.design(spec, jobs=1)
        assert result.status == ("found" if right else "none")
        if right:
            board = result.gadget.board
            blanks = spec.board.cells(spec.board.where(BLANK))
            assert filled(rows, map(board.token, blanks)) in right


def test_a_repair_reports_the_numbers_that_clues_show(cli, write, tmp_path):
    gadget = write("variant: [hidden, wall]\nboard: |\n  * - *\n  - 113 -\n  * - *\nclaim: true\n")
    assert verify.design(gadget, repair=True).changes == (((1, 1), 113, 1111),)
    assert "changed the 113 at [1, 1] to 1111" in cli("design", gadget, "--repair", "-o", tmp_path / "out.yaml").out
