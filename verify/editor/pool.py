"""The processes in which the editor proves and searches.

That work runs on a worker's main thread, where a deadline's timer can stop it. The worker is killed if its work is no
longer wanted.
"""

from collections.abc import Callable
from threading import Lock
from typing import TypeVar

from verify.runtime.deadline import Undecided
from verify.runtime.worker import Answers, Worker

Result = TypeVar("Result")
_IDLE = 3  # processes that are kept


class Pool:
    """One process is always kept ready, so that work need not wait for a new one after a kill."""

    def __init__(self, warm_up: Callable[[], None]) -> None:
        self._warm_up = warm_up
        self._lock = Lock()
        self._idle = [self._new_worker()]
        self._busy: set[Worker] = set()
        self._closed = False

    def _new_worker(self) -> Worker:
        worker = Worker()
        worker.start(self._warm_up, Answers())
        return worker

    def run(self, work: Callable[[], Result], is_wanted: Callable[[], bool]) -> Result:
        """What the work returns or raises. Raises `Undecided` once it is no longer wanted."""
        worker = self._take()
        answer = worker.answer(work, is_wanted)
        # After `Undecided`, the work may have been cut short at any line.
        self._give_back(worker, reusable=not isinstance(answer, Undecided))
        if isinstance(answer, Exception):
            raise answer
        result: Result = answer
        return result

    def _take(self) -> Worker:
        with self._lock:
            if self._closed:
                raise Undecided("the editor is closed")
            worker = self._idle.pop()
            self._busy.add(worker)
            if not self._idle:
                self._idle.append(self._new_worker())
            return worker

    def _give_back(self, worker: Worker, reusable: bool) -> None:
        with self._lock:
            self._busy.discard(worker)
            if reusable and not self._closed and len(self._idle) < _IDLE:
                self._idle.append(worker)
            else:
                worker.close()

    def close(self) -> None:
        """Kill every process."""
        with self._lock:
            self._closed = True
            for worker in (*self._idle, *self._busy):
                worker.close()
