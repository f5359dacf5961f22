"""`check`: prove files and folders. The work on each gadget or kit is a task for a worker, which `report` uses too."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Generic, TypeVar

from gadgets.errors import InputError, Place
from gadgets.files import StrPath, stem
from gadgets.model.gadget import Gadget
from verify.answers.results import Finding
from verify.checks.loading import GadgetSource, as_gadget, choose
from verify.engines import ENGINES
from verify.prover import text
from verify.prover.prove import prove
from verify.prover.targets import Target, Targets, is_kit
from verify.prover.verdict import Run, Verdict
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
    """Whether the answer for a rule table is the one under `expect`, or its `cases` are right."""
    from gadgets.plane import PlaneProblem  # noqa: PLC0415 (slow to import)
    from verify.infinite.cases import cases_of  # noqa: PLC0415 (slow to import)
    from verify.infinite.extension import REACH, Extension, extension  # noqa: PLC0415 (slow to import)

    assert isinstance(problem, PlaneProblem)  # nothing else has a statement but no claim
    verdict = Verdict(name=problem.name, file=problem.file, status="pass", gadget=problem)
    if problem.cases:
        faults = cases_of(problem, deadline).faults
        findings = tuple(Finding.at(problem.place_of("cases"), check="cases", message=fault) for fault in faults)
        found = Extension(answer="other-cases" if faults else "cases")
        return replace(verdict, status=found.status, findings=findings, plane=found)
    found = extension(problem, REACH, deadline)
    verdict = replace(verdict, plane=found)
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


def check(
    *paths: GadgetSource,
    engine: str = "auto",
    time_limit: float | None = None,
    strict: bool = False,
    jobs: int | None = 1,
    scheduler: str | None = None,
    certificates: StrPath | None = None,
    disproofs: bool = False,
    progress: Progress | None = None,
) -> Run:
    """Prove each gadget or kit, or each under each folder. A file that cannot be used gets the status `error`.

    `time_limit` is in seconds for each file. `jobs=None` uses every core where the work is worth it. `progress`
    is called with each verdict, its number from 1, and the total. With `certificates`, a gadget that passes but gets
    none is undecided. A gadget whose claim is a known failure is to get one only with `disproofs`.
    """
    if disproofs and certificates is None:
        raise InputError("disproofs are certificates, so name a folder for them with --certificates")
    batch = Targets(paths, with_kits=True, with_rules=True)
    task: Task[str] = Task(engines(engine), Deadline(time_limit).seconds, strict)
    folder = None
    if certificates is not None:
        from verify.certificates.folder import CertificateFolder  # noqa: PLC0415 (slow to import)

        if not batch.all:
            raise InputError("no certificate is written: a rule claims nothing", Place(batch.rule_files[0]))
        outputs = zip(batch.mirrored(), batch.files, strict=True)
        owners = [(path, file) for path, file in outputs if file not in batch.absent and not is_kit(file)]
        folder = CertificateFolder(certificates, owners)
        task = replace(task, then=partial(_certify, disproofs=disproofs))
    verdicts: list[Verdict] = []
    for verdict, certificate in outcomes(batch, task, Workers(jobs, scheduler)):
        verdicts.append(folder.add(verdict, certificate) if folder else verdict)
        if progress:
            progress(verdicts[-1], len(verdicts), len(batch.all))
    run = replace(Run.of(verdicts), rule_files=tuple(batch.rule_files))
    if folder:
        folder.write()
        run = replace(run, removed=folder.removed)
        if run.ok and not any(verdict.certificate for verdict in run.gadgets):
            why = run.gadgets[0].no_certificate if run.gadgets else "a kit is certified by `theorem -o DIR`"
            raise InputError(f"no certificate is written: {why}", Place(run.verdicts[0].file))
    return run


def _certify(verdict: Verdict, deadline: Deadline, *, disproofs: bool) -> tuple[Verdict, str | None]:
    """`recheck` never passes a disproof, so one that nobody asked for would fail a folder that `check` has passed."""
    from verify.certificates.certify import certify  # noqa: PLC0415 (slow to import)

    known = verdict.gadget.known_failures if verdict.ok and verdict.gadget else {}
    if ("claim" in known or "consistent" in known) and not disproofs:
        return replace(verdict, no_certificate="its claim is a known failure; --disproofs certifies that"), None
    verdict, certificate = certify(verdict, deadline)
    if verdict.ok and certificate is None:
        finding = Finding(check="certificate", message="proved, but it could not be certified", undecided=True)
        verdict = replace(verdict, status="undecided", findings=(*verdict.findings, finding))
    return verdict, certificate


def assert_proved(*paths: GadgetSource, strict: bool = True, time_limit: float | None = None) -> Run:
    """For use in a test: raise `AssertionError`, with the messages of `check`, unless its exit status would be 0."""
    __tracebackhide__ = True  # pytest then shows the caller's line
    run = check(*paths, strict=strict, time_limit=time_limit)
    if not run.ok:
        raise AssertionError("\n\n".join(text.verdict(verdict) for verdict in run.verdicts if not verdict.ok))
    return run
