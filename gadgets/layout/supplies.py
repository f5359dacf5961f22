"""What a kit gives the router. Its gadgets are taken at their word, since the board that they make is proved."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import permutations
from math import ceil
from typing import NamedTuple

from gadgets.errors import InputError, Place
from gadgets.game.grid import minus
from gadgets.layout.figure import Figure
from gadgets.layout.ports import clockwise
from gadgets.layout.stock import Stock, is_straight, wires
from gadgets.model.gadget import Gadget

_PORTS = 4  # of a crossing; a gadget with more is of no use here
_MARGINS = (3, 4, 6)  # in sizes of the kit's bend
_LEAD = 6  # cells of straight wire for which room is kept at an open port


class Crossing(NamedTuple):
    """A gadget in which two signals cross."""

    figure: Figure
    ways: tuple[dict[str, str], ...]  # for each signal, its port of each direction


class Supplies:
    """The gadgets of a kit that plug into its wire. That is the file's `wire`, or else the one that suits the most."""

    def __init__(self, kit: Sequence[Gadget], wire: Gadget | None, place: Place) -> None:
        self.place = place
        figures = [_named_at(Figure.as_claimed(gadget), place) for gadget in kit if _is_usable(gadget)]
        choices = wires([Figure.as_claimed(wire)]) if wire and wire.claim else []
        stocks = [Stock(_named_at(one, place), figures) for one in choices or wires(figures)]
        if not stocks:
            raise InputError("the kit has no straight wire, with a claim such as `y = x`, to route joins with", place)
        self._stock = max(stocks, key=lambda stock: len(stock.figures))
        self.wire = self._stock.wire
        self.lead = ceil(_LEAD / max(map(abs, minus(self.wire.only("out"), self.wire.only("in")))))  # in periods

    @cached_property
    def carriers(self) -> list[Figure]:
        """What routes are made of. A gadget that was cut short cannot be a piece of a composed board."""
        return [one for one in self._stock.carriers if all(one.cells.keys() >= set(p.cells) for p in one.pieces)]

    @cached_property
    def margins(self) -> list[int]:
        """The room for routes that is tried around each group, in cells."""
        bend = next((one for one in self.carriers if not is_straight(one)), self.wire)
        return [margin * max(bend.box.size) for margin in _MARGINS]

    @cached_property
    def crossing(self) -> Crossing | None:
        """The smallest, if there is one."""
        for figure in self._stock.figures:
            inputs, outputs, column = figure.names("in"), figure.names("out"), list(figure.ports).index
            if not (len(inputs) == len(outputs) == 2 and len(figure.rows) == 4):
                continue
            ring = clockwise(figure)
            for ends in permutations(outputs):
                pairs = list(zip(inputs, ends, strict=True))
                passes_on = all(row[column(start)] == row[column(end)] for row in figure.rows for start, end in pairs)
                if passes_on and ring[ring.index(inputs[0]) - 2] == ends[0]:
                    return Crossing(figure, tuple({"in": start, "out": end} for start, end in pairs))
        return None


def _named_at(figure: Figure, place: Place) -> Figure:
    """So that a finding about its cells points into the file that is being checked."""
    return replace(figure, pieces=tuple(piece._replace(place=place) for piece in figure.pieces))


def _is_usable(gadget: Gadget) -> bool:
    has_a_job = gadget.ordinary and gadget.claim is not None and 0 < len(gadget.ports) <= _PORTS
    return has_a_job and not gadget.known_failures
