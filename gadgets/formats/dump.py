"""Writing a gadget file."""

import os

import yaml

from gadgets import files
from gadgets.formats import notation
from gadgets.formats.fields import FORMAT
from gadgets.model.gadget import Gadget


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
        from gadgets.formats.rule_file import rule_fields

        fields |= rule_fields(gadget.rules, gadget.board, gadget.labels)
    return "".join(_entry(key, value) for key, value in fields.items() if value or key == "rules")


def _entry(key: str, value: object) -> str:
    if key in ("board", "table", "unlike"):
        return f"{key}: |\n" + "".join(f"  {line}\n" for line in str(value).splitlines())
    flow = None if key in ("ports", "require", "reveals", "numbers", "symbols", "rules") else False
    return yaml.safe_dump({key: value}, sort_keys=False, allow_unicode=True, width=116, default_flow_style=flow)
