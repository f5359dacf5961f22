import io
from itertools import product
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import verify
from benchmarks.compile import adder
from gadgets import limits
from gadgets.errors import InputError
from gadgets.formats.claim import parse_formula
from tests.oracle import Oracle
from tests.samples import DATA, FORMULAS, text_of
from verify import loads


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


def test_a_board_past_the_limit_is_refused_with_its_size(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "COMPILED_CELLS", 10_000)
    ran = cli("compile", DATA / "random-20-91.cnf", "-o", tmp_path / "out")
    assert (ran.status, list(tmp_path.iterdir())) == (2, []) and "the board would have" in ran.err


@pytest.mark.parametrize("cells", [100, 250_000])
def test_pictures_of_small_and_large_boards(tmp_path, monkeypatch, cells):
    monkeypatch.setattr("gadgets.draw.scene.CELLS", cells)
    compiled = verify.compile(formula="a | b", output=tmp_path / "b.svg", picture=tmp_path / "b.png")
    image = Image.open(io.BytesIO((tmp_path / "b.png").read_bytes()))
    assert image.width / image.height == pytest.approx(compiled.columns / compiled.rows, rel=0.05)
    assert ("<image" in (tmp_path / "b.svg").read_text()) == (cells == 100)


@pytest.mark.parametrize("balanced", [False, True])
def test_the_gadget_is_the_one_that_a_file_holds(tmp_path, balanced):
    compiled = verify.compile(factor=6, output=tmp_path / "g.yaml", balanced=balanced)
    written = verify.load(tmp_path / "g.yaml")
    assert compiled and compiled.ok is True and written.name == "g"
    for name in ("board", "labels", "ports"):
        assert getattr(compiled.gadget, name) == getattr(written, name)
    assert set(compiled.gadget.require) == set(written.require)
    assert compiled.gadget.claim.text == written.claim.text
    assert compiled._position().gadget is compiled.gadget


@pytest.mark.parametrize("limit", ["CELLS", "PORTS"])
def test_past_a_limit_there_is_a_position_but_no_gadget(monkeypatch, limit):
    compiled = verify.compile(formula="a | b")
    monkeypatch.setattr(limits, limit, 1)
    with pytest.raises(InputError, match="a gadget file is limited"):
        _ = compiled.gadget
    position = compiled._position()
    assert position.gadget is None and position.board.size == compiled.rows * compiled.columns


def test_a_notebook_draws_every_cell_unless_there_are_too_many(monkeypatch):
    compiled = verify.compile(formula="a | b")
    assert len(ElementTree.fromstring(compiled._repr_svg_()).findall("{*}use")) == compiled.rows * compiled.columns
    monkeypatch.setattr(limits, "PICTURE_CELLS", 1)
    assert compiled._repr_svg_() is None
