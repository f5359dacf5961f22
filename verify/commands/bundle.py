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
from verify.runtime.folder import Folder

_CHECKER = "recheck.py"
_TOP_FILES = (recheck.THEOREM, recheck.PAPER, _CHECKER)
_NUMBERED = ("tiles/tile-*.json", "figures/tile-*.tex", "figures/gadget-*.tex")


class BundleFolder:
    """A bundle's folder. It replaces or removes only the files of an earlier bundle."""

    def __init__(self, root: StrPath) -> None:
        """Raises `InputError` if a file that is not ours is in the way."""
        self.root = os.fspath(root)
        self.folder = Folder(root, mark="verify-gadgets")
        self.folder.reserve((name, "the bundle") for name in _TOP_FILES)

    def put(self, theorem: Theorem, deadline: Deadline) -> Theorem:
        """Write the bundle of a proved theorem. An earlier one goes in any case, since it speaks of other gadgets."""
        files: dict[str, str] = {}
        try:
            if theorem.ok:
                with deadline.enforced():
                    files = _files(theorem, deadline)
        except (Undecided, recheck.TooLarge) as why:
            finding = Finding(check="certificate", message=f"no bundle is written: {why}", undecided=True)
            theorem = _withdrawn(theorem, "undecided", finding)
        except recheck.Refused as why:
            message = f"THE ENGINES DISAGREE with the certificate: {why}. This is a fault in verify-gadgets."
            theorem = _withdrawn(theorem, "fail", Finding(check="engines", message=message))
        self.folder.reserve((name, "the bundle") for name in files)
        self._clear()
        for name, text in files.items():
            self.folder.write(name, text)
        return replace(theorem, bundle=self.root) if files else theorem

    def _clear(self) -> None:
        root = self.folder.root
        numbered = [path.relative_to(root).as_posix() for pattern in _NUMBERED for path in root.glob(pattern)]
        for name in (*_TOP_FILES, *numbered):
            self.folder.remove(name)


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
