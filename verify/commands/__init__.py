"""One function for each command. These raise and return; only `verify.cli` prints and exits."""

from collections.abc import Collection

from gadgets.errors import InputError, unknown
from gadgets.files import StrPath
from gadgets.formats import gadget_file
from gadgets.model.gadget import Gadget


def as_gadget(source: StrPath | Gadget) -> Gadget:
    return source if isinstance(source, Gadget) else gadget_file.load(source)


def choose(what: str, word: str, choices: Collection[str]) -> str:
    if word not in choices:
        raise InputError(unknown(what, word, choices))
    return word
