"""A `.kit` file, which names the gadgets of a kit, the statements that they must prove, and perhaps their tiling."""

import os
from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from gadgets import files
from gadgets.errors import InputError, Place, quote
from gadgets.formats.document import Node, parse
from gadgets.formats.fields import items, named_file, named_path
from gadgets.model.gadget import Gadget

KEYS = ("title", "gadgets", "statements", "tiling")
TILING_SUFFIX = ".tiling"


class StoredTiling(NamedTuple):
    """A tiling's file. It can be laid only once the gadgets are proved."""

    file: str
    text: str


class KitFile(NamedTuple):
    """What the file says, with its gadgets loaded."""

    file: str
    title: str
    gadgets: tuple[Gadget, ...]
    places: Mapping[str, Place]  # where the file of each gadget is named
    statements: Mapping[str, Place]
    tiling: StoredTiling | None


def read_kit(
    text: str, file: str, statements: Collection[str], load: Callable[[str], Gadget], with_tiling: bool = True
) -> KitFile:
    """The kit in this text, which may list any of these statements. A fault in a gadget is told where it is named."""
    root = parse(text, file)
    nodes = root.fields("a kit", KEYS)
    title = nodes["title"].text("the title").strip() if "title" in nodes else ""
    required = {node.word("statement", statements): node.place for node in items(nodes, "statements")}
    references = _references(root, nodes)
    gadgets = []
    for path, node in references:
        try:
            gadgets.append(load(path))
        except InputError as error:
            raise node.error(f"a gadget of the kit: {error}") from None
    places = {path: node.place for path, node in references}
    tiling = _stored_tiling(nodes["tiling"]) if with_tiling and "tiling" in nodes else None
    return KitFile(file, title, tuple(gadgets), places, required, tiling)


def _stored_tiling(reference: Node) -> StoredTiling:
    path = named_file(reference, "the tiling", (TILING_SUFFIX,), ": write it with `theorem --tiling`")
    return StoredTiling(path, files.read_text(path))


def named_gadgets(reference: Node) -> list[str]:
    """The gadget files that an entry of a gadget's `kit` names: itself, those in a folder, or those of a `.kit`."""
    path = named_path(reference, "the kit")
    if not os.path.exists(files.locate(path)):
        raise reference.error(f"the kit: there is no file or folder {quote(reference.text('a path').strip())}")
    try:
        if not path.lower().endswith(files.KIT_SUFFIX):
            return files.find_files(path)
        root = parse(files.read_text(path, kit=True), path)
        return [path for path, _ in _references(root, root.fields("a kit", KEYS))]
    except InputError as error:
        raise reference.error(f"the kit: {error}") from None


def _references(root: Node, nodes: Mapping[str, Node]) -> list[tuple[str, Node]]:
    """Each gadget's path, with the node that names it."""
    references: dict[str, tuple[str, Node]] = {}
    for node in items(nodes, "gadgets"):
        path = named_file(node, "a gadget of the kit")
        real = os.path.realpath(files.locate(path))
        if real in references:
            raise node.error(f"{quote(node.text('a path'))} is already named on line {references[real][1].line}")
        references[real] = path, node
    if not references:
        raise nodes.get("gadgets", root).error("a kit needs `gadgets`, a list of the paths of gadget files")
    return list(references.values())
