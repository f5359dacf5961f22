"""MBF: a byte each for the width and the height, two for the number of mines, and then each mine's column and row."""

import struct

from gadgets.errors import InputError, Place, counted
from gadgets.game.grid import Cell, where
from gadgets.model.position import Layout

SUFFIXES = (".mbf", ".abf")
SIDE = 255
_HEADER = struct.Struct(">BBH")


def fits(data: bytes) -> bool:
    """Whether the data is as long as its header says, and every mine is on the board. MBF has no signature."""
    if len(data) < _HEADER.size:
        return False
    columns, rows, count = _HEADER.unpack_from(data)
    return len(data) == _HEADER.size + 2 * count and all(
        row < rows and column < columns for row, column in _cells(data)
    )


def read(data: bytes, file: str) -> Layout:
    """The layout in the bytes of a file. It has no first click."""
    if len(data) < _HEADER.size:
        raise InputError(f"an MBF file has at least {_HEADER.size} bytes, and this has {len(data)}", Place(file))
    columns, rows, count = _HEADER.unpack_from(data)
    if len(data) != (size := _HEADER.size + 2 * count):
        message = f"an MBF file with {counted(count, 'mine')} has {size:,} bytes, and this has {len(data):,}"
        raise InputError(message, Place(file))
    if rows == 0 or columns == 0:
        raise InputError("the board has no cells", Place(file))
    mines: set[Cell] = set()
    for row, column in _cells(data):
        if row >= rows or column >= columns:
            board = f"{counted(rows, 'row')} and {counted(columns, 'column')}"
            raise InputError(f"the mine at {where((row, column))} is off the board of {board}", Place(file))
        if (row, column) in mines:
            raise InputError(f"the mine at {where((row, column))} is listed twice", Place(file))
        mines.add((row, column))
    return Layout(rows, columns, frozenset(mines))


def write(layout: Layout) -> bytes:
    """The file of a layout whose sides are at most `SIDE`. The first click is lost."""
    header = _HEADER.pack(layout.columns, layout.rows, len(layout.mines))
    return header + b"".join(bytes([column, row]) for row, column in sorted(layout.mines))


def _cells(data: bytes) -> list[Cell]:
    return [(row, column) for column, row in struct.iter_unpack("BB", data[_HEADER.size :])]
