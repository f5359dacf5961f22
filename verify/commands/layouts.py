"""From a file or a game ID to a layout."""

import os

from gadgets.errors import InputError, Place
from gadgets.files import StrPath, read_bytes, text_of
from gadgets.formats.layout import mbf, tatham
from gadgets.formats.markup import unfenced
from gadgets.formats.suffixes import suffix_of
from gadgets.model.layout import Layout
from verify.commands import choose

LAYOUT_FORMATS = ("mbf", "tatham")


def load_layout(source: StrPath, from_format: str | None = None) -> Layout:
    """The layout in a file, or in a game ID that stands in place of a path. `-` is standard input.

    `from_format` is `mbf` or `tatham`; without it, the file's name and content tell.
    """
    file = os.fspath(source)
    if from_format is not None:
        choose("format", from_format, LAYOUT_FORMATS)
    if from_format != "mbf" and tatham.is_id(file) and not os.path.exists(file):
        return tatham.read(file, None)
    data = read_bytes(file, stream=True)
    if from_format == "mbf" or (from_format is None and (suffix_of(file) in mbf.SUFFIXES or mbf.fits(data))):
        return mbf.read(data, file)
    text = unfenced(text_of(data, file, stream=True), file)
    if from_format is None and not tatham.is_id(text):
        message = "this is no layout, which is an MBF file or a game ID of Tatham's Mines; `solve` takes a position"
        raise InputError(message, Place(file, 1))
    return tatham.read(text, Place(file, text.count("\n", 0, len(text) - len(text.lstrip())) + 1))
