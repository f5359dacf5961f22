"""A layout as text, in the signs that `solve` draws a solution with. docs/reference/positions.md lists them."""

import re
from collections.abc import Mapping
from dataclasses import replace

from gadgets import limits
from gadgets.errors import InputError, Place, counted, quote
from gadgets.formats import notation
from gadgets.formats.document import whole_file
from gadgets.formats.position import cells, margins
from gadgets.formats.position.source import PositionText
from gadgets.formats.table import Characters, Table, read_table
from gadgets.game.board import COVERED, HIDDEN
from gadgets.game.grid import HEX, Cell
from gadgets.game.variant import Variant
from gadgets.model.position import Layout

_MINE, _SAFE, _HIDDEN = "#", "-", "="
_DRAWN_ROW = re.compile(r" *(\d{1,9}) \|( [^|]*)")
_ORNAMENT = re.compile(r"[:()]|\[[^\[\]]*\](?=[#-])")  # of a dark cell, of a marked one, and a port's name
_SIGNS = "a cell is a clue, `*` for a flag, `#` for a covered mine, `-` for a covered safe cell or `.` for outside"


def read(text: str, file: str, variant: Variant) -> Layout:
    """The layout in a text whose lines end in a line feed. Raises `InputError` if it breaks the rule of its game."""
    numbered = {token + _SAFE: kind for token, kind in _open_signs(variant).items()}
    signs = dict.fromkeys([_MINE, _SAFE, *numbered], COVERED) | _open_signs(variant)
    source = PositionText(whole_file(text, file), variant, {sign: signs[sign] for sign in signs if not sign.isdigit()})
    table, notes = _table(source)
    known = {sign: kind for sign, kind in source.known.items() if sign not in ("?", "")}
    _check(table, known, variant)
    mines: list[Cell] = []
    numbers: dict[Cell, int] = {}
    for row, own in enumerate(table):
        mines += [(row, column) for column, sign in enumerate(own) if sign == _MINE]
        numbers |= {(row, column): numbered[sign] for column, sign in enumerate(own) if sign in numbered}
    layout = replace(Layout.under(cells.board_of(table, source, known), mines), numbers=numbers, notes=tuple(notes))
    if fault := layout.fault():
        cell, cause = fault
        raise InputError(cause, table.place_of(cell))
    return layout


def write(layout: Layout) -> str:
    """The text that `read` reads. The first click is written as open, so its cell must show a number."""
    board, won = layout.shown, layout.board
    tokens = {**board.variant.tokens, COVERED: _SAFE, HIDDEN: _HIDDEN}
    rows = [[tokens[kind] for kind in board.row(row)] for row in range(board.rows)]
    for (row, column), kind in layout.numbers.items():
        rows[row][column] = tokens[kind] + _SAFE
    for row, column in layout.mines:
        if board[row, column] == COVERED:
            rows[row][column] = _MINE
    if layout.start is not None:
        if won[layout.start] == HIDDEN and not board.variant.has_hidden_cells:
            raise InputError("the mines do not decide what the first click shows: give that cell a number")
        rows[layout.start[0]][layout.start[1]] = tokens[won[layout.start]]
    if all(len(sign) == 1 for row in rows for sign in row):
        return "".join("".join(row) + "\n" for row in rows)
    ending = " .\n" if board.columns == 1 else "\n"  # with no space in it, a row is read as a cell for each character
    return "".join(" ".join(row) + ending for row in rows)


def _open_signs(variant: Variant) -> dict[str, int]:
    signs = {variant.tokens[kind]: kind for kind in variant.numbers}
    return signs | {_HIDDEN: HIDDEN} if variant.has_hidden_cells else signs


def _table(source: PositionText) -> tuple[Table, list[str]]:
    """The rows of signs, and notes on what was skipped."""
    if drawn := _drawn_rows(source):
        return read_table(source.with_text(drawn).node, "board", form="text"), []
    source, above = margins.without_titles(source)
    source, below = margins.without_titles(source, below=True)
    table = notation.table_of(source.node, source.variant, source.legend).packed()
    table, names = margins.without_names(table, source)
    if source.variant.grid is HEX:
        notation.refuse_shifted(table)
    return table.packed(), [*above, *below, *names]


def _drawn_rows(source: PositionText) -> str | None:
    """If the text is what `solve` prints, its cells in their places with all else blank."""
    lines = source.text.split("\n")
    rows = {at: found for at, line in enumerate(lines) if (found := _DRAWN_ROW.fullmatch(line))}
    if not rows or min(rows) == 0 or not re.fullmatch(r"[\d ]+", lines[min(rows) - 1]):
        return None
    if "(part of a board" in source.text:
        raise InputError("`solve` drew only a part of this board", Place(source.node.file, min(rows) + 1))
    blanked = [""] * len(lines)
    for number, (at, found) in enumerate(rows.items()):
        if int(found[1]) != number:
            raise InputError(f"row {number} is missing above this line", Place(source.node.file, at + 1))
        blanked[at] = " " * found.start(2) + _ORNAMENT.sub(lambda ornament: " " * len(ornament[0]), found[2])
    for at, line in enumerate(lines):
        if at not in rows and at != min(rows) - 1 and line.strip() and not re.search(r"[^\W\d]", line):
            raise InputError("this line has no row number, as the others have", Place(source.node.file, at + 1))
    return "\n".join(blanked)


def _check(table: Table, known: Mapping[str, int], variant: Variant) -> None:
    """Raise unless the table is a rectangle of known signs."""
    if not table.width:
        raise table.node.error("the layout is empty")
    if len(table) * table.width > limits.LAYOUT_CELLS:
        raise table.node.error(f"a layout has at most {limits.LAYOUT_CELLS:,} cells")
    for row, signs in enumerate(table):
        if unknown := set(signs).difference(known):
            column = min(map(signs.index, unknown))
            raise InputError(_refusal(signs[column], variant), table.place_of((row, column)))
    width = table.lengths[0]
    for row, length in enumerate(table.lengths):
        if length != width:
            advice = "write `.` for a cell that is outside"
            if isinstance(table, Characters):
                advice += ", and put spaces between the cells if one has several characters"
            message = f"this row has {counted(length, 'cell')}, and the first has {width:,}: {advice}"
            raise InputError(message, table.place_of((row, min(length, width))))


def _refusal(sign: str, variant: Variant) -> str:
    if sign == "?":
        return "this is no layout, since `?` does not say where the mines are: write `#` or `-`, or give it to `solve`"
    if re.fullmatch(r"[0-9]+-?", sign):
        return f"there is no clue {quote(sign.rstrip(_SAFE))} on {variant}, whose clues are {variant.numbers_in_words}"
    return f"{quote(sign) if sign else 'an empty cell'} is no sign of a layout: {_SIGNS}"
