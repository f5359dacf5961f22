"""Counting the models of clauses with d4, which is exact: its cache compares whole formulas, and not their hashes.

d4 prints, cannot be interrupted, and crashes on older processors. So it runs in a worker process.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from importlib.util import find_spec

from verify.runtime.deadline import Deadline

MEMORY = 4 << 30  # bytes
_WAIT_STEPS = 20_000  # what each wait for the answer costs the deadline
_PAGE = str(64 << 20)  # bytes by which the cache grows; d4 would start with 4 GiB
_OPTIONS = {
    "cache": {"bucket": {"sizeFirstPage": _PAGE, "sizeAdditionalPage": _PAGE}},
    "solver": {"solverName": "minisat"},  # faster than Glucose, both on random and on long formulas
}


def is_installed() -> bool:
    """Whether d4 can be used here."""
    return sys.platform == "linux" and find_spec("py_d4") is not None


def count_models(variables: int, clauses: Sequence[Sequence[int]], deadline: Deadline) -> int | None:
    """How many values of the variables from 1 to `variables` satisfy the clauses, none of which may be empty.

    It is None if d4 fails.
    """
    from verify.runtime.worker import Worker  # noqa: PLC0415 (slow to import)

    def is_wanted() -> bool:
        deadline.spend(_WAIT_STEPS)
        return True

    tidy = [sorted(literals) for literals in map(set, clauses) if literals.isdisjoint([-x for x in literals])]
    try:
        with closing(Worker()) as worker:  # a fork would bring our own memory under the limit
            answer = worker.answer(partial(_count, variables, tidy, MEMORY), is_wanted)
    except OSError:
        return None
    return answer if isinstance(answer, int) else None


def _count(variables: int, clauses: list[list[int]], memory: int) -> int:
    import resource  # noqa: PLC0415 (not on Windows)

    os.dup2(1, 2)  # a worker's standard output goes nowhere
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    import py_d4  # noqa: PLC0415 (an optional dependency)

    memory = min([memory, *(cap for cap in resource.getrlimit(resource.RLIMIT_AS) if cap != resource.RLIM_INFINITY)])
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    sys.set_int_max_str_digits(0)
    return int(py_d4.Solver(clauses, variables, py_d4.load_options_from_dict(_OPTIONS)).count().getResult())
