"""The verdict on a `.kit` file, for `check` and `report`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gadgets.errors import InputError, Place
from gadgets.files import stem
from gadgets.formats.kit_file import KitFile
from gadgets.model.gadget import Gadget
from verify.answers.results import Finding
from verify.hardness.prove import load_kit, prove_kit
from verify.hardness.text import facts, heading
from verify.hardness.theorem import Theorem
from verify.prover.verdict import KitVerdict
from verify.runtime.deadline import Deadline, Undecided

_STATUSES = {"proved": "pass", "incomplete": "fail", "fail": "fail", "undecided": "undecided"}


class DecidedKit(NamedTuple):
    """A kit's verdict, and what it rests on."""

    verdict: KitVerdict
    gadgets: Sequence[Gadget] = ()
    theorem: Theorem | None = None  # unless the kit could not be used


def loaded_kit(path: str) -> KitFile | InputError:
    """The kit in a file, or why it cannot be used."""
    try:
        return load_kit(path)
    except InputError as error:
        return error


def verdict_on_kit(target: str | KitFile | InputError, deadline: Deadline) -> KitVerdict:
    """Whether a kit proves its theorem, with every statement that its file lists."""
    return decided_kit(target, deadline).verdict


def decided_kit(target: str | KitFile | InputError, deadline: Deadline) -> DecidedKit:
    """The verdict with the theorem itself, from which a formula can be compiled."""
    file = target if isinstance(target, str) else target.file or ""
    unusable = KitVerdict(name=stem(file), file=file, status="error")
    try:
        with deadline.enforced():
            kit = loaded_kit(target) if isinstance(target, str) else target
    except Undecided as why:
        finding = Finding(check="time-limit", message=f"not decided: {why}", undecided=True)
        return DecidedKit(replace(unusable, status="undecided", findings=(finding,)))
    if isinstance(kit, InputError):
        return DecidedKit(replace(unusable, findings=(Finding.of_error(kit),)))
    try:
        theorem = prove_kit(kit.gadgets, kit.statements, deadline, kit.tiling)
    except InputError as error:
        return DecidedKit(replace(unusable, findings=(_in_kit(Finding(check="input", message=str(error)), kit),)))
    return DecidedKit(_verdict(kit, theorem), kit.gadgets, theorem)


def _verdict(kit: KitFile, theorem: Theorem) -> KitVerdict:
    """Where the kit passes, why it shows no more is only a note."""
    notes = facts(theorem)
    findings = []
    for finding in theorem.findings:
        if theorem.ok:
            notes.append(finding.message.split("\n")[0])
        else:
            findings.append(finding if finding.check == "statements" else _in_kit(finding, kit))
    return KitVerdict(
        name=stem(kit.file),
        file=kit.file,
        status=_STATUSES[theorem.status],
        findings=tuple(findings),
        title=kit.title,
        heading=heading(theorem),
        notes=tuple(notes),
        theorem=theorem.to_json(),
        game=kit.gadgets[0].board.variant,
    )


def _in_kit(finding: Finding, kit: KitFile) -> Finding:
    """The finding, pointing at the line of the kit's file that names the first gadget that it speaks of."""
    named = [file for file in kit.places if file in finding.message]
    place = kit.places[min(named, key=finding.message.index)] if named else Place(kit.file, 1)
    return Finding.at(place, check=finding.check, message=finding.message, undecided=finding.undecided)
