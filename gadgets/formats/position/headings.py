"""Refusing what people write around a position, and what would be read as cells: a title, a size, or numbering."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from string import ascii_lowercase
from typing import Protocol

from gadgets.errors import InputError, Place
from gadgets.game.grid import HEX, SQUARE, Cell, Grid

_SAMPLE = 20  # rows, which are enough to tell the width of a board


class Rows(Protocol):
    """The cells of each row: words in a table, or characters in a line."""

    def __len__(self) -> int: ...
    def __getitem__(self, row: int, /) -> Sequence[str]: ...


def refuse(rows: Rows, place_of: Callable[[Cell], Place], grid: Grid, legend: Collection[str]) -> None:
    """Raise if a line or a column at the edge seems to be no part of the board. `legend` has its characters."""
    if len(rows) < 2:
        return
    last = len(rows) - 1
    below = [rows[row] for row in range(1, min(len(rows), _SAMPLE))]
    width = max(map(len, below))
    if _is_size(rows[0], below, last, grid):
        message = "this line seems to give the size of the board: remove it, or end it with `.` if it is a row of cells"
        raise InputError(message, place_of((0, 0)))
    for row, usual_width in ((0, width), (last, len(rows[last - 1]))):
        if _is_title(rows[row], usual_width, legend):
            message = "this line seems to be a title or a note: remove it, or write `?` for each word that is a cell"
            raise InputError(message, place_of((row, 0)))
        if _numbers_columns(rows[row], max(width, usual_width), grid):
            message = "this line seems to number the columns: remove it, or end it with `.` if it is a row of cells"
            raise InputError(message, place_of((row, 0)))
    for order in (range(len(rows)), range(1, len(rows)), range(last, -1, -1)):
        if width > 1 and _counts_up(("".join(rows[row][:1]) for row in order), _shortest_numbering(grid)):
            message = "the first column seems to number the rows: remove it, or add a last row of `.` if it holds clues"
            raise InputError(message, place_of((min(order), 0)))


def names_columns(cells: Sequence[str]) -> bool:
    """Whether a row of a spreadsheet counts up in letters, as in `A,B,C`, or after a word, as in `c1,c2,c3`."""
    names = [cell.lower() for cell in cells if cell]
    if len(names) < 3:
        return False
    prefix = names[0].rstrip("01")
    is_numbered = prefix and all(name.startswith(prefix) for name in names)
    if is_numbered and _counts_up((name.removeprefix(prefix) for name in names), 3):
        return True
    return names[:26] == list(ascii_lowercase[: len(names)])


def _text(cells: Sequence[str]) -> str:
    return (cells if isinstance(cells, str) else " ".join(cells)).strip()


def _is_size(cells: Sequence[str], below: Sequence[Sequence[str]], height: int, grid: Grid) -> bool:
    """Whether the line has the height and the width, and perhaps the mines, and does not pass for a row."""
    size = re.fullmatch(r"(\d{1,9})(?:[ \txX×,]+(\d{1,9})(?:[ \txX×,]+\d{1,9})?)?", _text(cells))
    if size is None:
        return False
    width = max(map(len, below))
    if width == 1:  # the rows have no spaces, so each character is a cell
        width = max(len(_text(row)) for row in below)
    first, second = int(size[1]), int(size[2] or size[1])
    if sorted([first, second]) != sorted([height, width]):
        return False
    if grid is SQUARE and first > 2:  # too large for a clue in the corner
        return True
    return size[2] is not None and min(height, width) > 1 and len(_text(cells).split()) != width


def _is_title(cells: Sequence[str], width: int, legend: Collection[str]) -> bool:
    """Whether the line has words, which do not pass for long labels."""
    text = _text(cells)
    words = [word for word in re.findall(r"[^\W\d_]{3,}", text) if len(set(word).difference(legend)) >= 3]
    if not words:
        return False
    if any(re.fullmatch(r"[?*.]|\[.*\]", word) for word in text.split()):
        return False
    filled = len(text.split())
    repeats_one_word = len(words) > 1 and len(set(words)) == 1  # as a covered row of `nan` does
    return filled != width or (filled == len(words) and not repeats_one_word) or words[0].istitle()


def _numbers_columns(cells: Sequence[str], width: int, grid: Grid) -> bool:
    shortest = _shortest_numbering(grid)
    if len(cells) < width:  # then its last cell sees more of the next row, and may hold a larger clue
        shortest += 2
    if isinstance(cells, str):
        cells = cells.strip()
    return _counts_up(cells, shortest) or _counts_up(cells[1:], shortest)  # the first may be above the rows' numbers


def _shortest_numbering(grid: Grid) -> int:
    """As clues along a whole edge of the board, this many numbers that count up can never be met."""
    if grid is SQUARE:
        return 3
    return 4 if grid is HEX else 6


def _counts_up(cells: Iterable[str], shortest: int) -> bool:
    """Whether there are enough cells, and they count from 0 or from 1, perhaps with the last digit alone."""
    count = start = 0
    for count, cell in enumerate(cells, 1):
        if count == 1 and cell == "1":
            start = 1
        number = start + count - 1
        if cell not in (str(number), str(number % 10), f"{number:02}"):
            return False
    return count >= shortest
