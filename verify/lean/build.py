"""`recheck --lean`: have Lean check a bundle's project.

A Lean file can claim anything and run anything, and a bundle may come from a stranger. So the build runs elsewhere, on
our own copy of every file but the kit's data, and that may have no word but those of data.
"""

import os
import re
import shutil
import signal
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from gadgets.errors import InputError, quote
from gadgets.files import read_text
from gadgets.game.variant import Variant
from gadgets.layout.lattice import lattice_of
from verify.answers.results import Record
from verify.lean import source
from verify.lean.project import CLAIMS, FOLDER, KIT, THEOREM, claims, library, trusted_files
from verify.runtime.atomic import writing_to
from verify.runtime.deadline import Deadline, Undecided

VERSION = "4.33"
_BUILT = ".lake"
_LAST_OF_LIBRARY = ("Player.olean", "BoxedHardness.olean")
_STANDARD_AXIOMS = {"propext", "Classical.choice", "Quot.sound"}
# Each `native_decide` adds an axiom, named for its theorem: that the compiled test came out true.
_COMPILER_AXIOM = re.compile(r"(?:passes|parsimonious|deducible|balanced)\._native\.native_decide\.ax_[0-9_]+")
_DATA = re.compile(
    r"(?:(?:[\s()\[\]⟨⟩,|×]|:=?|=>|\.?(?:0x[0-9a-f]+|[0-9]+|(?:"
    "def|where|true|false|some|none|source|sink|entry|mine|covered|hidden|clue|cellAt|List.append|List|Kind|Cell|Option|"
    "Sides|Known|Order|Tile|Block|Pitch|Kit|kit|game|cell|place|numbers|Nat|v|tiles|tile|block|kinds|beyond|ports|"
    "BoxedBlock|BoxedKit|Box|Grid|grid|farCell|span|picture|pieces|"
    r"solutions|orderWithoutFlags|order)[0-9]*)(?![\w.])))*+"
)


class LeanRefused(Exception):
    """The project is not what it should be, or Lean does not accept it."""


@dataclass(frozen=True)
class LeanProof(Record):
    """What Lean has checked."""

    statements: tuple[str, ...]  # that it has proved
    axioms: tuple[str, ...]  # that those proofs use: Lean's own, and one for each `native_decide`

    @property
    def native_decide(self) -> bool:
        """Whether they trust Lean's compiler as well as its kernel, as only those of a boxed kit may."""
        return any(map(_COMPILER_AXIOM.fullmatch, self.axioms))


def find_lake() -> str:
    """The path of Lean's build tool. Raises `InputError`, which says how to get it, if there is none."""
    lake = shutil.which("lake")
    if lake is None:
        raise InputError(
            f"--lean needs Lean {VERSION}, with `lake` on the path. Install it with elan, from lean-lang.org, "
            f"or with `conda install -c conda-forge lean4={VERSION}`"
        )
    return lake


def checked(bundle: Path, variant: Variant, deadline: Deadline, *, boxed: bool) -> LeanProof:
    """What Lean proves of this game from the bundle's kit. Raises `LeanRefused`, or `Undecided` at the deadline.

    `boxed` comes from the theorem's certificate, so that no Lean file can give itself leave to use `native_decide`.
    """
    folder = bundle / FOLDER
    if not (folder / THEOREM).is_file():
        raise LeanRefused(f"it has no {FOLDER}/{THEOREM}; `theorem -o` says why, or writes one")
    theorems = read_text(str(folder / THEOREM))
    statements = [name for name, claim in claims(boxed).items() if f"\ntheorem {claim.name} :" in theorems]
    files = trusted_files(lattice_of(variant), statements or ["np-complete"], boxed=boxed)
    if strange := sorted({path.name for path in folder.glob("*.lean")} - {*files, KIT}):
        raise LeanRefused(f"{FOLDER}/ has {quote(strange[0])}, which is no part of the proof, and `lake` might run it")
    for name, text in files.items():
        if read_text(str(folder / name)) != text:
            raise LeanRefused(f"{FOLDER}/{name} is not what this version of verify-gadgets writes for {variant}")
    files[KIT] = read_text(str(folder / KIT))
    _require_data(files[KIT], source.BOXED_HEADER if boxed else source.KIT_HEADER)
    printed = _built(files, deadline)
    axioms: set[str] = set()
    for name in statements:
        found = re.search(rf"'{CLAIMS[name].name}' (?:depends on axioms: \[([^]]*)\]|does not depend on any)", printed)
        if found is None:
            raise LeanRefused(f"Lean did not say which axioms `{name}` uses")
        axioms |= set(re.findall(r"[\w.]+", found[1] or ""))
    compiled = set(filter(_COMPILER_AXIOM.fullmatch, axioms)) if boxed else set()
    if others := axioms - _STANDARD_AXIOMS - compiled:
        raise LeanRefused(f"its proofs use {quote(min(others))}, which is none of Lean's own axioms")
    return LeanProof(tuple(statements), tuple(sorted(axioms)))


def _require_data(text: str, header: str) -> None:
    data = _DATA.match(text, len(header)) if text.startswith(header) else None
    end = data.end() if data else 0
    if end < len(text):
        line = text.count("\n", 0, end) + 1
        raise LeanRefused(f"{FOLDER}/{KIT}:{line} has {quote(text[end:].split()[0])}, where only data may stand")


def _built(files: dict[str, str], deadline: Deadline) -> str:
    """What the build prints. It runs in a folder of its own, on a copy of the library as the first run compiled it."""
    cache = user_cache_path("verify-gadgets", appauthor=False) / FOLDER
    compiled = cache / sha256(repr(library()).encode()).hexdigest()[:16]
    with writing_to(cache):
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as scratch:
            folder = Path(scratch)
            if compiled.is_dir():
                shutil.copytree(compiled, folder / _BUILT)
            for name, text in files.items():
                (folder / name).write_text(text, encoding="utf-8")
            status, printed = _run([find_lake(), "build", "--no-ansi"], folder, deadline)
            if all(any(folder.rglob(name)) for name in _LAST_OF_LIBRARY):
                with suppress(OSError):  # an earlier run has kept it
                    (folder / _BUILT).rename(compiled)
    if status == 0:
        return printed
    error = re.search(r"(?m)^error: (\w+\.lean):(\d+):\d+: (.*(?:\n  .*)?(?:\nis false)?)", printed)
    if error is None or error[1] not in (KIT, THEOREM, "Passes.lean"):
        last = error[0] if error else printed.strip().rpartition("\n")[2]
        raise Undecided(f"Lean could not finish; it must be version {VERSION}, and needs some 8 GB: {last}")
    raise LeanRefused(f"Lean does not accept {FOLDER}/{error[1]}:{error[2]}: {' '.join(error[3].split())}")


def _run(command: list[str], folder: Path, deadline: Deadline) -> tuple[int, str]:
    with subprocess.Popen(
        command, cwd=folder, encoding="utf-8", start_new_session=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as lake:
        try:
            while True:
                deadline.spend()
                with suppress(subprocess.TimeoutExpired):
                    printed, _ = lake.communicate(timeout=0.1)
                    return lake.returncode, printed
        finally:
            if lake.poll() is None:  # lake alone would leave its compilers running
                if os.name == "posix":
                    os.killpg(lake.pid, signal.SIGKILL)
                lake.kill()
