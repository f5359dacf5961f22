"""From a kit's gadgets, or the file that names them, to its theorem."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from gadgets.errors import InputError, Place
from gadgets.files import read_text
from gadgets.formats.kit_file import KitFile, read_kit
from gadgets.model.gadget import Gadget
from verify.checks.loading import load
from verify.core.results import Finding, Verdict
from verify.hardness.theorem import STATEMENTS, Theorem, decide, game_of, unproved
from verify.prover.prove import prove
from verify.runtime.deadline import Deadline, Undecided


def load_kit(path: str) -> KitFile:
    """Read a `.kit` file and its gadgets. Raises `InputError` if any of them cannot be used."""
    return read_kit(read_text(path, kit=True), path, STATEMENTS, load)


def prove_kit(gadgets: Sequence[Gadget], required: Mapping[str, Place], deadline: Deadline) -> Theorem:
    """Prove each gadget, and decide what they show. It fails unless that includes the required statements.

    Raises `InputError` if these gadgets cannot be a kit.
    """
    for gadget in gadgets:
        gadget.need_ordinary("a kit")
        if gadget.claim is None:
            raise InputError(gadget.no_statement, gadget.place_of("ports"))
    variant = game_of(gadgets)
    verdicts: list[Verdict] = []
    try:
        with deadline.enforced():
            for gadget in gadgets:
                verdicts.append(prove(gadget, ["auto"], deadline))
            return _held_to(decide(variant, verdicts, deadline), required)
    except Undecided as why:
        if any(verdict.status == "fail" for verdict in verdicts):
            return decide(variant, verdicts, deadline)  # which then needs no time
        finding = Finding(check="time-limit", message=f"not decided: {why}", undecided=True)
        return unproved(variant, verdicts, "undecided", finding)


def _held_to(theorem: Theorem, required: Mapping[str, Place]) -> Theorem:
    lacking = [name for name in required if not theorem.statements[name]]
    if not (theorem.ok and lacking):
        return theorem
    undecided = any(finding.undecided for finding in theorem.findings)  # better gadgets could not be boxed
    findings = [
        Finding.at(
            required[name],
            check="statements",
            message=f"{required[name].file} lists `{name}`, which is not proved",
            undecided=undecided,
        )
        for name in lacking
    ]
    status = "undecided" if undecided else "fail"
    return replace(theorem, status=status, findings=(*findings, *theorem.findings), _proved=None)
