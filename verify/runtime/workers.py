"""Running independent tasks here, on local processes or on a Dask cluster, with the results in order."""

import os
import signal
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any, Self, TypeVar

from gadgets.errors import InputError, quote
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.interrupt import interrupt_held

Task = TypeVar("Task")
Result = TypeVar("Result")
_WORTH_IT = 0.3  # seconds of work that repay starting processes and sending results back
_CONNECT = 10  # seconds
_ABANDONED = 60  # seconds that a cluster may be without workers


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """With `jobs` None, tasks run here until their pace shows that every core is worth using."""

    def __init__(self, jobs: int | None = 1, scheduler: str | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise InputError("the number of jobs must be 1 or more")
        self.jobs, self.scheduler = jobs, scheduler
        self._client: Any = None
        self._done, self._spent = 0, 0.0

    def __enter__(self) -> Self:
        if self.scheduler is not None:
            self._client = _connect(self.scheduler)
        return self

    def __exit__(self, *_: object) -> None:
        if self._client:
            self._client.close()

    def run(
        self, work: Callable[[Task], Result], tasks: Sequence[Task], deadline: Deadline | None = None
    ) -> Generator[Result, None, None]:
        """Tasks keep their own time; `deadline` bounds the wait for a cluster. Closing this drops the tasks left."""
        if self._client:
            yield from _on_cluster(self._client, work, tasks, deadline or Deadline())
            return
        for at, task in enumerate(tasks):
            workers = min(self.jobs or cores(), left := len(tasks) - at)
            worth_it = self._spent > _WORTH_IT / 20 and self._spent * left > _WORTH_IT * self._done
            if workers > 1 and (self.jobs or worth_it):
                yield from _in_processes(work, tasks[at:], workers)
                return
            start = monotonic()
            result = work(task)
            self._done, self._spent = self._done + 1, self._spent + monotonic() - start
            yield result


def _in_processes(work: Callable[[Task], Result], tasks: Sequence[Task], count: int) -> Generator[Result, None, None]:
    """Each worker has a pipe of its own. The standard pools share one, and can hang when a worker is stopped."""
    from multiprocessing import Pipe, Process
    from multiprocessing.connection import wait

    size = max(1, min(len(tasks) // (32 * count), 32))
    starts = range(0, len(tasks), size)
    todo, workers = iter(starts), {}
    busy: dict[Any, int] = {}
    done: dict[int, list[Result] | Exception] = {}

    def feed(pipe: Any) -> None:
        if (start := next(todo, None)) is not None:
            pipe.send(tasks[start : start + size])
            busy[pipe] = start

    try:
        for _ in range(count):
            ours, theirs = Pipe()
            with interrupt_held():
                workers[ours] = Process(target=_serve, args=(work, theirs, ours), daemon=True)
                workers[ours].start()
            theirs.close()
            feed(ours)
        for start in starts:
            while start not in done:
                ready: list[Any] = wait(busy)
                for pipe in ready:
                    done[busy.pop(pipe)] = pipe.recv()
                    feed(pipe)
            if isinstance(results := done.pop(start), Exception):
                raise results
            yield from results
    except (EOFError, ConnectionError):
        raise Undecided("a worker process died, perhaps for lack of memory; try --jobs 1") from None
    finally:
        for pipe, worker in workers.items():
            worker.kill()
            worker.join()
            pipe.close()


def _serve(work: Callable[[Task], Result], pipe: Any, parents: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parents.close()  # so that this ends if the parent does
    with suppress(EOFError, ConnectionError):
        while tasks := pipe.recv():
            try:
                results: list[Result] | Exception = list(map(work, tasks))
            except Exception as error:
                results = error
            pipe.send(results)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "--scheduler needs Dask: in a clone of verify-gadgets, run `pip install '.[cluster]'`"
        ) from None
    try:
        return Client(address or "?", timeout=_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach the scheduler at {quote(address)}: {error}") from None


def _on_cluster(
    client: Any, work: Callable[[Task], Result], tasks: Sequence[Task], deadline: Deadline
) -> Generator[Result, None, None]:
    from concurrent.futures import CancelledError

    from distributed import KilledWorker

    # Each task goes as one opaque call, since Dask would take a dataclass apart and rebuild it.
    futures = [client.submit(partial(work, task), pure=False, priority=-at) for at, task in enumerate(tasks)]
    try:
        staffed = monotonic()
        for future in futures:
            while not future.done():
                with suppress(TimeoutError):
                    future.exception(0.2)
                deadline.spend()
                if not future.done() and not client.nthreads():
                    if monotonic() - staffed > _ABANDONED:
                        raise Undecided(f"the cluster has had no worker for {_ABANDONED} s")
                else:
                    staffed = monotonic()
            yield future.result()
    except (KilledWorker, CancelledError, OSError, ModuleNotFoundError) as error:
        raise Undecided(f"the cluster could not finish the work: {error!r:.200}") from None
    finally:
        for future in futures:
            future.release()
