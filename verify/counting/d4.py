"""Counting the models of clauses with d4, which is exact: its cache compares whole formulas, and not their hashes.

d4 prints, and cannot be interrupted. So it runs in a process of its own, which is killed at the deadline or on Ctrl-C.
"""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryFile

from verify.runtime.deadline import Deadline, Undecided

MEMORY = 4 << 30  # bytes
_PROGRAM = Path(__file__).with_name("d4_process.py")
_WAIT = 0.05  # seconds between two looks at the deadline
_WAIT_STEPS = 50_000


def is_installed() -> bool:
    """Whether d4 can be used here."""
    return sys.platform == "linux" and find_spec("py_d4") is not None


def count_models(variables: int, clauses: Sequence[Sequence[int]], deadline: Deadline) -> int:
    """How many values of the variables from 1 to `variables` satisfy the clauses, none of which may be empty."""
    tidy = [sorted(literals) for literals in map(set, clauses) if literals.isdisjoint([-x for x in literals])]
    with TemporaryFile("w+") as question, TemporaryFile("w+") as answer:
        json.dump({"variables": variables, "clauses": tidy, "memory": MEMORY, "parent": os.getpid()}, question)
        question.seek(0)
        # -P keeps this folder's modules from hiding those of the standard library.
        command = [sys.executable, "-P", str(_PROGRAM)]
        process = subprocess.Popen(command, stdin=question, stdout=answer, stderr=subprocess.DEVNULL, process_group=0)
        try:
            while process.returncode is None:
                with suppress(subprocess.TimeoutExpired):
                    process.wait(_WAIT)
                deadline.spend(_WAIT_STEPS)
        finally:
            process.kill()
            process.wait()
        if process.returncode != 0:
            raise Undecided(f"the counter stopped, perhaps because it needs more than {MEMORY / 2**30:g} GiB of memory")
        answer.seek(0)
        return int(answer.read(), 16)
