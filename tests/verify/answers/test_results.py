"""The base of every result."""

from dataclasses import dataclass

import pytest

import verify
from verify.answers.results import Finding, Result, worst
from verify.cli.arguments import COMMANDS, parser_of


@dataclass(frozen=True)
class Example(Result):
    status: str
    cells: tuple = ((0, 1), (2, 3))
    rows: tuple = (("a", "b"),)
    findings: tuple = (Finding(check="claim", message="no", fixes=(((1, 2), 3),)),)
    _private: int = 0


def test_a_field_is_a_key_of_the_json():
    found = Example("fail").to_json()
    assert found.pop("findings")[0]["fixes"] == [{"cell": [1, 2], "clue": 3}]
    assert found == {"ok": False, "status": "fail", "cells": [[0, 1], [2, 3]], "rows": [["a", "b"]]}


@pytest.mark.parametrize(("status", "code"), [("proved", 0), ("disproved", 1), ("error", 2), ("undecided", 3)])
def test_the_status_gives_truth_and_the_exit_status(status, code):
    result = Example(status)
    assert (result.exit_status, result.ok, bool(result)) == (code, code == 0, code == 0)


def test_a_missing_or_unknown_status_is_never_a_yes():
    with pytest.raises(TypeError):
        Example()
    with pytest.raises(KeyError):
        bool(Example("prooved"))


def test_the_worst_status_stands_for_all():
    assert worst([]) == worst(["fail", "error"]) == "error"
    assert worst(["pass", "undecided", "disproved"]) == "fail"
    assert worst(["pass", "undecided"]) == "undecided"
    assert worst(["pass", "known-failure"]) == "pass"


RESULTS = [one for name in verify.__all__ if isinstance(one := getattr(verify, name), type) and issubclass(one, Result)]


@pytest.mark.parametrize("kind", RESULTS)
def test_no_result_has_its_own_idea_of_success(kind):
    assert (kind.ok, kind.exit_status, kind.__bool__) == (Result.ok, Result.exit_status, Result.__bool__)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_argument_has_help(command):
    assert [action.dest for action in parser_of(command)._actions if not action.help] == []
