"""A bare drawing: a file that has the rows of a board, and none of the keys of a gadget file."""

import re

from gadgets import files, limits
from gadgets.errors import InputError, Place, listed, quote
from gadgets.formats import notation
from gadgets.formats.claim import is_keyword
from gadgets.formats.document import whole_file
from gadgets.formats.table import read_table, with_gaps
from gadgets.game.grid import SQUARE
from gadgets.game.variant import classic
from gadgets.model.gadget import Gadget

_KEY = re.compile(r"""\w["']? *:""")


def is_drawing(text: str) -> bool:
    """Whether the text has no key, and does not start as a YAML comment, list or document does."""
    return _KEY.search(text) is None and text.lstrip()[:1] not in ("", "#", "-")


def read_drawing(text: str, file: str) -> Gadget:
    """The drawing as a gadget on the square grid. It gives its ports no direction, so all of them are inputs."""
    table = with_gaps(read_table(whole_file(text, file), "board"))
    board, labels = notation.board_in(table, classic(SQUARE))
    ports: dict[str, str] = {}
    for cell, label in labels.items():
        if not label.port:
            continue
        name = quote(label.name)
        if label.name in ports:
            raise InputError(f"port {name} is drawn twice: write the other cell as {name}", table.place_of(cell))
        if is_keyword(label.name):
            raise InputError(f"{name} cannot name a port: it is a word of the claim language", table.place_of(cell))
        if len(ports) >= limits.PORTS:
            raise InputError(f"the gadget has more than the limit of {limits.PORTS:,} ports", table.place_of(cell))
        ports[label.name] = "in"
    return Gadget(name=files.stem(file), file=file, board=board, labels=labels, ports=ports, cell_place=table.place_of)


def refusal(text: str, file: str) -> InputError:
    """What a drawing lacks to be a gadget file."""
    try:
        names = list(read_drawing(text, file).ports)
    except InputError:
        message = "a gadget file is a mapping of `key: value` pairs, such as `board: |` above the indented rows"
        return InputError(message, Place(file, 1, 1))
    ports = "`ports`, after marking each on the board as in `[x]`"
    if names:
        ports = f"`ports`, with `in` or `out` for each of {listed(map(quote, names))}"
    return InputError(
        f"this is a bare drawing: write `board: |` above it and indent its rows; then add {ports}; "
        "and add a `claim`, which `verify-gadgets show` suggests",
        Place(file, 1, 1),
    )
