"""`recheck`: check certificates without a solver."""

import os
import re
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from gadgets.errors import InputError, Place, printable
from gadgets.files import StrPath, find_files, read_text
from verify.answers.results import Result, worst
from verify.certificates import recheck as checker
from verify.certificates.coverage import gadget_of, not_covered
from verify.certificates.rule_data import confirm_names, named_game
from verify.lean.build import LeanProof, LeanRefused, checked, find_lake
from verify.lean.project import is_boxed
from verify.prover.verdict import Run, Verdict
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.output import OutputFolder

_DIMACS = rb"(p cnf )?[-d0-9 \r\n]*"  # a formula or a proof, with no comment that someone has added


@dataclass(frozen=True, kw_only=True)
class Rechecked(Result):
    """The outcome for one certificate."""

    file: str  # the path of the certificate
    status: str  # pass; disproved, if it shows that the claim is false; fail, if it is refused; undecided; or error
    kind: str | None = None  # of a valid certificate: gadget, plane, theorem, ...
    covers: tuple[str, ...] = ()  # what has been proved to hold
    fails: tuple[str, ...] = ()  # and what has been proved not to
    statement: str | None = None  # what it is about, in a line
    claim: str | None = None  # if it is proved
    theorem: str | None = None  # in place of a claim: which game a bundle proves hard
    solutions: str | None = None  # how many a gadget has, as a decimal
    table: list[dict[str, Any]] | None = field(default=None, repr=False)  # and how many each row has, if rows are few
    message: str | None = None  # why it did not pass
    not_covered: tuple[str, ...] = ()  # what `gadget_file` requires besides; without one, every other check
    gadget_file: str | None = None  # the file that the certificate names, if it is here with the same board and claim
    exported: tuple[str, ...] = ()  # the formulas and proofs that were written
    lean: LeanProof | None = None  # of a theorem, if Lean was asked to check it: its `statements` and their `axioms`

    _NOT_IN_JSON = ("ok",)


class AllRechecked(Result, tuple[Rechecked, ...]):
    """The outcome for each certificate. A plain tuple would be true even when a certificate in it is refused."""

    @property
    def status(self) -> str:
        """The worst among the certificates."""
        return worst(one.status for one in self)

    def to_json(self) -> dict[str, Any]:
        """The object that `--format json` prints."""
        return {"ok": self.ok, "certificates": [one.to_json() for one in self]}


def recheck(
    *paths: StrPath | Run | Verdict, export: StrPath | None = None, lean: bool = False, time_limit: float | None = None
) -> AllRechecked:
    """Check each certificate, each .json file under each folder or bundle, or those that `check` has written.

    The tuple is true only if all are valid, and none disproves its claim. `export` is a folder for each formula and
    proof, as DIMACS and DRAT. With `lean`, Lean checks each bundle's project too, within `time_limit` for them all.
    Raises `InputError` if one of the arguments has no certificate.
    """
    if not paths:
        raise InputError("name a certificate or a folder")
    files = [file for path in paths for file in _files(path)]
    deadline = Deadline(time_limit)
    if lean:
        find_lake()
    results = _exported(files, export) if export else [_recheck_file(file, 1, None) for file in files]
    if lean and all(one.ok and one.kind != "theorem" for one in results):
        raise InputError("--lean is for the bundle of a theorem, which `theorem -o` writes", Place(files[0]))
    return AllRechecked(_with_lean(one, deadline) if lean and one.kind == "theorem" else one for one in results)


def _with_lean(result: Rechecked, deadline: Deadline) -> Rechecked:
    try:
        certificate = checker.read(read_text(result.file))
        boxed = any(is_boxed(tile["span"], tile["borrowed"]) for tile in certificate["tiles"])
        return replace(result, lean=checked(Path(result.file).parent, named_game(certificate), deadline, boxed=boxed))
    except (LeanRefused, checker.Refused, InputError) as why:
        return Rechecked(file=result.file, status="fail", message=str(why))
    except Undecided as why:
        return Rechecked(file=result.file, status="undecided", message=str(why))


def _exported(files: list[str], export: StrPath) -> list[Rechecked]:
    folder = OutputFolder(export, ".proof-files", lambda _, content: re.fullmatch(_DIMACS, content) is not None)
    folder.reserve((name, "the export") for name in folder.sources)
    results = []
    contents: dict[str, str | None] = dict.fromkeys(folder.sources)
    for number, file in enumerate(files, 1):
        texts: dict[str, str] = {}
        result = _recheck_file(file, number, texts)
        results.append(replace(result, exported=tuple(str(folder.root / name) for name in texts)))
        contents |= texts
    folder.update(contents)
    return results


def _files(source: StrPath | Run | Verdict) -> list[str]:
    if isinstance(source, Run):
        return [file for verdict in source.gadgets for file in _files(verdict)]
    if not isinstance(source, Verdict):
        path = os.fspath(source)
        if os.path.exists(os.path.join(path, checker.PAPER)):  # a bundle, which is nothing without its theorem
            return [str(file) for file in checker.files_in(Path(path))]
        return find_files(path, "certificate", (".json",))
    if source.certificate is None:
        why = source.no_certificate or "`check` was given no folder for `certificates`"
        raise InputError(f"there is no certificate, because {why}", Place(source.file))
    return [source.certificate]


def _read_beside(file: str, name: str) -> Any:
    try:
        return checker.read(read_text(os.path.join(os.path.dirname(file), name)))
    except InputError as error:
        raise checker.Refused(f"{name}: {error.message}") from None


def _recheck_file(file: str, number: int, exported: dict[str, str] | None) -> Rechecked:
    """The formulas and proofs of a valid certificate are added to `exported`."""
    try:
        certificate = checker.read(read_text(file))
        with nullcontext() if exported is None else checker.exporting(number, exported):
            outcome = checker.recheck(certificate, lambda name: _read_beside(file, name))
        confirm_names(certificate)
    except checker.Refused as why:
        return Rechecked(file=file, status="fail", message=str(why))
    except InputError as error:
        return Rechecked(file=file, status="error", message=error.message)
    except (ValueError, RecursionError) as error:
        return Rechecked(file=file, status="error", message=f"not valid JSON: {error}")
    kind = certificate.get("kind", "gadget")
    result = Rechecked(
        file=file,
        status="pass",
        kind=kind,
        covers=tuple(outcome.covers),
        fails=tuple(outcome.fails),
        statement=outcome.statement,
        theorem=outcome.statement if kind == "theorem" else None,
    )
    return _of_gadget(result, certificate, outcome) if kind == "gadget" else result


def _of_gadget(result: Rechecked, certificate: dict[str, Any], outcome: checker.Outcome) -> Rechecked:
    gadget, table = gadget_of(certificate), None
    if outcome.table is not None:
        table = [
            {"ports": dict(zip(certificate["ports"], map(int, row), strict=True)), "solutions": count}
            for row, count in outcome.table.items()
        ]
    result = replace(
        result,
        solutions=outcome.solutions,
        table=table,
        not_covered=not_covered(certificate, gadget),
        gadget_file=None if gadget is None else gadget.file,
    )
    if "claim" in outcome.fails:
        return replace(result, status="disproved", message=outcome.statement)
    return replace(result, claim=certificate["claim"])


def rechecked_lines(results: AllRechecked) -> list[str]:
    """A line for each certificate, but for the valid tiles of a bundle."""
    files = {Path(one.file) for one in results}
    return [_line(one) for one in results if not (one.ok and checker.is_tile_among(Path(one.file), files))]


def _line(one: Rechecked) -> str:
    if one.statement:
        outcome = checker.Outcome(list(one.covers), one.statement, fails=one.fails).line()
        left_out = ", ".join(one.not_covered)
        if left_out and one.gadget_file is None:
            outcome += f"; not covered, and perhaps required, as no matching gadget file is here: {left_out}"
        elif left_out:
            outcome += f"; not covered, though {one.gadget_file} requires them: {left_out}"
        if one.lean:
            axioms = ", ".join(one.lean.axioms) or "none"
            prover = "Lean, trusting its compiler (native_decide)," if one.lean.native_decide else "Lean's kernel"
            outcome += f"; {prover} has proved {', '.join(one.lean.statements)}, with the axioms {axioms}"
        if one.exported:
            outcome += f"; {len(one.exported)} files exported, from {one.exported[0]}"
    elif one.status == "fail":
        outcome = f"REFUSED: {one.message}"
    else:
        outcome = f"{one.status}: {one.message}"
    return printable(f"{one.file}: {outcome}")
