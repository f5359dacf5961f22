"""From files and text to positions. A gadget file is a position too, so this is where the two are told apart."""

import os
import re
from dataclasses import replace

from gadgets.errors import InputError, Place
from gadgets.files import SUFFIXES, StrPath, read_text
from gadgets.formats.drawing import is_drawing
from gadgets.formats.position import read_position
from gadgets.game.grid import GRIDS, SQUARE, Grid
from gadgets.model.gadget import Gadget
from gadgets.model.position import Position
from verify.checks.loading import loads
from verify.commands import choose

_GADGET_KEY = re.compile(r"^(board|parts) *:", re.MULTILINE | re.IGNORECASE)
_SEARCHED = 100_000  # characters at the start of a text, for such a key


def loads_position(
    text: str, *, grid: str | None = None, legend: str | None = None, mines: int | None = None
) -> Position:
    """Read a position from text in any format that `solve` reads. `mines` is the total, known mines included."""
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return with_total(_parse(text, "position", _grid_named(grid), legend), mines)


def load_position(path: StrPath, grid: str | None, legend: str | None) -> Position:
    """Read a position from a file, which may be gzipped, or `-` for standard input."""
    chosen = _grid_named(grid)
    file = os.fspath(path)
    return _parse(read_text(file, stream=True), file, chosen, legend)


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


def _grid_named(name: str | None) -> Grid | None:
    return GRIDS[choose("grid", name, GRIDS)] if name else None


def _parse(text: str, file: str, grid: Grid | None, legend: str | None) -> Position:
    start = text[:_SEARCHED]
    is_gadget_file = _GADGET_KEY.search(start) or (file.lower().endswith(SUFFIXES) and not is_drawing(start))
    if not is_gadget_file:
        return read_position(text, file, grid or SQUARE, legend)
    position = gadget_position(loads(text, file=file))
    if legend is not None or grid not in (None, position.board.grid):
        raise InputError("a gadget file has its own notation and grid: leave out --legend and --grid", Place(file))
    return position
