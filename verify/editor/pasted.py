"""A bare grid from the clipboard, as a PDF, a spreadsheet or a LaTeX file gives it."""

import re

from gadgets.errors import InputError
from gadgets.formats import notation
from gadgets.formats.document import whole_file
from gadgets.formats.table import with_gaps
from gadgets.game.grid import HEX
from gadgets.game.variant import Variant
from gadgets.model.gadget import Flat
from verify.editor.outline import check_size


def read_pasted(text: str, variant: Variant) -> tuple[Flat, list[str]]:
    """The cells with their labels, and what the user should check. Empty cells lie outside."""
    text = "\n".join(text.replace("\u00a0", " ").splitlines())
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
    return Flat(board, labels), notes
