"""What a report works out for a kit: which gadgets are its own, and a small board that is compiled from them."""

import os
from collections.abc import Sequence
from dataclasses import replace
from math import prod

from gadgets.errors import InputError
from gadgets.files import locate
from gadgets.formats.kit_file import KitFile
from gadgets.model.gadget import Gadget
from verify.batch.check import Task
from verify.batch.kits import decided_kit
from verify.compiler.compile import Compiled
from verify.compiler.compile import compile as compile_formula
from verify.hardness.theorem import Theorem
from verify.prover.prove import prove
from verify.prover.targets import Target, is_kit
from verify.prover.verdict import Verdict
from verify.reports.details import examine, unfinished
from verify.reports.entry import CELLS, FORMULA, Details, Entry
from verify.runtime.deadline import Deadline, Undecided

_BLOCKS = 6  # in the board of FORMULA: for each variable a source, a literal and a sink


class ReportTask(Task[Details | None]):
    """The work on one file of a report. A kit gets its details too."""

    def __call__(self, target: Target | KitFile) -> tuple[Verdict, Details | None]:
        if isinstance(target, Gadget) or not is_kit(target):
            return super().__call__(target)
        deadline = Deadline(self.time_limit)
        verdict, gadgets, theorem = decided_kit(target, deadline)
        details = Details(gadgets=gadgets)
        if theorem is None or not verdict.ok:
            return verdict, details
        try:
            with deadline.enforced():
                return verdict, details._replace(example=_example(theorem, deadline))
        except Undecided as limit:
            return unfinished(verdict, f"no board was compiled: {limit}"), details
        except InputError as error:  # the theorem stands, even if the compiler finds no cell to name a variable by
            return verdict, details._replace(refusal=str(error))


def _example(theorem: Theorem, deadline: Deadline) -> Entry | None:
    """The board of FORMULA, proved as any gadget is. Its variables are inputs, so that a reader can set them."""
    assert theorem.tile and theorem.block
    if _BLOCKS * prod([*theorem.tile, *theorem.block]) > CELLS:
        return None
    compiled = compile_formula(formula=FORMULA, kit=theorem)
    assert isinstance(compiled, Compiled)
    if compiled.rows * compiled.columns > CELLS:
        return None
    gadget = replace(compiled.gadget, ports=dict.fromkeys(compiled.variables, "in"))
    verdict, details = examine(prove(gadget, ["auto"], deadline), deadline)
    if verdict.status == "undecided":
        raise Undecided(verdict.findings[-1].message)
    assert verdict.ok, "a proved kit compiles every formula rightly"
    return Entry("", verdict, details)


def gathered(entries: Sequence[Entry], task: ReportTask) -> list[Entry]:
    """The entries, with each kit's gadgets as its `members`, and each found tile at `home` on the page of its kit.

    A kit's gadget that is not in the report is examined now, and is shown only on that page.
    """
    gadgets = {_on_disk(entry.verdict.file): entry for entry in entries if not entry.is_kit}
    homes: dict[str, str] = {}
    for kit in entries:
        for gadget in kit.details.gadgets:
            entry = gadgets.get(_on_disk(gadget.file))
            if entry and kit.verdict.ok and entry.is_found_tile:
                homes.setdefault(entry.path, kit.path)

    def housed(entry: Entry) -> Entry:
        return entry._replace(home=homes.get(entry.path, ""))

    def member(kit: Entry, number: int, gadget: Gadget) -> Entry:
        if entry := gadgets.get(_on_disk(gadget.file)):
            return housed(entry)
        verdict, details = task(gadget)
        return Entry.of(f"{kit.path}/{number}", verdict, details)._replace(home=kit.path)

    return [
        housed(entry)._replace(members=tuple(member(entry, *one) for one in enumerate(entry.details.gadgets, 1)))
        for entry in entries
    ]


def _on_disk(file: str) -> str:
    return os.path.realpath(locate(file))
