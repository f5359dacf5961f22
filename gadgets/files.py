"""Finding and reading files, and what the ending of a file's name promises."""

import io
import json
import os
import stat
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache

from gadgets import limits
from gadgets.errors import InputError, Place

StrPath = str | os.PathLike[str]
CATALOG = "catalog:"
SUFFIXES = (".yaml", ".yml")
KIT_SUFFIX = ".kit"
RULE_SUFFIX = ".rule"
Stamps = dict[str, tuple[int, ...] | None]  # for each path, the `stamp` that it had
_stamps: ContextVar[tuple[Stamps, ...]] = ContextVar("stamps", default=())  # of each block that is collecting


def stamp(path: str) -> tuple[int, ...] | None:
    """A value that changes when a file or a folder does. It is None if there is none."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


@contextmanager
def stamping() -> Iterator[Stamps]:
    """Collect the stamp of every path that the block looks for, as it was before it was first read."""
    stamps: Stamps = {}
    token = _stamps.set((*_stamps.get(), stamps))
    try:
        yield stamps
    finally:
        _stamps.reset(token)


def _stamped(path: str) -> str:
    for stamps in _stamps.get():
        if path not in stamps:
            stamps[path] = stamp(path)
    return path


def was_read(file: StrPath) -> bool:
    """Whether a block that is collecting stamps has read this file, by any of its paths."""
    for path in (path for stamps in _stamps.get() for path, found in stamps.items() if found):
        with suppress(OSError):
            if os.path.samefile(path, file):
                return True
    return False


def locate(path: str) -> str:
    """The path on disk: `catalog:` names the catalog in the package, or beside it in a checkout."""
    if path.startswith(CATALOG):
        path = os.path.join(_catalog(), path.removeprefix(CATALOG).lstrip("/"))
    return _stamped(path)


@cache
def _catalog() -> str:
    package = os.path.dirname(os.path.abspath(__file__))
    root = os.path.join(package, "catalog")
    return root if os.path.isdir(root) else os.path.join(os.path.dirname(package), "catalog")


def stem(path: str) -> str:
    """A file's name without its folder and its suffix."""
    return os.path.splitext(os.path.basename(path.removeprefix(CATALOG).rstrip("/")))[0]


def beside(file: str, reference: str) -> str:
    """The path that `reference` means when it is written in `file`."""
    if reference.startswith(CATALOG):
        return reference
    prefix = CATALOG if file.startswith(CATALOG) else ""
    return prefix + os.path.join(os.path.dirname(file.removeprefix(prefix)), reference)


def find_files(path: str, what: str = "gadget", suffixes: tuple[str, ...] = SUFFIXES) -> list[str]:
    """A file itself, or the files under a folder in a fixed order. Hidden files and folders are skipped."""
    root = locate(path)
    if not os.path.isdir(root):
        return [path]

    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read this folder: {error.strerror}", Place(error.filename))

    found = []
    seen = set()
    for folder, folders, names in os.walk(root, onerror=refuse, followlinks=True):
        real = os.path.realpath(_stamped(folder))
        if real in seen:  # a link back to a folder that is done
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        below = folder[len(root) :].lstrip(os.sep)
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith("."):
                inner = os.path.join(below, name)
                found.append(path + inner if path == CATALOG else os.path.join(path, inner))
    if not found:
        raise InputError(f"no {what} here: this folder holds no {' or '.join(suffixes)} file", Place(path))
    return found


def is_rule(path: object) -> bool:
    """Whether this is the path of a rule file."""
    return isinstance(path, str | os.PathLike) and os.fspath(path).lower().endswith(RULE_SUFFIX)


def read_text(path: str, stream: bool = False, kit: bool = False, rule: bool = False) -> str:
    """A file's text, whichever Unicode encoding and line ending it was saved with.

    With `stream`, the file may also be gzipped, or a pipe, or `-` for standard input; and a stray byte, as in a
    comment, becomes U+FFFD. A `.kit` file is refused unless a `kit` is wanted, and likewise a `rule`.
    """
    return text_of(read_bytes(path, stream, kit, rule), path, stream)


def read_bytes(path: str, stream: bool = False, kit: bool = False, rule: bool = False) -> bytes:
    """The bytes of a file that `read_text` would take."""
    if "\n" in path and not os.path.exists(path):
        raise InputError("this is the text of a file, where its path is needed: read it with `verify.loads` first")
    if path.lower().endswith(KIT_SUFFIX) and not kit:
        raise InputError("this is a kit, which only `theorem`, `check`, `report` and `compile --kit` take", Place(path))
    if is_rule(path) and not rule:
        advice = "name it in `--variant` or `variant`, or see it with `show`, which in Python is `show_rule`"
        raise InputError(f"this is a rule, and has no board: {advice}", Place(path))
    try:
        where: str | int = 0 if stream and path == "-" else locate(path)
        if where == 0:
            _stamped("/dev/stdin")  # it may be a file that is also the output
        status = os.stat(where)
        is_file = stat.S_ISREG(status.st_mode)
        if not (stream or is_file):  # in a folder, a pipe or a device could block for ever
            raise InputError("this is a folder, a pipe or a device, where one file is needed", Place(path))
        most = min(status.st_size, limits.FILE_BYTES) if is_file else limits.FILE_BYTES
        with open(where, "rb", closefd=where != 0) as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read the file: {getattr(error, 'strerror', None) or error}", Place(path)) from None
    return _within_limit(data, path)


def text_of(data: bytes, path: str, stream: bool = False) -> str:
    """The text in a file's bytes, as `read_text` gives it."""
    if stream and data.startswith(b"\x1f\x8b"):
        data = _within_limit(_unzipped(data, path), path)
    return _decode(data, path, "replace" if stream else "strict").replace("\r\n", "\n").replace("\r", "\n")


def _within_limit(data: bytes, path: str) -> bytes:
    if len(data) > limits.FILE_BYTES:
        raise InputError(f"the file is larger than the limit of {limits.FILE_BYTES >> 20} MiB", Place(path))
    return data


def _unzipped(data: bytes, path: str) -> bytes:
    import gzip  # noqa: PLC0415 (slow to import)
    import zlib  # noqa: PLC0415 (slow to import)

    try:
        return gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.FILE_BYTES + 1)
    except (EOFError, OSError, zlib.error) as error:
        raise InputError(f"cannot read the file: its gzip data is damaged: {error}", Place(path)) from None


def _decode(data: bytes, path: str, errors: str) -> str:
    encoding = json.detect_encoding(data)  # UTF-8, UTF-16 or UTF-32
    try:
        text = data.decode(encoding, errors)
    except UnicodeDecodeError as error:
        if b"\0" in data or not encoding.startswith("utf-8"):
            raise InputError("this is a binary file, not text", Place(path, 1)) from None
        message = f"byte 0x{error.object[error.start]:02x} is not UTF-8: save the file as UTF-8 text"
        raise InputError(message, Place(path, error.object.count(b"\n", 0, error.start) + 1)) from None
    if "\0" in text:
        raise InputError("this is a binary file, not text", Place(path, 1))
    return text.lstrip("\ufeff")


_PROMISES = {
    "a gadget file": (".yaml", ".yml"),
    "a kit": (".kit",),
    "a rule": (".rule",),
    "JSON": (".json",),
    "a table": (".csv", ".tsv", ".xls", ".xlsx", ".ods"),
    "TeX": (".tex", ".tikz"),
    "a document": (".pdf", ".ps", ".html", ".htm", ".xml"),
    "an SVG picture": (".svg",),
    "a PNG picture": (".png",),
    "another kind of picture": (".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".eps"),
    "compressed data": (".gz", ".svgz", ".bz2", ".xz", ".zst", ".zip", ".tgz", ".7z"),
    "DIMACS": (".cnf", ".dimacs"),
    "SMT-LIB": (".smt2",),
    "MiniZinc": (".mzn", ".dzn"),
    "a JSMinesweeper position": (".mine",),
    "an MBF layout": (".mbf", ".abf"),
}


def suffix_of(file: StrPath) -> str:
    """The ending of a file's name, with its dot, in lower case."""
    return os.path.splitext(file)[1].lower()


def refuse_misleading_name(file: StrPath | None, fitting: Collection[str]) -> None:
    """Raise `InputError` if an output's name promises a format, and its suffix is not one of the fitting ones."""
    if file is None or suffix_of(file) in fitting:
        return
    for promise, suffixes in _PROMISES.items():
        if suffix_of(file) in suffixes:
            message = f"this name promises {promise}, which the output is not: end it in {' or '.join(fitting)}"
            raise InputError(message, Place(os.fspath(file)))
