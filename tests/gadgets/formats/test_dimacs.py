import gzip

import pytest

import verify
from tests.samples import DATA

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
        (CLEAN.replace("3 2\n", "3 2 1\nc p show 1 2 0\n"), 1, "declares 1 shown variable"),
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


def test_dimacs_may_be_given_as_text(write):
    assert list(verify.compile(formula=CLEAN).lines()) == list(verify.compile(write(CLEAN, "f.cnf")).lines())


@pytest.mark.parametrize("operator", ["and", "or", "xor"])
@pytest.mark.parametrize("constant", "01")
def test_a_formula_that_begins_like_a_header_is_still_a_formula(write, operator, constant):
    text = f"p {operator} {constant}"
    assert list(verify.compile(formula=text).variables) == ["p"]
    assert list(verify.compile(write(text, "f.txt")).variables) == ["p"]


def test_a_third_number_in_the_header_counts_the_shown_variables(cli, tmp_path):
    ran = cli("compile", DATA / "faults" / "header.cnf", "-o", tmp_path / "out", "--format=json")
    assert (list(ran.json["variables"]), ran.json["hidden"]) == (["x1", "x2"], 1)
