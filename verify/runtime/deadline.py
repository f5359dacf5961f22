"""How long work may go on. All solving reports to a Deadline, which ends it by raising Undecided."""

from math import inf
from time import monotonic, time

from gadgets.errors import InputError

_UNLIMITED = 2**62


class Undecided(Exception):
    """A limit was reached before the answer. This is never a no, and never a yes."""


class Deadline:
    """A time limit, and optionally a limit on effort.

    Effort is counted in steps of roughly a microsecond. Unlike time, it runs out at the same point on every machine,
    so it is what bounds optional work whose outcome is reported.
    """

    def __init__(self, seconds: float | None = None) -> None:
        if seconds is not None and not seconds >= 0:  # written so, it refuses NaN too
            raise InputError("the time limit must be a number of seconds, 0 or more")
        self.seconds = seconds
        self._end = inf if seconds is None else monotonic() + seconds
        self._effort: float = inf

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
            raise Undecided("the time limit ran out")
        if self._effort < 0:
            raise Undecided("it is too costly")

    def attempt(self, steps: int | None) -> "_Attempt":
        """A `with` block for optional work: if it runs out of time, or of these steps, it is abandoned quietly."""
        return _Attempt(self, _UNLIMITED if steps is None else steps)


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
