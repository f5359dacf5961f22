"""Copies of unsaved drafts, which outlive the editor. They lie in the user's own folder, and never beside a gadget."""

import hashlib
import json
import os
import secrets
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from verify.runtime.atomic import replace_file, writing_to
from verify.runtime.output import state_folder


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
