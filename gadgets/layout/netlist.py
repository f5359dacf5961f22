"""Parts, and the joins between their ports."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gadgets.errors import Place
from gadgets.game.variant import Variant
from gadgets.layout.laying import Step

OPEN_LENGTH = -1  # the `repeat` of a wire written `?`


class Terminal(NamedTuple):
    """One end of a join: a port of a part or, with no `part`, a port of the whole."""

    part: str
    port: str

    def __str__(self) -> str:
        return f"{self.part}.{self.port}" if self.part else self.port


class Join(NamedTuple):
    """A signal's way from one port to another, through wires, bends and parts."""

    source: Terminal
    route: tuple[Step, ...]
    target: Terminal
    place: Place
    out_of_phase: tuple[tuple[Step, int], ...] = ()  # wires of the route whose length, given here, is not whole periods

    @property
    def has_open_length(self) -> bool:
        """Whether a wire on the way is as long as it takes."""
        return any(step.repeat == OPEN_LENGTH for step in self.route)


class Netlist(NamedTuple):
    """What is to be laid out. The joins use every port exactly once, and the first part lies as it is drawn."""

    variant: Variant
    parts: Mapping[str, Step]
    joins: Sequence[Join]
    ports: Mapping[str, str]  # of the whole, with their directions
    period: int  # of the wire, in cells; 0 if there is none
    place: Place
