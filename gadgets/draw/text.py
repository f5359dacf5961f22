"""A board as lines for a terminal. Colour only repeats what the characters say."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from gadgets.game.board import COVERED, HIDDEN, MINE, OUTSIDE, Board
from gadgets.game.grid import HEX, TRIANGLE, Cell, Grid
from gadgets.game.label import Label
from gadgets.game.variant import is_dark

# Styles, as the parameters of ANSI escape sequences.
_FAINT = "2"
_SOLUTION_MINE = "1;33"
_MARKED = "1;7;31"
_STYLES = {MINE: "1", COVERED: "33", OUTSIDE: _FAINT, HIDDEN: _FAINT}
_CLUE_STYLES = (_FAINT, "94", "32", "91", "35", "31", "36", "95", "90")
_HEAT = (231, 230, 229, 222, 215, 209, 203)  # backgrounds, from white to red

_HIDDEN = "="  # since `-` is a covered cell that is safe
_SHADE = ":"  # on both sides of a dark cell


class _Token(NamedTuple):
    """What is printed for one cell."""

    text: str
    style: str
    shaded: bool = False


def percent(chance: float) -> int:
    """A chance as a whole percentage. 0 and 100 are kept for certainty."""
    rounded = round(100 * chance)
    if chance in (0, 1):
        return rounded
    return min(max(rounded, 1), 99)


def paint(text: str, code: str, colour: bool) -> str:
    """The text in the ANSI style `code`, if colour is wanted."""
    return f"\x1b[{code}m{text}\x1b[0m" if colour and code else text


def draw(
    board: Board,
    labels: Mapping[Cell, Label],
    *,
    marked: Sequence[Cell] = (),
    mines: Collection[Cell] | None = None,
    chances: Mapping[Cell, float] | None = None,
    flags: bool = True,
    colour: bool = False,
    window: int | None = None,
) -> list[str]:
    """The board under the numbers of its columns, with the number of each row.

    Marked cells stand in round brackets. With `mines`, a covered cell shows `#` for a mine and `-` if safe.
    Without `flags`, known mines count as covered. A board larger than `window` is cut to that size around the
    first marked cell. Dark cells and hidden cells, in the variants that have them, are explained below the board.
    """
    rows = _shown(board.rows, [row for row, _ in marked], window)
    columns = _shown(board.columns, [column for _, column in marked], window)
    marked_cells = set(marked)
    mined = None if mines is None else set(mines)
    covered_kinds = (COVERED,) if flags else (COVERED, MINE)
    has_colours, written = board.variant.has_colours, {**board.variant.tokens, HIDDEN: _HIDDEN}

    def token(cell: Cell) -> _Token:
        kind, label = board[cell], labels.get(cell)
        if chances and cell in chances:
            shown = _chance_token(chances[cell])
        elif mined is not None and kind in covered_kinds:
            shown = _solution_token(kind, label, is_mine=cell in mined)
        else:
            shown = _Token(str(label or written[kind]), _style(kind))
        if cell in marked_cells:
            shown = _Token(f"({shown.text})", _MARKED)
        return shown._replace(shaded=True) if has_colours and kind != OUTSIDE and is_dark(cell) else shown

    tokens = [[token((row, column)) for column in columns] for row in rows]
    lines = _table(board.grid, tokens, rows, columns, colour)
    if len(rows) < board.rows or len(columns) < board.columns:
        lines.append(f"(part of a board of {board.rows} rows and {board.columns} columns)")
    if has_colours:
        lines.append(f"{_SHADE} {_SHADE} marks the dark cells")
    if board.variant.has_hidden_cells and HIDDEN in board.kinds:
        lines.append(f"{_HIDDEN} is a hidden cell: it is safe, and shows no number")
    return lines


def _style(kind: int) -> str:
    return _STYLES.get(kind) or _CLUE_STYLES[kind % len(_CLUE_STYLES)]


def _chance_token(chance: float) -> _Token:
    background = _HEAT[round(chance * (len(_HEAT) - 1))]
    return _Token(f"{percent(chance)}%", f"30;48;5;{background}")


def _solution_token(kind: int, label: Label | None, is_mine: bool) -> _Token:
    port = str(label) if label and label.port else ""
    if is_mine:
        return _Token(f"{port}#", _SOLUTION_MINE)
    return _Token(f"{port}-", _style(kind))


def _table(grid: Grid, tokens: list[list[_Token]], rows: range, columns: range, colour: bool) -> list[str]:
    widths = _column_widths(grid, tokens, columns)
    margin = len(str(rows[-1]))
    header = " ".join(str(column).center(width) for column, width in zip(columns, widths, strict=True))
    lines = [paint(f"{'':{margin}}   {header.rstrip()}", _FAINT, colour)]
    half_cell = " " * (widths[0] // 2 + 1)
    for row, line in zip(rows, tokens, strict=True):
        number = paint(f"{row:{margin}} |", _FAINT, colour)
        indent = half_cell if grid is HEX and row % 2 == 1 else ""
        cells = " ".join(_centred(token, width, colour) for token, width in zip(line, widths, strict=True))
        lines.append(f"{number} {indent}{cells}".rstrip())
    return lines


def _column_widths(grid: Grid, tokens: list[list[_Token]], columns: range) -> list[int]:
    widths = []
    for index, column in enumerate(columns):
        texts = [str(column), *(line[index].text for line in tokens)]
        widths.append(max(map(len, texts)))
    if any(token.shaded for line in tokens for token in line):
        return [width + 2 * len(_SHADE) for width in widths]
    if grid not in (HEX, TRIANGLE):
        return widths
    # These grids show their shape only in columns of one width. An odd width has a middle.
    width = min(max(widths), 5)
    if width % 2 == 0:
        width += 1
    return [width] * len(widths)


def _centred(token: _Token, width: int, colour: bool) -> str:
    """The token in its style, between spaces that have none."""
    if token.shaded:
        shade = paint(_SHADE, _FAINT, colour)
        return shade + _centred(token._replace(shaded=False), width - 2 * len(_SHADE), colour) + shade
    return token.text.center(width).replace(token.text, paint(token.text, token.style, colour))


def _shown(size: int, marked: Sequence[int], window: int | None) -> range:
    """The rows, or the columns, to print: around all the marked ones if they fit, and otherwise around the first."""
    if window is None or size <= window:
        return range(size)
    low, high = min(marked, default=0), max(marked, default=0)
    middle = (low + high) // 2 if high - low < window else marked[0]
    start = max(0, min(middle - window // 2, size - window))
    return range(start, start + window)
