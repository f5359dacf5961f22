"""Keeping Ctrl-C out of native code."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def interrupt_held() -> Iterator[None]:
    """Delay Ctrl-C until the block ends. Threads that are started inside never receive it.

    PySAT answers Ctrl-C by jumping out of the solver, which leaves it unusable, or crashes if another thread does so.
    """
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, ())
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
