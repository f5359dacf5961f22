"""From files and text to positions. A gadget file is a position too, so this is where the two are told apart."""

import os
import re
from dataclasses import replace
from typing import NamedTuple

from gadgets.errors import InputError, Place
from gadgets.files import SUFFIXES, StrPath, read_bytes, suffix_of, text_of
from gadgets.formats import mbf, tatham
from gadgets.formats.drawing import is_drawing
from gadgets.formats.position import FORMATS, puzzlink, read_position, refuse_game_id
from gadgets.formats.variant_keys import Names, Numbers, variant_of, with_clues
from gadgets.game.grid import GRIDS, SQUARE
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget
from gadgets.model.position import Position
from verify.checks.loading import choose

_GADGET_KEY = re.compile(r"^(board|parts) *:", re.MULTILINE | re.IGNORECASE)
_SEARCHED = 100_000  # characters at the start of a text, for such a key


class Reading(NamedTuple):
    """The options that say how to read a position. Each is None unless it is given."""

    grid: str | None = None
    legend: str | None = None
    variant: Names | None = None
    clues: Numbers | None = None
    from_format: str | None = None


def loads_position(
    text: str,
    *,
    grid: str | None = None,
    legend: str | None = None,
    mines: int | None = None,
    variant: Names | None = None,
    clues: Numbers | None = None,
    from_format: str | None = None,
) -> Position:
    """Read a position from text in any format that `solve` reads. `mines` is the total, known mines included."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return with_total(_parse(text, "position", Reading(grid, legend, variant, clues, from_format)), mines)


def load_position(path: StrPath, reading: Reading) -> Position:
    """Read a position from a file, which may be gzipped, or `-` for standard input; or from an address."""
    file = os.fspath(path)
    if isinstance(path, str) and not os.path.exists(file):
        if tatham.is_id(file):
            refuse_game_id(file, None)
        if puzzlink.is_address(file):
            return _parse(file, "address", reading)
    data = read_bytes(file, stream=True)
    if suffix_of(file) in mbf.SUFFIXES and mbf.fits(data):
        raise InputError("this is a layout, which says where every mine is: give it to `play`", Place(file))
    return _parse(text_of(data, file, stream=True), file, reading)


def gadget_position(gadget: Gadget) -> Position:
    """A gadget's board as a position. A rule table has none."""
    if not gadget.ordinary:
        raise InputError("this is a rule table: use `plane` or `check`", Place(gadget.file))
    return Position(gadget.board, gadget=gadget)


def with_total(position: Position, mines: int | None) -> Position:
    """The position with this total of mines in place of its own, if one is given."""
    if mines is None:
        return position
    if mines < 0:
        raise InputError("the number of mines must be 0 or more")
    return replace(position, total=mines)


def _parse(text: str, file: str, reading: Reading) -> Position:
    grid = GRIDS[choose("grid", reading.grid, GRIDS)] if reading.grid else None
    start = text[:_SEARCHED]
    is_gadget_file = _GADGET_KEY.search(start) or (file.lower().endswith(SUFFIXES) and not is_drawing(start))
    form = reading.from_format and choose("format", reading.from_format, FORMATS)
    if form or not is_gadget_file:
        variant = variant_of(grid or SQUARE, reading.variant, reading.clues)
        return read_position(text, file, variant, reading.legend, form)
    from verify.checks.loading import loads  # noqa: PLC0415 (slow to import)

    gadget = loads(text, file=file)
    position = gadget_position(gadget)
    if reading.legend is not None or grid not in (None, gadget.board.grid):
        raise InputError("a gadget file has its own notation and grid: leave out --legend and --grid", Place(file))
    if reading.variant is None and reading.clues is None:
        return position
    board = replace(gadget.board, variant=_agreed(gadget, reading))
    return gadget_position(replace(gadget, board=board))


def _agreed(gadget: Gadget, reading: Reading) -> Variant:
    """The gadget's game, which the options may repeat but not change. They may add `clues` if the file has none."""
    own = gadget.board.variant
    if reading.variant is not None and not variant_of(own.grid, reading.variant, None).has_rules_of(own):
        message = f"this gadget is on {own}, and the option asks for other rules: leave out --variant"
        raise InputError(message, gadget.place_of("variant"))
    asked = with_clues(own, reading.clues)
    if own.clues not in (None, asked.clues):
        raise InputError(f"this gadget is on {own}: leave out --clues", gadget.place_of("clues"))
    return asked
