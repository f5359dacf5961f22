"""Many gadgets at once: finding them, and the work on each as a task for a worker."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Generic, TypeVar

from gadgets.errors import InputError, Place
from gadgets.files import KIT_SUFFIX, SUFFIXES, find_files, locate, stem
from gadgets.model.gadget import Gadget
from verify.commands import GadgetSource, as_gadget, choose
from verify.core.results import Finding, Run, Verdict
from verify.engines import ENGINES
from verify.prover.prove import prove
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.workers import Workers

if TYPE_CHECKING:
    from gadgets.formats.kit_file import KitFile

Target = str | Gadget | InputError  # a path to load, a loaded gadget, or why a path gave none
Progress = Callable[[Verdict, int, int], None]
Extra = TypeVar("Extra")


def engines(word: str) -> tuple[str, ...]:
    """The engines that `--engine` names."""
    return ENGINES if choose("engine", word, (*ENGINES, "all")) == "all" else (word,)


def is_kit(target: "Target | KitFile") -> bool:
    """Whether it is a `.kit` file, or the error from one."""
    if isinstance(target, Gadget):
        return False
    file = target if isinstance(target, str) else target.file or ""
    return file.lower().endswith(KIT_SUFFIX)


class Batch:
    """The gadgets under some paths, each once and in a fixed order, and then the kits.

    A kit that is named is always among them; one in a folder or a run only `with_kits`.
    """

    def __init__(self, sources: Sequence[GadgetSource], with_kits: bool = False) -> None:
        if not sources:
            raise InputError("name a gadget file or a folder")
        named = list(_named(sources, with_kits))
        self.given = [one if isinstance(one, str) else one.file or "" for one in named]
        suffixes = (*SUFFIXES, KIT_SUFFIX) if with_kits else SUFFIXES
        self.targets = sorted(_targets(named, suffixes), key=is_kit)
        self.files = [target if isinstance(target, str) else target.file or "" for target in self.targets]

    def run(self, task: "Task[Extra]", workers: Workers) -> Iterator[tuple[Verdict, Extra | None]]:
        """The outcome of the task on each file, in order."""
        kits = list(filter(is_kit, self.targets))
        with workers:
            # The machines of a cluster need not see our files.
            targets = list(map(_portable, self.targets)) if workers.scheduler else self.targets
            yield from workers.run(task, targets, slow=len(kits))

    def mirrored(self) -> list[str]:
        """For each gadget, its path within an output folder."""
        from verify.runtime.folder import mirrored  # noqa: PLC0415 (slow to import)

        return mirrored(self.files, self.given)

    @cached_property
    def absent(self) -> list[str]:
        """The paths that name no file. A typing mistake must not change an output folder."""
        pairs = zip(self.files, self.targets, strict=True)
        return [file for file, target in pairs if not isinstance(target, Gadget) and not os.path.isfile(locate(file))]


def _named(sources: Iterable[GadgetSource], with_kits: bool) -> Iterator[Target]:
    for source in sources:
        if isinstance(source, Run):
            yield from map(_again, source.verdicts if with_kits else source.gadgets)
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


def _targets(named: Iterable[Target], suffixes: tuple[str, ...]) -> Iterator[Target]:
    seen = set()
    real_folder = cache(os.path.realpath)
    for one in named:
        if not isinstance(one, str):
            yield one
            continue
        try:
            for file in find_files(one, suffixes=suffixes):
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


def _portable(target: Target) -> "Target | KitFile":
    if isinstance(target, str) and is_kit(target):
        from verify.commands.kits import loaded_kit  # noqa: PLC0415 (slow to import)

        return loaded_kit(target)
    return _loaded(target)


@dataclass(frozen=True)
class Task(Generic[Extra]):
    """All the work on one file, as something that a worker can be sent."""

    engines: tuple[str, ...]
    time_limit: float | None
    strict: bool = False
    then: Callable[[Verdict, Deadline], tuple[Verdict, Extra | None]] | None = None  # under the same deadline

    def __call__(self, target: "Target | KitFile") -> tuple[Verdict, Extra | None]:
        deadline = Deadline(self.time_limit)
        if isinstance(target, Gadget) or (isinstance(target, str | InputError) and not is_kit(target)):
            return self._on_gadget(target, deadline)
        from verify.commands.kits import verdict_on_kit  # noqa: PLC0415 (slow to import)

        return verdict_on_kit(target, deadline), None

    def _on_gadget(self, target: Target, deadline: Deadline) -> tuple[Verdict, Extra | None]:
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
