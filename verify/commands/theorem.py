"""`theorem`: whether a set of gadgets proves Minesweeper hard."""

from collections.abc import Iterable

from gadgets.compiler.kit import Kit
from gadgets.errors import InputError
from verify.commands import GadgetSource, as_gadget
from verify.commands.batch import Batch
from verify.core.results import Finding, Verdict
from verify.hardness.theorem import Theorem, decide, game_of, unproved
from verify.prover.prove import prove
from verify.runtime.deadline import Deadline, Undecided

KitSource = GadgetSource | Theorem | Iterable[GadgetSource]


def theorem(*paths: GadgetSource, time_limit: float | None = None) -> Theorem:
    """Prove each gadget, make tiles of them, and check that the tiles fit. `time_limit` is for all of that.

    Raises `InputError` if a file cannot be used, or the gadgets are not all of one game.
    """
    return theorem_within(Batch(paths), Deadline(time_limit))


def kit_of(source: KitSource, balanced: bool, deadline: Deadline) -> Kit:
    """The kit that `compile` lays out with. Raises `InputError` unless it proves the theorem, or `Undecided`."""
    if isinstance(source, Theorem):
        found = source
    else:
        several = isinstance(source, Iterable) and not isinstance(source, str)
        found = theorem_within(Batch(list(source) if several else [source]), deadline)  # type: ignore[arg-type, list-item]
    if found.status == "undecided":
        raise Undecided(f"the kit is {found.findings[0].message}")
    if found._proved is None:
        raise InputError(f"this kit proves no theorem, so nothing can be compiled with it: {found.findings[0].message}")
    if balanced and not found.statements["with-total"]:
        raise InputError(next(finding.message for finding in found.findings if finding.check == "with-total"))
    return found._proved.kit()


def theorem_within(batch: Batch, deadline: Deadline) -> Theorem:
    """The same, as a part of other work."""
    with deadline.enforced():
        gadgets = []
        for target in batch.targets:
            if isinstance(target, InputError):
                raise target
            gadget = as_gadget(target)
            gadget.need_ordinary("a kit")
            if gadget.claim is None:
                raise InputError(gadget.no_statement, gadget.place_of("ports"))
            gadgets.append(gadget)
    variant = game_of(gadgets)
    verdicts: list[Verdict] = []
    try:
        with deadline.enforced():
            for gadget in gadgets:
                verdicts.append(prove(gadget, ["auto"], deadline))
            return decide(variant, verdicts, deadline)
    except Undecided as why:
        if any(verdict.status == "fail" for verdict in verdicts):
            return decide(variant, verdicts, deadline)  # which then needs no time
        finding = Finding(check="time-limit", message=f"not decided: {why}", undecided=True)
        return unproved(variant, verdicts, "undecided", finding)
