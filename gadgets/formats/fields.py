"""Reading the keys of a gadget file, one function for each."""

import re
from collections.abc import Mapping

from gadgets import limits
from gadgets.errors import InputError, Place, counted, quote, unknown
from gadgets.formats import notation
from gadgets.formats.document import Node
from gadgets.game.grid import GRIDS, SQUARE, Cell, Grid
from gadgets.game.label import Label, plain, read_label
from gadgets.model.formula import is_keyword
from gadgets.model.gadget import CHECKS, PublishedTable, Row, Source

FORMAT = 1
FIDELITIES = ("transcribed", "reconstructed", "original")
_TRUTH = {"t": 1, "true": 1, "1": 1, "f": 0, "false": 0, "0": 0}


def check_format(root: Node) -> None:
    # This comes first, since a later format may have keys that are unknown here.
    for key, value in root.pairs("a gadget file"):
        if key.text("a key").lower() == "format" and (text := value.text("`format`").strip()) != str(FORMAT):
            if re.fullmatch("[1-9][0-9]*", text):
                raise value.error(f"format {quote(text)} is later than format {FORMAT}: upgrade verify-gadgets")
            raise value.error(f"unknown format {quote(text)}: this release reads format {FORMAT}")


def items(nodes: Mapping[str, Node], key: str) -> list[Node]:
    return nodes[key].each() if key in nodes else []


def read_grid(nodes: Mapping[str, Node]) -> Grid:
    return GRIDS[nodes["grid"].word("grid", GRIDS)] if "grid" in nodes else SQUARE


def read_ports(nodes: Mapping[str, Node]) -> dict[str, str]:
    ports: dict[str, str] = {}
    for key, value in nodes["ports"].pairs("`ports`") if "ports" in nodes else ():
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


def check_ports_drawn(nodes: Mapping[str, Node], ports: Mapping[str, str], labels: Mapping[Cell, Label]) -> None:
    drawn: set[str] = set()
    for cell, (name, _, is_port) in labels.items():
        if is_port and (name in drawn or name not in ports):
            fault = (
                f"is drawn twice: write the other cell as {quote(name)}"
                if name in drawn
                else ("is drawn but not declared: add it to `ports`")
            )
            raise InputError(f"port {quote(name)} {fault}", notation.place_of(nodes["board"], cell))
        if is_port:
            drawn.add(name)
    for name, (key, _) in zip(ports, nodes["ports"].pairs("`ports`") if ports else (), strict=True):
        if name not in drawn:
            raise key.error(f"port {quote(name)} is declared but not drawn: write {quote(f'[{name}]')} on the board")


def read_source(node: Node) -> Source:
    if isinstance(node.value, str):
        return Source(node.value.strip())
    fields = node.fields("`source`", Source._fields)
    words = {key: value.text(f"`{key}`").strip() for key, value in fields.items()}
    if "fidelity" in fields:
        words["fidelity"] = fields["fidelity"].word("fidelity", FIDELITIES)
    return Source(**words)


def read_table(node: Node, labels: Mapping[Cell, Label]) -> PublishedTable:
    names = {label.name for label in labels.values()}
    columns: list[Label] = []
    rows: dict[Row, Place] = {}
    first = None
    for number, line in enumerate(node.block("table").split("\n")):
        tokens = list(re.finditer(r"[^\s|]+", line))
        if not tokens:
            continue
        if first is None:
            first = node.place_of(number, tokens[0].start())
            first = first._replace(line=(first.line or 0) - number)
            for token in tokens:
                label = read_label(token[0])
                if label is None or label.name not in names:
                    raise InputError(unknown("label", token[0], names), node.place_of(number, token.start()))
                columns.append(label._replace(port=False))
            if len(columns) > limits.PORTS:
                raise node.error(f"the table has more than the limit of {limits.PORTS:,} columns")
            continue
        place = first._replace(line=(first.line or 0) + number) if node.style == "|" else node.place
        if len(tokens) != len(columns):
            raise InputError(
                f"this row has {counted(len(tokens), 'value')}, but the table has {len(columns)} columns", place
            )
        for token in tokens:
            if token[0].lower() not in _TRUTH:
                raise InputError(f"expected T or F, but found {quote(token[0])}", node.place_of(number, token.start()))
        rows.setdefault(tuple(_TRUTH[token[0].lower()] for token in tokens), place)
    if not columns:
        raise node.error("the table is empty: its first line names the labels, and each other line is a row")
    return PublishedTable(tuple(columns), rows)


def read_reveals(node: Node, labels: Mapping[Cell, Label]) -> dict[str, tuple[str, ...]]:
    names = {label.name for label in labels.values()}

    def name_of(word: Node) -> str:
        if (name := plain(word.text("a label"))) not in names:
            raise word.error(unknown("label", name, names))
        return name

    reveals = {}
    for key, value in node.pairs("`reveals`"):
        known = reveals[name_of(key)] = tuple(dict.fromkeys(map(name_of, value.each())))
        if not 1 <= len(known) <= limits.REVEALERS or name_of(key) in known:
            raise value.error(f"name from 1 to {limits.REVEALERS} other labels that must be known, as in `{{x: s}}`")
    return reveals


def read_numbers(node: Node, ports: Mapping[str, str]) -> dict[str, list[str]]:
    numbers = {}
    for key, value in node.pairs("`numbers`"):
        numbers[key.text("a number's name")] = bits = [plain(bit.text("a port")) for bit in value.each()]
        if stray := [bit for bit in bits if bit not in ports]:
            raise value.error(unknown("port", stray[0], ports))
    return numbers


def read_known_failures(nodes: Mapping[str, Node]) -> dict[str, str]:
    reasons: dict[str, str] = {}
    for key, value in nodes["known_failures"].pairs("`known_failures`") if "known_failures" in nodes else ():
        check = key.word("check", CHECKS)
        if check in ("table", "reveals", "wire") and check not in nodes:
            raise key.error(f"`{check}` is listed as a known failure, but the file has no `{check}`")
        if check in reasons:
            raise key.error(f"duplicate key {quote(check)}")
        reasons[check] = value.text("the reason").strip()
        if not reasons[check]:
            raise key.error(f"say why `{check}` fails")
    return reasons
