"""Running tasks on local processes.

Each worker has a pipe of its own. The standard pools share one, and can hang when a worker is stopped.
"""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from itertools import chain, pairwise
from multiprocessing import Pipe, Process
from multiprocessing.connection import wait
from typing import Any, TypeVar

from verify.runtime.deadline import Undecided
from verify.runtime.interrupt import STOPPING, interrupt_held, set_worker_signals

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
    workers: dict[Any, Process] = {}  # by our end of the pipe
    busy: dict[Any, int] = {}  # the chunk that was sent down each pipe
    done: dict[int, list[Result] | Exception] = {}

    def send_next_chunk(pipe: Any) -> None:
        start = next(unsent, None)
        if start is not None:
            pipe.send(tasks[start : ends[start]])
            busy[pipe] = start

    try:
        for _ in range(count):
            ours, theirs = Pipe()
            with interrupt_held(STOPPING):
                workers[ours] = Process(target=_serve, args=(work, theirs, ours), daemon=True)
                workers[ours].start()
            theirs.close()
            send_next_chunk(ours)
        for start in ends:
            while start not in done:
                ready: list[Any] = wait(busy)
                for pipe in ready:
                    done[busy.pop(pipe)] = pipe.recv()
                    send_next_chunk(pipe)
            results = done.pop(start)
            if isinstance(results, Exception):
                raise results
            yield from results
    except (EOFError, ConnectionError):
        raise Undecided("a worker process died, perhaps for lack of memory; try --jobs 1") from None
    finally:
        for pipe, worker in workers.items():
            worker.kill()
            worker.join()
            pipe.close()


def _serve(work: Callable[[Task], Result], pipe: Any, parents_end: Any) -> None:
    """A worker's life: answer each chunk of tasks with its results, or with the exception that one raised."""
    set_worker_signals()
    parents_end.close()  # so that this ends if the parent does
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):  # on Windows, Ctrl-C reaches a worker through PySAT
        while tasks := pipe.recv():
            try:
                results: list[Result] | Exception = [work(task) for task in tasks]
            except Exception as error:
                results = error
            pipe.send(results)
