from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify
from gadgets.plane import Machine, machine_tiles
from tests.oracle import neighbours
from tests.samples import CATALOG, boards, gadget_of
from verify import loads
from verify.infinite.extension import _fill, _Region, _Windows
from verify.logic.constraints import Problem, clause, exactly
from verify.logic.solver import Solver
from verify.runtime.deadline import Deadline


def obeys(tile, counts):
    height, width = len(tile), len(tile[0])
    return all(
        sum(tile[i % height][j % width] == other for i, j in neighbours("square", (r, c))) == count
        for r, c in product(range(height), range(width))
        for other, count in counts.get(tile[r][c], {}).items()
    )


def block(rows):
    return "board: |\n" + "".join(f"  {' '.join(row)}\n" for row in rows)


@settings(max_examples=120)
@given(st.randoms(use_true_random=True))
def test_answers_agree_with_brute_force_on_small_tiles(random):
    counts = {x: {random.choice("AB"): random.randint(0, 8)} for x in "AB" if random.random() < 0.9}
    board = [[random.choice("AB?") for _ in range(2)] for _ in range(random.randint(1, 2))]

    def fits(tile):
        cells = ((r, c, x) for r, row in enumerate(board) for c, x in enumerate(row))
        return all(x in ("?", tile[r][c]) for r, c, x in cells) and obeys(tile, counts)

    tiles = (tile for h, w in product((2, 3), repeat=2) for tile in product(product("AB", repeat=w), repeat=h))
    result = verify.plane(loads(f"symbols: [A, B]\nrules: {counts}\n{block(board)}"), reach=2)
    assert result.answer == "extends" or not any(map(fits, tiles))
    assert result.answer != "extends" or fits(result.tile)


@settings(max_examples=30)
@given(st.randoms(use_true_random=True))
def test_windows_that_share_a_solver_agree_with_each_alone(random):
    counts = {x: {y: random.randint(0, 4) for y in random.sample("ABC", 2)} for x in "ABC"}
    board = [[random.choice("ABC??") for _ in range(2)] for _ in range(2)]
    rules = loads(f"symbols: [A, B, C]\nrules: {counts}\n{block(board)}").rules
    windows = _Windows(rules, Deadline())
    for margin in (0, 1, 2):
        window = _Region((2 + 2 * margin, 2 + 2 * margin), is_torus=False, margin=margin)
        assert windows.fill(window).exists == _fill(rules, window, Deadline()).exists


def test_a_window_that_is_not_easy_gets_a_solver_of_its_own(monkeypatch):
    monkeypatch.setattr("verify.infinite.extension._QUICK_STEPS", 1)
    found = verify.plane(loads("symbols: [A]\nrules: {A: {A: 7}}\nboard: A\n"))
    assert (found.answer, found.window) == ("impossible", (3, 3))


@settings(max_examples=40)
@given(st.randoms(use_true_random=True))
def test_a_tile_that_may_be_shifted_is_still_found(random):
    tile = [random.choices("ABC", k=3) for _ in range(2)]
    seen = {x: [] for x in "ABC"}
    for r, c in product(range(2), range(3)):
        seen[tile[r][c]].append([tile[i % 2][j % 3] for i, j in neighbours("square", (r, c))])
    never = dict.fromkeys("ABC", 0)
    counts = {  # all that is true of this tile, with no other symbol allowed
        x: {y: rings[0].count(y) for y in "ABC" if len({ring.count(y) for ring in rings}) == 1} if rings else never
        for x, rings in seen.items()
    }
    rules = loads(f"symbols: [A, B, C]\nrules: {counts}\nboard: '?'\n").rules
    found = _fill(rules, _Region((2, 3), is_torus=True), Deadline())
    assert found.exists and obeys(found.symbols, counts)


def test_the_three_answers(cli, write):
    def answer(rules, board, *options):
        ran = cli("plane", write(f"symbols: [A, B]\nrules: {rules}\n{block(board)}"), "--format=json", *options)
        return ran.status, ran.json["answer"], ran.json["window"]

    assert answer("{B: {B: 4}}", ["BB", "?A"]) == (0, "extends", None)
    # A needs a B beside it, and B allows no A: that shows only beyond the board.
    assert answer("{A: {B: 1}, B: {A: 0}}", ["A"]) == (1, "impossible", [3, 3])
    assert answer("{A: {A: 0}}", ["A"], "--reach=0") == (3, "undecided", [1, 1])
    assert answer("{A: {A: 0}}", ["A"], "--time-limit=0") == (3, "undecided", None)


def test_expectations_are_checked_with_the_rest(cli, write):
    text = (CATALOG / "plane" / "example-1-lattice.yaml").read_text()
    for content, code in ((text, 0), (text.replace("extends", "impossible"), 1), (text.replace("expect", "#"), 2)):
        ran = cli(write(content), "--format=json")
        assert (ran.status, ran.json["gadgets"][0]["kind"]) == (code, "rules")
    assert cli(write(text), "--time-limit=0").status == 3


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("symbols: [A, B]\nrules:\n  A: {A: 5, B: 4}\n", 3, "adds up to 9"),
        ("symbols: [A, B]\nrules:\n  A: {A: 9}\n", 3, "from 0 to 8"),
        ("symbols: [A, B]\nrules:\n  C: {A: 1}\n", 3, "unknown symbol `C`"),
        ("symbols: [A, B]\nrules:\n  A: {C: 1}\n", 3, "unknown symbol `C`"),
        ("symbols: [A]\nrules: {}\nboard: |\n  A\n  A C\n", 5, "unknown symbol `C`"),
        ("symbols: [A, A]\nrules: {}\n", 1, "twice"),
        ("rules: {}\n", 1, "needs its `symbols`"),
        ("symbols: [A]\nrules: {}\nboard: A\nclaim: true\n", 4, "symbols 0 and 1"),
        ("symbols: [A]\nrules: {}\nrequire: silent\n", 1, "only `parsimonious`"),
        ("pattern: |\n  a b\n  c d\n", 1, "at least 3"),
        ("tiles: {A: [1, 2, 3]}\n", 1, "four colours"),
        ("machine:\n  start: a\n  moves: [a 2 -> 1 R a]\n", 3, "a move is"),
    ],
)
def test_unreasonable_tables_get_their_line(cli, write, text, line, cause):
    ran = cli("plane", write(text))
    assert ran.status == 2 and f"gadget.yaml:{line}:" in ran.err and cause in ran.err


GAME = (CATALOG / "plane" / "ordinary-game.yaml").read_text()
GAME = GAME[GAME.index("symbols:") : GAME.index("board:")]


@pytest.mark.parametrize("engine", ["auto", "sat", "z3"])
@settings(max_examples=30)
@given(boards(grids=["square"], most_covered=5))
def test_the_ordinary_game_as_a_table_agrees_with_the_ordinary_verifier(engine, oracle):
    rows = [["?" if (r, c) in oracle.covered else t for c, t in enumerate(row)] for r, row in enumerate(oracle.rows)]
    # A safe covered cell holds its own number, which the mines decide: so the counts are equal.
    over_table = verify.show(loads(f"{GAME}{block(rows)}claim: true"), engine=engine).table
    assert sum(over_table.values()) == sum(verify.show(gadget_of(oracle)).table.values())


WIRE = (CATALOG / "plane" / "kaye" / "wire.yaml").read_text()


@pytest.mark.parametrize(
    ("text", "check"),
    [
        (WIRE.replace("y = x", "y = ~x"), "claim"),
        (WIRE.replace("x'", "x "), "labels"),
        (WIRE.replace("3: {N: 3}", "3: {N: 4}"), "consistent"),
        ("symbols: [0, 1, N]\nrules: {}\nboard: '[x]'\nports: {x: in}\nclaim: true", "labels"),
        (WIRE.replace("ports:", "  .\n  ?\nports:"), "parsimonious"),
    ],
)
def test_a_gadget_over_a_table_can_fail(text, check):
    [verdict] = verify.check(loads(text)).gadgets
    assert (verdict.status, verdict.findings[0].check) == ("fail", check)


def test_the_known_tile_refutes_lemma_6_for_4_by_4():
    tile = ["a.n.k.h.", ".m.o.g.e", "i.p.c.f.", ".l.d.b.j", "k.h.a.n.", ".g.e.m.o", "c.f.i.p.", ".b.j.l.d"]
    rules = verify.load(CATALOG / "plane" / "lemma-6" / "4x4.yaml").rules
    assert {x for x, count in rules.counts["a"].items() if count} == set("bdem")
    assert obeys(tile, rules.counts) and not obeys([tile[1], tile[0], *tile[2:]], rules.counts)
    centred = [row[-1] + row[:-1] for row in [tile[-1], *tile[:-1]]]
    assert rules.obeyed_by(centred)
    assert obeys(verify.plane(CATALOG / "plane" / "lemma-6" / "4x4.yaml").tile, rules.counts)


def test_the_lemmas_tables_do_allow_their_own_pattern():
    text = (CATALOG / "plane" / "lemma-6" / "3x3.yaml").read_text()
    assert verify.plane(loads(text[: text.index("unlike:")])).answer == "extends"


def test_a_tiling_can_be_read_off_the_tile():
    gadget = verify.load(CATALOG / "plane" / "reductions" / "tiles-that-tile.yaml")
    tile = verify.plane(gadget).tile
    assert obeys(tile, gadget.rules.counts) and sorted(x for row in tile for x in row if x[0] != "@") == ["A", "B"]


@pytest.mark.parametrize(("tiles", "answer"), [("a, b, c, b", "impossible"), ("a, b, a, b", "extends")])
def test_one_tile_tiles_only_if_it_fits_itself(tiles, answer):
    assert verify.plane(loads(f"tiles: {{A: [{tiles}]}}\nstart: A")).answer == answer


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_a_machines_tiles_fill_exactly_as_many_rows_as_it_makes_moves(random):
    moves = {key: tuple(map(random.choice, ("01", "LR", "ab"))) for key in product("ab", "01") if random.random() < 0.8}
    machine = Machine("a", moves, "".join(random.choices("01", k=random.randint(0, 2))))
    tape, state, at, steps = dict(enumerate(machine.input)), "a", 0, 0
    while steps < 5 and (state, tape.get(at, "0")) in moves:
        tape[at], way, state = moves[state, tape.get(at, "0")]
        at, steps = at + (1 if way == "R" else -1), steps + 1
    tiles = list(machine_tiles(machine).values())

    def fills(rows):
        cells = {cell: n * len(tiles) + 1 for n, cell in enumerate(product(range(-1, rows + 1), range(-7, 8)))}
        rules = [clause([cells[0, 0]]), *(exactly(1, range(first, first + len(tiles))) for first in cells.values())]
        for ((r, c), first), (n, tile), (side, step) in product(
            cells.items(), enumerate(tiles), ((1, (0, 1)), (2, (1, 0)))
        ):
            if other := cells.get((r + step[0], c + step[1])):
                rules.append(
                    clause([-first - n, *(other + k for k, t in enumerate(tiles) if t[side - 2] == tile[side])])
                )
        return Solver(Problem(len(cells) * len(tiles), rules), Deadline()).satisfiable()

    assert fills(steps) and (steps == 5 or not fills(steps + 1))


def test_a_machine_that_runs_for_ever_fills_the_window_in_which_its_halting_twin_fails(monkeypatch):
    monkeypatch.setattr(
        "verify.infinite.extension._schedule", lambda *_: [_Region((23, 23), is_torus=False, margin=10)]
    )
    text = (CATALOG / "plane" / "reductions" / "machine-that-halts.yaml").read_text()
    result = verify.plane(loads(text.replace("expect: impossible", "    - a 0 -> 0 R a")), reach=10)
    assert (result.answer, result.window) == ("undecided", (23, 23))


@pytest.mark.parametrize(("in_board", "in_pattern"), list(product(product(range(3), repeat=2), repeat=2))[::2])
def test_unlike_is_turned_about_the_centre_of_the_square_as_drawn(in_board, in_pattern):
    board, pattern = (
        [["B" if (r, c) == at else rest for c in range(3)] for r in range(3)]
        for at, rest in ((in_board, "A"), (in_pattern, "?"))
    )
    gadget = loads(f"symbols: [A, B]\nrules: {{}}\n{block(board)}{block(pattern).replace('board', 'unlike')}")
    same_kind_of_cell = in_board.count(1) == in_pattern.count(1)  # corner, side or centre
    assert verify.plane(gadget).answer == ("impossible" if same_kind_of_cell else "extends")


def test_a_port_that_can_hold_another_symbol_has_no_truth_table(cli, write):
    path = write("symbols: [0, 1, N]\nrules: {}\nboard: '[x]'\nports: {x: in}\nclaim: true")
    assert cli("show", path).status == cli("export", path, "--to=csv").status == 2
    assert verify.check(path).gadgets[0].table is None


def test_export_keeps_short_rows_when_the_dot_is_a_symbol():
    gadget = loads("symbols: [0, 1, .]\nrules: {1: {.: 1}}\nboard: |\n  1 .\n  0\nclaim: true")
    assert verify.check(gadget, loads(verify.export(gadget, "yaml"))).ok


def test_a_window_that_was_skipped_is_not_said_to_be_searched(monkeypatch):
    monkeypatch.setattr("gadgets.limits.SYMBOL_CELLS", 4)
    result = verify.plane(loads("symbols: [A, B]\nrules: {A: {B: 1}, B: {A: 0}}\nboard: A"), reach=1)
    assert result.answer == "undecided" and "limits" in result.reason
