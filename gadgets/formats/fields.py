"""Reading the keys of a gadget file, one function for each."""

import os
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import Any, Protocol

from gadgets import files, limits
from gadgets.errors import InputError, Place, counted, listed, quote, unknown
from gadgets.formats import notation, variant_keys
from gadgets.formats.claim import is_keyword, read_formula
from gadgets.formats.document import Node
from gadgets.game.grid import Cell
from gadgets.game.label import Label, plain, read_label
from gadgets.game.variant import Variant
from gadgets.model.gadget import Flat, PublishedTable, Row, Source
from gadgets.model.spec import LARGEST, SIDES, SMALLEST, Frame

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


FORMAT = 1
FIDELITIES = ("transcribed", "reconstructed", "original")
CARRIER_KEYS = (*variant_keys.KEYS, "board", "ports", "seams", "claim")  # of a wire or a bend that is written out
Nodes = Mapping[str, Node]  # the top level of a file


class KnownCheck(Protocol):
    """What a reader needs to know of a check that a file may name. The checks themselves are in `verify.checks`."""

    @property
    def name(self) -> str: ...
    @property
    def is_property(self) -> bool: ...
    @property
    def has_key(self) -> bool: ...
    @property
    def for_rule_tables(self) -> bool: ...

    def has_meaning_in(self, variant: Variant) -> bool:
        """Whether it can be asked of a board of this game."""


def check_format(root: Node) -> None:
    """Refuse a file of a later format. This comes first, since such a file may have keys that are unknown here."""
    for key, value in root.pairs("a gadget file"):
        if key.text("a key").lower() != "format":
            continue
        text = value.text("`format`").strip()
        if text == str(FORMAT):
            continue
        if re.fullmatch("[1-9][0-9]*", text):
            raise value.error(f"format {quote(text)} is later than format {FORMAT}: upgrade verify-gadgets")
        raise value.error(f"unknown format {quote(text)}: this release reads format {FORMAT}")


def named_path(reference: Node, what: str, suffixes: tuple[str, ...] = ()) -> str:
    """The path that a file names. It may not be absolute, and must have one of the suffixes, if any are given."""
    written = reference.text("a path").strip()
    if os.path.isabs(written) or "\0" in written or (suffixes and not written.lower().endswith(suffixes)):
        target = f" to a {suffixes[0]} file" if suffixes else ""
        raise reference.error(f"{what}: {quote(written)} must be a relative or `catalog:` path{target}")
    return files.beside(reference.file, written)


def named_file(reference: Node, what: str, suffixes: tuple[str, ...] = files.SUFFIXES, advice: str = "") -> str:
    """The same for a file that must exist, which by default is a gadget's."""
    path = named_path(reference, what, suffixes)
    if not os.path.isfile(files.locate(path)):
        raise reference.error(f"{what}: there is no file {quote(reference.text('a path').strip())}{advice}")
    return path


def items(nodes: Nodes, key: str) -> list[Node]:
    """The items of a list under this key; none if the key is absent."""
    return nodes[key].each() if key in nodes else []


def pairs(nodes: Nodes, key: str) -> Collection[tuple[Node, Node]]:
    """The pairs of a mapping under this key; none if the key is absent."""
    return nodes[key].pairs(f"`{key}`") if key in nodes else []


def common_fields(
    nodes: Nodes, file: str, flat: Flat, ports: Mapping[str, str], checks: Sequence[KnownCheck]
) -> dict[str, Any]:
    """The arguments of `Gadget` that are read alike in every kind of file."""
    words = {key: nodes[key].text(f"`{key}`").strip() for key in ("name", "title", "description") if key in nodes}
    claims, names = items(nodes, "claim"), {label.name for label in flat.labels.values()}
    return {
        "name": words.get("name") or files.stem(file),
        "file": file,
        "board": flat.board,
        "labels": flat.labels,
        "pieces": flat.pieces,
        "ports": ports,
        "claim": read_formula(claims, ports) if claims else None,
        "title": words.get("title", ""),
        "description": words.get("description", ""),
        "source": read_source(nodes["source"]) if "source" in nodes else None,
        "require": tuple(_read_property(node, checks, flat.board.variant) for node in items(nodes, "require")),
        "seams": tuple(dict.fromkeys([*_read_seams(nodes, ports), *flat.seams])),
        "table": read_table(nodes["table"], names) if "table" in nodes else None,
        "reveals": read_reveals(nodes, names),
        "numbers": _read_numbers(nodes, ports),
        "known_failures": _read_known_failures(nodes, checks, flat.board.variant),
        "keys": {key: node.place for key, node in nodes.items()},
        "cell_place": partial(notation.place_of, nodes["board"], flat.board.variant) if "board" in nodes else None,
    }


def read_ports(nodes: Nodes) -> dict[str, str]:
    """Each port's name, with its direction."""
    ports: dict[str, str] = {}
    for key, value in pairs(nodes, "ports"):
        written = key.text("a port's name")
        name = plain(written)
        if read_label(name) != Label(name):
            hint = "put a space after the colon" if ":" in name else "a name is a letter, then letters, digits or `_`"
            raise key.error(f"{quote(written)} cannot name a port: {hint}")
        if is_keyword(name):
            raise key.error(f"{quote(name)} cannot name a port: it is a word of the claim language")
        if name in ports:
            raise key.error(f"duplicate port {quote(name)}")
        if len(ports) >= limits.PORTS:
            raise key.error(f"the gadget has more than the limit of {limits.PORTS:,} ports")
        ports[name] = value.word("direction", ("in", "out"))
    return ports


def check_ports_drawn(
    nodes: Nodes, ports: Mapping[str, str], labels: Mapping[Cell, Label], place_of: Callable[[Cell], Place]
) -> None:
    """Raise unless the board draws each declared port once, and no other."""
    drawn: set[str] = set()
    for cell, label in labels.items():
        if not label.port:
            continue
        name = quote(label.name)
        if label.name in drawn:
            message = f"port {name} is drawn twice: write the other cell as {name}"
            raise InputError(message, place_of(cell))
        if label.name not in ports:
            message = f"port {name} is drawn but not declared: add it to `ports`"
            raise InputError(message, place_of(cell))
        drawn.add(label.name)
    for name, (key, _) in zip(ports, pairs(nodes, "ports"), strict=True):
        if name not in drawn:
            raise key.error(f"port {quote(name)} is declared but not drawn: write {quote(f'[{name}]')} on the board")


def read_frame(node: Node, ports: Mapping[str, str]) -> Frame:
    """The `frame` of a spec."""
    fields = node.fields("`frame`", ("size", "sides"))
    if len(fields) < 2:
        raise node.error("a frame needs a `size` and `sides`, as in {size: 9x9, sides: {x: left, y: right}}")
    size = re.fullmatch(r"\s*(\d{1,4})\s*(?:[xX×]\s*(\d{1,4})\s*)?", fields["size"].text("the size"))
    rows, columns = (int(size[1]), int(size[2] or size[1])) if size else (0, 0)
    if not (SMALLEST <= rows <= LARGEST and SMALLEST <= columns <= LARGEST):
        raise fields["size"].error(f"a frame's size is ROWSxCOLUMNS, each from {SMALLEST} to {LARGEST}")
    sides = {}
    for key, value in pairs(fields, "sides"):
        name = key.text("a port's name")
        if name not in ports:
            raise key.error(unknown("port", name, ports))
        sides[name] = value.word("side", SIDES)
    if missing := [name for name in ports if name not in sides]:
        raise fields["sides"].error(f"port {quote(missing[0])} needs a side")
    return Frame(rows, columns, sides, node.place)


def _read_property(node: Node, checks: Sequence[KnownCheck], variant: Variant) -> str:
    properties = {check.name: check for check in checks if check.is_property}
    name = node.word("property", properties)
    _need_meaning(node, properties[name], variant)
    return name


def _need_meaning(node: Node, check: KnownCheck, variant: Variant) -> None:
    if not check.has_meaning_in(variant):
        raise node.error(f"`{check.name}` has no meaning under {listed(map(quote, variant.names))}: remove it")


def _read_seams(nodes: Nodes, ports: Mapping[str, str]) -> tuple[str, ...]:
    names = {plain(node.text("a port")): node for node in items(nodes, "seams")}
    for name, node in names.items():
        if name not in ports:
            raise node.error(unknown("port", name, ports))
    return tuple(names)


def read_source(node: Node) -> Source:
    """The `source` of a file, which may be just the citation."""
    if isinstance(node.value, str):
        return Source(node.value.strip())
    fields = node.fields("`source`", Source._fields)
    words = {key: value.text(f"`{key}`").strip() for key, value in fields.items()}
    if "fidelity" in fields:
        words["fidelity"] = fields["fidelity"].word("fidelity", FIDELITIES)
    return Source(**words)


def read_reveals(nodes: Nodes, names: Collection[str]) -> dict[str, tuple[str, ...]]:
    """For each label under `reveals`, the labels that give it away. All must be among these names."""

    def label_name(node: Node) -> str:
        name = plain(node.text("a label"))
        if name not in names:
            raise node.error(unknown("label", name, names))
        return name

    reveals = {}
    for key, value in pairs(nodes, "reveals"):
        known = tuple(dict.fromkeys(map(label_name, value.each())))
        secret = label_name(key)
        if not 1 <= len(known) <= limits.REVEALERS or secret in known:
            raise value.error(f"name from 1 to {limits.REVEALERS} other labels that must be known, as in `{{x: s}}`")
        reveals[secret] = known
    return reveals


def _read_numbers(nodes: Nodes, ports: Mapping[str, str]) -> dict[str, list[str]]:
    numbers = {}
    for key, value in pairs(nodes, "numbers"):
        bits = [plain(bit.text("a port")) for bit in value.each()]
        for bit in bits:
            if bit not in ports:
                raise value.error(unknown("port", bit, ports))
        numbers[key.text("a number's name")] = bits
    return numbers


def _read_known_failures(nodes: Nodes, checks: Sequence[KnownCheck], variant: Variant) -> dict[str, str]:
    reasons: dict[str, str] = {}
    for key, value in pairs(nodes, "known_failures"):
        by_name = {check.name: check for check in checks}
        name = key.word("check", by_name)
        _need_meaning(key, by_name[name], variant)
        if by_name[name].has_key and name not in nodes:
            raise key.error(f"`{name}` is listed as a known failure, but the file has no `{name}`")
        if name in reasons:
            raise key.error(f"duplicate key {quote(name)}")
        reasons[name] = value.text("the reason").strip()
        if not reasons[name]:
            raise key.error(f"say why `{name}` fails")
    return reasons
