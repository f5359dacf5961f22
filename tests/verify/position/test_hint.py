"""`solve --hint`, against brute force."""

from itertools import combinations
from random import Random

import pytest

import verify
from tests.oracle import Oracle
from tests.samples import EVERY_GAME, variant_boards
from tests.verify.position.test_variants import position_of
from verify.runtime.deadline import Undecided


def decided(oracle, total=None, clues=None, windows=None):
    """The cells that are the same in every solution, and whether each is a mine."""
    solutions = [m for m in oracle.solutions(clues, windows=windows) if total in (None, len(m) + len(oracle.stars))]
    seen = {cell: {cell in mines for mines in solutions} for cell in oracle.covered}
    return {cell: True in values for cell, values in seen.items() if len(values) == 1}


def cells_of(move):
    return dict.fromkeys(move.safe, False) | dict.fromkeys(move.mines, True)


def assert_easiest(oracle, total, move):
    """The move follows from its reason, which has nothing to spare, and no move of an easier kind exists."""

    def decided_by(conditions, total=None):
        clues = [condition for condition in conditions if condition in oracle.clues]
        return decided(oracle, total, clues, [condition for condition in conditions if condition not in clues])

    used = [*move.clues, *(window.cells for window in move.windows)]
    used_total = total if move.needs_total else None
    assert cells_of(move) and cells_of(move).items() <= decided_by(used, used_total).items()
    assert move.minimal
    with_less = [decided_by([other for other in used if other != one], used_total) for one in used]
    assert any(all(cell not in less for less in with_less) for cell in cells_of(move))
    easier = min(len(used) - 1, 2) if used else 1
    for size in range(1, easier + 1):
        assert not any(map(decided_by, combinations([*oracle.clues, *oracle.windows()], size)))
    if move.needs_total and used:
        assert not decided(oracle)


def assert_hint(oracle, total):
    result = verify.solve(position_of(oracle), mines=total, hint=True)
    totals = [len(mines) + len(oracle.stars) for mines in oracle.solutions()]
    assert (result.least_total, result.greatest_total) == (min(totals), max(totals))
    if decided(oracle, total):
        assert result.guess is None
        assert_easiest(oracle, total, result.hint)
        return min(len(result.hint.clues), 3), result.hint.needs_total
    solutions = [mines for mines in oracle.solutions() if total in (None, len(mines) + len(oracle.stars))]
    risks = {cell: sum(cell in mines for mines in solutions) for cell in oracle.covered}
    assert result.hint is None and risks[result.guess] == min(risks.values())
    assert result.guess_chance == pytest.approx(risks[result.guess] / len(solutions))
    return "guess"


def test_every_kind_of_hint_in_the_classic_game():
    random, kinds = Random(1), set()
    cells = [(r, c) for r in range(3) for c in range(4)]
    for _ in range(150):
        mines = set(random.sample(cells, random.randint(1, 5)))
        opened = random.sample(sorted(set(cells) - mines), random.randint(2, 5))
        near = {(r, c): sum(max(abs(r - i), abs(c - j)) == 1 for i, j in mines) for r, c in opened}
        oracle = Oracle([[str(near.get((r, c), "?")) for c in range(4)] for r in range(3)])
        kinds.add(assert_hint(oracle, random.choice([None, len(mines)])))
    assert kinds >= {"guess", (1, False), (2, False), (3, False), (1, True), (3, True)}


@pytest.mark.parametrize("game", EVERY_GAME)
def test_hints_under_the_variants(game):
    random, kinds = Random(game), set()
    for oracle in variant_boards(game, 20, most_covered=7):
        if solutions := list(oracle.solutions()):
            total = len(random.choice(solutions)) + len(oracle.stars)
            kinds |= {assert_hint(oracle, None), assert_hint(oracle, total)}
    assert len(kinds) > 1


@pytest.mark.parametrize(
    ("board", "options", "line"),
    [
        ("1 * ?\n? ? ?", [], "hint: open [1, 0], [1, 1], by the 1 at [0, 0]"),
        ("? ? ?\n1 2 .", [], "hint: flag [0, 2], by the 1 at [1, 0], the 2 at [1, 1]"),
        ("* ? ?", ["--mines", 3], "hint: flag [0, 1], [0, 2], by the total of 3 mines"),
        ("? 1 ? ?", ["--mines", 1], "hint: open [0, 3], by the 1 at [0, 1], with the total of 1 mine"),
        ("? 1 ? ?", [], "hint: no move is certain; the safest guess is [0, 0], a mine with chance 50.0%"),
        ("? 1 ? ?", [], "the clues allow at least 1 and at most 2 mines in all"),
        ("1 *", [], "hint: no cell is covered"),
    ],
)
def test_the_words(cli, write, board, options, line):
    ran = cli("solve", write(board, "position.txt"), "--hint", *options)
    assert ran.status == 0 and line in ran.out.splitlines()


def test_a_position_with_no_solution_gets_no_hint(cli, write):
    ran = cli("solve", write("? 3 ?", "position.txt"), "--hint", "--format", "json")
    assert (ran.status, ran.json["hint"], ran.json["guess"], ran.json["least_total"]) == (1, None, None, None)


@pytest.mark.parametrize("total", [0, 1, 2, 4, 6, 99])
def test_a_total_that_is_to_blame_gets_the_totals_that_the_clues_allow(cli, write, total):
    # The middle cell serves all three clues, or each takes its own; and there are two flags.
    file = write("? . . . ?\n. 1 . 1 .\n. . ? . .\n. 1 . . .\n? . . * *", "position.txt")
    ran = cli("solve", file, "--hint", "--mines", total, "--legend", ".=.")
    assert ran.status == 1 and "the clues allow at least 3 and at most 5 mines in all" in ran.out


def test_a_limit_on_the_extras_leaves_a_true_hint(monkeypatch):
    def too_wide(self):
        raise Undecided("too wide")

    monkeypatch.setattr("verify.position.analysis.Analysis.extremes", too_wide)
    monkeypatch.setattr("verify.position.moves.BRIEF_STEPS", 0)
    fields = verify.solve(verify.loads_position("? 1 ? ?", mines=1), hint=True).to_json()
    assert fields["least_total"] is None
    assert fields["hint"] == {
        "safe": [[0, 3]],
        "mines": [],
        "clues": [[0, 1]],
        "windows": [],
        "needs_total": True,
        "minimal": False,
    }
