"""Calling PySAT's native code, which has its own way with Ctrl-C and with files."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

import pysolvers
from pysat.solvers import Glucose4

from verify.runtime.interrupt import interrupt_held


def call_native(function: Callable[..., Any], *arguments: Any, **options: Any) -> Any:
    """The result of a PySAT call. Ctrl-C raises `KeyboardInterrupt`, as it does anywhere else.

    PySAT answers Ctrl-C by jumping out of the solver, which leaves it unusable, or crashes if another thread does so.
    So Ctrl-C is held until the call returns. Where it cannot be, PySAT raises a plain error that has to be told apart.
    """
    try:
        with interrupt_held():
            return function(*arguments, **options)
    except Exception as error:
        if str(error) != "Caught keyboard interrupt":
            raise
        _abandon(getattr(function, "__self__", None))
        signal.signal(signal.SIGINT, signal.getsignal(signal.SIGINT))  # PySAT leaves its own handler in place
        raise KeyboardInterrupt from None


@contextmanager
def tracing_glucose(clauses: Sequence[Sequence[int]], descriptor: int) -> Iterator[Any]:
    """A solver whose DRUP proof is in this open file once the block has ended.

    PySAT's `with_proof` opens a C stream that it never closes, and a process may have only a few hundred. Here the
    stream gets a descriptor of its own, so that it can be closed.
    """
    with Glucose4(bootstrap_with=clauses) as native:
        own = os.dup(descriptor)
        stream = pysolvers.glucose41_tracepr(native.glucose, own)
        try:
            yield native
        finally:
            native.delete()
            with suppress(OSError):
                if os.path.sameopenfile(own, descriptor):  # a later PySAT may close it, and twice would crash
                    _close_stream(stream)


def _close_stream(capsule: object) -> None:
    signature = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)
    pointer = signature(("PyCapsule_GetPointer", ctypes.pythonapi))(capsule, None)
    ctypes.CDLL("ucrtbase" if sys.platform == "win32" else None).fclose(ctypes.c_void_p(pointer))


def _abandon(solver: object) -> None:
    """Make PySAT forget a solver that it has jumped out of, since to free it would crash the process."""
    for handle in ("cadical", "glucose", "minisat"):
        if hasattr(solver, handle):
            setattr(solver, handle, None)
