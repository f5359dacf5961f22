"""`design` under each variant, against trying every way to fill the blanks."""

from itertools import product
from random import Random

import pytest

import verify
from tests.samples import oracle_of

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
