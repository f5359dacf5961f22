"""The arrays of JSON and of MiniZinc, as tables."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property

from gadgets import limits
from gadgets.errors import InputError, Place, counted, quote
from gadgets.formats.markup import split_symbols, whole_number
from gadgets.formats.position.cells import read_table, refuse_uneven_rows, too_large
from gadgets.formats.position.source import PositionText, without_selectors
from gadgets.formats.table import Table
from gadgets.game.grid import Cell
from gadgets.model.position import Position

_JSON_START = re.compile(r'\s*(?:\[\s*[\["]|\{\s*")')
_JSON_ROW = re.compile(r'"(?:[^"\\]|\\.)*+"|\[[^"\]]*+(?:"(?:[^"\\]|\\.)*+"[^"\]]*+)*+\]')
_MINIZINC_START = re.compile(r"array2d\s*\(|\[\|")
_COMMENT = re.compile(r"%.*|/\*(?s:.*?)(?:\*/|\Z)")
_CONSTANT = re.compile(r"\b([A-Za-z]\w*+)\s*=\s*(-?\d{1,9})\s*(?:;|\Z)", re.ASCII)
_RANGE = r"\s*(\w+)\s*\.\.\s*(\w+)\s*,"
_FLAT = rf"array2d\s*\({_RANGE}{_RANGE}\s*\[(?P<flat>[^\[\]|]*)\]\s*\)"
_ARRAY = re.compile(rf"{_FLAT}|\[\|(?P<barred>[^\[\]]*)\|\]", re.ASCII)
_ABSENT = {"_": "null", "<>": "null"}


@dataclass
class Array(Table):
    """A table whose cells are split already. A message points at the start of a cell's row."""

    separator: str | None = ","
    cells: list[list[str]] = field(default_factory=list)

    def __getitem__(self, row: int) -> list[str]:
        return self.cells[row]

    @cached_property
    def lengths(self) -> list[int]:
        """How many cells each row has."""
        return list(map(len, self.cells))

    def column(self, index: int) -> list[str]:
        """The cell of each row at this index, which is 0 or -1."""
        return [cells[index] if cells else "" for cells in self.cells]

    def without_rows(self, rows: Collection[int]) -> Table:
        """The array of the other rows."""
        kept = [row for row in range(len(self)) if row not in rows]
        return replace(self, rows=[self.rows[row] for row in kept], cells=[self.cells[row] for row in kept])

    def without_first_column(self) -> Table:
        """The array of the other columns."""
        return replace(self, cells=[row[1:] for row in self.cells])

    def place_of(self, cell: Cell) -> Place:
        """Where the cell's row starts."""
        start, _ = self.rows[cell[0]]
        return self.node.place_at(start)


def is_json(text: str) -> bool:
    """Whether the text starts as an array of rows does, or as an object."""
    return _JSON_START.match(text) is not None


def is_minizinc(text: str) -> bool:
    """Whether an array of two dimensions starts somewhere in the text."""
    return ("array2d" in text or "[|" in text) and _MINIZINC_START.search(text) is not None


def read_json(source: PositionText) -> Position:
    """An array of rows. A row is an array of numbers, strings and nulls, or a string with a character for each cell."""
    node, text = source.node, source.text
    try:
        rows = json.loads(text, parse_int=str, parse_float=whole_number, parse_constant=str)
    except json.JSONDecodeError as error:
        raise InputError(f"this is not JSON: {error.msg.lower()}", node.place_at(error.pos)) from None
    except RecursionError:
        rows = None
    if not isinstance(rows, list) or not rows or not all(isinstance(row, list | str) for row in rows):
        raise node.error("a position in JSON is an array of rows and nothing else, as in `[[1, null], [null, null]]`")
    if sum(map(len, rows)) > limits.SEPARATORS:
        raise too_large(node, limits.SEPARATORS, "cells")
    starts = [row.start() for row in _JSON_ROW.finditer(text, text.index("[") + 1)]
    if len(starts) < len(rows):  # numbers, which were kept as strings
        raise node.error("this array has no rows: put each in brackets, as in `[[1, null], [null, null]]`")
    cells = []
    for start, row in zip(starts, rows, strict=False):
        if isinstance(row, str):
            cells.append(list(split_symbols(without_selectors(row))))
        elif all(cell is None or isinstance(cell, str) for cell in row):
            cells.append(["null" if cell is None else without_selectors(cell.strip()) for cell in row])
        else:
            raise InputError("a cell must be a number, a string or null", node.place_at(start))
    return _position(source, starts, cells)


def read_minizinc(source: PositionText) -> Position:
    """The one array in a data file or a model. A name for -1 is -1, unless it is in the legend."""
    node, text = source.node, _COMMENT.sub(lambda comment: " " * len(comment[0]), source.text)
    arrays = _ARRAY.finditer(text)
    array = next(arrays, None)
    if array is None:
        raise node.error("there is no MiniZinc array like `array2d(1..r, 1..c, [...])` or `[| ... | ... |]`")
    if second := next(arrays, None):
        raise InputError("a second array begins here: keep only that of the board", node.place_at(second.start()))
    constants = dict(_CONSTANT.findall(text))
    if array["barred"] is not None:
        lines = list(re.finditer(r"[^|\s][^|]*", array["barred"]))
        starts = [array.start("barred") + line.start() for line in lines]
        rows = [_entries(line[0]) for line in lines]
    else:
        entries = _entries(array["flat"])
        width = _width(array, constants, len(entries), node.place_at(array.start()))
        offsets = [entry.start() for entry in re.finditer(r"[^,\s][^,]*|(?<![^,])\s*+,", array["flat"])]
        starts = [array.start("flat") + offset for offset in offsets[::width]]
        rows = [entries[start : start + width] for start in range(0, len(entries), width)]
    # Nobody names a clue: the `X` of `X = 0` marks some other kind of cell, so it needs a legend.
    signs = {name: value for name, value in constants.items() if value == "-1"} | _ABSENT
    values = {name: value for name, value in signs.items() if name not in source.legend}
    cells = [[values.get(entry, entry) for entry in row] for row in rows]
    for start, row in zip(starts, cells, strict=False):
        if "" in row:
            raise InputError("an entry is missing between two commas", node.place_at(start))
    return _position(source, starts, cells)


def _position(source: PositionText, starts: list[int], cells: list[list[str]]) -> Position:
    array = Array(source.node, [(start, "") for start in starts], cells=cells)
    refuse_uneven_rows(array)
    return read_table(array, source)


def _entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.strip().removesuffix(",").split(",")]


def _width(array: re.Match[str], constants: dict[str, str], entries: int, place: Place) -> int:
    """The number of columns that `array2d` declares."""
    bounds = []
    for word in array.group(1, 2, 3, 4):
        if word not in constants and not re.fullmatch(r"\d{1,9}", word):
            raise InputError(f"{quote(word)} has no value in this file", place)
        bounds.append(int(constants.get(word, word)))
    top, bottom, left, right = bounds
    height, width = max(bottom - top + 1, 0), max(right - left + 1, 0)
    if height * width != entries:
        size = f"{counted(height, 'row')} and {counted(width, 'column')}"
        raise InputError(f"the array is declared with {size}, but has {counted(entries, 'cell')}", place)
    return width
