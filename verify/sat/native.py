"""Calling PySAT's native code, which has its own way with Ctrl-C."""

import signal
from collections.abc import Callable
from typing import Any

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


def _abandon(solver: object) -> None:
    """Make PySAT forget a solver that it has jumped out of, since to free it would crash the process."""
    for handle in ("cadical", "glucose", "minisat"):
        if hasattr(solver, handle):
            setattr(solver, handle, None)
