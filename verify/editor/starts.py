"""Texts to start from."""

import re
from functools import cache

from gadgets import files
from gadgets.formats import notation
from gadgets.formats.gadget_file import RULE_KEYS
from gadgets.game.board import Board
from gadgets.game.grid import GRIDS
from gadgets.game.variant import classic
from verify.checks.loading import choose, loads_spec
from verify.editor.outline import FileOutline, check_size

_BUILDING_KEYS = ("parts", "joins", "kit", "frame")
_FRAME = "frame: {{size: {}x{}, sides: {{x: left, y: right}}}}\nwire: {}\nports: {{x: in, y: out}}\nclaim: y = x\n"
_WIRES = {"square": "square/kaye/wire.yaml", "hex": "hex/lee/wire.yaml", "triangle": "triangle/wire.yaml"}


def empty(grid: str, rows: int, columns: int) -> str:
    """A board on which every cell is a 0."""
    check_size(rows, columns)
    board = Board.from_rows(classic(GRIDS[choose("grid", grid, GRIDS)]), [bytes(columns)] * rows)
    return FileOutline(f"grid: {grid}", "").with_values({"board": notation.write_board(board, {})})


def frame(grid: str, rows: int, columns: int) -> str:
    """A frame of cells to be designed, with an input and an output that fit a wire of the catalog."""
    wire = files.CATALOG + _WIRES[choose("grid", grid, _WIRES)]
    return flattened(_FRAME.format(rows, columns, wire), "frame.yaml")


@cache
def catalog() -> dict[str, bool]:
    """The gadgets of the catalog, other than rule tables, and whether each is composed."""
    keys = {path: set(re.findall(r"(?m)^(\w+):", files.read_text(path))) for path in files.find_files(files.CATALOG)}
    return {path: "parts" in own for path, own in keys.items() if own.isdisjoint(RULE_KEYS)}


def from_catalog(path: str) -> str:
    """A copy that works in any folder. So it has no parts, and names its wire and bend by `catalog:` paths."""
    text = files.read_text(choose("gadget", path, catalog()))
    if catalog()[path]:
        text = flattened(text, path)
    outline = FileOutline(text, path)
    named = {key: outline.nodes[key].text("a file's path") for key in ("wire", "bend") if key in outline.nodes}
    return outline.with_values({key: files.beside(path, name) for key, name in named.items()})


def flattened(text: str, file: str) -> str:
    """The text with one `board` in place of its parts or its frame."""
    gadget = loads_spec(text, file=file).gadget
    board = gadget.board
    check_size(board.rows, board.columns)
    values: dict[str, object] = {"grid": board.grid.name, **board.variant.file_keys()}
    outline = FileOutline(text, file)
    if "variant" in outline.nodes:  # a path stays a path
        values.pop("variant", None)
    values |= {"board": notation.write_board(board, gadget.labels), "seams": list(gadget.seams) or None}
    return outline.with_values(values | dict.fromkeys(_BUILDING_KEYS))
