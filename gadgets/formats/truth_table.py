"""The `table` of a gadget file: a line of labels, and then rows of T and F."""

import re
from collections.abc import Collection

from gadgets import limits
from gadgets.errors import InputError, Place, counted, quote, unknown
from gadgets.formats.document import Node
from gadgets.game.label import Label, read_label
from gadgets.model.gadget import PublishedTable, Row

TRUTH_VALUES = {"t": 1, "true": 1, "1": 1, "f": 0, "false": 0, "0": 0}
_TOKEN = re.compile(r"[^\s|]+")


def read_table(node: Node, names: Collection[str]) -> PublishedTable:
    """The table under a node. Its columns must be among these names of labels."""
    lines = [(number, line) for number, line in enumerate(node.block("table").split("\n")) if _TOKEN.search(line)]
    if not lines:
        raise node.error("the table is empty: its first line names the labels, and each other line is a row")
    (head_number, head), *body = lines
    tokens = list(_TOKEN.finditer(head))
    columns = tuple(_column(token, node, head_number, names) for token in tokens)
    if len(columns) > limits.PORTS:
        raise node.error(f"the table has more than the limit of {limits.PORTS:,} columns")
    # Finding a place in the file takes a pass over it, so those of the rows are counted on from that of the head.
    head_place = node.place_of(head_number, tokens[0].start())
    rows: dict[Row, Place] = {}
    for number, line in body:
        place = node.place
        if node.style == "|":
            place = head_place._replace(line=(head_place.line or 0) + number - head_number)
        tokens = list(_TOKEN.finditer(line))
        if len(tokens) != len(columns):
            message = f"this row has {counted(len(tokens), 'value')}, but the table has {len(columns)} columns"
            raise InputError(message, place)
        rows.setdefault(tuple(_value(token, node, number) for token in tokens), place)
    return PublishedTable(columns, rows)


def _column(token: re.Match[str], node: Node, line: int, names: Collection[str]) -> Label:
    label = read_label(token[0])
    if label is None or label.name not in names:
        raise InputError(unknown("label", token[0], names), node.place_of(line, token.start()))
    return label._replace(port=False)


def _value(token: re.Match[str], node: Node, line: int) -> int:
    if token[0].lower() not in TRUTH_VALUES:
        raise InputError(f"expected T or F, but found {quote(token[0])}", node.place_of(line, token.start()))
    return TRUTH_VALUES[token[0].lower()]


def letters(row: Row) -> str:
    """A row as papers print it."""
    return " ".join("T" if bit else "F" for bit in row)


def write_table(table: PublishedTable) -> str:
    """The text that `read_table` reads."""
    return "".join(f"{line}\n" for line in [" ".join(map(str, table.columns)), *map(letters, table.rows)])
