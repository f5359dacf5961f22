"""The gadget that is being edited: its text, its file, and the work that is under way on it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event, Lock, RLock, Thread
from time import monotonic

from gadgets import files
from gadgets.errors import InputError, Place
from verify.checks.loading import choose
from verify.editor import questions, starts
from verify.editor.disk import ChangedOnDisk, Copy, DiskFile, Recovery
from verify.editor.edits import Edited, emptied, retyped
from verify.editor.history import History
from verify.editor.pool import Pool
from verify.editor.questions import Json, Question
from verify.editor.view import view
from verify.runtime.deadline import Undecided

CHARACTERS = 2**20  # of the text
# To let outdated work end is cheaper than to start a new process. So it is killed only after this many seconds:
_PROOF_GRACE = 0.1  # the next proof waits for it
_GRACE = 1.0


class Outdated(Exception):
    """A request is about a revision that is no longer the draft."""


class Draft:
    """Its methods may be called from any thread. None holds the lock while a solver runs."""

    def __init__(self, path: str | None, time_limit: float | None) -> None:
        self.file = path or "gadget.yaml"
        self.time_limit = time_limit
        self._disk = None
        if not self.file.lower().endswith(files.SUFFIXES):
            raise InputError("the editor is for gadget files, whose names end in .yaml or .yml", Place(self.file))
        if self.file.startswith(files.CATALOG):
            self._first = files.read_text(self.file)
        else:
            self.file = os.path.abspath(self.file)
            self._disk = DiskFile(path) if path else None
            self._first = self._saved_text or starts.empty("square", rows=7, columns=11)
        _check_length(self._first)
        is_new = not (self._saved_text or self.file.startswith(files.CATALOG))
        self.history = History(emptied(self._first) if is_new else Edited(self._first))
        self._base = self._saved_text  # what the file held when the draft set out from it
        self._recovery = Recovery(os.path.realpath(self.file) if self._disk else path or "")
        self._offers = self._recovery.left_behind(self._first)
        self._not_kept = ""  # why there is no copy of an unsaved draft
        self._is_behind = False  # the file has changed, and the draft has not followed it
        self._note = ""
        self._lock = RLock()
        self._proving = Lock()
        self._search: Event | None = None  # set to stop the search that is under way
        self._stops = 0  # how often the user has stopped a proof
        self._stamps: files.Stamps = {}  # of the parts, wires and kits on which the answers rest
        self._pool = Pool(questions.warm_up)

    @property
    def _saved_text(self) -> str | None:
        return self._disk.text if self._disk else None

    @property
    def is_unsaved(self) -> bool:
        """Whether there is work that closing the editor would lose."""
        untouched = self._saved_text or self._first  # a new or empty file starts as a board of 0s
        return self.history.text not in (self._saved_text, untouched)

    def revision(self) -> int:
        """The revision, which is a new one if the file, or one on which an answer rests, has changed since."""
        with self._lock:
            self._follow_disk()
            if any(files.stamp(path) != stamp for path, stamp in self._stamps.items()):
                self._stamps = {}
                self.history.renew()
            return self.history.revision

    def _follow_disk(self) -> None:
        """Take what another program has written, unless the draft has work of its own."""
        is_behind = self._disk is not None and self._disk.has_changed()
        if is_behind and not (self.is_unsaved or self._search):
            with suppress(InputError):  # it is gone, or cannot be read
                self.reread("The file changed on disk, and was read again. Undo brings back what it was.")
                is_behind = False
                self.history.renew()  # even if only its line endings changed
        if is_behind != self._is_behind:
            self._is_behind = is_behind
            self.history.renew()

    def state(self) -> Json:
        """All that the page shows, but for the verdict."""
        with self._lock:
            history, revision = self.history, self.revision()
            return view(history.text, self.file, history.counted) | {
                "revision": revision,
                "text": history.text,
                "name": os.path.basename(self.file),
                "canSave": self._disk is not None,
                "onDisk": self._saved_text == history.text and not self._is_behind,
                "changedOnDisk": self._is_behind,
                "unsaved": self.is_unsaved,
                "canUndo": bool(history.past),
                "canRedo": bool(history.future),
                "searching": self._search is not None,
                "note": self._note,
                "offer": {"fileHasChanged": self._offers[0].base != self._saved_text} if self._offers else None,
                "notKept": self._not_kept,
            }

    @contextmanager
    def at(self, revision: int) -> Iterator[None]:
        """A block in which the draft is this revision, and nothing else changes it. A change stops the search."""
        with self._lock:
            if revision != self.history.revision:
                raise Outdated
            yield
            if revision != self.history.revision and self._search:
                self._end_search("The search was stopped, because the draft changed.")

    def change(self, edited: Edited, gesture: str | None = None) -> None:
        """Go on to the next text."""
        _check_length(edited.text)
        self.history.change(edited, gesture)
        self._note = edited.note
        self._keep()

    def step(self, forward: bool) -> None:
        """Redo, or else undo."""
        if forward:
            self.history.redo()
        else:
            self.history.undo()
        self._note = ""
        self._keep()

    def save(self, overwrite: bool) -> None:
        """Raises `ChangedOnDisk` rather than overwrite, unasked, what another program has written."""
        if not overwrite and self._base != self._saved_text:  # a draft was restored, and the file is newer
            raise ChangedOnDisk
        self._own_file().save(self.history.text, overwrite)
        self._base, self._note = self._saved_text, ""
        self._keep()

    def reread(self, note: str = "The file was read again. Undo brings back your draft.") -> None:
        """Take the text that is on disk."""
        with self._own_file().reading() as text:
            _check_length(text)
        self.history.insert(Edited(text))
        self._base, self._note = self._saved_text, note
        self._keep()

    def restore(self) -> None:
        """Take the newest draft that an earlier editor did not save."""
        copy = self._offered()
        self._base = copy.base
        self.change(Edited(copy.text, "The unsaved draft is restored. Undo brings back what was here."))
        self._offers.remove(copy)
        if not self._not_kept:
            self._recovery.drop(copy)

    def discard(self) -> None:
        """Delete that draft instead."""
        self._recovery.drop(self._offered())
        del self._offers[0]
        self.history.renew()  # so that another tab cannot answer the next offer, taking it for this one

    def _offered(self) -> Copy:
        if not self._offers:
            raise InputError("there is no unsaved draft from an earlier editor")
        return self._offers[0]

    def _keep(self) -> None:
        """Bring the copy that would outlive a crash up to date."""
        self._not_kept = ""
        if not self.is_unsaved:
            self._recovery.drop()
            return
        try:
            self._recovery.keep(self.history.text, self._base)
        except InputError as error:
            self._not_kept = str(error)

    def _own_file(self) -> DiskFile:
        if self._disk is None:
            raise InputError("the editor was not started on a file of yours: download the draft instead")
        return self._disk

    def verdict(self, revision: int, with_scene: bool) -> Json:
        """The verdict on this revision, with no fixes. Raises `Outdated` if the draft changes first."""
        with self._proving:
            try:
                return self.ask(revision, partial(questions.verdict, with_scene=with_scene, advise=False), _PROOF_GRACE)
            except Undecided as why:
                return questions.undecided(str(why))

    def ask(self, revision: int, question: Question, grace: float = _GRACE) -> Json:
        """The answer about this revision, from another process. Raises `Outdated` if the draft changes first."""
        with self.at(revision):
            work = partial(questions.with_stamps, question, self.history.text, self.file, self.time_limit)
            stops = self._stops
        spared_until = monotonic() + grace

        def is_wanted() -> bool:
            return stops == self._stops and (revision == self.history.revision or monotonic() < spared_until)

        try:
            answer, stamps = self._pool.run(work, is_wanted)
            with self._lock:
                self._stamps = stamps | self._stamps  # the earliest stamp of a file shows any change since
            return answer
        finally:
            if revision != self.revision():
                raise Outdated

    def stop_proof(self) -> None:
        """Kill the proof that is under way, which then is undecided."""
        self._stops += 1

    def start_search(self, name: str) -> None:
        """Begin work that leads to the next text. `state` says when it has ended."""
        search = questions.SEARCHES[choose("search", name, questions.SEARCHES)]
        self.stop_search()
        self._search, self._note = Event(), ""
        work = partial(search, self.history.text, self.file, self.time_limit)
        Thread(target=self._run_search, args=(work, self._search), daemon=True).start()

    def _run_search(self, work: Callable[[], Edited], stop: Event) -> None:
        found, note = None, "The search failed. This is a fault in the program."
        try:
            found = self._pool.run(work, lambda: not stop.is_set())
            note = found.note
        except InputError as error:
            note = f"That cannot be done: {error.message}"
        except Undecided as why:
            note = f"The search is undecided: {why}."
        finally:
            with self._lock:
                if not stop.is_set():
                    if found:
                        self.history.change(retyped(self.history.text, self.file, self.history.counted, found.text))
                        self._keep()
                    self._end_search(note)

    def stop_search(self) -> None:
        """Kill the search, if one is under way."""
        with self._lock:
            self._end_search("The search was cancelled, and decided nothing.")

    def _end_search(self, note: str) -> None:
        if self._search:
            self._search.set()
            self._search, self._note = None, note

    def close(self) -> None:
        """End all work."""
        self.stop_search()
        self._pool.close()


def _check_length(text: str) -> None:
    if len(text) > CHARACTERS:
        raise InputError(f"the editor takes a file of at most {CHARACTERS:,} characters")
