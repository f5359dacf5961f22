"""The folder that `theorem -o` writes for a referee. No name in it comes from a gadget."""

import os
from dataclasses import replace

from gadgets.files import StrPath, read_text
from verify.certificates import recheck
from verify.certificates.bundle import certificates
from verify.certificates.certify import as_text
from verify.core.results import Finding
from verify.hardness.theorem import Theorem
from verify.reports.paper import paper
from verify.runtime.deadline import Deadline, Undecided
from verify.runtime.output import OutputFolder

_CHECKER = "recheck.py"
_RECORD = ".bundle-files"


class BundleFolder:
    """A bundle's folder. An earlier bundle stays until there is a whole new one."""

    def __init__(self, root: StrPath) -> None:
        """Raises `InputError` if a file is in the way."""
        self.root = os.fspath(root)
        self._folder = OutputFolder(root, _RECORD)
        self._folder.require_ours(recheck.PAPER, recheck.THEOREM, _CHECKER, *self._folder.sources)

    def put(self, theorem: Theorem, deadline: Deadline) -> Theorem:
        """Write the bundle, if the theorem is proved."""
        if not theorem.ok:
            return theorem
        try:
            with deadline.enforced():
                files = _files(theorem, deadline)
        except (Undecided, recheck.TooLarge) as why:
            finding = Finding(check="certificate", message=f"no bundle is written: {why}", undecided=True)
            return _withdrawn(theorem, "undecided", finding)
        except recheck.Refused as why:
            message = f"THE ENGINES DISAGREE with the certificate: {why}. This is a fault in verify-gadgets."
            return _withdrawn(theorem, "fail", Finding(check="engines", message=message))
        self._folder.update(dict.fromkeys(self._folder.sources.keys() - files.keys()) | files)
        return replace(theorem, bundle=self.root)


def _files(theorem: Theorem, deadline: Deadline) -> dict[str, str]:
    """The theorem's certificate comes last, so that a bundle that is half written is never valid."""
    assert theorem._proved
    statements = [name for name, proved in theorem.statements.items() if proved]
    proofs = certificates(theorem._proved, statements, deadline)
    files = paper(theorem, proofs) | {_CHECKER: read_text(recheck.__file__)}
    return files | {name: as_text(certificate) for name, certificate in proofs.items()}


def _withdrawn(theorem: Theorem, status: str, finding: Finding) -> Theorem:
    nothing = dict.fromkeys(theorem.statements, False)
    return replace(theorem, status=status, statements=nothing, findings=(finding, *theorem.findings), _proved=None)
