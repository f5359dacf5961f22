"""From rows of signs to a board. A sign is a cell only if our notation or the legend says so."""

import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import repeat

from gadgets import limits
from gadgets.errors import InputError, counted, quote
from gadgets.files import suffix_of
from gadgets.formats import notation
from gadgets.formats.document import Node
from gadgets.formats.markup import split_symbols, whole_number
from gadgets.formats.position import margins
from gadgets.formats.position.source import Meanings, PositionText, advice, guessed
from gadgets.formats.table import Characters, Table, TabsInDoubt, lines_of, with_gaps
from gadgets.game.board import COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import HEX
from gadgets.game.label import read_label
from gadgets.game.variant import Variant
from gadgets.model.position import Position

_UNKNOWN = 255  # no kind of cell
_SPOILERS = re.compile(r"(?:\s*+\|\|[^|\n]++\|\|){2,}+\s*")
_BAR_AFTER_NAME = re.compile(r"(?m)^( *+\w++ )\|(?= ++[^|\s]++ ++[^|\s][^|\n]*+$)")  # as `solve` prints a row
_EMPTY_HEADER = re.compile(r"^[ \t]*+\|[| \t]*+\n", re.MULTILINE)
_SHADE = re.compile(r"\\cellcolor(?:\[\w+\])?\{([^{}]*)\}")


def read_text(source: PositionText, form: str | None = None) -> Position:
    """The position in a table, or in plain text. `form` is one of the `FORMS` of tables."""
    source, titles = margins.without_titles(source, below=True)
    table = _table(source, form)
    position = read_table(table, source)
    if form is None and suffix_of(source.node.file) == ".tsv" and COVERED not in position.board.kinds:
        position = read_text(source, "tsv")  # what seemed to be white space is the covered cells
    return replace(position, notes=(*titles, *position.notes))


def _table(source: PositionText, form: str | None) -> Table:
    if " " in source.legend and form in (None, "text"):
        return _with_spaces(source)
    if form is None and "|" in source.text and "|" not in source.legend:
        if _SPOILERS.fullmatch(source.text):
            message = "each `||` may be the mark of a spoiler, or an empty cell of a Markdown table"
            raise InputError(f"{message}: remove the marks, or say --from markdown", source.start)
        source = source.with_text(_BAR_AFTER_NAME.sub(r"\1 ", source.text))
    try:
        table = notation.table_of(source.node, source.variant, source.legend, form)
    except TabsInDoubt as doubt:
        choice = "--from tsv reads each tab as the end of a cell, and --from text as white space"
        raise InputError(f"{doubt.message}; {choice}", doubt.place) from None
    return replace(table, plain=cache(lambda cell: whole_number(table.plain(cell))))


def _with_spaces(source: PositionText) -> Table:
    """The rows, where a space is a cell. Editors trim the spaces that end a line, so they are put back."""
    table = Characters(source.node, lines_of(source.text.rstrip("\n")), has_spaces=True)
    _check_size(table)  # before the padding takes up memory
    width = table.width
    return replace(table, rows=[(at, text + " " * (width - len(split_symbols(text)))) for at, text in table.rows])


def read_table(table: Table, source: PositionText) -> Position:
    """The position in a table that may have margins."""
    table = table.packed()
    _check_size(table)
    table, notes = margins.without_names(table, source)
    table = table.packed()
    if isinstance(table, Characters):
        _refuse_as_characters(table, source)
    notes += margins.check_edges(table, source)
    if source.variant.grid is HEX and " " not in source.legend:
        notation.refuse_shifted(table)
    known = source.known
    if not isinstance(table, Characters):
        signs = set[str]().union(*table)
        covered, on_signs = _covered(table, signs, source)
        notes += on_signs
        known = {**known, **dict.fromkeys(covered, COVERED), **source.legend}
        if not signs <= known.keys():  # the likelier fault, if the gaps are in doubt too
            raise _unknown(table, source, known)
        table = with_gaps(table, staggered=source.variant.grid is HEX)
    board = board_of(table, source, known)
    return Position(board, notes=tuple(notes), caveats=_on_dots(table, board, source))


def board_of(table: Table, source: PositionText, known: Meanings) -> Board:
    """The board with a cell for each sign of the table."""
    _check_size(table)
    translation = bytes(known.get(chr(code), _UNKNOWN) for code in range(256))
    rows = []
    for signs in table:
        if isinstance(signs, str):  # far faster, which a compiled board of millions of cells needs
            rows.append(signs.encode().translate(translation))
        else:
            rows.append(bytes(map(known.get, signs, repeat(_UNKNOWN))))
        if _UNKNOWN in rows[-1]:
            raise _unknown(table, source, known)
    return Board.from_rows(source.variant, rows)


def _check_size(table: Table) -> None:
    most = limits.POSITION_CELLS if isinstance(table, Characters) else limits.CELLS
    if table.separator and sum(line.count(table.separator) for line in table.lines) > limits.SEPARATORS:
        raise too_large(table.node, limits.SEPARATORS, "separators")
    cells = len(table) * table.width
    if cells > most:
        raise too_large(table.node, most, "cells")
    if cells == 0:
        raise table.node.error("the board is empty")


def too_large(node: Node, most: int, what: str) -> InputError:
    """The error for a position past one of its limits."""
    return node.error(f"the board has more than the limit of {most:,} {what}")


def _unknown(table: Table, source: PositionText, known: Meanings) -> InputError:
    """The error at the first sign that is no cell, with a legend that reads the file."""
    row, column = next((r, c) for r, signs in enumerate(table) for c, sign in enumerate(signs) if sign not in known)
    sign = table[row][column]
    signs = {sign for signs in table for sign in signs if sign not in known or sign in source.known}
    if table.separator is None and len(set(table.lengths)) > 1:
        runs = {word for word in signs.difference(known) if len(split_symbols(word)) > 1 and not read_label(word)}
        if 2 * sum(not runs.isdisjoint(words) for words in table) >= len(table):
            signs = {" ", *split_symbols("".join(signs))}  # the words are runs of cells, so a space is a cell too
        elif sign in runs:
            message = f"{quote(sign)} is unknown: remove it if it is a heading, or else put a space between its cells"
            return InputError(message, table.place_of((row, column)))
    message = f"{quote(sign)} is unknown"
    if sign in ("O", "o"):
        message += " (is this letter a 0?)"
    elif sign.isdigit():
        message += f", since it is no clue on {source.variant}"
    elif sign[0].isalpha() and (row in (0, len(table) - 1) or column == 0):
        message += " (remove it if it is a title or a name)"
    entries = guessed(signs - {""}, source.variant, source.legend)
    if all(re.fullmatch(r"[^,=\s]+|.", entry) for entry in entries if entry):  # others cannot stand in a legend
        message += f": {advice(entries)}"
    return InputError(message, table.place_of((row, column)))


def _refuse_as_characters(table: Characters, source: PositionText) -> None:
    """Raise if the text may not have one character for each cell, with nothing left out."""
    if table.has_spaces:
        return
    lines, variant = table.lines, source.variant
    indents = [len(line) - len(line.lstrip()) for line in lines]
    if variant.grid is not HEX and len(set(indents)) > 1:  # its odd rows are indented to show their shift
        row, doubt = indents.index(max(indents)), "the rows are indented unevenly, so a space may be a cell"
        signs = {" ", *split_symbols("".join(lines))}
    elif not source.legend and table.width == 2 and {line.strip() for line in lines} <= source.known.keys():
        row, doubt = [len(cells) for cells in table].index(2), "this may be one cell or two"
        signs = set()
    elif "1" not in source.legend and (long_clue := _long_clue(table, variant)):
        row, clue = long_clue
        doubt = f"{quote(clue)} may be one clue or several, so put spaces between the cells"
        message = f"{doubt}; if each digit is a cell, say {source.option('1', '1')}"
        raise InputError(message, table.place_of((row, "".join(table[row]).index(clue))))
    else:
        return
    entries = guessed(signs, variant, source.legend) or {"1": "1"}
    raise InputError(f"{doubt}: {advice(entries)}", table.place_of((row, 0)))


def _long_clue(table: Characters, variant: Variant) -> tuple[int, str] | None:
    """A row with digits that spell one clue, where such clues are common or the rows' lengths differ; and that clue."""
    clues = [token for kind in reversed(variant.numbers) if len(token := variant.tokens[kind]) > 1]
    if not clues or not (variant.large_numbers or len(set(table.lengths)) > 1):
        return None
    return next(((row, clue) for row, line in enumerate(table.lines) for clue in clues if clue in line), None)


def _labels(signs: Collection[str]) -> set[str]:
    """The signs that only our notation has, `[x]` and `x'`, and with either of them the plain `x`."""
    labels = {sign: label for sign in signs if (label := read_label(sign))}
    names = {label.name for label in labels.values() if label.port or label.negated}
    return {sign for sign, label in labels.items() if label.name in names}


def _covered(table: Table, signs: set[str], source: PositionText) -> tuple[set[str], list[str]]:
    """The signs beside `?` that are covered cells here, and notes on those that other programs use in other ways."""
    free = signs.difference(source.legend)
    covered = _labels(free) | (free & {"null"})
    others = sorted(covered | {sign for sign in signs if source.known.get(sign) == COVERED})
    notes = []
    if "-1" in free:
        as_mine = source.option("-1", "*")
        if others:
            message = f"`-1` may be a mine, since {quote(others[0])} is covered: say {as_mine} if so, or "
            row = next(row for row in range(len(table)) if "-1" in table[row])
            raise InputError(message + source.option("-1", "?"), table.place_of((row, table[row].index("-1"))))
        covered.add("-1")
        notes.append(f"`-1` is read as covered; if it is a mine, say {as_mine}")
    if "" in free and (covered or others or "." in free):
        notes.append(f"each empty cell is read as outside the board; if it is covered, say {source.option('', '?')}")
    elif "" in free:
        refuse_uneven_rows(table)
        _refuse_unlike_empty_cells(table)
        covered.add("")
        size = f"{counted(len(table), 'row')} and {counted(table.width, 'column')}"  # shows a stray separator
        as_zero = source.option("", "0")
        notes.append(f"each empty cell is read as covered, on a board of {size}; if it is a 0, say {as_zero}")
    return covered, notes


def refuse_uneven_rows(table: Table) -> None:
    """Raise at a short row, whose missing cells could be covered or outside."""
    width = table.width
    for row, length in enumerate(table.lengths):
        if length < width:
            message = f"this row has {counted(length, 'cell')}, and another has {width:,}: give all the same number"
            raise InputError(message, table.place_of((row, length)))


def _refuse_unlike_empty_cells(table: Table) -> None:
    """Markdown's empty header is skipped, but may be a row. In print, a shaded cell is often covered, a white one 0."""
    first_start, _ = table.rows[0]
    if table.separator == "|" and (header := _EMPTY_HEADER.search(table.node.block("board"), 0, first_start)):
        message = "this header may be a row of covered cells: remove the rule under it if so, or else both lines"
        raise InputError(message, table.node.place_at(header.start()))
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


def _on_dots(table: Table, board: Board, source: PositionText) -> tuple[str, ...]:
    """Others write `.` for a covered cell. Raises if the board has no other and lacks one; or else gives a caveat."""
    if "." in source.legend or "." not in source.text:
        return ()
    row = next((row for row, cells in enumerate(table) if "." in cells), None)
    if row is None:
        return ()
    as_covered = source.option(".", "?")
    if COVERED not in board.kinds and _needs_mine_outside(board):
        message = f"no cell is covered, since `.` is a cell outside the board: say {as_covered} if it is covered"
        place = table.place_of((row, table[row].index(".")))
        raise InputError(f"{message}, or {source.option('.', '.')} if it is outside", place)
    return (f"this answer holds only for `.` as a cell outside the board; if it is covered, say {as_covered}",)


def _needs_mine_outside(board: Board) -> bool:
    """Whether some clue is wrong as the board stands, and could be right if the outside cells near it were covered."""
    variant = board.variant
    for index, _ in board.open_clues():
        cell = board.cell(index)
        seen = variant.neighbours(cell)
        known = tuple(None if near in board and board[near] == OUTSIDE else board[near] == MINE for near in seen)
        if variant.relation(cell, board[cell]).given(known).allowed:
            return True
    return False
