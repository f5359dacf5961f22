"""What is read is honoured or refused, and what is written is what its name says."""

from collections import Counter
from itertools import product
from random import Random

import pytest

import verify
from gadgets.errors import InputError
from tests.samples import DATA
from verify.compiler import projection

NOT = "catalog:square/kaye/not.yaml"


def test_a_projection_gives_the_ports(cli, tmp_path):
    output = tmp_path / "p.yaml"
    assert "hides 1 variable" in cli("compile", DATA / "projection.cnf", "-o", output).out
    [verdict] = verify.check(output).gadgets
    assert verdict.ok and list(verdict.gadget.ports) == ["x1", "x2"]
    assert dict(verdict.table.items()) == {(0, 1): 2, (1, 0): 1, (1, 1): 2}
    assert "parsimonious" not in verdict.gadget.require


@pytest.mark.parametrize("seed", range(40))
def test_the_rows_are_the_projected_models(seed):
    random = Random(seed)
    variables = range(1, 6)
    clauses = [
        [random.choice((v, -v)) for v in random.choices(variables, k=random.randint(1, 3))]
        for _ in range(random.randint(1, 7))
    ]
    shown = sorted(random.sample(variables, seed % 6))
    lines = [f"p cnf 5 {len(clauses)}", *(" ".join(map(str, [*clause, 0])) for clause in clauses)]
    for some in (shown[:1], shown[1:]):
        line = " ".join(map(str, [random.choice(("c p show", "c ind")), *some, 0]))
        lines.insert(random.randint(0, len(lines)), line)
    expected = Counter(
        tuple(values[v - 1] for v in shown)
        for values in product((0, 1), repeat=5)
        if all(any(values[abs(x) - 1] == (x > 0) for x in clause) for clause in clauses)
    )
    gadget = verify.compile(formula="\n".join(lines)).gadget
    [verdict] = verify.check(gadget).gadgets
    assert verdict.ok and dict(verdict.table.items()) == expected
    assert ("parsimonious" in gadget.require) == (len(shown) == 5)


@pytest.mark.parametrize(
    "line", ["c p weight 1 0.3 0", "c t wmc", "c t pwmc", "w 1 0.3", "c p show 3 0", "c p show x", "c ind -1 0"]
)
def test_what_cannot_be_honoured_is_refused_with_its_line(line):
    with pytest.raises(InputError) as caught:
        verify.compile(formula=f"p cnf 2 1\n{line}\n1 2 0\n")
    assert caught.value.place.line == 2


def test_prose_is_no_projection():
    assert len(verify.compile(formula="c ind is short for index\np cnf 2 1\n1 2 0\n").variables) == 2


def test_too_long_a_claim_is_refused_only_where_it_is_needed(monkeypatch, tmp_path):
    monkeypatch.setattr(projection, "LITERALS", 5)
    with pytest.raises(InputError, match="limit of 5 literals") as caught:
        verify.compile(DATA / "projection.cnf", tmp_path / "p.yaml")
    assert caught.value.place.line == 3 and not list(tmp_path.iterdir())
    assert list(verify.compile(DATA / "projection.cnf", tmp_path / "p.txt").variables) == ["x1", "x2"]


def test_a_mine_file_has_a_total_that_loses_no_model(cli, tmp_path):
    output = tmp_path / "or.mine"
    refused = cli("compile", "--formula", "a | b", "-o", output)
    assert refused.status == 2 and "--balanced" in refused.err and not output.exists()
    compiled = verify.compile(output=output, formula="a | b", balanced=True)
    header, *rows = output.read_text().splitlines()
    assert header == f"{len(rows[0])}x{len(rows)}x{compiled.mines}"
    assert set("".join(rows)) <= set("012345678HF")
    solved = verify.solve(output, count=True)
    assert (solved.total, solved.solutions) == (compiled.mines, 3)


@pytest.mark.parametrize("name", ["x.txt.gz", "x.json", "x.CSV", "x.tex", "x.mbf", "x.pdf", "x.cnf"])
@pytest.mark.parametrize(
    "words",
    [
        ("compile", "--formula", "a", "-o"),
        ("export", NOT, "--to", "svg", "-o"),
        ("design", NOT, "--repair", "-o"),
        ("solve", NOT, "--svg"),
    ],
)
def test_no_output_has_the_name_of_another_format(cli, tmp_path, words, name):
    ran = cli(*words, tmp_path / name)
    assert ran.status == 2 and "this name promises" in ran.err and not list(tmp_path.iterdir())
