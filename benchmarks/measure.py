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

ROOT = Path(__file__).resolve().parent.parent
OURS = [sys.executable, "-m", "verify"]  # `-m` takes the package from the working folder
BASELINE = [sys.executable, ROOT / "benchmarks" / "plain_pysat.py"]
MAXRSS_PER_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10  # macOS counts bytes, and Linux kilobytes


class Cost(NamedTuple):
    """What a process took, and what it printed."""

    seconds: float  # by the clock
    cpu_seconds: float  # user and system, with the workers that it waited for
    megabytes: float
    output: str


def once(command, status=0, folder=ROOT):
    """Run a command in a folder and give its cost. Stop the benchmark unless it exits with `status`."""
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, cwd=folder)
        _, code, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(code)
        if process.returncode != status:
            sys.exit(f"{command[:6]} in {folder} exited with {process.returncode}, not {status}")
        output.seek(0)
        return Cost(
            seconds=seconds,
            cpu_seconds=usage.ru_utime + usage.ru_stime,
            megabytes=usage.ru_maxrss / MAXRSS_PER_MEGABYTE,
            output=output.read().decode(),
        )


def side_by_side(*commands, runs=11, status=0, folders=None):
    """Median times and peak memory of each command. They take turns, so that a busy moment slows all alike.

    `folders` has a working folder for each command; by default all run in this repository.
    """
    folders = folders or [ROOT] * len(commands)
    for folder in set(folders):
        for package in ("gadgets", "verify"):  # as an installed copy would be
            compileall.compile_dir(folder / package, quiet=1)
    costs = [[] for _ in commands]
    for _ in range(runs):
        for command, folder, so_far in zip(commands, folders, costs, strict=True):
            so_far.append(once(command, status, folder))
    return [_summary(of_command) for of_command in costs]


def _summary(costs):
    return Cost(
        seconds=median(cost.seconds for cost in costs),
        cpu_seconds=median(cost.cpu_seconds for cost in costs),
        megabytes=max(cost.megabytes for cost in costs),
        output=costs[0].output,
    )


def report(what, ours, other=None, target=""):
    """Print one cost, with its ratio to another and the target if there are any."""
    line = f"{what}: {ours.seconds:.3f} s"
    if other:
        line += f", {ours.seconds / other.seconds:.3g} x the other's {other.seconds:.3f} s"
    line += f", {ours.megabytes:.0f} MB"
    if target:
        line += f"  [{target}]"
    print(line, flush=True)
