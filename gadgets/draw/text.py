"""A board as lines for a terminal. Colour only repeats what the characters say."""

from collections.abc import Collection, Mapping, Sequence

from gadgets.game.board import COVERED, MINE, OUTSIDE, TOKENS, Board
from gadgets.game.grid import HEX, TRIANGLE, Cell
from gadgets.game.label import Label

_CLUE_COLOURS = ("2", "94", "32", "91", "35", "31", "36", "95", "90")
_HEAT = (231, 230, 229, 222, 215, 209, 203)  # white to red
_COLOURS = {MINE: "1", COVERED: "33", OUTSIDE: "2"}


def percent(chance: float) -> int:
    """0 and 100 are kept for certainty."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def paint(text: str, code: str, colour: bool) -> str:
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
    """Marked cells stand in round brackets. With `mines`, a covered cell shows `#` for a mine and `-` if safe.

    Without `flags`, known mines count as covered. A board larger than `window` is cut to that size around the
    first marked cell.
    """
    rows, columns = (
        _span(size, [cell[axis] for cell in marked], window) for axis, size in enumerate((board.rows, board.columns))
    )
    blamed, mined = set(marked), None if mines is None else set(mines)

    def token(cell: Cell) -> tuple[str, str]:
        kind, label = board[cell], labels.get(cell)
        text, code = str(label or TOKENS[kind]), _COLOURS.get(kind) or _CLUE_COLOURS[kind % len(_CLUE_COLOURS)]
        if mined is not None and (kind == COVERED or (kind == MINE and not flags)):
            text = text * bool(label and label.port) + "-#"[cell in mined]
            code = "1;33" if cell in mined else code
        if chances and cell in chances:
            text, code = f"{percent(chances[cell])}%", f"30;48;5;{_HEAT[round(chances[cell] * (len(_HEAT) - 1))]}"
        return (f"({text})", "1;7;31") if cell in blamed else (text, code)

    tokens = [[token((row, column)) for column in columns] for row in rows]
    widths = [max(len(str(c)), *(len(line[at][0]) for line in tokens)) for at, c in enumerate(columns)]
    if board.grid in (HEX, TRIANGLE):  # their shape shows only in even columns
        widths = [min(max(widths), 5) | 1] * len(widths)
    margin = len(str(rows[-1]))
    header = " ".join(str(column).center(width) for column, width in zip(columns, widths, strict=True))
    lines = [paint(f"{'':{margin}}   {header.rstrip()}", "2", colour)]
    for row, line in zip(rows, tokens, strict=True):
        shift = " " * (widths[0] // 2 + 1) * (board.grid is HEX and row % 2)
        cells = " ".join(
            t.center(w).replace(t, paint(t, code, colour)) for (t, code), w in zip(line, widths, strict=True)
        )
        lines.append(f"{paint(f'{row:{margin}} |', '2', colour)} {shift}{cells}".rstrip())
    if (len(rows), len(columns)) != (board.rows, board.columns):
        lines.append(f"(part of a board of {board.rows} rows and {board.columns} columns)")
    return lines


def _span(size: int, marked: Sequence[int], window: int | None) -> range:
    if window is None or size <= window:
        return range(size)
    low, high = min(marked, default=0), max(marked, default=0)
    middle = (low + high) // 2 if high - low < window else marked[0]
    start = max(0, min(middle - window // 2, size - window))
    return range(start, start + window)
