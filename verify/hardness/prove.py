"""The Python call `theorem`: from a kit's gadgets, or the file that names them, to what they prove."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from gadgets.errors import InputError, Place
from gadgets.files import StrPath, read_text, suffix_of
from gadgets.formats.kit_file import TILING_SUFFIX, KitFile, StoredTiling, read_kit
from gadgets.formats.tiling_file import tiling_text
from gadgets.game.variant import Variant
from gadgets.model.gadget import Gadget
from verify.answers.results import Finding
from verify.checks.loading import GadgetSource, as_gadget, load
from verify.hardness.statements import STATEMENTS
from verify.hardness.theorem import Theorem, decide, game_of, unproved, usable
from verify.hardness.tiles import ProvedTiling
from verify.prover.prove import prove
from verify.prover.targets import Targets, is_kit
from verify.prover.verdict import Verdict
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.output import OutputFile


def load_kit(path: str, with_tiling: bool = True) -> KitFile:
    """Read a `.kit` file and its gadgets. Raises `InputError` if any of them cannot be used."""
    return read_kit(read_text(path, kit=True), path, STATEMENTS, load, with_tiling)


def prove_kit(
    gadgets: Sequence[Gadget], required: Mapping[str, Place], deadline: Deadline, stored: StoredTiling | None = None
) -> Theorem:
    """Prove each gadget, and decide what they show. It fails unless that includes the required statements.

    Raises `InputError` if these gadgets cannot be a kit.
    """
    for gadget in gadgets:
        gadget.need_ordinary("a kit")
        if gadget.claim is None:
            raise InputError(gadget.no_statement, gadget.place_of("ports"))
    variant = game_of(gadgets)
    gadgets = [_under(variant, gadget) for gadget in gadgets]
    verdicts: list[Verdict] = []
    try:
        with deadline.enforced():
            for gadget in gadgets:
                verdicts.append(prove(gadget, ["auto"], deadline))
            return _held_to(decide(variant, verdicts, deadline, stored, required), required)
    except Undecided as why:
        if any(verdict.status == "fail" for verdict in verdicts):
            return decide(variant, verdicts, deadline)  # which then needs no time
        finding = Finding(check="time-limit", message=f"not decided: {why}", undecided=True)
        return unproved(variant, verdicts, "undecided", finding)


def _under(variant: Variant, gadget: Gadget) -> Gadget:
    """The gadget, with this name for its game. One rule may have several, as a file and its copy do."""
    wire, bend = (carrier and _under(variant, carrier) for carrier in (gadget.wire, gadget.bend))
    if gadget.board.variant.origins == variant.origins and wire is gadget.wire and bend is gadget.bend:
        return gadget
    return replace(gadget, board=replace(gadget.board, variant=variant), wire=wire, bend=bend)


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
    causes = tuple(theorem._obstacles[name] for name in lacking if name in theorem._obstacles)
    findings += [one for one in theorem.findings if one.check not in STATEMENTS or one.message.endswith(causes)]
    return replace(theorem, status="undecided" if undecided else "fail", findings=tuple(findings), _proved=None)


KitSource = GadgetSource | Theorem | Iterable[GadgetSource]


def theorem(
    *paths: GadgetSource, output: StrPath | None = None, tiling: StrPath | None = None, time_limit: float | None = None
) -> Theorem:
    """Prove each gadget, make tiles of them, and check that the tiles fit. `time_limit` is for all of that.

    `output` is a folder for the referee's bundle. `tiling` is a `.tiling` file in which to store the tiles, which are
    then sought afresh; a kit file that names it is proved with no search. Raises `InputError` if a file cannot be used,
    or the gadgets are not all of one game.
    """
    deadline = Deadline(time_limit)
    if tiling is not None and suffix_of(tiling) != TILING_SUFFIX:
        raise InputError(f"a tiling's name must end in {TILING_SUFFIX}", Place(os.fspath(tiling)))
    file = None if tiling is None else OutputFile(tiling)
    folder = None
    if output is not None:
        from verify.hardness.bundle import BundleFolder  # noqa: PLC0415 (slow to import)

        folder = BundleFolder(output)
    found = theorem_within(Targets(paths), deadline, with_tiling=file is None)
    if folder:
        found = folder.put(found, deadline)
    if file and found._proved:
        file.write(tiling_text(found._proved.tiling, list(usable(found.gadgets))))
        found = replace(found, tiling=os.fspath(file.path))
    return found


def tiling_of(source: KitSource, statements: Sequence[str], deadline: Deadline) -> ProvedTiling:
    """What `compile` lays out with. Raises `InputError` unless the kit proves these statements, or `Undecided`."""
    if isinstance(source, Theorem):
        found = source
    elif isinstance(source, Iterable) and not isinstance(source, str):
        found = theorem_within(Targets(list(source)), deadline)
    else:
        found = theorem_within(Targets([source]), deadline)
    if found.status == "undecided":
        raise Undecided(f"the kit is undecided: {found.findings[0].message.removeprefix('not decided: ')}")
    if found._proved is None:
        raise InputError(f"this kit is not proved, so nothing can be compiled with it: {found.findings[0].message}")
    for name in statements:
        if name in found.meaningless:
            raise InputError(f"`{name}` has no meaning in this game: {found.meaningless[name]}")
        if name in found._obstacles:
            raise InputError(f"these gadgets do not show `{name}`: {found._obstacles[name].splitlines()[0]}")
    other = found._unrestricted
    if other and other._proved and all(other.statements[name] for name in statements):
        return other._proved
    return found._proved


def theorem_within(batch: Targets, deadline: Deadline, with_tiling: bool = True) -> Theorem:
    """The same, as a part of other work. A kit's tiling is used only if no other gadgets come with the kit."""
    gadgets: list[Gadget] = []
    required: dict[str, Place] = {}
    stored = None
    with deadline.enforced():
        for target in batch.all:
            if isinstance(target, InputError):
                raise target
            if isinstance(target, str) and is_kit(target):
                kit = load_kit(target, with_tiling and len(batch.all) == 1)
                stored = kit.tiling
                gadgets += kit.gadgets
                required |= kit.statements
            else:
                gadgets.append(as_gadget(target))
    return prove_kit(gadgets, required, deadline, stored)
