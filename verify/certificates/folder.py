"""The folder that `check --certificates` writes to."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from gadgets.errors import InputError, Place
from gadgets.files import CATALOG, StrPath, locate
from verify.certificates.coverage import is_about
from verify.certificates.recheck import FORMAT
from verify.checks.loading import load
from verify.prover.verdict import Verdict
from verify.runtime.output import OutputFolder, marked, renamed


class CertificateFolder:
    """It gathers the certificates of one run. Those of other runs stay for as long as their gadgets are unchanged."""

    def __init__(self, root: StrPath, owners: Sequence[tuple[str, str]]) -> None:
        """Each pair is a gadget's path under `root`, and its file. Raises `InputError` if one cannot be written."""
        self._folder = OutputFolder(root, ".certificate-files", marked(f'"{FORMAT}"'))
        self._names = {file: renamed(path, ".json") for path, file in owners}
        self._texts: dict[str, str | None] = {}
        self._folder.reserve((renamed(path, ".json"), file) for path, file in owners)
        sources = self._folder.sources
        for file, name in self._names.items():
            other = self._from_here(sources[name]) if name in sources else str(self._earlier(name).get("file", ""))
            if os.path.isfile(locate(other)) and os.path.realpath(locate(other)) != os.path.realpath(locate(file)):
                message = f"this is the certificate of {other}, which that of {file} would replace"
                raise InputError(message, Place(str(self._folder.root / name)))
        others = sorted(sources.keys() - self._names.values())
        self._texts |= {name: None for name in others if self._is_stale(name, self._from_here(sources[name]))}
        self.removed = tuple(str(self._folder.root / name) for name in self._texts if self._earlier(name))
        self._folder.require_ours(*self._texts)

    def add(self, verdict: Verdict, certificate: str | None) -> Verdict:
        """Take the gadget's certificate or, given none, drop the earlier one. The returned verdict says which."""
        name = self._names.get(verdict.file)
        if name is None:
            return verdict
        if certificate:
            self._texts[name] = certificate
            return replace(verdict, certificate=str(self._folder.root / name))
        if not self._earlier(name) or (verdict.status == "undecided" and not self._is_stale(name, verdict.file)):
            return verdict
        self._texts[name] = None
        why = verdict.no_certificate or "the gadget is not proved"
        return replace(verdict, no_certificate=f"{why}; the earlier {self._folder.root / name} is removed")

    def write(self) -> None:
        """Change the folder, all at once."""
        self._folder.update(self._texts, {name: self._from_folder(file) for file, name in self._names.items()})

    def _earlier(self, name: str) -> dict[str, Any]:
        try:
            return dict(json.loads(self._folder.read(name) or ""))
        except (ValueError, TypeError, RecursionError):
            return {}

    def _is_stale(self, name: str, file: str) -> bool:
        """Whether the certificate's gadget is known to have changed, or to have gone from a folder that is there."""
        if not os.path.exists(locate(file)):
            return os.path.isdir(os.path.dirname(locate(file)) or os.curdir)
        try:
            return not is_about(self._earlier(name), load(file))
        except InputError:
            return False

    def _from_folder(self, file: str) -> str:
        """The path of a gadget as the folder records it, which holds wherever a later run starts."""
        return _relative(file, os.path.realpath(self._folder.root))

    def _from_here(self, source: str) -> str:
        if source.startswith(CATALOG):
            return source
        return _relative(os.path.join(os.path.realpath(self._folder.root), source), os.curdir)


def _relative(file: str, folder: str) -> str:
    return file if file.startswith(CATALOG) else PurePath(os.path.relpath(file, folder)).as_posix()
