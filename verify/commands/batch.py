"""Many gadgets at once: finding them, and the work on each as a task for a worker."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Generic, TypeVar

from gadgets.errors import InputError, Place
from gadgets.files import find_files, locate, stem
from gadgets.model.gadget import Gadget
from verify.commands import GadgetSource, as_gadget, choose
from verify.core.results import Finding, Run, Verdict
from verify.engines import ENGINES
from verify.prover.prove import prove
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.workers import Workers

Target = str | Gadget | InputError  # a path to load, a loaded gadget, or why a path gave none
Progress = Callable[[Verdict, int, int], None]
Extra = TypeVar("Extra")


def engines(word: str) -> tuple[str, ...]:
    """The engines that `--engine` names."""
    return ENGINES if choose("engine", word, (*ENGINES, "all")) == "all" else (word,)


class Batch:
    """The gadgets under some paths, each once and in a fixed order."""

    def __init__(self, sources: Sequence[GadgetSource]) -> None:
        if not sources:
            raise InputError("name a gadget file or a folder")
        named = list(_named(sources))
        self.given = [one if isinstance(one, str) else one.file or "" for one in named]
        self.targets = list(_targets(named))
        self.files = [target if isinstance(target, str) else target.file or "" for target in self.targets]

    def run(self, task: "Task[Extra]", workers: Workers) -> Iterator[tuple[Verdict, Extra | None]]:
        """The outcome of the task on each gadget, in order."""
        with workers:
            # The machines of a cluster need not see our files.
            yield from workers.run(task, list(map(_loaded, self.targets)) if workers.scheduler else self.targets)

    def mirrored(self) -> list[str]:
        """For each gadget, its path within an output folder."""
        from verify.runtime.folder import mirrored  # noqa: PLC0415 (slow to import)

        return mirrored(self.files, self.given)

    @cached_property
    def absent(self) -> list[str]:
        """The paths that name no file. A typing mistake must not change an output folder."""
        pairs = zip(self.files, self.targets, strict=True)
        return [file for file, target in pairs if not isinstance(target, Gadget) and not os.path.isfile(locate(file))]


def _named(sources: Iterable[GadgetSource]) -> Iterator[Target]:
    for source in sources:
        if isinstance(source, Run):
            yield from map(_again, source.gadgets)
        elif isinstance(source, str | os.PathLike):
            yield os.fspath(source)
        else:
            yield as_gadget(source)


def _again(verdict: Verdict) -> Target:
    """An unusable gadget stays so. It may have come from text, and then a file of its name is another gadget."""
    if verdict.status == "error":
        finding = verdict.findings[0]
        return InputError(finding.message, Place(verdict.file, finding.line, finding.column))
    return verdict.gadget or verdict.file


def _targets(named: Iterable[Target]) -> Iterator[Target]:
    seen = set()
    real_folder = cache(os.path.realpath)
    for one in named:
        if not isinstance(one, str):
            yield one
            continue
        try:
            for file in find_files(one):
                on_disk = real_folder(os.path.dirname(locate(file))), os.path.basename(file)
                if on_disk not in seen:
                    seen.add(on_disk)
                    yield file
        except InputError as error:
            yield error


def _loaded(target: Target) -> Gadget | InputError:
    try:
        return target if isinstance(target, InputError) else as_gadget(target)
    except InputError as error:
        return error


@dataclass(frozen=True)
class Task(Generic[Extra]):
    """All the work on one file, as something that a worker can be sent."""

    engines: tuple[str, ...]
    time_limit: float | None
    strict: bool = False
    then: Callable[[Verdict, Deadline], tuple[Verdict, Extra | None]] | None = None  # under the same deadline

    def __call__(self, target: Target) -> tuple[Verdict, Extra | None]:
        deadline = Deadline(self.time_limit)
        verdict = None
        try:
            with deadline.enforced():
                verdict = self._verdict(_loaded(target), deadline)
                if self.then and verdict.gadget is not None:
                    return self.then(verdict, deadline)
                return verdict, None
        except Undecided as why:
            return _stopped(target, verdict, why), None

    def _verdict(self, gadget: Gadget | InputError, deadline: Deadline) -> Verdict:
        if isinstance(gadget, InputError):
            return _unusable(gadget, gadget.file_kind)
        if not gadget.statement:
            return _unusable(InputError(gadget.no_statement, gadget.place_of("ports")), gadget.kind)
        if gadget.claim is not None:
            return prove(gadget, self.engines, deadline, self.strict)
        from verify.infinite.extension import check_expectation  # noqa: PLC0415 (slow to import)

        return check_expectation(gadget, deadline)


def _stopped(target: Target, verdict: Verdict | None, why: Undecided) -> Verdict:
    """The verdict on work that was stopped midway. A failure that was already known stands."""
    finding = Finding(check="time-limit", message=f"not decided: {why}", undecided=True)
    if verdict is None:
        file = target if isinstance(target, str) else target.file or ""
        return Verdict(name=stem(file), file=file, status="undecided", findings=(finding,))
    status = "undecided" if verdict.ok else verdict.status
    return replace(verdict, status=status, findings=(*verdict.findings, finding))


def _unusable(error: InputError, kind: str) -> Verdict:
    file = error.file or ""
    return Verdict(name=stem(file), file=file, status="error", findings=(Finding.of_error(error),), file_kind=kind)
