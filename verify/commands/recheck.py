"""`recheck`: check certificates without a solver."""

import os
from dataclasses import asdict, dataclass
from typing import Any

from gadgets.errors import InputError
from gadgets.files import StrPath, find_files, read_text
from verify.certificates import recheck as checker


@dataclass(frozen=True, kw_only=True)
class Rechecked:
    """The outcome for one certificate."""

    file: str
    status: str  # pass, fail, or error if it cannot be read
    covers: tuple[str, ...] = ()  # what has been proved
    claim: str | None = None
    message: str | None = None  # why it did not pass

    @property
    def ok(self) -> bool:
        """Whether the certificate is valid."""
        return self.status == "pass"

    def to_json(self) -> dict[str, Any]:
        """The fields that `recheck --format json` prints for this certificate."""
        return asdict(self) | {"covers": list(self.covers)}


def recheck(*paths: StrPath) -> tuple[Rechecked, ...]:
    """Check each certificate, or each .json file under each folder. Raises `InputError` if a folder has none."""
    if not paths:
        raise InputError("name a certificate or a folder")
    files = [file for path in paths for file in find_files(os.fspath(path), "certificate", (".json",))]
    return tuple(_recheck_file(file) for file in files)


def _recheck_file(file: str) -> Rechecked:
    try:
        certificate = checker.read(read_text(file))
        covers = checker.recheck(certificate)
        return Rechecked(file=file, status="pass", covers=tuple(covers), claim=certificate["claim"])
    except checker.Refused as why:
        return Rechecked(file=file, status="fail", message=str(why))
    except InputError as error:
        return Rechecked(file=file, status="error", message=error.message)
    except (ValueError, RecursionError) as error:
        return Rechecked(file=file, status="error", message=f"not valid JSON: {error}")
