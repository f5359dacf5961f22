"""Changing files all at once or not at all. Whether they may be changed is for `output.py` to say."""

import glob
import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from gadgets.errors import InputError, Place
from gadgets.files import StrPath
from verify.runtime.interrupt import STOPPING, interrupt_held

Content = str | bytes | Iterable[str]  # text may come in pieces, since it can be larger than memory
_OPEN_AT_ONCE = 500  # Linux allows a process 1,024 files by default


def chunks_of(content: Content) -> Iterator[bytes]:
    """The bytes that a file with this content holds."""
    for part in [content] if isinstance(content, str | bytes) else content:
        yield part.encode(errors="replace") if isinstance(part, str) else part


@contextmanager
def writing_to(path: StrPath) -> Iterator[None]:
    """Turn a failure of the system in the block into a message about this output."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise InputError(f"cannot write here: {getattr(error, 'strerror', None) or error}", Place(str(path))) from None


def require_writable(path: StrPath) -> None:
    """Refuse a read-only file or folder. A file is replaced, and not written into, so the system would allow it."""
    if not (os.stat(path).st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) and os.access(path, os.W_OK)):
        raise InputError("this is read-only, and is left as it is", Place(str(path)))


class TemporaryFile:
    """A file that is being written. On Linux it has no name yet, so that not even `kill -9` leaves it behind."""

    def __init__(self, target: Path) -> None:
        """It lies beside the target, or beside the record of the target's folder."""
        self._path = target.with_name(f"{_prefix(target)}{os.urandom(6).hex()}.tmp")
        self._descriptor: int | None = None
        if hasattr(os, "O_TMPFILE") and os.path.isdir("/proc/self/fd"):
            with suppress(OSError):  # not every file system has such files
                self._descriptor = os.open(target.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)

    def write(self, chunks: Iterable[bytes]) -> None:
        """Give it all of its content."""
        with open(self._path, "xb") if self._descriptor is None else open(os.dup(self._descriptor), "wb") as file:
            file.writelines(chunks)

    def link(self) -> None:
        """Give it its temporary name, so that it need not stay open."""
        if self._descriptor is not None:
            # The path is absolute, so the descriptor is ignored; but without one, Python would link to the link.
            os.link(f"/proc/self/fd/{self._descriptor}", self._path, src_dir_fd=self._descriptor)
            os.close(self._descriptor)
            self._descriptor = None

    def replace(self, target: Path) -> None:
        """Put it in the target's place, with the target's permissions."""
        self.link()
        with suppress(FileNotFoundError):
            os.chmod(self._path, target.stat().st_mode)
        os.replace(self._path, target)

    def close(self) -> None:
        """Discard it, unless it has replaced its target."""
        if self._descriptor is not None:
            os.close(self._descriptor)
        self._path.unlink(missing_ok=True)


def _prefix(target: Path) -> str:
    return f".{target.name[:40]}.verify-gadgets-"


def remove_temporary_files(target: Path) -> None:
    """Remove what an earlier run left beside the target when it was killed."""
    for path in target.parent.glob(f"{glob.escape(_prefix(target))}*.tmp"):
        path.unlink(missing_ok=True)


def replace_file(path: StrPath, content: Content) -> None:
    """Write all of the content or, on any failure, leave the path as it was."""
    target = Path(os.path.realpath(path))
    with closing(TemporaryFile(target)) as file:
        file.write(chunks_of(content))
        file.replace(target)


def replace_files(record: Path, changes: list[tuple[Path, bytes | None]]) -> None:
    """Make these changes, in order, within the record's folder: all of them, or none. None removes a file.

    Every byte is written before the first file changes, and then no signal that can wait is heard until the last has.
    """
    remove_temporary_files(record)
    old = {path: path.read_bytes() if path.exists() else None for path, _ in changes}
    with ExitStack() as stack:
        files: list[tuple[Path, TemporaryFile | None]] = []
        for path, content in changes:
            file = None
            if content is not None:
                file = stack.enter_context(closing(TemporaryFile(record)))
                file.write([content])
                if len(files) >= _OPEN_AT_ONCE:
                    file.link()
            files.append((path, file))
        with interrupt_held(STOPPING):
            done: dict[Path, bytes | None] = {}
            try:
                for path, file in files:
                    if old[path] is None:  # so that a folder that is made for it goes again
                        done[path] = None
                    if file is None:
                        _remove(path, record.parent)
                    else:
                        path.parent.mkdir(parents=True, exist_ok=True)
                        file.replace(path)
                    done[path] = old[path]
            except BaseException:
                _restore(done, record.parent)
                raise


def _restore(contents: Mapping[Path, bytes | None], root: Path) -> None:
    """Undo changes, the last first. If that fails too, the record stays, and it knows the old and the new files."""
    with suppress(OSError):
        for path, content in reversed(list(contents.items())):
            if content is None:
                _remove(path, root)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                replace_file(path, content)


def _remove(path: Path, root: Path) -> None:
    """Remove a file, and the folders below the root that this leaves empty."""
    path.unlink(missing_ok=True)
    with suppress(OSError):
        for parent in path.relative_to(root).parents[:-1]:
            (root / parent).rmdir()


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other runs from changing the folder during the block. Windows has no such lock."""
    if os.name == "nt":
        yield
        return
    import fcntl  # noqa: PLC0415 (not on Windows)

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # some network file systems have none either
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
