"""What the page is told of a draft, and of the choices that it may offer."""

from collections.abc import Collection
from contextlib import suppress

from gadgets.draw.canvas import Json, scene_json
from gadgets.errors import InputError
from gadgets.formats import fields
from gadgets.formats.rule_file import named_rule, rule_names
from gadgets.game.grid import GRIDS, Cell
from verify.checks import CHECKS, PROPERTIES
from verify.editor import starts
from verify.editor.outline import FileOutline, read_drawing


def choices() -> Json:
    """The grids, variants, properties and catalog gadgets."""
    return {
        "grids": list(GRIDS),
        "variants": {rule.origin.name: rule.origin.title for rule in map(named_rule, rule_names())},
        "properties": {name: CHECKS[name].meaning for name in PROPERTIES},
        "alwaysRequired": [name for name in PROPERTIES if CHECKS[name].always_required],
        "catalog": starts.catalog(),
    }


def view(text: str, file: str, counted: Collection[Cell] = ()) -> Json:
    """The parts of a draft that can be changed without typing YAML. With no `drawing`, `locked` says why not."""
    seen: Json = {"keys": None, "drawing": None, "locked": None, "canFlatten": False}
    try:
        outline = FileOutline(text, file)
        nodes = outline.nodes
        with suppress(InputError):
            seen["keys"] = {
                "claim": "\n".join(" ".join(node.text("a claim").split()) for node in fields.items(nodes, "claim")),
                "require": [node.word("property", PROPERTIES) for node in fields.items(nodes, "require")],
            }
        seen["canFlatten"] = "parts" in nodes or "frame" in nodes
        drawing = read_drawing(outline)
    except InputError as error:
        return seen | {"locked": f"line {error.line}: {error.message}" if error.line else error.message}
    board = drawing.board
    seen["drawing"] = {
        "scene": scene_json(board, drawing.labels, counted=counted),
        "grid": board.grid.name,
        "variants": board.variant.names,
        "hasHiddenCells": board.variant.has_hidden_cells,
        "ports": list(drawing.ports.items()),
    }
    return seen
