"""`solve` without files."""

from xml.etree import ElementTree

import pytest

import verify
from tests.samples import COMPACT, KAYE

AND = "catalog:square/kaye/and.yaml"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (KAYE, {"legend": "A=?,B=?,C=?,D=?,E=?,F=?"}),
        ("\ufeff3x1x1\r\nHHH\r\n", {}),
        ("3x1x1\nHHH\n", {"mines": 2}),
        ("x1\rxx\r", {"legend": "x=?", "grid": "hex"}),
        ("ports: {a: in, b: out}\nboard: |\n  [a] 1 [b]\n", {}),
    ],
)
def test_text_is_read_as_its_file_is(write, text, options):
    position = verify.loads_position(text, **options)
    assert verify.solve(position, count=True) == verify.solve(write(text, "p"), count=True, **options)


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [("1?\n1x\n", {}, "`x` is unknown"), ("?", {"mines": -1}, "0 or more"), ("?", {"grid": "round"}, "grid")],
)
def test_unusable_text_is_refused(text, options, cause):
    with pytest.raises(verify.InputError, match=cause):
        verify.loads_position(text, **options)


def test_whatever_holds_a_gadget_is_solved_as_its_file_is():
    expected = verify.solve(AND, count=True)
    assert expected.solutions == 5
    for source in (verify.load(AND), verify.check(AND).gadgets[0], verify.show(AND), expected):
        assert verify.solve(source, count=True) == expected


@pytest.mark.parametrize("balanced", [False, True])
def test_a_compiled_board_is_solved_as_its_file_is(tmp_path, balanced):
    compiled = verify.compile(formula="a | b", output=tmp_path / "or.yaml", balanced=balanced)
    result = verify.solve(compiled, count=True)
    assert (result.solutions, result.total) == (3, None)
    assert result == verify.solve(tmp_path / "or.yaml", count=True)


def test_a_solved_position_keeps_its_total_until_another_is_given():
    first = verify.solve(verify.loads_position("????"), mines=2)
    assert verify.solve(first, count=True).solutions == 6
    assert verify.solve(first, mines=1, count=True).solutions == 4


@pytest.mark.parametrize("option", [{"grid": "square"}, {"legend": "x=?"}])
def test_a_loaded_board_takes_no_grid_or_legend(option):
    for source in (verify.loads_position("1?"), verify.load(AND)):
        with pytest.raises(verify.InputError, match="how to read a file"):
            verify.solve(source, **option)


def test_the_truth_value_of_a_result_is_its_ok():
    consistent = verify.solve(verify.loads_position("1?"))
    inconsistent = verify.solve(verify.loads_position("2?"))
    all_lost = verify.Played(games=1, wins=0)
    assert consistent.ok and all_lost.ok and not inconsistent.ok
    assert consistent and all_lost and not inconsistent


def drawn(thing):
    """The title of a thing's picture, and the percentages in it."""
    picture = ElementTree.fromstring(thing._repr_svg_())
    return picture.get("aria-label"), {text for text in picture.itertext() if text.endswith("%")}


def test_jupyter_draws_the_most_that_is_known():
    position = verify.loads_position("1??")
    assert drawn(position) == ("A Minesweeper position", set())
    assert drawn(verify.solve(position, infer=True, probabilities=True))[1] == {"100%", "50%"}
    assert drawn(verify.solve(position, infer=True))[1] == {"100%"}
    assert drawn(verify.solve(position)) == ("One solution", set())
    assert "<circle" in verify.solve(position)._repr_svg_()
    assert drawn(verify.solve(position, mines=0)) == ("The clues that conflict", set())


def test_a_board_too_large_to_draw_has_no_picture(monkeypatch):
    monkeypatch.setattr("gadgets.draw.scene.CELLS", 35)
    position = verify.loads_position(COMPACT)
    assert position._repr_svg_() is None
    assert verify.solve(position, probabilities=True)._repr_svg_() is None
