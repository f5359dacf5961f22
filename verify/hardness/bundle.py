"""The folder that `theorem -o` writes for a referee. No name in it comes from a gadget."""

import os
from collections.abc import Collection
from dataclasses import replace

from gadgets.files import StrPath, read_text
from verify.answers.results import Finding
from verify.certificates import recheck
from verify.certificates.certify import as_text
from verify.hardness.certificates import certificates
from verify.hardness.paper import paper
from verify.hardness.theorem import Theorem
from verify.lean.project import FOLDER, NoProject, project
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
        self._folder.require_ours(*self._renewed([recheck.PAPER, recheck.THEOREM, _CHECKER, *self._folder.sources]))

    def _renewed(self, names: Collection[str]) -> list[str]:
        """These files, but for the paper's main file once its author has edited it."""
        folder, paper = self._folder, recheck.PAPER
        is_edited = paper in folder.sources and folder.read(paper) is not None and not folder.is_ours(paper)
        return [name for name in names if name != paper or not is_edited]

    def put(self, theorem: Theorem, deadline: Deadline) -> Theorem:
        """Write the bundle, if the theorem is proved."""
        if not theorem.ok:
            return theorem
        try:
            with deadline.enforced():
                theorem, lean = _with_lean(theorem, deadline)
                files = lean | _files(theorem, deadline)
        except (Undecided, recheck.TooLarge) as why:
            finding = Finding(check="certificate", message=f"no bundle is written: {why}", undecided=True)
            return _withdrawn(theorem, "undecided", finding)
        except recheck.Refused as why:
            message = f"THE ENGINES DISAGREE with the certificate: {why}. This is a fault in verify-gadgets."
            return _withdrawn(theorem, "fail", Finding(check="engines", message=message))
        contents = dict.fromkeys(self._folder.sources.keys() - files.keys()) | files
        renewed = self._renewed(contents)
        self._folder.update({name: content for name, content in contents.items() if name in renewed})
        return replace(theorem, bundle=self.root)


def _with_lean(theorem: Theorem, deadline: Deadline) -> tuple[Theorem, dict[str, str]]:
    """The files of its Lean project; and the theorem, which says what they prove, or why there are none."""
    assert theorem._proved
    try:
        files, statements, boxed = project(theorem._proved.tiling, theorem.shown, deadline)
    except NoProject as why:
        finding = Finding(check="lean", message=f"the bundle has no proof in Lean, because {why}")
        return replace(theorem, findings=(*theorem.findings, finding)), {}
    theorem = replace(theorem, lean=tuple(statements), lean_native_decide=boxed)
    return theorem, {f"{FOLDER}/{name}": text for name, text in files.items()}


def _files(theorem: Theorem, deadline: Deadline) -> dict[str, str]:
    """The theorem's certificate comes last, so that a bundle that is half written is never valid."""
    proofs = certificates(theorem, deadline)
    files = paper(theorem, deadline) | {_CHECKER: read_text(recheck.__file__)}
    return files | {name: as_text(certificate) for name, certificate in proofs.items()}


def _withdrawn(theorem: Theorem, status: str, finding: Finding) -> Theorem:
    nothing = dict.fromkeys(theorem.statements, False)
    theorem = replace(theorem, lean=(), lean_native_decide=False)
    return replace(theorem, status=status, statements=nothing, findings=(finding, *theorem.findings), _proved=None)
