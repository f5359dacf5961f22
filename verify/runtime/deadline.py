"""How long work may go on. All solving reports to a Deadline, which ends it by raising Undecided."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from time import monotonic, time
from types import FrameType

from gadgets.errors import InputError
from verify.runtime.interrupt import ticking

_UNLIMITED = 2**62
_GRACE = 0.2  # seconds in which work may notice the limit by itself, and so keep what it has found


class Undecided(Exception):
    """A limit was reached before the answer. This is never a no, and never a yes."""


class _Overdue(BaseException):
    """Stops work at any line. It is no `Undecided`, so that nothing catches it and goes on with half-changed state."""


class Deadline:
    """A time limit, and optionally a limit on effort.

    Effort is counted in steps of roughly a microsecond. Unlike time, it runs out at the same point on every machine,
    so it is what bounds optional work whose outcome is reported.
    """

    def __init__(self, seconds: float | None = None, progress: Callable[[str], None] | None = None) -> None:
        if seconds is not None and not seconds >= 0:  # written so, it refuses NaN too
            raise InputError("the time limit must be a number of seconds, 0 or more")
        self.seconds = seconds
        self.notes: list[str] = []
        self._progress = progress
        self._end = inf if seconds is None else monotonic() + seconds
        self._effort: float = inf
        self._overdue_at = self._end + _GRACE

    @staticmethod
    def at(clock_time: float | None) -> "Deadline":
        """The deadline that ends at a time which `clock_time` gave, perhaps in another process."""
        return Deadline(None if clock_time is None else max(0.0, clock_time - time()))

    def clock_time(self) -> float | None:
        """When time runs out, in a form that another process can use however long its task has waited."""
        return None if self._end == inf else time() + self._end - monotonic()

    def spend(self, steps: int = 0) -> None:
        """Count these steps of effort. Raises `Undecided` if the time or the effort has run out."""
        self._effort -= steps
        if monotonic() >= self._end:
            raise self._time_up()
        if self._effort < 0:
            raise Undecided("it is too costly")

    def tell(self, status: str) -> None:
        """Say how far long work has got, if anyone is listening."""
        if self._progress:
            self._progress(status)

    def note(self, text: str) -> None:
        """Record why the work is slower than it could be. If time runs out, the reason says so."""
        if text not in self.notes:
            self.notes.append(text)

    def _time_up(self) -> Undecided:
        return Undecided("; ".join(["the time limit ran out", *self.notes]))

    @contextmanager
    def enforced(self) -> Iterator[None]:
        """A `with` block that raises `Undecided` soon after the time limit, even if its work never calls `spend`.

        The block may be stopped at any line, so nothing that it was changing may be used afterwards. Where there is
        no timer (see `ticking`), only `spend` ends it.
        """
        if self._end == inf:
            yield
            return
        owner = sys._getframe(2)  # past contextlib, the frame that has the `with`

        def stop_if_overdue(frame: FrameType | None) -> None:
            if monotonic() >= self._overdue_at and _may_stop(frame, owner):
                self._overdue_at = monotonic() + _GRACE  # time to clean up
                raise _Overdue

        try:
            with ticking(stop_if_overdue):
                yield
        except _Overdue:
            raise self._time_up() from None

    def attempt(self, steps: int | None) -> "_Attempt":
        """A `with` block for optional work: if it runs out of time, or of these steps, it is abandoned quietly."""
        return _Attempt(self, _UNLIMITED if steps is None else steps)


def _may_stop(frame: FrameType | None, owner: FrameType) -> bool:
    """Whether the owner is running, and is not within an import, a finaliser or either end of a `with`."""
    while frame is not None and frame is not owner:
        if frame.f_globals.get("__name__") in ("contextlib", "importlib._bootstrap", "_frozen_importlib"):
            return False
        if frame.f_code.co_name == "__del__":  # Python would print the exception and go on
            return False
        frame = frame.f_back
    return frame is owner


class _Attempt:
    """Lends a block some of a deadline's effort, and afterwards charges the deadline with what the block spent."""

    def __init__(self, deadline: Deadline, steps: int) -> None:
        self.deadline = deadline
        self.steps = steps

    def __enter__(self) -> None:
        self.before = self.deadline._effort
        self.granted = min(self.before, self.steps)
        self.deadline._effort = self.granted

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        spent = self.granted - self.deadline._effort
        self.deadline._effort = self.before - spent
        return kind is not None and issubclass(kind, Undecided)
