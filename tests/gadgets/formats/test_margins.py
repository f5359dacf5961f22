"""Whatever stands around a board, the answer is for that board, with a note, or there is a message."""

import json
import random
import re
import shlex
from collections import Counter
from string import ascii_lowercase

import pytest

import verify
from tests.samples import DATA

FAULTS = DATA / "faults"
TITLES = ["Q1", "Puzzle", "Figure 3", "Puzzle of the week", "# Level 2", "Hard, I think", "Is this a guess?", "No. 12"]
TOTALS = ["3", "12", "Mines: 4", "10 mines", "total = 7"]
NAMES = {
    "letters": lambda count: list(ascii_lowercase[:count]),
    "capitals": lambda count: list(ascii_lowercase[:count].upper()),
    "from 0": lambda count: [str(number) for number in range(count)],
    "from 1": lambda count: [str(number + 1) for number in range(count)],
    "down": lambda count: [str(count - number) for number in range(count)],
    "words": lambda count: [f"c{number + 1}" for number in range(count)],
}


def joined(separator, line="{}\n", covered="?"):
    return lambda rows: "".join(line.format(separator.join(row).replace("?", covered)) for row in rows)


def markdown(rows):
    first, *rest = joined(" | ", "| {} |\n")(rows).splitlines(keepends=True)
    return "".join([first, "|---" * len(rows[0]) + "|\n", *rest])


def packed(rows):
    return "".join("".join(cell or " " for cell in row) + "\n" for row in rows)


WRITERS = {
    "spaces": lambda rows: joined(" ")([[cell.rjust(2) for cell in row] for row in rows]),
    "characters": packed,
    "csv": joined(","),
    "csv of -1": joined(";", covered="-1"),
    "csv of nothing": joined(",", covered=""),
    "tsv": joined("\t"),
    "markdown": markdown,
    "latex": joined(" & ", "{} \\\\\n"),
    "json": lambda rows: json.dumps(rows) + "\n",
    "minizinc": lambda rows: "g = [|" + joined(", ", " {} |", "_")(rows) + "];\n",
    "mine": lambda rows: f"{len(rows[0])}x{len(rows)}x3\n" + joined("", covered="H")(rows),
}


def random_rows(rng):
    """A position from a game, so that its clues can be met."""
    height, width = rng.randint(3, 7), rng.randint(3, 7)
    mines = {(rng.randrange(height), rng.randrange(width)) for _ in range(height * width // 4)}

    def cell(row, column):
        if (row, column) in mines or rng.random() < 0.3:
            return "?"
        return str(sum(max(abs(row - r), abs(column - c)) == 1 for r, c in mines))

    return [[cell(row, column) for column in range(width)] for row in range(height)]


def with_names(rng, rows, kinds):
    columns = NAMES[rng.choice([kind for kind in kinds if kind != "down"])](len(rows[0]))
    sides = rng.choice(["columns", "rows", "both"])
    if sides != "columns":
        rows = [[name, *row] for name, row in zip(NAMES[rng.choice(kinds)](len(rows)), rows, strict=True)]
        columns = ["", *columns]
    if sides == "rows":
        return rows
    return rng.choice([[columns, *rows], [*rows, columns], [columns, *rows, columns]])


def decorated(rng, rows, form):
    kinds = [kind for kind in NAMES if kind != "words" or form != "characters"]
    is_named = form != "mine" and rng.random() < 0.6
    text = WRITERS[form](with_names(rng, rows, kinds) if is_named else rows)
    if not is_named or rng.random() < 0.4:
        line = rng.choice([*TITLES, *TITLES, *TOTALS, f"{len(rows)} {len(rows[0])}"])
        gap = rng.choice(["", "\n"])
        text = rng.choice([f"{line}\n{gap}{text}"] * 2 + [f"{text}{gap}{line}\n"])
    return text


@pytest.mark.parametrize("form", WRITERS)
def test_never_another_board(form):
    rng, outcomes = random.Random(form), Counter()
    for _ in range(300):
        rows = random_rows(rng)
        text = decorated(rng, rows, form)
        try:
            position = verify.loads_position(text)
        except verify.InputError as error:
            assert error.line, text
            outcomes["refused"] += 1
            continue
        assert position.board == verify.loads_position(packed(rows)).board, text
        # MiniZinc is a language, in which all but the array is known to be something else.
        assert form == "minizinc" or any("skipped" in note for note in position.notes), text
        outcomes["read"] += 1
    assert outcomes["read"] > 60 and outcomes["refused"] > 0


@pytest.mark.parametrize("form", ["spaces", "characters", "csv", "tsv", "markdown"])
def test_a_row_with_letters_for_cells_is_never_skipped(form):
    rng = random.Random(form)
    for _ in range(100):
        rows = random_rows(rng)
        signs = {"?": rng.choice(["H", "x", "?"]), "0": rng.choice("Oo")}
        edge = rng.choice([0, -1])
        rows[edge] = [signs.get(cell, cell) for cell in [*rows[edge][:-1], "0"]]
        with pytest.raises(verify.InputError, match="--legend"):
            verify.loads_position(WRITERS[form](rows))


@pytest.mark.parametrize(
    "name", ["letters.txt", "column-letters.txt", "chess.txt", "short-title.txt", "title.txt", "header.md"]
)
def test_what_is_skipped_is_said_in_text_json_and_python(cli, name):
    result = verify.solve(FAULTS / name, count=True)
    assert (result.solutions, result.mines) == (1, ((0, 2), (1, 1), (2, 0)))
    (note,) = result.notes
    assert "skipped" in note and f"note: {note}" in cli("solve", FAULTS / name).out
    assert cli("solve", FAULTS / name, "--format=json").json["notes"] == [note]


@pytest.mark.parametrize(
    ("name", "status", "words"),
    [("letter-o.txt", 2, "is this letter a 0?"), ("ten.json", 2, '"10=?"'), ("dots.txt", 1, "only for `.` as a cell")],
)
def test_the_legend_that_is_offered_reads_the_board(cli, name, status, words):
    ran = cli("solve", FAULTS / name)
    assert ran.status == status and words in ran.out + ran.err
    _, legend = shlex.split(re.search("--legend .*", ran.out + ran.err)[0])
    result = verify.solve(FAULTS / name, legend=legend)
    assert result.gadget.board == verify.solve(FAULTS / "clean.txt").gadget.board and not result.notes


@pytest.mark.parametrize("separator", ",;\t")
def test_the_empty_row_under_a_spreadsheets_title(separator):
    assert (
        verify.loads_position("Report,,\n,,\n1,?,1\n".replace(",", separator)).board
        == verify.loads_position("1?1").board
    )
    with pytest.raises(verify.InputError, match="may belong to the title"):
        verify.loads_position("A guess?,,\n,,\n1,2,1\n".replace(",", separator))


def test_a_number_alone_may_be_the_total(cli):
    ran = cli("solve", FAULTS / "total-line.txt")
    assert ran.status == 2 and "total-line.txt:1:" in ran.err and "total of mines" in ran.err


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_board_that_solve_prints_reads_back(cli, write, grid):
    text = "???1\n????\n1???\n"
    printed = cli("solve", write(text, "p.txt"), "--grid", grid).out
    read = verify.loads_position(printed, legend="#=?,-=?", grid=grid)
    assert read.board == verify.loads_position(text, grid=grid).board


def read(text, **options):
    return verify.loads_position(text.replace("/", "\n"), **options)


@pytest.mark.parametrize("separator", ",;\t")
def test_clues_that_count_down_are_no_names(separator):
    assert read("1,,,1/2,,,/,2,1,0".replace(",", separator)).board == read("1??1/2???/?210").board
    assert read(",2,1,0/2,,,/1,,,1".replace(",", separator)).board == read("?210/2???/1??1").board


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("1 ? ? 1/2 ? ? ?/x 2 1 0", 3),
        ("1??1/2???/\uff1f210", 3),
        ("1 ? ? 1/2 ? ? ?/  2 1 0", 3),
        ("1,,,1/2,,,/,1,2,3", 3),
        ("a ? ? 1/b ? ? ?/  1 2 3", 3),
        (",1,2/3,,/2,,/1,,", 1),
        *[(f"{row}/12???/??210", 1) for row in ("FxxO1", "Fxxo1", "HHH", "HFO", "F1", "Hh")],
        *[(f"12???/??210/{row}", 3) for row in ("FxxO1", "HHH")],
        ("2024//1??1/2???/?210", 1),
        ("1??1/2???/?210//2024", 5),
        ("* 3/1 ? ? 1/2 ? ? ?/? 2 1 0", 1),
        ("1??1/2???/?210/*3", 4),
    ],
)
def test_a_line_that_may_be_cells_or_not_gets_a_message(text, line):
    with pytest.raises(verify.InputError) as refusal:
        read(text)
    assert refusal.value.line == line


def test_a_first_row_that_looks_like_a_size_gets_a_note():
    position = read("4 3 3/1 ? ?/2 ? ?/? 2 1")
    assert position.board.rows == 4 and "`4 3 3` is read as the first row" in position.notes[0]
    assert not read("1 2 1/? ? ?").notes


@pytest.mark.parametrize("heading", ["*******", "#12", "1.", "-------"])
@pytest.mark.parametrize("rows", ["1 ? ? 1/2 ? ? ?/? 2 1 0", "1 ? ?/2 ? ? ?"])
def test_a_heading_gets_no_legend(heading, rows):
    with pytest.raises(verify.InputError, match="heading") as refusal:
        read(f"{heading}/{rows}")
    assert "--legend" not in str(refusal.value)


@pytest.mark.parametrize("rule", ["|-|-|-|-|", "|:--|---|---|--:|"])
def test_a_markdown_header_may_number_the_columns(rule):
    position = read(f"|1|2|3|4|/{rule}/|1|?|?|1|/|2|?|?|?|/|?|2|1|0|")
    assert position.board == read("1??1/2???/?210").board and "skipped" in position.notes[0]
    assert read(f"|1|2|2|1|/{rule}/|?|?|?|?|").board == read("1221/????").board


@pytest.mark.parametrize("clue", ["11", "113", "1111"])
def test_a_clue_of_several_digits_needs_spaces(clue):
    board = read(f"? ? ?/? {clue} ?/? ? ?", variant="wall").board
    assert (board.columns, board.token((1, 1))) == (3, clue)
    assert read("H H H/H W H/H H H", variant="wall", legend=f"H=?,W={clue}").board == board
    with pytest.raises(verify.InputError, match=f"W={clue}"):
        read("H W", variant="wall", legend=f"W={clue}")
    for top in ("???", "?" * (len(clue) + 2)):
        with pytest.raises(verify.InputError, match=f"`{clue}` may be one clue or several"):
            read(f"{top}/?{clue}?/{top}", variant="wall")
    assert read(f"?{clue}?", variant="wall", legend="1=1").board.columns == len(clue) + 2
