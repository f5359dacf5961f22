"""`theorem`: whether a set of gadgets proves Minesweeper hard."""

from collections.abc import Iterable

from gadgets.compiler.kit import Kit
from gadgets.errors import InputError, Place
from gadgets.files import StrPath
from gadgets.model.gadget import Gadget
from verify.commands import GadgetSource, as_gadget
from verify.commands.batch import Batch, is_kit
from verify.hardness.prove import load_kit, prove_kit
from verify.hardness.theorem import Theorem
from verify.runtime.deadline import Deadline, Undecided

KitSource = GadgetSource | Theorem | Iterable[GadgetSource]


def theorem(*paths: GadgetSource, output: StrPath | None = None, time_limit: float | None = None) -> Theorem:
    """Prove each gadget, make tiles of them, and check that the tiles fit. `time_limit` is for all of that.

    `output` is a folder for the referee's bundle. Raises `InputError` if a file cannot be used, or the gadgets are
    not all of one game.
    """
    deadline = Deadline(time_limit)
    if output is None:
        return theorem_within(Batch(paths), deadline)
    from verify.commands.bundle import BundleFolder  # noqa: PLC0415 (slow to import)

    folder = BundleFolder(output)
    return folder.put(theorem_within(Batch(paths), deadline), deadline)


def kit_of(source: KitSource, balanced: bool, deadline: Deadline) -> Kit:
    """The kit that `compile` lays out with. Raises `InputError` unless it proves the theorem, or `Undecided`."""
    if isinstance(source, Theorem):
        found = source
    elif isinstance(source, Iterable) and not isinstance(source, str):
        found = theorem_within(Batch(list(source)), deadline)
    else:
        found = theorem_within(Batch([source]), deadline)
    if found.status == "undecided":
        raise Undecided(f"the kit is undecided: {found.findings[0].message.removeprefix('not decided: ')}")
    if found._proved is None:
        raise InputError(f"this kit is not proved, so nothing can be compiled with it: {found.findings[0].message}")
    if balanced and not found.statements["with-total"]:
        raise InputError(next(finding.message for finding in found.findings if finding.check == "with-total"))
    return found._proved.kit()


def theorem_within(batch: Batch, deadline: Deadline) -> Theorem:
    """The same, as a part of other work."""
    gadgets: list[Gadget] = []
    required: dict[str, Place] = {}
    with deadline.enforced():
        for target in batch.targets:
            if isinstance(target, InputError):
                raise target
            if isinstance(target, str) and is_kit(target):
                kit = load_kit(target)
                gadgets += kit.gadgets
                required |= kit.statements
            else:
                gadgets.append(as_gadget(target))
    return prove_kit(gadgets, required, deadline)
