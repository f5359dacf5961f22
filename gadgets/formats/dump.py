"""Writing a gadget file."""

import os

import yaml

from gadgets import files
from gadgets.formats import notation
from gadgets.formats.fields import FORMAT
from gadgets.formats.rule_file import rule_fields
from gadgets.formats.truth_table import write_table
from gadgets.model.gadget import Gadget
from gadgets.rules.problems import RuleTable

_BLOCKS = ("board", "table", "unlike")
# The innermost lists of these go on one line.
_COMPACT = ("variant", "neighbours", "clues", "ports", "seams", "require", "reveals", "numbers", "symbols", "rules")


def dump(gadget: Gadget, file: str | None = None) -> str:
    """The gadget as one flat board. A wire outside the catalog is kept only if the `file` to be written is known."""
    wire = _path_from(file, gadget.wire.file) if gadget.wire else None
    fields: dict[str, object] = {
        "format": FORMAT,
        "name": gadget.name,
        "title": gadget.title,
        "description": gadget.description,
        "source": gadget.source and {key: text for key, text in gadget.source._asdict().items() if text},
        "grid": gadget.board.grid.name,
        **gadget.board.variant.file_keys(),
        "board": notation.write_board(gadget.board, gadget.labels),
        "wire": wire,
        "ports": dict(gadget.ports),
        "seams": list(gadget.seams),
        "claim": gadget.claim and gadget.claim.text,
        "require": list(gadget.require),
        "table": gadget.table and write_table(gadget.table),
        "numbers": {name: list(bits) for name, bits in gadget.numbers.items()},
        "reveals": {name: list(known) for name, known in gadget.reveals.items()},
        "known_failures": {check: why for check, why in gadget.known_failures.items() if check != "wire" or wire},
    }
    fields = {key: value for key, value in fields.items() if value}
    if isinstance(gadget, RuleTable):
        fields |= rule_fields(gadget)
    return "".join(entry(key, value) for key, value in fields.items())


def _path_from(file: str | None, other: str) -> str | None:
    """How `file` would name another file."""
    if other.startswith(files.CATALOG):
        return other
    if file is None:
        return None
    return os.path.relpath(os.path.realpath(other), os.path.realpath(os.path.dirname(file) or "."))


def entry(key: str, value: object) -> str:
    """The lines of one top-level key."""
    if key in _BLOCKS:
        return f"{key}: |\n" + "".join(f"  {line}\n" for line in str(value).splitlines())
    flow = None if key in _COMPACT else False
    return yaml.safe_dump({key: value}, sort_keys=False, allow_unicode=True, width=116, default_flow_style=flow)
