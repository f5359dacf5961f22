"""The jobs of the tiles of a kit. All that the compiler uses is derived from tiles that do them."""

import re
from typing import NamedTuple

_MIRRORED = {"left": "top", "top": "left", "right": "bottom", "bottom": "right"}


class Job(NamedTuple):
    """What a tile is to do. Its ports are named for their sides."""

    name: str
    sides: tuple[str, ...]
    claim: str

    def mirrored(self) -> "Job":
        """The same job for a wire that enters at the top."""
        claim = re.sub("|".join(_MIRRORED), lambda side: _MIRRORED[side[0]], self.claim)
        return Job(f"{self.name}-down", tuple(_MIRRORED[side] for side in self.sides), claim)


def _either(name: str, sides: str, *claims: str) -> tuple[Job, ...]:
    return tuple(Job(name, tuple(sides.split()), claim) for claim in claims)


def _with_any_signs(right: str, bottom: str) -> list[str]:
    signs = ("", ""), ("~", "~"), ("~", ""), ("", "~")
    return [f"(right <-> {one}{right}) & (bottom <-> {other}{bottom})" for one, other in signs]


_GATES = ("left & top", "left | top", "~(left & top)", "~(left | top)", "left & ~top", "left | ~top")
[BLANK_TILE] = _either("blank", "", "true")
# One job of each group will do. The cheapest come first, so that a seam that is a dead end costs little.
_GROUPS = [
    (BLANK_TILE,),
    _either("source", "right", "true"),
    _either("sink", "left", "true"),
    _either("constant", "left", "left", "~left"),
    _either("wire", "left right", "right <-> left"),
    _either("not", "left right", "right <-> ~left"),
    _either("bend", "left bottom", "bottom <-> left", "bottom <-> ~left"),
    _either("splitter", "left right bottom", *_with_any_signs("left", "left")),
    _either("gate", "left top right", *(f"right <-> ({gate})" for gate in _GATES)),
    _either("crossing", "left top right bottom", *_with_any_signs("left", "top")),
]
Jobs = dict[str, tuple[Job, ...]]  # the groups, by name


def _with_mirror_images() -> Jobs:
    jobs = {}
    for group in _GROUPS:
        jobs[group[0].name] = group
        if group[0].sides and "top" not in group[0].sides:
            jobs[group[0].mirrored().name] = tuple(job.mirrored() for job in group)
    return jobs


JOBS = {group[0].name: group for group in _GROUPS}
JOBS_BOTH_WAYS = _with_mirror_images()  # for a rule under which a tile cannot be mirrored in the diagonal
