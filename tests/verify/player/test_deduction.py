"""`play FILE`, against brute force and known answers."""

import json
from itertools import combinations, product
from pathlib import Path
from random import Random

import pytest

import verify
from tests.oracle import Oracle, neighbours
from tests.verify.position.test_hint import cells_of, decided
from verify.runtime.deadline import Undecided

SAMPLES = Path(__file__).parents[2] / "data" / "formats"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
AND = "catalog:square/kaye/and.yaml"
PAIR = "4x2:0,0,u02"  # one mine, at [1, 2] or, for all a player can tell, at [0, 2]


def id_of(rows, columns, mines, start):
    bits = "".join(str(int(cell in mines)) for cell in product(range(rows), range(columns)))
    digits = "".join(f"{int(bits[at : at + 4].ljust(4, '0'), 2):x}" for at in range(0, len(bits), 4))
    return f"{columns}x{rows}:{start[1]},{start[0]},u{digits}"


def number(cell, mines):
    return len(set(neighbours("square", cell)).intersection(mines))


def brute_force(cells, mines, start):
    """The cells that get opened, and the layouts that then remain, from a list of all layouts."""
    opened, layouts = set(), list(combinations(cells, len(mines)))
    safe = {start}
    while new := safe - opened:
        for cell in new:
            layouts = [other for other in layouts if cell not in other and number(cell, other) == number(cell, mines)]
        opened |= new
        safe = set(cells).difference(*layouts)
    return opened, layouts


def games(count):
    random = Random(19)
    for _ in range(count):
        rows, columns = random.choice([(1, 7), (2, 7), (3, 5), (4, 4)])
        cells = list(product(range(rows), range(columns)))
        mines = set(random.sample(cells, random.randint(0, 4)))
        start = min(random.sample(sorted(set(cells) - mines), 3), key=lambda cell: number(cell, mines))
        yield rows, columns, cells, mines, start


def test_the_verdict_and_the_odds_agree_with_brute_force():
    verdicts = set()
    for rows, columns, cells, mines, start in games(120):
        opened, layouts = brute_force(cells, mines, start)
        stuck = len(cells) - len(mines) - len(opened)
        chances = {cell: sum(cell in other for other in layouts) / len(layouts) for cell in cells}
        for moves in (False, True):
            result = verify.play_layout(id_of(rows, columns, mines, start), moves=moves)
            assert (result.stuck, result.needs_guess, bool(result)) == (stuck, stuck > 0, stuck == 0)
            if stuck:
                assert result.probabilities == pytest.approx({c: p for c, p in chances.items() if 0 < p < 1})
                assert result.guess_chance == pytest.approx(min(filter(None, chances.values())))
        verdicts.add(result.needs_guess)
    assert verdicts == {False, True}


def test_each_move_follows_from_open_clues_and_none_is_easier():
    kinds = set()
    for rows, columns, _, mines, start in games(120):
        shown = [["?"] * columns for _ in range(rows)]

        def uncover(cell, shown=shown, mines=mines):
            if 0 <= cell[0] < len(shown) and 0 <= cell[1] < len(shown[0]) and shown[cell[0]][cell[1]] == "?":
                shown[cell[0]][cell[1]] = "*" if cell in mines else str(number(cell, mines))
                for near in neighbours("square", cell) if shown[cell[0]][cell[1]] == "0" else ():
                    uncover(near)

        uncover(start)
        result = verify.play_layout(id_of(rows, columns, mines, start), moves=True)
        for move in result.moves:
            oracle = Oracle(shown)
            proved = decided(oracle, len(mines) if move.needs_total else None, move.clues)
            assert cells_of(move) and cells_of(move).items() <= proved.items()
            if len(move.clues) > 1 or move.needs_total:
                assert not any(decided(oracle, clues=[clue]) for clue in oracle.clues)
            kinds.add((min(len(move.clues), 2), move.needs_total))
            for cell in cells_of(move):
                uncover(cell)
        assert result.to_json()["position"] == list(map("".join, shown))
    assert kinds >= {(1, False), (2, False), (0, True), (1, True)}


@pytest.mark.parametrize("name", [name for name, fields in EXPECTED.items() if fields["kind"] == "layout"])
def test_the_samples(cli, name):
    cases = [([], EXPECTED[name])]
    if with_start := EXPECTED[name].get("with_start"):
        cases.append((["--start", "{},{}".format(*with_start["start"])], with_start))
    for options, expected in cases:
        ran = cli("play", SAMPLES / name, "--format", "json", *options)
        assert (ran.json["needs_guess"], ran.json["stuck"]) == (expected["needs_guess"], expected["stuck_covered"])
        assert (ran.status, ran.json["start"]) == (int(expected["needs_guess"]), expected["start"])


def test_a_dense_game_that_its_generator_promises_to_need_no_guess(cli):
    ran = cli("play", "9x9:4,4,m00b7d48a3e0231c419200", "--moves")
    assert ran.status == 0 and ran.out.startswith("needs no guess") and "perhaps" not in ran.out


def test_a_stall_is_drawn_with_its_odds(cli):
    ran = cli("play", "3x2:0,0,u04")
    assert ran.status == 1 and "1 safe cell covered" in ran.out and "a mine with chance 50.0%" in ran.out
    assert "--start ROW,COLUMN" in cli("play", SAMPLES / "mbf.mbf").out


def too_wide(self):
    raise Undecided("too wide")


def test_a_limit_is_never_a_guess(cli, monkeypatch):
    timed = cli("play", PAIR, "--time-limit", 0, "--format", "json")
    monkeypatch.setattr("verify.position.analysis.Analysis.certain", too_wide)
    for ran in (timed, cli("play", PAIR, "--format", "json"), cli("play", PAIR, "--moves", "--format", "json")):
        assert ran.status == 3 and "needs_guess" not in ran.json


def test_the_answer_stands_without_the_odds(cli, monkeypatch):
    monkeypatch.setattr("verify.position.analysis.Analysis.chances", too_wide)
    ran = cli("play", PAIR)
    assert ran.status == 1 and "before the odds were known" in ran.out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([PAIR, "--start", "1,2"], "is on a mine"),
        ([PAIR, "--start", "2,0"], "is off the board"),
        ([PAIR, "--start", "corner"], "ROW,COLUMN"),
        ([PAIR, "--games", 3], "--games is for playing random games"),
        ([PAIR, "--solution", 2], "--solution is for playing a gadget"),
        ([PAIR, "--row", "u=1"], "--row is for playing a gadget"),
        ([SAMPLES / "mbf.mbf", "--row", "u=1"], "--row is for playing a gadget"),
        (["--start", "0,0"], "--start is for playing a layout"),
        ([AND, "--start", "0,0"], "--start is for playing a layout"),
        ([AND, "--row", "q=1"], "port"),
        ([AND, "--row", "u=0,t=1"], "0 solutions"),
        ([AND, "--variant", "liar"], "--variant is for playing a layout"),
        (["--no-total"], "--no-total is for playing a layout"),
    ],
)
def test_bad_input_is_refused(cli, words, message):
    ran = cli("play", *words)
    assert ran.status == 2 and message in ran.err


@pytest.mark.parametrize(("u", "v"), list(product((0, 1), repeat=2)))
def test_a_player_computes_kayes_and(u, v):
    result = verify.play_gadget(AND, {"u": u, "v": v})
    assert result.ok and result.reached and result.outputs == {"t": u & v}
    assert result.needs_guess == (u == v == 0)  # the row that has two solutions


def test_an_output_that_the_inputs_do_not_decide_is_not_reached(cli, write):
    gadget = write("board: |\n  [x] 1 ?\n  . . .\n  . . .\n  . . .\n  ? 1 [y']\nports: {x: in, y: out}\nclaim: true\n")
    ran = cli("play", gadget, "--row", "x=1")
    assert ran.status == 1 and ran.out.startswith("the output y, at [7, 5], is not reached")
    for value in (0, 1):  # a negated port is read back as it was set
        assert verify.play_gadget(gadget, {"y": value}).outputs == {"y": value}


def test_help_from_the_total_is_admitted(cli):
    wire = "catalog:square/kaye/wire.yaml"  # with both its ends, it has one mine more when x is 1
    assert "with the help of the total" in cli("play", wire).out
    assert "with the help of the total" not in cli("play", wire, "--row", "x=0").out


@pytest.mark.parametrize("t", [0, 1])
def test_an_output_of_the_row_owes_nothing_to_later_moves(cli, t):
    assert f"the output t, at [10, 24], is shown from the start: t = {t}\n" in cli("play", AND, "--row", f"t={t}").out
