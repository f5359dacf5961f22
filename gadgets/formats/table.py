"""Text as rows of cells, each with its place in the file: as it is typed, or pasted from a spreadsheet or a paper."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gadgets.errors import InputError, Place
from gadgets.formats import alignment, markup
from gadgets.formats.document import Node
from gadgets.game.grid import Cell

Row = tuple[int, str]  # how many characters of the table come before a row, and its text

FORMS = {"text": "", "csv": ";,", "tsv": "\t", "markdown": "|", "latex": "&"}  # each with its separators

_BLANK_LINE = "this blank line may be a row of empty cells that has lost its tabs: write `.` in it, or else remove it"
_RULE_OR_ROW = (
    "this line may be the rule under a header, or a row of cells: "
    "write `---` in each column if it is the rule, or else put such a rule above it"
)


class TabsInDoubt(InputError):
    """The tabs of a table may be white space, or may stand between empty cells."""


@dataclass(eq=False, repr=False)
class Table:
    """Rows of cells, where an empty cell is the empty string. A row is split only when it is asked for."""

    node: Node
    rows: list[Row]
    separator: str | None = None  # None for any run of white space
    plain: Callable[[str], str] = str.strip  # takes the markup off a cell that stands between separators
    pitch: int | None = None  # if set, a cell is one character, this far from the next, and a space is an empty one
    has_header: bool = False  # the first row stands above Markdown's rule

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, row: int) -> Sequence[str]:
        _, text = self.rows[row]
        if self.pitch:
            return [character.strip() for character in text.rstrip()[:: self.pitch]]
        if self.separator:
            return list(map(self.plain, text.split(self.separator)))
        return text.split()

    def __iter__(self) -> Iterator[Sequence[str]]:
        if self.separator is None and self.pitch is None:  # the usual table, read faster
            return map(_words, self.lines)
        return map(self.__getitem__, range(len(self.rows)))

    @property
    def lines(self) -> list[str]:
        """The text of each row."""
        return [text for _, text in self.rows]

    @cached_property
    def lengths(self) -> list[int]:
        """How many cells each row has."""
        if self.separator:
            return [line.count(self.separator) + 1 for line in self.lines]
        return list(map(len, self))

    @property
    def width(self) -> int:
        """The most cells in a row."""
        return max(self.lengths, default=0)

    def column(self, index: int) -> list[str]:
        """The cell of each row at this index, which is 0 or -1."""
        if self.separator:
            return [self.plain(line.split(self.separator)[index]) for line in self.lines]
        return [cells[index] if cells else "" for cells in self]

    def without_rows(self, rows: Collection[int]) -> "Table":
        """The table of the other rows."""
        return replace(self, rows=[row for index, row in enumerate(self.rows) if index not in rows])

    def without_first_column(self) -> "Table":
        """The table of the other columns. Cells between white space stay where they are, so gaps still show."""
        if self.separator:
            rows = [
                (start + text.find(self.separator) + 1, text.partition(self.separator)[2]) for start, text in self.rows
            ]
        else:
            rows = [
                (start, re.sub(r"\S+", lambda cell: " " * len(cell[0]), text, count=1)) for start, text in self.rows
            ]
        return replace(self, rows=rows)

    def packed(self) -> "Table":
        """The table with a cell for each character, if nothing stands between the cells of any row; or else itself."""
        if self.separator or any(len(line.split(maxsplit=1)) > 1 for line in self.lines):
            return self
        return Characters(self.node, self.rows)

    def place_of(self, cell: Cell) -> Place:
        """Where a cell stands in the file; for a cell past the end of its row, where the row ends."""
        row, column = cell
        start, text = self.rows[row]
        offsets = self._offsets(text)
        return self.node.place_at(start + (offsets[column] if column < len(offsets) else len(text)))

    def _offsets(self, text: str) -> list[int]:
        if self.pitch:
            return list(range(0, len(text), self.pitch))
        if self.separator is None:
            return [word.start() for word in re.finditer(r"\S+", text)]
        offsets, start = [], 0
        for cell in text.split(self.separator):
            offsets.append(start + len(cell) - len(cell.lstrip()) if cell.strip() else start)
            start += len(cell) + 1
        return offsets


@dataclass(eq=False, repr=False)
class Characters(Table):
    """A table with one character, or one emoji, for each cell. A row of ASCII is its own string."""

    has_spaces: bool = False  # as cells

    def __getitem__(self, row: int) -> Sequence[str]:
        _, text = self.rows[row]
        return markup.split_symbols(text if self.has_spaces else text.strip())

    def __iter__(self) -> Iterator[Sequence[str]]:
        return map(self.__getitem__, range(len(self.rows)))

    def without_first_column(self) -> Table:
        """The table of the other columns."""
        cuts = [1 if self.has_spaces else alignment.indent(line) + 1 for line in self.lines]
        return replace(self, rows=[(at + cut, text[cut:]) for (at, text), cut in zip(self.rows, cuts, strict=True)])

    def packed(self) -> Table:
        """This table."""
        return self

    def _offsets(self, text: str) -> list[int]:
        return list(range(0 if self.has_spaces else alignment.indent(text), len(text)))


def _words(line: str) -> Sequence[str]:
    """The words of a line. Single characters with single spaces between them come as a string, which is far faster."""
    characters = line[::2]
    if line.isascii() and line[1::2].isspace() and characters.split() == [characters]:
        return characters
    return line.split()


def lines_of(text: str) -> list[Row]:
    """Each line of a text, blank or not."""
    return _split(text, "\n")


def read_table(
    node: Node, what: str, *, staggered: bool = False, symbols: Collection[str] = (), form: str | None = None
) -> Table:
    """The table in a block of text: LaTeX, Markdown, CSV, cells between tabs, or else cells between white space.

    With `staggered`, every other row may be indented, as on the hex grid. A character that occurs in one of the
    `symbols` never separates cells. Raises `InputError` if a line could be read in two ways.
    `form`, one of `FORMS`, says which kind of table it is.
    """
    text = node.block(what)
    lines = lines_of(text)
    drawn = [(start, line) for start, line in lines if line and not line.isspace()]
    separator = _separator(text, drawn, symbols, form)
    if separator == "&":
        return Table(node, _latex_rows(node, text, drawn), separator, markup.plain_latex)
    if separator == "|":
        return _markdown(node, drawn, symbols)
    if separator == "\t":
        return _tabbed(Table(node, drawn), lines, staggered, is_certain=form is not None)
    return Table(node, drawn, separator, markup.unquoted)


def _separator(text: str, drawn: list[Row], symbols: Collection[str], form: str | None) -> str | None:
    """What stands between the cells, or None for white space."""
    for separator in "&|;,\t" if form is None else FORMS[form]:
        if separator not in text or any(separator in symbol for symbol in symbols):
            continue
        if separator == "\t" or (separator == "&" and markup.has_latex_rows(text)):
            return separator
        unruled = [line for _, line in drawn if not markup.is_long_rule(line)]
        if 2 * sum(separator in line for line in unruled) > len(unruled):  # a stray mark is just an unknown token
            return separator
    return None if form is None else FORMS[form][-1:] or None


def with_gaps(table: Table, staggered: bool = False) -> Table:
    """The table of a free drawing, in which spaces as wide as a cell are an empty cell. Raises if that is in doubt."""
    if table.separator:
        return table
    lines = table.lines
    try:
        pitch = alignment.pitch_of_gaps(lines, staggered)
    except alignment.Ambiguous as doubt:
        raise _refusal(table, doubt) from None
    if pitch is None:
        return table
    margin = min(map(alignment.indent, lines))
    return replace(table, rows=[(start + margin, text[margin:]) for start, text in table.rows], pitch=pitch)


def _split(text: str, separator: str) -> list[Row]:
    rows, start = [], 0
    for piece in text.split(separator):
        rows.append((start, piece))
        start += len(piece) + len(separator)
    return rows


def _latex_rows(node: Node, text: str, lines: list[Row]) -> list[Row]:
    """The rows, of which an empty one keeps its neighbours apart as it does in print."""
    if second := markup.second_tabular(text):
        raise InputError("a second table begins here: keep only that of the board", node.place_at(second))
    body = markup.latex_body(text)
    if "\\multicolumn" in body:
        message = "this `\\multicolumn` is not one cell of a board: remove it, or write each cell by itself"
        raise InputError(message, node.place_at(body.index("\\multicolumn")))
    if not markup.has_latex_rows(text):
        return [(start, latex) for start, line in lines if (latex := markup.latex_body(line)).strip()]
    rows = _split(body, "\\\\")
    while rows and not rows[-1][1].strip():
        rows.pop()
    return rows


def _markdown(node: Node, lines: list[Row], symbols: Collection[str]) -> Table:
    """The rows without their outer bars. Markdown demands a header, so an empty one is no row."""
    texts = [text for _, text in lines]
    has_header = False
    if len(texts) > 1 and markup.is_rule(texts[1]):
        header, (rule_start, rule), *body = lines
        if all(cell in symbols for cell in rule.replace("|", " ").split()):
            raise InputError(_RULE_OR_ROW, node.place_at(rule_start))
        has_header = bool(texts[0].strip("| \t"))
        lines = [header, *body] if has_header else body
    has_outer_bars = all(text.lstrip().startswith("|") for text in texts if "|" in text)
    rows = []
    for start, text in lines:
        if markup.is_long_rule(text):
            continue
        if has_outer_bars:
            opening = text.find("|") + 1
            rows.append((start + opening, text[opening:].rstrip().removesuffix("|")))
        else:
            rows.append((start, text))
    is_boxed = sum(map(markup.is_rule, texts)) > 1  # a rule under every row marks no header
    return Table(node, rows, "|", markup.plain_markdown, has_header=has_header and not is_boxed)


def _tabbed(spaced: Table, lines: list[Row], staggered: bool, is_certain: bool) -> Table:
    """The table with one cell between each two tabs, or `spaced` if its tabs are only white space."""
    widest = max((line.count("\t") for line in spaced.lines), default=0)
    # A spreadsheet writes an empty row with as many tabs as any other.
    rows = [(start, line) for start, line in lines if line.strip() or line.count("\t") == widest > 0]
    tabbed = Table(spaced.node, rows, "\t", markup.unquoted)
    if is_certain or all(line.lstrip().startswith('"') for line in spaced.lines):  # only a spreadsheet quotes its cells
        return tabbed
    try:
        if not alignment.tabs_hold_empty_cells(tabbed.lines, staggered):
            return spaced
    except alignment.Ambiguous as doubt:
        raise TabsInDoubt(doubt.message, tabbed.node.place_at(tabbed.rows[doubt.row][0])) from None
    _refuse_trimmed_rows(tabbed, lines)
    return tabbed


def _refuse_trimmed_rows(tabbed: Table, lines: list[Row]) -> None:
    """Raise at a blank line above the last row, unless a tab that ends some row shows that none were trimmed."""
    if any(line.endswith("\t") for line in tabbed.lines):
        return
    last_start, _ = tabbed.rows[-1]
    for start, line in lines:
        if start < last_start and not line.strip():
            raise InputError(_BLANK_LINE, tabbed.node.place_at(start))


def _refusal(table: Table, doubt: alignment.Ambiguous) -> InputError:
    start, _ = table.rows[doubt.row]
    return InputError(doubt.message, table.node.place_at(start))
