"""What tables and arrays write for a covered cell, where it is not `?`: a `-1`, a `null`, or nothing at all."""

import re

from gadgets.errors import InputError, counted, quote
from gadgets.formats.position.legend import Meanings, option, written
from gadgets.formats.table import Table
from gadgets.game.board import COVERED
from gadgets.game.label import read_label

_EMPTY_HEADER = re.compile(r"^[ \t]*+\|[| \t]*+\n", re.MULTILINE)
_SHADE = re.compile(r"\\cellcolor(?:\[\w+\])?\{([^{}]*)\}")


def signs(table: Table, legend: Meanings) -> Meanings:
    """Those of the three that mean a covered cell in this table. Raises `InputError` if a `-1` may be a mine."""
    if table.separator is None and not any("-1" in line for line in table.lines):
        return {}
    words = {word for row in table for word in row}
    unexplained = words.difference(legend)
    others = sorted(
        word
        for word in words
        if legend.get(word) == COVERED or (word in unexplained and (word == "?" or _is_label(word, legend)))
    )
    if "-1" in unexplained:
        if others:
            as_mine, as_covered = (option(written(legend) | {"-1": token}) for token in "*?")
            message = f"`-1` may be a mine, since {quote(others[0])} is covered: say {as_mine} if so, or {as_covered}"
            row = next(row for row, cells in enumerate(table) if "-1" in cells)
            raise InputError(message, table.place_of((row, table[row].index("-1"))))
        return {"-1": COVERED}
    if "null" in unexplained:
        return {"null": COVERED}
    if "" in unexplained and table.separator and not others and "." not in unexplained:
        refuse_uneven_rows(table)
        _refuse_empty_header(table)
        _refuse_shading(table)
        return {"": COVERED}
    return {}


def notes(table: Table, legend: Meanings, covered: Meanings) -> tuple[str, ...]:
    """What a user should be told of the reading, since other programs mean other things by these signs."""
    if "" in covered:
        size = f"{counted(len(table), 'row')} and {counted(len(table[0]), 'column')}"  # shows a stray separator
        fix = option(written(legend) | {"": "0"})
        return (f"each empty cell is read as covered, on a board of {size}; if it is a 0, say {fix}",)
    said = []
    if "-1" in covered:
        said.append(f"`-1` is read as covered; if it is a mine, say {option(written(legend) | {'-1': '*'})}")
    if table.separator and "" not in legend and any("" in row for row in table):
        fix = option(written(legend) | {"": "?"})
        said.append(f"each empty cell is read as outside the board; if it is covered, say {fix}")
    return tuple(said)


def refuse_uneven_rows(table: Table) -> None:
    """Raise at a short row, whose missing cells could be covered or outside."""
    lengths = [len(row) for row in table]
    width = max(lengths, default=0)
    for row, length in enumerate(lengths):
        if length < width:
            message = f"this row has {counted(length, 'cell')}, and another has {width:,}: give all the same number"
            raise InputError(message, table.place_of((row, length)))


def _refuse_empty_header(table: Table) -> None:
    """Markdown demands a header, so an empty one is skipped. Here it may be a row of covered cells."""
    first_start, _ = table.rows[0]
    if table.separator == "|" and (header := _EMPTY_HEADER.search(table.node.block("board"), 0, first_start)):
        message = "this header may be a row of covered cells: remove the rule under it if so, or else both lines"
        raise InputError(message, table.node.place_at(header.start()))


def _refuse_shading(table: Table) -> None:
    """In print, a shaded empty cell is often covered, and a white one a 0."""
    if table.separator != "&":
        return
    shades = set()
    for row, line in enumerate(table.lines):
        for column, cell in enumerate(line.split("&")):
            if not table.plain(cell):
                shades.add(tuple(_SHADE.findall(cell)))
            if len(shades) > 1:
                message = "the empty cells differ in colour, so they may differ in kind: write `?` or `0` in each"
                raise InputError(message, table.place_of((row, column)))


def _is_label(word: str, legend: Meanings) -> bool:
    """With a legend there are no labels, but `null` is still covered."""
    return word == "null" or (not legend and read_label(word) is not None)
