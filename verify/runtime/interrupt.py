"""The signals that stop work: Ctrl-C, and the requests to end that are treated like it."""

import signal
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager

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
