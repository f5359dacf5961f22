"""From files and text to gadgets, and back."""

from gadgets.files import StrPath
from gadgets.formats import gadget_file
from gadgets.model.gadget import Gadget


def load(path: StrPath) -> Gadget:
    """Read a gadget file, flattening its parts if it has any. Raises `InputError` if it cannot be used."""
    return gadget_file.load(path)


def loads(text: str, *, file: str = "gadget.yaml") -> Gadget:
    """The same, from the text of a gadget file. Messages name `file`, and relative paths start beside it."""
    return gadget_file.parse(text, file)
