"""Running independent tasks on several cores, with the results in order."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from time import monotonic
from typing import TypeVar

from gadgets.errors import InputError
from verify.deadline import Undecided

Task = TypeVar("Task")
Result = TypeVar("Result")
_WORTH_IT = 0.3  # seconds of work that repay starting processes and sending results back


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_all(work: Callable[[Task], Result], tasks: Sequence[Task], jobs: int | None) -> Iterator[Result]:
    """With `jobs` None, tasks run here until their pace shows that every core is worth using."""
    if jobs is not None and jobs < 1:
        raise InputError("the number of jobs must be 1 or more")
    start, done, workers = monotonic(), 0, jobs or cores()
    while done < len(tasks):
        spent, left = monotonic() - start, len(tasks) - done
        if workers > 1 and left > 1 and (jobs or (spent > _WORTH_IT / 10 and spent * left > _WORTH_IT * done)):
            yield from _in_processes(work, tasks[done:], min(workers, left))
            return
        yield work(tasks[done])
        done += 1


def _in_processes(work: Callable[[Task], Result], tasks: Sequence[Task], workers: int) -> Iterator[Result]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(work, tasks, chunksize=max(1, len(tasks) // (16 * workers)))
    except BrokenExecutor:
        raise Undecided("a worker process died, perhaps for lack of memory; try --jobs 1") from None
    finally:
        for worker in set(active_children()) - others:  # the pool itself would wait for their tasks to end
            worker.terminate()
        pool.shutdown(cancel_futures=True)
