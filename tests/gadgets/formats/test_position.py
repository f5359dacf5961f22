import gzip
import subprocess
import sys

import pytest

import verify
from tests.samples import COMPACT, KAYE, ROOT

FOREIGN = COMPACT.replace("?", "9").replace("*", "B").replace("0", " ")


@pytest.mark.parametrize(
    ("content", "legend"),
    [
        (COMPACT.replace("\n", "  \r\n\r\n"), None),
        (("\ufeff" + KAYE.replace(" ", "\t")).encode(), None),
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
        ("1 9\n911\n", ["--legend=9=?"], 2, "what a space is"),
        ("x 10\n", ["--legend=x=?", "--grid=triangle"], 1, "what a space is"),
        ("1 H H\nF 2 H\n", [], 2, "may be a flag"),
        ("\n", [], 1, "empty"),
    ],
)
def test_what_could_mean_two_things_is_refused(cli, write, content, options, line, cause):
    ran = cli("solve", write(content, "p.txt"), *options)
    assert ran.status == 2 and f"p.txt:{line}:" in ran.err and cause in ran.err


def test_standard_input():
    command = [sys.executable, "-m", "verify", "solve", "-", "--count"]
    assert b"solutions: 2" in subprocess.run(command, input=COMPACT.encode(), cwd=ROOT, capture_output=True).stdout
