"""Where the output for each gadget goes within a folder."""

import os
from collections.abc import Iterable, Sequence
from pathlib import PurePath
from posixpath import normpath

from gadgets.files import CATALOG, locate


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
