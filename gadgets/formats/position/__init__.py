"""Positions as text. `read_position` tells the formats apart, and each has its reader in this folder."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NoReturn

from gadgets import limits
from gadgets.errors import InputError, Place
from gadgets.formats import notation
from gadgets.formats.document import Node, whole_file
from gadgets.formats.layout import tatham
from gadgets.formats.markup import unfenced, whole_number
from gadgets.formats.position import arrays, characters, covered, headings, mine, puzzlink, spaced
from gadgets.formats.position.legend import (
    Meanings,
    advice,
    guessed,
    option,
    read_legend,
    split_symbols,
    without_selectors,
    written,
)
from gadgets.formats.suffixes import suffix_of
from gadgets.formats.table import FORMS, Table, TabsInDoubt, with_gaps
from gadgets.game.board import CLUES, COVERED, MINE, OUTSIDE, Board
from gadgets.game.grid import HEX
from gadgets.game.variant import Variant
from gadgets.model.position import Position

FORMATS = (*FORMS, "json", "minizinc", "mine", "puzzlink")
_GAME = re.compile(r"\s*(?:#\d{3}|\d+[xn]\d|\S*mines\.html)")  # `1#1` is a seed too, but more likely a position
_SPOILERS = re.compile(r"(?:\s*+\|\|[^|\n]++\|\|){2,}+\s*")


def read_position(text: str, file: str, variant: Variant, legend: str | None, form: str | None = None) -> Position:
    """The position in a text whose lines end in a line feed. Messages name `file`.

    A text that could mean two things is refused with an `InputError`. `form`, one of `FORMATS`, says which it is in.
    """
    meanings = read_legend(legend or "", variant)
    text = without_selectors(text)
    if "`" not in meanings and "~" not in meanings:
        text = unfenced(text, file, meanings)
    if not (text.strip("\n") if " " in meanings else text.strip()):
        raise InputError("the file is empty", Place(file, 1))
    node = whole_file(text, file)
    _check_size(node, set(",;&|").difference(meanings), limits.SEPARATORS)
    match form or _format_of(node, meanings):
        case "mine":
            return mine.read(text, file, variant, meanings)
        case "puzzlink":
            return puzzlink.read(text, _start(node), variant)
        case "json":
            position = _read_array(arrays.read_json(node), variant, meanings)
        case "minizinc":
            position = _read_array(arrays.read_minizinc(node, meanings), variant, meanings)
        case None | "text" if " " in meanings:
            position = Position(characters.read_with_spaces(text, file, variant, meanings))
        case _:
            position = _read_text(node, variant, meanings, form)
    if "." in text and "." not in meanings and _lacks_covered_cells(position.board):
        as_covered, as_outside = (option(written(meanings) | {".": token}) for token in "?.")
        raise InputError(
            f"no cell is covered, since `.` is a cell outside the board: say {as_covered} if it is covered, "
            f"or {as_outside} if it is outside",
            node.place_at(text.index(".")),
        )
    return position


def _check_size(node: Node, separators: Iterable[str], most: int) -> None:
    """Splitting a table into cells is slow, so its size is judged by its separators."""
    if any(node.block("board").count(separator) > most for separator in separators):
        raise node.error(f"the table has more than the limit of {most:,} separators: write one character for each cell")


def _format_of(node: Node, legend: Meanings) -> str | None:
    """The format that the text shows, or None for a table or plain text. A character in the legend is a cell."""
    text = node.block("board")
    if mine.has_header(text):
        return "mine"
    if "#" not in legend and ":" not in legend and _GAME.match(text) and tatham.is_id(text):
        refuse_game_id(text, _start(node))
    if puzzlink.is_address(text):
        return "puzzlink"
    if "[" not in legend and "{" not in legend:
        if arrays.is_json(text):
            return "json"
        if arrays.is_minizinc(text):
            return "minizinc"
    if "|" not in legend and _SPOILERS.fullmatch(text):
        message = "each `||` may be the mark of a spoiler, or an empty cell of a Markdown table"
        raise InputError(f"{message}: remove the marks, or say --from markdown", _start(node))
    return None


def refuse_game_id(text: str, place: Place | None) -> NoReturn:
    """Raise `InputError` for an ID of Tatham's Mines, with its own fault if it has one, such as being a seed."""
    tatham.read(text, place)
    raise InputError("this game ID is a layout, which says where every mine is: give it to `play`", place)


def _start(node: Node) -> Place:
    text = node.block("board")
    return node.place_at(len(text) - len(text.lstrip()))


def _read_array(array: Table, variant: Variant, legend: Meanings) -> Position:
    covered.refuse_uneven_rows(array)
    if not len(array) or not array[0]:
        raise array.node.error("the board is empty")
    signs = covered.signs(array, legend)
    return Position(spaced.read_with_legend(array, variant, legend, signs), notes=covered.notes(array, legend, signs))


def _read_text(node: Node, variant: Variant, legend: Meanings, form: str | None) -> Position:
    _check_size(node, {"\t"}.difference(legend), limits.CELLS)  # as white space, tabs are split quickly
    try:
        table = notation.table_of(node, variant, legend, form)
    except TabsInDoubt as doubt:
        choice = "--from tsv reads each tab as the end of a cell, and --from text as white space"
        raise InputError(f"{doubt.message}; {choice}", doubt.place) from None
    _check_size(node, table.separator or "", limits.SEPARATORS)
    if spaced.is_spaced(table):
        position = _read_table(table, variant, legend)
    else:
        position = Position(_read_characters(table, variant, legend))
    if form is None and suffix_of(node.file) == ".tsv" and COVERED not in position.board.kinds:
        return _read_text(node, variant, legend, "tsv")  # what seemed to be white space is the covered cells
    return position


def _read_characters(table: Table, variant: Variant, legend: Meanings) -> Board:
    text, file = table.node.block("board"), table.node.file
    if variant.grid is HEX:
        notation.refuse_shifted(table)
    if not legend:
        characters.refuse_two_digit_clues(text, file, variant)
    return characters.read(text, file, variant, legend)


def _read_table(table: Table, variant: Variant, legend: Meanings) -> Position:
    plain = table.plain
    table = replace(table, plain=lambda cell: whole_number(plain(cell)))
    headings.refuse(table, table.place_of, variant.grid, legend)
    if table.separator not in (None, "\t") and len(table) > 1 and headings.names_columns(table[0]):
        message = "this line seems to name the columns: remove it, or write `?` for each name that is a cell"
        raise InputError(message, table.place_of((0, 0)))
    if variant.grid is HEX:
        notation.refuse_shifted(table)
    if legend and spaced.has_runs(table, variant, legend):
        row = next(row for row, cells in enumerate(table) if any(len(cell) > 1 for cell in cells))
        entries = guessed(set(split_symbols(table.node.block("board"))) - {"\n"}, variant, legend)
        message = f"with a legend each character is a cell, so it must say what a space is: {advice(entries)}"
        raise InputError(message, table.place_of((row, 0)))
    signs = covered.signs(table, legend)
    try:
        table = with_gaps(table, staggered=variant.grid is HEX)
    except InputError:
        if not legend:
            spaced.read(table, variant, signs)  # an unknown token is the likelier fault, if there are both
        raise
    if table.pitch:  # only now does a line of numbers stand above its columns
        headings.refuse(table, table.place_of, variant.grid, legend)
    board = spaced.read_with_legend(table, variant, legend, signs) if legend else spaced.read(table, variant, signs)
    return Position(board, notes=covered.notes(table, legend, signs))


def _lacks_covered_cells(board: Board) -> bool:
    """Whether no cell is covered, and some clue needs a mine on a cell that is outside."""
    if COVERED in board.kinds:
        return False
    variant, flags = board.variant, set(board.cells(board.where(MINE)))
    for cell in board.cells(board.where(*set(CLUES).difference(variant.shown(0)))):
        lacking = [total - variant.total(cell, flags) for total in variant.sums(board[cell])]
        outside = [near for near in variant.neighbours(cell) if near in board and board[near] == OUTSIDE]
        if 0 not in lacking and any(lack * variant.weight(near) > 0 for lack in lacking for near in outside):
            return True
    return False
