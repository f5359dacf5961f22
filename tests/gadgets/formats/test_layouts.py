"""MBF files and the game IDs of Tatham's Mines."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gadgets.errors import InputError
from gadgets.formats import mbf, tatham
from gadgets.model.position import Layout
from tests.samples import DATA
from verify.player.layouts import load_layout

SAMPLES = DATA / "formats"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
REPORTED = "9x9:4,4,m00b7d48a3e0231c419200"  # made by the game itself


@pytest.mark.parametrize("name", ["mbf.mbf", "tatham-masked.txt", "tatham-unmasked.txt"])
def test_samples(write, name):
    answer = EXPECTED[name]
    start = answer["start"] and tuple(answer["start"])
    layout = Layout(answer["rows"], answer["columns"], frozenset(map(tuple, answer["mines"])), start)
    assert load_layout(SAMPLES / name) == load_layout(write((SAMPLES / name).read_bytes(), "no-suffix")) == layout


def test_an_id_of_the_game_itself():
    layout = load_layout(REPORTED)
    assert len(layout.mines) == 35 and layout.board[layout.start] == 0
    assert "".join("*" if (0, column) in layout.mines else "." for column in range(9)) == "******..*"
    assert tatham.write(layout) == REPORTED


def test_the_ways_in_which_an_id_comes(write):
    page = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mines.html#"
    files = [f"See:\r\n```\r\n{REPORTED}\r\n```\r\n".encode("utf-16"), gzip.compress(REPORTED.encode())]
    sources = [page + REPORTED.replace(":", "%3A"), REPORTED.replace("9x9", "9n35a"), REPORTED.replace("b7d", "B7D")]
    sources += [write(content, f"{number}.txt") for number, content in enumerate(files)]
    assert {load_layout(source) for source in sources} == {load_layout(REPORTED)}


@st.composite
def layouts(draw):
    rows, columns = draw(st.integers(1, 30)), draw(st.integers(1, 30))
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
    start = draw(st.none() | cells)
    return Layout(rows, columns, draw(st.frozensets(cells)) - {start}, start)


@given(layouts())
def test_each_writer_round_trips(layout):
    assert tatham.read(tatham.write(layout), None) == layout
    assert mbf.read(mbf.write(layout), "f") == Layout(layout.rows, layout.columns, layout.mines)


@given(layouts())
def test_the_clues_count_the_mines(layout):
    for (row, column), kind in layout.board.drawn():
        if (row, column) not in layout.mines:
            assert kind == sum(abs(row - r) < 2 and abs(column - c) < 2 for r, c in layout.mines)
    assert layout.board.size == layout.rows * layout.columns


@pytest.mark.parametrize(("columns", "rows"), [(0x1F, 0x8B), (0xFF, 0xFE)])
def test_an_mbf_file_may_start_as_gzip_or_utf16_does(write, columns, rows):
    assert load_layout(write(bytes([columns, rows, 0, 1, 2, 3]), "game")) == Layout(rows, columns, frozenset({(3, 2)}))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\2\2", "at least 4 bytes"),
        (b"\2\2\0\2\0\0", "has 8 bytes"),
        (b"\0\2\0\0", "no cells"),
        (b"\2\3\0\1\2\0", r"\[0, 2\] is off the board"),
        (b"\2\2\0\2\1\0\1\0", "twice"),
        ("9x9n10#123", "random seed.*Specific"),
        ("#123", "random seed"),
        ("9x9:r10,u,0123", "not begun"),
        ("2x2:u12", "takes 1 digit"),
        ("2x2:ug", "`g`"),
        ("2x2:2,0,u1", "off the board"),
        ("2x2:1,1,u1", "on a mine"),
        ("99999x99999:u1", "4,000,000"),
        ("0x2:u", "from 1"),
        ("1?\n??", "no layout"),
    ],
)
def test_refused(write, content, cause):
    with pytest.raises(InputError, match=cause):
        load_layout(write(content, "game.mbf" if isinstance(content, bytes) else "game.txt"))


def test_the_format_that_is_named_wins(write):
    assert load_layout(write(REPORTED, "game.mbf"), "tatham") == load_layout(REPORTED)
    with pytest.raises(InputError, match="an MBF file with"):
        load_layout(write(REPORTED, "game.txt"), "mbf")
