"""Running independent tasks here, on local processes or on a Dask cluster, with the results in order."""

import os
from collections.abc import Callable, Generator, Sequence
from time import monotonic
from typing import Self, TypeVar

from gadgets.errors import InputError
from verify.runtime.deadline import Deadline

Task = TypeVar("Task")
Result = TypeVar("Result")
_WORTH_IT = 0.3  # seconds of work that repay starting processes and sending results back
_SAMPLE = 0.015  # seconds of work from which the pace is judged


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Workers:
    """Where tasks run: on `jobs` processes or, inside a `with` block, on the cluster at `scheduler`.

    With `jobs` None, tasks run here until their pace shows that every core is worth using.
    """

    def __init__(self, jobs: int | None = 1, scheduler: str | None = None) -> None:
        if jobs is not None and jobs < 1:
            raise InputError("the number of jobs must be 1 or more")
        self.jobs = jobs
        self.scheduler = scheduler
        self._connected = False
        self._tasks_done = 0
        self._seconds_spent = 0.0

    def __enter__(self) -> Self:
        if self.scheduler is not None:
            from verify.runtime.cluster import Cluster  # noqa: PLC0415 (slow to import)

            self._cluster = Cluster(self.scheduler)
            self._connected = True
        return self

    def __exit__(self, *_: object) -> None:
        if self._connected:
            self._cluster.close()

    @property
    def count(self) -> int:
        """How many tasks can run at once."""
        return self._cluster.threads() if self._connected else self.jobs or cores()

    def run(
        self, work: Callable[[Task], Result], tasks: Sequence[Task], deadline: Deadline | None = None, slow: int = 0
    ) -> Generator[Result, None, None]:
        """The result of `work` on each task, in order. Closing the generator drops the tasks that are left.

        Tasks keep their own time; `deadline` only bounds the wait for a cluster. The last `slow` tasks are known to
        be long, so local processes start with them.
        """
        if self._connected:
            yield from self._cluster.run(work, tasks, deadline or Deadline())
            return
        for at, task in enumerate(tasks):
            count = self._processes_for(len(tasks) - at, slow)
            if count > 1:
                from verify.runtime.worker import in_processes  # noqa: PLC0415 (slow to import)

                yield from in_processes(work, tasks[at:], count, slow)
                return
            start = monotonic()
            result = work(task)
            self._tasks_done += 1
            self._seconds_spent += monotonic() - start
            yield result

    def _processes_for(self, tasks_left: int, slow: int) -> int:
        if self.jobs is not None:
            return min(self.jobs, tasks_left)
        if slow:
            return min(cores(), tasks_left)
        if self._seconds_spent <= _SAMPLE:
            return 1
        seconds_left = tasks_left * self._seconds_spent / self._tasks_done
        return min(cores(), tasks_left) if seconds_left > _WORTH_IT else 1
