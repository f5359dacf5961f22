"""What a certificate states of a gadget, and which checks it leaves out."""

import re
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

from gadgets.errors import InputError
from gadgets.files import SUFFIXES
from gadgets.formats.notation import write_board
from gadgets.formats.rule_table_file import rule_fields
from gadgets.game.label import PRIMES, plain
from gadgets.model.gadget import Gadget
from gadgets.plane import RuleTable
from verify.certificates.recheck import GAME_KEYS
from verify.certificates.rule_data import game_keys
from verify.checks import CHECKS, demanded
from verify.checks.loading import load

_STATED = ("grid", *GAME_KEYS, "symbols", "rules", "unlike", "cases", "board", "ports", "seams", "claim")


def statement(gadget: Gadget) -> dict[str, Any]:
    """The fields of a certificate that say which board and claim it is about."""
    if isinstance(gadget, RuleTable):
        fields = {key: value for key, value in rule_fields(gadget).items() if key != "expect"}
    else:
        # The plain form of the Greek numeral sign is a letter that would be read as a prime.
        board = write_board(gadget.board, gadget.labels).replace("\u02b9", "\u0374")
        fields = {**game_keys(gadget.board.variant), "board": board}
    if gadget.ordinary or gadget.claim:
        fields["ports"] = dict(gadget.ports)
        fields["claim"] = plain(re.sub(f"[{PRIMES}]", "'", str(gadget.claim)))
    if gadget.seams and gadget.ordinary:  # no check of a rule table asks about them
        fields["seams"] = list(gadget.seams)
    return fields


def published(gadget: Gadget) -> dict[str, Any]:
    """The fields for what its file says under `table` and `reveals`."""
    fields: dict[str, Any] = {}
    if gadget.table:
        columns = [str(label._replace(port=False)) for label in gadget.table.columns]
        fields["table"] = {"columns": columns, "rows": ["".join(map(str, row)) for row in gadget.table.rows]}
    if gadget.reveals:
        fields["reveals"] = {name: list(known) for name, known in gadget.reveals.items()}
    return fields


def not_covered(certificate: Mapping[str, Any], gadget: Gadget | None) -> tuple[str, ...]:
    """The checks that the gadget requires and a valid certificate does not prove. With no gadget, all it leaves out."""
    if certificate.get("kind", "gadget") != "gadget":
        return ()
    covered = set(certificate["covers"])
    if "claim" in covered:
        covered.add("consistent")
    if "clues" not in certificate:
        covered.add("clues")
    if gadget is None:
        return tuple(name for name in CHECKS if name not in {*covered, *certificate.get("fails", ())})
    covered -= {name for name in ("table", "reveals") if published(gadget).get(name) != certificate.get(name)}
    for name, carrier in {"wire": gadget.wire, "bend": gadget.bend}.items():
        if "wire" in covered and carrier and not is_about(certificate["wire"].get(name, {}), carrier, "claim"):
            covered.remove("wire")
    return tuple(name for name in demanded(gadget) if name not in covered)


def is_about(certificate: Mapping[str, Any], gadget: Gadget, *ignored: str) -> bool:
    """Whether the certificate states this gadget, apart from the ignored keys."""
    stated = statement(gadget)
    if "rule" not in certificate:  # then its names say what the rule is
        ignored += ("rule",)
    return all(stated.get(key) == certificate.get(key) for key in _STATED if key not in ignored)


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
    return gadget if is_about(certificate, gadget) else None
