"""`check`: prove files and folders."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Generic, TypeVar

from gadgets.errors import InputError
from gadgets.files import StrPath, find_files, locate, stem
from gadgets.model.gadget import Gadget
from verify.commands import as_gadget, choose
from verify.core.results import Finding, Run, Verdict
from verify.engines import ENGINES
from verify.prover.prove import prove
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers

Target = str | Gadget | InputError  # a path to load, a loaded gadget, or why a path gave none
Progress = Callable[[Verdict, int, int], None]
Extra = TypeVar("Extra")


def check(
    *paths: StrPath | Gadget,
    engine: str = "auto",
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int | None = 1,
    scheduler: str | None = None,
    certificates: StrPath | None = None,
    progress: Progress | None = None,
) -> Run:
    """Prove each gadget, or each file under each folder. A file that cannot be used gets the status `error`.

    `time_limit` is in seconds for each gadget. `jobs=None` uses every core where the work is worth it. `progress`
    is called with each verdict, its number from 1, and the total.
    """
    batch = Batch(paths)
    verdicts: list[Verdict] = []
    task: Task[str] = Task(engines(engine), Deadline(time_limit).seconds, strict)
    shelf = None
    if certificates is not None:
        from verify.certificates.certify import certify
        from verify.certificates.folder import CertificateFolder

        owners = [
            (path, file) for path, file in zip(batch.mirrored(), batch.files, strict=True) if file not in batch.absent
        ]
        task, shelf = replace(task, then=certify), CertificateFolder(certificates, owners)
    for verdict, certificate in batch.run(task, Workers(jobs, scheduler)):
        verdicts.append(shelf.put(verdict, certificate) if shelf else verdict)
        if progress:
            progress(verdicts[-1], len(verdicts), len(batch.targets))
    return Run(gadgets=tuple(verdicts))


def assert_proved(*paths: StrPath | Gadget, strict: bool = True, time_limit: float | None = None) -> Run:
    """For use in a test: raise `AssertionError`, with the messages of `check`, unless its exit status would be 0."""
    from verify.reports import text

    __tracebackhide__ = True  # pytest then shows the caller's line
    run = check(*paths, strict=strict, time_limit=time_limit)
    if not run.ok:
        raise AssertionError("\n\n".join(text.verdict(verdict) for verdict in run.gadgets if not verdict.ok))
    return run


def engines(word: str) -> tuple[str, ...]:
    return ENGINES if choose("engine", word, (*ENGINES, "all")) == "all" else (word,)


class Batch:
    """The gadgets under some paths, each once and in a fixed order."""

    def __init__(self, paths: Sequence[StrPath | Gadget]) -> None:
        if not paths:
            raise InputError("name a gadget file or a folder")
        self.given = [path.file if isinstance(path, Gadget) else os.fspath(path) for path in paths]
        self.targets = list(_targets(paths))
        self.files = [target if isinstance(target, str) else target.file or "" for target in self.targets]

    def run(self, task: "Task[Extra]", workers: Workers) -> Iterator[tuple[Verdict, Extra | None]]:
        with workers:
            # The machines of a cluster need not see our files.
            yield from workers.run(task, list(map(_loaded, self.targets)) if workers.scheduler else self.targets)

    def mirrored(self) -> list[str]:
        from verify.runtime.folder import mirrored

        return mirrored(self.files, self.given)

    @cached_property
    def absent(self) -> list[str]:
        """The paths that name no file. A typing mistake must not change an output folder."""
        pairs = zip(self.files, self.targets, strict=True)
        return [file for file, target in pairs if not isinstance(target, Gadget) and not os.path.isfile(locate(file))]


def _loaded(target: Target) -> Gadget | InputError:
    try:
        return target if isinstance(target, InputError) else as_gadget(target)
    except InputError as error:
        return error


def _nothing_to_prove(gadget: Gadget) -> InputError:
    if gadget.rules and not gadget.ports:
        message = "there is no `expect` to prove: add one; `verify-gadgets plane` finds it"
    else:
        message = "there is no `claim` to prove: add one; `verify-gadgets show` suggests it"
    error = InputError(message, gadget.place_of("ports"))
    error.over_rules = bool(gadget.rules)
    return error


def _targets(paths: Iterable[StrPath | Gadget]) -> Iterator[Target]:
    seen, real = set(), cache(os.path.realpath)
    for path in paths:
        if isinstance(path, Gadget):
            yield path
            continue
        try:
            for file in find_files(os.fspath(path)):
                if (same := (real(os.path.dirname(locate(file))), os.path.basename(file))) not in seen:
                    seen.add(same)
                    yield file
        except InputError as error:
            yield error


@dataclass(frozen=True)
class Task(Generic[Extra]):
    """All the work on one file, as something that a worker can be sent."""

    engines: tuple[str, ...]
    time_limit: float | None
    strict: bool = False
    then: Callable[[Verdict, Deadline], tuple[Verdict, Extra | None]] | None = None  # under the same deadline

    def __call__(self, target: Target) -> tuple[Verdict, Extra | None]:
        deadline = Deadline(self.time_limit)
        gadget = _loaded(target)
        if isinstance(gadget, Gadget) and not gadget.statement:
            gadget = _nothing_to_prove(gadget)
        if isinstance(gadget, InputError):
            file = gadget.file or ""
            return Verdict(
                name=stem(file),
                file=file,
                status="error",
                findings=(Finding.of_error(gadget),),
                over_rules=gadget.over_rules,
            ), None
        verdict = prove(gadget, self.engines, deadline, self.strict)
        return self.then(verdict, deadline) if self.then else (verdict, None)
