"""`design --kit`."""

import json
from dataclasses import replace
from itertools import product
from shutil import copytree

import pytest

import verify
from gadgets.formats.variant_keys import variant_of
from gadgets.game.board import BLANK, COVERED, NUMBER
from gadgets.game.grid import GRIDS
from tests.compiled import CONTRADICTION, EVERY_JOB, assert_compiles
from verify.certificates.evidence import ROWS
from verify.designer.attempt import Attempt
from verify.designer.kits.aims import DEFAULT_AIMS, Aim
from verify.designer.kits.folder import KitFolder
from verify.designer.kits.jobs import JOBS
from verify.designer.kits.outline import Seam, TileOutline
from verify.designer.kits.seams import SeamAttempt
from verify.runtime.deadline import Deadline

BOTH = "parsimonious,deducible"
EFFORT = 10**9


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.glob("[!.]*")}


@pytest.fixture(scope="module")
def classic(tmp_path_factory):
    folder = tmp_path_factory.mktemp("classic")
    return folder, verify.design_kit(folder, require=BOTH, seeds=4, jobs=1)


def test_a_kit_is_found_from_nothing_and_compiles_formulas(classic):
    folder, result = classic
    theorem = verify.theorem(folder)
    assert result.ok and theorem.statements["counting"] and theorem.statements["without-flags"]
    assert_compiles(theorem, [CONTRADICTION, EVERY_JOB])
    assert set(contents(folder)) == {"theorem.kit", *(f"{name}.yaml" for name in JOBS)}
    assert verify.check(folder, strict=True).ok


def test_the_result_does_not_depend_on_the_workers(classic, tmp_path):
    verify.design_kit(tmp_path, require=BOTH, seeds=4, jobs=2)
    assert contents(tmp_path) == contents(classic[0])


def test_a_finished_kit_is_not_searched_for_again(classic):
    states = []
    assert verify.design_kit(classic[0], require=BOTH, progress=states.append).ok
    assert states == []


def stopped(folder, tiles):
    def stop(state):
        if len(state.tiles) >= tiles:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        verify.design_kit(folder, require=BOTH, jobs=1, progress=stop)
    return contents(folder)


def test_a_search_that_was_stopped_goes_on_from_its_tiles(tmp_path):
    kept = stopped(tmp_path, 6)
    assert len(kept) == 7 and "search.json" in kept
    states = []
    assert verify.design_kit(tmp_path, require=BOTH, jobs=1, progress=states.append).ok
    assert len(states[0].tiles) == 6
    assert verify.theorem(tmp_path).ok and "search.json" not in contents(tmp_path)


def test_a_search_that_is_resumed_remembers_what_it_ruled_out_for_that_game_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("verify.designer.kits.search.LARGEST", 4)

    def first_state(**options):
        states = []
        verify.design_kit(tmp_path, jobs=1, progress=states.append, **{"clues": [0], "require": BOTH} | options)
        return states[0]

    assert first_state().ruled_out == ()
    assert first_state().ruled_out == ("3x3", "4x4")
    assert first_state(require="parsimonious").ruled_out == ()
    assert first_state(clues=[8]).ruled_out == ()


def test_the_result_comes_before_its_conditions(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("verify.designer.kits.search.LARGEST", 4)
    ran = cli("design", "--kit", "--clues", "0", "--jobs", "1", "-o", tmp_path)
    assert ran.out.startswith("none exists") and "these conditions" in ran.out


def test_a_state_as_the_release_stored_it_is_resumed(tmp_path):
    state = json.loads(stopped(tmp_path, 3)["search.json"])
    released = {key: state[key] for key in ("about", "size", "fenced", "equal", "opposite", "mines")}
    (tmp_path / "search.json").write_text(json.dumps(released), encoding="utf-8")
    (tmp_path / ".kit-files").unlink()
    folder = KitFolder(tmp_path, variant_of(GRIDS["square"], None, None))
    assert len(folder.draft(DEFAULT_AIMS[0], Deadline(None)).tiles) == 3


@pytest.mark.parametrize(
    "forged",
    [
        lambda kept: kept["wire.yaml"].replace("<-> left", "<-> ~left"),
        lambda kept: kept["not.yaml"].replace("<-> ~left", "<-> left"),
        lambda kept: kept["not.yaml"],
    ],
    ids=["false claim", "wrong board", "true, but of another job"],
)
def test_a_stored_tile_is_not_trusted(tmp_path, forged):
    kept = stopped(tmp_path, 6)
    (tmp_path / "wire.yaml").write_text(forged(kept), encoding="utf-8")
    with pytest.raises(verify.InputError, match="has been changed"):
        verify.design_kit(tmp_path, require=BOTH, jobs=1)
    (tmp_path / ".kit-files").unlink()  # as in a folder from a release that kept no record
    states = []
    assert verify.design_kit(tmp_path, require=BOTH, jobs=1, progress=states.append).ok
    assert "wire" in states[0].missing and verify.theorem(tmp_path).ok


@pytest.mark.parametrize(
    "change", [{"size": 0}, {"size": 10**9}, {"size": "6"}, {"equal": [99]}, {"equal": []}, {"mines": 3}]
)
def test_a_damaged_state_is_refused(tmp_path, change):
    state = json.loads(stopped(tmp_path, 1)["search.json"])
    (tmp_path / "search.json").write_text(json.dumps(state | change), encoding="utf-8")
    with pytest.raises(verify.InputError, match="damaged"):
        verify.design_kit(tmp_path, require=BOTH)


def test_nothing_of_the_users_is_replaced(classic, tmp_path):
    (tmp_path / "wire.yaml").write_text("mine", encoding="utf-8")
    with pytest.raises(verify.InputError, match="did not write this"):
        verify.design_kit(tmp_path)
    before = contents(classic[0])
    with pytest.raises(verify.InputError, match="another search"):
        verify.design_kit(classic[0], variant="liar", require=BOTH)
    assert verify.design_kit(classic[0], require="parsimonious").ok
    assert contents(classic[0]) == before


def test_an_unfinished_search_for_other_properties_is_not_replaced(tmp_path):
    kept = stopped(tmp_path, 3)
    with pytest.raises(verify.InputError, match="another search"):
        verify.design_kit(tmp_path, require="parsimonious")
    assert contents(tmp_path) == kept


def test_a_rule_that_has_changed_under_its_name_is_said_to_differ(tmp_path):
    rule, folder = tmp_path / "own.rule", tmp_path / "kit"
    rule.write_text("clue:\n  cells: |\n    . 1 .\n    1 @ 1\n    . 1 .\n", encoding="utf-8")

    def stop(state):
        if state.tiles:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        verify.design_kit(folder, variant=str(rule), require="parsimonious", jobs=1, progress=stop)
    before = contents(folder)
    rule.write_text("clue:\n  dark: 2\n", encoding="utf-8")
    with pytest.raises(verify.InputError, match="same name, but differs"):
        verify.design_kit(folder, variant=str(rule), require="parsimonious")
    assert contents(folder) == before


def assert_has_bundle(folder, bundle):
    assert verify.theorem(folder, output=bundle).ok and verify.recheck(bundle).ok


def aiming(monkeypatch, *aims):
    monkeypatch.setattr("verify.designer.kits.design.DEFAULT_AIMS", aims)


def test_by_default_the_strongest_kit_is_sought(classic, tmp_path):
    assert verify.design_kit(tmp_path, jobs=1).fallbacks == ()
    assert contents(tmp_path) == contents(classic[0])


def test_where_there_is_no_deducible_kit_the_default_falls_back_and_says_so(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("verify.designer.kits.search.LARGEST", 8)
    game = ["design", "--kit", "--clues", "2", "--jobs", "1"]
    assert cli(*game, "--require", "deducible", "-o", tmp_path / "strict").status == 1
    ran = cli(*game, "-o", tmp_path / "kit")
    assert ran.status == 0 and "falling back: no kit for `counting` and `without-flags` has the shape" in ran.out
    assert verify.theorem(tmp_path / "kit").statements["counting"]
    assert_has_bundle(tmp_path / "kit", tmp_path / "bundle")


def test_an_aim_whose_effort_is_spent_is_not_called_impossible(tmp_path, monkeypatch):
    aiming(monkeypatch, DEFAULT_AIMS[0]._replace(effort=0.1), Aim(("parsimonious",)))
    result = verify.design_kit(tmp_path, jobs=1)
    assert result.ok and result.fallbacks and all("in the default effort" in why for why in result.fallbacks)


def test_a_kit_that_need_not_be_parsimonious_gets_its_bundle(tmp_path):
    assert verify.design_kit(tmp_path / "kit", require="deducible", jobs=1).ok
    assert_has_bundle(tmp_path / "kit", tmp_path / "bundle")


def test_a_kit_that_can_have_no_bundle_is_not_called_found(tmp_path, monkeypatch):
    monkeypatch.setattr("verify.certificates.evidence.ROWS", 3)  # a crossing has four solutions
    aiming(monkeypatch, Aim(DEFAULT_AIMS[0].require, 4.5))
    states = []
    assert not verify.design_kit(tmp_path, jobs=1, progress=states.append).ok
    assert any(not state.missing for state in states) and "theorem.kit" not in contents(tmp_path)


@pytest.fixture(scope="module")
def weakest(tmp_path_factory):
    """A search that asks for no property, stopped as it has all its tiles."""

    def stop(state):
        if not state.missing:
            raise KeyboardInterrupt

    folder = tmp_path_factory.mktemp("weakest")
    with pytest.MonkeyPatch.context() as patch, pytest.raises(KeyboardInterrupt):
        aiming(patch, Aim(()))
        verify.design_kit(folder, clues=[2], jobs=1, progress=stop)
    return folder


@pytest.mark.parametrize("finished", [False, True])
def test_stored_tiles_with_useless_covered_cells_are_kept_and_get_their_bundle(weakest, tmp_path, finished):
    game, kit = variant_of(GRIDS["square"], None, [2]), copytree(weakest, tmp_path / "kit")
    folder = KitFolder(kit, game)
    draft = folder.draft(Aim(()), Deadline(None))
    spec = draft.outline.spec(JOBS["blank"][0], draft.seams, ())
    useless = dict.fromkeys(spec.board.cells(spec.board.where(BLANK)), COVERED)
    tiles = draft.tiles | {"blank": spec.filled(spec.board.changed(useless))}
    assert 2 ** len(useless) > ROWS
    if finished:
        folder.finish(tiles, ["np-complete"])
    else:
        del tiles["wire"]
        folder.keep(replace(draft, tiles=tiles))
    states = []
    result = verify.design_kit(kit, clues=[2], jobs=1, progress=states.append)
    assert result.ok and "`np-complete` only" in result.fallbacks[0]
    assert all(len(state.tiles) >= 9 for state in states)
    assert_has_bundle(kit, tmp_path / "bundle")


def test_a_time_limit_rules_nothing_out(cli, tmp_path):
    ran = cli("design", "--kit", "-o", tmp_path, "--time-limit", "0", "--format", "json")
    answer = json.loads(ran.out)
    assert (ran.status, answer["status"], answer["ruled_out"]) == (3, "undecided", [])


def test_where_no_clue_can_see_a_mine_there_is_no_kit(tmp_path, monkeypatch):
    monkeypatch.setattr("verify.designer.kits.search.LARGEST", 7)
    result = verify.design_kit(tmp_path, clues=[0], jobs=1)
    assert (result.status, result.exit_status, result.undecided) == ("none", 1, ())
    assert result.ruled_out == ("3x3", "4x4", "5x5", "6x6", "7x7") and result.conditions


def every_seam(outline):
    others = [cell for cell in outline.bands["left"] if cell != outline.port]
    for kinds in product([*Seam._fields, "safe"], repeat=len(others)):
        kind_of = dict(zip(others, kinds, strict=True)) | {outline.port: "equal"}
        yield Seam(*(frozenset(cell for cell in kind_of if kind_of[cell] == field) for field in Seam._fields))


def has_tile(outline, job, seam, require):
    outcome = Attempt(outline.spec(job, {"left": seam}, require), None, None, "0", EFFORT, (), None).run()
    assert outcome.board or outcome.impossible
    return not outcome.impossible


@pytest.mark.parametrize(
    ("grid", "names", "size", "fenced", "require", "job"),
    [
        ("square", "liar", 3, False, BOTH, "crossing"),
        ("square", "negation", 3, False, BOTH, "not"),
        ("square", "orthogonal", 4, True, "parsimonious", "not"),
        ("square", "multiple", 4, True, "parsimonious", "not"),
        ("square", "quad", 4, True, "parsimonious", "not"),
        ("hex", "liar", 4, False, BOTH, "not"),
    ],
)
def test_the_search_for_seams_finds_exactly_those_that_have_a_tile(grid, names, size, fenced, require, job):
    outline, require = TileOutline(variant_of(GRIDS[grid], names, None), size, fenced), tuple(require.split(","))
    found, aim = [], Aim(require)
    while not (outcome := SeamAttempt(outline, JOBS[job], aim, tuple(found), "0", EFFORT, None).run()).impossible:
        assert outcome.seams and outcome.seams not in found
        found.append(outcome.seams)
    possible = {seam for seam in every_seam(outline) if any(has_tile(outline, one, seam, require) for one in JOBS[job])}
    assert found and {seams["left"] for seams in found} == possible


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--kit", "--require", "claim"], "unknown property of a kit"),
        (["--kit", "--prove", "inferense"], "unknown statement"),
        (["--kit", "--variant", "liar", "--prove", "solvability"], "`solvability` has no meaning"),
        (["--kit", "--variant", "liar", "--require", "silent"], "`silent` has no meaning"),
        (["--kit", "--clues", "1", "--prove", "first-click"], "`first-click` has no meaning"),
        (["--frame", "9x9", "--claim", "true", "--prove", "inference"], "needs --kit"),
        (["--kit", "--variant", "knight", "--grid", "hex"], "is for the square grid"),
        (["--kit", "--clues", "9"], "no clue of this game"),
        (["--kit", "--frame", "9x9"], "leave out --frame"),
        (["--frame", "9x9", "--claim", "true", "--variant", "knight"], "needs a --wire"),
    ],
)
def test_bad_options(cli, tmp_path, words, cause):
    ran = cli("design", "-o", tmp_path / "out", *words)
    assert ran.status == 2 and cause in ran.err and not (tmp_path / "out").exists()


@pytest.mark.parametrize("job", ["sink", "crossing"])
def test_a_window_at_a_seam_is_kept_clear_whichever_way_the_tile_is_mirrored(job):
    """A knight's move has no middle cell, so the mirror image of its window is reckoned from the other end."""
    outline = TileOutline(variant_of(GRIDS["square"], ["anti-knight"], None), 9, fenced=False)
    board = outline.spec(JOBS[job][0], {"left": Seam(frozenset([(4, -1)]), frozenset(), frozenset())}, ()).board
    assert [board[outline.on_board(cell)] for cell in [(3, 1), (4, 1), (5, 1)]] == [NUMBER, BLANK, NUMBER]
