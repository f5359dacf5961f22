"""Every output shows the variant, or refuses to lose it."""

import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image

import verify
from gadgets.draw import scene
from gadgets.draw.text import draw
from gadgets.formats.document import parse
from gadgets.formats.variant_keys import KEYS, read_variant
from tests.samples import NOT, ROOT
from verify.compiler.compile import _check_rule_is_kept
from verify.exporter.export import FORMATS, GAMES

BOARD = "board: |\n  . - - - -\n  - [x] 1 [y] -\n  - - - - -\nports: {x: in, y: out}\nclaim: true\n"


def gadget(name):
    return verify.loads(f"variant: [{name}, hidden]\n{BOARD}")


@pytest.mark.parametrize("name", ["multiple", "negation", "knight"])
def test_dark_cells_are_marked_exactly_where_they_matter(name):
    board = gadget(name).board
    dark = {(r, c) for r in range(3) for c in range(5) if (r + c) % 2 and name != "knight"}
    rows = [line.split("|")[1].split() for line in draw(board, {}) if "|" in line]
    assert {(r, c) for r, row in enumerate(rows) for c, token in enumerate(row) if ":" in token} == dark
    plain = scene.scene(gadget("cross").board, {}, chances={(1, 1): 0.5}).stamps
    stamps = scene.scene(board, {}, chances={(1, 1): 0.5}).stamps
    assert {one.cell for one, other in zip(stamps, plain, strict=True) if one.look != other.look} == dark


def test_a_hidden_cell_does_not_look_like_a_safe_covered_one():
    board = gadget("quad").board
    assert draw(board, {}, mines=[(1, 1)])[2].split()[2:] == ["=", "#", "1", "-", "="]
    looks = {stamp.cell: stamp.look for stamp in scene.scene(board, {}).stamps}
    assert len({looks[1, 0], looks[1, 2], looks[1, 3]}) == 3
    assert not any(isinstance(mark, scene.Text) for mark in looks[1, 0])


@pytest.mark.parametrize("to", sorted(set(FORMATS) - {"png", "csv", *GAMES}))
def test_an_export_names_the_variant(to):
    assert "negation" in verify.export(gadget("negation"), to)
    assert "ariant" not in verify.export(verify.loads(NOT), to)


@pytest.mark.parametrize("to", GAMES)
def test_a_game_refuses_to_lose_the_variant(to):
    with pytest.raises(verify.InputError, match=r"only the classic game.*negation"):
        verify.export(gadget("negation"), to)


def test_a_caption_lies_within_its_picture():
    narrow = verify.loads("variant: [knight, liar, triplet, quad]\nboard: |\n  ?\n")
    root = ElementTree.fromstring(verify.export(narrow, "svg"))
    lines = root.findall("{*}text")
    assert " ".join(line.text for line in lines) == "variant: knight, liar, triplet, quad"
    assert all(float(line.get("y")) < float(root.get("height")) for line in lines)
    image = Image.open(io.BytesIO(verify.export(narrow, "png"))).convert("L")
    left, _, right, bottom = image.point(lambda grey: 255 - grey).getbbox()
    assert left > 0 and right < image.width and 100 < bottom < image.height


def test_a_picture_with_one_colour_a_cell_names_the_variant(monkeypatch):
    monkeypatch.setattr(scene, "CELLS", 3)
    assert Image.open(io.BytesIO(verify.export(gadget("quad"), "png"))).info["Title"] == "variant: quad, hidden"
    assert ElementTree.fromstring(verify.export(gadget("quad"), "svg"))[0].text == "variant: quad, hidden"


def test_verdicts_and_reports_name_the_rule_and_do_not_call_a_meaningless_property_unknown(cli, write, tmp_path):
    file = write(f"variant: [liar, hidden]\nclues: [1]\n{BOARD}")
    (entry,) = cli(file, "--format", "json").json["gadgets"]
    assert (entry["variant"], entry["allowed_clues"], entry["properties"]["silent"]) == (["liar", "hidden"], [1], None)
    verify.report(file, output=tmp_path / "report")
    pages = [(tmp_path / "report" / name).read_text(encoding="utf-8") for name in ("gadget.md", "index.html")]
    for text in [*pages, verify.check(file).gadgets[0]._repr_html_(), cli("show", file).out]:
        assert "liar: a clue is one more or one less" in text and "unknown" not in text
    out = cli(file).out
    assert "variant: liar, hidden, clues [1]" in out and "no meaning in this variant: silent, zero-closed" in out
    assert "unknown" not in out


def test_a_compiled_board_carries_the_variant_of_its_kit_or_says_how_to_solve_it(cli, write, tmp_path):
    for tile in (ROOT / "catalog" / "square" / "tiles").glob("*.yaml"):
        write(re.sub("(?m)^wire:.*", "", tile.read_text(encoding="utf-8")) + "variant: hidden\n", f"kit/{tile.name}")
    kit = verify.theorem(tmp_path / "kit")
    verify.compile(formula="a | b", output=tmp_path / "board.yaml", kit=kit)
    solved = verify.solve(tmp_path / "board.yaml", count=True)
    assert (solved.variant, solved.solutions) == (("hidden",), 3)
    with pytest.raises(verify.InputError, match="for the classic rule"):
        verify.compile(formula="a | b", output=tmp_path / "board.mine", kit=kit, balanced=True)
    assert not (tmp_path / "board.mine").exists()
    assert (
        "--variant hidden" in cli("compile", "--formula", "a", "--kit", tmp_path / "kit", "-o", tmp_path / "b.txt").out
    )


def test_only_a_gadget_file_can_hold_a_kit_with_its_own_neighbours():
    variant = read_variant(parse("neighbours: [[0, -1], [0, 1]]", "a.yaml").fields("a game", KEYS))
    _check_rule_is_kept("board.yaml", variant)
    with pytest.raises(verify.InputError, match="neighbours"):
        _check_rule_is_kept("board.txt", variant)
