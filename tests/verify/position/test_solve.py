import gzip
import subprocess
import sys
from fractions import Fraction
from math import comb
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from gadgets.model.position import Position
from tests.oracle import Oracle
from tests.samples import DATA, ROOT, boards, gadget_of, hard_board
from verify.commands.solve import solved
from verify.runtime.deadline import Deadline

KAYE = "F D 2 1 2 1\nA A 3 * 4 B\n2 2 3 * 5 B\n0 0 1 1 4 B\n0 1 1 1 2 B\n0 1 C E E E\n"
COMPACT = "??2121\n??3*4?\n223*5?\n00114?\n01112?\n01????\n"


def test_kayes_figure_3(write):
    result, tokens = verify.solve(write(KAYE, "k.txt"), infer=True, probabilities=True), Oracle(KAYE).tokens
    assert set(result.forced) == {cell for cell, token in tokens.items() if token in "ABC"}
    assert set(result.safe) == {cell for cell, token in tokens.items() if token in "DE"}
    assert result.probabilities[0, 0] == 0.5


def test_kayes_figure_4(write):
    result = verify.solve(write("??????\n?2222?\n?2002?\n?2002?\n?2222?\n??????\n", "p.txt"), count=True)
    assert (result.solutions, len(result.mines)) == (1, 8)


@pytest.mark.parametrize("width", [0, 1 << 14], ids=["listed", "swept"])
@settings(max_examples=250)
@given(boards(), st.randoms(use_true_random=True))
def test_every_answer_agrees_with_brute_force(width, oracle, random):
    def fitting(clues=None, total=None):
        return [mines for mines in oracle.solutions(clues) if total is None or len(mines) + len(oracle.stars) == total]

    sizes = [len(mines) + len(oracle.stars) for mines in fitting()]
    total = random.choice([None, random.randint(0, 8), *sizes[:1], *sizes[-1:]])
    solutions, cell = fitting(total=total), random.choice(oracle.covered or [None])
    position, counting = Position(gadget_of(oracle).board, total), random.random() < 0.7
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("verify.counting.sweep.WIDTH", width)
        result = solved(position, Deadline(), infer=True, count=counting, probabilities=counting, why=cell)
    assert (result.consistent, result.solutions) == (bool(solutions), len(solutions) if counting else None)
    if solutions:
        shares = {cell: Fraction(sum(cell in mines for mines in solutions), len(solutions)) for cell in oracle.covered}
        assert frozenset(result.mines) in solutions
        assert not counting or result.probabilities == pytest.approx(shares, abs=1e-15)
        assert (set(result.safe), set(result.forced)) == tuple({c for c in shares if shares[c] == n} for n in (0, 1))
        assert cell is None or result.why == {0: "safe", 1: "mine"}.get(shares[cell], "open")
    else:
        unflagged = next(oracle.solutions(covered=[*oracle.covered, *oracle.stars], stars=()), None)
        assert result.blame == ("total" if sizes else "clues" if unflagged is None else "flags")
    if result.clues is not None:

        def allow(clues):
            found = fitting(clues, total if result.needs_total else None)
            return any(not solutions or (cell in mines) != (result.why == "mine") for mines in found)

        assert result.minimal and not allow(result.clues)
        assert all(allow(set(result.clues) - {clue}) for clue in result.clues)


def test_a_wrong_flag_is_named(write):
    result = verify.solve(write(COMPACT.replace("01????", "01?*??"), "p.txt"))
    assert (result.consistent, result.blame, result.flags) == (False, "flags", ((5, 3),))


def test_cells_that_touch_no_clue_are_counted_and_can_be_certain(write):
    result = verify.solve(write("1" + "?" * 99 + "\n" + ("?" * 100 + "\n") * 99, "p.txt"), mines=2000, count=True)
    assert result.solutions == 3 * comb(9996, 1999)
    rows = ["?1?1?" + "." * 3 + "?1?1?"] + ["." * 13] * 2 + ["?" * 13] * 3
    assert verify.solve(write("\n".join(rows), "q.txt"), mines=43, infer=True).forced
    assert not verify.solve(write("\n".join(rows), "q.txt"), mines=4, infer=True).safe


def test_compiled_boards_are_solved_and_read_back(tmp_path):
    verify.compile(factor=143, output=tmp_path / "p.yaml")
    assert verify.solve(tmp_path / "p.yaml").numbers == {"p": 11, "q": 13}
    compiled = verify.compile(DATA / "random-20-91.cnf", tmp_path / "r.txt", balanced=True)
    result = verify.solve(tmp_path / "r.txt", mines=compiled.mines, count=True)
    true = {int(name[1:]) * (1 if cell in result.mines else -1) for name, cell in compiled.variables.items()}
    assert all(true & set(map(int, line.split())) for line in (DATA / "random-20-91.cnf").read_text().splitlines()[1:])
    assert result.solutions == verify.solve(tmp_path / "r.txt", count=True).solutions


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
    assert verify.solve(write(content, "p"), legend=legend)._board == verify.solve(write(COMPACT, "clean"))._board


def test_a_line_of_spaces_is_a_row_and_a_mine_file_has_its_total(write):
    assert verify.solve(write("  \n99\n\n9\n  \n", "p"), legend="9=?, =0", count=True)._board.rows == 5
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


def test_json_and_the_heat_maps(cli, write, tmp_path):
    path = write("1??\n", "p.txt")
    ran = cli("solve", path, "--infer", "--count", "--svg", tmp_path / "h.svg", "--format", "json")
    expected = {"consistent": True, "safe": [], "forced": [[0, 1]], "solutions": "2", "probabilities": [[None, 1, 0.5]]}
    assert {key: ran.json[key] for key in expected} == expected
    assert {"100%", "50%"} <= {text.text for text in ElementTree.parse(tmp_path / "h.svg").iter()}
    assert "1 100% 50%" in cli("solve", path, "--probabilities").out


def test_a_position_that_is_too_hard_is_undecided(cli, write):
    ran = cli("solve", write(hard_board(60)), "--probabilities", "--time-limit", 0.5, "--format", "json")
    assert (ran.status, ran.json["ok"], ran.json.get("probabilities")) == (3, False, None)


@pytest.mark.parametrize("options", [{"count": True}, {"probabilities": True, "mines": 2}])
def test_counts_that_would_not_fit_in_memory_are_undecided(write, monkeypatch, options):
    monkeypatch.setattr("verify.counting.odds._BITS", 10)
    with pytest.raises(verify.Undecided, match="memory"):
        verify.solve(write("?1?1?\n?????\n", "p.txt"), **options)


def test_a_total_that_the_flags_alone_exceed_needs_no_clue(write):
    result = verify.solve(write(COMPACT, "p.txt"), mines=1)
    assert (result.blame, result.clues, result.minimal) == ("total", (), True)
