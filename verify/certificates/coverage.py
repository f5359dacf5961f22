"""What a certificate states of a gadget, and which checks it leaves out."""

import re
from collections.abc import Collection, Mapping
from pathlib import PureWindowsPath
from typing import Any

from gadgets.errors import InputError
from gadgets.files import SUFFIXES
from gadgets.formats.notation import write_board
from gadgets.game.label import PRIMES, plain
from gadgets.model.gadget import Gadget
from verify.certificates.recheck import LATER_KEYS
from verify.checks import CHECKS, demanded
from verify.checks.loading import load


def statement(gadget: Gadget) -> dict[str, Any]:
    """The fields of a certificate that say which board and claim it is about."""
    ascii_labels = {cell: label for cell, label in gadget.labels.items() if label.name.isascii()}
    return {
        "grid": gadget.board.grid.name,
        **gadget.board.variant.file_keys(),
        "board": write_board(gadget.board, ascii_labels),
        "ports": dict(gadget.ports),
        **({"seams": list(gadget.seams)} if gadget.seams else {}),
        "claim": plain(re.sub(f"[{PRIMES}]", "'", str(gadget.claim))),
    }


def not_covered(certificate: Mapping[str, Any], gadget: Gadget | None) -> tuple[str, ...]:
    """The checks that the gadget requires and a valid certificate leaves out. With no gadget, all it leaves out."""
    wanted: Collection[str] = CHECKS if gadget is None else demanded(gadget)
    covered = {*certificate["covers"], "clues"}  # the checker reads no board with another number
    if certificate["rows"]:  # each has a solution
        covered.add("consistent")
    return tuple(name for name in wanted if name not in covered)


def gadget_of(certificate: Mapping[str, Any]) -> Gadget | None:
    """The gadget file that a valid certificate names, if it is here and has the same board and claim.

    The name may come from a stranger. So only a relative path to a gadget file is read, never a drive or a network
    share, and nothing is told of a file that does not match.
    """
    file = certificate["file"]
    if PureWindowsPath(file).anchor or not file.lower().endswith(SUFFIXES):
        return None
    try:
        gadget = load(file)
    except InputError:
        return None
    if not gadget.ordinary:
        return None
    stated = statement(gadget)
    if all(stated.get(key) == certificate.get(key) for key in (*stated, *LATER_KEYS)):
        return gadget
    return None
