"""Whether the white space in the rows of a table only lines the cells up, or also stands for empty cells."""

import re
from collections.abc import Sequence

_TAB_WIDTHS = (2, 4, 8)
_PITCHES = range(8, 1, -1)  # widest first, since what fits 4 also fits 2
_TABS = (
    "the tabs in this row may stand for empty cells, or may only line the cells up: "
    "write `.` in each empty cell, and put one tab or space between cells"
)
_SPACES = (
    "this row is indented or spaced unlike the others, so cells may be left out: "
    "write `.` for each cell that is outside the board, and start the rows in one column"
)


class Ambiguous(Exception):
    """The white space in a row can be read in two ways."""

    def __init__(self, row: int, message: str) -> None:
        super().__init__(row, message)
        self.row = row
        self.message = message


def indent(line: str) -> int:
    """How many characters of white space a line starts with."""
    return len(line) - len(line.lstrip())


def tabs_hold_empty_cells(lines: Sequence[str], staggered: bool) -> bool:
    """Whether these rows come from a spreadsheet and have empty cells. Raises `Ambiguous` if they only might.

    A spreadsheet writes one tab between cells, and as many in each row, though an editor may trim those at the end.
    A typist indents with tabs, and adds them until the columns line up. With `staggered`, odd rows may be indented.
    """
    if any(re.search(r"\S[^\S\t]+\S", line) for line in lines):  # cells with only spaces between them
        return False
    drawn = [line for line in lines if line.strip()]
    is_rectangle = len({line.count("\t") for line in lines}) == 1
    leading = [line.count("\t", 0, indent(line)) for line in drawn]
    runs = {run.count("\t") for line in drawn for run in re.findall(r"\s+", line.strip())}  # of tabs between cells
    is_flush = len(set(leading)) == 1
    is_staggered = staggered and len(set(leading[::2])) == len(set(leading[1::2])) == 1 and not is_flush
    most_cells = max(len(line.split()) for line in drawn)

    if not runs:  # no row has two cells
        return is_rectangle and not is_flush
    if runs == {1} and is_flush:
        return is_rectangle and len(drawn) < len(lines)  # the only empty cells would be whole rows
    if len(runs) == 1 and runs != {1} and most_cells > 2 and (is_flush or is_staggered):
        return False  # no board has every other column empty
    if runs == {1} and is_staggered and leading[1] > leading[0]:
        if not is_rectangle:
            return False
    elif any(_lined_up([line.expandtabs(width) for line in drawn]) for width in _TAB_WIDTHS):
        if not is_rectangle and not _has_empty_column(drawn):
            return False
    elif is_rectangle or most_cells == max(line.rstrip().count("\t") for line in drawn) + 1 - min(leading):
        return True  # in the second case, the empty cells fit within the width of a full row
    gaps = [row for row, line in enumerate(lines) if re.search(r"\t *\t", line.strip())]
    raise Ambiguous(gaps[0] if gaps else lines.index(drawn[leading.index(max(leading))]), _TABS)


def pitch_of_gaps(lines: Sequence[str], staggered: bool) -> int | None:
    """How far apart the columns are, if the rows leave some of them empty. Raises `Ambiguous` if they only might."""
    if staggered:  # a row is in line only with every other one, and empty cells could change which rows are odd
        for first in (0, 1):
            rows = range(first, len(lines), 2)
            if _pitch_of_gaps(lines, rows):
                raise Ambiguous(max(rows, key=lambda row: lines[row].rstrip().count("  ")), _SPACES)
        return None
    return _pitch_of_gaps(lines, range(len(lines)))


def _pitch_of_gaps(all_lines: Sequence[str], rows: Sequence[int]) -> int | None:
    lines = [all_lines[row].rstrip() for row in rows]
    if not lines:
        return None
    indents = [indent(line) for line in lines]
    margin = min(indents)
    is_flush = max(indents) - margin < 2  # one space is too narrow to be a cell
    if is_flush and not any("  " in line.lstrip() for line in lines):
        return None
    pitch = next((pitch for pitch in _PITCHES if all(_fits(line[margin:], pitch) for line in lines)), None)
    if (is_flush and pitch is None) or _lined_up([line.expandtabs() for line in lines]):
        return None
    # Rows with as many cells each, of which one sticks out, may just be typed carelessly.
    if pitch and (len({len(line.split()) for line in lines}) > 1 or len(set(map(len, lines))) == 1):
        return pitch
    widest = max(range(len(lines)), key=lambda row: (indents[row], lines[row].count("  ")))
    raise Ambiguous(rows[widest], _SPACES)


def _fits(line: str, pitch: int) -> bool:
    """Whether the line has only spaces between the columns that are this far apart."""
    return "\t" not in line and len(line[::pitch].replace(" ", "")) == len(line.replace(" ", ""))


def _lined_up(lines: Sequence[str]) -> bool:
    """Whether the first words of all lines stand above each other, and so do the second, and so on."""
    shared: dict[int, range] = {}  # for each column, the characters that all its words cover
    for line in lines:
        for column, word in enumerate(re.finditer(r"\S+", line)):
            so_far = shared.get(column, range(len(line)))
            shared[column] = range(max(so_far.start, word.start()), min(so_far.stop, word.end()))
            if not shared[column]:
                return False
    return True


def _has_empty_column(lines: Sequence[str]) -> bool:
    filled = {column for line in lines for column, cell in enumerate(line.split("\t")) if cell.strip()}
    return len(filled) <= max(filled) - min(filled)
