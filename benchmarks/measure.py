"""Timing whole processes side by side."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
OURS = [sys.executable, "-m", "verify"]
BASELINE = [sys.executable, ROOT / "benchmarks" / "plain_pysat.py"]


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def once(command, status=0):
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, cwd=ROOT)
        _, code, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(code)
        if process.returncode != status:
            sys.exit(f"{command[:6]} exited with {process.returncode}, not {status}")
        output.seek(0)
        return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output.read().decode())


def side_by_side(*commands, runs=11):
    """Median time and peak memory of each command. They take turns, so that a busy moment slows all alike."""
    for package in ("gadgets", "verify"):  # as an installed copy would be
        compileall.compile_dir(ROOT / package, quiet=1)
    rounds = [[once(command) for command in commands] for _ in range(runs)]
    return [
        Cost(median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs), costs[0].output)
        for costs in zip(*rounds, strict=True)
    ]


def report(what, ours, other=None, target=""):
    ratio = f", {ours.seconds / other.seconds:.3g} x the other's {other.seconds:.3f} s" if other else ""
    print(f"{what}: {ours.seconds:.3f} s{ratio}, {ours.megabytes:.0f} MB" + f"  [{target}]" * bool(target), flush=True)
