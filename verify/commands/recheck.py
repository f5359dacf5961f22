"""`recheck`: check certificates without a solver."""

import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from gadgets.errors import InputError, Place
from gadgets.files import StrPath, find_files, read_text
from verify.certificates import recheck as checker
from verify.certificates.coverage import gadget_of, not_covered
from verify.core.results import Result, Run, Verdict


@dataclass(frozen=True, kw_only=True)
class Rechecked(Result):
    """The outcome for one certificate."""

    file: str
    status: str  # pass, fail, or error if it cannot be read
    covers: tuple[str, ...] = ()  # what has been proved
    claim: str | None = None
    theorem: str | None = None  # in place of a claim: which game a bundle proves hard
    message: str | None = None  # why it did not pass
    not_covered: tuple[str, ...] = ()  # what `gadget_file` requires besides; without one, every other check
    gadget_file: str | None = None  # the file that the certificate names, if it is here with the same board and claim

    @property
    def ok(self) -> bool:
        """Whether the certificate is valid."""
        return self.status == "pass"

    def to_json(self) -> dict[str, Any]:
        """The fields that `recheck --format json` prints for this certificate."""
        return asdict(self) | {"covers": list(self.covers), "not_covered": list(self.not_covered)}


class _AllRechecked(Result, tuple[Rechecked, ...]):
    """A plain tuple would be true even when a certificate in it is refused."""

    @property
    def ok(self) -> bool:
        return all(one.ok for one in self)


def recheck(*paths: StrPath | Run | Verdict) -> tuple[Rechecked, ...]:
    """Check each certificate, each .json file under each folder or bundle, or those that `check` has written.

    The tuple is true only if all are valid. Raises `InputError` if one of the arguments has no certificate.
    """
    if not paths:
        raise InputError("name a certificate or a folder")
    files = [file for path in paths for file in _files(path)]
    return _AllRechecked(map(_recheck_file, files))


def _files(source: StrPath | Run | Verdict) -> list[str]:
    if isinstance(source, Run):
        return [file for verdict in source.gadgets for file in _files(verdict)]
    if not isinstance(source, Verdict):
        path = os.fspath(source)
        if os.path.exists(os.path.join(path, checker.PAPER)):  # a bundle, which is nothing without its theorem
            return [str(file) for file in checker.files_in(Path(path))]
        return find_files(path, "certificate", (".json",))
    if source.certificate is None:
        why = source.no_certificate or "`check` was given no folder for `certificates`"
        raise InputError(f"there is no certificate, because {why}", Place(source.file))
    return [source.certificate]


def _read_beside(file: str, name: str) -> Any:
    try:
        return checker.read(read_text(os.path.join(os.path.dirname(file), name)))
    except InputError as error:
        raise checker.Refused(f"{name}: {error.message}") from None


def _recheck_file(file: str) -> Rechecked:
    try:
        certificate = checker.read(read_text(file))
        covers = checker.recheck(certificate, lambda name: _read_beside(file, name))
    except checker.Refused as why:
        return Rechecked(file=file, status="fail", message=str(why))
    except InputError as error:
        return Rechecked(file=file, status="error", message=error.message)
    except (ValueError, RecursionError) as error:
        return Rechecked(file=file, status="error", message=f"not valid JSON: {error}")
    if "tiles" in certificate:
        return Rechecked(file=file, status="pass", covers=tuple(covers), theorem=checker.theorem_in(certificate))
    gadget = gadget_of(certificate)
    return Rechecked(
        file=file,
        status="pass",
        covers=tuple(covers),
        claim=certificate["claim"],
        not_covered=not_covered(certificate, gadget),
        gadget_file=None if gadget is None else gadget.file,
    )
