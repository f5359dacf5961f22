"""Loading a gadget file, and the files that it names. docs/reference/keys.md is the reference."""

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gadgets import files, limits
from gadgets.errors import InputError, Place
from gadgets.formats import document, drawing, fields, notation, variant_keys
from gadgets.formats.document import Node
from gadgets.formats.fields import KnownCheck, Nodes
from gadgets.formats.variant_keys import read_variant
from gadgets.model.gadget import Flat, Gadget
from gadgets.model.spec import Spec

if TYPE_CHECKING:
    from gadgets.layout.laying import CountCells
    from gadgets.layout.netlist import Netlist

LayOut = Callable[["Netlist", "CountCells"], Flat]  # makes one board of a file's `parts` and `joins`
RULE_KEYS = ("symbols", "rules", "pattern", "tiles", "start", "machine", "unlike", "expect", "cases")
KEYS = (
    *("format", "name", "title", "description", "source", *variant_keys.KEYS),
    *("board", "frame", "parts", "joins", "wire", "bend", "kit"),
    *("ports", "seams", "claim", "require", "table", "reveals", "numbers", "known_failures"),
    *RULE_KEYS,
)
_NO_RULE_TABLE = "a rule table is on the square grid, has no variant, and cannot be a part, a wire or a spec"
# Every file of a folder names the same wire, so small parts are kept, by path and text.
_small_parts: dict[tuple[str, str], Gadget] = {}
_SMALL, _KEPT = 10_000, 100  # characters, and files


def read_gadget(text: str, file: str, checks: Sequence[KnownCheck], lay_out: LayOut) -> Gadget:
    """The gadget or rule table in the text of a file. Under `require` and `known_failures` it may name these checks."""
    with _errors_marked(text):
        return _Loader(checks, lay_out).gadget(text, file)


def read_spec(text: str, file: str, checks: Sequence[KnownCheck], lay_out: LayOut) -> Spec:
    """The same for a spec, which may have blank cells or a `frame`."""
    with _errors_marked(text):
        return _Loader(checks, lay_out).spec(text, file)


@contextmanager
def _errors_marked(text: str) -> Iterator[None]:
    """JSON gives the kind of a file even when the file cannot be read."""
    try:
        yield
    except InputError as error:
        if re.search(r"(?mi)^[\"']?(rules|pattern|tiles|machine)[\"']? *:", text):
            error.file_kind = "rules"
        raise


def _top_level(text: str, file: str) -> tuple[Node, Nodes]:
    if drawing.is_drawing(text):
        raise drawing.refusal(text, file)
    root = document.parse(text, file)
    fields.check_format(root)
    return root, root.fields("a gadget file", KEYS)


def _names_a_kit(path: str) -> bool:
    with suppress(InputError):  # it is told when the file is loaded
        return "kit" in _top_level(files.read_text(path), path)[1]
    return False


def _is_rule_table(nodes: Nodes) -> bool:
    return not nodes.keys().isdisjoint(RULE_KEYS)


class _Loader:
    """Loads one file and those that it names, each of them once."""

    def __init__(self, checks: Sequence[KnownCheck], lay_out: LayOut) -> None:
        self.checks = checks
        self.lay_out = lay_out
        self.loaded: dict[str, Gadget] = {}  # by real path
        self.loading: dict[str, str] = {}  # the named files that are being loaded, outermost first
        self.cells = 0

    def gadget(self, text: str, file: str) -> Gadget:
        """Read a file that has no blanks."""
        root, nodes = _top_level(text, file)
        ports = fields.read_ports(nodes)
        if _is_rule_table(nodes):
            from gadgets.formats.rule_table_file import read_rule_table  # noqa: PLC0415 (slow to import)

            if self.loading or read_variant(nodes) != read_variant({}):
                raise root.error(_NO_RULE_TABLE)
            return read_rule_table(root, nodes, ports, self.checks)
        if "frame" in nodes:
            raise nodes["frame"].error("a `frame` is still to be designed: run `verify-gadgets design` on this file")
        return self._drawn_or_composed(root, nodes, ports, blanks=False)

    def spec(self, text: str, file: str) -> Spec:
        """Read a file that may have blanks."""
        from gadgets.layout.frame import draw_frame  # noqa: PLC0415 (only `design` needs it)

        root, nodes = _top_level(text, file)
        ports = fields.read_ports(nodes)
        if _is_rule_table(nodes):
            raise root.error(_NO_RULE_TABLE)
        if "frame" not in nodes:
            return Spec(self._drawn_or_composed(root, nodes, ports, blanks=True))
        wire = None if "board" in nodes or "parts" in nodes else self._wire(nodes)
        if wire is None:
            raise nodes["frame"].error("a `frame` needs a `wire`, and takes the place of `board` and `parts`")
        frame = fields.read_frame(nodes["frame"], ports)
        return Spec(self._finished(nodes, file, draw_frame(frame, ports, wire), ports, wire), frame)

    def _drawn_or_composed(self, root: Node, nodes: Nodes, ports: Mapping[str, str], blanks: bool) -> Gadget:
        if "parts" in nodes:
            from gadgets.formats.parts import read_netlist  # noqa: PLC0415 (slow to import)
            from gadgets.layout.netlist import Routing  # noqa: PLC0415 (slow to import)

            wire = self._wire(nodes)
            netlist = read_netlist(nodes, ports, wire, self._follow)
            if "kit" in nodes:
                netlist = netlist._replace(routing=Routing(self._kit(nodes), wire, nodes["kit"].place))
            flat = self.lay_out(netlist, self._count_cells)
            return self._finished(nodes, root.file, flat, ports, wire)
        if "board" not in nodes:
            raise root.error("a gadget needs a `board`, or `parts` to build one from")
        for key in ("joins", "kit"):
            if key in nodes:
                raise nodes[key].error(f"`{key}` belongs in a file with `parts`, not one with a `board`")
        board, labels = notation.read_board(nodes["board"], read_variant(nodes), blanks)
        fields.check_ports_drawn(nodes, ports, labels, partial(notation.place_of, nodes["board"], board.variant))
        # Only the file asked for is checked against its wire, so a wire may name itself.
        wire = None if self.loading else self._wire(nodes)
        return self._finished(nodes, root.file, Flat(board, labels), ports, wire)

    def _finished(self, nodes: Nodes, file: str, flat: Flat, ports: Mapping[str, str], wire: Gadget | None) -> Gadget:
        drawn = flat.board.variant
        bend = None if self.loading and "parts" not in nodes else self._bend(nodes)
        for key, carrier in {"wire": wire, "bend": bend}.items():
            if carrier and not carrier.board.variant.has_rules_of(drawn):
                raise nodes[key].error(f"the {key} is on {carrier.board.variant}, and this gadget on {drawn}")
        stated = read_variant(nodes, inherited=drawn)
        if not stated.has_rules_of(drawn):
            key = "grid" if stated.grid is not drawn.grid else "variant"
            raise (nodes.get(key) or nodes["neighbours"]).error(f"the parts or the wire are on {drawn}")
        if stated != drawn:
            flat = flat._replace(board=replace(flat.board, variant=stated))
        return Gadget(**fields.common_fields(nodes, file, flat, ports, self.checks), wire=wire, bend=bend)

    def _wire(self, nodes: Nodes) -> Gadget | None:
        if "wire" not in nodes:
            return None
        from gadgets.layout.wires import as_wire  # noqa: PLC0415 (slow to import)

        wire = self._follow(nodes["wire"], "the wire")
        as_wire(wire, nodes["wire"].place)
        return wire

    def _bend(self, nodes: Nodes) -> Gadget | None:
        if "bend" not in nodes:
            return None
        from gadgets.layout.wires import as_bend  # noqa: PLC0415 (slow to import)

        bend = self._follow(nodes["bend"], "the bend")
        as_bend(bend, nodes["bend"].place)
        return bend

    def _kit(self, nodes: Nodes) -> list[Gadget]:
        """The gadgets under `kit`, but for those that name a kit themselves: a folder may hold this very file."""
        from gadgets.formats.kit_file import named_gadgets  # noqa: PLC0415 (few files have a kit)

        kit = []
        for reference in fields.items(nodes, "kit"):
            for path in named_gadgets(reference):
                if os.path.realpath(files.locate(path)) not in self.loading and not _names_a_kit(path):
                    kit.append(self._load(path, reference, "the kit"))
        return kit

    def _follow(self, reference: Node, what: str) -> Gadget:
        """The gadget that a file names as a part, a wire or a bend, or writes out in place of the name."""
        if not isinstance(reference.value, dict):
            return self._load(fields.named_file(reference, what), reference, what)
        nodes = reference.fields(what, fields.CARRIER_KEYS)
        if "board" not in nodes:
            raise reference.error(f"{what} must be the path of a file, or have a `board` and `ports`")
        return replace(
            self._drawn_or_composed(reference, nodes, fields.read_ports(nodes), blanks=False), is_inline=True
        )

    def _load(self, path: str, reference: Node, what: str) -> Gadget:
        written = reference.text("a file's path").strip()
        real = os.path.realpath(files.locate(path))
        if real in self.loading:
            cycle = list(self.loading.values())[list(self.loading).index(real) :]
            raise reference.error("the files form a cycle: " + " -> ".join([*cycle, f"{what} ({written})"]))
        if len(self.loading) >= limits.PART_DEPTH:
            raise reference.error(f"{what}: parts are nested deeper than the limit of {limits.PART_DEPTH}")
        if real not in self.loaded:
            self.loading[real] = f"{what} ({written})"
            try:
                self.loaded[real] = self._part(path)
            except InputError as error:
                if len(self.loading) > 1:
                    raise
                # The fault is told where the outermost file names it, since that is the file being checked.
                raise reference.error(f"{what}: {error}") from None
            finally:
                del self.loading[real]
        return self.loaded[real]

    def _part(self, path: str) -> Gadget:
        text = files.read_text(path)
        part = _small_parts.get((path, text)) or self.gadget(text, path)
        if not part.pieces and len(text) < _SMALL and len(_small_parts) < _KEPT:
            _small_parts[path, text] = part
        return part

    def _count_cells(self, cells: int, place: Place) -> None:
        self.cells += cells
        if self.cells > limits.COMPOSED_CELLS:
            raise InputError(f"the parts and wires have more than the limit of {limits.COMPOSED_CELLS:,} cells", place)
