"""What the editor writes: the one gadget file, and copies of unsaved drafts.

The copies outlive the editor. They lie in the user's own folder, and never beside a gadget.
"""

import hashlib
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from gadgets import files
from gadgets.errors import InputError, Place
from verify.runtime.atomic import replace_file, require_writable, writing_to
from verify.runtime.output import state_folder


class ChangedOnDisk(Exception):
    """The file is no longer as the editor read or wrote it."""


class DiskFile:
    """A file that need not exist yet. `text` is what it held when it was last read or saved."""

    def __init__(self, path: str) -> None:
        self._path = os.path.realpath(path)
        self.text: str | None = None
        self._seen: bytes | None = None
        self._stamp: tuple[int, ...] | None = None  # when it was last found as it had been seen
        if os.path.exists(path):
            self._seen = files.read_bytes(self._path)
            self.text = files.text_of(self._seen, self._path)
        elif not os.path.isdir(os.path.dirname(self._path)):
            raise InputError("there is no such folder, so the file could not be saved", Place(path))

    def has_changed(self) -> bool:
        """Whether another program has changed or removed it since it was last read or saved."""
        stamp = files.stamp(self._path)
        if stamp and stamp == self._stamp:
            return False
        with suppress(InputError):
            if self._content() == self._seen:
                self._stamp = stamp
                return False
        return True

    @contextmanager
    def reading(self) -> Iterator[str]:
        """The text that is on disk now. If the block refuses it, it stays unseen, and is not overwritten unasked."""
        seen = files.read_bytes(self._path)
        text = files.text_of(seen, self._path)
        yield text
        self.text, self._seen = text, seen

    def save(self, text: str, overwrite: bool) -> None:
        """Write all of the text or none, as UTF-8 with the line endings that the file had."""
        if os.path.realpath(self._path) != self._path:
            raise InputError("this path has become a link to another file, which is not written", Place(self._path))
        if os.path.isfile(self._path):
            require_writable(self._path)
        elif os.path.exists(self._path):
            raise InputError("this is no longer a file: download the draft instead", Place(self._path))
        if not overwrite and self._content() != self._seen:
            raise ChangedOnDisk
        content = text.encode(errors="replace")
        if self._seen and b"\r\n" in self._seen:
            content = content.replace(b"\n", b"\r\n")
        with writing_to(self._path):
            replace_file(self._path, content)
        self.text, self._seen = text, content

    def _content(self) -> bytes | None:
        return files.read_bytes(self._path) if os.path.exists(self._path) else None


class Copy(NamedTuple):
    """A draft that an editor did not save."""

    path: Path
    text: str
    base: str | None  # what the gadget's file held when that editor last read or saved it


class Recovery:
    """The copies for one gadget file. Each editor has its own, so that a second one cannot replace it."""

    def __init__(self, file: str) -> None:
        self._folder = state_folder() / "drafts"
        self._prefix = hashlib.sha256(os.fsencode(file)).hexdigest()[:32]
        self._own = self._folder / f"{self._prefix}-{secrets.token_hex(8)}.json"

    def left_behind(self, saved: str) -> list[Copy]:
        """The copies that other editors have made, the newest first. One that has since been `saved` is removed."""
        dated = []
        for path in self._folder.glob(f"{self._prefix}-*.json"):
            with suppress(OSError, ValueError, TypeError):  # a damaged copy must not keep the editor from starting
                copy = Copy(path, **json.loads(path.read_bytes()))
                if copy.text == saved:
                    self.drop(copy)
                elif isinstance(copy.text, str):
                    dated.append((path.stat().st_mtime_ns, copy))
        return [copy for _, copy in sorted(dated, reverse=True)]

    def keep(self, text: str, base: str | None) -> None:
        """Make this the editor's own copy. Raises `InputError` if it cannot be written."""
        with writing_to(self._folder):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            replace_file(self._own, json.dumps({"text": text, "base": base}))

    def drop(self, copy: Copy | None = None) -> None:
        """Remove a copy; by default, the editor's own."""
        with suppress(OSError):
            (copy.path if copy else self._own).unlink()
