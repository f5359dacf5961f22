"""The tiles that a kit needs, and the properties that are asked of them.

All that the compiler uses is derived from these tiles. Unless the user says otherwise, the search aims at the strongest
kit first, and then at weaker ones.
"""

from math import inf
from typing import NamedTuple


class Job(NamedTuple):
    """What a tile is to do. Its ports are named for their sides."""

    name: str
    sides: tuple[str, ...]
    claim: str


def _either(name: str, sides: str, *claims: str) -> tuple[Job, ...]:
    return tuple(Job(name, tuple(sides.split()), claim) for claim in claims)


def _with_any_signs(right: str, bottom: str) -> list[str]:
    signs = ("", ""), ("~", "~"), ("~", ""), ("", "~")
    return [f"(right <-> {one}{right}) & (bottom <-> {other}{bottom})" for one, other in signs]


_GATES = ("left & top", "left | top", "~(left & top)", "~(left | top)", "left & ~top", "left | ~top")
[BLANK_TILE] = _either("blank", "", "true")
[NOT_TILE] = _either("not", "left right", "right <-> ~left")
# One job of each group will do. The cheapest come first, so that a seam that is a dead end costs little.
_GROUPS = [
    (BLANK_TILE,),
    _either("source", "right", "true"),
    _either("sink", "left", "true"),
    _either("constant", "left", "left", "~left"),
    _either("wire", "left right", "right <-> left"),
    (NOT_TILE,),
    _either("bend", "left bottom", "bottom <-> left", "bottom <-> ~left"),
    _either("splitter", "left right bottom", *_with_any_signs("left", "left")),
    _either("gate", "left top right", *(f"right <-> ({gate})" for gate in _GATES)),
    _either("crossing", "left top right bottom", *_with_any_signs("left", "top")),
]
JOBS = {group[0].name: group for group in _GROUPS}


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
