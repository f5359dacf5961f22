"""The one timer, which the progress line and the time limit share.

It is a signal and not a thread, because workers are forked while it runs, and because only a signal reaches into a long
multiplication, a regular expression or a read that waits.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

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
