"""The folder that `check --certificates` writes to."""

import json
import os
from collections.abc import Sequence
from dataclasses import replace

from gadgets.errors import InputError, Place
from gadgets.files import StrPath, locate
from verify.certificates.recheck import FORMAT
from verify.core.results import Verdict
from verify.runtime.folder import Folder, renamed


class CertificateFolder:
    """The certificates of one run. It replaces or removes only the certificate of the same gadget file."""

    def __init__(self, root: StrPath, owners: Sequence[tuple[str, str]]) -> None:
        """Each pair is a gadget's path under `root`, and its file. Raises `InputError` if one cannot be written."""
        self.folder = Folder(root, mark=f'"{FORMAT}"')
        self.names = {file: renamed(path, ".json") for path, file in owners}
        self.folder.reserve((renamed(path, ".json"), file) for path, file in owners)
        for file, name in self.names.items():
            other = _gadget_file(self.folder.read(name))
            if other and _is_another_file(other, file):
                message = f"this is the certificate of {other}, which that of {file} would replace"
                raise InputError(message, Place(str(self.folder.root / name)))

    def put(self, verdict: Verdict, certificate: str | None) -> Verdict:
        """Write the certificate or, given none, remove the earlier one. The verdict that is returned says which."""
        name = self.names.get(verdict.file)
        if name is None:
            return verdict
        if certificate:
            return replace(verdict, certificate=self.folder.write(name, certificate))
        if self.folder.read(name):  # it speaks of an earlier board
            self.folder.remove(name)
            why = verdict.no_certificate or "the gadget is not proved"
            return replace(verdict, no_certificate=f"{why}; the earlier {self.folder.root / name} is removed")
        return verdict


def _gadget_file(certificate: bytes | None) -> str | None:
    """The gadget file that a certificate of ours was made from."""
    try:
        return str(json.loads(certificate or "")["file"])
    except (ValueError, LookupError, TypeError, RecursionError):
        return None


def _is_another_file(other: str, file: str) -> bool:
    return os.path.isfile(locate(other)) and os.path.realpath(locate(other)) != os.path.realpath(locate(file))
