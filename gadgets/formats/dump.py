"""Writing a gadget file."""

from textwrap import indent

import yaml

from gadgets import files
from gadgets.formats import notation
from gadgets.formats.fields import CARRIER_KEYS, FORMAT, write_table
from gadgets.formats.rule_table_file import rule_fields
from gadgets.model.gadget import Gadget
from gadgets.plane import RuleTable

_BLOCKS = ("board", "table", "unlike", "cases")
# The innermost lists of these go on one line.
_COMPACT = ("variant", "neighbours", "clues", "ports", "seams", "require", "reveals", "numbers", "symbols", "rules")


def dump(gadget: Gadget) -> str:
    """The gadget as one flat board. The text names no file outside the catalog, so its verdict is the same anywhere."""
    return "".join(entry(key, value) for key, value in _fields(gadget).items())


def _fields(gadget: Gadget) -> dict[str, object]:
    fields: dict[str, object] = {
        "format": FORMAT,
        "name": gadget.name,
        "title": gadget.title,
        "description": gadget.description,
        "source": gadget.source and gadget.source.file_keys(),
        "grid": gadget.board.grid.name,
        **gadget.board.variant.file_keys(),
        "board": notation.write_board(gadget.board, gadget.labels),
        "wire": gadget.wire,
        "bend": gadget.bend,
        "ports": dict(gadget.ports),
        "seams": list(gadget.seams),
        "claim": gadget.claim and gadget.claim.text,
        "require": list(gadget.require),
        "table": gadget.table and write_table(gadget.table),
        "numbers": {name: list(bits) for name, bits in gadget.numbers.items()},
        "reveals": {name: list(known) for name, known in gadget.reveals.items()},
        "known_failures": dict(gadget.known_failures),
    }
    fields = {key: value for key, value in fields.items() if value}
    if isinstance(gadget, RuleTable):
        fields |= rule_fields(gadget)
    return fields


def _carrier_entry(key: str, carrier: Gadget) -> str:
    """A wire or a bend, by its name if the catalog has it, and otherwise written out."""
    if carrier.file.startswith(files.CATALOG) and not carrier.is_inline:
        return entry(key, carrier.file)
    lines = "".join(entry(own, value) for own, value in _fields(carrier).items() if own in CARRIER_KEYS)
    return f"{key}:\n{indent(lines, '  ')}"


def entry(key: str, value: object) -> str:
    """The lines of one top-level key."""
    if isinstance(value, Gadget):
        return _carrier_entry(key, value)
    if key in _BLOCKS:
        return f"{key}: |\n" + "".join(f"  {line}\n" for line in str(value).splitlines())
    flow = None if key in _COMPACT else False
    return yaml.safe_dump({key: value}, sort_keys=False, allow_unicode=True, width=116, default_flow_style=flow)
