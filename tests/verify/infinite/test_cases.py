"""The key `cases`, and its certificates."""

import json
from itertools import product
from random import Random

import pytest

import verify
from gadgets.errors import InputError
from verify.certificates import recheck

HEAD = "symbols: [A, B]\nrules: {B: {B: 8}}\nboard: |\n  x ? ?\n  ? y ?\n  ? ? ?\n"
RIGHT = HEAD + "cases: |\n  x y\n  A A\n  B A\n  B B\n"


def verdict_on(text):
    return verify.check(verify.loads(text)).gadgets[0]


@pytest.mark.parametrize("seed", range(25))
def test_cases_agree_with_brute_force(seed, tmp_path):
    random = Random(seed)
    counts = {x: {random.choice("AB"): random.randint(0, 8)} for x in "AB"}
    cells = list(product(range(3), range(4)))
    first, second, given = random.sample(cells, 3)
    found = set()
    for symbols in product("AB", repeat=12):
        at = dict(zip(cells, symbols, strict=True))
        around = {c: [at[cell] for cell in product(range(3), range(c - 1, c + 2)) if cell != (1, c)] for c in (1, 2)}
        if at[given] == "A" and all(around[c].count(y) == k for c in around for y, k in counts[at[1, c]].items()):
            found.add((at[first], at[second]))
    tokens = {first: "x", second: "y", given: "A"}
    board = "".join(" ".join(tokens.get((r, c), "?") for c in range(4)) + "\n" for r in range(3))
    for cases in (found, found ^ {tuple(random.choices("AB", k=2))}):
        rows = "".join(" ".join(row) + "\n" for row in [("x", "y"), *sorted(cases)])
        file = tmp_path / "patch.yaml"
        file.write_text(json.dumps({"symbols": ["A", "B"], "rules": counts, "board": board, "cases": rows}))
        assert verify.check(file).ok == (cases == found)
        assert verdict_on(verify.export(file, "yaml")).ok == (cases == found)
        if cases == found:
            assert verify.check(file, certificates=tmp_path / "proofs").ok
            assert all(verify.recheck(tmp_path / "proofs"))


def test_a_failure_names_the_case():
    messages = [finding.message for finding in verdict_on(RIGHT.replace("B A", "A B")).findings]
    assert messages == [
        "the patch cannot be filled with x = A, y = B",
        "the patch can also be filled with x = B, y = A",
    ]


@pytest.mark.parametrize(("text", "answer", "status"), [(RIGHT, "cases", 0), (RIGHT + "  A B\n", "other-cases", 1)])
def test_the_json_says_whether_the_cases_are_right(cli, write, text, answer, status):
    ran = cli(write(text), "--format", "json")
    plane = json.loads(ran.out)["gadgets"][0]["plane"]
    assert (ran.status, plane["answer"], plane["ok"]) == (status, answer, status == 0)


FORGERIES = {
    "a case left out": lambda c: {"cases": "x y\nA A\nB A\n", "fillings": c["fillings"][:2]},
    "no filling": lambda c: {"cases": c["cases"] + "A B\n"},
    "another case's filling": lambda c: {"cases": c["cases"] + "A B\n", "fillings": c["fillings"] + c["fillings"][:1]},
    "an illegal one": lambda c: {"cases": c["cases"] + "A B\n", "fillings": [*c["fillings"], "A B B\n" * 3]},
    "a short one": lambda c: {"cases": c["cases"] + "A B\n", "fillings": [*c["fillings"], "A B\n" * 2]},
    "labels exchanged": lambda c: {"cases": c["cases"].replace("x y", "y x")},
    "a label twice": lambda c: {"board": c["board"].replace("?", "x", 1)},
    "a hole": lambda c: {"board": c["board"].replace("?", ".", 1)},
    "another table": lambda c: {"rules": {}},
    "no proof": lambda c: {"proof": []},
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forged_certificate_is_refused(name, write, tmp_path):
    verify.check(write(RIGHT), certificates=tmp_path / "proofs")
    certificate = json.loads((tmp_path / "proofs" / "gadget.json").read_text())
    assert recheck.recheck(certificate).covers == ["cases"]
    with pytest.raises(recheck.Refused):
        recheck.recheck(certificate | FORGERIES[name](certificate))


def test_a_short_row_does_not_free_a_cell_from_the_table(write, tmp_path):
    """A file fills the row with a blank, so y is inside the edge, and A B is no case."""
    verify.check(write(RIGHT), certificates=tmp_path / "proofs")
    forged = json.loads((tmp_path / "proofs" / "gadget.json").read_text()) | {
        "board": "x ? ?\n? y ?\n? ?\n",
        "cases": "x y\nA A\nA B\nB A\nB B\n",
        "fillings": [f"{x} A A\nA {y} A\nA A\n" for x, y in product("AB", repeat=2)],
        "proof": [
            *("17 0 5 0", "21 0 25 0", "-9 0 45 41 43 2 0", "-9 0 47 0", "10 0 46 48 22 0"),
            *("-1 0 49 42 0", "-2 0 49 44 0", "0 45 50 51 2 0"),
        ],
    }
    with pytest.raises(recheck.Refused, match="a row is short"):
        recheck.recheck(forged)


TABLE, PATCH = "symbols: [A, B]\nrules: {B: {B: 8}}\n", "rules: table.yaml\n" + RIGHT[RIGHT.index("board") :]


@pytest.mark.parametrize(("more", "message"), [("format: 9", "later than format"), ("Rules: {}", "duplicate key")])
def test_a_table_is_not_taken_from_a_file_that_could_mean_another(write, more, message):
    table = write(TABLE + more, "table.yaml")
    with pytest.raises(InputError, match=message) as raised:
        verify.load(write(PATCH))
    assert (raised.value.file, raised.value.line) == (str(table), 3)


def test_the_file_with_the_table_is_an_input_and_an_export_needs_it_no_more(cli, write, tmp_path):
    table, patch = write(TABLE, "table.yaml"), write(PATCH)
    assert "is an input" in cli("export", patch, "--to", "yaml", "-o", table).err
    assert table.read_text() == TABLE
    cli("export", patch, "--to", "yaml", "-o", tmp_path / "copy.yaml")
    table.write_text(TABLE.replace("8", "7"))
    assert (cli(tmp_path / "copy.yaml").status, cli(patch).status) == (0, 1)


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (RIGHT.replace("B A", "B"), 10, "needs 2 symbols"),
        (RIGHT.replace("B A", "B C"), 10, "unknown symbol"),
        (RIGHT.replace("x y", "x x"), 8, "earlier label"),
        (RIGHT.replace("x y", "x A"), 8, "no symbol"),
        (RIGHT.replace("x ? ?", "x x ?"), 7, "one cell"),
        (RIGHT.replace("x ? ?", "? ? ?"), 7, "one cell"),
        (RIGHT.replace("x ? ?", "x [z] ?"), 4, "not declared"),
        (RIGHT + "expect: extends\n", 7, "takes the place"),
        (HEAD + "cases: |\n", 7, "first line"),
        ("rules: none.yaml\n", 1, "no file"),
        ("rules: catalog:plane/universal/step.yaml\n", 1, "of its own"),
    ],
)
def test_a_mistake_is_placed_and_named(text, line, message):
    with pytest.raises(InputError, match=message) as raised:
        verify.loads(text)
    assert raised.value.line == line


@pytest.mark.parametrize("path", ["universal/step", "lemma-6/3x3", "reductions/machine-that-halts"])
@pytest.mark.parametrize("to", ["csv", "latex"])
def test_a_problem_on_the_plane_has_no_truth_table_to_export(path, to):
    with pytest.raises(InputError, match="no truth table"):
        verify.export(f"catalog:plane/{path}.yaml", to)
