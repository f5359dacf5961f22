"""The program that `d4.py` runs. It reads clauses as JSON, and writes one line: `count` and a hexadecimal number."""

import ctypes
import json
import os
import signal
import sys

_SET_PARENT_DEATH_SIGNAL = 1  # PR_SET_PDEATHSIG
_PAGE = str(64 << 20)  # bytes by which the cache grows; d4 would start with 4 GiB
_OPTIONS = {
    "cache": {"bucket": {"sizeFirstPage": _PAGE, "sizeAdditionalPage": _PAGE}},
    "solver": {"solverName": "minisat"},  # faster than Glucose, both on random and on long formulas
}


def main() -> None:
    """Count, within the limit on memory, and no longer than the parent lives."""
    import resource  # noqa: PLC0415 (not on Windows)

    import py_d4  # noqa: PLC0415 (not on every platform)

    question = json.load(sys.stdin)
    ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    if os.getppid() != question["parent"]:
        sys.exit(1)
    caps = [cap for cap in resource.getrlimit(resource.RLIMIT_AS) if cap != resource.RLIM_INFINITY]
    memory = min([question["memory"], *caps])
    resource.setrlimit(resource.RLIMIT_AS, (memory, memory))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.set_int_max_str_digits(0)

    with os.fdopen(os.dup(sys.stdout.fileno()), "w") as answer:
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # where d4 prints its statistics
        options = py_d4.load_options_from_dict(_OPTIONS)
        count = py_d4.Solver(question["clauses"], question["variables"], options).count().getResult()
        answer.write(f"count {int(count):x}\n")


if __name__ == "__main__":
    main()
