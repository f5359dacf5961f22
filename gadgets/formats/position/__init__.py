"""Positions as text. `FORMATS` says how each format is recognised and read."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, NoReturn

from gadgets import limits
from gadgets.errors import InputError, Place
from gadgets.formats import tatham
from gadgets.formats.document import whole_file
from gadgets.formats.markup import unfenced
from gadgets.formats.position import arrays, cells, mine, puzzlink
from gadgets.formats.position.margins import without_titles
from gadgets.formats.position.source import PositionText, read_legend, without_selectors
from gadgets.formats.table import FORMS
from gadgets.game.variant import Variant
from gadgets.model.position import Position

_GAME = re.compile(r"\s*(?:#\d{3}|\d+[xn]\d|\S*mines\.html)")  # `1#1` is a seed too, but more likely a position


class Format(NamedTuple):
    """A way to write a position."""

    read: Callable[[PositionText], Position]
    recognises: Callable[[str], bool] | None = None  # None for the tables, which `read_table` tells apart
    marks: str = ""  # a legend that makes a cell of one of these rules the format out


FORMATS = {
    **{name: Format(partial(cells.read_text, form=name)) for name in FORMS},
    "json": Format(arrays.read_json, arrays.is_json, marks="[{"),
    "minizinc": Format(arrays.read_minizinc, arrays.is_minizinc, marks="[{"),
    "mine": Format(mine.read, mine.has_header),
    "puzzlink": Format(puzzlink.read, puzzlink.is_address),
}


def read_position(text: str, file: str, variant: Variant, legend: str | None, form: str | None = None) -> Position:
    """The position in a text whose lines end in a line feed. Messages name `file`.

    A text that could mean two things is refused with an `InputError`. `form`, one of `FORMATS`, says which it is in.
    """
    meanings = read_legend(legend or "", variant)
    text = without_selectors(text)
    if "`" not in meanings and "~" not in meanings:
        text = unfenced(text, file, meanings)
    if not (text.strip("\n") if " " in meanings else text.strip()):
        raise InputError("the file is empty", Place(file, 1))
    source = PositionText(whole_file(text, file), variant, meanings)
    if any(text.count(separator) > limits.SEPARATORS for separator in ",;&|" if separator not in meanings):
        raise cells.too_large(source.node, limits.SEPARATORS, "separators")
    if form is None and meanings.keys().isdisjoint("#:") and _GAME.match(text) and tatham.is_id(text):
        refuse_game_id(text, source.start)
    titles: list[str] = []
    if _recognised(source) is None:
        source, titles = without_titles(source)
    form = form or _recognised(source)
    position = FORMATS[form].read(source) if form else cells.read_text(source)
    return replace(position, notes=(*titles, *position.notes))


def _recognised(source: PositionText) -> str | None:
    for name, form in FORMATS.items():
        if form.recognises and source.legend.keys().isdisjoint(form.marks) and form.recognises(source.text):
            return name
    return None


def refuse_game_id(text: str, place: Place | None) -> NoReturn:
    """Raise `InputError` for an ID of Tatham's Mines, with its own fault if it has one, such as being a seed."""
    tatham.read(text, place)
    raise InputError("this game ID is a layout, which says where every mine is: give it to `play`", place)
