"""`report`: truth-table reports."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gadgets.errors import InputError, Place, counted, listed, printable
from gadgets.files import StrPath
from verify.answers.results import Result, worst
from verify.batch.check import Progress, engines, outcomes
from verify.checks.loading import GadgetSource
from verify.prover import text
from verify.prover.targets import Targets
from verify.prover.verdict import Run
from verify.reports import markdown, markdown_gadget, markdown_index, markdown_kit, page
from verify.reports.details import examine
from verify.reports.entry import MARK, Entry, kits_by_member
from verify.reports.kits import ReportTask, gathered
from verify.runtime.deadline import Deadline
from verify.runtime.output import OutputFolder, marked
from verify.runtime.workers import Workers

MANIFEST = ".report-files"


@dataclass(frozen=True, kw_only=True)
class Report(Result):
    """What `report` found, and which files under its folder it concerns."""

    run: Run  # the verdicts
    files: tuple[str, ...]  # of the report
    stale: tuple[str, ...]  # those that were missing, different, or left over from an earlier report
    written: bool  # false if the report was only compared

    _NOT_IN_JSON = ("run", "written")

    @property
    def status(self) -> str:
        """That of the run, or `fail` if the report was only compared and is stale."""
        return worst([self.run.status, "fail" if self.stale and not self.written else "pass"])

    def _own_json(self) -> dict[str, Any]:
        return self.run.to_json() | {"ok": self.ok}

    def lines(self, folder: str) -> list[str]:
        """How many files have each status, and what became of the report in this folder."""
        if not self.stale:
            outcome = "is up to date"
        elif self.written:
            outcome = f"is written ({counted(len(self.stale), 'file')} changed): open index.html or README.md there"
        else:
            outcome = f"is stale in {listed(self.stale)}: run this again without --check"
        return [text.summary(self.run), printable(f"the report in {folder} {outcome}")]


def report(
    *paths: GadgetSource,
    output: StrPath,
    check: bool = False,
    engine: str = "auto",
    time_limit: float | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Report:
    """Prove the gadgets and write their report under `output`; or with `check`, only compare it with what is there."""
    batch = Targets(paths, with_kits=True)
    if batch.absent:
        raise InputError("there is no gadget here", Place(batch.absent[0]))
    folder = OutputFolder(output, MANIFEST, marked(MARK))
    if not check:
        folder.require_ours(markdown.INDEX, page.PAGE)
        folder.require_ours(*map(markdown.page_name, batch.mirrored()))
    # Counterexamples always come from `auto`, so that the text is the same whichever other engine confirms it.
    auto_first = tuple(dict.fromkeys(("auto", *engines(engine))))
    task = ReportTask(auto_first, Deadline(time_limit).seconds, then=examine)
    entries = []
    for path, (verdict, details) in zip(batch.mirrored(), outcomes(batch, task, Workers(jobs)), strict=True):
        entries.append(Entry.of(path, verdict, details))
        if progress:
            progress(verdict, len(entries), len(batch.all))

    files = _files(gathered(entries, task))
    written = {file.name: file.content for file in files}
    contents: dict[str, str | None] = dict.fromkeys(filter(folder.is_ours, folder.sources)) | written
    stale = [name for name, content in contents.items() if folder.differs(name, content)]
    if stale and written.keys() != folder.sources.keys():  # a file comes or goes, so the list of them is stale too
        stale.append(MANIFEST)
    if not check:
        folder.reserve((file.name, file.owner) for file in files)
        folder.update(contents)
    run = Run.of([entry.verdict for entry in entries])
    return Report(run=run, files=tuple(sorted([*written, MANIFEST])), stale=tuple(sorted(stale)), written=not check)


class _File(NamedTuple):
    name: str
    content: str
    owner: str  # what it is written for, should two files want one name


def _files(entries: Sequence[Entry]) -> list[_File]:
    kits = kits_by_member(entries)
    files = []
    for entry in entries:
        if not entry.home:
            own = markdown_kit.files(entry) if entry.is_kit else markdown_gadget.files(entry, kits[entry.path])
            files += [_File(name, content, entry.path) for name, content in own]
    files.append(_File(markdown.INDEX, markdown_index.index(entries), "the index"))
    files.append(_File(page.PAGE, page.page(entries), "the index"))
    return files
