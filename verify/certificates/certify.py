"""Making a certificate. The clauses come from `recheck`, so that the proofs are about the ones that it will derive."""

import json
import os
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from pathlib import PurePath
from typing import Any

from gadgets.files import CATALOG
from gadgets.limits import FILE_BYTES
from gadgets.model.gadget import Gadget
from verify.certificates import recheck
from verify.certificates.coverage import not_covered, statement
from verify.certificates.recheck import FORMAT, TooLarge
from verify.checks import required
from verify.checks.subject import Subject
from verify.core.constraints import Solution
from verify.core.results import Finding, Table, Verdict
from verify.runtime.deadline import Deadline, Undecided
from verify.sat.solver import refutation

Certificate = dict[str, Any]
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
    except TooLarge as why:
        return replace(verdict, no_certificate=f"it is too large: {why}"), None
    except recheck.Refused as refusal:
        message = f"THE ENGINES DISAGREE with the certificate: {refusal}. This is a fault in verify-gadgets."
        return replace(verdict, status="fail", findings=(Finding(check="engines", message=message),)), None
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
    if "clues" in gadget.known_failures:
        return "it shows a number that its game does not have"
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


def _certificate(gadget: Gadget, table: Table, deadline: Deadline) -> str:
    """The classic game keeps format 1, which every checker reads. No such checker may take a variant for it."""
    subject = Subject(gadget, "auto", deadline)
    proved = {check.name for check in required(gadget)} - gadget.known_failures.keys()
    version = 2 if gadget.board.variant.file_keys() or gadget.seams else 1
    head: Certificate = {FORMAT: version, "name": gadget.name, "file": _portable(gadget.file)}
    head["covers"] = [name for name in ("claim", "sealed", "parsimonious", "deducible") if name in proved]
    if version == 2 and _few_enough(sum(table.values()), gadget):
        certificate = listing(head, subject)
    else:
        one_for_each_row = (next(subject.solutions_of_row(row)) for row in table)
        certificate = _with_proofs(head | {"proofs": {}}, subject, one_for_each_row)
    recheck.recheck(certificate)  # so that none is written which a referee would see refused
    deadline.spend()
    return as_text(certificate)


def listing(head: Certificate, subject: Subject) -> Certificate:
    """The certificate that starts so, lists every solution and proves that there is no other. Raises `TooLarge`."""
    solutions = list(islice(subject.solutions.each(), ROWS + 1))
    if not _few_enough(len(solutions), subject.gadget):
        raise TooLarge("it has too many solutions to list")
    return _with_proofs(head | {"proofs": {"solutions": []}}, subject, solutions)


def as_text(certificate: Certificate) -> str:
    """What its file holds. Raises `TooLarge` if that could not be read again."""
    text = json.dumps(certificate, indent=1) + "\n"
    if len(text) > FILE_BYTES:
        raise TooLarge("its proof is too long")
    return text


def _few_enough(rows: int, gadget: Gadget) -> bool:
    return rows <= ROWS and rows * len(gadget.board.covered) <= BITS


def _with_proofs(head: Certificate, subject: Subject, solutions: Iterable[Solution]) -> Certificate:
    certificate = head | statement(subject.gadget)
    certificate["rows"] = sorted((_row(subject, solution) for solution in solutions), key=_in_table_order)
    proofs = certificate["proofs"] = certificate.pop("proofs")  # they are long, so they come last
    board, deadline = recheck.Board(certificate["board"], recheck.Game(certificate)), subject.deadline
    for name, formula in recheck.statements(certificate, board, board.clauses(board.covered, board.stars)).items():
        proof: list[str] | None = []
        with deadline.attempt(_PROOF_STEPS):
            proof = refutation(formula, deadline)
        recheck.need(proof is not None, f"`{name}` has a counterexample")
        if not proof:
            deadline.spend()  # raises if it was time that ran out, and not the steps
            raise TooLarge("its proof is too long")
        proofs[name] = proof
    return certificate


def _row(subject: Subject, solution: Solution) -> dict[str, Any]:
    bits = "".join("1" if variable in solution else "0" for variable in subject.variable.values())
    return {"ports": dict(zip(subject.gadget.ports, subject.row_of(solution), strict=True)), "mines": bits}


def _in_table_order(row: dict[str, Any]) -> tuple[list[int], str]:
    return list(row["ports"].values()), row["mines"]


def _portable(file: str) -> str:
    return file if file.startswith(CATALOG) else PurePath(os.path.relpath(file)).as_posix()
