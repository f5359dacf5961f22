"""Making a certificate. The clauses come from `recheck`, so that the proofs are about the ones that it will derive."""

import json
import os
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from gadgets.files import CATALOG
from gadgets.limits import FILE_BYTES
from gadgets.model.gadget import Gadget
from verify.certificates import recheck
from verify.certificates.coverage import not_covered, statement
from verify.checks import required
from verify.checks.subject import Subject
from verify.core.constraints import fix
from verify.core.results import Finding, Table, Verdict
from verify.runtime.deadline import Deadline, Undecided
from verify.sat.solver import refutation

FORMAT_KEY = "verify-gadgets-certificate"
ROWS = 4096
BITS = 10_000_000  # rows times covered cells
CLAIM = 20_000  # characters
_CLAIM_BITS = 1 << 32  # operations times 2 to the ports
_PROOF_STEPS = 2_500_000  # 50,000 conflicts; a longer proof takes too long to recheck


def certify(verdict: Verdict, deadline: Deadline) -> tuple[Verdict, str | None]:
    """The verdict, and the text of a certificate that `recheck` has accepted.

    If there is no certificate, the verdict that is returned says why. It is undecided if time ran out, and has failed
    if the certificate was refused.
    """
    why_not = _obstacle(verdict)
    if why_not:
        return replace(verdict, no_certificate=why_not), None
    assert verdict.gadget is not None and verdict.table is not None
    try:
        text = _certificate(verdict.gadget, verdict.table, deadline)
    except Undecided as limit:
        finding = Finding(check="certificate", message=f"not written: {limit}", undecided=True)
        return replace(verdict, status="undecided", findings=(*verdict.findings, finding)), None
    except recheck.Refused as refusal:
        message = f"THE ENGINES DISAGREE with the certificate: {refusal}. This is a fault in verify-gadgets."
        return replace(verdict, status="fail", findings=(Finding(check="engines", message=message),)), None
    if text is None or len(text) > FILE_BYTES:
        return replace(verdict, no_certificate="it is too large: its proof is too long"), None
    return replace(verdict, not_covered=not_covered(json.loads(text), verdict.gadget)), text


def _obstacle(verdict: Verdict) -> str | None:
    """Why this verdict can have no certificate, if that is plain before any proof is sought."""
    gadget, table = verdict.gadget, verdict.table
    if not verdict.ok or gadget is None:
        return "the gadget is not proved"
    if not gadget.ordinary:
        return "certificates are for ordinary boards, not rule tables"
    if {"claim", "consistent"} & gadget.known_failures.keys():
        return "its claim is a known failure"
    if table is None or len(table) > ROWS:
        return f"it is too large: its table has more than {ROWS:,} rows, or was left out"
    if len(gadget.ports) > recheck.PORTS:
        return f"it is too large: it has more than {recheck.PORTS} ports"
    if len(table) * len(gadget.board.covered) > BITS:
        return f"it is too large: its rows times its covered cells are more than {BITS:,}"
    if not all(name.isascii() for name in gadget.ports):
        return "a certificate needs ports with ASCII names"
    if len(str(gadget.claim)) > CLAIM or _claim_cost(gadget) > _CLAIM_BITS:
        return "it is too large: its claim is too long to evaluate on every row"
    return None


def _claim_cost(gadget: Gadget) -> int:
    """About how many bits `recheck` handles to evaluate the claim on every row of port values."""
    assert gadget.claim
    operations = sum(len(gate.inputs) ** 2 for gate in gadget.claim.gates) + len(gadget.claim.text) // 4
    return operations << len(gadget.ports)


def _certificate(gadget: Gadget, table: Table, deadline: Deadline) -> str | None:
    """The text of the certificate, or None if a proof is too long."""
    certificate = _without_proofs(gadget, table, deadline)
    board = recheck.Board(certificate["board"], certificate["grid"])
    clauses = board.clauses(board.covered, board.stars)
    proofs = certificate["proofs"]
    for name, formula in recheck.statements(certificate, board, clauses).items():
        with deadline.attempt(_PROOF_STEPS):
            proofs[name] = refutation(formula, deadline)
        if name not in proofs:
            deadline.spend()  # raises if it was time that ran out, and not the steps
            return None
        recheck.need(proofs[name], f"`{name}` has a counterexample")
    recheck.recheck(certificate)  # so that none is written which a referee would see refused
    deadline.spend()
    return json.dumps(certificate, indent=1) + "\n"


def _without_proofs(gadget: Gadget, table: Table, deadline: Deadline) -> dict[str, Any]:
    proved = {check.name for check in required(gadget)} - gadget.known_failures.keys()
    return {
        FORMAT_KEY: 1,
        "name": gadget.name,
        "file": _portable(gadget.file),
        **statement(gadget),
        "covers": [name for name in ("claim", "sealed", "parsimonious", "deducible") if name in proved],
        "rows": _rows(gadget, table, deadline),
        "proofs": {},
    }


def _rows(gadget: Gadget, table: Table, deadline: Deadline) -> list[dict[str, Any]]:
    """Each row of the truth table, with the mines of one solution."""
    subject = Subject(gadget, "auto", deadline)
    rows = []
    for row in table:
        mines = next(subject.solutions.each(fix(subject.ports, row)))
        bits = "".join("1" if variable in mines else "0" for variable in subject.variable.values())
        rows.append({"ports": dict(zip(gadget.ports, row, strict=True)), "mines": bits})
    return rows


def _portable(file: str) -> str:
    return file if file.startswith(CATALOG) else PurePath(os.path.relpath(file)).as_posix()
