"""An inconsistent position is said to be so at once, and is explained briefly unless more is asked for."""

from itertools import combinations
from random import Random

import pytest

import verify
from benchmarks.wide import dimacs, pigeonhole
from verify.position import reasons
from verify.position import reasons as locate


def test_the_answer_is_printed_before_the_search_for_a_reason(cli, write, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(reasons, "reason", interrupt)
    assert cli("solve", write("1 ? 0\n", "p.txt")).out == "inconsistent\n"


def test_past_the_brief_search_only_explain_finds_a_reason(cli, write, monkeypatch):
    monkeypatch.setattr(reasons, "BRIEF_STEPS", 0)
    path = write("1 ? 0\n", "p.txt")
    brief, full = cli("solve", path), cli("solve", path, "--explain", "--format", "json")
    assert (brief.status, len(brief.out.splitlines())) == (1, 2) and "--explain" in brief.out
    assert (full.status, full.json["clues"], full.json["minimal"]) == (1, [[0, 0], [0, 2]], True)


def test_a_large_conflict_is_not_called_minimal_before_that_is_known():
    result = verify.solve(verify.compile(formula=dimacs(pigeonhole(4))))
    assert (result.consistent, result.minimal) == (False, False)


def large_position(patch, row, column):
    """More than 12,000 clues that have a solution, with a patch in a clearing among them."""
    rows = [list("1?1." * 40) for _ in range(240)]
    for number in range(1, 240, 3):
        rows[number - 1] = rows[number + 1] = list("111." * 40)
    for number in range(row - 3, row + 6):
        rows[number] = rows[number][: column - 4] + ["."] * 12 + rows[number][column + 8 :]
    for number, line in enumerate(patch, row):
        rows[number][column : column + len(line)] = line
    return verify.loads_position("\n".join(map("".join, rows)))


@pytest.mark.parametrize(
    ("patch", "clues"),
    [
        (["2?"], [(0, 0)]),
        (["1"], [(0, 0)]),
        (["1?0"], [(0, 0), (0, 2)]),
        ([".?.", "1?2", ".?."], [(1, 0), (1, 2)]),  # propagation does not find this one
    ],
)
@pytest.mark.parametrize(("row", "column"), [(3, 4), (120, 80), (231, 148)])
def test_a_local_conflict_is_named_on_a_large_board(patch, clues, row, column):
    result = verify.solve(large_position(patch, row, column))
    assert result.clues == tuple((row + down, column + right) for down, right in clues)
    assert (result.minimal, result.blame) == (True, "clues")


def test_a_mistyped_clue_in_a_circuit_is_named_without_a_pass_over_the_board(monkeypatch):
    monkeypatch.setattr(reasons, "locate", None)
    wire = ["1" * 9001, "?1?" * 3000 + "?", "1" * 9001]
    wire[1] = wire[1][:6001] + "3" + wire[1][6002:]
    result = verify.solve(verify.loads_position("\n".join(wire)))
    assert (result.clues, result.minimal) == (((1, 6001),), True)


@pytest.mark.parametrize("seed", range(40))
def test_clues_found_in_a_part_of_the_board_conflict_by_themselves(seed, monkeypatch):
    for module, name, value in [
        (reasons, "_LARGE", 0),
        (locate, "_FEW", 1),
        (locate, "_RADIUS", 1),
        (locate, "_OVERLAP", 1),
    ]:
        monkeypatch.setattr(module, name, value)
    random = Random(seed)
    rows = ["".join(random.choices("???*112", k=4)) for _ in range(4)]
    result = verify.solve(verify.loads_position("\n".join(rows)))
    cells = {(row, column): kind for row, line in enumerate(rows) for column, kind in enumerate(line)}

    def possible(clues, unknown="?"):
        covered = [cell for cell in cells if cells[cell] in unknown]
        flags = {cell for cell in cells if cells[cell] == "*"}.difference(covered)
        near = {
            clue: {cell for cell in cells if max(abs(cell[0] - clue[0]), abs(cell[1] - clue[1])) == 1} for clue in clues
        }
        choices = (flags.union(mines) for size in range(len(covered) + 1) for mines in combinations(covered, size))
        return any(all(len(near[clue] & mines) == int(cells[clue]) for clue in clues) for mines in choices)

    every = [cell for cell in cells if cells[cell].isdigit()]
    assert result.consistent == possible(every)
    if not result.consistent:
        assert not possible(result.clues)
        assert all(possible(set(result.clues) - {clue}) for clue in result.clues)
        assert result.blame == ("flags" if possible(every, "?*") else "clues")


@pytest.mark.parametrize("stage", ["inconsistency", "blame"])
def test_a_limit_that_ends_the_search_for_a_reason_leaves_the_answer(cli, write, monkeypatch, stage):
    def run_out(*_):
        raise verify.Undecided("the time limit ran out")

    monkeypatch.setattr(reasons, stage, run_out)
    path = write("1 ? 0\n", "p.txt")
    text, data = cli("solve", path, "--explain"), cli("solve", path, "--explain", "--count", "--format", "json")
    assert (text.status, text.out.splitlines()[0]) == (1, "inconsistent")
    assert (data.status, data.json["consistent"], data.json["solutions"], data.json["minimal"]) == (
        1,
        False,
        "0",
        False,
    )
