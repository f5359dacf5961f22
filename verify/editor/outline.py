"""Reading and changing some keys of a gadget file, such as its drawing, while its other lines and comments stay.

The drawing is the part that can be painted: the board, labels and ports. The rest of the file may be unfinished.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

import yaml

from gadgets import files
from gadgets.errors import InputError
from gadgets.formats import document, fields, notation
from gadgets.formats.claim import read_formula
from gadgets.formats.dump import entry
from gadgets.formats.gadget_file import KEYS, RULE_KEYS
from gadgets.formats.variant_keys import read_variant
from gadgets.game.grid import Cell
from gadgets.game.label import NAME_IN_TEXT, plain
from gadgets.model.gadget import Gadget

_LINE = re.compile("[^\n\x85\u2028\u2029]*.", re.DOTALL)  # with any break that YAML knows
_KEYS_WITH_NAMES = ("seams", "claim", "reveals", "numbers")
_NO_VALUE = re.compile(r"\s*(#.*)?\s*|\.\.\.\s*")


class FileOutline:
    """The top level of a file. Raises `InputError` unless each key starts a line."""

    def __init__(self, text: str, file: str, counted: frozenset[Cell] = frozenset()) -> None:
        root = document.parse(text, file)
        self.file = file
        self.counted = counted  # the clues that follow the mines, which the text does not record
        self.nodes = root.fields("a gadget file", KEYS)
        keys = [key for key, _ in root.pairs("a gadget file")]
        if not keys or root.column != 1 or any(key.column != 1 for key in keys):
            raise root.error("the editor can change a file only if each of its keys starts a line")
        lines = _LINE.findall(text.removesuffix("\n") + "\n")
        starts = [key.line - 1 for key in keys]
        self._head = "".join(lines[: starts[0]])
        self._entries: dict[str, str] = {}
        self._gaps: dict[str, str] = {}  # the comments and blank lines after each entry
        for key, start, following in zip(self.nodes, starts, [*starts[1:], len(lines)], strict=True):
            end = following
            while _NO_VALUE.fullmatch(lines[end - 1]):
                end -= 1
            self._entries[key], self._gaps[key] = "".join(lines[start:end]), "".join(lines[end:following])

    def with_values(self, values: Mapping[str, object]) -> str:
        """The text in which these keys have these values. None removes a key."""
        entries, gaps = dict(self._entries), dict(self._gaps)
        for key, value in values.items():
            written = "" if value is None else entry(key, value)
            entries[key] = _commented(written, _comments(entries.get(key, "")))
            if key == "board":  # an indented comment could fall into the new block
                gaps[key] = re.sub(r"(?m)^[ \t]+", "", gaps.get(key, ""))
        order = list(self._entries)
        for key in values:
            if key not in order:
                later = [own for own in order if KEYS.index(own) > KEYS.index(key)]
                order.insert(order.index(later[0]) if later else len(order), key)
        body = "".join(entries[key] + gaps.get(key, "") for key in order)
        return self._head + re.sub(r"(?m)^\.\.\.[ \t]*\n", "", body)  # a new key may follow the old end

    def with_name_changed(self, old: str, new: str) -> str:
        """The text in which every key that speaks of a label calls it by its new name. Comments and prose stay."""

        def renamed(text: str) -> str:
            return re.sub(NAME_IN_TEXT, lambda name: new if plain(name[0]) == old else name[0], text)

        entries = dict(self._entries)
        for key in entries.keys() & _KEYS_WITH_NAMES:
            for start, end in reversed(_scalars(entries[key])[1:]):  # the first is the key
                entries[key] = entries[key][:start] + renamed(entries[key][start:end]) + entries[key][end:]
        text = self._head + "".join(entries[key] + self._gaps[key] for key in entries)
        lines = self.nodes["table"].block("table").splitlines() if "table" in self.nodes else []
        head, *rows = [line for line in lines if line.strip()] or [""]  # in a row, T and F are no names
        if renamed(head) == head:
            return text
        return FileOutline(text, self.file).with_values({"table": _aligned([renamed(head), *rows])})


def _aligned(lines: list[str]) -> str:
    rows = [line.split() for line in lines]
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    return "\n".join(" ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _scalars(written: str) -> list[tuple[int, int]]:
    """Where the text of each scalar of an entry starts and ends."""
    first_line = written.partition("\n")[0]
    if block := re.match(r"([^:]*):\s*[|>]", first_line):  # all below it is the block's own, however it is indented
        return [block.span(1), (len(first_line) + 1, len(written))]
    tokens = yaml.scan(written.replace("\t", " ").replace("\u00a0", " "))
    return [(token.start_mark.index, token.end_mark.index) for token in tokens if isinstance(token, yaml.ScalarToken)]


def _comments(written: str) -> list[str]:
    """The comments within an entry."""
    bare = list(written)
    for start, end in _scalars(written):
        bare[start:end] = " " * (end - start)
    return re.findall("#.*", "".join(bare))


def _commented(written: str, comments: list[str]) -> str:
    """One comment stays beside its key, if it can. Any others go above it."""
    first_line, _, rest = written.partition("\n")
    if len(comments) == 1 and written and (not rest or first_line.endswith("|")):
        return f"{first_line}  {comments[0]}\n{rest}"
    return "".join(f"{comment}\n" for comment in comments) + written


CELLS = 40_000  # rows times columns


def read_drawing(outline: FileOutline) -> Gadget:
    """The drawing, with the keys that speak of it. Raises `InputError` to say why there is nothing to paint."""
    nodes = outline.nodes
    if not nodes.keys().isdisjoint(RULE_KEYS):
        raise InputError("this is a rule table, whose cells hold symbols and not mines")
    if "parts" in nodes:
        raise InputError("this board is composed of parts, which lie in other files")
    if "frame" in nodes:
        raise InputError("this board is drawn from a `frame`")
    if "board" not in nodes:
        raise InputError("the file has no `board`")
    board, labels = notation.read_board(nodes["board"], read_variant(nodes), blanks=True)
    check_size(board.rows, board.columns)
    file, ports = outline.file, fields.read_ports(nodes)
    drawing = Gadget(name=files.stem(file), file=file, board=board, labels=labels, ports=ports)
    # The verdict says what is wrong with a key that cannot be read.
    with suppress(InputError):
        drawing = replace(drawing, reveals=fields.read_reveals(nodes, drawing.cell_of))
    if "table" in nodes:
        with suppress(InputError):
            drawing = replace(drawing, table=fields.read_table(nodes["table"], drawing.cell_of))
    if claims := fields.items(nodes, "claim"):
        with suppress(InputError):
            drawing = replace(drawing, claim=read_formula(claims, ports))
    return drawing


def check_size(rows: int, columns: int) -> None:
    """Refuse a board that is too small or too large to paint."""
    if min(rows, columns) < 1:
        raise InputError("a board needs at least one row and one column")
    if rows * columns > CELLS:
        raise InputError(f"a board that is painted is limited to {CELLS:,} cells")


def with_drawing(outline: FileOutline, after: Gadget) -> str:
    """The text with this drawing. A key whose value is the same is not rewritten."""
    before = read_drawing(outline)
    values: dict[str, object] = {}
    if (after.board, after.labels) != (before.board, before.labels):
        values["board"] = notation.write_board(after.board, after.labels)
    if list(after.ports.items()) != list(before.ports.items()):
        values["ports"] = dict(after.ports) or None
    if after.board.grid is not before.board.grid:
        values["grid"] = after.board.grid.name
    old, new = before.board.variant.file_keys(), after.board.variant.file_keys()
    values |= {key: new.get(key) for key in old | new if old.get(key) != new.get(key)}
    return outline.with_values(values)
