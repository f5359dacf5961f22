import gzip
import io
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import verify
from benchmarks.compile import adder
from gadgets import limits
from gadgets.compiler import mosaic
from gadgets.compiler.factor import product_formula
from gadgets.compiler.tseitin import clauses_of
from gadgets.model.formula import parse_formula
from tests.oracle import Oracle
from tests.samples import DATA, FORMULAS, text_of
from verify import loads
from verify.core.constraints import Problem, clause
from verify.runtime.deadline import Deadline
from verify.sat.solver import Solver


def models_of(compiled):
    """The variables' values and the number of mines in each solution of the flat position, by the `sat` engine."""
    rows = [list(line) for line in compiled.lines()]
    assert (len(rows), {len(row) for row in rows}) == (compiled.rows, {compiled.columns})
    assert set().union(*rows) <= set("012345678?*")
    solutions = verify.show(loads(text_of(rows, {})), engine="sat", solutions=True).solutions
    stars = sum(row.count("*") for row in rows)
    values = [tuple(int(cell in mines) for cell in compiled.variables.values()) for _, mines in solutions]
    return sorted(values), {stars + len(mines) for _, mines in solutions}


def dimacs(variables, clauses):
    return f"p cnf {variables} {len(clauses)}\n" + "".join(" ".join(map(str, [*c, 0])) + "\n" for c in clauses)


@settings(max_examples=60)
@given(st.randoms(use_true_random=True), st.booleans())
def test_the_solutions_of_a_cnfs_board_are_its_models(tmp_path_factory, random, balanced):
    count = random.randint(1, 7)
    clauses = [
        [
            random.choice((1, -1)) * random.randint(1, count)
            for _ in range(random.choices(range(6), (1, 9, 30, 40, 9, 9))[0])
        ]
        for _ in range(random.randint(0, 10))
    ]
    (path := tmp_path_factory.mktemp("cnf") / "f.cnf").write_text(dimacs(count, clauses))
    compiled = verify.compile(path, balanced=balanced)
    rows = [r for r in product((0, 1), repeat=count) if all(any(r[abs(x) - 1] == (x > 0) for x in c) for c in clauses)]
    values, totals = models_of(compiled)
    assert values == rows and list(compiled.variables) == [f"x{n + 1}" for n in range(count)]
    assert not balanced or totals <= {compiled.mines}


@settings(max_examples=80)
@given(st.lists(FORMULAS, min_size=1, max_size=3), st.booleans())
def test_the_solutions_of_a_formulas_board_are_its_models(tmp_path_factory, parts, balanced):
    text, path = " & ".join(f"({part})" for part in parts), tmp_path_factory.mktemp("formula") / "g.yaml"
    compiled = verify.compile(formula=text, output=path, balanced=balanced)
    every = product((0, 1), repeat=len(compiled.variables))
    rows = [row for row in every if parse_formula(text).evaluate(dict(zip(compiled.variables, row, strict=True)), 1)]
    assert models_of(compiled)[0] == rows
    assert verify.check(path).gadgets[0].status == "pass"


@settings(max_examples=400)
@given(st.lists(st.tuples(FORMULAS, st.sampled_from(["=", "!=", "|", "&"]), FORMULAS), min_size=1, max_size=3))
def test_clauses_have_one_model_for_each_of_the_formulas(facts):
    formula = parse_formula(" & ".join(f"(({a}) {operator} ({b}))" for a, operator, b in facts))
    names, variables, clauses = clauses_of(formula)
    found = Solver(Problem(variables, list(map(clause, clauses))), Deadline()).each(range(1, variables + 1))
    rows = [
        row for row in product((0, 1), repeat=len(names)) if formula.evaluate(dict(zip(names, row, strict=True)), 1)
    ]
    assert sorted(tuple(int(v + 1 in solution) for v in range(len(names))) for solution in found) == rows


def test_kayes_formula_by_plain_backtracking_and_its_size():
    compiled = verify.compile(formula="(P or Q) and (R or not Q)")
    board = Oracle([list(line) for line in compiled.lines()])
    rows = sorted(tuple(int(cell in mines) for cell in compiled.variables.values()) for mines in board.solutions())
    assert rows == [(0, 1, 1), (1, 0, 0), (1, 0, 1), (1, 1, 1)]
    assert board.sealed() and compiled.rows * compiled.columns <= 1250


def test_the_random_cnf_is_small_and_proved(cli, tmp_path):
    ran = cli("compile", DATA / "random-20-91.cnf", "-o", tmp_path / "g.yaml", "--format", "json")
    assert ran.json["rows"] * ran.json["columns"] <= 200_000 and len(ran.json["variables"]) == 20
    assert verify.check(tmp_path / "g.yaml").gadgets[0].status == "pass"


def test_an_eight_bit_adder_is_proved_and_adds(tmp_path):
    verify.compile(formula=adder(8), output=tmp_path / "g.yaml")
    [verdict] = verify.check(tmp_path / "g.yaml").gadgets
    assert (verdict.status, len(verdict.table)) == ("pass", 65_536)
    for row in list(verdict.table)[::97]:
        total = dict.fromkeys("abs", 0)
        for name, bit in zip(verdict.gadget.ports, row, strict=True):
            total[name[0]] += bit << int(name[1:])
        assert total["a"] + total["b"] == total["s"]


def test_formulas_do_not_blow_up():
    def cells(count):
        compiled = verify.compile(formula=" | ".join(f"(a{n} ^ b{n} & c{n})" for n in range(count)))
        return compiled.rows * compiled.columns

    assert cells(400) < 15 * cells(40)


@pytest.mark.parametrize("number", [*range(2, 66), 143, 255, 1024, 3599])
def test_the_models_of_the_product_formula_are_the_factors(number):
    text, numbers = product_formula(number)
    names, variables, clauses = clauses_of(parse_formula(text))
    found = Solver(Problem(variables, list(map(clause, clauses))), Deadline()).each(range(1, variables + 1))
    pairs = [
        [sum(1 << at for at, bit in enumerate(bits) if names.index(bit) + 1 in s) for bits in numbers.values()]
        for s in found
    ]
    assert sorted(pairs) == [[p, number // p] for p in range(2, number) if number % p == 0 and p * p <= number]


CLEAN = "p cnf 3 2\n1 -2 0\n2 3 0\n"


@pytest.mark.parametrize(
    "content",
    [
        "c a comment\n\np  cnf  3  2 \n 1\nc between\n-2 0 2\n\t3\n0\n%\n0\n\n",
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.removesuffix(" 0\n"),
        CLEAN.replace("3 2\n", "3 4\n1 -1 2 0\n+1 1 -2 0\n"),
        b"c caf\xe9\n" + CLEAN.replace("3 0", "3 0 c tail").encode(),
        CLEAN.encode("utf-16"),
        gzip.compress(CLEAN.encode(), mtime=0),
    ],
    ids=["satlib", "windows", "no last zero", "repeats", "comments", "utf-16", "gzip"],
)
def test_dimacs_as_found_in_the_wild(write, content):
    assert list(verify.compile(write(content, "f.txt")).lines()) == list(verify.compile(write(CLEAN, "f.cnf")).lines())


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CLEAN.replace("3 2", "3 3"), 1, "declares 3 clauses"),
        (CLEAN.replace("3 2", "3 1"), 3, "one more"),
        (CLEAN.replace("3 2", "2 2"), 3, "variable 3"),
        (CLEAN.replace("-2", "x"), 2, "found `x`"),
        (CLEAN.replace("cnf", "wcnf"), 1, "header must be"),
        (CLEAN + CLEAN, 4, "second header"),
        ("1 2 0\n", 1, "expected the header"),
        ("p cnf 99999999999 0\n", 1, "limited"),
        ("a &\n(b |\n c c)\n", 3, "expected an operator"),
        ("", 1, "formula ends"),
    ],
)
def test_bad_input_gets_its_line(cli, write, tmp_path, text, line, cause):
    ran = cli("compile", write(text, "f.txt"), "-o", tmp_path / "out")
    assert (ran.status, (tmp_path / "out").exists()) == (2, False)
    assert f"f.txt:{line}:" in ran.err and cause in ran.err


def test_a_board_past_the_limit_is_refused_with_its_size(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "COMPILED_CELLS", 10_000)
    ran = cli("compile", DATA / "random-20-91.cnf", "-o", tmp_path / "out")
    assert (ran.status, list(tmp_path.iterdir())) == (2, []) and "the board would have" in ran.err


@pytest.mark.parametrize("strip", [1, 1 << 18])
def test_the_linear_check_sees_every_tile_that_is_missing(monkeypatch, strip):
    monkeypatch.setattr(mosaic, "_STRIP", strip)
    laid = verify.compile(formula="(a | b | ~c) & (~a | c) & (b | c)")._mosaic
    assert laid.disturbed() is None
    for at, number in enumerate(bytes(laid._slots)):
        laid._slots[at] = 0
        assert (laid.disturbed() is None) == (number == 0)
        laid._slots[at] = number


@pytest.mark.parametrize("cells", [100, 250_000])
def test_pictures_of_small_and_large_boards(tmp_path, monkeypatch, cells):
    monkeypatch.setattr("gadgets.draw.scene.CELLS", cells)
    compiled = verify.compile(formula="a | b", output=tmp_path / "b.svg", picture=tmp_path / "b.png")
    image = Image.open(io.BytesIO((tmp_path / "b.png").read_bytes()))
    assert image.width / image.height == pytest.approx(compiled.columns / compiled.rows, rel=0.05)
    assert ("<image" in (tmp_path / "b.svg").read_text()) == (cells == 100)
