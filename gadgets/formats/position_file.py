"""Position files: our notation, spaced or one character a cell; JSMinesweeper's `.mine`; or any, by a legend."""

import re
from collections.abc import Mapping

from gadgets import limits
from gadgets.errors import InputError, Place, counted, quote
from gadgets.files import SUFFIXES, read_text
from gadgets.formats import gadget_file, notation
from gadgets.formats.document import Node
from gadgets.game.board import CLUES, COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import HEX, SQUARE, Grid
from gadgets.game.variant import classic
from gadgets.model.position import Position

_ADVICE = 'if each character is a cell, say what they mean with --legend, as in "9=?,B=*, =0"'
_UNKNOWN = 255


def load_position(path: str, grid: Grid | None, legend: str | None) -> Position:
    text = read_text(path, stream=True)
    if path.lower().endswith(SUFFIXES) or re.search(r"(?mi)^(board|parts) *:", text[:100_000]):
        gadget = gadget_file.parse(text, path)
        if gadget.rules:
            raise InputError("this is a rule table: use `plane` or `check`", Place(path))
        if legend is not None or grid not in (None, gadget.board.grid):
            raise InputError("a gadget file has its own notation and grid: leave out --legend and --grid", Place(path))
        return Position(gadget.board, None, gadget)
    grid = grid or SQUARE
    meanings = {token: kind for token, kind in notation.known_tokens(grid, False).items() if len(token) == 1}
    meanings |= _legend(legend, grid) if legend is not None else {}
    if not text.strip("\n" if " " in meanings else None):
        raise InputError("the file is empty", Place(path, 1))
    lines = list(enumerate(text.rstrip("\n").split("\n"), 1))
    if header := re.match(r"(\s*)(\d{1,9})[xX](\d{1,9})[xX](\d{1,12})[ \t]*(\n|$)", text):
        return _mine_file(header, lines, path, grid, {"H": COVERED, "F": MINE} | meanings)
    if " " in meanings:  # editors trim the spaces that end a line, so they are put back
        width = max(len(line) for _, line in lines)
        _check_size(len(lines), width, path)
        return Position(_characters([(number, line.ljust(width)) for number, line in lines], path, grid, meanings))
    drawn = [(number, line) for number, line in lines if line.strip()]
    node = Node(text, path, text, 0, 1, "|")
    if grid is HEX:
        notation.refuse_shifted(node)
    if spaced := any(len(line.split(None, 1)) > 1 for _, line in drawn):
        if legend is None:
            return Position(_spaced(node, grid))
        for number in (number for number, line in drawn if max(map(len, line.split())) > 1):
            raise InputError(
                "with a legend each character is a cell, so it must say what a space is, as in ` =0`",
                Place(path, number),
            )
    indents = {len(line) - len(line.lstrip()): number for number, line in drawn}
    if grid is not HEX and not spaced and len(indents) > 1:
        raise InputError(
            f"the rows are indented unevenly, so a space may be a cell: {_ADVICE}", Place(path, indents[max(indents)])
        )
    if (
        legend is None
        and classic(grid).degree > 9
        and all(re.fullmatch(r"\s*(1[012]|.)\s*", line) for _, line in drawn)
    ):
        for number in (number for number, line in drawn if len(line.strip()) > 1):
            raise InputError(f"this may be one cell or two: {_ADVICE}", Place(path, number))
    return Position(_characters([(number, "".join(line.split())) for number, line in drawn], path, grid, meanings))


def _spaced(node: Node, grid: Grid) -> Board:
    try:
        board, labels = notation.read_board(node, grid)
    except InputError as error:
        raise InputError(f"{error.message}; {_ADVICE}", error.place) from None
    if {str(label) for label in labels.values()} in ({"F"}, {"F", "H"}):
        flag = next(cell for cell, label in labels.items() if label.name == "F")
        raise InputError(
            '`F` may be a flag or a label: say which with --legend "H=?,F=*"', notation.place_of(node, flag)
        )
    return board


def _legend(legend: str, grid: Grid) -> dict[str, int]:
    tokens, meanings = notation.known_tokens(grid, False), dict[str, int]()
    entry, at = re.compile(r" ?(?=[^=]=)(.)=(\d+|[^,])(?:,|$)|(.)=(\d+|[^,])(?:,|$)"), 0
    while at < len(legend):
        match = entry.match(legend, at)
        if match is None:
            raise InputError(
                f'a legend is CHARACTER=CELL with commas between, as in "9=?,B=*, =0", not {quote(legend[at:])}'
            )
        character, token, at = match[1] or match[3], match[2] or match[4], match.end()
        if token not in tokens:
            raise InputError(f"in the legend, {quote(token)} is not `?`, `*`, `.` or a clue of the {grid} grid")
        if meanings.setdefault(character, tokens[token]) != tokens[token]:
            raise InputError(f"the legend gives {quote(character)} two meanings")
    return meanings


def _mine_file(
    header: re.Match[str], lines: list[tuple[int, str]], path: str, grid: Grid, meanings: Mapping[str, int]
) -> Position:
    (width, height, total), first = map(int, header.group(2, 3, 4)), header[1].count("\n") + 1
    rows = [(number, "".join(line.split())) for number, line in lines[first:] if line.strip()]
    for number, row in rows:
        if len(row) != width:
            raise InputError(
                f"this row has {counted(len(row), 'cell')}, but the header says {width}", Place(path, number)
            )
    if len(rows) != height or not rows:
        raise InputError(f"the header says {height} rows, but the file has {len(rows)}", Place(path, first))
    return Position(_characters(rows, path, grid, {c: kind for c, kind in meanings.items() if kind != OUTSIDE}), total)


def _check_size(rows: int, columns: int, path: str) -> None:
    if rows * columns > limits.POSITION_CELLS:
        raise InputError(f"the board has more than the limit of {limits.POSITION_CELLS:,} cells", Place(path, 1))


def _characters(lines: list[tuple[int, str]], path: str, grid: Grid, meanings: Mapping[str, int]) -> Board:
    _check_size(len(lines), max(len(line) for _, line in lines), path)
    table, rows = bytes(meanings.get(chr(code), _UNKNOWN) for code in range(256)), []
    for number, line in lines:
        row = line.encode().translate(table) if line.isascii() else bytes(meanings.get(c, _UNKNOWN) for c in line)
        if (at := row.find(_UNKNOWN)) >= 0:
            large = line[at].isascii() and line[at].isdigit() and int(line[at]) in CLUES
            what = f"is no clue on the {grid} grid, so it must mean something else" if large else "is unknown"
            raise InputError(f"the character {quote(line[at])} {what}: {_ADVICE}", Place(path, number, at + 1))
        rows.append(row)
    return Board.from_rows(classic(grid), rows)
