"""Counting the models of clauses with d4, which is exact: its cache compares whole formulas, and not their hashes.

d4 prints, and cannot be interrupted. So it runs in a process of its own, which is killed at the deadline or on Ctrl-C.
"""

import json
import os
import re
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
_WHOLE_ANSWER = re.compile(rb"count ([0-9a-f]+)\n")
_WAIT = 0.05  # seconds between two looks at the deadline
_WAIT_STEPS = 50_000


def is_installed() -> bool:
    """Whether d4 can be used here."""
    return sys.platform == "linux" and find_spec("py_d4") is not None


def count_models(variables: int, clauses: Sequence[Sequence[int]], deadline: Deadline) -> int:
    """How many values of the variables from 1 to `variables` satisfy the clauses, none of which may be empty."""
    tidy = [sorted(literals) for literals in map(set, clauses) if literals.isdisjoint([-x for x in literals])]
    try:
        answer = _run({"variables": variables, "clauses": tidy, "memory": MEMORY, "parent": os.getpid()}, deadline)
    except OSError as error:
        raise Undecided(f"the counter could not be run: {error.strerror}") from None
    # The exit status is not enough: native code may exit with 0, and a parent that ignores SIGCHLD always reads 0.
    whole = _WHOLE_ANSWER.fullmatch(answer or b"")
    if whole is None:
        raise Undecided(f"the counter stopped, perhaps because it needs more than {MEMORY / 2**30:g} GiB of memory")
    return int(whole[1], 16)


def _run(request: object, deadline: Deadline) -> bytes | None:
    """What the program writes, or None if it fails."""
    with TemporaryFile("w+") as question, TemporaryFile() as answer:
        json.dump(request, question)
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
        answer.seek(0)
        return answer.read() if process.returncode == 0 else None
