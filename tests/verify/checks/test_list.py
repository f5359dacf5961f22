"""A file with one record is all that a property needs."""

import os
import shutil
import subprocess
import sys

import pytest

import verify
from tests.samples import NOT, ROOT
from verify.checks import CHECKS
from verify.checks.check import Check, Fault


def _faults(subject):
    for index, variable in subject.variable.items():
        if subject.solutions.find([-variable]) is None:
            yield Fault("never safe", subject.board.cell(index))


@pytest.fixture
def thrifty(monkeypatch):
    monkeypatch.setitem(CHECKS, "thrifty", Check(name="thrifty", meaning="", faults=_faults, is_property=True))


def test_files_verdicts_and_design_know_a_new_property(thrifty):
    forced = "board: |\n  1 1 1\n  1 _ 1\n  1 1 1\nclaim: true\nrequire: thrifty\n"
    assert verify.check(verify.loads(NOT)).gadgets[0].properties["thrifty"] is True
    [finding] = verify.check(verify.loads(forced.replace("_", "?"))).gadgets[0].findings
    assert (finding.check, finding.line, finding.column) == ("thrifty", 3, 5)
    assert "1 * 1" in verify.design(verify.loads_spec(forced)).text


def test_a_property_that_is_not_in_the_list_is_refused():
    with pytest.raises(verify.InputError, match="unknown property `thrifty`"):
        verify.loads(NOT + "require: thrifty")


def test_a_new_file_is_found_with_no_list_to_edit(tmp_path):
    shutil.copytree(ROOT / "verify", tmp_path / "verify")
    record = "CHECK = Check('thrifty', '', lambda _: iter([Fault('no', 'board')]), is_property=True)"
    (tmp_path / "verify/checks/thrifty.py").write_text(f"from verify.checks.check import Check, Fault\n{record}")
    (tmp_path / "not.yaml").write_text(NOT)
    command, environment = [sys.executable, "-m", "verify", "not.yaml"], os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True)
    assert "not thrifty" in done.stdout
