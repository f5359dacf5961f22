"""Standard output and the terminal behind it."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterable
from time import monotonic
from typing import Self

from gadgets.errors import printable


def prepare() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def use_colour() -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (sys.stdout.isatty() and os.environ.get("TERM") != "dumb")


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, check_circular=False))


class Progress:
    """One line on a terminal, with `status` and the time so far, once work has run for half a second."""

    def __init__(self) -> None:
        self.status = "working"
        self._start, self._shown, self._printing = monotonic(), False, False
        # A timer signal, not a thread: worker processes are forked while this runs.
        self._ticks = sys.stderr.isatty() and hasattr(signal, "setitimer")

    def __enter__(self) -> Self:
        if self._ticks:
            signal.signal(signal.SIGALRM, self._draw)
            signal.setitimer(signal.ITIMER_REAL, 0.5, 0.2)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        if self._ticks:
            signal.setitimer(signal.ITIMER_REAL, 0)
        self._clear()

    def print(self, text: str) -> None:
        """Print to standard output without tangling with the line."""
        self._printing = True
        self._clear()
        print(text, flush=self._ticks)
        self._printing = False

    def print_json(self, value: object) -> None:
        self.stop()
        print_json(value)

    def answer(self, form: str, fields: Callable[[], object], lines: Callable[[], Iterable[str]]) -> None:
        """A command's result, as JSON or as text. Either can be large, so only the one wanted is made."""
        if form == "json":
            self.print_json(fields())
        else:
            self.print("\n".join(lines()))

    def _draw(self, *_: object) -> None:
        if not self._printing:
            self._shown = True
            os.write(2, f"\r{printable(self.status)[:66]} ({monotonic() - self._start:.0f} s)\x1b[K".encode())

    def _clear(self) -> None:
        if self._shown:
            self._shown = False
            os.write(2, b"\r\x1b[K")
