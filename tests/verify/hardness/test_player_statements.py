"""The statements about play, against a player who shares no code with the product."""

from itertools import product
from math import prod
from random import Random

import pytest

import verify
from gadgets.compiler.jobs import CROSSING, SimpleTile
from gadgets.game.board import CLUES, COVERED, MINE
from gadgets.layout.figure import Figure, Port
from gadgets.layout.lattice import lattice_of
from gadgets.tiling.tile import Pitch, Tile
from tests.compiled import Formula, random_formulas
from tests.player import PLAYED, Player, assert_plays, rules_of
from tests.samples import CATALOG
from tests.verify.hardness import spread
from tests.verify.hardness.kits import drawing, redrawn, theorem_of, with_mine
from verify.hardness.entry import unreached
from verify.hardness.silence import leaks
from verify.hardness.statement import Statement
from verify.hardness.statements import STATEMENTS
from verify.runtime.deadline import Deadline

NO_MODEL, ONE_MODEL = Formula(1, [[1], [-1]]), Formula(2, [[1, -2], [2]])
KITS = sorted(path.relative_to(CATALOG).with_suffix("").as_posix() for path in CATALOG.rglob("*.kit"))


def played(theorem):
    return [name for name in PLAYED if theorem.statements[name]]


def message_of(theorem, name):
    [finding] = [finding for finding in theorem.findings if finding.check == name]
    return finding.message


@pytest.mark.parametrize("kit", KITS)
def test_a_catalog_kits_boards_are_won_exactly_if_the_formula_has_no_model(kit, tmp_path):
    theorem = theorem_of(kit)
    assert theorem.ok
    assert theorem.statements["uniqueness"] == theorem.statements["odds"] == theorem.statements["counting"]
    if prod(theorem.tile) * prod(theorem.block) > 4000:  # cells in a block: a second board would take too long
        formulas = [NO_MODEL]
    else:
        formulas = [NO_MODEL, next(one for one in random_formulas(99, kit, variables=2, clauses=2) if one.models)]
    for statement, formula in product(played(theorem), formulas):
        assert_plays(theorem, statement, formula, tmp_path)


@pytest.mark.parametrize(
    ("kit", "statement", "count"),
    [("square/compact", "inference", 40), ("square/tiles", "inference", 8), ("square/tiles", "solvability", 8)],
)
def test_random_formulas(kit, statement, count, tmp_path):
    formulas = list(random_formulas(count, seed=3, variables=3, clauses=7))
    assert {bool(formula.models) for formula in formulas} == {False, True}
    for formula in formulas:
        assert_plays(theorem_of(kit), statement, formula, tmp_path)


@pytest.mark.parametrize("formula", [NO_MODEL, Formula(1, [[-1]])])
def test_a_game_from_one_click(formula, tmp_path):
    assert all(spread.theorem().statements.values())
    assert_plays(spread.theorem(), "first-click", formula, tmp_path, spread.RULES)


def test_the_player_uses_a_leak_and_does_not_guess():
    rules = rules_of("square", ())
    assert not Player("#1-", rules).wins()
    assert Player("#1-.\n.1-1\n...*", rules).wins()
    assert Player("?1?1?", rules).certain() == {} and Player("?1?0", rules).certain() == {(0, 0): True, (0, 2): False}


def test_whatever_is_still_stated_once_a_cell_is_changed_is_true(tmp_path):
    random, outcomes = Random(1), []
    files = list(theorem_of("square/tiles").used)
    while len(outcomes) < 12:
        file = random.choice(files)
        old = drawing(file)
        cell = random.choice(sorted({near for cell in old.covered for near in old.near(cell)}))
        if cell in old.ports.values() or not {cell, *old.near(cell)} <= old.tokens.keys():
            continue
        token = random.choice(["?", "?", "*", str(random.randint(1, 6))])
        changed = redrawn(file, with_mine(file, cell) if token == "*" and cell in old.clues else {cell: token})
        if not verify.check(changed).ok:
            continue
        theorem = verify.theorem(changed, *(other for other in files if other != file))
        outcomes.append(played(theorem))
        for statement, formula in product(played(theorem), [NO_MODEL, ONE_MODEL]):
            assert_plays(theorem, statement, formula, tmp_path)
    assert ["inference", "solvability"] in outcomes and any("solvability" not in names for names in outcomes)


def test_one_click_still_wins_if_that_is_stated_once_a_clue_is_made_a_mine(tmp_path):
    random, gadgets = Random(1), list(spread.gadgets())
    for n, tile in enumerate(theorem_of("square/tiles")._proved.tiling.tiles):
        if tile.ports:  # far enough from the sides that no other tile sees it
            gadgets[n] = spread.spread(tile, f"tile-{n}", [(random.randrange(2, 16, 2), random.randrange(2, 16, 2))])
    theorem = verify.theorem(*gadgets)
    assert theorem.statements["first-click"]
    assert_plays(theorem, "first-click", Formula(0, [[]]), tmp_path, spread.RULES)


@pytest.mark.parametrize("kit", ["square/compact", "square/tiles", "triangle/tiles/theorem"])
def test_tiles_with_too_many_solutions_to_list_get_the_same_answers(kit, monkeypatch):
    listed = theorem_of(kit).statements
    monkeypatch.setattr("verify.hardness.showing._FEW", 1)
    assert verify.theorem(f"catalog:{kit}.kit").statements == listed


def test_a_leak_at_a_joint_alone_is_found():
    """A clue sees only the cell to its right, so the source's port sees the first cell of the next tile."""
    lattice = lattice_of(verify.loads("neighbours: [[0, 1]]\nboard: '?'\nclaim: true").board.variant)

    def tile(side, port, kinds):
        ports = {side: Port(port, "in" if side == "left" else "out")}
        cells = {(0, column): kind for column, kind in enumerate(kinds)} | {port: COVERED}
        return Tile(Figure(lattice, cells, ports, frozenset([(0,), (1,)]), ()), Pitch(1, 3, 0, 0))

    source = tile("right", (0, 2), [MINE, MINE])
    quiet, noisy = (tile("left", (0, -1), [first, MINE, MINE]) for first in (MINE, COVERED))
    assert not list(leaks(source, [quiet], Deadline())) and not list(leaks(noisy, [source], Deadline()))
    [leak] = leaks(source, [quiet, noisy], Deadline())
    assert leak.cell == (0, 2) and {showing.clues for showing in leak.witnesses} == {(0,), (1,)}
    [leak] = leaks(source, [], Deadline())
    assert "sees a cell that may be anything" in str(leak)


def test_a_kit_of_silent_gadgets_that_leaks_at_a_joint_is_refused():
    """Two more cells of the crossing copy its vertical wire to [9, 0], where only the port on its left sees it."""
    tiles = theorem_of("square/tiles")._proved.tiling.tiles
    gadgets = {tile: spread.sparse(tile, f"tile-{n}") for n, tile in enumerate(tiles)}
    assert verify.theorem(*gadgets.values()).statements["solvability"]
    [crossing] = [tile for tile in tiles if tile.table == CROSSING]
    copies, seal = {(9, 6): "1", (7, 4): "?", (7, 2): "2", (9, 0): "?"}, {(row, -2): "-" for row in (7, 9, 11)}
    gadgets[crossing] = spread.sparse(crossing, "noisy", copies | seal)
    theorem = verify.theorem(*gadgets.values())
    assert all(verdict.properties["silent"] for verdict in theorem.gadgets)
    assert theorem.statements["uniqueness"] and not theorem.statements["solvability"]
    assert "next to noisy.yaml, the marked cell would show" in message_of(theorem, "solvability")


def test_a_leak_is_drawn_in_two_solutions_and_is_reported_once():
    theorem = theorem_of("square/compact")
    heading, *rows, _ = message_of(theorem, "solvability").split("\n")
    assert heading.endswith("crossing-or.yaml, the marked cell would show 3 in one solution and 4 in another")
    for side, number in enumerate((3, 4)):
        cells = [row.split()[6 * side :][:6] for row in rows]
        [(r, c)] = [(r, row.index("(-)")) for r, row in enumerate(cells) if "(-)" in row]
        assert sum(cells[r + i][c + j] in "#*" for i, j in product((-1, 0, 1), repeat=2)) == number
    assert [finding.check for finding in theorem.findings] == ["with-total", "solvability"]
    assert not theorem.statements["first-click"]


def test_a_tile_that_cannot_be_entered_is_refused():
    """Every cell from which a clue would see the one at [12, 12] is made a known mine."""
    tiles = theorem_of("square/tiles")._proved.tiling.tiles
    [sink] = [tile for tile in tiles if tile.table == SimpleTile.SINK.truth_table()]
    others = [gadget for tile, gadget in zip(tiles, spread.gadgets(), strict=True) if tile is not sink]
    walled = spread.spread(sink, "walled", [(12 - down, 12 - right) for down, right in spread.WEIGHTS])
    theorem = verify.theorem(walled, *others)
    assert theorem.statements["solvability"] and not theorem.statements["first-click"]
    assert "walled.yaml" in message_of(theorem, "first-click")
    assert "deduction does not reach 1 marked clue" in message_of(theorem, "first-click")


@pytest.mark.parametrize("kit", ["square/compact", "triangle/tiles/theorem", "variants/negation/theorem"])
def test_deduction_stops_where_the_player_does(kit):
    """The player's board has a margin of covered cells, since nothing is known beyond the two tiles."""
    theorem = theorem_of(kit)
    tiles, rules = theorem._proved.tiling.tiles, rules_of(theorem.grid, theorem.variant)
    pairs = [(left, tile) for left, tile in product(tiles, tiles) if ("right" in left.ports) == ("left" in tile.ports)]
    for left, tile in Random(kit).sample(pairs, 3):
        (height, width), on_board = theorem.tile, tile.figure.lattice.on_board
        shown = {on_board((r + 4, c + width)): str(kind) for (r, c), kind in left.picture.items() if kind in CLUES}
        closed = {on_board((r + 4, c + 2 * width)): (r, c) for (r, c), kind in tile.picture.items() if kind in CLUES}
        while True:
            rows = [[shown.get((r, c), "?") for c in range(4 * width + height + 8)] for r in range(height + 8)]
            certain = Player("\n".join(map(" ".join, rows)), rules).certain()
            if not (safe := [cell for cell in closed if certain.get(cell) is False]):
                break
            shown |= {cell: str(tile.picture[closed.pop(cell)]) for cell in safe}
        assert unreached(tile, Deadline(), left=left) == sorted(closed.values())


@pytest.mark.parametrize(
    ("keys", "names"), [("", []), ("variant: liar", ["solvability", "first-click"]), ("clues: [1]", ["first-click"])]
)
def test_some_statements_have_no_meaning_in_some_games(keys, names):
    theorem = verify.theorem(verify.loads(f"{keys}\nboard: '[x]'\nports: {{x: out}}\nclaim: true"))
    assert list(theorem.to_json()["meaningless"]) == names


def test_whatever_needs_a_statement_with_no_meaning_has_none():
    later = Statement(name="later", says="", needs=(STATEMENTS["first-click"],), proof="")
    liar, classic = (verify.loads(f"{keys}\nboard: '?'\nclaim: true").board.variant for keys in ("variant: liar", ""))
    assert "do not decide" in later.meaningless(liar) and later.meaningless(classic) is None


def test_a_statement_with_no_meaning_is_false_and_has_no_finding(cli):
    theorem = theorem_of("variants/liar/theorem")
    assert not theorem.statements["solvability"] and "solvability" not in [one.check for one in theorem.findings]
    assert "`solvability` has no meaning in this game" in cli("theorem", "catalog:variants/liar").out
