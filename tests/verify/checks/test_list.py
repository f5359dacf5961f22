"""A record in the list is all that a property needs."""

import pytest

import verify
from tests.samples import NOT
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
