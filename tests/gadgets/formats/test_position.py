import gzip
import re
import shlex
import subprocess
import sys

import pytest

import verify
from tests.samples import COMPACT, DATA, KAYE, ROOT

SPACED = re.sub("[A-F]", "?", KAYE)
FOREIGN = COMPACT.replace("?", "9").replace("*", "B").replace("0", " ")


@pytest.mark.parametrize(
    ("content", "legend"),
    [
        (COMPACT.replace("\n", "  \r\n\r\n"), None),
        (("\ufeff" + SPACED.replace(" ", "\t")).encode(), None),
        (COMPACT.encode("utf-16"), None),
        (gzip.compress(COMPACT.encode(), mtime=0), None),
        ("6x6x9\n" + COMPACT.replace("?", "H").replace("*", "F"), None),
        ("board: |\n" + "".join(f"  {line}\n" for line in KAYE.splitlines()), None),
        (FOREIGN, "9=?,B=*, =0"),
        (FOREIGN, " =0, 9=?, B=*"),
        (COMPACT.replace("?", ",").replace("*", "="), ",=?,==*"),
        (COMPACT.replace("?", "■"), "■=?"),
        (" ".join(COMPACT.replace("?", "#")).replace("\n ", "\n"), "#=?"),
    ],
    ids=range(11),
)
def test_formats(write, content, legend):
    assert (
        verify.solve(write(content, "p"), legend=legend)._position.board
        == verify.solve(write(COMPACT, "clean"))._position.board
    )


def test_a_line_of_spaces_is_a_row_and_a_mine_file_has_its_total(write):
    assert verify.solve(write("  \n99\n\n9\n  \n", "p"), legend="9=?, =0", count=True)._position.board.rows == 5
    assert verify.solve(write("3x1x1\nHHH\n", "p.mine"), count=True).solutions == 3
    assert verify.solve(write("3x1x1\nHHH\n", "p.mine"), mines=3, count=True).solutions == 1


@pytest.mark.parametrize(
    ("content", "options", "line", "cause"),
    [
        ("11\n19\n", [], 2, "--legend"),
        ("1 1\n1 9\n", [], 2, "--legend"),
        ("1?\nB1\n", [], 2, "--legend"),
        (FOREIGN, [], 4, "--legend"),
        ("  1?\n1???\n", [], 1, "--legend"),
        ("?\n12\n", ["--grid=triangle"], 2, "one cell or two"),
        (" ??\n??\n", ["--grid=hex"], 1, "even rows shifted"),
        ("1?\n1x\n", ["--legend=9=?"], 2, "`x` is unknown"),
        ("2x2x1\nHH\nH\n", [], 3, "header says 2"),
        ("2x2x1\nHH\n", [], 1, "header says 2 rows"),
        ("1 9\n9*1\n", ["--legend=9=?"], 2, '"9=?, =0"'),
        ("1 H H\nF 2 H\n", [], 1, '"F=*,H=?"'),
        ("a b c\n1 2 1\n", [], 1, '"a=?,b=?,c=?"'),
        ("a b c\nd 2 ?\n", [], 1, '"a=?,b=?,c=?,d=?"'),
        ("O 1 x'\n", [], 1, '"O=0"'),
        ("carry 1\n1 1\n", [], 1, '"carry=?"'),
        ("Puzzle\n\n1 9\n", ["--legend=9=?, =0"], 1, "a title"),
        ("\n", [], 1, "empty"),
    ],
)
def test_what_could_mean_two_things_is_refused(cli, write, content, options, line, cause):
    ran = cli("solve", write(content, "p.txt"), *options)
    assert ran.status == 2 and f"p.txt:{line}:" in ran.err and cause in ran.err


def test_standard_input():
    command = [sys.executable, "-m", "verify", "solve", "-", "--count"]
    assert b"solutions: 2" in subprocess.run(command, input=COMPACT.encode(), cwd=ROOT, capture_output=True).stdout


def sample(name):
    return (DATA / "misreads" / name).read_text()


def board(text, **options):
    return verify.loads_position(text, **options).board


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        (sample("indent.txt"), "2?2?\n?3??\n.?2?"),
        (sample("empty-cell.tsv"), "1.1\n???"),
        ("1   1\n? ? ?", "1.1\n???"),
        ("     ?\n  1  ?  1", ".?.\n1?1"),
        (" 1 1\n? ?", "11\n??"),
        ("  . 1  1\n[x] 1 x'", ".11\n?1?"),
        ("1  1 1\n? ?  ?", "111\n???"),
        (SPACED, COMPACT),
        ("x 1 x'", "?1?"),
        ("2 2\n? ?\n1 1", "22\n??\n11"),
        ("1 2 3 .\n? ? ? ?", "123.\n????"),
        ("1 * .\n1 1 .", "1*.\n11."),
    ],
)
def test_reads_as_the_clean_position(text, clean):
    assert board(text) == board(clean)
    if not re.search("[a-zA-Z]", text):
        assert board(text.replace("?", "#"), legend="#=?") == board(clean)


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        *[(sample("flag-letter.txt").replace("U", letter), "1**2\n?34?\n???*") for letter in "UxnHE?#-."],
        *[(sample("flag-letter.txt").replace("F", letter), "1**2\n?34?\n???*") for letter in "fMBPX!"],
        (sample("flag-letter.txt").replace(" ", ""), "1**2\n?34?\n???*"),
        (sample("flag-letter.txt").replace(" ", ","), "1**2\n?34?\n???*"),
        (sample("dot.txt"), "121\n???"),
        ("121\n...\n", "121\n???"),
        ("1 2 1\n- - -\n", "121\n???"),
        ("3x2x2\n121\n...\n", "121\n???"),
        ("2 F\nU U\n  U\n", "2*\n??\n.?"),
        ("  1?\n111?\n", "001?\n111?"),
        (FOREIGN, COMPACT),
        (KAYE, COMPACT),
        ("nan nan nan\n1 nan 1\nnan nan nan", "???\n1?1\n???"),
        ("flag [x] 1", "*?1"),
    ],
)
def test_the_legend_that_a_message_suggests_gives_the_clean_answer(cli, write, text, clean):
    path = write(text, "p.txt")
    refused = cli("solve", path)
    assert refused.status == 2
    suggested = shlex.split(re.search(r"""--legend (["']).*?\1""", refused.err)[0])
    assert board(text, legend=suggested[1]) == board(clean)
    assert cli("solve", path, *suggested).status == cli("solve", write(clean, "clean.txt")).status


def test_the_counts_are_those_found_by_brute_force():
    for name, legend, count in [("indent.txt", None, 3), ("flag-letter.txt", "F=*,U=?", 1), ("dot.txt", ".=?", 1)]:
        assert verify.solve(DATA / "misreads" / name, legend=legend, count=True).solutions == count
    assert not verify.solve(DATA / "misreads" / "dot.txt", legend=".=.")


def numbered(text, separator, start):
    return "".join(f"{number}{separator}{line}\n" for number, line in enumerate(text.splitlines(), start))


@pytest.mark.parametrize("legend", [None, "#=?"])
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SPACED + "mines 9\n", 7, "total"),
        (SPACED + "9\n", 7, "total"),
        (sample("size-line.txt"), 1, "size"),
        *[(f"{size}\n{rows}", 1, "size") for size in ("6 6 9", "6 x 6", "6x6", "6") for rows in (KAYE, COMPACT)],
        ("0 1 2 3 4 5\n" + KAYE, 1, "number the columns"),
        (KAYE + "1 2 3 4 5 6\n", 7, "number the columns"),
        ("123456\n" + COMPACT, 1, "number the columns"),
        ("  1 2 3\nA ? ? ?\nC 1 1 1\n", 1, "number the columns"),
        (numbered(KAYE, " ", 1), 1, "number the rows"),
        (numbered(COMPACT, " ", 0), 1, "number the rows"),
        (numbered(COMPACT, "", 0), 1, "number the rows"),
        ("? ? 1\n? ? 2\n? ? 3\n", 1, "last column"),
        (",0,1\n0,1,?\n1,?,?\n", 1, "name the columns"),
        ("  1 2 1\n? ? ?\n", 1, "indented"),
    ],
)
def test_what_is_no_part_of_the_board_is_named(text, line, cause, legend):
    with pytest.raises(verify.InputError, match=cause) as refusal:
        board(text, legend=legend)
    assert refusal.value.line == line


def test_on_the_hex_grid_only_the_odd_rows_may_be_indented():
    assert board("1 1\n   ? ?\n1 1", grid="hex") == board("11\n??\n11", grid="hex")
    with pytest.raises(verify.InputError, match="indented"):
        board("1 1 1\n ? ? ?\n1   1", grid="hex")


def test_a_legend_may_start_with_a_dash(cli, write):
    assert "solutions: 2" in cli("solve", write(COMPACT.replace("0", "-"), "p"), "--legend", "-=0", "--count").out


@pytest.mark.parametrize("text", ["FUX\n2?1\n???", "abd\n121\n?1?", "1 2 F1\n? ? ? ?\n? ? ? ?", "1?1\n1?1\nOO"])
def test_a_row_with_letters_is_not_taken_for_a_title(text):
    with pytest.raises(verify.InputError):
        verify.loads_position(text)
