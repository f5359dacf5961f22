"""Standard output and the terminal behind it."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterable
from time import monotonic
from typing import Self

from gadgets.errors import printable

_FIRST_DRAW = 0.5  # seconds
_REDRAW = 0.2  # seconds
_STATUS_WIDTH = 66  # so that the line fits in 80 columns
_ERASE_REST = "\x1b[K"  # of the line


def prepare() -> None:
    """Make output spell out a character that the terminal's encoding lacks, rather than fail."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def use_colour() -> bool:
    """Whether standard output should be coloured."""
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def print_json(value: object) -> None:
    """Print a value as one line of JSON."""
    import json  # noqa: PLC0415 (slow to import)

    print(json.dumps(value, check_circular=False))


class Progress:
    """One line on a terminal, with `status` and the time so far, once work has run for half a second."""

    def __init__(self) -> None:
        self.status = "working"
        self._start = monotonic()
        self._shown = False
        self._printing = False
        # A timer signal, not a thread: worker processes are forked while this runs.
        self._ticks = sys.stderr.isatty() and hasattr(signal, "setitimer")

    def __enter__(self) -> Self:
        if self._ticks:
            signal.signal(signal.SIGALRM, self._draw)
            signal.setitimer(signal.ITIMER_REAL, _FIRST_DRAW, _REDRAW)
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Erase the line, and draw it no more."""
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
        """Stop the line, and print a value as JSON."""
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
            seconds = monotonic() - self._start
            # Not through sys.stderr: this is a signal handler, and may have interrupted a write to it.
            os.write(2, f"\r{printable(self.status)[:_STATUS_WIDTH]} ({seconds:.0f} s){_ERASE_REST}".encode())

    def _clear(self) -> None:
        if self._shown:
            self._shown = False
            os.write(2, f"\r{_ERASE_REST}".encode())
