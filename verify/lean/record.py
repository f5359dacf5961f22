"""Which statements Lean has checked for which games. `python -m benchmarks.lean` runs Lean, and writes the record."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from gadgets.game.variant import Variant
from gadgets.layout.lattice import lattice_of
from verify.lean.project import trusted_files

RECORD = Path(__file__).with_name("checked.json")


def digest(variant: Variant) -> str:
    """That of what the theorems say of this game. A change to a definition, a claim or the rule voids its record."""
    files = trusted_files(lattice_of(variant), [])
    return sha256((files["Statement.lean"] + files["Game.lean"]).encode()).hexdigest()[:32]


class CheckedKit(NamedTuple):
    """What Lean has accepted from one kit."""

    statements: list[str]
    native_decide: bool


def checked_in_lean(variant: Variant) -> list[str]:
    """The statements about this game that Lean's kernel alone has accepted, from some kit of the catalog."""
    statements: list[str] = _record().get(digest(variant), {}).get("statements", [])
    return statements


def checked_with_compiler(variant: Variant) -> dict[str, list[str]]:
    """Those that it has accepted with `native_decide`, for each boxed kit by its path in the catalog."""
    kits = {path: CheckedKit(**kit) for path, kit in _record().get(digest(variant), {}).get("kits", {}).items()}
    return {path: kit.statements for path, kit in kits.items() if kit.native_decide}


@cache
def _record() -> dict[str, dict[str, Any]]:
    return dict(json.loads(RECORD.read_text(encoding="utf-8")))
