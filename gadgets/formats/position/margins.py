"""What people write around a board. Titles and names are skipped with a note; what could be cells never is."""

import re
from collections.abc import Sequence
from itertools import pairwise
from string import ascii_lowercase

from gadgets.errors import InputError, Place, quote
from gadgets.formats.markup import split_symbols
from gadgets.formats.position.source import PositionText
from gadgets.formats.table import Table
from gadgets.game.board import COVERED, OUTSIDE
from gadgets.game.grid import HEX, SQUARE
from gadgets.game.label import PRIMES

_WORD = re.compile(rf"\b[^\W\d_]\w++(?![{PRIMES}])")
# Markup, an address, or a `?` or `*` that is not the punctuation of a word.
_NO_TITLE = re.compile(r"[\[\]{}\\]|\?\w++[/=%]|(?<![^\W\d_]|[?*])[?*]++(?![^\W\d_])")
_TOTAL = re.compile(r"(?i)(?=.*\d).*\b(?:mines?|bombs?|total)\b")
_NUMBERS = re.compile(r"([1-9]\d{0,3})(?:(?: ?[xX×] ?| )(\d{1,4})(?:(?: ?[xX×] ?| )\d{1,9})?)?")
_LETTER = re.compile(r"[^\W\d_]")
_COVERED = re.compile(r"(?<!\w)(?:\?|-1)")
_IF_A_ROW = "If it is a row, write its missing cells, as `.` or `?`"
_EMPTY_ROW = ",; \t"
_LONGEST_TITLE = 1000
_FEWEST_SIGNS = 4  # three letters may be a covered cell, a flag and a 0
_FEWEST_NAMES = 3  # two letters are as likely to be a covered cell and a flag


def without_titles(source: PositionText, below: bool = False) -> tuple[PositionText, list[str]]:
    """The text with blank lines in place of the titles above the board, or `below` it, and a note for each."""
    if " " in source.legend:  # then every line is a row, even a blank one
        return source, []
    lines = source.text.split("\n")
    order = range(len(lines))[:: -1 if below else 1]
    worded = []
    for index in order:
        if _has_words(lines[index], source):
            worded.append(index)
        elif lines[index].strip(_EMPTY_ROW):
            row = lines[index]
            break
    else:
        return source, []
    notes = []
    for index in worded:
        if not _is_title(lines[index], row, source):
            break
        if _TOTAL.match(lines[index]):
            message = "this line may give the total of mines: remove it, and give a total with --mines"
            raise InputError(message, Place(source.node.file, index + 1))
        notes.append(f"line {index + 1} is skipped as a title: {quote(lines[index].strip())}")
        lines[index] = ""
        # A spreadsheet's empty row goes with its title, unless empty cells may be the covered ones.
        while not lines[index := index + order.step].strip(_EMPTY_ROW):
            is_row = any(separator in lines[index] and separator in row for separator in ",;\t")
            if is_row and not _COVERED.search(source.text):
                message = "this empty row may belong to the title or to the board: remove the title"
                raise InputError(message, Place(source.node.file, index + 1))
            lines[index] = ""
    return source.with_text("\n".join(lines)) if notes else source, notes


def _has_words(line: str, source: PositionText) -> bool:
    if len(line) > _LONGEST_TITLE or _NO_TITLE.search(line):
        return False
    known = source.known
    return any(word not in known and not set(word) <= known.keys() for word in _WORD.findall(line))


def _is_title(line: str, row: str, source: PositionText) -> bool:
    """Whether a line with words cannot pass for a row like `row`, nor for the names of its columns."""
    separator = next((mark for mark in "&|;,\t" if mark in row and mark not in source.legend), None)
    cells: Sequence[str]
    if separator:
        cells, others = ([cell.strip(' "') for cell in text.strip(" |").split(separator)] for text in (line, row))
        if not cells[0]:  # the corner above a column of names
            return False
        if all(others):  # a spreadsheet pads a title with empty cells
            cells = [cell for cell in cells if cell]
        fits = len(cells) == len(others)
    else:
        split = str.split if len(row.split()) > 1 else split_symbols
        cells = split(line.strip())
        fits = len(cells) == len(split(row.strip()))
    if _names(cells, source):
        return False
    words = _WORD.findall(line)
    if fits:
        signs = {cell for cell in cells if cell not in source.known and _LETTER.search(cell)}
        return len(signs) >= _FEWEST_SIGNS and any(word[1:].islower() for word in words)
    stands_alone = len(cells) == 1 and line.strip()[0] not in source.known  # as `Q1` does above a row of several cells
    return stands_alone or len(set(_LETTER.findall("".join(words)))) >= _FEWEST_SIGNS


def without_names(table: Table, source: PositionText) -> tuple[Table, list[str]]:
    """The table without the names of its rows and columns, and a note if it had any."""
    if len(table) < 2:
        return table, []
    edges = {row: names for row in (0, len(table) - 1) if (names := _names(table[row], source))}
    for headers in (list(edges), *([row] for row in edges)):
        body = table.without_rows(headers)
        if headers and _are_names(rows := body.column(0), source):
            body, columns = body.without_first_column(), edges[headers[0]]
            if len(columns) != body.packed().width:
                continue
            is_certain = _are_no_clues(rows, source) or _are_no_clues(columns, source)
            if not is_certain or any(edges[row][0].isdigit() and edges[row] != edges.get(0) for row in headers):
                message = "these numbers may name the columns: remove the names, or write `.` in the empty corner"
                raise InputError(message, table.place_of((headers[0], 0)))
            return body, [f"{_skipped('columns', columns)}; {_skipped('rows', rows)}"]
    is_headed = table.has_header and _is_numbering(table[0], source)
    headers = [row for row, names in edges.items() if not names[0].isdigit() or (row == 0 and is_headed)]
    if headers and len(headers) < len(table):
        body, columns = table.without_rows(headers), edges[headers[0]]
        if len(columns) == body.packed().width and _stand_apart(columns, body):
            return body, [_skipped("columns", columns)]
    rows = table.column(0)
    if _are_names(rows, source) and not rows[0].isdigit() and _stand_apart(rows, body := table.without_first_column()):
        return body, [_skipped("rows", rows)]
    return table, []


def _skipped(what: str, names: Sequence[str]) -> str:
    return f"{quote(names[0])} to {quote(names[-1])} are skipped as the names of the {what}"


def _stand_apart(names: Sequence[str], body: Table) -> bool:
    """Whether a single margin of letters is no part of the board, which has covered cells and no letters of its own."""
    signs = {sign for row in body.packed() for sign in row}
    has_letters = any(_LETTER.search(sign) for sign in signs - {"null"})
    has_covered = any(not sign.isdigit() for sign in signs - {"*", "."})
    return len(names) >= _FEWEST_NAMES and has_covered and not has_letters


def check_edges(table: Table, source: PositionText) -> list[str]:
    """Raise at an edge that may be a heading or a numbering, though it may be cells too. Gives any note."""
    if len(table) < 2:
        return []
    for row in (0, len(table) - 1):
        cells = table[row]
        if _is_numbering(cells.strip() if isinstance(cells, str) else cells, source):
            message = "this line may number the columns: remove it, or end it with `.` if it is a row of cells"
            raise InputError(message, table.place_of((row, 0)))
        if doubt := _total_or_size(table, row, source) or _heading(table, row, source):
            raise InputError(doubt, table.place_of((row, 0)))
    for side, index in (("first", 0), ("last", -1)):
        column = table.column(index)
        if table.width > 1 and (_is_numbering(column, source) or _is_numbering(column[::-1], source)):
            message = f"the {side} column may number the rows: remove it, or put a `.` beyond each end of it"
            raise InputError(message, table.place_of((0, 0)))
    numbers = _NUMBERS.fullmatch(" ".join(table[0]))
    if numbers and numbers[2] and min(int(numbers[1]), int(numbers[2])) > 2:
        return [f"{quote(numbers[0])} is read as the first row; if it gives a size or a total, remove it"]
    return []


def _heading(table: Table, row: int, source: PositionText) -> str | None:
    """A message if an edge row has only clues and flags, and a blank line or its length sets it apart."""
    kinds = set(map(source.known.get, set(table[row])))
    if len(table) < 3 or " " in source.legend or None in kinds or COVERED in kinds or OUTSIDE in kinds:
        return None
    breaks = (source.text[start + len(line) : end] for (start, line), (end, _) in pairwise(table.rows))
    blank_lines = [text.isspace() and text.count("\n") > 1 for text in breaks]
    if blank_lines[0 if row == 0 else -1] and blank_lines.count(True) == 1:
        return "this line may be a heading: remove it, or if it is a row, the blank line beside it"
    if table.lengths.count(table.width) == len(table):
        return None
    lengths = set(table.without_rows([row]).packed().lengths)
    has_gaps = table.separator is None and "  " in table.lines[row].strip()
    if len(lengths) == 1 and len(table[row]) not in lengths and not has_gaps:
        return f"this line may be a heading: remove it. {_IF_A_ROW}"
    return None


def _total_or_size(table: Table, row: int, source: PositionText) -> str | None:
    cells = table[row]
    numbers = _NUMBERS.fullmatch((" ".join(cells) if table.separator else table.lines[row]).strip())
    if numbers is None or not source.legend.keys().isdisjoint(cells):
        return None
    body = table.without_rows([row]).packed()
    if cells[0] and "" in cells and body.separator in (",", ";", "\t") and not any("" in other for other in body):
        cells = [cell for cell in cells if cell]  # a spreadsheet has padded the line
    fits = len(cells) == body.width
    if numbers[2] is None:
        message = "this line may be the total of mines, or the board's size: remove it, and give a total with --mines"
        return None if fits else f"{message}. {_IF_A_ROW}"
    is_size = sorted([int(numbers[1]), int(numbers[2])]) == sorted([len(body), body.width])
    is_large = max(len(body), body.width) > 2  # more than a corner's clue can be
    is_suspect = (is_size and is_large) if fits else (is_size or len(set(body.lengths)) == 1)
    message = "this line may be the size of the board: remove it, and give any total with --mines"
    return f"{message}. {_IF_A_ROW}" if is_suspect else None


def _names(cells: Sequence[str], source: PositionText) -> Sequence[str]:
    """The names of columns in a row, after any corner; or none. Unlike those of rows, they never count down."""
    if len(cells) == 1:
        cells = split_symbols(cells[0])
    has_corner = len(cells) > 1 and (not cells[0] or cells[0] not in source.known)
    runs = (cells, cells[1:]) if has_corner else (cells,)
    return next((run for run in runs if _are_names(run, source) and _counts_up(run)), ())


def _are_names(cells: Sequence[str], source: PositionText) -> bool:
    if len(cells) < 2 or not (_counts_up(cells) or _counts_up(cells[::-1])):
        return False
    return not all(cell in source.legend for cell in cells)


def _are_no_clues(names: Sequence[str], source: PositionText) -> bool:
    """Whether names are letters, or more numbers than could count up as clues to the end of an edge."""
    fewest = {SQUARE: 3, HEX: 4}.get(source.variant.grid, 6)
    return not names[0].isdigit() or (len(names) >= fewest and _counts_up(names))


def _is_numbering(cells: Sequence[str], source: PositionText) -> bool:
    """Whether an edge has such numbers, perhaps after a corner."""
    return any(run and run[0].isdigit() and _are_no_clues(run, source) for run in (cells, cells[1:]))


def _counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells run `a b c`, or from 0 or 1 as `1 2 3` and `c1 c2 c3` do, perhaps by the last digit alone."""
    if cells[0].lower() == "a":
        return all(cell.lower() == letter for cell, letter in zip(cells, ascii_lowercase, strict=False))
    first = re.fullmatch(r"([^\W\d]\D*)?0?([01])", cells[0])
    if first is None:
        return False
    return all(
        cell.removeprefix(first[1] or "") in (str(number), str(number % 10), f"{number:02}")
        for number, cell in enumerate(cells, int(first[2]))
    )
