"""Positions in the notation of gadget files, with spaces or other separators between the cells."""

from collections.abc import Collection, Mapping
from string import ascii_lowercase

from gadgets.errors import InputError, quote
from gadgets.formats import notation
from gadgets.formats.position.legend import FLAG_LETTERS, Meanings, advice, guessed, option, split_symbols, with_usual
from gadgets.formats.table import Table
from gadgets.game.board import Board
from gadgets.game.grid import Cell
from gadgets.game.label import Label
from gadgets.game.variant import Variant

_FLAG_WORDS = ("flag", "flagged", "mine", "bomb")


def is_spaced(table: Table) -> bool:
    """Whether something stands between the cells of some row."""
    return table.separator is not None or any(len(line.split(maxsplit=1)) > 1 for line in table.lines)


def has_runs(table: Table, variant: Variant, legend: Meanings) -> bool:
    """Whether some word has several characters that may each be a cell, so that a space may be a cell too."""
    if table.separator:
        return False
    long_words = {word for row in table for word in row if len(split_symbols(word)) > 1}.difference(legend, ["-1"])
    is_rectangle = len(table) > 1 and len(set(map(len, table))) == 1
    return bool(long_words) and not (is_rectangle and long_words <= notation.known_tokens(variant).keys())


def read(table: Table, variant: Variant, covered: Meanings) -> Board:
    """The board. Labels and ports are just covered cells, as are the signs in `covered`."""
    try:
        board, labels = notation.board_in(table, variant, _known(variant, covered))
    except InputError as error:
        raise _with_advice(error, table, variant, {}, covered) from None
    flag = _possible_flag(table, labels)
    if flag is not None:
        letter = labels[flag].name
        as_flag = guessed(_words(table), variant, {}) | {letter: "*"}
        as_label = dict.fromkeys(sorted({label.name for label in labels.values()}), "?")
        message = f"{quote(letter)} may be a flag or a label: say {option(as_flag)} if it is a flag"
        raise InputError(f"{message}, or {option(as_label)} if it is covered", table.place_of(flag))
    return board


def read_with_legend(table: Table, variant: Variant, legend: Meanings, covered: Meanings) -> Board:
    """The board, where the legend says what its characters mean, and there are no labels."""
    known = _known(variant, {**covered, **legend})
    for row, cells in enumerate(table):
        if unknown := [cell for cell in cells if cell not in known]:
            error = InputError(f"{quote(unknown[0])} is unknown", table.place_of((row, cells.index(unknown[0]))))
            raise _with_advice(error, table, variant, legend, covered)
    return notation.board_in(table, variant, known)[0]


def _known(variant: Variant, legend: Meanings) -> Meanings:
    return {**notation.known_tokens(variant), **with_usual(legend, variant)}


def _words(table: Table) -> set[str]:
    return {word for row in table for word in row if word}


def _with_advice(error: InputError, table: Table, variant: Variant, legend: Meanings, covered: Meanings) -> InputError:
    """The error with a legend that reads the file, if one does."""
    symbols = _words(table).difference(covered)
    if has_runs(table, variant, legend):
        symbols = {" ", *split_symbols("".join(symbols))}
    entries = guessed(symbols, variant, legend)
    if not entries or any(len(split_symbols(symbol)) > 1 for symbol in entries.keys() - legend.keys()):
        return error
    return InputError(f"{error.message}; {advice(entries)}", error.place)


def _possible_flag(table: Table, labels: Mapping[Cell, Label]) -> Cell | None:
    """The first cell with a letter or a word that others write for a flag, unless they are plainly labels."""
    names = {str(label) for label in labels.values()}
    flags = {name for name in names if name.lower() in _FLAG_WORDS}
    if flags and all(name.isalpha() for name in names) and "*" not in _words(table):
        return next(cell for cell, label in labels.items() if label.name in flags)
    if names.isdisjoint(FLAG_LETTERS) or any(len(name) > 1 for name in names):
        return None
    words = _words(table)
    suspects = {name for name in names if name in FLAG_LETTERS and not _is_in_series(name, names)}
    if "*" in words:  # the file has its own sign for a flag
        suspects &= {"F", "f"}
    if "Y" in names or (names == {"X"} and "?" not in words):
        suspects.discard("X")
    for letter in FLAG_LETTERS:
        if letter in suspects:
            return next(cell for cell, label in labels.items() if label.name == letter)
    return None


def _is_in_series(letter: str, names: Collection[str]) -> bool:
    """Whether the letter stands with its neighbours in the alphabet, as Kaye's F does with D and E."""
    alphabet = ascii_lowercase.upper() if letter.isupper() else ascii_lowercase
    series = [alphabet[:2], *(alphabet[start : start + 3] for start in range(24))]
    return any(letter in letters and all(other in names for other in letters) for letters in series)
