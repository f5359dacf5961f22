"""The one gadget file that the editor may write."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from gadgets import files
from gadgets.errors import InputError, Place
from verify.runtime.atomic import replace_file, require_writable, writing_to


class ChangedOnDisk(Exception):
    """The file is no longer as the editor read or wrote it."""


class DiskFile:
    """A file that need not exist yet. `text` is what it held when it was last read or saved."""

    def __init__(self, path: str) -> None:
        self._path = os.path.realpath(path)
        self.text: str | None = None
        self._seen: bytes | None = None
        if os.path.exists(path):
            self._seen = files.read_bytes(self._path)
            self.text = files.text_of(self._seen, self._path)
        elif not os.path.isdir(os.path.dirname(self._path)):
            raise InputError("there is no such folder, so the file could not be saved", Place(path))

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
