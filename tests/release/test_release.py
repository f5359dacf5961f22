"""Programs and files made for release 9712fde keep working. A later release may add to these, and change nothing."""

import json
from pathlib import Path

import pytest
import yaml

import verify
from tests.release.surface import FILES, flags, parameters, run

RELEASE = json.loads((Path(__file__).parent / "9712fde.json").read_text())
PROSE = ("message", "error", "reason", "no_certificate")  # these may be reworded
STORED = sorted(path for folder in ("written", "typed", "rules") for path in (FILES / folder).glob("*.yaml"))


def assert_extends(now, then, path="json"):
    """Everything that was there is there still, with the same value."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{path}.{key} is gone"
            if key in PROSE:
                assert type(now[key]) is type(value), f"{path}.{key}"
            else:
                assert_extends(now[key], value, f"{path}.{key}")
    elif isinstance(then, list):
        assert isinstance(now, list) and len(now) == len(then), path
        for at, value in enumerate(then):
            assert_extends(now[at], value, f"{path}[{at}]")
    else:
        assert now == (pytest.approx(then) if isinstance(then, float) else then), path


@pytest.mark.parametrize("now", [{}, {"a": []}, {"a": [{"b": 2}]}, {"a": [{"b": 1}, {"b": 1}]}, {"a": None}])
def test_the_comparison_refuses_a_loss_or_a_change(now):
    assert_extends({"a": [{"b": 1, "new": 0}]}, {"a": [{"b": 1}]})
    with pytest.raises(AssertionError):
        assert_extends(now, {"a": [{"b": 1}]})


@pytest.mark.parametrize("name", RELEASE["functions"])
def test_each_function_takes_what_it_took(name):
    then, now = RELEASE["functions"][name], parameters(getattr(verify, name))
    positional = [one for one in then if one["kind"] != "KEYWORD_ONLY"]
    assert now[: len(positional)] == positional
    assert [one for one in then if one not in now] == []
    assert [one for one in now if one not in then and one["default"] is None] == []


@pytest.mark.parametrize("name", RELEASE["types"])
def test_each_type_has_the_attributes_it_had(name):
    kind = getattr(verify, name)
    assert set(RELEASE["types"][name]) <= {*dir(kind), *getattr(kind, "__dataclass_fields__", ())}


@pytest.mark.parametrize("command", RELEASE["flags"])
def test_each_command_has_the_flags_it_had(command):
    now = flags(command)
    for name, then in RELEASE["flags"][command].items():
        assert set(then["choices"]) <= set(now[name]["choices"])
        assert (now[name]["default"], now[name]["takes a value"]) == (then["default"], then["takes a value"])
    assert [name for name in now if now[name]["required"] and name not in RELEASE["flags"][command]] == []


@pytest.mark.parametrize("line", RELEASE["runs"])
def test_each_command_gives_the_json_it_gave(line):
    assert_extends(run(line), RELEASE["runs"][line])


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_file_opens_whole(path):
    gadget = verify.load(path)
    assert isinstance(gadget, verify.Gadget) and gadget.file == str(path)
    if path.parent.name == "written":  # by `export`, `design` or `compile`, so nothing may change on the way back out
        stored = yaml.safe_load(path.read_text(encoding="utf-8"))
        assert yaml.safe_load(verify.export(gadget, "yaml")) == {"name": path.stem} | stored
