"""The one file that the editor may write."""

import os
from pathlib import Path

from gadgets import files, limits
from gadgets.errors import InputError, Place


class ChangedOnDisk(Exception):
    """The file is no longer as the editor read or wrote it."""


class DiskFile:
    """A file that need not exist yet. `text` is what it held when it was last read or saved."""

    def __init__(self, path: str) -> None:
        self._path = os.path.realpath(path)
        self.text: str | None = None
        self._seen: bytes | None = None
        if os.path.exists(path):
            self.read()
        elif not os.path.isdir(os.path.dirname(self._path)):
            raise InputError("there is no such folder, so the file could not be saved", Place(path))

    def read(self) -> str:
        """The text that is on disk now."""
        seen = self._content()  # first, so that a change in between counts as a change
        self.text, self._seen = files.read_text(self._path), seen
        return self.text

    def save(self, text: str, overwrite: bool) -> None:
        """Write all of the text or none, as UTF-8 with the line endings that the file had."""
        if os.path.realpath(self._path) != self._path:
            raise InputError("this path has become a link to another file, which is not written", Place(self._path))
        if not overwrite and self._content() != self._seen:
            raise ChangedOnDisk
        content = text.encode(errors="replace")
        if self._seen and b"\r\n" in self._seen:
            content = content.replace(b"\n", b"\r\n")
        files.write_file(self._path, content)
        self.text, self._seen = text, content

    def _content(self) -> bytes | None:
        if not os.path.isfile(self._path):
            return None
        try:
            with Path(self._path).open("rb") as file:
                return file.read(min(os.path.getsize(self._path), limits.FILE_BYTES) + 1)
        except OSError as error:
            raise InputError(f"cannot read the file: {error.strerror}", Place(self._path)) from None
