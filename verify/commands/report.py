"""`report`: truth-table reports."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote, unquote

from gadgets.errors import InputError, Place
from gadgets.files import StrPath, beside
from gadgets.model.gadget import Gadget
from verify.commands.check import Batch, Progress, Task, engines
from verify.core.results import NO, UNUSABLE, Run, Verdict
from verify.reports import markdown, page
from verify.reports.entry import MARK, Details, Entry, examine
from verify.runtime.deadline import Deadline
from verify.runtime.folder import Folder
from verify.runtime.workers import Workers

MANIFEST = ".report-files"


@dataclass(frozen=True, kw_only=True)
class Report:
    """What `report` found, and which files under its folder it concerns."""

    run: Run
    files: tuple[str, ...]  # of the report
    stale: tuple[str, ...]  # those that were missing, different, or left over from an earlier report
    written: bool

    @property
    def exit_status(self) -> int:
        return NO if self.stale and not self.written and self.run.exit_status != UNUSABLE else self.run.exit_status

    @property
    def ok(self) -> bool:
        return self.exit_status == 0

    def to_json(self) -> dict[str, Any]:
        return self.run.to_json() | {"ok": self.ok, "files": list(self.files), "stale": list(self.stale)}


def report(
    *paths: StrPath | Gadget,
    output: StrPath,
    check: bool = False,
    engine: str = "auto",
    time_limit: float | None = None,
    jobs: int | None = 1,
    progress: Progress | None = None,
) -> Report:
    """Prove the gadgets and write their report under `output`; or with `check`, only compare it with what is there."""
    batch, entries = Batch(paths), []
    if batch.absent:
        raise InputError("there is no gadget here", Place(batch.absent[0]))
    # Witnesses always come from `auto`, so that the text is the same whichever other engine confirms it.
    task = Task(tuple(dict.fromkeys(("auto", *engines(engine)))), Deadline(time_limit).seconds, then=examine)
    for path, (verdict, details) in zip(batch.mirrored(), batch.run(task, Workers(jobs)), strict=True):
        entries.append(Entry(path, _relocated(verdict), details or Details()))
        if progress:
            progress(verdict, len(entries), len(batch.targets))

    owned = [(name, entry.path, content) for entry in entries for name, content in markdown.files(entry)]
    owned += [(markdown.INDEX, "the index", markdown.index(entries)), (page.PAGE, "the index", page.page(entries))]
    owned.append((MANIFEST, "the list of files", _manifest(name for name, _, _ in owned)))
    contents, folder = {name: content for name, _, content in owned}, Folder(output, MARK)
    earlier = [unquote(line, errors="surrogateescape") for line in (_saved(folder, MANIFEST) or "").split("\n")[1:]]
    left_over = [name for name in earlier if name not in contents and folder.read(name) is not None]
    changed = [name for name, content in contents.items() if _saved(folder, name) != content]
    if not check:
        folder.reserve((name, owner) for name, owner, _ in owned)
    if not check and (changed or left_over):
        # The list goes first, with the old names too, so that a run that is cut short leaves no file unlisted.
        folder.write(MANIFEST, _manifest([*contents, *left_over]))
        for name in left_over:
            folder.remove(name)
        for name in dict.fromkeys([*changed, MANIFEST]):
            folder.write(name, contents[name])
    run = Run(gadgets=tuple(entry.verdict for entry in entries))
    return Report(run=run, files=tuple(sorted(contents)), stale=tuple(sorted(changed + left_over)), written=not check)


def _manifest(names: Iterable[str]) -> str:
    return "".join(
        f"{line}\n" for line in [f"# {MARK}.", *sorted(quote(name, errors="surrogateescape") for name in names)]
    )


def _relocated(verdict: Verdict) -> Verdict:
    """Paths of parts in messages, as the gadget's file writes them: without the folder that this run began in."""
    folder = beside(verdict.file, "")
    findings = [replace(one, message=one.message.replace(f" {folder}", " ")) for one in verdict.findings]
    return replace(verdict, findings=tuple(findings))


def _saved(folder: Folder, name: str) -> str | None:
    content = folder.read(name)
    return (
        None if content is None else content.decode(errors="replace").replace("\r\n", "\n")
    )  # as git may check it out
