"""Making a certificate. The clauses come from `recheck`, so that the proofs are about the ones that it will derive."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from gadgets.errors import InputError, Place
from gadgets.files import CATALOG, StrPath, locate
from gadgets.formats.notation import write_board
from gadgets.game.label import PRIMES, plain
from gadgets.limits import FILE_BYTES
from gadgets.model.gadget import Gadget
from verify.certificates import recheck
from verify.checks import required
from verify.checks.subject import Subject
from verify.core.constraints import fix
from verify.core.results import Finding, Table, Verdict
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.folder import Folder, renamed
from verify.sat.solver import refutation

MARK = '"verify-gadgets-certificate"'
ROWS = 4096
BITS = 10_000_000  # rows times covered cells
CLAIM = 20_000  # characters
_CLAIM_BITS = 1 << 32  # operations times 2 to the ports
_PROOF_STEPS = 2_500_000  # 50,000 conflicts; a longer proof takes too long to recheck


def certify(verdict: Verdict, deadline: Deadline) -> tuple[Verdict, str | None]:
    gadget, table = verdict.gadget, verdict.table
    if not verdict.ok or gadget is None:
        why = "the gadget is not proved"
    elif gadget.rules:
        why = "certificates are for ordinary boards, not rule tables"
    elif {"claim", "consistent"} & gadget.known_failures.keys():
        why = "its claim is a known failure"
    elif table is None or len(table) > ROWS:
        why = f"it is too large: its table has more than {ROWS:,} rows, or was left out"
    elif len(gadget.ports) > recheck.PORTS:
        why = f"it is too large: it has more than {recheck.PORTS} ports"
    elif len(table) * len(gadget.board.covered) > BITS:
        why = f"it is too large: its rows times its covered cells are more than {BITS:,}"
    elif not all(map(str.isascii, gadget.ports)):
        why = "a certificate needs ports with ASCII names"
    elif len(str(gadget.claim)) > CLAIM or _claim_cost(gadget) > _CLAIM_BITS:
        why = "it is too large: its claim is too long to evaluate on every row"
    else:
        try:
            text = _certificate(gadget, table, deadline)
        except Undecided as limit:
            finding = Finding(check="certificate", message=f"not written: {limit}", undecided=True)
            return replace(verdict, status="undecided", findings=(*verdict.findings, finding)), None
        except recheck.Refused as refusal:
            message = f"THE ENGINES DISAGREE with the certificate: {refusal}. This is a fault in verify-gadgets."
            return replace(verdict, status="fail", findings=(Finding(check="engines", message=message),)), None
        if text and len(text) <= FILE_BYTES:
            return verdict, text
        why = "it is too large: its proof is too long"
    return replace(verdict, no_certificate=why), None


def _claim_cost(gadget: Gadget) -> int:
    assert gadget.claim
    return sum(len(gate.inputs) ** 2 for gate in gadget.claim.gates) + len(gadget.claim.text) // 4 << len(gadget.ports)


def source_of(certificate: bytes | None) -> str | None:
    """The gadget file that a certificate of ours was made from."""
    try:
        return str(json.loads(certificate or "")["file"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def source_name(file: str) -> str:
    return file if file.startswith(CATALOG) else PurePath(os.path.relpath(file)).as_posix()


def _certificate(gadget: Gadget, table: Table, deadline: Deadline) -> str | None:
    subject, rows = Subject(gadget, "auto", deadline), []
    for row in table:
        mines = next(subject.solutions.each(fix(subject.ports, row)))
        bits = "".join("01"[variable in mines] for variable in subject.variable.values())
        rows.append({"ports": dict(zip(gadget.ports, row, strict=True)), "mines": bits})
    proved = set(required(gadget)) - gadget.known_failures.keys()
    certificate: dict[str, Any] = {
        MARK.strip('"'): 1,
        "name": gadget.name,
        "file": source_name(gadget.file),
        "grid": gadget.board.grid.name,
        "board": write_board(gadget.board, {at: label for at, label in gadget.labels.items() if label.name.isascii()}),
        "ports": dict(gadget.ports),
        "claim": plain(re.sub(f"[{PRIMES}]", "'", str(gadget.claim))),
        "covers": [name for name in ("claim", "sealed", "parsimonious", "deducible") if name in proved],
        "rows": rows,
        "proofs": {},
    }
    board = recheck.Board(certificate["board"], certificate["grid"])
    clauses = board.clauses(board.covered, board.stars)
    for name, formula in recheck.statements(certificate, board, clauses).items():
        with deadline.attempt(_PROOF_STEPS):
            certificate["proofs"][name] = refutation(formula, deadline)
        if name not in certificate["proofs"]:
            deadline.spend()
            return None
        recheck.need(certificate["proofs"][name], f"`{name}` has a counterexample")
    recheck.recheck(certificate)  # so that none is written which a referee would see refused
    deadline.spend()
    return json.dumps(certificate, indent=1) + "\n"


class Shelf:
    """The folder of certificates for one run. It replaces or removes only the certificate of the same gadget file."""

    def __init__(self, root: StrPath, owners: Sequence[tuple[str, str]]) -> None:
        self.folder = Folder(root, MARK)
        self.names = {file: renamed(path, ".json") for path, file in owners}
        self.folder.reserve((name, file) for file, name in self.names.items())
        for file, name in self.names.items():
            other = source_of(self.folder.read(name))
            if (
                other
                and os.path.isfile(locate(other))
                and os.path.realpath(locate(other)) != os.path.realpath(locate(file))
            ):
                message = f"this is the certificate of {other}, which that of {file} would replace"
                raise InputError(message, Place(str(self.folder.root / name)))

    def put(self, verdict: Verdict, certificate: str | None) -> Verdict:
        name = self.names.get(verdict.file)
        if name and certificate:
            return replace(verdict, certificate=self.folder.write(name, certificate))
        if name and self.folder.read(name):  # it speaks of an earlier board
            self.folder.remove(name)
            why = verdict.no_certificate or "the gadget is not proved"
            return replace(verdict, no_certificate=f"{why}; the earlier {self.folder.root / name} is removed")
        return verdict
