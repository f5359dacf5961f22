"""The one kind of worker process, and how tasks are shared out among several. None outlives its parent.

`multiprocessing` is not used: unless it forks, it runs the user's script again, and its workers survive `kill -9`.
"""

import ctypes
import gc
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing, suppress
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread, active_count
from typing import IO, Any, TypeVar

from verify.runtime.deadline import Undecided
from verify.runtime.interrupt import STOPPING, interrupt_held, set_worker_signals

Answers = SimpleQueue[tuple["Worker", Any]]
POLL = 0.02  # seconds to wait for an answer at a time: on Windows, Ctrl-C does not end a wait
_HOME = str(Path(__file__).resolve().parents[2])
_START = (
    "import sys; lifeline, home, *parents_path = sys.argv[1:]; sys.path[:] = [home, *sys.path, *parents_path]; "
    "from verify.runtime.worker import main; main(int(lifeline))"
)


class Died(Undecided):
    """A worker ended before it answered."""


class Worker:
    """A new interpreter or, with `may_fork` and where that is safe, a copy of this one, which starts far sooner."""

    def __init__(self, may_fork: bool = False) -> None:
        self._asking: Thread | None = None
        self._ending = ExitStack()
        with ExitStack() as theirs, interrupt_held(STOPPING):
            lifeline, held = _pipe(theirs, self._ending)
            if may_fork and sys.platform == "linux" and active_count() == 1:
                requests, self._requests = _pipe(theirs, self._ending)
                self._answers, answers = _pipe(self._ending, theirs)
                pid = os.fork()
                if pid == 0:
                    held.close()
                    _serve(requests, answers, lifeline.fileno())
                self._ending.callback(os.waitpid, pid, 0)
                self._kill: Callable[[], None] = lambda: os.kill(pid, signal.SIGKILL)
            else:
                process = self._ending.enter_context(_interpreter(lifeline.fileno()))
                assert process.stdin and process.stdout
                self._requests, self._answers, self._kill = process.stdin, process.stdout, process.kill

    def answer(self, work: Callable[[], object], is_wanted: Callable[[], bool]) -> Any:
        """What the work returns or raises, or an `Undecided` once it is no longer wanted."""
        answers = Answers()
        self.start(work, answers)
        while True:
            with suppress(Empty):
                return answers.get(timeout=POLL)[1]
            if not is_wanted():
                return Undecided("it was stopped")

    def start(self, work: Callable[[], object], answers: Answers) -> None:
        """After any earlier work, do this. `answers` gets the worker, and what the work returned or raised."""
        request, earlier = pickle.dumps(work), self._asking
        with interrupt_held(STOPPING):  # signals are for the main thread
            asking = Thread(target=lambda: answers.put((self, self._ask(request, earlier))), daemon=True)
            asking.start()
            self._asking = asking

    def _ask(self, request: bytes, earlier: Thread | None) -> object:
        if earlier:
            earlier.join()
        try:
            self._requests.write(request)
            self._requests.flush()
            return pickle.load(self._answers)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):  # ValueError: `close` has closed the pipe
            return Died("a worker process died, perhaps for lack of memory")
        except Exception as error:
            return error

    def close(self) -> None:
        """Kill the process, whatever it is doing, and wait for it."""
        if sys.is_finalizing():  # threads have stopped, and the process is about to lose its parent
            return
        with suppress(OSError), self._ending:
            self._kill()
            if self._asking:
                self._asking.join()


def _pipe(reader: ExitStack, writer: ExitStack) -> tuple[IO[bytes], IO[bytes]]:
    """The two ends of a new pipe, which these stacks will close."""
    read, write = os.pipe()
    return reader.enter_context(open(read, "rb")), writer.enter_context(open(write, "wb"))


def _interpreter(lifeline: int) -> "subprocess.Popen[bytes]":
    options: dict[str, Any] = {"pass_fds": [lifeline]}
    if sys.platform == "win32":  # the new group keeps Ctrl-C away
        lifeline, options = os.getpid(), {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    command = [sys.executable, "-P", "-c", _START, str(lifeline), _HOME, *map(str, sys.path)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)


def main(lifeline: int) -> None:
    """Where a new interpreter starts."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(nowhere, 1)  # whatever a solver prints must not pass for an answer
    _serve(sys.stdin.buffer, answers, lifeline)


def _serve(requests: IO[bytes], answers: IO[bytes], lifeline: int) -> None:
    try:
        set_worker_signals()
        _end_with_parent(lifeline)
        gc.set_threshold(50_000, 20, 100)  # solving makes millions of tuples and hardly any cycles
        while True:
            try:
                answer = pickle.dumps(pickle.load(requests)())
            except MemoryError:
                answer = pickle.dumps(Undecided("memory ran out"))
            except Exception as error:
                answer = pickle.dumps(error)
            answers.write(answer)
            answers.flush()
    finally:
        os._exit(1)  # a fork must never return into its parent's code


def _end_with_parent(lifeline: int) -> None:
    """`lifeline` is a pipe that only the parent could write to or, on Windows, the parent's process ID."""
    if sys.platform == "win32":
        import _winapi  # noqa: PLC0415 (only on Windows)

        parent = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, lifeline)
        Thread(target=lambda: os._exit(_winapi.WaitForSingleObject(parent, _winapi.INFINITE)), daemon=True).start()
    else:
        import fcntl  # noqa: PLC0415 (not on Windows)

        # The pipe's closing raises SIGIO. The handler is C's `_exit`, since no Python runs during a native solve.
        libc = ctypes.CDLL(None)
        libc.signal(signal.SIGIO, libc._exit)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGIO])
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC | os.O_NONBLOCK)
        with suppress(BlockingIOError):
            os.read(lifeline, 1)  # returns only if the parent has gone already
            os._exit(1)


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
