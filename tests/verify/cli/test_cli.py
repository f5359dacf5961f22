import os
import signal
import subprocess
import sys

import pytest

import verify
from tests.samples import NOT, ROOT, hard_board, hear_ctrl_c


def test_json_has_the_documented_shape(cli, write):
    ran = cli("check", write("name: kaye-not\n" + NOT), "--format", "json")
    [gadget] = ran.json["gadgets"]
    assert (ran.status, ran.json["ok"]) == (0, True)
    expected = {
        "kind": "gadget",
        "name": "kaye-not",
        "status": "pass",
        "grid": "square",
        "rows": 5,
        "columns": 12,
        "covered": 8,
        "ports": {"x": "in", "y": "out"},
        "table": [{"ports": {"x": 0, "y": 1}, "solutions": "1"}, {"ports": {"x": 1, "y": 0}, "solutions": "1"}],
        "findings": [],
    }
    assert {key: gadget[key] for key in expected} == expected


@pytest.mark.parametrize(
    "words",
    [["--engine", "nope", "x"], ["show", "absent"], ["check"], ["x.yaml", "--jobs", "0"], ["x.y", "--time-limit=nan"]],
)
def test_usage_errors_are_json_too(cli, words):
    ran = cli(*words, "--format", "json")
    assert (ran.status, ran.json["ok"], ran.err) == (2, False, "")


@pytest.mark.parametrize(
    ("statuses", "code"),
    [("pass known-failure", 0), ("pass undecided", 3), ("undecided fail", 1), ("fail error undecided", 2), ("", 2)],
)
def test_the_worst_status_wins(statuses, code):
    verdicts = tuple(verify.Verdict(name="", file="", status=status) for status in statuses.split())
    assert verify.Run(gadgets=verdicts).exit_status == code


def test_parallel_output_is_the_same(cli):
    paths = "catalog:square/ctf", ROOT / "tests" / "data", "catalog:square/lee", "absent.yaml"
    assert cli(*paths, "--jobs", 2) == cli(*paths, "--jobs", 1)


def test_show_needs_no_claim_and_suggests_one(cli, write, monkeypatch):
    path = write(NOT.replace("claim: y = ~x", ""))
    ran = cli("show", path, "--solutions")
    assert ran.status == 0
    assert "claim: y = ~x" in ran.out and ran.out.count("solution ") == 2 and "\x1b" not in ran.out
    listed = cli("show", path, "--solutions", "--format", "json").json["solutions"]
    assert listed[1] == {"ports": {"x": 1, "y": 0}, "mines": [[2, 0], [2, 3], [2, 7], [2, 10]]}
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[" in cli("show", path).out


def test_text_from_a_file_cannot_steer_the_terminal(cli, write):
    evil = r'"\e]0;x\a\n::error::x\u202e ##[error]"'
    good = write(f"{NOT}title: {evil}\nknown_failures: {{balanced: {evil}}}\n", "::a\x1b.yaml")
    bad = write(f"{NOT}{evil}: 1\n", "b.yaml")
    for ran in (cli(good.parent), cli("show", good), cli("show", bad)):
        assert not any(mark in ran.out + ran.err for mark in ("\x1b", "\a", "\u202e", "::", "##["))


def test_a_crash_is_not_a_no(cli, monkeypatch):
    monkeypatch.setattr("verify.batch.check.prove", lambda *_: 1 / 0)
    assert cli("catalog:square/kaye/not.yaml").status == 70


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
@pytest.mark.parametrize("options", ["--engine=auto", "--engine=sat", "--engine=z3", "--jobs=2"])
def test_progress_shows_on_a_terminal_and_ctrl_c_stops_the_work(write, options):
    write(hard_board(), "a.yaml")
    command = [sys.executable, "-m", "verify", write(hard_board(), "b.yaml").parent, options]
    screen, terminal = os.openpty()
    with subprocess.Popen(
        command, cwd=ROOT, preexec_fn=hear_ctrl_c, stdout=subprocess.PIPE, stderr=terminal
    ) as process:
        os.close(terminal)
        try:
            seen = b""
            while b"(2 s)" not in seen and b"(3 s)" not in seen and seen.count(b" s)") < 5:
                seen += os.read(screen, 1000)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        finally:
            process.kill()
            os.close(screen)
