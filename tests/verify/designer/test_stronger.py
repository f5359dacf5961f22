"""`design --kit` in a folder whose finished kit shows less than is asked."""

import json
from shutil import copytree

import pytest

import verify
from tests.samples import CATALOG
from tests.verify.designer.test_kits import assert_has_bundle, contents
from verify.designer.kits.aims import Aim
from verify.designer.kits.folder import KitFolder
from verify.designer.kits.jobs import JOBS
from verify.runtime.deadline import Deadline

HEX = {"grid": "hex", "jobs": 1}
FOUND = [path.parent for path in sorted(CATALOG.rglob("theorem.kit")) if b"design --kit" in path.read_bytes()]


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hex")
    assert verify.design_kit(folder, prove="solvability,inference,without-flags", **HEX).ok
    assert "with-total" not in shown(folder)
    return folder


@pytest.fixture
def kit(found, tmp_path):
    return copytree(found, tmp_path / "kit")


def shown(folder):
    return {name for name, holds in verify.theorem(folder).statements.items() if holds}


def stopped(kit):
    """The first and last states of a search for `with-total` that is stopped once it has found a new tile."""
    states = []

    def stop(state):
        states.append(state)
        if len(state.tiles) > len(states[0].tiles):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        verify.design_kit(kit, prove="with-total", progress=stop, **HEX)
    return states[0], states[-1]


def test_a_kit_gains_a_statement_and_loses_none(found, kit, tmp_path):
    states = []
    assert verify.design_kit(kit, prove="with-total", progress=states.append, **HEX).ok
    assert shown(kit) >= {*shown(found), "with-total"}
    assert "with-total" in contents(kit)["theorem.kit"] and contents(kit).keys() == contents(found).keys()
    assert states[0].tiles and states[0].missing
    for name in states[0].tiles:
        assert verify.load(kit / f"{name}.yaml").board == verify.load(found / f"{name}.yaml").board
    assert_has_bundle(kit, tmp_path / "bundle")


def test_a_kit_gains_a_property(found, kit):
    assert verify.design_kit(kit, require="silent", **HEX).ok
    assert all({"silent", "deducible"} <= {*verify.load(kit / f"{name}.yaml").require} for name in JOBS)
    assert shown(kit) >= shown(found)


def test_the_kit_stays_until_a_stronger_one_is_proved_and_the_search_goes_on(found, kit):
    _, last = stopped(kit)
    assert contents(kit).items() > contents(found).items()
    assert verify.design_kit(kit, prove="inference", **HEX).ok  # which must not forget the search
    states = []
    assert verify.design_kit(kit, prove="with-total", progress=states.append, **HEX).ok
    assert states[0].tiles == last.tiles and "search.json" not in contents(kit)


def test_a_kit_stays_if_there_is_no_stronger_one(found, kit):
    assert verify.design_kit(kit, prove="with-total", size=3, **HEX).status == "none"
    assert contents(kit).items() > contents(found).items()


def test_a_tile_in_the_state_is_not_trusted(found, kit):
    first, _ = stopped(kit)
    state = json.loads(contents(kit)["search.json"])
    state["tiles"] = {name: contents(found)[f"{name}.yaml"] for name in JOBS}
    (kit / "search.json").write_text(json.dumps(state), encoding="utf-8")
    (kit / ".kit-files").unlink()
    assert stopped(kit)[0].missing == first.missing


@pytest.mark.parametrize("tiles", [3, {"wire": 3}, {"wire": "board: ["}])
def test_damaged_tiles_in_the_state_are_refused(kit, tiles):
    stopped(kit)
    state = json.loads(contents(kit)["search.json"])
    (kit / "search.json").write_text(json.dumps(state | {"tiles": tiles}), encoding="utf-8")
    (kit / ".kit-files").unlink()
    with pytest.raises(verify.InputError, match="damaged"):
        verify.design_kit(kit, prove="with-total", **HEX)


@pytest.mark.parametrize("has_record", [True, False])
@pytest.mark.parametrize("file", ["theorem.kit", "wire.yaml"])
def test_a_kit_that_the_user_has_edited_is_not_replaced(kit, file, has_record):
    (kit / file).write_text(contents(kit)[file] + "# a note\n", encoding="utf-8")
    if not has_record:
        (kit / ".kit-files").unlink()
    before = contents(kit)
    with pytest.raises(verify.InputError, match="move or remove it"):
        verify.design_kit(kit, prove="with-total", **HEX)
    assert contents(kit) == before


@pytest.mark.parametrize("original", FOUND, ids=lambda path: path.relative_to(CATALOG).as_posix())
def test_a_search_can_start_from_a_copy_of_a_catalog_kit(tmp_path, original):
    kit = copytree(original, tmp_path / "kit")
    folder = KitFolder(kit, verify.load(kit / "wire.yaml").board.variant)
    assert folder.draft(Aim(()), Deadline(None)).is_complete
