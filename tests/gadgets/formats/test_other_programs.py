"""Positions as other programs write them. The samples' answers, in expected.json, were found by brute force."""

import json
import re
import shlex
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from gadgets import limits
from gadgets.formats.position import FORMATS
from tests.samples import DATA

SAMPLES = DATA / "formats"
POSITIONS = {
    name: answer
    for name, answer in json.loads((SAMPLES / "expected.json").read_text()).items()
    if answer["kind"] == "position"
}


def board(text, **options):
    return verify.loads_position(text, **options).board


@pytest.mark.parametrize("name", POSITIONS)
def test_samples(cli, name):
    answer, found = POSITIONS[name], cli("solve", SAMPLES / name, "--infer", "--count", "--format=json").json
    assert (found["total"], int(found["solutions"])) == (answer["mines"], answer["solutions"])
    assert (found["safe"], found["forced"]) == (answer["safe"], answer["certain_mines"])


@pytest.mark.parametrize("name", sorted(POSITIONS.keys() - {"fenced-mine.md"}))
@pytest.mark.parametrize("around", ["```\n{}\n```", "Is this a guess?\r\n\r\n~~~text\r\n{}\r\n~~~\r\nThanks.\r\n"])
def test_a_fence_changes_nothing(name, around):
    text = (SAMPLES / name).read_text()
    assert board(around.format(text.rstrip("\n"))) == board(text)


def lines(rows, separator, covered, line="{}\n"):
    return "".join(line.format(separator.join(row).replace("?", covered)) for row in rows)


def as_address(rows):
    body = ""
    for is_gap, run in groupby("".join(map("".join, rows)), "?".__eq__):
        cells = "".join(run)
        body += "z" * (len(cells) // 20) + ["", *"ghijklmnopqrstuvwxy"][len(cells) % 20] if is_gap else cells
    return f"https://puzz.link/p?mines/{len(rows[0])}/{len(rows)}/{body}"


def as_markdown(rows):
    return lines(rows[:1], " | ", "?", "| {} |\n") + "|---" * len(rows[0]) + "|\n" + lines(rows[1:], "|", "?", "|{}|\n")


def as_array2d(rows):
    return (
        f"X = -1; r = {len(rows)};\ng = array2d(1..r, 0..{len(rows[0]) - 1}, [\n{lines(rows, ',', 'X', '{}, % row')}]);"
    )


WRITERS = {
    "csv of -1": ("csv", lambda rows: lines(rows, ",", "-1")),
    "csv of nothing": ("csv", lambda rows: lines(rows, ";", "")),
    "tsv": ("tsv", lambda rows: lines(rows, "\t", "")),
    "spaces and -1": ("text", lambda rows: lines(rows, " ", "-1")),
    "markdown": ("markdown", as_markdown),
    "latex": ("latex", lambda rows: lines(rows, " & ", "", "{} \\\\ \\hline\n")),
    "tabularnewline": ("latex", lambda rows: lines(rows, "&", r"\multicolumn{1}{c|}{}", "{}\\tabularnewline ")),
    "json": ("json", lambda rows: json.dumps([[None if c == "?" else int(c) for c in row] for row in rows], indent=1)),
    "json of strings": ("json", lambda rows: json.dumps(list(map("".join, rows)))),
    "array2d": ("minizinc", lambda rows: as_array2d(rows).replace("% row", "% row\n")),
    "bars": ("minizinc", lambda rows: "g = [|" + lines(rows, ", ", "_", " {} |") + "];"),
    "address": ("puzzlink", as_address),
    "mine": ("mine", lambda rows: f"{len(rows[0])}x{len(rows)}x3\n" + lines(rows, "", "H")),
}
# With a covered corner the first line is no size or numbering, and with a clue no file is blank.
BOARDS = (
    st.integers(2, 7)
    .flatmap(
        lambda width: st.lists(st.lists(st.sampled_from("????024568"), min_size=width, max_size=width), min_size=1)
    )
    .map(lambda rows: [["?", "2", *rows[0][2:]], *rows[1:]])
)


@pytest.mark.parametrize("name", WRITERS)
@settings(max_examples=40)
@given(rows=BOARDS)
def test_every_format_gives_the_same_board(name, rows):
    form, writer = WRITERS[name]
    clean = board(lines(rows, "", "?"))
    assert board(writer(rows), from_format=form) == clean
    if form != "tsv":  # whose tabs may be white space
        assert board(writer(rows)) == clean


@pytest.mark.parametrize("name", POSITIONS)
@settings(max_examples=60)
@given(data=st.data())
def test_damage_is_read_or_refused_and_never_a_crash(name, data):
    text = (SAMPLES / name).read_text()
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.sampled_from([0, 1, 5, 200]))
    text = text[:at] + data.draw(st.text('[]|,&"\\{}\n -19x/٣', max_size=3)) + text[at + cut :]
    try:
        assert board(text, from_format=data.draw(st.sampled_from([None] * 9 + list(FORMATS)))).columns > 0
    except verify.InputError as error:
        assert error.line


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("pzv.jp/p.html?mines_edit/5/5/g2m13l13g0j/", "?2???\n????1\n3????\n??13?\n0????"),  # from pzprjs's tests
        ("https://puzz.link/p?type=editor&mines/2/2/1i", "1?\n??"),
        ("https://puzz.link/p?mines%2F2%2F2%2F1", "1?\n??"),
        ("1.0,-1.0\n0.00,-1", "1?\n0?"),
        ("[[1.0, -1.0]]", "1?"),
        ("| | |\n| 1 | |", "??\n1?"),
        ("% \\begin{tabular}{c}\n\\begin{tabular}{cc} 1 & ? \\\\ \\end{tabular}", "1?"),
        (r"\cellcolor{red} 1 & \cellcolor{gray} \\ \cellcolor{gray} & 1", "1?\n?1"),
        ("5x1x2\nFOIM?\n", "**???"),
        (r"\multicolumn{2}{c}{} & 1 \\ ? & \multicolumn{1}{|p{1cm}|}{$2$} & ? \tabularnewline[2pt]", "..1\n?2?"),
        ('[["?", "*"], [1, "."]]', "?*\n1."),
        ("/* [| 0 |] */ int: U = -1; array[1..1, 1..2] of int: g = [| U, 1, |];", "?1"),
    ],
)
def test_reads_as(text, clean):
    assert board(text) == board(clean)


def test_a_row_of_letters_is_not_the_language_of_a_fence():
    with pytest.raises(verify.InputError, match="may be a row"):
        board("```xx\n11\n```", legend="x=?")
    assert board("```text\nx1\n```", legend="x=?") == board("?1")


@pytest.mark.parametrize("name", sorted(WRITERS.keys() - {"address", "mine", "spaces and -1"}))
def test_a_table_past_the_limit_is_refused(monkeypatch, name):
    form, writer = WRITERS[name]
    monkeypatch.setattr(limits, "SEPARATORS", 20)
    assert board(writer([list("?2?")] * 2), from_format=form).columns == 3
    with pytest.raises(verify.InputError, match="limit of 20"):
        board(writer([list("?2?2?2")] * 6), from_format=form)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("https://puzz.link/p?mines/5/5/g2m", "ends after 9 of its 25 cells"),
        ("1,,\n,1,\n", "2 rows and 3 columns"),
    ],
)
def test_a_note_shows_a_slip_in_copying(cli, write, text, note):
    assert note in cli("solve", write(text, "p.txt")).out


def test_a_clue_of_unknown_value_is_safe_and_shows_nothing():
    assert board("https://puzz.link/p?mines/3/1/.1g") == board("-1?", variant="hidden")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("[[1, null],\n [1]]", 2, "this row has 1 cell"),
        ("[[1, null],\n [1, 9]]", 2, "`9` is unknown"),
        ('[[1, null],\n [1, "mine"]]', 2, "`mine` is unknown"),
        ("[[1, null],\n [1, true]]", 2, "a number, a string or null"),
        ("[[1, null],\n [1, -1]]", 2, "may be a mine"),
        ("[[1, null],\n [1 1]]", 2, "not JSON"),
        ('{"rows": [[1, null]], "mines": 1}', 1, "array of rows"),
        ("[" * 100_000, 1, "array of rows"),
        ("[[]]", 1, "empty"),
        ("\ng = array2d(1..2, 1..2, [1, _, _]);", 2, "has 3 cells"),
        ("g = array2d(1..r, 1..2, [1, _]);", 1, "`r` has no value"),
        ("g = [| 1, X |];", 1, '--legend "X=\\?"'),
        ("g = [| 1, _, 1 |\n 1, , _ |];", 2, "missing"),
        ("g = [| 1, _ |];\nh = [| 1, _ |];", 2, "second array"),
        ("[[1.5, null]]", 1, "`1.5` is unknown"),
        ("\n| | |\n|---|---|\n| 1 | |", 2, "header may be a row"),
        ("1,?\n1,-1", 2, "may be a mine"),
        ("1,,1\n,", 2, "this row has 2 cells"),
        ("1 & ? \\\\\n\\multicolumn{2}{c}{1} \\\\", 2, "multicolumn"),
        ("```\n1?\n```\n```\n2?\n```", 4, "second fence"),
        ("Look:\n```? ? ?\n1 1 1\n```", 2, "may be a row"),
        ("```1?\n??\n```", 1, "may be a row"),
        ("```2x1x1\n1?\n```", 1, "may be a row"),
        ("\\begin{tabular}{cc} 1 & ? \\\\ \\end{tabular}\n" * 2, 2, "second table"),
        ("1 & \\cellcolor{gray} \\\\\n1 & \\\\", 2, "differ in colour"),
        ("1 & \\cellcolor{gray} \\\\\n1 & \\cellcolor{red} \\\\", 2, "differ in colour"),
        ("1,1,?\n1,mine,?\n1,1,?", 2, '--legend "mine=\\*"'),
        ("1 1 ?\n1 Flag ?\n1 1 ?", 2, "`Flag` is unknown"),
        ("X = 0;\ng = [| 1, X |];", 2, "`X` is unknown"),
        ("X = -1; constraint X = 2;\ng = [| 1, X |];", 2, "`X` is unknown"),
        ("g = array2d(1..1, 1..2, [1, _] ++ [1]);", 1, "no MiniZinc array"),
        ("Look:\n```\n1?\n19\n```", 4, "`9`"),
        ("https://puzz.link/p?nurikabe/5/5/g2m", 1, "never fetched"),
        ("https://puzz.link/p?mines/v:/2/1/1g", 1, "changed rule"),
        ("https://puzz.link/p?type=editor&mines/v:knight/2/1/1g", 1, "`v:knight/`"),
        ("https://puzz.link/p?mines/2/1/9g", 1, "no clue"),
        ("https://puzz.link/p?mines/2/1/1g1", 1, "goes on"),
        ("https://puzz.link/p?mines/99999/99999/g", 1, "1,500,000"),
        ("\n9x9n10#123", 2, "random seed"),
        ("#123", 1, "random seed"),
        ("7x5:0,1,u10004404a", 1, "`play`"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refused(text, line, cause):
    with pytest.raises(verify.InputError, match=cause) as refusal:
        board(text)
    assert refusal.value.line == line


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1\t\t1\n?\t\t?\n", {"tsv": "1.1\n?.?", "text": "11\n??"}),
        ("||1||\n||?||\n", {"markdown": ".1.\n.?."}),
    ],
)
def test_two_readings_are_refused_until_one_is_chosen(cli, write, text, readings):
    refused = cli("solve", write(text, "p.txt"))
    assert refused.status == 2
    for form, clean in readings.items():
        assert f"--from {form}" in refused.err and board(text, from_format=form) == board(clean)
        assert cli("solve", write(text, "p.txt"), "--from", form).status == 0


def test_a_tsv_file_keeps_a_first_column_of_covered_cells(write):
    assert verify.solve(write("\t1\n\t1\n", "p.tsv"), count=True).solutions == 2


@pytest.mark.parametrize(
    ("text", "read", "otherwise"),
    [("1,-1", "1?", "1*"), ("1,,1", "1?1", "101"), ("1,,?", "1.?", "1??"), ("2x1x1\n1?", "1?", "1*")],
)
def test_a_note_gives_the_other_reading(cli, write, text, read, otherwise):
    path = write(text, "p.txt")
    legend = shlex.split(re.search("note: .*(--legend .*)", cli("solve", path).out)[1])
    assert board(text) == board(read) and board(text, legend=legend[1]) == board(otherwise)
    assert cli("solve", path, *legend, "--format=json").json["notes"] == []


@pytest.mark.parametrize("separator", ["", " ", ","])
@pytest.mark.parametrize("selector", ["", "\ufe0f"])
def test_emoji(cli, write, separator, selector):
    one, two, covered, flag = f"1{selector}\u20e3", f"2{selector}\u20e3", f"⬜{selector}", "🏴\u200d☠\ufe0f"
    text = lines([[one, two, flag], [covered, covered, "#\ufe0f\u20e3"]], separator, "")
    legend = f"⬜\ufe0f=?, {flag}=*,#\u20e3=0"
    assert board(text, legend=legend) == board("12*\n??0")
    assert board(text, legend=f"{legend},1\ufe0f\u20e3=3,2\u20e3=2") == board("32*\n??0")
    suggested = shlex.split(re.search("--legend .*", cli("solve", write(text, "p.txt")).err)[0])
    assert board(text, legend=suggested[1]) == board("12?\n???")


@pytest.mark.parametrize(
    ("text", "legend", "clean"),
    [
        ("~~~\n111\n~~~", "~=?", "???\n111\n???"),
        ("[[1", "[=?", "??1"),
        ("#123", "#=?", "?123"),
        ("||1||\n||1||", "|=?", "??1??\n??1??"),
    ],
)
def test_a_character_of_the_legend_is_never_the_mark_of_a_format(text, legend, clean):
    assert board(text, legend=legend) == board(clean)


def test_in_place_of_a_file(cli):
    assert "solutions: 2\n" in cli("solve", (SAMPLES / "puzzlink.txt").read_text().strip(), "--count").out
    for source, cause in [("9x9#123", "seed"), ("7x5:0,1,u10004404a", "`play`"), (SAMPLES / "mbf.mbf", "`play`")]:
        refused = cli("solve", source)
        assert refused.status == 2 and cause in refused.err
