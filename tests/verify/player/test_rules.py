"""`play` on layouts as text under every rule, against a player that lists all solutions."""

import json
from itertools import islice, product
from random import Random

import pytest

import verify
from gadgets.formats import layout_text
from gadgets.formats.variant_keys import variant_of
from gadgets.game.grid import GRIDS, SQUARE
from gadgets.model.position import Layout
from tests.oracle import Oracle
from tests.samples import EVERY_GAME, gadget_of, random_rule, variant_boards
from tests.samples import GRIDS as GRID_NAMES
from verify.player.layouts import load_layout

GAMES = [game for game in EVERY_GAME if game not in ("neighbours", "mix")]


class Level:
    """Mines that obey a rule on a small board, with a few cells shown."""

    def __init__(self, random, game, write):
        self.grid = random.choice(GRID_NAMES) if game in ("rule", "liar", "") else "square"
        self.rule = random_rule(random, self.grid) if game == "rule" else None
        self.names = [] if game in ("rule", "") else game.split("+")
        self.variant = [write(json.dumps(self.rule.keys), "own.rule")] if self.rule else self.names
        self.size = random.choice([(2, 5), (3, 3), (3, 4)])
        self.cells = [cell for cell in product(*map(range, self.size)) if random.random() > 0.1]
        self.blank = self.oracle(dict.fromkeys(self.cells, "?"))
        some = sorted(self.blank.solutions(), key=sorted)
        self.mines = min(random.choices(some, k=3), key=len) if some else None

    def rows(self, tokens):
        return [[tokens.get((r, c), ".") for c in range(self.size[1])] for r in range(self.size[0])]

    def oracle(self, tokens):
        return Oracle(self.rows(tokens), self.grid, None, self.names, rule=self.rule)

    def numbers(self, cell):
        return sorted(self.blank.may_show(cell, self.mines))

    def stuck(self, shows, opened, total):
        """How many safe cells stay covered, if each cell shows this token."""
        while True:
            oracle = self.oracle({cell: shows[cell] if cell in opened else "?" for cell in self.cells})
            fits = [m for m in oracle.solutions() if not total or len(m | oracle.stars) == len(self.mines)]
            if not (safe := set(oracle.covered).difference(*fits)):
                return len(set(oracle.covered) - self.mines)
            opened = opened | safe


@pytest.mark.parametrize("game", ["", *GAMES, "rule", "rule"])
def test_against_brute_force(game, write, request):
    random, played = Random(request.node.name), 0
    for _ in range(8):
        level = Level(random, game, write)
        if level.mines is None:
            continue
        choices = {cell: list(map(str, level.numbers(cell))) or ["-"] for cell in level.cells}
        choices |= {cell: ["*"] for cell in level.mines}
        shows = {cell: random.choice(own) for cell, own in choices.items()}
        opened = {cell for cell in level.cells if shows[cell] != "-" and random.random() < 0.3}
        signs = {cell: "#" if cell in level.mines else "-" for cell in level.cells}
        signs |= {cell: shows[cell] for cell in opened}
        free = [cell for cell in level.cells if len(choices[cell]) > 1 and cell not in opened]
        total = random.random() < 0.5

        def play(signs, level=level, **options):
            text = "".join(" ".join(row) + "\n" for row in level.rows(signs))
            return verify.play_layout(write(text, "level.txt"), grid=level.grid, variant=level.variant, **options)

        stuck = level.stuck(shows, opened, total)
        for moves in (False, True):
            result = play(signs | {cell: shows[cell] + "-" for cell in free}, total=total, moves=moves)
            assert (result.stuck, result.needs_guess) == (stuck, stuck > 0), signs
        if free:
            result = play(signs, total=total)
            assert result.stuck == level.stuck(shows | dict.fromkeys(free, "-"), opened, total)
            assert result.stuck_at_best <= stuck <= result.stuck
            assert result.needs_guess in (None, stuck > 0)
        played += 1
    assert played


@pytest.mark.parametrize("game", [game for game in GAMES if game != "rule"])
def test_a_solution_that_solve_draws_reads_back_and_is_written_again(game, cli, write):
    for oracle in islice((one for one in variant_boards(game, 30) if any(True for _ in one.solutions())), 3):
        gadget = gadget_of(oracle)
        file = write(verify.export(gadget, "yaml"))
        variant = variant_of(GRIDS[oracle.grid], oracle.variant, None)
        layout = load_layout(write(cli("solve", file).out, "drawn.txt"), variant=variant)
        assert layout.mines - oracle.stars in set(oracle.solutions())
        assert layout.shown.kinds == gadget.board.kinds
        assert load_layout(write(layout_text.write(layout), "again.txt"), variant=variant) == layout


def test_the_first_click_is_written_as_an_open_cell():
    assert layout_text.write(Layout(2, 3, frozenset({(1, 2)}), (0, 1))) == "-1-\n--#\n"
    covered = verify.loads_position("???\n???", variant="liar").board
    with pytest.raises(verify.InputError, match="do not decide"):
        layout_text.write(Layout.under(covered, [(1, 2)], (0, 1)))


def test_a_clue_of_several_digits(write):
    text = "#  #  #\n- 113 -\n#  -  #\n"
    wall = variant_of(SQUARE, "wall", None)
    layout = load_layout(write(text, "level.txt"), variant=wall)
    assert layout_text.write(layout).split() == text.split()
    assert "113" in verify.play_layout(write(text, "level.txt"), variant="wall").to_json()["position"][1].split()


@pytest.mark.parametrize(
    ("text", "options", "status", "words"),
    [
        ("0 - #", ["--no-total"], 0, "needs no guess"),
        ("1#1", [], 0, "needs no guess"),
        ("1 # -", ["--no-total"], 1, "leaves 1 safe cell covered"),
        ("1 # -", [], 0, "needs no guess"),
        ("- - #", ["--start", "0,0"], 0, "needs no guess"),
        ("# 0 -", ["--variant", "liar"], 1, "needs a guess"),  # this 0 opens nothing
        ("1 - - -", ["--variant", "liar", "--no-total"], 0, "needs no guess"),
        ("* - - 1\n- - - -", ["--variant", "liar"], 0, "the answer holds whichever they show"),
        ("- # - -", ["--variant", "liar", "--start", "0,2", "--no-total"], 1, "opened with no number"),
        ("* - -", ["--variant", "liar", "--start", "0,1", "--no-total"], 3, "as in `3-`"),
        ("* 0- -", ["--variant", "liar", "--start", "0,1", "--no-total"], 0, "needs no guess"),
    ],
)
def test_answers(cli, write, text, options, status, words):
    ran = cli("play", write(text, "level.txt"), *options)
    assert ran.status == status and words in ran.out


@pytest.mark.parametrize(
    ("text", "options", "line", "cause"),
    [
        ("--\n2#", [], 2, "the 2 at [1, 0] is wrong: on the square grid, the mines allow 1"),
        ("- -\n1- #", ["--variant", "liar"], 2, "the mines allow 0, 2"),
        ("--\n--\n##", ["--variant", "horizontal"], 3, "break the rule in the window from [2, 0] to [2, 1]"),
        ("--\n-#", ["--variant", "dual"], 2, "`dual`"),
        ("###\n-113-\n#-#", ["--variant", "wall"], 2, "put spaces between the cells"),
        ("", [], 1, "is empty"),
        ("- -\n9 -", [], 2, "there is no clue `9`"),
        ("--\n-x", [], 2, "`x` is no sign of a layout"),
        ("    0 1\n0 | - -\n2 | - -", [], 3, "row 1 is missing"),
        ("    0 1\n0 | - -\n- -", [], 3, "no row number"),
        ("    0 1\n0 | - -\n(part of a board of 70 rows and 2 columns)", [], 2, "only a part"),
        ("2x1:uc", ["--variant", "unary"], 1, "break the rule"),
    ],
)
def test_a_layout_that_breaks_its_rule_is_refused(cli, write, text, options, line, cause):
    ran = cli("play", write(text, "level.txt"), *options)
    assert ran.status == 2 and f"level.txt:{line}" in ran.err and cause in ran.err


@pytest.mark.parametrize("x", [0, 1])
def test_gadgets_of_other_games_play(x):
    for path in ("catalog:hex/lee/not.yaml", "catalog:variants/knight/wire.yaml"):
        gadget = verify.load(path)
        [source], [target] = gadget.port_names("in"), gadget.port_names("out")
        result = verify.play_gadget(gadget, {source: x}, total=False)
        assert result.ok and result.outputs == {target: 1 - x if "not" in path else x}
