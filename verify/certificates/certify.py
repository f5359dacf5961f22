"""Making a certificate. The clauses come from `recheck`, so that the proofs are about the ones that it will derive."""

import json
from dataclasses import replace
from typing import Any

from gadgets.gadget import Gadget
from gadgets.limits import FILE_BYTES
from gadgets.notation import write_board
from verify.certificates import recheck
from verify.checks import required
from verify.checks.subject import Subject
from verify.constraints import fix
from verify.deadline import Deadline, Undecided
from verify.engines.solver import refutation
from verify.results import Finding, Table, Verdict

MARK = '"verify-gadgets-certificate"'
ROWS = 4096
BITS = 10_000_000  # rows times covered cells
_PROOF_STEPS = 10_000_000  # 200,000 conflicts; a longer proof takes too long to recheck


def certify(verdict: Verdict, deadline: Deadline) -> tuple[Verdict, str | None]:
    gadget, table = verdict.gadget, verdict.table
    if not verdict.ok or gadget is None:
        why = "the gadget is not proved"
    elif {"claim", "consistent"} & gadget.known_failures.keys():
        why = "its claim is a known failure"
    elif table is None or len(table) > ROWS:
        why = f"it is too large: its table has more than {ROWS:,} rows, or was left out"
    elif len(gadget.ports) > recheck.PORTS:
        why = f"it is too large: it has more than {recheck.PORTS} ports"
    elif len(table) * len(gadget.board.covered) > BITS:
        why = f"it is too large: its rows times its covered cells are more than {BITS:,}"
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
        "grid": gadget.board.grid.name,
        "board": write_board(gadget.board, gadget.labels),
        "ports": dict(gadget.ports),
        "claim": str(gadget.claim),
        "covers": [name for name in ("claim", "sealed", "parsimonious", "deducible") if name in proved],
        "rows": rows,
        "proofs": {},
    }
    board = recheck.Board(certificate["board"], certificate["grid"])
    clauses = board.clauses(board.covered, board.stars)
    recheck.check_rows(certificate, board, clauses)
    for name, formula in recheck.statements(certificate, board, clauses).items():
        with deadline.attempt(_PROOF_STEPS):
            certificate["proofs"][name] = refutation(formula, deadline)
        if name not in certificate["proofs"]:
            deadline.spend()
            return None
        recheck.need(certificate["proofs"][name], f"`{name}` has a counterexample")
    return json.dumps(certificate, indent=1) + "\n"
