"""Programs and files made for a release keep working. A later release may add to these, and change nothing."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import verify
from tests.release.runs import PROSE, RUNS
from tests.release.surface import FILES, flags, parameters, run

RELEASES = {release: json.loads((Path(__file__).parent / f"{release}.json").read_text()) for release in RUNS}
WRITTEN = ("written", "kit-found", "kit-search")  # by the tool, so nothing may change on the way back out
STORED = sorted(
    path for folder in (*WRITTEN, "typed", "rules", "variants", "certified") for path in (FILES / folder).glob("*.yaml")
)


def pinned(section):
    """Run a test on each entry of this section, in the record of each release."""
    entries = [
        pytest.param(release, name, then, id=f"{release}-{name}")
        for release, record in RELEASES.items()
        for name, then in record[section].items()
    ]
    return pytest.mark.parametrize(("release", "name", "then"), entries)


def assert_extends(now, then, free=PROSE, path="json"):
    """Everything that was there is there still, with the same value or, under a key in `free`, the same type."""
    if isinstance(then, dict):
        if "statements" in then and "findings" in then:  # a theorem may also say why it does not show a later statement
            later = [f"`{name}`" for name in now["statements"].keys() - then["statements"].keys()]
            now = now | {"findings": [one for one in now["findings"] if not any(n in one["message"] for n in later)]}
        for key, value in then.items():
            assert key in now, f"{path}.{key} is gone"
            if key in free:
                assert type(now[key]) is type(value), f"{path}.{key}"
            else:
                assert_extends(now[key], value, free, f"{path}.{key}")
    elif isinstance(then, list):
        assert isinstance(now, list) and len(now) == len(then), path
        for at, value in enumerate(then):
            assert_extends(now[at], value, free, f"{path}[{at}]")
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then), path


@pytest.mark.parametrize("now", [{}, {"a": []}, {"a": [{"b": 2}]}, {"a": [{"b": 1}, {"b": 1}]}, {"a": None}])
def test_the_comparison_refuses_a_loss_or_a_change(now):
    assert_extends({"a": [{"b": 1, "new": 0}]}, {"a": [{"b": 1}]})
    with pytest.raises(AssertionError):
        assert_extends(now, {"a": [{"b": 1}]})


@pytest.mark.parametrize("now", [{}, {"a": None}, {"a": 1}])
def test_a_free_key_keeps_its_type(now):
    assert_extends({"a": "new"}, {"a": "old"}, free=["a"])
    with pytest.raises(AssertionError):
        assert_extends(now, {"a": "old"}, free=["a"])


@pinned("functions")
def test_each_function_takes_what_it_took(release, name, then):
    now = parameters(getattr(verify, name))
    positional = [one for one in then if one["kind"] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional
    assert [one for one in then if one not in now] == []
    assert [one for one in now if one not in then and one["default"] is None] == []


@pinned("types")
def test_each_type_has_the_attributes_it_had(release, name, then):
    kind = getattr(verify, name)
    assert set(then) <= {*dir(kind), *getattr(kind, "__dataclass_fields__", ())}


@pinned("flags")
def test_each_command_has_the_flags_it_had(release, name, then):
    now = flags(name)
    for flag, was in then.items():
        assert set(was["choices"]) <= set(now[flag]["choices"]), flag
        assert (now[flag]["default"], now[flag]["takes a value"]) == (was["default"], was["takes a value"]), flag
    assert [flag for flag in now if now[flag]["required"] and not then.get(flag, {}).get("required")] == []


@pinned("runs")
def test_each_command_gives_the_json_it_gave(release, name, then):
    assert_extends(run(name), then, (*PROSE, *RUNS[release][name]))


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_file_opens_whole(path):
    gadget = verify.load(path)
    assert isinstance(gadget, verify.Gadget) and gadget.file == str(path)
    if path.parent.name in WRITTEN:
        stored = yaml.safe_load(path.read_text(encoding="utf-8"))
        assert yaml.safe_load(verify.export(gadget, "yaml")) == {"name": path.stem} | stored


def covered_cells(path):
    rows = yaml.safe_load(path.read_text(encoding="utf-8"))["board"].splitlines()
    cells = {(row, column): token for row, line in enumerate(rows) for column, token in enumerate(line.split())}
    return {cell for cell, token in cells.items() if token not in (".", "*") and not token.isdigit()}


def test_an_unfinished_kit_search_goes_on_from_its_tiles(tmp_path):
    folder = shutil.copytree(FILES / "kit-search", tmp_path / "kit")
    stored = {path.stem: covered_cells(path) for path in folder.glob("*.yaml")}
    states = []
    # The tiles were found with seed 0, so a search that began afresh would find others.
    found = verify.design_kit(folder, require="parsimonious,deducible", seed=5, jobs=1, progress=states.append)
    assert (found.status, found.size, len(stored)) == ("found", "6x6", 7)
    assert set(stored) <= set(states[0].tiles)
    assert found.theorem.statements["counting"] and found.theorem.statements["without-flags"]
    for name, cells in stored.items():  # finishing a tile opens the cells that never vary, and covers none
        assert covered_cells(folder / f"{name}.yaml") <= cells, name
    assert (folder / "theorem.kit").exists() and not (folder / "search.json").exists()


def test_a_stored_paper_may_have_been_edited_and_is_not_replaced(tmp_path):
    folder = shutil.copytree(FILES / "bundle", tmp_path / "bundle")
    with pytest.raises(verify.InputError, match=r"theorem\.tex: .* no record"):
        verify.theorem(FILES / "kit-found", output=folder)


def test_a_finished_kit_is_only_proved_again(tmp_path):
    folder = shutil.copytree(FILES / "kit-found", tmp_path / "kit")
    assert verify.design_kit(folder, variant="liar", require="parsimonious,deducible", seed=5, jobs=1).ok
    for stored in (FILES / "kit-found").glob("*.yaml"):
        assert yaml.safe_load((folder / stored.name).read_bytes()) == yaml.safe_load(stored.read_bytes())


def test_the_one_file_checker_accepts_what_was_stored(cli, write):
    script = write(cli("recheck", "--script").out, "recheck.py")
    stored = ["certificates", "designs", "one-for-each-row", "bundle", "proofs/by-parts.json", "proofs/rule-table.json"]
    ran = subprocess.run([sys.executable, "-I", script, *stored], cwd=FILES, capture_output=True, timeout=60)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_an_input_error_has_its_place():
    with pytest.raises(verify.InputError) as raised:
        verify.loads("board: |\n  1 ?\ngrid: round\n", file="a.yaml")
    error = raised.value
    assert (error.file, error.line, error.column, type(error.message)) == ("a.yaml", 3, 7, str)


def test_an_editor_has_its_address():
    with verify.edit(browser=False) as editor:
        assert editor.url.startswith("http://")
