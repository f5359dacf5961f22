"""Board notation: one row a line, one token a cell."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice, pairwise, repeat

from gadgets import limits
from gadgets.errors import InputError, Place, quote
from gadgets.formats.document import Node
from gadgets.game.board import BLANK, COVERED, MINE, NUMBER, OUTSIDE, TOKENS, Board
from gadgets.game.grid import HEX, Cell, Grid
from gadgets.game.label import Label, read_label
from gadgets.game.lanes import nonzero
from gadgets.game.variant import classic

_KINDS = {token: kind for kind, token in TOKENS.items()} | dict.fromkeys("●⬤∗", MINE)
CHARACTERS = "".join(TOKENS.get(kind, " ")[0] for kind in range(256)).encode()  # where every clue has one digit
_OTHER = 255


def read_board(node: Node, grid: Grid, blanks: bool = False) -> tuple[Board, dict[Cell, Label]]:
    lines = [line for line in node.block("board").split("\n") if line and not line.isspace()]
    if not lines:
        raise node.error("the board is empty")
    known = known_tokens(grid, blanks)
    rows, labels, columns = [], {}, 0
    for row, line in enumerate(lines):
        tokens = line.split()
        columns = max(columns, len(tokens))
        if len(lines) * columns > limits.CELLS:
            raise node.error(f"the board has more than the limit of {limits.CELLS:,} cells")
        kinds = bytes(map(known.get, tokens, repeat(_OTHER)))
        if _OTHER in kinds:
            for column in nonzero(kinds.translate(_IS_OTHER)):
                label = read_label(tokens[column])
                if label is None:
                    raise InputError(_refusal(tokens[column], grid), place_of(node, (row, column)))
                labels[row, column] = label
            kinds = kinds.translate(_OTHER_COVERED)
        rows.append(kinds)
    if grid is HEX:
        refuse_shifted(node)
    return Board.from_rows(classic(grid), rows), labels


_IS_OTHER = bytes(255) + b"\1"
_OTHER_COVERED = bytes(range(255)) + bytes([COVERED])


@lru_cache
def known_tokens(grid: Grid, blanks: bool) -> dict[str, int]:
    kinds = {*range(classic(grid).degree + 1), MINE, COVERED, OUTSIDE, *(BLANK, NUMBER) * blanks}
    return {token: kind for token, kind in _KINDS.items() if kind in kinds}


def _refusal(token: str, grid: Grid) -> str:
    if re.fullmatch("[1-9][0-9]?", token):
        return f"the clue {token} is too large: a cell of the {grid.name} grid has {classic(grid).degree} neighbours"
    if token in ("_", "_n"):
        return f"`{token}` is a cell that is still to be designed: fill it in, or let `verify-gadgets design` do so"
    if re.fullmatch(r"[0-9*?.]{2,}", token):
        return f"unknown token {quote(token)}: put a space between cells"
    return (
        f"unknown token {quote(token)}: a cell is a clue, `*`, `?`, `.`, a label such as `x'` or a port such as `[x]`"
    )


def refuse_shifted(node: Node) -> None:
    if _even_rows_shifted([line for line in node.text("the board").split("\n") if line.strip()]):
        raise InputError(
            "the indentation shows the even rows shifted, but on the hex grid the odd rows (1, 3, ...) sit half a "
            "cell to the right: add a row of `.` on top, or indent the odd rows",
            place_of(node, (0, 0)),
        )


def _even_rows_shifted(lines: list[str]) -> bool:
    """Rows of only `.` are padding, whose indentation shows nothing. Evidence both ways counts as a shift."""
    spans = {
        row: [token.span() for token in islice(re.finditer(r"\S+", line.expandtabs()), 8)]
        for row, line in enumerate(lines)
        if line.replace(".", "").strip()
    }
    deeper = [0, 0]
    for pair in pairwise(spans):
        even, odd = (spans[row] for row in sorted(pair, key=lambda row: row % 2))
        right_aligned = min(len(even), len(odd)) > 2 and all(a[1] == b[1] for a, b in zip(even, odd, strict=False))
        if (pair[1] - pair[0]) % 2 and even[0][0] != odd[0][0] and not right_aligned:
            deeper[even[0][0] < odd[0][0]] += 1
    return deeper[0] >= max(deeper[1], 1)


def place_of(node: Node, cell: Cell) -> Place:
    """Where a cell's token stands in the file; for a cell past the end of its row, where the row ends."""
    lines = node.text("the board").split("\n")
    number = [number for number, line in enumerate(lines) if line.strip()][cell[0]]
    token = next(islice(re.finditer(r"\S+", lines[number]), cell[1], None), None)
    return node.place_of(number, token.start() if token else len(lines[number]))


def write_board(board: Board, labels: Mapping[Cell, Label]) -> str:
    tokens = [[TOKENS[kind] for kind in board.row(row)] for row in range(board.rows)]
    for (row, column), label in labels.items():
        tokens[row][column] = str(label)
    # A square board stays narrow; the other grids need even columns for their shape to show.
    widths = [max(map(len, column)) for column in zip(*tokens, strict=True)]
    if board.grid is HEX:
        widths = [min(max(widths), 5) | 1] * len(widths)
    shift = " " * (widths[0] // 2 + 1) if board.grid is HEX else ""
    return "".join(
        shift * (row % 2) + " ".join(map(str.ljust, line, widths)).rstrip() + "\n" for row, line in enumerate(tokens)
    )
