"""Standard output and the terminal behind it."""

import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from time import monotonic
from typing import Any, Self

from gadgets.errors import printable
from verify.answers.results import Result
from verify.runtime.interrupt import ticking

_FIRST_DRAW = 0.5  # seconds
_STATUS_WIDTH = 66  # so that the line fits in 80 columns
_ERASE_REST = "\x1b[K"  # of the line


class _LossyFile(io.FileIO):
    """A file that drops what it cannot write."""

    def write(self, data: Any) -> int:
        with suppress(OSError):
            return super().write(data) or len(data)
        return len(data)


def _lossy(stream: Any) -> io.TextIOWrapper:
    file = io.BufferedWriter(_LossyFile(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(file, stream.encoding, line_buffering=True)


def prepare() -> None:
    """Keep a closed stream, a full standard error or a character that the terminal lacks from changing the status."""
    if sys.stdout is None:
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115 (open until the process ends)
    if sys.stderr is None:
        sys.stderr = open(os.devnull, "w")  # noqa: SIM115 (open until the process ends)
    elif sys.stderr is sys.__stderr__ and not _is_windows_console():
        sys.stderr = _lossy(sys.stderr)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _is_windows_console() -> bool:
    """Such a console takes text through a call of its own, and not as the bytes of a file."""
    return sys.platform == "win32" and sys.stderr.isatty()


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
        self._ticks = sys.stderr.isatty()
        self._timer = ExitStack()
        self._has_files_to_write = False
        self._output_error: OSError | None = None

    def __enter__(self) -> Self:
        if self._ticks:
            self._timer.enter_context(ticking(self._draw))
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        """Erase the line, and draw it no more."""
        self._timer.close()
        self._clear()

    def print(self, text: str) -> None:
        """Print to standard output without tangling with the line."""
        self._printing = True
        self._clear()
        try:
            print(text, flush=self._ticks)
        except OSError as error:
            if not self._has_files_to_write:
                raise
            self._output_error = error
        self._printing = False

    @contextmanager
    def writing_files(self) -> Iterator[None]:
        """Work that goes on to write its files, even if standard output fails. That failure is raised afterwards."""
        self._has_files_to_write = True
        yield
        self._has_files_to_write = False
        if self._output_error:
            raise self._output_error

    def print_json(self, value: object) -> None:
        """Stop the line, and print a value as JSON."""
        self.stop()
        print_json(value)

    def answer(self, form: str, result: Result, lines: Callable[[], Iterable[str]]) -> int:
        """Print a result as JSON or as text, and return its exit status. Either can be large, so only one is made."""
        if form == "json":
            self.print_json(result.to_json())
        else:
            self.print("\n".join(lines()))
        return result.exit_status

    def tell(self, status: str) -> None:
        """Show this in the line from now on."""
        self.status = status

    def _draw(self, *_: object) -> None:
        seconds = monotonic() - self._start
        if seconds >= _FIRST_DRAW and not self._printing:
            self._shown = True
            _write_line(f"{printable(self.status)[:_STATUS_WIDTH]} ({seconds:.0f} s)")

    def _clear(self) -> None:
        if self._shown:
            self._shown = False
            _write_line("")


def _write_line(text: str) -> None:
    # Not through sys.stderr: a signal handler calls this, and may have interrupted a write to it.
    with suppress(OSError):
        os.write(2, f"\r{text}{_ERASE_REST}".encode())
