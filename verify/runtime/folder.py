"""An output folder that mirrors the gadgets' paths. Nothing is written outside it, or over a file that is not ours."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from posixpath import normpath

from gadgets.errors import InputError, Place
from gadgets.files import CATALOG, StrPath, locate, write_file

_HEAD = 200  # bytes at the start of a file, within which its mark stands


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


class Folder:
    """A folder of outputs. `mark` is text near the start of every file that we write, by which we know one later."""

    def __init__(self, root: StrPath, mark: str) -> None:
        self.root = Path(root)
        self.mark = mark.encode()

    def reserve(self, owners: Iterable[tuple[str, str]]) -> None:
        """Raise `InputError` now, before anything is written, if one of these files cannot be.

        Each pair is the name of a file and, for the message, what the file is written for.
        """
        file_owners: dict[str, str] = {}
        folder_owners: dict[str, str] = {}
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
            self._require_writable(name)

    def _require_writable(self, name: str) -> None:
        path = self._inside(name)
        if path is None:
            raise InputError("this path leads through a link, and so perhaps outside", Place(str(self.root / name)))
        if os.path.lexists(path) and self.read(name) is None:
            raise InputError("verify-gadgets did not write this, and will not replace it", Place(str(path)))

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

    def read(self, name: str) -> bytes | None:
        """The content of a file, if it is one of ours."""
        path = self._inside(name)
        if path is None or not os.path.isfile(path):
            return None
        with suppress(OSError), open(path, "rb") as file:
            head = file.read(_HEAD)
            if self.mark in head:
                return head + file.read()
        return None

    def write(self, name: str, content: str) -> str:
        """Write a file whose name `reserve` has accepted, and return its path."""
        path = self.root / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make this folder: {error.strerror}", Place(str(path.parent))) from None
        write_file(path, content)
        return str(path)

    def remove(self, name: str) -> None:
        """Remove a file if it is one of ours, and the folders that this leaves empty."""
        if self.read(name) is not None:
            with suppress(OSError):
                os.unlink(self.root / name)
                for parent in PurePath(name).parents[:-1]:  # until one is not empty
                    os.rmdir(self.root / parent)
