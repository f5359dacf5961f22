"""The signals: Ctrl-C, the requests to end that are treated like it, and the timer.

The progress line and the time limit share that one timer. It is a signal and not a thread, because workers are forked
while it runs, and because only a signal reaches into a long multiplication, a regular expression or a read that waits.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from types import FrameType

_ENDINGS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]  # Windows has no SIGHUP
STOPPING = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGALRM")]


class Terminated(KeyboardInterrupt):
    """The process was asked to end, by the signal with this number."""

    def __init__(self, number: int) -> None:
        self.number = number


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Make SIGTERM and SIGHUP raise `Terminated` in the block, unless they are ignored or handled already."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    taken = [number for number in _ENDINGS if on_main_thread and signal.getsignal(number) == signal.SIG_DFL]
    ending = False

    def terminate(number: int, _: object) -> None:
        nonlocal ending
        if not ending:  # a second signal must not cut the cleaning up short
            ending = True
            raise Terminated(number)

    try:
        for number in taken:
            signal.signal(number, terminate)
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def interrupt_held(signals: Collection[int] = (signal.SIGINT,)) -> Iterator[None]:
    """Delay Ctrl-C, or these signals, until the block ends. Threads that are started inside never receive them.

    Windows cannot delay a signal, so there this does nothing.
    """
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, signals)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def set_worker_signals() -> None:
    """In a worker that was started with `STOPPING` held: leave Ctrl-C to the parent, and hear the others again."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in _ENDINGS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, set(STOPPING) - {signal.SIGINT})


Listener = Callable[[FrameType | None], None]
_TICK = 0.1  # seconds
_listeners: dict[int, list[Listener]] = {}  # by process, since a fork inherits this but not the timer


@contextmanager
def ticking(listener: Listener) -> Iterator[None]:
    """During the block, call the listener ten times a second, with the frame that was interrupted.

    It is never called on Windows, off the main thread, or in a program that has its own use for SIGALRM.
    """
    if not _timer_is_free():
        yield
        return
    listeners = _listeners.setdefault(os.getpid(), [])
    listeners.append(listener)
    try:
        if len(listeners) == 1:
            signal.signal(signal.SIGALRM, _tick)
            signal.setitimer(signal.ITIMER_REAL, _TICK, _TICK)
        yield
    finally:
        listeners.remove(listener)
        if not listeners:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, signal.SIG_DFL)


def _timer_is_free() -> bool:
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        return False
    handler = signal.getsignal(signal.SIGALRM)
    return handler is _tick or (handler == signal.SIG_DFL and not any(signal.getitimer(signal.ITIMER_REAL)))


def _tick(_: int, frame: FrameType | None) -> None:
    for listener in _listeners.get(os.getpid(), []):
        listener(frame)
