"""The layout to play, from a file, a game ID or a gadget.

A real game has no ports and no outside. So a gadget's outside cell becomes a safe one, and shows its number. Beside a
covered cell that number would give the cell away, so there it becomes a known mine: these mines cap the ports.
"""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from gadgets import limits
from gadgets.errors import InputError, Place
from gadgets.files import StrPath, read_bytes, suffix_of, text_of
from gadgets.formats import layout_text, mbf, tatham
from gadgets.formats.markup import unfenced
from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import SQUARE, Cell, plus
from gadgets.game.variant import Variant, classic
from gadgets.model.gadget import Gadget
from gadgets.model.position import Layout, Position
from verify.checks.loading import choose, subject_of
from verify.prover.canonical import mines_of_row
from verify.runtime.deadline import Deadline

LAYOUT_FORMATS = ("text", "mbf", "tatham")
_ONLY_IN_AN_ID = re.compile(r"[:a-z]|^\s*#\d{3}")  # `1#1` is a seed too, but more likely a row of cells


def load_layout(source: StrPath, from_format: str | None = None, variant: Variant | None = None) -> Layout:
    """The layout in a file, or in a game ID that stands in place of a path. `-` is standard input.

    `from_format` is one of `LAYOUT_FORMATS`; without it, the file's name and content tell.
    """
    file, variant = os.fspath(source), variant or classic(SQUARE)
    if from_format is not None:
        choose("format", from_format, LAYOUT_FORMATS)
    if from_format in (None, "tatham") and tatham.is_id(file) and not os.path.exists(file):
        return _in_game(tatham.read(file, None), variant, None)
    data = read_bytes(file, stream=True)
    if from_format == "mbf" or (from_format is None and (suffix_of(file) in mbf.SUFFIXES or mbf.fits(data))):
        return _in_game(mbf.read(data, file), variant, Place(file))
    text = unfenced(text_of(data, file, stream=True), file)
    if from_format == "tatham" or (from_format is None and tatham.is_id(text) and _ONLY_IN_AN_ID.search(text)):
        place = Place(file, text.count("\n", 0, len(text) - len(text.lstrip())) + 1)
        return _in_game(tatham.read(text, place), variant, place)
    return layout_text.read(text, file, variant)


def _in_game(layout: Layout, variant: Variant, place: Place | None) -> Layout:
    """The mines of a classic layout, under the rule of any game."""
    if variant == classic(SQUARE):
        return layout
    layout = replace(layout, position=Board.from_rows(variant, [layout.shown.row(0)] * layout.rows))
    if fault := layout.fault():
        raise InputError(fault[1], place)
    return layout


MARGIN = 3  # cells on each side: for the caps, for the numbers around those, and for a ring of zeros


@dataclass(frozen=True)
class Playable:
    """A gadget as a game. If its ports are capped, each cell has moved `MARGIN` rows down and as many columns right."""

    position: Position  # what the player starts from, with the total of mines
    layout: Layout  # what lies under it; with caps, its first click is a corner, which opens the margin
    ports: Mapping[str, Cell]


def playable(gadget: Gadget, row: Mapping[str, int], deadline: Deadline, solution: int = 1) -> Playable:
    """The gadget with the ports of `row` shown, as a flag or a clue, and with that row's `solution` under it."""
    rows, columns = playable_size(gadget)
    hidden = {_moved(cell) for cell in mines_of_row(subject_of(gadget, "auto", deadline), row, solution)}
    ports = {name: _moved(gadget.cell_of[name]) for name in gadget.ports}
    # Any clue will do for a safe port here, since the layout gives all their numbers.
    board = _with_margin(gadget.board).changed({ports[name]: MINE if ports[name] in hidden else 0 for name in row})
    flags = board.cells([*board.where(MINE), *board.touching([OUTSIDE], COVERED)])
    layout = Layout(rows, columns, frozenset(hidden.union(flags)), start=(0, 0))
    shown = layout.board.changed(dict.fromkeys(board.covered_cells(), COVERED))
    return Playable(Position(shown, len(layout.mines)), layout, ports)


def gadget_game(gadget: Gadget, row: Mapping[str, int], deadline: Deadline, solution: int = 1) -> Playable:
    """What `playable` gives, in the classic game. Caps might break another rule, so there the gadget stays as it is."""
    gadget.need_ordinary("a game")
    if _is_classic(gadget.board.variant):
        return playable(gadget, row, deadline, solution)
    layout = Layout.under(gadget.board, mines_of_row(subject_of(gadget, "auto", deadline), row, solution))
    ports = {name: gadget.cell_of[name] for name in gadget.ports}
    shown = gadget.board.changed({ports[name]: layout.board[ports[name]] for name in row})
    return Playable(Position(shown, len(layout.mines)), layout, ports)


def _is_classic(variant: Variant) -> bool:
    return replace(variant, clues=None) == classic(SQUARE)


def playable_size(gadget: Gadget) -> tuple[int, int]:
    """The rows and columns of the playable board. Raises `InputError` if no game could hold it."""
    gadget.need_ordinary("a game")
    variant = gadget.board.variant
    if not _is_classic(variant):
        message = f"only the classic game on the square grid can be exported as a game, and this gadget is on {variant}"
        raise InputError(message, gadget.place_of("variant" if variant.grid is SQUARE else "grid"))
    rows, columns = gadget.board.rows + 2 * MARGIN, gadget.board.columns + 2 * MARGIN
    if rows * columns > limits.LAYOUT_CELLS:
        message = f"the board has {rows * columns:,} cells with its margin, and a game at most {limits.LAYOUT_CELLS:,}"
        raise InputError(message, gadget.place_of("board"))
    return rows, columns


def _moved(cell: Cell) -> Cell:
    return plus(cell, (MARGIN, MARGIN))


def _with_margin(board: Board) -> Board:
    side = bytes([OUTSIDE]) * MARGIN
    body = [side + board.row(row) + side for row in range(board.rows)]
    return Board.from_rows(classic(SQUARE), [side] * MARGIN + body + [side] * MARGIN)
