"""The command under signals, closed streams, a memory cap, and beside files that have the names of its packages."""

import os
import signal
import subprocess
import sys

import pytest

from benchmarks.large import xor_chain
from tests.samples import DATA, ROOT, hard_board, hear_ctrl_c

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals, /dev/full and ulimit")
NOT = "catalog:square/kaye/not.yaml"


def shell(line, *words):
    """Run a line of shell, in which `"$@"` is the command with these words."""
    command = ["bash", "-c", line, "bash", sys.executable, "-m", "verify", *map(str, words)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)


def signalled(code, number, *words):
    """Run the code and then the command, signal it once it prints a line, and give its status and standard error."""
    script = f"import signal, sys, time\nsignal.signal({number}, signal.getsignal({number}))\n{code}\n"
    script += "from verify.cli import main\nsys.exit(main())"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, "-uc", script, *words], cwd=ROOT, preexec_fn=hear_ctrl_c, **pipes
    ) as process:
        try:
            process.stdout.readline()
            process.send_signal(number)
            _, errors = process.communicate(timeout=60)  # a worker that lived on would keep the pipes open
        finally:
            process.kill()
    return process.returncode, errors


@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGHUP", 129)])
def test_a_request_to_end_leaves_no_worker(write, name, status):
    files = [write(hard_board(), name) for name in ("a.yaml", "b.yaml")]
    heard = f"signal.signal(signal.{name}, signal.SIG_DFL)"
    assert signalled(heard, getattr(signal, name), NOT, *files, "--jobs=3") == (status, "terminated\n")


def test_a_request_to_end_leaves_no_temporary_file(tmp_path):
    slow = (
        "import verify.exporter.export as e\ndef slow(*_):\n yield 'a'\n print()\n time.sleep(100)\ne.exported = slow"
    )
    assert signalled(slow, signal.SIGTERM, "export", NOT, "--to=svg", "-o", tmp_path / "a.svg")[0] == 143
    assert not os.listdir(tmp_path)


def test_ctrl_c_within_a_solver_where_it_cannot_be_held():
    code = """
import signal, subprocess, os, sys
del signal.pthread_sigmask
from pysat.examples.genhard import PHP
from pysat.solvers import Cadical195
from verify.logic.solver import call_native
import verify.cli

def pigeons(_):
    solver = Cadical195(bootstrap_with=PHP(20).clauses)
    subprocess.Popen(["sh", "-c", f"sleep 0.5; kill -INT {os.getpid()}"])
    call_native(solver.solve_limited)

verify.cli._run = pigeons
sys.exit(verify.cli.main())
"""
    ran = subprocess.run([sys.executable, "-c", code], cwd=ROOT, preexec_fn=hear_ctrl_c, timeout=60)
    assert ran.returncode == 130


@pytest.mark.parametrize("redirection", [">&-", "2>&-", "2>/dev/full", ">&- 2>&-"])
def test_the_status_does_not_depend_on_the_streams(redirection):
    for words, status in [
        (["export", NOT, "--to=png"], 0),
        ([DATA / "xor-one-wrong-clue.yaml"], 1),
        (["show", "absent.yaml"], 2),
        (["show", NOT, "--time-limit=0"], 3),
    ]:
        ran = shell(f'"$@" {redirection} | cat >/dev/null; exit ${{PIPESTATUS[0]}}', *words)
        assert ran.returncode == status and "Traceback" not in ran.stderr


@pytest.mark.parametrize("megabytes", [120, 200, 300, 400, 600, 1000])
def test_a_bdd_under_a_memory_cap_gives_an_answer_or_is_undecided(write, megabytes):
    ran = shell(f'ulimit -v {megabytes * 1024}; "$@"', write(xor_chain(13)))
    assert ran.returncode in ((0,) if megabytes >= 600 else (0, 3)), ran.stderr


@pytest.mark.parametrize("own", ["verify.py", "gadgets.py", "gadgets/__init__.py"])
def test_beside_a_users_module_with_spawned_workers(write, own):
    write("raise SystemExit('not ours')", own)
    script = write(
        "import multiprocessing, sys\nfrom verify_gadgets import assert_proved, main\n"
        "if __name__ == '__main__':\n multiprocessing.set_start_method('spawn')\n"
        f" assert_proved({NOT!r})\n sys.exit(main())",
        "command.py",
    )
    command = [sys.executable, script, NOT, "catalog:square/kaye/wire.yaml", "--jobs=2"]
    assert subprocess.run(command, cwd=script.parent, env=os.environ | {"PYTHONPATH": str(ROOT)}).returncode == 0
