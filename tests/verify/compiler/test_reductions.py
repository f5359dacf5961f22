"""`compile --statement`."""

import json

import pytest

import verify
from tests.compiled import Formula
from tests.player import assert_plays
from tests.verify.hardness import spread
from tests.verify.hardness.kits import theorem_of

KIT = "catalog:square/tiles.kit"
ODD = {
    "nothing": Formula(0, []),
    "no clause": Formula(5, []),
    "an empty clause": Formula(1, [[1], []]),
    "only an empty clause": Formula(0, [[]]),
    "repeats": Formula(2, [[1, 1], [-1, 2, -1], [1], [-2, -2]]),
    "only a tautology": Formula(1, [[1, -1]]),
    "unused variables": Formula(9, [[3, -3, 1], [-4, 2]]),
}


@pytest.mark.parametrize("statement", ["inference", "solvability"])
@pytest.mark.parametrize("name", ODD)
def test_odd_formulas(name, statement, tmp_path):
    assert_plays(theorem_of("square/tiles"), statement, ODD[name], tmp_path)


@pytest.mark.parametrize("as_theorem", [False, True])
def test_the_larger_blocks_of_silent_gadgets_are_used_only_where_they_are_needed(as_theorem):
    kit = theorem_of("square/tiles") if as_theorem else "catalog:square/tiles"
    assert theorem_of("square/tiles").block != (1, 1)
    for balanced in (False, True):
        board = verify.compile(formula="p cnf 1 1\n1 0\n", kit=kit, balanced=balanced)
        assert (board.rows, board.columns) == (3 * 9, 9)  # a source, a clause and a sink, of one tile each


def test_a_projection_changes_only_the_variables_that_are_named(tmp_path):
    whole, shown = (
        verify.compile(
            formula=f"{line}p cnf 2 2\n1 2 0\n-2 0\n", kit=theorem_of("square/tiles"), statement="solvability"
        )
        for line in ("", "c p show 1 0\n")
    )
    assert list(shown.variables) == ["x1"] and shown.layout == whole.layout
    assert list(shown.lines()) == list(whole.lines())


@pytest.mark.parametrize(("formula", "status"), [("(a ^ b) & (a <-> b)", 0), ("a ^ b", 1)])
def test_play_reads_the_layout_and_a_gadget_file_holds_the_position(cli, tmp_path, formula, status):
    text, gadget = tmp_path / "game.txt", tmp_path / "game.yaml"
    words = ["compile", "--formula", formula, "--kit", KIT, "--statement", "solvability"]
    assert "won with no guess exactly if" in cli(*words, "-o", text).out
    assert cli("play", text, "--no-total").status == status
    layout = json.loads(cli(*words, "-o", gadget, "--format", "json").out)["layout"]
    rows, board = text.read_text().split(), verify.load(gadget).board
    assert layout == [[r, c] for r, row in enumerate(rows) for c, sign in enumerate(row) if sign == "#"]
    position = [row.replace("#", "?").replace("-", "?") for row in rows]
    assert ["".join(board.token((r, c)) for c in range(board.columns)) for r in range(board.rows)] == position


def test_the_position_of_a_first_click_is_all_covered(tmp_path):
    file = tmp_path / "game.yaml"
    board = verify.compile(None, file, formula="a", kit=spread.theorem(), statement="first-click")
    assert len(verify.load(file).board.covered) == board.rows * board.columns
    assert board.to_json()["start"] == [0, 0] and board.start not in board.layout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (f"--kit {KIT} --statement first-click", "these gadgets do not show `first-click`: in the tile"),
        ("--kit catalog:square/kaye.kit --statement solvability", "and.yaml is not parsimonious"),
        ("--kit catalog:square/compact.kit --statement inference --balanced", "do not show `with-total`"),
        ("--kit catalog:variants/liar --statement solvability", "has no meaning in this game"),
        ("--statement inference", "add --kit"),
        (f"--kit {KIT} --statement odds", "expected one of inference, solvability, first-click"),
        (f"--kit {KIT} --statement solvability --balanced -o out.mine", "does not say where the mines are"),
    ],
)
def test_refusals(cli, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    ran = cli("compile", "--formula", "a", "-o", "out.txt", *words.split())
    assert ran.status == 2 and message in ran.err and not list(tmp_path.iterdir())
