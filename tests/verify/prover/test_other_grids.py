"""A right drawing on the wrong grid, or in the wrong place on its grid, is told so."""

import pytest

import verify
from tests.samples import CATALOG, DATA, NOT, oracle_of, text_of

ROW, COLUMN = "shift the board by one row", "shift the board by one column"


def advice(path):
    [verdict] = verify.check(path).gadgets
    assert verdict.status == "fail" and not any(finding.fixes for finding in verdict.findings)
    return verdict.findings[0].message.partition("to make the gadget pass, ")[2].partition(": add")[0]


def test_the_small_cases():
    assert advice(DATA / "no-grid.yaml") == "write `grid: hex`"
    assert advice(DATA / "shifted.yaml") == COLUMN


@pytest.mark.parametrize("name", ["hex/lee/or", "hex/lee/curve", "hex/de-bondt/not", "triangle/wire", "triangle/not"])
@pytest.mark.parametrize(("on_square", "shifted"), [(True, False), (False, True), (True, True)])
def test_catalog_gadgets_that_are_misread(write, name, on_square, shifted):
    path = CATALOG / f"{name}.yaml"
    right = oracle_of(path.read_text())
    rows, changes = right.rows, []
    if on_square:
        changes.append(f"write `grid: {right.grid}`")
    if shifted:
        rows = [["."] * len(rows[0]), *rows] if right.grid == "hex" else [[".", *row] for row in rows]
        changes.append(ROW if right.grid == "hex" else COLUMN)
    text = text_of(rows, right.directions, verify.load(path).claim.text, "square" if on_square else right.grid)
    assert advice(write(text)) == " and ".join(changes)


def test_a_square_gadget_with_another_grid(write):
    assert advice(write(NOT + "grid: hex")) == "write `grid: square`"


def test_no_grid_is_advised_where_none_helps(write):
    assert advice(write(NOT.replace("y = ~x", "y & x"))) == ""
