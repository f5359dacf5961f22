"""What the search asks of its tiles when the user does not say: the strongest kit first, and then weaker ones."""

from math import inf
from typing import NamedTuple


class Aim(NamedTuple):
    """The properties of every tile, and the effort after which the search gives them up, in undecided attempts."""

    require: tuple[str, ...]
    effort: float = inf


# `without-flags` matters more than `counting`.
DEFAULT_AIMS = (
    Aim(("parsimonious", "deducible"), 100),
    Aim(("deducible",), 50),
    Aim(("parsimonious",), 50),
    Aim(()),
)
