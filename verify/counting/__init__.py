"""Exact counting, for truth tables and for the odds of positions, within a limit on memory."""

from verify.runtime.deadline import Undecided

MEMORY_BITS = 8_000_000_000  # of counts, in one pass over a tree or over the regions


class TooWide(Undecided):
    """A diagram or a tree would outgrow its limits."""

    def __init__(self, message: str = "the position is too tangled to count exactly") -> None:
        super().__init__(message)


def require_room(bits: int) -> None:
    """Raise `Undecided` if counts of so many bits would pass the limit on memory."""
    if bits > MEMORY_BITS:
        raise Undecided("the counts would take too much memory")
