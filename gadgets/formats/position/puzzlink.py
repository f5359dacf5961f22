"""An address of puzz.link, such as `https://puzz.link/p?mines/5/5/g2m13l13g0j`. It holds the whole position."""

import re
from string import ascii_lowercase
from urllib.parse import unquote

from gadgets import limits
from gadgets.errors import InputError, counted, quote
from gadgets.formats.position.source import PositionText
from gadgets.formats.variant_keys import with_hidden_cells
from gadgets.game.board import COVERED, HIDDEN, Board
from gadgets.game.grid import SQUARE
from gadgets.model.position import Position

_ADDRESS = re.compile(r"https?://\S+|[\w.]+/p(?:\.html)?\?\S+|mines/\d+/\d+/\S*")
_PUZZLE = re.compile(
    r"""
    (?:[^?]*\? (?:\w+=\w*&)*)? mines(?:_edit|_play)? / (?P<changed>v:[^/]*/)? (?:[^/\d][^/]*/)?
    (?P<columns>\d{1,9}) / (?P<rows>\d{1,9}) (?:/(?P<body>[^/]*))? /?
    """,
    re.VERBOSE | re.ASCII,
)
_GAPS = {letter: bytes([COVERED]) * length for length, letter in enumerate(ascii_lowercase[6:], 1)}  # g to z


def is_address(text: str) -> bool:
    """Whether the text is an address and nothing else, though perhaps not that of a position."""
    return _ADDRESS.fullmatch(text.strip()) is not None


def read(source: PositionText) -> Position:
    """The position that an address spells. A clue of unknown value is a hidden cell."""
    place, variant = source.start, source.variant
    puzzle = _PUZZLE.fullmatch(unquote(source.text.strip()))
    if puzzle is None:
        message = "an address is never fetched, and only one like `https://puzz.link/p?mines/COLUMNS/ROWS/...` is read"
        raise InputError(message, place)
    if puzzle["changed"]:
        message = f"{quote(puzzle['changed'])} marks a puzzle with a changed rule, which the address does not state"
        raise InputError(f"{message}: remove that part, and give the rule with --variant if it has a name here", place)
    if variant.grid is not SQUARE:
        raise InputError("a position of puzz.link is on the square grid: leave out --grid", place)
    columns, rows = int(puzzle["columns"]), int(puzzle["rows"])
    size = rows * columns
    if not 1 <= size <= limits.COVERED:
        raise InputError(f"a position in an address has from 1 to {limits.COVERED:,} cells", place)
    meanings = {f"{variant.number(clue):x}": bytes([clue]) for clue in variant.numbers} | _GAPS | {".": bytes([HIDDEN])}
    kinds = bytearray()
    for character in puzzle["body"] or "":
        if character not in meanings:
            raise InputError(f"{quote(character)} in the address is no clue of {variant}, and no gap", place)
        if len(kinds) >= size:
            raise InputError(f"the address goes on after the {counted(size, 'cell')} of its board", place)
        kinds += meanings[character]
    cells = bytes(kinds).ljust(size, bytes([COVERED]))
    if HIDDEN in cells:
        variant = with_hidden_cells(variant)
    board = Board.from_rows(variant, [cells[start : start + columns] for start in range(0, size, columns)])
    if len(kinds) < size:  # puzz.link reads this too, but never writes it
        short = f"the address ends after {len(kinds):,} of its {counted(size, 'cell')}, and may be cut short"
        return Position(board, notes=(f"{short}; the others are read as covered",))
    return Position(board)
