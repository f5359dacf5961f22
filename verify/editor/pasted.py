"""A bare grid from the clipboard, as a PDF, a spreadsheet or a LaTeX file gives it."""

import re
from collections.abc import Iterable

from gadgets.errors import InputError, quote
from gadgets.formats import notation
from gadgets.formats.document import whole_file
from gadgets.formats.table import with_gaps
from gadgets.game.grid import HEX
from gadgets.game.label import Label
from gadgets.game.variant import Variant
from gadgets.model.gadget import Flat
from verify.editor.outline import check_size

_LOOSE_PRIME = re.compile(r"(?<=\w) (['’′])")  # a PDF sets a superscript apart from its letter
_DOTS = re.compile(r"· ?· ?·|[…⋯⋮]")  # with which a figure says that a wire goes on


def read_pasted(text: str, variant: Variant) -> tuple[Flat, list[str]]:
    """The cells with their labels, and what the user should check. Empty cells lie outside."""
    text = "\n".join(text.replace("\u00a0", " ").splitlines())
    text = _LOOSE_PRIME.sub(r"\1 ", text)
    text, dots = _DOTS.subn(".", text)
    known = notation.known_tokens(variant, blanks=True)
    try:
        table = notation.table_of(whole_file(text, "clipboard"), variant)
        if re.fullmatch(r"[0-9*?.\s]*", text) and not known.keys() >= set(text.split()):
            table = table.packed()
        table = with_gaps(table, staggered=variant.grid is HEX)
        if table:
            check_size(len(table), table.width)
        board, labels = notation.board_in(table, variant, known)
        if variant.grid is HEX:
            notation.refuse_shifted(table)
    except InputError as error:
        line = f"line {error.line}: " if error.line and "\n" in text else ""
        raise InputError(f"nothing was written: {line}{error.message}") from None
    notes = []
    if table.separator is None and table.pitch is None and len(set(table.lengths)) > 1:
        notes.append("The rows differ in length, and each begins at the left. If empty cells were lost, put in `.`.")
    if dots:
        notes.append("Each ellipsis was read as one cell outside.")
    if name := _with_zero_for_prime(labels.values()):
        zero, prime = quote(f"{name}0"), quote(f"{name}'")
        notes.append(f"{zero} is a label of its own. A PDF may give that for {prime}.")
    return Flat(board, labels), notes


def _with_zero_for_prime(labels: Iterable[Label]) -> str | None:
    """A name that also occurs with a 0 after it. TeX's fonts have the prime where others have that digit."""
    names = {label.name for label in labels}
    return min((name for name in names if f"{name}0" in names), default=None)
