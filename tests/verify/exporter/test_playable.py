"""Gadgets as boards of real games."""

import re
from itertools import product

import pytest

import verify
from gadgets.game.board import MINE, OUTSIDE
from verify.player.layouts import MARGIN, load_layout, playable
from verify.runtime.deadline import Deadline

AND = "catalog:square/kaye/and.yaml"


@pytest.mark.parametrize("name", ["kaye/and", "kaye/splitter", "kaye/terminator", "silent/xor", "compact/crossing"])
def test_the_caps_keep_every_solution_and_add_none(name):
    gadget = verify.load(f"catalog:square/{name}.yaml")
    board = playable(gadget, {}, Deadline(None)).position.board
    assert all(OUTSIDE not in board.row(row) for row in range(board.rows)) and board[0, 0] == 0
    assert verify.solve(verify.Position(board), count=True).solutions == verify.solve(gadget, count=True).solutions


@pytest.mark.parametrize(("u", "v"), list(product((0, 1), repeat=2)))
def test_kayes_and_in_each_format(cli, tmp_path, u, v):
    files = {"mine": tmp_path / "and.mine", "mbf": tmp_path / "and.mbf", "tatham": tmp_path / "and.txt"}
    for to, file in files.items():
        assert cli("export", AND, "--to", to, "--row", f"u={u},v={v}", "-o", file).status == 0
    ports = [(row + MARGIN, column + MARGIN) for row, column in [(0, 2), (14, 2), (7, 21)]]

    layout = load_layout(files["tatham"])
    assert [cell in layout.mines for cell in ports] == [u, v, u & v]
    assert load_layout(files["mbf"]).mines == layout.mines and layout.board[layout.start] == 0

    header, *rows = files["mine"].read_text().splitlines()
    assert header == f"28x21x{len(layout.mines)}"
    assert {(r, c) for r, row in enumerate(rows) for c, letter in enumerate(row) if letter in "FM"} == layout.mines
    solved = verify.solve(files["mine"], infer=True)
    assert ports[2] in (solved.forced if u & v else solved.safe)
    assert solved._position == playable(verify.load(AND), {"u": u, "v": v}, Deadline(None)).position


def safe_cells_left(layout, clicks):
    """Play with `solve` alone, which shares no moves with `play`."""
    cells = list(product(range(layout.rows), range(layout.columns)))
    opened, safe = set(), clicks
    while safe:
        opened.update(safe)
        signs = [str(layout.board[cell]) if cell in opened else "?" for cell in cells]
        text = "\n".join(" ".join(signs[at : at + layout.columns]) for at in range(0, len(cells), layout.columns))
        safe = verify.solve(verify.loads_position(text, mines=len(layout.mines)), infer=True).safe
    return len(cells) - len(opened) - len(layout.mines)


@pytest.mark.parametrize(
    ("to", "row", "left"),
    [("tatham", "u=1,v=1", 0), ("mbf", "u=1,v=0", 0), ("tatham", "u=0,v=1", 0), ("mbf", "u=0,v=0", 5)],
)
def test_a_covered_game_comes_with_the_clicks_that_it_needs(cli, tmp_path, to, row, left):
    ran = cli("export", AND, "--to", to, "--row", row, "-o", tmp_path / "game")
    layout = load_layout(tmp_path / "game")
    clicks = [(int(r), int(c)) for r, c in re.findall(r"\[(\d+), (\d+)\]", ran.err)]
    board = verify.load(AND).board
    assert ran.status == 0 and all(board[r - MARGIN, c - MARGIN] in range(9) for r, c in clicks)
    assert safe_cells_left(layout, [(0, 0)]) > safe_cells_left(layout, [(0, 0), *clicks]) == left
    assert ran.err.endswith(f"leaves {left} safe cells covered\n" if left else "then it needs none\n")


def test_no_note_means_no_guess(cli, write, monkeypatch):
    words = ["export", "catalog:square/kaye/not.yaml", "--to", "tatham", "--row", "x=1"]
    ran = cli(*words)
    assert ran.err == "" and safe_cells_left(load_layout(ran.out.strip()), [(0, 0)]) == 0
    walled = write("board: |\n  * * * *\n  * ? ? *\n  * * * *\n")
    assert "a guess: deduction leaves 1 safe cell" in cli("export", walled, "--to", "tatham", "--solution", 2).err
    monkeypatch.setattr("verify.exporter.export._PLAY_STEPS", 0)
    cut_short = cli(*words)
    assert (cut_short.status, cut_short.out) == (0, ran.out) and "may need a guess" in cut_short.err


def test_a_negated_port_is_true_when_it_is_safe():
    gadget = verify.loads("board: |\n  [x'] 1 [y]\nports: {x: in, y: out}\nclaim: y = x")
    game = playable(gadget, {"x": 1}, Deadline(None))
    assert game.position.board[game.ports["x"]] != MINE and game.ports["y"] in game.layout.mines


def test_a_compiled_board_is_played_with_a_model_of_its_formula():
    compiled = verify.compile(formula="a & ~b")
    layout = load_layout(verify.export(compiled, "tatham").strip())
    cells = {name: (row + MARGIN, column + MARGIN) for name, (row, column) in compiled.variables.items()}
    assert cells["a"] in layout.mines and cells["b"] not in layout.mines


def test_the_widest_mbf_board():
    def wide(columns):
        return verify.loads_position("*" * (columns - 2 * MARGIN))

    assert verify.export(wide(255), "mbf")[:2] == bytes([255, 7])
    for to, columns in [("mbf", 256), ("tatham", 32_768)]:
        with pytest.raises(verify.InputError, match=f"limit of {columns - 1:,}"):
            verify.export(wide(columns), to)


@pytest.mark.parametrize("to", ["mine", "mbf", "tatham"])
@pytest.mark.parametrize(
    ("gadget", "row", "cause"),
    [
        ("catalog:hex/lee/and.yaml", None, "square grid"),
        ("catalog:variants/knight/wire.yaml", None, "classic game"),
        ("catalog:plane/kaye/wire.yaml", None, "rule tables"),
        (AND, {"u": 0, "t": 1}, "0 solutions"),
        (AND, {"w": 1}, "unknown port"),
        (verify.loads_position("00"), None, "no mine"),
        (verify.loads_position("?" * 2000 + "\n?" * 2000), None, "4,000,000"),
    ],
    ids=range(7),
)
def test_refused(to, gadget, row, cause):
    with pytest.raises(verify.InputError, match=cause):
        verify.export(gadget, to, row=row)
