"""The part of a draft that can be painted: its board, labels and ports. The rest of the file may be unfinished."""

from contextlib import suppress
from dataclasses import replace

from gadgets import files
from gadgets.errors import InputError
from gadgets.formats import fields, notation
from gadgets.formats.claim import read_formula
from gadgets.formats.gadget_file import RULE_KEYS
from gadgets.formats.variant_keys import read_variant
from gadgets.model.gadget import Gadget
from verify.editor.outline import Outline

CELLS = 40_000  # rows times columns


def read_drawing(outline: Outline) -> Gadget:
    """The drawing, with the claim if that can be read. Raises `InputError` to say why there is nothing to paint."""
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
    if claims := fields.items(nodes, "claim"):
        with suppress(InputError):  # the verdict says what is wrong with it
            return replace(drawing, claim=read_formula(claims, ports))
    return drawing


def check_size(rows: int, columns: int) -> None:
    """Refuse a board that is too small or too large to paint."""
    if min(rows, columns) < 1:
        raise InputError("a board needs at least one row and one column")
    if rows * columns > CELLS:
        raise InputError(f"a board that is painted is limited to {CELLS:,} cells")


def with_drawing(outline: Outline, after: Gadget) -> str:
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
