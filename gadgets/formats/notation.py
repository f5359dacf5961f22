"""Board notation: one row a line, one token a cell."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import islice, pairwise, repeat

from gadgets import limits
from gadgets.errors import InputError, Place, quote
from gadgets.formats.document import Node
from gadgets.formats.table import Table, read_table
from gadgets.game import lanes
from gadgets.game.board import BLANK, COVERED, HIDDEN, MINE, NUMBER, OUTSIDE, TOKENS, Board
from gadgets.game.grid import HEX, Cell
from gadgets.game.label import Label, read_label
from gadgets.game.variant import Variant

CHARACTERS = "".join(TOKENS.get(kind, " ")[0] for kind in range(256)).encode()  # where every clue has one digit
_OTHER_SPELLINGS = dict.fromkeys("●⬤∗", MINE) | {"": OUTSIDE}
_OTHER = 255  # a token that must be a label
_WIDEST = 5  # characters that a column of a hex board is padded to

Spans = list[tuple[int, int]]  # where each of the first tokens of a line starts and ends


def read_board(node: Node, variant: Variant, blanks: bool = False) -> tuple[Board, dict[Cell, Label]]:
    """The board in a block of text, with its labels. With `blanks`, it may have cells that are still to be designed."""
    table = table_of(node, variant)
    board, labels = board_in(table, variant, known_tokens(variant, blanks))
    if variant.grid is HEX:
        refuse_shifted(table)
    return board, labels


def table_of(node: Node, variant: Variant, symbols: Collection[str] = (), form: str | None = None) -> Table:
    """The text of a board as rows of tokens. `symbols` are further characters that stand for cells."""
    if variant.has_hidden_cells:  # so that a row of them is not taken for the rule under a Markdown header
        symbols = [*symbols, TOKENS[HIDDEN]]
    return read_table(node, "board", staggered=variant.grid is HEX, symbols=symbols, form=form)


def board_in(table: Table, variant: Variant, known: Mapping[str, int] | None = None) -> tuple[Board, dict[Cell, Label]]:
    """The board in a table, with its labels. `known` gives the kind of each token that is no label."""
    height = len(table)
    if not height:
        raise table.node.error("the board is empty")
    known = known or known_tokens(variant)
    rows = []
    labels = {}
    for row, tokens in enumerate(table):
        if height * len(tokens) > limits.CELLS:
            raise table.node.error(f"the board has more than the limit of {limits.CELLS:,} cells")
        kinds = bytes(map(known.get, tokens, repeat(_OTHER)))
        if _OTHER in kinds:
            for column in lanes.nonzero(lanes.among(kinds, [_OTHER])):
                label = read_label(tokens[column])
                if label is None:
                    raise InputError(refusal(tokens[column], variant), table.place_of((row, column)))
                labels[row, column] = label
            kinds = kinds.replace(bytes([_OTHER]), bytes([COVERED]))
        rows.append(kinds)
    return Board.from_rows(variant, rows), labels


@lru_cache
def known_tokens(variant: Variant, blanks: bool = False) -> dict[str, int]:
    """The kind of each token that is not a label."""
    kinds = {*variant.numbers, MINE, COVERED, OUTSIDE}
    if variant.has_hidden_cells:
        kinds.add(HIDDEN)
    if blanks:
        kinds |= {BLANK, NUMBER}
    return {variant.tokens[kind]: kind for kind in sorted(kinds)} | _OTHER_SPELLINGS


def refusal(token: str, variant: Variant) -> str:
    """Why this token is no cell of a board."""
    longest = max(2, *(len(variant.tokens[clue]) for clue in variant.numbers))
    if re.fullmatch("0|[1-9][0-9]*", token) and len(token) <= longest:
        if variant.shows_count:
            return f"the clue {token} is too large: a cell of {variant} has {variant.degree} neighbours"
        return f"there is no clue {token} on {variant}, whose clues are {variant.numbers_in_words}"
    if token == "-":
        return "unknown token `-`: write `?` for a covered cell, or add `variant: hidden` for a safe one with no number"
    if token in ("_", "_n"):
        return f"`{token}` is a cell that is still to be designed: fill it in, or let `verify-gadgets design` do so"
    if re.fullmatch(r"[0-9*?.]{2,}", token):
        return f"unknown token {quote(token)}: put a space between cells"
    return (
        f"unknown token {quote(token)}: a cell is a clue, `*`, `?`, `.`, a label such as `x'` or a port such as `[x]`"
    )


def refuse_shifted(table: Table) -> None:
    """Raise if a hex board was drawn with its even rows shifted, since it would be read as another board."""
    if table.separator is None and _even_rows_shifted(table.lines):
        raise InputError(
            "the indentation shows the even rows shifted, but on the hex grid the odd rows (1, 3, ...) sit half a "
            "cell to the right: add a row of `.` on top, or indent the odd rows",
            table.place_of((0, 0)),
        )


def _even_rows_shifted(lines: list[str]) -> bool:
    """Each pair of an even and an odd row votes for the one that is indented further. A tie counts as a shift."""
    spans = {
        row: [token.span() for token in islice(re.finditer(r"\S+", line.expandtabs()), 8)]
        for row, line in enumerate(lines)
        if line.replace(".", "").strip()  # a row of only `.` is padding, whose indentation shows nothing
    }
    for_even = for_odd = 0
    for upper, lower in pairwise(spans):
        if upper % 2 == lower % 2:
            continue
        even, odd = (spans[upper], spans[lower]) if upper % 2 == 0 else (spans[lower], spans[upper])
        if _right_aligned(even, odd):
            continue
        if even[0][0] > odd[0][0]:
            for_even += 1
        elif even[0][0] < odd[0][0]:
            for_odd += 1
    return for_even > 0 and for_even >= for_odd


def _right_aligned(one: Spans, other: Spans) -> bool:
    return min(len(one), len(other)) > 2 and all(a[1] == b[1] for a, b in zip(one, other, strict=False))


def place_of(node: Node, variant: Variant, cell: Cell) -> Place:
    """Where a cell of the board that `read_board` reads stands in the file."""
    return table_of(node, variant).place_of(cell)


def write_board(board: Board, labels: Mapping[Cell, Label]) -> str:
    """The text that `read_board` reads, in aligned columns."""
    rows = [[board.variant.tokens[kind] for kind in board.row(row)] for row in range(board.rows)]
    for (row, column), label in labels.items():
        rows[row][column] = str(label)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    shift = ""
    if board.grid is HEX:  # its shape shows only if all columns have one odd width, and odd rows move by half of it
        width = min(max(widths), _WIDEST) | 1
        widths = [width] * len(widths)
        shift = " " * (width // 2 + 1)
    lines = [" ".join(map(str.ljust, tokens, widths)).rstrip() + "\n" for tokens in rows]
    return "".join(shift + line if row % 2 else line for row, line in enumerate(lines))
