"""The worker process, in each of its uses."""

import os
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pytest

from tests.samples import ROOT
from verify.counting import count as d4
from verify.runtime.deadline import Undecided
from verify.runtime.worker import Worker

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it forks, or reads /proc")
needs_d4 = pytest.mark.skipif(not d4.d4_is_installed(), reason="d4solver is not installed")
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
THREAD = "import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()\n"  # so, no fork
SOLVE = """
import os, pathlib, pysat.examples.genhard, pysat.solvers

def solve(*_):
    solver = pysat.solvers.Cadical195(bootstrap_with=pysat.examples.genhard.PHP(20).clauses)
    pathlib.Path(f"{os.getpid()}.pid").touch()
    solver.solve()
"""
JOBS = "from verify.runtime.workers import Workers\n"
POOL = "from verify.editor.draft import Pool\n"
D4 = "from verify.counting import count as d4\nfrom verify.runtime.deadline import Deadline\n"


def output_of(script):
    command = [sys.executable, script]
    ran = subprocess.run(command, cwd=script.parent, env=ENVIRONMENT, capture_output=True, text=True, timeout=100)
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout.split()


CHECK = "print(verify.check('catalog:square/kaye/not.yaml', 'catalog:square/kaye/wire.yaml', jobs=2).ok)"
KIT = "import verify.designer.kits.search as search; search.LARGEST = 5\n"
KIT += "print(verify.design_kit('kit', clues=[0], jobs=2).status == 'none')"


@pytest.mark.parametrize(
    "use",
    [
        pytest.param(CHECK, id="check"),
        pytest.param(THREAD + CHECK, id="check with a thread"),
        pytest.param(KIT, id="design_kit"),
        pytest.param(THREAD + KIT, id="design_kit with a thread"),
        pytest.param(POOL + "print(Pool(int).run(int, lambda: True) == 0)", id="editor"),
        pytest.param(D4 + "print(d4.count_models(2, [[1, 2]], Deadline()) == 3)", id="d4", marks=needs_d4),
    ],
)
def test_a_script_with_no_guard_runs_once(write, use):
    start = "import multiprocessing, verify\nmultiprocessing.set_start_method('spawn')\n"
    script = write(f"{start}print('ran', file=open('log', 'a'), flush=True)\nprint('start')\n{use}", "script.py")
    assert output_of(script) == ["start", "True"]
    assert script.with_name("log").read_text() == "ran\n"


@on_linux
@pytest.mark.parametrize(("start", "forked"), [("", "True"), (THREAD, "False")], ids=["alone", "with a thread"])
def test_every_round_forks_unless_the_program_has_threads(write, start, forked):
    write("import sys\ndef is_fork(_): return hasattr(sys, 'mark')", "asked.py")
    rounds = "for _ in range(3): print(*Workers(2).run(asked.is_fork, [1, 2]))"
    assert output_of(write(f"{start}{JOBS}import asked, sys\nsys.mark = 1\n{rounds}", "script.py")) == [forked] * 6


def test_a_script_may_end_with_work_under_way(write):
    script = f"{JOBS}import time\nresults = Workers(2).run(time.sleep, [0, 600, 600])\nprint(next(results))"
    assert output_of(write(script, "script.py")) == ["None"]


def status(pid):
    """The fields of /proc/PID/stat from the state on. A process that has gone is like a zombie."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ["Z", "0"]


def children(parent):
    return [int(pid) for pid in os.listdir("/proc") if pid.isdigit() and status(pid)[1] == str(parent)]


def wait_until(condition, seconds):
    end = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.02)


@on_linux
@pytest.mark.parametrize(
    ("use", "solving"),
    [
        pytest.param(JOBS + "list(Workers(2).run(hard.solve, [1, 2]))", 2, id="forked jobs"),
        pytest.param(THREAD + JOBS + "list(Workers(2).run(hard.solve, [1, 2]))", 2, id="jobs with a thread"),
        pytest.param(POOL + "Pool(int).run(hard.solve, lambda: True)", 1, id="editor"),
        pytest.param(
            D4 + "d4.count_models(420, hard.pysat.examples.genhard.PHP(20).clauses, Deadline())",
            0,
            id="d4",
            marks=needs_d4,
        ),
    ],
)
def test_workers_die_with_a_killed_parent_in_the_middle_of_a_native_solve(write, use, solving):
    folder = write(SOLVE, "hard.py").parent
    command = [sys.executable, write(f"import hard\n{use}", "script.py")]

    def is_solving():
        ticks = [int(status(pid)[11]) for pid in children(parent.pid)]
        return len(list(folder.glob("*.pid"))) == solving and max(ticks, default=0) >= 50

    workers = []
    with subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stderr=subprocess.PIPE) as parent:
        try:
            wait_until(is_solving, 60)
            workers = children(parent.pid)
            parent.kill()
            wait_until(lambda: all(status(pid)[0] == "Z" for pid in workers), 10)
        except BaseException:
            parent.kill()
            for pid in workers:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            raise
        assert workers and parent.stderr.read() == b""


@on_linux
def test_a_worker_whose_parent_went_before_it_started_does_no_work(tmp_path):
    lifeline, held = os.pipe()
    os.close(held)
    command = [sys.executable, "-c", f"from verify.runtime.worker import main; main({lifeline})"]
    work = pickle.dumps((tmp_path / "done").touch)
    ran = subprocess.run(command, env=ENVIRONMENT, input=work, pass_fds=[lifeline], capture_output=True, timeout=60)
    os.close(lifeline)
    assert ran.stderr == b"" and not (tmp_path / "done").exists()


def test_a_worker_outlives_the_thread_that_made_it_and_survives_errors():
    with ThreadPoolExecutor(1) as thread:
        worker = thread.submit(Worker).result()
    with closing(worker):
        assert isinstance(worker.answer(partial(int, "x"), lambda: True), ValueError)
        assert worker.answer(partial(os.write, 1, b"noise"), lambda: True) == 5
        assert isinstance(worker.answer(partial(os._exit, 0), lambda: True), Undecided)
