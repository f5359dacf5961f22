"""`solve` under the variants, against brute force."""

from random import Random

import pytest

import verify
from tests.samples import EVERY_GAME, GAMES, gadget_of, variant_boards


def position_of(oracle):
    if oracle.own_steps or oracle.rule.keys:
        return gadget_of(oracle)
    rows = [["?" if (r, c) in oracle.covered else t for c, t in enumerate(row)] for r, row in enumerate(oracle.rows)]
    text = "".join(" ".join([*row, "."]) + "\n" for row in rows) + ". .\n"
    return verify.loads_position(text, grid=oracle.grid, variant=oracle.variant, legend=".=.")


@pytest.mark.parametrize("game", EVERY_GAME)
def test_counts_odds_and_certain_cells(game):
    random, outcomes = Random(game), set()
    for oracle in variant_boards(game, 40 if game in (*GAMES, "rule") else 15):
        position, everything = position_of(oracle), list(oracle.solutions())
        for total in (None, len(oracle.stars) + random.randint(0, len(oracle.covered))):
            solutions = [mines for mines in everything if total in (None, len(mines) + len(oracle.stars))]
            counted = verify.solve(position, mines=total, count=True, probabilities=True, infer=True)
            searched = verify.solve(position, mines=total, infer=True)
            assert counted.solutions == len(solutions), oracle.rows
            assert counted.consistent == searched.consistent == bool(solutions)
            outcomes.add((total is None, bool(solutions)))
            if not solutions:
                continue
            chances = {cell: sum(cell in mines for mines in solutions) / len(solutions) for cell in oracle.covered}
            assert counted.probabilities == pytest.approx(chances)
            for result in (counted, searched):
                assert frozenset(result.mines) in solutions
                assert set(result.safe) == {cell for cell, chance in chances.items() if chance == 0}
                assert set(result.forced) == {cell for cell, chance in chances.items() if chance == 1}
    assert outcomes >= {(True, True), (False, True), (False, False)}


@pytest.mark.parametrize("game", EVERY_GAME)
def test_proofs_and_conflicts_hold_and_have_nothing_to_spare(game):
    random, checked = Random(game), 0
    for oracle in variant_boards(game, 12, most_covered=7):
        cell = random.choice(oracle.covered)
        total = random.choice([None, len(oracle.stars) + random.randint(0, len(oracle.covered))])
        result = verify.solve(position_of(oracle), mines=total, why=cell, explain=True)

        def values(clues=None, windows=None, total=total, oracle=oracle, cell=cell):
            solutions = oracle.solutions(clues, windows=windows)
            return {cell in mines for mines in solutions if total in (None, len(mines) + len(oracle.stars))}

        expected = {None: set(), "safe": {False}, "mine": {True}, "open": {False, True}}[result.why]
        assert values() == expected
        if result.why == "open":
            continue
        clues, windows = set(result.clues), {frozenset(window.cells) for window in result.windows}
        used = total if result.needs_total else None
        assert result.minimal and values(clues, windows, used) == expected
        assert all(values(clues - {clue}, windows, used) != expected for clue in clues)
        assert all(values(clues, windows - {window}, used) != expected for window in windows)
        checked += 1
    assert checked


def test_reasons_show_the_number_of_a_clue(cli, write):
    def said(text, *options):
        return cli("solve", write(text, "p.txt"), "--variant", "wall", *options).out

    position = "* * *\n? 113 ?\n? ? ?"
    assert "by the 113 at [1, 1]" in said(position, "--hint")
    assert "[2, 1] is safe, by the 113 at [1, 1]" in said(position, "--why", "2,1")
    assert "in conflict: the 113 at [1, 1]" in said("* * *\n* 113 ?\n? ? ?")


@pytest.mark.parametrize("game", ["quad", "triplet", "dual", "in-triplet"])
def test_counting_takes_over_where_the_search_gives_up(game, monkeypatch):
    monkeypatch.setattr("verify.position.analysis._SEARCH_STEPS", 0)
    test_counts_odds_and_certain_cells(game)


@pytest.mark.parametrize("game", ["liar", "negation", "quad", "triplet", "mix"])
def test_a_total_is_met_by_search_where_counting_fails(game, monkeypatch):
    monkeypatch.setattr("verify.position.analysis.Analysis._can_count", lambda self: False)
    monkeypatch.setattr("verify.position.analysis._SEARCH_STEPS", 0)
    monkeypatch.setattr("verify.counting.regions.WAYS", -(10**9))
    monkeypatch.setattr("verify.counting.regions._SMALL", 0)
    for oracle in variant_boards(game, 30):
        everything = list(oracle.solutions())
        for size in {len(mines) for mines in everything[:2]}:
            solutions = [mines for mines in everything if len(mines) == size]
            result = verify.solve(position_of(oracle), mines=size + len(oracle.stars), infer=True)
            assert frozenset(result.mines) in solutions
            assert set(result.forced) == frozenset.intersection(*solutions)
            assert set(result.safe) == set(oracle.covered).difference(*solutions)


@pytest.mark.parametrize(
    ("text", "variant", "count"),
    [
        ("? ?\n? ?", "quad", 15),  # no clue sees these cells
        ("???", "triplet", 7),
        ("?-?", "hidden", 4),
        ("---\n?1?", "hidden", 2),
        ("| ? | 1 |\n|---|---|\n| - | - |\n| ? | ? |", "hidden", 4),
        ("???\n?9?\n???", "liar", 1),
        ("? ? ?\n? 11 ?\n? ? ?", "multiple", 4),
        ("3x1x1\nH0H", "liar", 2),
    ],
)
def test_each_format_is_read_in_the_variant(cli, write, text, variant, count):
    answer = cli("solve", write(text, "p.txt"), "--variant", variant, "--count", "--format", "json").json
    assert (answer["solutions"], answer["variant"]) == (str(count), [variant])


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("?-?", {}, "`-` is unknown"),
        ("?5?", {"variant": "orthogonal"}, r"no clue on the square grid \(orthogonal\)"),
        ("?\n12\n?", {"variant": "multiple"}, "one cell or two"),
        (".0.", {"variant": "liar"}, "no cell is covered"),
        ("| ? | 1 |\n| - | - |", {"variant": "hidden"}, "may be the rule under a header"),
        ("?1?", {"variant": "knight", "grid": "hex"}, "for the square grid"),
        ("?1?", {"clues": [9]}, "no clue of this game"),
    ],
)
def test_what_cannot_be_read_is_refused(text, options, message):
    with pytest.raises(verify.InputError, match=message):
        verify.loads_position(text, **options)


def test_a_gadget_file_never_loses_a_row_of_hidden_cells():
    with pytest.raises(verify.InputError, match="may be the rule under a header"):
        verify.loads("variant: hidden\nboard: |\n  | ? | 1 |\n  | - | - |\n")


def test_a_forbidden_clue_is_a_failure_at_its_cell(cli, write):
    for file in (write("1?2?", "p.txt"), write("board: |\n  1 ? 2 ?\n")):
        assert cli("solve", file, "--clues", "1,2").status == 0
        ran = cli("solve", file, "--clues", "0,1", "--count", "--format", "json")
        assert (ran.status, ran.json["forbidden"], ran.json["solutions"]) == (1, [[0, 2]], "0")
        assert "not allowed: the 2 at [0, 2]" in cli("solve", file, "--clues", "0,1").out


@pytest.mark.parametrize(
    ("keys", "options", "status"),
    [
        ("variant: [liar, quad]", ["--variant", "quad,liar"], 0),
        ("variant: [liar, quad]", ["--variant", "liar"], 2),
        ("", ["--variant", "liar"], 2),
        ("clues: [0, 1]", ["--clues", "1,0"], 0),
        ("clues: [0, 1]", ["--clues", "1"], 2),
        ("neighbours: [[0, 1]]", ["--variant", "knight"], 2),
    ],
)
def test_an_option_may_repeat_a_gadget_file_but_not_contradict_it(cli, write, keys, options, status):
    assert cli("solve", write(f"{keys}\nboard: |\n  1 ?\n"), *options).status == status


def test_a_board_that_is_already_read_keeps_its_game():
    with pytest.raises(verify.InputError, match="`variant` and `clues`"):
        verify.solve(verify.loads_position("1?"), variant="liar")


def test_an_option_must_repeat_what_the_rules_of_a_gadget_mean_whatever_they_are_called(write):
    write("clue: {modulo: 2}", "mine.rule")
    gadget = write("variant: mine.rule\nboard: |\n  ? 0 ?\n")
    assert verify.solve(gadget, variant=write("clue: {modulo: 2}", "renamed.rule"), count=True).solutions == 2
    with pytest.raises(verify.InputError, match="asks for other rules"):
        verify.solve(gadget, variant=write("clue: {modulo: 3}", "other/mine.rule"))
