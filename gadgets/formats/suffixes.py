"""The ending of a file's name promises a format, and no output may break that promise."""

import os
from collections.abc import Collection

from gadgets.errors import InputError, Place
from gadgets.files import StrPath

_PROMISES = {
    "a gadget file": (".yaml", ".yml"),
    "a kit": (".kit",),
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
