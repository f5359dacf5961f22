"""What `theorem` proves, against brute force on compiled boards, and what it must refuse."""

import re
from dataclasses import replace
from random import Random

import pytest

import verify
from gadgets.files import find_files
from gadgets.layout.figure import Figure
from gadgets.tiling import boxing, tiling
from gadgets.tiling.fit import misfit
from gadgets.tiling.tile import Pitch, Tile, blank_tile
from tests.compiled import (
    CONTRADICTION,
    EVERY_JOB,
    Formula,
    TextBoard,
    assert_compiles,
    assert_right,
    classic,
    random_formulas,
)
from tests.samples import CATALOG, text_of
from tests.verify.hardness.kits import BASIC, drawing, files, redrawn, theorem_of, tiles, with_mine
from verify.runtime.deadline import Deadline

ALL = {"np-complete", "counting", "with-total", "without-flags"}


def shown(theorem):
    return {name for name, proved in theorem.statements.items() if proved} & ALL


def assert_refused(theorem, status):
    assert (theorem.status, theorem.ok, shown(theorem)) == (status, False, set())
    assert theorem.exit_status == (3 if status == "undecided" else 1)
    with pytest.raises(verify.Undecided if status == "undecided" else verify.InputError):
        verify.compile(formula="a", kit=theorem)


@pytest.mark.parametrize(
    ("kit", "statements", "formulas"),
    [
        ("square/tiles", ALL, 40),
        ("square/compact", ALL - {"with-total"}, 40),
        ("square/silent", ALL, 5),
        ("square/kaye", {"np-complete", "without-flags"}, 2),
        ("hex/lee", {"np-complete", "without-flags"}, 2),
    ],
)
def test_the_catalogs_kits_compile_formulas_rightly(kit, statements, formulas):
    theorem = theorem_of(kit)
    assert theorem.ok and shown(theorem) == statements
    assert_compiles(theorem, [CONTRADICTION, EVERY_JOB, *random_formulas(formulas)])


def test_lees_gadgets_need_no_others():
    assert all(file.startswith("catalog:hex/lee/") for file in theorem_of("hex/lee").used)


def test_the_silent_kit_is_silent():
    assert all(verdict.properties["silent"] for verdict in theorem_of("square/silent").gadgets)


def test_kayes_and_stands_in_the_way_of_counting():
    theorem = theorem_of("square/kaye")
    [finding] = [finding for finding in theorem.findings if finding.check == "counting"]
    assert not theorem.statements["counting"]
    assert finding.message.endswith("tiles, but and.yaml is not parsimonious")
    with pytest.raises(verify.InputError, match="not balanced"):
        verify.compile(formula="a", kit=theorem, balanced=True)


@pytest.mark.parametrize(
    ("without", "more"),
    [
        ("", ""),
        ("crossing", ""),
        ("crossing", "xor"),
        ("crossing and", "or"),
        ("sink", ""),
        ("not", "xor"),
        ("bend", ""),
        ("crossing sink", ""),
    ],
)
def test_what_a_kit_lacks_is_derived(without, more):
    theorem = verify.theorem(*tiles(without, more))
    assert theorem.ok and {"np-complete", "counting", "without-flags"} <= shown(theorem)
    assert_compiles(theorem, [CONTRADICTION, EVERY_JOB, *random_formulas(1, seed=without + more)])


def test_of_two_gadgets_for_a_job_the_one_that_shows_more_is_used():
    [file] = files("square/tiles", "true")
    block = [(r, c) for r in (3, 4, 5) for c in (5, 6, 7)]
    worse = redrawn(file, dict.fromkeys(block, "?"))  # no clue sees the middle one
    assert shown(verify.theorem(worse, *tiles("true"))) == {"np-complete", "without-flags"}
    theorem = verify.theorem(worse, *tiles())
    assert shown(theorem) == ALL and "changed.yaml" in theorem.unused


@pytest.mark.parametrize(
    ("kit", "missing"),
    [
        (tiles("splitter"), "splitter"),
        (tiles("not", "or false"), "a way to negate, such as NOT"),
        (tiles("and", "xor"), "a gate such as AND or OR"),
        (tiles("true", "false"), "a terminator that forces its wire true"),
        (files("square/kaye", "wire bend not and phase-changer terminator terminator-true sink"), "splitter"),
        (
            files("square/silent", "wire bend splitter and or crossing variable true sink"),
            "a way to negate, such as NOT",
        ),
        (files("square/silent", "wire bend splitter not xor crossing variable true sink"), "a gate such as AND or OR"),
    ],
)
def test_an_incomplete_kit_is_told_what_it_lacks(kit, missing):
    theorem = verify.theorem(*kit)
    assert_refused(theorem, "incomplete")
    assert theorem.missing == (missing,) and missing in theorem.findings[0].message


def test_roles_are_not_read_from_names():
    [wire] = files("square/tiles", "wire")
    impostor = replace(verify.load(wire), name="splitter", file="splitter.yaml", title="Splitter")
    assert verify.theorem(impostor, *tiles("splitter")).missing == ("splitter",)


def test_gadgets_on_two_different_wires():
    """Read from its output to its input, Kaye's wire is cut on the other side of a port, and so is another wire."""

    def backwards(file):
        old = drawing(file)
        ports = {name: "in" if way == "out" else "out" for name, way in old.directions.items()}
        return verify.loads(text_of(old.rows, ports, verify.load(file).claim.text), file=f"other-{file.split('/')[-1]}")

    others = [backwards(file) for file in files("square/silent", "wire not")]
    assert verify.check(*others).ok
    theorem = verify.theorem(*files("square/silent", "wire bend splitter and crossing variable true sink"), *others)
    assert_refused(theorem, "fail")
    assert any(
        "other-not.yaml is on another wire than catalog:square/silent/wire.yaml" in finding.message
        for finding in theorem.findings
    )


def test_gadgets_on_two_grids():
    with pytest.raises(verify.InputError, match="one grid"):
        verify.theorem(*tiles(), "catalog:hex/lee/wire.yaml")


@pytest.mark.parametrize("cell", [(0, 9), (8, 9), (0, 1), (8, 5), (7, 9)])
def test_a_tile_that_is_right_alone_but_has_a_mine_that_its_neighbours_see(cell):
    [file] = files("square/tiles", "true")
    tile = redrawn(file, with_mine(file, cell))
    assert verify.check(tile).ok
    theorem = verify.theorem(tile, *tiles("true"))
    assert_refused(theorem, "fail")
    assert "changed.yaml" in theorem.findings[0].message and "(*)" in theorem.findings[0].message


@pytest.mark.parametrize("row", [0, 10])
def test_a_tile_that_is_right_alone_and_wrong_only_at_a_corner(row):
    """Its corner clue counts a mine that lies in no tile along its sides, but in the one across the corner."""
    [file] = files("square/tiles", "true")
    rows = [["."] * 11, *([*cells, "."] for cells in drawing(file).rows), ["."] * 11]
    rows[row][10], rows[1 if row == 0 else 9][9] = "*", "1"
    tile = verify.loads(text_of(rows, {"x": "in"}, "x"), file="corner.yaml")
    assert verify.check(tile).ok
    theorem = verify.theorem(tile, *tiles("true"))
    assert_refused(theorem, "fail")
    heading = theorem.findings[0].message.split("\n")[0]
    assert heading.startswith("corner.yaml does not fit where the blank tile lies at its") and " corner: " in heading


@pytest.mark.parametrize("down", [1, -1])
@pytest.mark.parametrize("corner", [0, 3])
def test_a_tile_that_is_right_alone_and_disturbs_only_the_neighbour_at_a_corner(down, corner):
    """Where clues see along one diagonal, a mine in a tile's corner is seen by no tile along its sides."""

    def fault(column):
        row = column if down == 1 else 3 - column
        seeing = {(row + down, column + 1), (row - down, column - 1)}
        rows = [["*" if (r, c) == (row, column) else "01"[(r, c) in seeing] for c in range(4)] for r in range(4)]
        gadget = verify.loads(text_of(rows, {}, more=f"neighbours: [[{down}, 1], [{-down}, -1]]\n"), file="mine.yaml")
        assert verify.check(gadget).ok
        tile = Tile(Figure.of(gadget, [()]), Pitch(4, 4, 2, 2))
        return misfit([blank_tile(tile.figure.lattice, tile.pitch, 0), tile], Deadline().spend)

    assert fault(1) is None
    assert re.match(r"the blank tile does not fit where mine.yaml lies at its \w+ \w+ corner", str(fault(corner)))


def test_a_gadget_that_fails_or_is_known_to_fail_proves_nothing():
    [wire] = files("square/tiles", "wire")
    false_not = text_of(drawing(wire).rows, {"x": "in", "y": "out"}, "y = ~x")
    theorem = verify.theorem(verify.loads(false_not, file="not.yaml"), *tiles("not"))
    assert_refused(theorem, "fail")
    assert theorem.findings[0].message.startswith("not.yaml fails `claim`")
    excused = verify.loads(false_not + "known_failures: {claim: it is a wire}\n")
    assert_refused(verify.theorem(excused, *tiles("not")), "incomplete")


def test_a_kit_that_cannot_be_boxed_within_the_limit_is_undecided(monkeypatch):
    monkeypatch.setattr(boxing, "LARGEST_PITCH", 5)
    theorem = verify.theorem("catalog:square/kaye")
    assert_refused(theorem, "undecided")
    assert not theorem.missing and all(finding.undecided for finding in theorem.findings)


def test_boxing_gives_up_at_its_limit_of_effort_with_no_time_limit(monkeypatch):
    monkeypatch.setattr(tiling, "BOXING_STEPS", 20_000)
    theorem = verify.theorem(*(file for file in find_files("catalog:square/compact") if "not-down" not in file))
    assert_refused(theorem, "undecided")
    assert "limit of 20,000 steps" in theorem.findings[0].message


def test_gadgets_that_do_every_job_but_have_no_bend_to_be_boxed_with_are_undecided():
    theorem = verify.theorem(*(file for file in find_files("catalog:square/compact") if "clause-first" not in file))
    assert_refused(theorem, "undecided")
    assert "no bend" in theorem.findings[0].message


def test_a_kit_is_undecided_when_time_runs_out(cli):
    ran = cli("theorem", CATALOG / "square" / "kaye", "--time-limit", 0.2, "--format", "json")
    assert (ran.status, ran.json["status"], ran.json["ok"]) == (3, "undecided", False)


def changed_kits(kit, count, seed):
    """A file, and the kit with one cell of it changed. Half of the added mines have the clues mended around them."""
    random = Random(seed)
    for _ in range(count):
        file = random.choice(kit)
        old = drawing(file)
        cells = [(r, c) for r, row in enumerate(old.rows) for c, token in enumerate(row) if token[0] != "["]
        cell = random.choice(cells)
        token = random.choice(["?", "?", "*", "*", ".", str(random.randint(0, 4))])
        changes = with_mine(file, cell) if token == "*" and cell in old.clues and random.random() < 0.5 else {}
        if old.rows[cell[0]][cell[1]] != token and "9" not in changes.values():
            yield file, [redrawn(file, changes | {cell: token}), *(other for other in kit if other != file)]


@pytest.mark.parametrize("kit", [tiles(), find_files("catalog:square/compact")], ids=["derived", "ready"])
def test_tiles_with_one_cell_changed_are_refused_or_give_right_boards(kit, monkeypatch):
    monkeypatch.setattr(boxing, "LARGEST_PITCH", 1)  # boxing what is no longer a tile would take long
    outcomes = set()
    for _, gadgets in changed_kits(kit, 24, seed=0):
        theorem = verify.theorem(*gadgets)
        outcomes.add((theorem.ok, "changed.yaml" in theorem.used))
        if theorem.ok:
            assert_compiles(theorem, [CONTRADICTION, EVERY_JOB])
    assert {(True, True), (False, False)} <= outcomes  # some changes were built into boards, and some were refused


def test_a_loose_gadget_with_one_cell_changed_is_boxed_into_right_boards():
    """Boxing is slow, so this takes only the first change that leaves a gadget proved and at its job."""

    def still_serves(file, changed):
        [verdict] = verify.check(changed).gadgets
        return verdict.ok and verdict.table.keys() == drawing(file).table().keys()

    kits = changed_kits(files("square/silent", BASIC), 100, seed=0)
    theorem = verify.theorem(*next(gadgets for file, gadgets in kits if still_serves(file, gadgets[0])))
    assert theorem.ok and "changed.yaml" in theorem.used
    assert_compiles(theorem, [CONTRADICTION, EVERY_JOB])


def test_the_enumeration_refuses_wrong_boards():
    formula = Formula(2, [[1, -2]])
    theorem = theorem_of("square/tiles")
    board = verify.compile(formula=formula.dimacs, kit=theorem, balanced=True)
    lines = list(board.lines())

    def judge(lines=lines, formula=formula, mines=board.mines, statements=theorem.statements):
        assert_right(lines, board.variables, formula, classic("square"), statements, mines)

    judge()
    zeros = "0" * board.columns
    for wrong in [
        {"formula": Formula(2, [[-1, 2]])},
        {"mines": board.mines + 1},
        {"lines": [*lines, zeros, "1" + zeros[1:]]},
        {"lines": [*lines, zeros, "." * board.columns, "?" + "." * (board.columns - 1)]},
        {"lines": [*lines, zeros, "." * board.columns, "*" + "." * (board.columns - 1)], "mines": board.mines + 1},
    ]:
        with pytest.raises(AssertionError):
            judge(**wrong)


@pytest.mark.parametrize(
    ("lines", "changes", "solutions"),
    [
        (["?1?"], {}, 2),
        (["?1?"], {"shown": lambda total: (total - 1, total + 1)}, 2),
        (["?2?"], {"shown": lambda total: (total - 1, total + 1)}, 2),
        (["?0?"], {"weight": lambda cell: cell[1] - 1}, 2),
        (["?*?"], {"shapes": (((0, 0), (0, 1), (0, 2)),)}, 3),
        (["?.???"], {"shapes": (((0, 0), (0, 1)),), "needs_mine": True}, 10),
    ],
)
def test_the_enumeration_plays_other_games(lines, changes, solutions):
    board = TextBoard(lines, classic("square")._replace(**changes))
    assert len(list(board.solutions(board.covered))) == solutions
