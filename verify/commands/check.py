"""`check`: prove files and folders."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Generic, TypeVar

from gadgets.errors import InputError
from gadgets.files import StrPath, find_files, locate, stem
from gadgets.gadget import Gadget
from verify.commands import as_gadget, choose
from verify.deadline import Deadline
from verify.engines import ENGINES
from verify.prove import prove
from verify.results import Finding, Run, Verdict
from verify.workers import run_all

Target = str | Gadget | InputError  # a path to load, a loaded gadget, or why a path gave none
Progress = Callable[[Verdict, int, int], None]
Extra = TypeVar("Extra")


def check(
    *paths: StrPath | Gadget,
    engine: str = "auto",
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int | None = 1,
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
    if certificates is not None:
        from verify.certificates.certify import MARK, certify
        from verify.folder import Folder, renamed

        task, folder = replace(task, then=certify), Folder(certificates, MARK)
        names = [renamed(path, ".json") for path in batch.mirrored()]
        folder.reserve(batch.owners(names))
    for verdict, certificate in run_all(task, batch.targets, jobs):
        if certificate:
            verdict = replace(verdict, certificate=folder.write(names[len(verdicts)], certificate))
        elif certificates is not None:
            folder.remove(names[len(verdicts)])  # it would speak of an earlier board
        verdicts.append(verdict)
        if progress:
            progress(verdict, len(verdicts), len(batch.targets))
    return Run(gadgets=tuple(verdicts))


def assert_proved(*paths: StrPath | Gadget, strict: bool = True, time_limit: float | None = None) -> Run:
    """For use in a test: raise `AssertionError`, with the messages of `check`, unless its exit status would be 0."""
    from verify import text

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

    def mirrored(self) -> list[str]:
        from verify.folder import mirrored

        return mirrored(self.files, self.given)

    def owners(self, names: Sequence[str]) -> list[tuple[str, str]]:
        """Output names with the file behind each, for the paths that have one."""
        triples = zip(names, self.files, self.targets, strict=True)
        return [(name, file) for name, file, target in triples if not isinstance(target, InputError)]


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
        try:
            if isinstance(target, InputError):
                raise target
            gadget = as_gadget(target)
            if gadget.claim is None:
                message = "there is no `claim` to prove: add one; `verify-gadgets show` suggests it"
                raise InputError(message, gadget.place_of("ports"))
        except InputError as error:
            file = error.file or ""
            return Verdict(name=stem(file), file=file, status="error", findings=(Finding.of_error(error),)), None
        verdict = prove(gadget, self.engines, deadline, self.strict)
        return self.then(verdict, deadline) if self.then else (verdict, None)
