"""Processes that wait for work, and are killed if it is no longer wanted.

They are not forked, since the server has threads; and not spawned by `multiprocessing`, which would run the caller's
script again. Work runs on a process's main thread, where a deadline's timer can stop it.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any, TypeVar

from verify.runtime.deadline import Undecided

Result = TypeVar("Result")
_START = "import sys; sys.path.insert(0, sys.argv[1]); from verify.editor.pool import serve; serve()"
_HOME = str(Path(__file__).resolve().parents[2])
_POLL = 0.02  # seconds
_IDLE = 3  # processes that are kept


class _Worker:
    def __init__(self, warm_up: Callable[[], None]) -> None:
        command = [sys.executable, "-P", "-c", _START, _HOME]
        # In a session of its own, it does not hear the Ctrl-C that is meant for the editor.
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)
        self.answer: Future[Any] = Future()
        self.answer.set_result(None)
        self.start(warm_up)

    def start(self, work: Callable[[], object]) -> None:
        earlier, answer = self.answer, Future[Any]()

        def ask_in_turn() -> None:
            earlier.result()
            answer.set_result(self._ask(work))

        self.answer = answer
        Thread(target=ask_in_turn, daemon=True).start()  # Python would wait for an executor's thread before it exits

    def _ask(self, work: Callable[[], object]) -> Any:
        assert self.process.stdin and self.process.stdout
        try:
            pickle.dump(work, self.process.stdin)
            self.process.stdin.flush()
            return pickle.load(self.process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            return Undecided("the process that did the work ended, perhaps for lack of memory")
        except Exception as error:  # `run` raises it
            return error

    def kill(self) -> None:
        self.process.kill()  # d4, the one program that it may start, ends with its parent
        self.answer.result()
        with suppress(OSError), self.process:  # which closes the pipes, and waits
            pass


class Pool:
    """One process is always kept ready, so that work need not wait for a new one after a kill."""

    def __init__(self, warm_up: Callable[[], None]) -> None:
        self._warm_up = warm_up
        self._lock = Lock()
        self._idle = [_Worker(warm_up)]
        self._busy: set[_Worker] = set()
        self._closed = False

    def run(self, work: Callable[[], Result], is_wanted: Callable[[], bool]) -> Result:
        """What the work returns or raises. Raises `Undecided` once it is no longer wanted."""
        worker = self._take(work)
        while not wait([worker.answer], _POLL).done and is_wanted():
            pass
        finished = worker.answer.done()
        answer = worker.answer.result() if finished else Undecided("it was stopped")
        # After `Undecided`, the work may have been cut short at any line.
        self._give_back(worker, reusable=not isinstance(answer, Undecided))
        if isinstance(answer, Exception):
            raise answer
        result: Result = answer
        return result

    def _take(self, work: Callable[[], object]) -> _Worker:
        with self._lock:
            if self._closed:
                raise Undecided("the editor is closed")
            worker = self._idle.pop()
            worker.start(work)
            self._busy.add(worker)
            if not self._idle:
                self._idle.append(_Worker(self._warm_up))
            return worker

    def _give_back(self, worker: _Worker, reusable: bool) -> None:
        with self._lock:
            self._busy.discard(worker)
            if reusable and not self._closed and len(self._idle) < _IDLE:
                self._idle.append(worker)
            else:
                worker.kill()

    def close(self) -> None:
        """Kill every process."""
        with self._lock:
            self._closed = True
            for worker in (*self._idle, *self._busy):
                worker.kill()


def serve() -> None:
    """A worker's life: answer each piece of work with its result, or with the exception that it raised."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # whatever a solver prints must not pass for an answer
    gc.set_threshold(50_000, 20, 100)  # solving makes millions of tuples and hardly any cycles
    waiting: SimpleQueue[Callable[[], object]] = SimpleQueue()

    def listen() -> None:
        with _ending_with_the_editor():
            while True:
                waiting.put(pickle.load(sys.stdin.buffer))

    with _ending_with_the_editor():
        waiting.put(pickle.load(sys.stdin.buffer))
    Thread(target=listen, daemon=True).start()
    while True:
        try:
            answer = waiting.get()()
        except MemoryError:
            answer = Undecided("memory ran out")
        except Exception as error:
            answer = error
        with _ending_with_the_editor():
            pickle.dump(answer, answers)
            answers.flush()


@contextmanager
def _ending_with_the_editor() -> Iterator[None]:
    try:
        yield
    except (EOFError, pickle.UnpicklingError, BrokenPipeError):  # it has gone, perhaps in the middle of a message
        os._exit(0)  # even if work is under way
