"""Work that never looks at its deadline is stopped too. If it were not, these tests would never end."""

import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import verify
from verify.runtime.deadline import Deadline, Undecided

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a timer signal")
NOT = "catalog:square/kaye/not.yaml"


def for_ever(*_, **__):
    while True:
        with suppress(Exception):  # what catches errors must not catch the stop
            sum(range(1000))


@pytest.mark.parametrize(
    "command", ["check", "show", "export --to svg", "solve", "plane", "compile -o b", "design -o b"]
)
def test_loading_is_stopped(cli, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "a.yaml"
    path.write_text("x")
    monkeypatch.setattr("gadgets.files._decode", for_ever)
    assert cli(*command.split(), path, "--time-limit", 0.01).status == 3


def test_a_report_says_that_loading_was_stopped(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("verify.batch.check.as_gadget", for_ever)
    assert cli("report", NOT, "-o", tmp_path, "--time-limit", 0.01).status == 3


@pytest.mark.parametrize("form", ["text", "json", "junit", "github"])
def test_a_stopped_proof_is_undecided(cli, monkeypatch, form):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    monkeypatch.setattr("verify.prover.prove._decide", for_ever)
    ran = cli(NOT, "--time-limit", 0.01, "--format", form)
    assert ran.status == 3 and "the time limit ran out" in ran.out


def test_a_stopped_write_leaves_the_old_file(cli, write, monkeypatch):
    def pieces(*_):
        yield "half"
        for_ever()

    old = write("old", "a.txt")
    monkeypatch.setattr("verify.exporter.export.exported", pieces)
    assert cli("export", NOT, "--to", "svg", "-o", old, "--time-limit", 0.01).status == 3
    assert old.read_text() == "old" and os.listdir(old.parent) == ["a.txt"]


def test_the_timer_is_put_away():
    with pytest.raises(Undecided), Deadline(0).enforced():
        for_ever()
    assert signal.getsignal(signal.SIGALRM) == signal.SIG_DFL and signal.getitimer(signal.ITIMER_REAL) == (0, 0)


def test_a_finaliser_is_left_to_finish():
    finished = []

    class Solver:
        def __del__(self):
            time.sleep(0.5)  # the limit passes here
            finished.append(True)

    with pytest.raises(Undecided), Deadline(0).enforced():
        Solver()
        for_ever()
    assert finished


def test_a_programs_own_alarm_is_left_alone():
    before = signal.signal(signal.SIGALRM, for_ever)
    try:
        with Deadline(100).enforced():
            assert signal.getsignal(signal.SIGALRM) is for_ever
    finally:
        signal.signal(signal.SIGALRM, before)


def test_a_thread_may_have_a_limit():
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(verify.check, NOT, time_limit=100).result().ok
        assert thread.submit(verify.check, NOT, time_limit=0).result().exit_status == 3
