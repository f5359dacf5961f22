"""What a CI system sees."""

import json
import os
import shlex
from xml.etree import ElementTree

import jsonschema
import pytest
import xmlschema
import yaml

import verify
from gadgets.formats.gadget_file import KEYS
from tests.samples import CATALOG, EVIL, NOT, ROOT, hard_board
from verify.checks import CHECKS

KNOWN = NOT + "known_failures: {balanced: by design}\n"
SCHEMA = json.loads((ROOT / "gadgets" / "gadget.schema.json").read_text())


@pytest.fixture
def junit(cli, write, tmp_path):
    for name, text in enumerate([NOT + f"name: {EVIL}", NOT.replace("~", ""), "board: ", KNOWN, hard_board()]):
        write(text, f"{name}.yaml")
    ran = cli(tmp_path, "--format", "junit", "--time-limit", 2)
    assert ran.status == 2
    return ran.out


def test_junit_shows_only_a_proof_as_a_pass(junit):
    [suite] = ElementTree.fromstring(junit)
    assert [case[0].tag for case in suite] == ["system-out", "failure", "error", "skipped", "error"]
    assert [suite.get(key) for key in ("tests", "failures", "errors", "skipped")] == ["5", "1", "2", "1"]


@pytest.mark.skipif("JUNIT_XSD" not in os.environ, reason="JUNIT_XSD names a copy of Jenkins' junit-10.xsd")
def test_junit_is_valid(junit):
    xmlschema.validate(junit, os.environ["JUNIT_XSD"])


def test_github_annotations_and_summary(cli, write, tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(write("earlier\n", "summary.md")))
    (
        write(NOT.replace("x  3", "x  2") + f"name: {EVIL}", "g/a,b.yaml"),
        write(KNOWN.replace("by design", EVIL), "g/k.yaml"),
    )
    ran = cli(tmp_path / "g", "--format", "github")
    error, warning = (line for line in ran.out.splitlines() if "::" in line)
    assert ran.status == 1 and error.count("::") == warning.count("::") == 2
    assert error.startswith("::error file=g/a%2Cb.yaml,line=4,col=16,title=") and "%250A" in error
    assert warning.startswith("::warning file=g/k.yaml")
    summary = (tmp_path / "summary.md").read_text()
    assert summary.startswith("earlier\n## verify-gadgets") and "**failed**" in summary and "<img" not in summary


def test_the_action_and_the_hook_are_strict(cli, write, monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    script = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"][-1]["run"]
    [hook] = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert "${{" not in script
    for line in (script.splitlines()[-1].replace("$TIME_LIMIT", "60"), hook["entry"] + " $PATHS"):
        for path, status in ((write(KNOWN), 1), (CATALOG / "square" / "lee", 0)):
            assert cli(*shlex.split(line.replace("$PATHS", shlex.quote(str(path))))[1:]).status == status


def test_the_call_for_pytest(write):
    assert verify.assert_proved(write(NOT)).ok
    for text in (KNOWN, NOT.replace("~", ""), ""):
        with pytest.raises(AssertionError, match=r"gadget\.yaml:\d+"):
            verify.assert_proved(write(text))


def test_the_schema_accepts_the_catalog_and_knows_every_key():
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    validator = jsonschema.Draft7Validator(SCHEMA)
    for path in CATALOG.rglob("*.yaml"):
        validator.validate(yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader))
    assert set(SCHEMA["properties"]) == set(KEYS)
    assert set(SCHEMA["definitions"]["check"]["enum"]) == set(CHECKS), "run `make generated`"


@pytest.mark.parametrize("rule", ["wall", "mine.rule", "{clue: {modulo: 2}}", "[liar, a/b.rule, {hidden: true}]"])
def test_the_schema_takes_a_rule_by_name_by_path_or_written_out(rule):
    jsonschema.validate(yaml.safe_load(f"{NOT}variant: {rule}"), SCHEMA)


@pytest.mark.parametrize(
    "more",
    [
        "clam: x",
        "grid: cube",
        "require: [nice]",
        "format: 2",
        "parts: {a: a.yaml}",
        "variant: lair",
        "variant: {clu: 1}",
    ],
)
def test_the_schema_refuses(more):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(NOT + more), SCHEMA)
