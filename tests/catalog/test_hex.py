"""What Lee's paper says of the hexagonal gadgets."""

import pytest

import verify
from tests.samples import CATALOG, oracle_of
from verify import loads


def read(name):
    return oracle_of((CATALOG / "hex" / f"{name}.yaml").read_text())


def shifts(name):
    """For each shift along the endless wire that keeps every clue and known mine: does it swap x and x'?"""
    wire = read(name)
    (row, start), (_, end) = wire.ports["x"], wire.ports["y"]
    period, [mines] = end - start, (mines for mines in wire.solutions() if wire.ports["x"] in mines)
    shown = {(r, c % period): "?" if (r, c) in wire.covered else token for (r, c), token in wire.tokens.items()}
    mined = {(r, c % period) for r, c in mines}
    keeping = [
        by for by in range(period) if shown == {(r, (c + by) % period): token for (r, c), token in shown.items()}
    ]
    assert row == wire.ports["y"][0]
    return {by: mined != {(r, (c + by) % period) for r, c in mined} for by in keeping}


def test_a_shift_of_de_bondts_wire_swaps_its_value_and_no_shift_of_lees_does():
    assert shifts("de-bondt/wire")[1]
    assert shifts("lee/wire") == {0: False}


COLUMNS = ["u", "v", "s", "a1", "a2", "a3", "a4", "a5", "a6", "r"]
TABLES = {
    "or": "TTTTFTTTFT TFFFTTFTFT TFFFTFTTFT FTFFTTFTFT FTFFTFTTFT FFFFTTTFTF",
    "and": "TTTTTTFTFT TFTTTFTFTF TFTTFTTFTF FTTTTFTFTF FTTTFTTFTF FFFFTTTFTF",
}


@pytest.mark.parametrize(("name", "four"), [("or", {"a2", "a3", "a4", "a5"}), ("and", {"a1", "a2", "a3", "a4"})])
def test_the_gates_have_lees_tables_and_his_two_clues(name, four):
    gate = read(f"lee/{name}")
    rows = ["".join("FT"[min(gate.label_values(mines)[label])] for label in COLUMNS) for mines in gate.solutions()]
    assert sorted(rows) == sorted(TABLES[name].split())
    seen = [
        (number, sorted(gate.tokens.get(near, ".") for near in gate.near(cell))) for cell, number in gate.clues.items()
    ]
    assert (4, ["*", "*", "r", "s", "u'", "v'"]) in seen
    assert any(
        {token for token in tokens if token[0].isalpha() or token == "?"} == four and number - tokens.count("*") == 3
        for number, tokens in seen
    )


def test_the_reveal_gadget_by_enumeration():
    gadget = read("lee/reveal")
    solutions = list(gadget.solutions())
    assert frozenset().union(*solutions) == set(gadget.covered)
    for s in (0, 1):
        one, other = (mines for mines in solutions if gadget.label_values(mines)["s"] == {s})
        assert gadget.label_values(one)["x"] != gadget.label_values(other)["x"]
        assert any(gadget.shows(cell, one) != gadget.shows(cell, other) for cell in set(gadget.covered) - one - other)


REVEAL = (CATALOG / "hex" / "lee" / "reveal.yaml").read_text()
APART = """\
board: |
  * * * * * * *
  * s 7 s' * * *
  * * * * * * *
  * x 7 x' * * *
  * * * * * * *
claim: true
reveals: {x: s}
"""


@pytest.mark.parametrize("engine", ["auto", "sat"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (REVEAL.replace("x: [s]", "t: [s]"), "not independent"),
        (APART, "no safe cell has a number that tells x"),
        (APART.replace("x' * * *", "x' * * * . 0 ?"), "safe before"),
        # Once s is known a cell is safe and its number varies, but with z and not with x.
        (APART.replace("s' * *", "s' z *"), "no safe cell"),
        # Its number is x + z, so 1 goes with both values of x.
        (APART.replace("s' * *", "s' x *").replace("* * * * * * *\n  * x", "* * * * z * *\n  * x"), "no safe cell"),
    ],
)
def test_reveals_refuses(text, cause, engine):
    findings = verify.check(loads(text), engine=engine).gadgets[0].findings
    assert cause in next(finding.message for finding in findings if finding.check == "reveals")


def test_the_phase_changer_ends_out_of_phase():
    ports = oracle_of(verify.export("catalog:hex/lee/phase-changer.yaml", "yaml")).ports
    wire = read("lee/wire").ports
    assert (ports["y"][1] - ports["x"][1]) % (wire["y"][1] - wire["x"][1]) == 3
