"""Making the certificate of a verdict. None is given out until the checker accepts it and agrees with the verdict."""

import json
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import PurePath

from gadgets.errors import InputError
from gadgets.files import CATALOG
from gadgets.formats.rule_table_file import write_rows
from gadgets.game.grid import Cell, minus, plus
from gadgets.layout.wires import with_wires
from gadgets.model.gadget import Gadget
from gadgets.plane import PlaneProblem
from verify.answers.results import Finding, decimal
from verify.certificates import evidence, recheck
from verify.certificates.coverage import not_covered, published, statement
from verify.certificates.evidence import with_hints
from verify.certificates.recheck import FORMAT, Board, Json, RuleBoard, TooLarge
from verify.checks import CHECKS, required
from verify.infinite.cases import cases_of
from verify.infinite.extension import Extension
from verify.prover.verdict import Verdict
from verify.runtime.deadline import Deadline, Undecided

Certificate = Json
_WIDTH = 120  # of a line of the file, where it can be kept
_CHEAP = ("claim", "sealed", "parsimonious", "zero-closed", "consistent", "clues")  # these need little more work


def certify(verdict: Verdict, deadline: Deadline) -> tuple[Verdict, str | None]:
    """The verdict, and the text of a certificate that `recheck` has accepted.

    If there is no certificate, the verdict that is returned says why. It is undecided if time ran out, and has failed
    if the certificate was refused.
    """
    why_not = _obstacle(verdict)
    if why_not:
        return replace(verdict, no_certificate=why_not), None
    assert verdict.gadget is not None
    try:
        certificate, text = _certificate(verdict.gadget, verdict, deadline)
        deadline.spend()
    except Undecided as limit:
        finding = Finding(check="certificate", message=f"not written: {limit}", undecided=True)
        return replace(verdict, status="undecided", findings=(*verdict.findings, finding)), None
    except TooLarge as why:
        return replace(verdict, no_certificate=f"it is too large: {why}"), None
    except recheck.Refused as refusal:
        message = f"THE ENGINES DISAGREE with the certificate: {refusal}. This is a fault in verify-gadgets."
        return replace(verdict, status="fail", findings=(Finding(check="engines", message=message),)), None
    return replace(verdict, not_covered=not_covered(certificate, verdict.gadget)), text


def _obstacle(verdict: Verdict) -> str | None:
    """Why this verdict can have no certificate, if that is plain before any proof is sought."""
    if verdict.status == "fail":
        return "the gadget is not proved (a failure is certified once it is listed under `known_failures`)"
    if not verdict.ok or verdict.gadget is None:
        return "the gadget is not proved"
    return None


def _certificate(gadget: Gadget, verdict: Verdict, deadline: Deadline) -> tuple[Certificate, str]:
    head = {FORMAT: 2, "kind": "gadget", "name": gadget.name, "file": _portable(gadget.file), "covers": []}
    if verdict.plane is not None:
        certificate = _of_plane(head | statement(gadget), gadget, verdict.plane, deadline)
        recheck.recheck(certificate)
        return certificate, as_text(certificate)
    certificate = head | {"fails": []} | statement(gadget)
    with recheck.limited():
        board = recheck.board_of(certificate)
    count = None if verdict.table is None else sum(verdict.table.values())
    proved = _proved(certificate, board, [piece.cells for piece in gadget.pieces], count, deadline)
    bare = proved.certificate
    with suppress(TooLarge):  # the limits are for all the checks together
        proved.certificate = _with_more_evidence(proved, gadget, count, deadline)
        return _decided(proved, recheck.CHECKS, gadget, verdict)
    proved.certificate = bare
    return _decided(proved, _CHEAP, gadget, verdict)


def _with_more_evidence(proved: recheck.Gadget, gadget: Gadget, count: int | None, deadline: Deadline) -> Certificate:
    """Its certificate, with what `deducible`, `table`, `reveals` and `wire` need."""
    board, certificate = proved.drawn, proved.certificate | {"proofs": dict(proved.certificate["proofs"])}
    if isinstance(board, Board):
        with suppress(TooLarge):
            _add_deducible(certificate, board, deadline)
        if proved.listed:
            certificate |= published(gadget)
        if gadget.wire and "wire" not in gadget.known_failures and proved.counted is not None and board.sealed():
            with suppress(TooLarge, InputError):  # with its wires, the board may be past a limit
                certificate["wire"] = _wire(gadget, gadget.wire, proved, count, deadline)
    return certificate


def _proved(
    stated: Certificate,
    board: Board | RuleBoard,
    pieces: Sequence[Sequence[Cell]],
    count: int | None,
    deadline: Deadline,
) -> recheck.Gadget:
    """The strongest evidence within the limits: every solution, or those of its parts, or one for each row."""

    def accepted(found: Json) -> recheck.Gadget:
        with recheck.limited():
            proved = recheck.Gadget(stated | found, board, recheck.Tables())
            if "claim" in stated:
                proved.claim()  # its table too must be within the limits
            return proved

    # A rule table has no count if its labels fail, and has no parts to fall back on.
    is_few = isinstance(board, RuleBoard) if count is None else count <= evidence.most_rows(len(board.variables))
    if is_few:
        with suppress(TooLarge), recheck.limited():
            return accepted(evidence.listed(board, list(stated["ports"]), deadline))
    if isinstance(board, Board):
        with suppress(TooLarge), recheck.limited():
            return accepted(evidence.in_parts(board, pieces, deadline))
    with recheck.limited():
        return accepted(evidence.listed(board, list(stated["ports"]), deadline, one_a_row=True))


def _add_deducible(certificate: Certificate, board: Board, deadline: Deadline) -> None:
    with recheck.limited():
        clauses, variables = board.safe_star()
    if proof := evidence.proof_of(clauses, deadline):
        certificate["proofs"]["deducible"] = proof
    else:
        certificate["safe_star"] = next(evidence.solutions(clauses, variables, deadline))


def _wire(gadget: Gadget, wire: Gadget, proved: recheck.Gadget, count: int | None, deadline: Deadline) -> Json:
    """The wire and the bend, where a copy of the wire lies at each port, and the solutions of the whole."""
    found: Json = {}
    for name, carrier in {"wire": wire, "bend": gadget.bend}.items():
        if carrier:
            stated = {key: value for key, value in statement(carrier).items() if key != "claim"}
            found[name] = stated | evidence.listed(recheck.board_of(stated), list(carrier.ports), deadline)
    grid, (middle, *copies) = gadget.board.grid, with_wires(gadget, wire).pieces
    shift = minus(grid.point(next(iter(proved.board.tokens))), grid.point(middle.cells[0])) if copies else (0, 0)
    cells = [[grid.cell(plus(grid.point(cell), shift)) for cell in copy.cells] for copy in copies]
    found["cells"] = {name: list(map(list, own)) for name, own in zip(gadget.ports, cells, strict=True)}
    board = recheck.wired(proved, proved.carrier(found["wire"]), found["cells"])
    pieces: list[Sequence[Cell]] = [piece.cells for piece in gadget.pieces] or [list(proved.board.tokens)]
    whole = _proved({"ports": proved.certificate["ports"]}, board, [*pieces, *cells], count, deadline)
    if whole.counted is None:
        raise TooLarge("with its wires it has too many solutions to count")
    return found | {key: value for key, value in whole.certificate.items() if key != "ports"}


def _decided(proved: recheck.Gadget, names: Iterable[str], gadget: Gadget, verdict: Verdict) -> tuple[Certificate, str]:
    """The accepted certificate and its text. It speaks of each of these checks that the evidence decides."""
    certificate: Certificate = proved.certificate | {"covers": [], "fails": []}
    outcomes = {"deducible": "deducible" in certificate["proofs"], "wire": True}  # their evidence says which
    for name in names:
        if CHECKS[name].has_key and name not in certificate:
            continue
        if name == "deducible" and not (outcomes[name] or "safe_star" in certificate):
            continue
        with suppress(recheck.Undecidable), recheck.limited():
            holds = outcomes[name] if name in outcomes else recheck.CHECKS[name](proved)
            certificate["covers" if holds else "fails"].append(name)
    _compare(recheck.recheck(certificate), gadget, verdict)
    return certificate, as_text(certificate)


def _compare(outcome: recheck.Outcome, gadget: Gadget, verdict: Verdict) -> None:
    """The checker shares no code with the engines, so each is a second opinion on the other."""
    expected = {check.name: check.name not in gadget.known_failures for check in required(gadget)}
    if "consistent" in gadget.known_failures:  # then these fail with it, and are not reported
        expected = {name: holds for name, holds in expected.items() if not CHECKS[name].fails_if_inconsistent}
    for name, holds in (dict(verdict.properties) | expected).items():
        if holds is not None:
            recheck.need(name not in (outcome.fails if holds else outcome.covers), f"it finds otherwise for `{name}`")
    if outcome.table is not None and verdict.table is not None:
        table = {"".join(map(str, row)): decimal(count) for row, count in verdict.table.items()}
        recheck.need(table == outcome.table, "it finds another truth table")


def _of_plane(stated: Certificate, gadget: Gadget, found: Extension, deadline: Deadline) -> Certificate:
    certificate = stated | {"kind": "plane", "covers": [found.answer]}
    if found.tile:
        return certificate | {"tile": write_rows(found.tile)}
    if isinstance(gadget, PlaneProblem) and gadget.cases:
        certificate["fillings"] = list(map(write_rows, cases_of(gadget, deadline).fillings))
        with recheck.limited():
            clauses = recheck.Patch(certificate).other_cases()
    else:
        assert found.window
        margin = (found.window[0] - gadget.board.rows) // 2
        ranges = (range(-margin, length - margin) for length in found.window)
        certificate["window"] = list(map(list, product(*ranges)))
        with recheck.limited():
            clauses = recheck.window_formula(certificate)
    return certificate | {"proof": with_hints(clauses, evidence.refuted(clauses, deadline), deadline)}


def listing(head: Certificate, gadget: Gadget, deadline: Deadline) -> Certificate:
    """The certificate that starts so, lists every solution and proves that there is no other. Raises `TooLarge`."""
    certificate = head | statement(gadget)
    with recheck.limited():
        board = recheck.board_of(certificate)
        certificate |= evidence.listed(board, list(gadget.ports), deadline)
    if "deducible" in head["covers"]:
        assert isinstance(board, Board)
        _add_deducible(certificate, board, deadline)
    if "clues" in certificate:
        certificate["covers"] = [*head["covers"], "clues"]
    return certificate


def as_text(certificate: Certificate) -> str:
    """What its file holds. Raises `TooLarge` if that could not be read again."""
    text = _written(certificate, "") + "\n"
    if len(text) > recheck.FILE_BYTES:
        raise TooLarge("its proof is too long")
    return text


def _written(value: object, indent: str) -> str:
    """JSON with a line for each key, and for each of a list's objects. Cells and proofs stay on one line."""
    line, inner = json.dumps(value), indent + " "
    if isinstance(value, dict) and len(line) > _WIDTH:
        entries = (f"{inner}{json.dumps(key)}: {_written(one, inner)}" for key, one in value.items())
        return "{\n" + ",\n".join(entries) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + json.dumps(one) for one in value) + f"\n{indent}]"
    return line


def _portable(file: str) -> str:
    return file if file.startswith(CATALOG) else PurePath(os.path.relpath(file)).as_posix()
