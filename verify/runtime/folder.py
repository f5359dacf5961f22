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
    if len({path.startswith(CATALOG) for path in given}) > 1:  # where the catalog is installed must not show
        own = iter(
            mirrored([f for f in files if not f.startswith(CATALOG)], (p for p in given if not p.startswith(CATALOG)))
        )
        return [normpath(f"catalog/{f.removeprefix(CATALOG)}") if f.startswith(CATALOG) else next(own) for f in files]
    paths = [os.path.abspath(locate(path)) for path in given]
    root = os.path.commonpath([path if os.path.isdir(path) else os.path.dirname(path) for path in paths])
    return [PurePath(os.path.relpath(os.path.abspath(locate(file)), root)).as_posix() for file in files]


def renamed(path: str, suffix: str) -> str:
    return os.path.splitext(path)[0] + suffix


class Folder:
    """`mark` is text near the start of every file that we write, by which we know one later."""

    def __init__(self, root: StrPath, mark: str) -> None:
        self.root, self.mark = Path(root), mark.encode()

    def reserve(self, owners: Iterable[tuple[str, str]]) -> None:
        """Refuse now, before anything is written, if any of these names cannot be. Each comes with whose it is."""
        taken: dict[str, str] = {}
        folders: dict[str, str] = {}
        for name, owner in owners:
            same = name.casefold()  # on macOS and Windows, these are one file
            parents = [parent.as_posix() for parent in PurePath(same).parents[:-1]]
            if other := folders.get(same) or next((taken[key] for key in (same, *parents) if key in taken), None):
                raise InputError(
                    f"{other} and {owner} would both be written to {name}: rename one", Place(str(self.root))
                )
            taken[same] = owner
            folders.update(dict.fromkeys(parents, owner))
            if (path := self._path(name)) is None:
                raise InputError("this path leads through a link, and so perhaps outside", Place(str(self.root / name)))
            if os.path.lexists(path) and self.read(name) is None:
                raise InputError("verify-gadgets did not write this, and will not replace it", Place(str(path)))

    def _path(self, name: str) -> Path | None:
        parts = PurePath(name).parts
        if not parts or PurePath(name).anchor or ".." in parts or "\0" in name:
            return None
        steps = [self.root.joinpath(*parts[: at + 1]) for at in range(len(parts))]
        return None if any(map(os.path.islink, steps)) else steps[-1]

    def read(self, name: str) -> bytes | None:
        """The content of a file, if it is one of ours."""
        if (path := self._path(name)) and os.path.isfile(path):
            with suppress(OSError), open(path, "rb") as file:
                if self.mark in (head := file.read(_HEAD)):
                    return head + file.read()
        return None

    def write(self, name: str, content: str) -> str:
        path = self.root / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make this folder: {error.strerror}", Place(str(path.parent))) from None
        write_file(path, content)
        return str(path)

    def remove(self, name: str) -> None:
        if self.read(name) is not None:
            with suppress(OSError):
                os.unlink(self.root / name)
                for parent in PurePath(name).parents[:-1]:  # until one is not empty
                    os.rmdir(self.root / parent)
