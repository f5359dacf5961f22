"""`check`: prove files and folders."""

from dataclasses import replace
from functools import partial

from gadgets.errors import InputError, Place
from gadgets.files import StrPath
from verify.answers.results import Finding
from verify.batch.tasks import Progress, Task, engines, outcomes
from verify.checks.loading import GadgetSource
from verify.prover import text
from verify.prover.targets import Targets, is_kit
from verify.prover.verdict import Run, Verdict
from verify.runtime.deadline import Deadline
from verify.runtime.workers import Workers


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
    batch = Targets(paths, with_kits=True)
    task: Task[str] = Task(engines(engine), Deadline(time_limit).seconds, strict)
    folder = None
    if certificates is not None:
        from verify.certificates.folder import CertificateFolder  # noqa: PLC0415 (slow to import)

        outputs = zip(batch.mirrored(), batch.files, strict=True)
        owners = [(path, file) for path, file in outputs if file not in batch.absent and not is_kit(file)]
        folder = CertificateFolder(certificates, owners)
        task = replace(task, then=partial(_certify, disproofs=disproofs))
    verdicts: list[Verdict] = []
    for verdict, certificate in outcomes(batch, task, Workers(jobs, scheduler)):
        verdicts.append(folder.add(verdict, certificate) if folder else verdict)
        if progress:
            progress(verdicts[-1], len(verdicts), len(batch.all))
    run = Run.of(verdicts)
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
