"""The work on each gadget or kit, as a task for a worker."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Generic, TypeVar

from gadgets.errors import InputError
from gadgets.files import stem
from gadgets.model.gadget import Gadget
from verify.answers.results import Finding
from verify.checks.loading import as_gadget, choose
from verify.engines import ENGINES
from verify.prover.prove import prove
from verify.prover.targets import Target, Targets, is_kit
from verify.prover.verdict import Verdict
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.workers import Workers

if TYPE_CHECKING:
    from gadgets.formats.kit_file import KitFile

Progress = Callable[[Verdict, int, int], None]
Extra = TypeVar("Extra")


def engines(word: str) -> tuple[str, ...]:
    """The engines that `--engine` names."""
    return ENGINES if choose("engine", word, (*ENGINES, "all")) == "all" else (word,)


def outcomes(batch: Targets, task: "Task[Extra]", workers: Workers) -> Iterator[tuple[Verdict, Extra | None]]:
    """The outcome of the task on each file, in order."""
    kits = list(filter(is_kit, batch.all))
    with workers:
        # The machines of a cluster need not see our files.
        targets = list(map(_portable, batch.all)) if workers.scheduler else batch.all
        yield from workers.run(task, targets, slow=len(kits))


def _loaded(target: Target) -> Gadget | InputError:
    try:
        return target if isinstance(target, InputError) else as_gadget(target)
    except InputError as error:
        return error


def _portable(target: Target) -> "Target | KitFile":
    if isinstance(target, str) and is_kit(target):
        from verify.batch.kits import loaded_kit  # noqa: PLC0415 (slow to import)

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
        from verify.batch.kits import verdict_on_kit  # noqa: PLC0415 (slow to import)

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
        return _expectation(gadget, deadline)


def _expectation(problem: Gadget, deadline: Deadline) -> Verdict:
    """Whether the answer for a rule table is the one under `expect`."""
    from gadgets.plane import PlaneProblem  # noqa: PLC0415 (slow to import)
    from verify.infinite.extension import REACH, extension  # noqa: PLC0415 (slow to import)

    assert isinstance(problem, PlaneProblem)  # nothing else has a statement but no claim
    found = extension(problem, REACH, deadline)
    verdict = Verdict(name=problem.name, file=problem.file, status="pass", gadget=problem, plane=found)
    if found.answer == problem.expect:
        return verdict
    undecided = found.answer == "undecided"
    message = f"expected `{problem.expect}`, but the answer is `{found.answer}`"
    finding = Finding.at(problem.place_of("expect"), check="expect", message=message, undecided=undecided)
    return replace(verdict, status="undecided" if undecided else "fail", findings=(finding,))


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
