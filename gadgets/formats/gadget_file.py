"""Loading a gadget file, and the files that it names. docs/format.md is the reference."""

import os
import re
from collections.abc import Mapping

from gadgets import files, limits
from gadgets.errors import InputError, Place, quote
from gadgets.formats import document, fields, notation
from gadgets.formats.document import Node
from gadgets.game.grid import SQUARE
from gadgets.model.formula import read_formula
from gadgets.model.gadget import CHECKS, PROPERTIES, Gadget, Piece

KEYS: tuple[str, ...] = (
    *("format", "name", "title", "description", "source", "grid", "board", "frame", "parts", "joins", "wire", "bend"),
    *("ports", "claim", "require", "table", "reveals", "numbers", "known_failures"),
)
RULE_KEYS = ("symbols", "rules", "pattern", "tiles", "start", "machine", "unlike", "expect")
KEYS += RULE_KEYS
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
        fields.check_format(root)
        nodes = root.fields("a gadget file", KEYS)
        ports = fields.read_ports(nodes)
        pieces: tuple[Piece, ...] = ()
        wire, frame, rules = None, None, None
        if not nodes.keys().isdisjoint(RULE_KEYS):
            from gadgets.formats.rule_file import read_rules

            if self.open or blanks or fields.read_grid(nodes) is not SQUARE:
                raise root.error("a rule table is on the square grid, and cannot be a part, a wire or a spec")
            rules, board, labels = read_rules(nodes, ports)
            fields.check_ports_drawn(nodes, ports, labels)
        elif "frame" in nodes:
            from gadgets.compose.frame import draw_frame, read_frame

            if not blanks:
                raise nodes["frame"].error(
                    "a `frame` is still to be designed: run `verify-gadgets design` on this file"
                )
            if "board" in nodes or "parts" in nodes or (wire := self.wire(nodes)) is None:
                raise nodes["frame"].error("a `frame` needs a `wire`, and takes the place of `board` and `parts`")
            frame = read_frame(nodes["frame"], ports)
            board, labels = draw_frame(frame, ports, wire)
        elif "parts" in nodes:
            from gadgets.compose.builder import compose

            wire = self.wire(nodes)
            board, labels, pieces = compose(nodes, ports, wire, self.follow, self.spend)
        elif "board" in nodes:
            for key in ("joins", "bend"):
                if key in nodes:
                    raise nodes[key].error(f"`{key}` belongs in a file with `parts`, not one with a `board`")
            board, labels = notation.read_board(nodes["board"], fields.read_grid(nodes), blanks)
            fields.check_ports_drawn(nodes, ports, labels)
            if not self.open:  # only the file asked for is checked against its wire, so a wire may name itself
                wire = self.wire(nodes)
        else:
            raise root.error("a gadget needs a `board`, or `parts` to build one from")
        if wire and wire.board.grid is not board.grid:
            raise nodes["wire"].error(f"the wire is on the {wire.board.grid} grid, and this gadget on {board.grid}")
        if "grid" in nodes and fields.read_grid(nodes) is not board.grid:
            raise nodes["grid"].error(f"the parts or the wire are on the {board.grid} grid")
        words = {key: nodes[key].text(f"`{key}`").strip() for key in ("name", "title", "description") if key in nodes}
        gadget = Gadget(
            name=words.get("name") or files.stem(file),
            file=file,
            board=board,
            labels=labels,
            ports=ports,
            claim=read_formula(claims, ports) if (claims := fields.items(nodes, "claim")) else None,
            title=words.get("title", ""),
            description=words.get("description", ""),
            source=fields.read_source(nodes["source"]) if "source" in nodes else None,
            require=tuple(node.word("property", PROPERTIES) for node in fields.items(nodes, "require")),
            table=fields.read_table(nodes["table"], labels) if "table" in nodes else None,
            reveals=fields.read_reveals(nodes["reveals"], labels) if "reveals" in nodes else {},
            numbers=fields.read_numbers(nodes["numbers"], ports) if "numbers" in nodes else {},
            known_failures=fields.read_known_failures(nodes),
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
        from gadgets.compose.layout import carrier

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
