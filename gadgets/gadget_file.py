"""Reading and writing gadget files. docs/format.md is the reference."""

import os
import re
from collections.abc import Mapping

import yaml

from gadgets import document, files, limits, notation
from gadgets.document import Node
from gadgets.errors import InputError, Place, counted, quote, unknown
from gadgets.formula import is_keyword, read_formula
from gadgets.gadget import CHECKS, PROPERTIES, Gadget, Piece, PublishedTable, Row, Source
from gadgets.grid import GRIDS, SQUARE, Cell, Grid
from gadgets.notation import Label

FORMAT = 1
KEYS: tuple[str, ...] = (
    *("format", "name", "title", "description", "source", "grid", "board", "frame", "parts", "joins", "wire", "bend"),
    *("ports", "claim", "require", "table", "reveals", "numbers", "known_failures"),
)
RULE_KEYS = ("symbols", "rules", "pattern", "tiles", "start", "machine", "unlike", "expect")
KEYS += RULE_KEYS
FIDELITIES = ("transcribed", "reconstructed", "original")
_TRUTH = {"t": 1, "true": 1, "1": 1, "f": 0, "false": 0, "0": 0}
_flat_parts: dict[tuple[str, str], Gadget] = {}  # by path and text: every file of a folder names the same wire


def load(path: files.StrPath) -> Gadget:
    """Read a gadget file, flattening its parts if it has any. Raises `InputError` if it cannot be used."""
    return parse(files.read_text(os.fspath(path)), os.fspath(path))


def parse(text: str, file: str = "gadget.yaml", blanks: bool = False) -> Gadget:
    """With `blanks`, the text is a spec for `design`."""
    try:
        return _Loader().parse(text, file, blanks)
    except InputError as error:
        error.over_rules = bool(re.search(r"(?mi)^[\"']?(rules|pattern|tiles|machine)[\"']? *:", text))
        raise


class _Loader:
    """Loads one file and those that it names, each of them once."""

    def __init__(self) -> None:
        self.done: dict[str, Gadget] = {}
        self.open: dict[str, str] = {}  # the files being loaded, outermost first
        self.cells = 0

    def parse(self, text: str, file: str, blanks: bool = False) -> Gadget:
        root = document.parse(text, file)
        _check_format(root)
        nodes = root.fields("a gadget file", KEYS)
        ports = _ports(nodes)
        pieces: tuple[Piece, ...] = ()
        wire, frame, rules = None, None, None
        if not nodes.keys().isdisjoint(RULE_KEYS):
            from gadgets.rules.rule_file import read_rules

            if self.open or blanks or _grid(nodes) is not SQUARE:
                raise root.error("a rule table is on the square grid, and cannot be a part, a wire or a spec")
            rules, board, labels = read_rules(nodes, ports)
            _check_ports_drawn(nodes, ports, labels)
        elif "frame" in nodes:
            from gadgets.frame import draw_frame, read_frame

            if not blanks:
                raise nodes["frame"].error(
                    "a `frame` is still to be designed: run `verify-gadgets design` on this file"
                )
            if "board" in nodes or "parts" in nodes or (wire := self.wire(nodes)) is None:
                raise nodes["frame"].error("a `frame` needs a `wire`, and takes the place of `board` and `parts`")
            frame = read_frame(nodes["frame"], ports)
            board, labels = draw_frame(frame, ports, wire)
        elif "parts" in nodes:
            from gadgets.compose import compose

            wire = self.wire(nodes)
            board, labels, pieces = compose(nodes, ports, wire, self.follow, self.spend)
        elif "board" in nodes:
            for key in ("joins", "bend"):
                if key in nodes:
                    raise nodes[key].error(f"`{key}` belongs in a file with `parts`, not one with a `board`")
            board, labels = notation.read_board(nodes["board"], _grid(nodes), blanks)
            _check_ports_drawn(nodes, ports, labels)
            if not self.open:  # only the file asked for is checked against its wire, so a wire may name itself
                wire = self.wire(nodes)
        else:
            raise root.error("a gadget needs a `board`, or `parts` to build one from")
        if wire and wire.board.grid is not board.grid:
            raise nodes["wire"].error(f"the wire is on the {wire.board.grid} grid, and this gadget on {board.grid}")
        if "grid" in nodes and _grid(nodes) is not board.grid:
            raise nodes["grid"].error(f"the parts or the wire are on the {board.grid} grid")
        words = {key: nodes[key].text(f"`{key}`").strip() for key in ("name", "title", "description") if key in nodes}
        gadget = Gadget(
            name=words.get("name") or files.stem(file),
            file=file,
            board=board,
            labels=labels,
            ports=ports,
            claim=read_formula(claims, ports) if (claims := _each(nodes, "claim")) else None,
            title=words.get("title", ""),
            description=words.get("description", ""),
            source=_source(nodes["source"]) if "source" in nodes else None,
            require=tuple(node.word("property", PROPERTIES) for node in _each(nodes, "require")),
            table=_table(nodes["table"], labels) if "table" in nodes else None,
            reveals=_reveals(nodes["reveals"], labels) if "reveals" in nodes else {},
            numbers=_numbers(nodes["numbers"], ports) if "numbers" in nodes else {},
            known_failures=_known_failures(nodes),
            wire=wire,
            frame=frame,
            rules=rules,
            pieces=pieces,
            nodes=nodes,
        )
        if rules and not {*gadget.require, *gadget.known_failures} <= {
            *gadget.properties,
            *CHECKS[:3] * bool(gadget.claim),
        }:
            raise root.error(
                "of the properties, only `parsimonious` has a meaning in a rule table, and only with a claim"
            )
        return gadget

    def wire(self, nodes: Mapping[str, Node]) -> Gadget | None:
        if "wire" not in nodes:
            return None
        wire = self.follow(nodes["wire"], "the wire")
        from gadgets.layout import carrier

        carrier(wire, nodes["wire"], straight=True)
        return wire

    def follow(self, reference: Node, what: str) -> Gadget:
        """The gadget that a file names as a part, a wire or a bend."""
        written = reference.text("a file's path").strip()
        if os.path.isabs(written) or "\0" in written or not written.lower().endswith(files.SUFFIXES):
            raise reference.error(f"{what}: {quote(written)} must be a relative or `catalog:` path to a .yaml file")
        path = files.beside(reference.file, written)
        if not os.path.isfile(files.locate(path)):
            raise reference.error(f"{what}: there is no file {quote(written)}")
        real = os.path.realpath(files.locate(path))
        if real in self.open:
            cycle = [*list(self.open.values())[list(self.open).index(real) :], f"{what} ({written})"]
            raise reference.error("the files form a cycle: " + " -> ".join(cycle))
        if len(self.open) >= limits.PART_DEPTH:
            raise reference.error(f"{what}: parts are nested deeper than the limit of {limits.PART_DEPTH}")
        if real not in self.done:
            self.open[real] = f"{what} ({written})"
            try:
                text = files.read_text(path)
                self.done[real] = _flat_parts.get((path, text)) or self.parse(text, path)
                if not self.done[real].pieces and len(text) < 10_000 and len(_flat_parts) < 100:
                    _flat_parts[path, text] = self.done[real]
            except InputError as error:
                # The fault is told where the outermost file names it, since that is the file being checked.
                raise error if len(self.open) > 1 else reference.error(f"{what}: {error}") from None
            finally:
                del self.open[real]
        return self.done[real]

    def spend(self, cells: int, place: Place) -> None:
        self.cells += cells
        if self.cells > limits.COMPOSED_CELLS:
            raise InputError(f"the parts and wires have more than the limit of {limits.COMPOSED_CELLS:,} cells", place)


def _check_format(root: Node) -> None:
    # This comes first, since a later format may have keys that are unknown here.
    for key, value in root.pairs("a gadget file"):
        if key.text("a key").lower() == "format" and (text := value.text("`format`").strip()) != str(FORMAT):
            if re.fullmatch("[1-9][0-9]*", text):
                raise value.error(f"format {quote(text)} is later than format {FORMAT}: upgrade verify-gadgets")
            raise value.error(f"unknown format {quote(text)}: this release reads format {FORMAT}")


def _each(nodes: Mapping[str, Node], key: str) -> list[Node]:
    return nodes[key].each() if key in nodes else []


def _grid(nodes: Mapping[str, Node]) -> Grid:
    return GRIDS[nodes["grid"].word("grid", GRIDS)] if "grid" in nodes else SQUARE


def _ports(nodes: Mapping[str, Node]) -> dict[str, str]:
    ports: dict[str, str] = {}
    for key, value in nodes["ports"].pairs("`ports`") if "ports" in nodes else ():
        written = key.text("a port's name")
        name = notation.plain(written)
        if notation.read_label(name) != Label(name):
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


def _check_ports_drawn(nodes: Mapping[str, Node], ports: Mapping[str, str], labels: Mapping[Cell, Label]) -> None:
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


def _source(node: Node) -> Source:
    if isinstance(node.value, str):
        return Source(node.value.strip())
    fields = node.fields("`source`", Source._fields)
    words = {key: value.text(f"`{key}`").strip() for key, value in fields.items()}
    if "fidelity" in fields:
        words["fidelity"] = fields["fidelity"].word("fidelity", FIDELITIES)
    return Source(**words)


def _table(node: Node, labels: Mapping[Cell, Label]) -> PublishedTable:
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
                label = notation.read_label(token[0])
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


def _reveals(node: Node, labels: Mapping[Cell, Label]) -> dict[str, tuple[str, ...]]:
    names = {label.name for label in labels.values()}

    def name_of(word: Node) -> str:
        if (name := notation.plain(word.text("a label"))) not in names:
            raise word.error(unknown("label", name, names))
        return name

    reveals = {}
    for key, value in node.pairs("`reveals`"):
        known = reveals[name_of(key)] = tuple(dict.fromkeys(map(name_of, value.each())))
        if not 1 <= len(known) <= limits.REVEALERS or name_of(key) in known:
            raise value.error(f"name from 1 to {limits.REVEALERS} other labels that must be known, as in `{{x: s}}`")
    return reveals


def _numbers(node: Node, ports: Mapping[str, str]) -> dict[str, list[str]]:
    numbers = {}
    for key, value in node.pairs("`numbers`"):
        numbers[key.text("a number's name")] = bits = [notation.plain(bit.text("a port")) for bit in value.each()]
        if stray := [bit for bit in bits if bit not in ports]:
            raise value.error(unknown("port", stray[0], ports))
    return numbers


def _known_failures(nodes: Mapping[str, Node]) -> dict[str, str]:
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


def dump(gadget: Gadget, file: str | None = None) -> str:
    """The gadget as one flat board. A wire outside the catalog is kept only if the `file` to be written is known."""
    wire = gadget.wire.file if gadget.wire else None
    if wire and not wire.startswith(files.CATALOG):
        wire = file and os.path.relpath(os.path.realpath(wire), os.path.realpath(os.path.dirname(file) or "."))
    table = gadget.table and "".join(
        " ".join(line) + "\n"
        for line in [list(map(str, gadget.table.columns)), *(["FT"[bit] for bit in row] for row in gadget.table.rows)]
    )
    fields: dict[str, object] = {
        "format": FORMAT,
        "name": gadget.name,
        "title": gadget.title,
        "description": gadget.description,
        "source": gadget.source and {key: text for key, text in gadget.source._asdict().items() if text},
        "grid": gadget.board.grid.name,
        "board": notation.write_board(gadget.board, gadget.labels),
        "wire": wire,
        "ports": dict(gadget.ports),
        "claim": gadget.claim and gadget.claim.text,
        "require": list(gadget.require),
        "table": table,
        "numbers": {name: list(bits) for name, bits in gadget.numbers.items()},
        "reveals": {name: list(known) for name, known in gadget.reveals.items()},
        "known_failures": {check: why for check, why in gadget.known_failures.items() if check != "wire" or wire},
    }
    if gadget.rules:
        from gadgets.rules.rule_file import rule_fields

        fields |= rule_fields(gadget.rules, gadget.board, gadget.labels)
    return "".join(_entry(key, value) for key, value in fields.items() if value or key == "rules")


def _entry(key: str, value: object) -> str:
    if key in ("board", "table", "unlike"):
        return f"{key}: |\n" + "".join(f"  {line}\n" for line in str(value).splitlines())
    flow = None if key in ("ports", "require", "reveals", "numbers", "symbols", "rules") else False
    return yaml.safe_dump({key: value}, sort_keys=False, allow_unicode=True, width=116, default_flow_style=flow)
