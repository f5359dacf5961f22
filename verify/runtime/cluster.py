"""Running tasks on a Dask cluster."""

import logging
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError
from contextlib import ExitStack, suppress
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from gadgets.errors import InputError, quote
from verify.runtime.deadline import Deadline, Undecided

Task = TypeVar("Task")
Result = TypeVar("Result")
_CONNECT = 10  # seconds
_CLOSE = 2  # seconds
_POLL = 0.2  # seconds between looks at the deadline
_ABANDONED = 60  # seconds that a cluster may be without workers


def _is_never_shown(_: logging.LogRecord) -> bool:
    return False


class Cluster:
    """A connection to a scheduler. Raises `InputError` if Dask is missing or the scheduler cannot be reached."""

    def __init__(self, address: str) -> None:
        try:
            from distributed import Client  # noqa: PLC0415 (an optional dependency)
        except ImportError:
            message = "--scheduler needs Dask: in a clone of verify-gadgets, run `pip install '.[cluster]'`"
            raise InputError(message) from None
        self._cleanup = ExitStack()
        log = logging.getLogger("distributed.client")
        log.addFilter(_is_never_shown)  # what goes wrong is raised, and Dask would also log it with tracebacks
        self._cleanup.callback(log.removeFilter, _is_never_shown)
        try:
            # Given no address, Dask would start a cluster of its own.
            self._client = Client(address or "?", timeout=_CONNECT, set_as_default=False)
        except (OSError, ValueError) as error:
            self._cleanup.close()
            raise InputError(f"cannot reach the scheduler at {quote(address)}: {error}") from None
        self._address = address

    def close(self) -> None:
        """End the connection. The cluster itself goes on."""
        with self._cleanup, suppress(OSError):
            self._client.close(timeout=_CLOSE)

    def threads(self) -> int:
        """How many tasks its workers can run at once, as of now."""
        try:
            return sum(self._client.nthreads().values())
        except OSError:  # `run` says what is wrong
            return 0

    def run(
        self, work: Callable[[Task], Result], tasks: Sequence[Task], deadline: Deadline
    ) -> Generator[Result, None, None]:
        """The results in order. Raises `Undecided` at the deadline, or if the cluster cannot finish."""
        from distributed import KilledWorker  # noqa: PLC0415 (an optional dependency)

        # Each task goes as one opaque call, since Dask would take a dataclass apart and rebuild it.
        futures = []
        try:
            for at, task in enumerate(tasks):
                futures.append(self._client.submit(partial(work, task), pure=False, priority=-at))
            for future in futures:
                self._wait(future, deadline)
                yield future.result()
        except Exception as error:
            self._require_scheduler()  # its loss shows as errors of many kinds
            if not isinstance(error, KilledWorker | CancelledError | OSError | ModuleNotFoundError):
                raise
            raise Undecided(f"the cluster could not finish the work: {error!r:.200}") from None
        finally:
            for future in futures:
                future.release()

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise self._lost() from None

    def _lost(self) -> Undecided:
        return Undecided(f"the scheduler at {quote(self._address)} stopped answering")

    def _has_workers(self) -> bool:
        self._require_scheduler()
        try:
            return bool(self._client.sync(self._client.scheduler.ncores, callback_timeout=_CONNECT))
        except OSError:
            raise self._lost() from None

    def _wait(self, future: Any, deadline: Deadline) -> None:
        worker_last_seen = monotonic()
        while not future.done():
            with suppress(TimeoutError):
                future.exception(_POLL)  # waits without fetching the result
            deadline.spend()
            if future.done() or self._has_workers():
                worker_last_seen = monotonic()
            elif monotonic() - worker_last_seen > _ABANDONED:
                raise Undecided(f"the cluster has had no worker for {_ABANDONED} s")
