"""Sharing tasks out among local processes."""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain, pairwise
from queue import Empty
from typing import TypeVar

from verify.runtime.interrupt import STOPPING, interrupt_held
from verify.runtime.worker import POLL, Answers, Died, Worker

Task = TypeVar("Task")
Result = TypeVar("Result")
_CHUNKS_EACH = 32  # chunks for each worker, so that all finish at about the same time
_LARGEST_CHUNK = 32  # tasks


def in_processes(
    work: Callable[[Task], Result], tasks: Sequence[Task], count: int, slow: int = 0
) -> Generator[Result, None, None]:
    """The results in order, from `count` new processes. They are killed when the generator ends or is closed.

    The last `slow` tasks are sent first, and one at a time.
    """
    size = max(1, min(len(tasks) // (_CHUNKS_EACH * count), _LARGEST_CHUNK))
    first_slow = max(0, len(tasks) - slow)
    quick_starts = range(0, first_slow, size)  # a chunk is known by the index of its first task
    slow_starts = range(first_slow, len(tasks))
    ends = dict(pairwise([*quick_starts, *slow_starts, len(tasks)]))
    unsent = chain(slow_starts, quick_starts)
    answers = Answers()
    busy: dict[Worker, int] = {}  # the chunk that each was sent
    done: dict[int, list[Result] | Exception] = {}

    def send_next_chunk(worker: Worker) -> None:
        start = next(unsent, None)
        if start is not None:
            worker.start(partial(_each, work, tasks[start : ends[start]]), answers)
            busy[worker] = start

    with ExitStack() as ending:
        # All are made first: sending starts a thread, and then it is no longer safe to fork.
        with interrupt_held(STOPPING):
            workers = [ending.enter_context(closing(Worker(may_fork=True))) for _ in range(count)]
        for worker in workers:
            send_next_chunk(worker)
        for start in ends:
            while start not in done:
                with suppress(Empty):
                    worker, answer = answers.get(timeout=POLL)
                    if isinstance(answer, Died):
                        raise Died(f"{answer}; try --jobs 1")
                    done[busy.pop(worker)] = answer
                    send_next_chunk(worker)
            results = done.pop(start)
            if isinstance(results, Exception):
                raise results
            yield from results


def _each(work: Callable[[Task], Result], tasks: Sequence[Task]) -> list[Result]:
    return [work(task) for task in tasks]
