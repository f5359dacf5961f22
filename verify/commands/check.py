"""`check`: prove files and folders."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from gadgets.errors import InputError
from gadgets.files import StrPath, find_gadgets, stem
from gadgets.gadget import Gadget
from verify.commands import as_gadget, choose
from verify.deadline import Deadline
from verify.engines import ENGINES
from verify.prove import prove
from verify.results import Finding, Run, Verdict
from verify.workers import run_all

Target = str | Gadget | InputError  # a path to load, a loaded gadget, or why a path gave none


def check(
    *paths: StrPath | Gadget,
    engine: str = "auto",
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int | None = 1,
    progress: Callable[[Verdict, int, int], None] | None = None,
) -> Run:
    """Prove each gadget, or each file under each folder. A file that cannot be used gets the status `error`.

    `time_limit` is in seconds for each gadget. `jobs=None` uses every core where the work is worth it. `progress`
    is called with each verdict, its number from 1, and the total.
    """
    task = _Check(choose("engine", engine, (*ENGINES, "all")), Deadline(time_limit).seconds, strict)
    targets, verdicts = list(_targets(paths)), []
    if not targets:
        raise InputError("name a gadget file or a folder to check")
    for verdict in run_all(task, targets, jobs):
        verdicts.append(verdict)
        if progress:
            progress(verdict, len(verdicts), len(targets))
    return Run(gadgets=tuple(verdicts))


def _targets(paths: Iterable[StrPath | Gadget]) -> Iterable[Target]:
    seen = set()
    for path in paths:
        if isinstance(path, Gadget):
            yield path
            continue
        try:
            for file in find_gadgets(os.fspath(path)):
                if (same := os.path.normpath(file)) not in seen:
                    seen.add(same)
                    yield file
        except InputError as error:
            yield error


@dataclass(frozen=True)
class _Check:
    engine: str
    time_limit: float | None
    strict: bool

    def __call__(self, target: Target) -> Verdict:
        deadline = Deadline(self.time_limit)
        try:
            if isinstance(target, InputError):
                raise target
            gadget = as_gadget(target)
            if gadget.claim is None:
                message = "there is no `claim` to prove: add one; `verify-gadgets show` suggests it"
                raise InputError(message, gadget.place_of("ports"))
        except InputError as error:
            file = error.file or ""
            return Verdict(name=stem(file), file=file, status="error", findings=(Finding.of_error(error),))
        return prove(gadget, self.engine, deadline, self.strict)
