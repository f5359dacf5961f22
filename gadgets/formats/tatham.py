"""A game ID of Simon Tatham's Mines, like `7x5:0,1,u10004404a`: the size, the first click, and a bit for each cell."""

import re
from urllib.parse import unquote

from gadgets import limits
from gadgets.errors import InputError, Place, counted, quote
from gadgets.game.grid import where
from gadgets.model.position import Layout

SIDE = 32_767
_ID = re.compile(
    r"""
    (?:\S*mines\.html\#)?  # the game's web page
    (?: (?P<columns>\d{1,9}) (?:x(?P<rows>\d{1,9}))? (?:[naXY][\daXY]*)? | (?=\#\d+$) )
    (?P<mark>[:\#]) (?P<description>\S*)
    """,
    re.VERBOSE | re.ASCII,
)
_DESCRIPTION = re.compile(r"(?:(?P<column>\d{1,9}),(?P<row>\d{1,9}),)?(?P<mask>[mu]?)(?P<digits>.*)", re.ASCII)
_FULL_ID = "click a first cell in the game, and then copy the ID from Game > Specific, or from the link `by game ID`"


def is_id(text: str) -> bool:
    """Whether the text has the form of a game ID or a seed, alone or in the address of the game's page."""
    return _match(text) is not None


def read(text: str, place: Place | None) -> Layout:
    """The layout that an ID describes."""
    game = _match(text)
    if game is None:
        raise InputError(f"a game ID is like `7x5:0,1,u10004404a`, not {quote(text.strip())}", place)
    if game["mark"] == "#":
        raise InputError(f"this is a random seed, which only the game can turn into mines: {_FULL_ID}", place)
    if game["description"].startswith("r"):
        raise InputError(f"this game has not begun, so it has no mines yet: {_FULL_ID}", place)
    columns, rows = int(game["columns"]), int(game["rows"] or game["columns"])
    if not 1 <= rows * columns <= limits.LAYOUT_CELLS:
        raise InputError(f"a layout has from 1 to {limits.LAYOUT_CELLS:,} cells", place)
    parts = _DESCRIPTION.fullmatch(game["description"])
    assert parts
    bits = _bits(parts["digits"], rows * columns, place)
    if parts["mask"] == "m":
        bits = _masked(bits, undo=True)
    mines = frozenset(divmod(found.start(), columns) for found in re.finditer("1", bits))
    if parts["row"] is None:
        return Layout(rows, columns, mines)
    start = int(parts["row"]), int(parts["column"])
    if start[0] >= rows or start[1] >= columns:
        raise InputError(f"the first click, at {where(start)}, is off the board", place)
    if start in mines:
        raise InputError(f"the first click, at {where(start)}, is on a mine: is the ID copied rightly?", place)
    return Layout(rows, columns, mines, start)


def write(layout: Layout) -> str:
    """The ID of a layout. It is masked, as the game's own are, so that it does not give the mines away."""
    cells = ((row, column) for row in range(layout.rows) for column in range(layout.columns))
    bits = _masked("".join("1" if cell in layout.mines else "0" for cell in cells))
    start = "" if layout.start is None else f"{layout.start[1]},{layout.start[0]},"
    return f"{layout.columns}x{layout.rows}:{start}m{_packed(bits).hex()[: _digits(len(bits))]}"


def _match(text: str) -> re.Match[str] | None:
    return _ID.fullmatch(unquote(text.strip()))


def _digits(cells: int) -> int:
    return (cells + 3) // 4


def _bits(digits: str, cells: int, place: Place | None) -> str:
    """A `0` or a `1` for each cell."""
    if stray := re.search(r"[^0-9a-fA-F]", digits):
        raise InputError(f"the mines of a game ID are hexadecimal digits, and {quote(stray[0])} is none", place)
    if len(digits) != _digits(cells):
        message = f"a board of {counted(cells, 'cell')} takes {counted(_digits(cells), 'digit')}"
        raise InputError(f"{message}, and this ID has {len(digits):,}", place)
    return f"{int(digits, 16):0{4 * len(digits)}b}"[:cells]


def _packed(bits: str) -> bytes:
    """Eight bits to a byte, the first highest, and zeros after the last."""
    size = (len(bits) + 7) // 8
    return int(bits.ljust(8 * size, "0") or "0", 2).to_bytes(size)


def _masked(bits: str, undo: bool = False) -> str:
    """The game's mask: each half of the bytes in turn is XORed with hashes of the other."""
    middle = 8 * (len(_packed(bits)) // 2)
    halves = [bits[:middle], bits[middle:]]
    for half in (1, 0) if undo else (0, 1):
        halves[half] = _xored(halves[half], _packed(halves[1 - half]))
    return "".join(halves)


def _xored(bits: str, key: bytes) -> str:
    """The bits, XORed with the SHA-1 digests of the key followed by 0, by 1, and so on."""
    from hashlib import sha1  # noqa: PLC0415 (slow to import)

    keyed = sha1(key, usedforsecurity=False)
    stream = []
    for counter in range(len(bits) // 160 + 1):
        block = keyed.copy()
        block.update(str(counter).encode())
        stream.append(f"{int(block.hexdigest(), 16):0160b}")
    return "".join("0" if bit == mask else "1" for bit, mask in zip(bits, "".join(stream), strict=False))
