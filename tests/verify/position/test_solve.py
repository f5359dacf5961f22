from fractions import Fraction
from math import comb
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from gadgets.model.position import Position
from tests.oracle import Oracle
from tests.samples import COMPACT, DATA, KAYE, boards, gadget_of, hard_board
from verify.position.solve import solved
from verify.runtime.deadline import Deadline


def test_kayes_figure_3(write):
    result, tokens = (
        verify.solve(write(KAYE, "k.txt"), legend="A=?,B=?,C=?,D=?,E=?,F=?", infer=True, probabilities=True),
        Oracle(KAYE).tokens,
    )
    assert set(result.forced) == {cell for cell, token in tokens.items() if token in "ABC"}
    assert set(result.safe) == {cell for cell, token in tokens.items() if token in "DE"}
    assert result.probabilities[0, 0] == 0.5


def test_kayes_figure_4(write):
    result = verify.solve(write("??????\n?2222?\n?2002?\n?2002?\n?2222?\n??????\n", "p.txt"), count=True)
    assert (result.solutions, len(result.mines)) == (1, 8)


@pytest.mark.parametrize("ways", [-(10**9), 10**9], ids=["wide", "narrow"])
@settings(max_examples=250)
@given(boards(), st.randoms(use_true_random=True))
def test_every_answer_agrees_with_brute_force(ways, oracle, random):
    def fitting(clues=None, total=None):
        return [mines for mines in oracle.solutions(clues) if total is None or len(mines) + len(oracle.stars) == total]

    sizes = [len(mines) + len(oracle.stars) for mines in fitting()]
    total = random.choice([None, random.randint(0, 8), *sizes[:1], *sizes[-1:]])
    solutions, cell = fitting(total=total), random.choice(oracle.covered or [None])
    position, counting = Position(gadget_of(oracle).board, total), random.random() < 0.7
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("verify.counting.regions.WAYS", ways)
        patch.setattr("verify.counting.regions._SMALL", 0)
        patch.setattr("verify.counting.sweep.WIDTH", 0)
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


def test_cells_that_touch_no_clue_are_counted(write):
    result = verify.solve(write("1" + "?" * 99 + "\n" + ("?" * 100 + "\n") * 99, "p.txt"), mines=2000, count=True)
    assert result.solutions == 3 * comb(9996, 1999)


FREE = {(row, column) for row in (3, 4, 5) for column in range(13)}
MIDDLES = {(0, 2), (0, 10)}
ENDS = {(0, 0), (0, 4), (0, 8), (0, 12)}


@pytest.mark.parametrize(
    ("total", "safe", "forced"),
    [(2, ENDS | FREE, MIDDLES), (4, set(), set()), (42, set(), set()), (43, MIDDLES, ENDS | FREE)],
)
def test_the_total_can_make_cells_certain_that_touch_no_clue(write, total, safe, forced):
    # Each `?1?1?` has one mine in its middle, or two at its ends. With the 39 free cells, that makes 2 to 43 mines.
    rows = ["?1?1?...?1?1?"] + ["." * 13] * 2 + ["?" * 13] * 3
    result = verify.solve(write("\n".join(rows), "p.txt"), mines=total, infer=True)
    assert (set(result.safe), set(result.forced)) == (safe, forced)


def test_compiled_boards_are_solved_and_read_back(tmp_path):
    verify.compile(factor=143, output=tmp_path / "p.yaml")
    assert verify.solve(tmp_path / "p.yaml").numbers == {"p": 11, "q": 13}
    compiled = verify.compile(DATA / "random-20-91.cnf", tmp_path / "r.txt", balanced=True)
    result = verify.solve(tmp_path / "r.txt", mines=compiled.mines, count=True)
    true = {int(name[1:]) * (1 if cell in result.mines else -1) for name, cell in compiled.variables.items()}
    assert all(true & set(map(int, line.split())) for line in (DATA / "random-20-91.cnf").read_text().splitlines()[1:])
    assert result.solutions == verify.solve(tmp_path / "r.txt", count=True).solutions


def test_json_and_the_heat_maps(cli, write, tmp_path):
    path = write("1??\n", "p.txt")
    ran = cli("solve", path, "--infer", "--count", "--svg", tmp_path / "h.svg", "--format", "json")
    expected = {"consistent": True, "safe": [], "forced": [[0, 1]], "solutions": "2", "probabilities": [[None, 1, 0.5]]}
    assert {key: ran.json[key] for key in expected} == expected
    assert {"100%", "50%"} <= {text.text for text in ElementTree.parse(tmp_path / "h.svg").iter()}
    assert "1 100% 50%" in cli("solve", path, "--probabilities").out


def test_a_position_that_is_too_hard_is_undecided(cli, write):
    ran = cli("solve", write(hard_board()), "--probabilities", "--time-limit", 0.5, "--format", "json")
    assert (ran.status, ran.json["ok"], ran.json.get("probabilities")) == (3, False, None)


@pytest.mark.parametrize("options", [{"count": True}, {"probabilities": True, "mines": 2}])
def test_counts_that_would_not_fit_in_memory_are_undecided(write, monkeypatch, options):
    monkeypatch.setattr("verify.counting.MEMORY_BITS", 10)
    monkeypatch.setattr("verify.counting.tree._FEW", 0)
    monkeypatch.setattr("verify.counting.regions._SMALL", 0)
    with pytest.raises(verify.Undecided, match="memory"):
        verify.solve(write("?1?1?\n?????\n", "p.txt"), **options)


def test_a_total_that_the_flags_alone_exceed_needs_no_clue(write):
    result = verify.solve(write(COMPACT, "p.txt"), mines=1)
    assert (result.blame, result.clues, result.minimal) == ("total", (), True)
