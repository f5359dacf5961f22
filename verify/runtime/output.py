"""The one writer of output: a file or a folder that is checked before the work starts, and again as it is written.

It never replaces a file that the run has read, a read-only file, or one that it wrote and someone has since changed.
To know the last, it records a digest of all that it writes.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from hashlib import sha256
from pathlib import Path, PurePath
from posixpath import normpath
from typing import NamedTuple
from urllib.parse import quote, unquote

from gadgets.errors import InputError, Place
from gadgets.files import CATALOG, StrPath, locate, was_read
from verify.runtime import atomic
from verify.runtime.atomic import Content, require_writable, writing_to

_HEAD = 200  # bytes at the start of a file, within which its mark stands
_CHANGED = "this has been changed since verify-gadgets wrote it: move or remove it, or write elsewhere"
_UNKNOWN = "verify-gadgets did not write this, or has no record of it: move or remove it, or write elsewhere"


def state_folder() -> Path:
    """Where verify-gadgets keeps what it must remember between this user's runs."""
    from platformdirs import user_state_path  # noqa: PLC0415 (slow to import)

    return user_state_path("verify-gadgets", appauthor=False)


def _digest(content: bytes) -> str:
    return sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]  # git may have changed the line ends


def _require_replaceable(path: Path) -> None:
    if path.is_dir():
        raise InputError("this is a folder, where a file is to be written", Place(str(path)))
    if was_read(path):
        raise InputError("the output would replace this file, which is an input: write elsewhere", Place(str(path)))
    require_writable(path)


class OutputFile:
    """One file that the user has named. Its record lies in the user's state folder, so that nothing lies beside it."""

    def __init__(self, path: StrPath) -> None:
        self.path = Path(path)
        self._target = Path(os.path.realpath(path))
        self._record = state_folder() / "written" / _digest(os.fsencode(self._target))
        self.check()

    def check(self) -> None:
        """Raise `InputError` if the file may not be written. Call it again once the inputs have been read."""
        with writing_to(self.path):
            if not self._is_stream():
                self._accepted_digests()

    def _is_stream(self) -> bool:
        return self.path.exists() and not self.path.is_file() and not self.path.is_dir()

    def _accepted_digests(self) -> list[str]:
        """The digest of the file as it is, if we wrote it. Raises `InputError` if it may not be replaced."""
        if not self._target.parent.is_dir():
            raise InputError("cannot write here: there is no such folder", Place(str(self.path)))
        require_writable(self._target.parent)
        if not self.path.exists():
            return []
        _require_replaceable(self.path)
        if not (os.path.isfile(self._record) and self.path.stat().st_size):
            return []
        digest = sha256()
        with open(self.path, "rb") as file:
            for chunk in iter(lambda: file.read(1 << 20), b""):
                digest.update(chunk)
        if digest.hexdigest() not in self._record.read_text(encoding="ascii").split():
            raise InputError(_CHANGED, Place(str(self.path)))
        return [digest.hexdigest()]

    def write(self, content: Content) -> None:
        """Write all of the content or, on any failure, leave the file as it was."""
        digest = sha256()

        def chunks() -> Iterator[bytes]:
            for chunk in atomic.chunks_of(content):
                digest.update(chunk)
                yield chunk

        with writing_to(self.path):
            if self._is_stream():  # a device or a pipe must not be replaced
                with open(self.path, "wb") as stream:
                    stream.writelines(chunks())
                return
            atomic.remove_temporary_files(self._target)
            with closing(atomic.TemporaryFile(self._target)) as file:
                file.write(chunks())
                digests = [digest.hexdigest(), *self._accepted_digests()]  # either stays, if the run is killed
                with suppress(OSError):  # a user with no home folder can still write
                    self._record.parent.mkdir(parents=True, exist_ok=True)
                    atomic.replace_file(self._record, " ".join(digests))
                file.replace(self._target)


def output_files(*paths: StrPath | None) -> list[OutputFile]:
    """The files that were asked for. Raises `InputError` if one may not be written, or two are the same."""
    files = [OutputFile(path) for path in paths if path is not None]
    if len({os.path.realpath(file.path) for file in files}) < len(files):
        raise InputError("each output needs a file of its own", Place(str(files[-1].path)))
    return files


def marked(mark: str) -> Callable[[str, bytes], bool]:
    """Adopts a file that has this text near its start."""
    return lambda _, content: mark.encode() in content[:_HEAD]


class _Recorded(NamedTuple):
    digests: tuple[str, ...]  # the file's; while the folder changes, its old and its new one
    source: str = ""  # what it was made from


class OutputFolder:
    """A folder of generated files, which a hidden file in it lists. Whatever else it holds is left alone.

    Earlier releases kept no digests. `adopts` says, from a file's name and content, whether such a one may be replaced.
    """

    def __init__(self, root: StrPath, record: str, adopts: Callable[[str, bytes], bool] | None = None) -> None:
        self.root = Path(root)
        self.record = record
        self._adopts = adopts
        self._recorded = self._read_record()

    @property
    def sources(self) -> dict[str, str]:
        """The name of each generated file, and what it was made from if that was given."""
        return {name: recorded.source for name, recorded in self._recorded.items()}

    def read(self, name: str) -> bytes | None:
        """The content of a file, whoever wrote it; or None if there is none."""
        path = self._inside(name)
        if path is None or not os.path.isfile(path):
            return None
        with writing_to(path):
            return path.read_bytes()

    def differs(self, name: str, content: str | None) -> bool:
        """Whether the file is not as it would be written, or is there and would be removed."""
        saved = self.read(name)
        if saved is None or content is None:
            return saved is not None or content is not None
        return _digest(saved) != _digest(content.encode(errors="replace"))

    def reserve(self, owners: Iterable[tuple[str, str]]) -> None:
        """Raise `InputError` if one of these files may not be written or removed.

        Each pair is the name of a file and, for the message, what the file is written for.
        """
        file_owners: dict[str, str] = {}
        folder_owners: dict[str, str] = {}
        with writing_to(self.root):
            self._require_folder_for(self.root / self.record)
            for name, owner in owners:
                key = name.casefold()  # on macOS and Windows, names that differ only in case are one file
                parents = [parent.as_posix() for parent in PurePath(key).parents[:-1]]
                rivals = [file_owners[path] for path in (key, *parents) if path in file_owners]
                if key in folder_owners:
                    rivals.insert(0, folder_owners[key])
                if rivals:
                    message = f"{rivals[0]} and {owner} would both be written to {name}: rename one"
                    raise InputError(message, Place(str(self.root)))
                file_owners[key] = owner
                folder_owners.update(dict.fromkeys(parents, owner))
                self.require_ours(name)

    def require_ours(self, *names: str) -> None:
        """Raise `InputError` unless each of these files is missing, or is as we wrote it and may be replaced."""
        for name in names:
            path = self._inside(name)
            if path is None:
                raise InputError("this path leads through a link, and so perhaps outside", Place(str(self.root / name)))
            with writing_to(path):
                self._require_folder_for(path)
                if path.exists():
                    _require_replaceable(path)
                    if not self.is_ours(name):
                        raise InputError(_CHANGED if name in self._recorded else _UNKNOWN, Place(str(path)))

    def is_ours(self, name: str) -> bool:
        """Whether the file is there, as we wrote it."""
        content = self.read(name)
        if content is None:
            return False
        if name in self._recorded and self._recorded[name].digests:
            return _digest(content) in self._recorded[name].digests
        return self._adopts is not None and self._adopts(name, content)

    def _require_folder_for(self, path: Path) -> None:
        nearest = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
        if not nearest.is_dir():
            raise InputError(f"cannot write here: {nearest.name} is not a folder", Place(str(path.parent)))
        require_writable(nearest)

    def update(self, files: Mapping[str, str | None], sources: Mapping[str, str] | None = None) -> None:
        """Write these files and remove those that are None: all of them or, on any failure, none."""
        if not self.root.exists() and all(content is None for content in files.values()):
            return
        with writing_to(self.root):
            self._require_folder_for(self.root / self.record)
            self.root.mkdir(parents=True, exist_ok=True)
            with atomic.locked(self.root):
                self._recorded = self._read_record()  # another run may have added to it
                changed = {name: content for name, content in files.items() if self.differs(name, content)}
                self.require_ours(*changed)
                self._replace(changed, self._record_of(files, sources or {}))

    def _record_of(self, files: Mapping[str, str | None], sources: Mapping[str, str]) -> dict[str, _Recorded]:
        recorded = {name: entry for name, entry in self._recorded.items() if name not in files}
        for name, content in files.items():
            if content is not None:
                recorded[name] = _Recorded((_digest(content.encode(errors="replace")),), sources.get(name, ""))
        return recorded

    def _replace(self, changed: Mapping[str, str | None], after: dict[str, _Recorded]) -> None:
        if not changed and after == self._recorded:
            return
        # The record goes first too, with the old and the new digests, so that a run that is killed disowns no file.
        between = self._recorded | after
        for name in changed:
            if name in after and (old := self.read(name)) is not None:
                between[name] = after[name]._replace(digests=(*after[name].digests, _digest(old)))
        record = self.root / self.record
        removed = [(self.root / name, None) for name, text in changed.items() if text is None]
        written = [
            (self.root / name, text.encode(errors="replace")) for name, text in changed.items() if text is not None
        ]
        atomic.replace_files(record, [(record, _text(between)), *removed, *written, (record, _text(after))])
        self._recorded = after

    def _read_record(self) -> dict[str, _Recorded]:
        recorded = {}
        for line in (self.read(self.record) or b"").decode("ascii", "replace").splitlines():
            name, digests, source = (unquote(word, errors="surrogateescape") for word in [*line.split(" "), "", ""][:3])
            if not line.startswith("#") and self._inside(name):
                recorded[name] = _Recorded(tuple(digests.replace(",", " ").split()), source)
        return recorded

    def _inside(self, name: str) -> Path | None:
        """The path with this name, or None if it could lie outside the folder."""
        parts = PurePath(name).parts
        if not parts or PurePath(name).anchor or ".." in parts or "\0" in name:
            return None
        path = self.root
        for part in parts:
            path /= part
            if os.path.islink(path):
                return None
        return path


def _text(recorded: Mapping[str, _Recorded]) -> bytes | None:
    lines = ["# Written by verify-gadgets, which replaces a file here only while it has the digest beside its name."]
    for name, (digests, source) in sorted(recorded.items()):
        words = (quote(word, safe="/,:", errors="surrogateescape") for word in (name, ",".join(digests), source))
        lines.append(" ".join(words).rstrip())
    return "\n".join([*lines, ""]).encode() if recorded else None


def mirrored(files: Sequence[str], given: Iterable[str]) -> list[str]:
    """Each file's path from the deepest folder that holds all the given paths, written with `/`."""
    given = list(given)
    own_paths = [path for path in given if not path.startswith(CATALOG)]
    if len(own_paths) in (0, len(given)):
        root = _common_folder(given)
        return [_relative(file, root) for file in files]
    # The catalog gets a folder of its own, since where it is installed must not show.
    root = _common_folder(own_paths)
    return [
        normpath(f"catalog/{file.removeprefix(CATALOG)}") if file.startswith(CATALOG) else _relative(file, root)
        for file in files
    ]


def _common_folder(paths: Iterable[str]) -> str:
    absolute = [os.path.abspath(locate(path)) for path in paths]
    return os.path.commonpath([path if os.path.isdir(path) else os.path.dirname(path) for path in absolute])


def _relative(file: str, root: str) -> str:
    return PurePath(os.path.relpath(os.path.abspath(locate(file)), root)).as_posix()


def renamed(path: str, suffix: str) -> str:
    """The path with another suffix."""
    return os.path.splitext(path)[0] + suffix
