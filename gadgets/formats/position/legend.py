"""A legend, such as `9=?,B=*, =0`, says which kind of cell each character stands for."""

import re
from collections.abc import Mapping

from gadgets.errors import InputError, quote
from gadgets.formats import notation
from gadgets.game.grid import Grid
from gadgets.game.variant import classic

Meanings = Mapping[str, int]  # from a character to a kind of cell

ADVICE = 'if each character is a cell, say what they mean with --legend, as in "9=?,B=*, =0"'
_ENTRY = re.compile(
    r"""
    (?:[ ](?=[^=]=))?    # a space before an entry is skipped, unless it is the entry's own character
    (?P<character>.) = (?P<token>\d+|[^,])
    (?:,|$)
    """,
    re.VERBOSE,
)


def meanings_of(legend: str | None, grid: Grid) -> Meanings:
    """What each character means: what the legend says, or else what it means in our notation."""
    tokens = notation.known_tokens(classic(grid))
    usual = {token: kind for token, kind in tokens.items() if len(token) == 1}
    return usual | _entries(legend or "", tokens, grid)


def _entries(legend: str, tokens: Mapping[str, int], grid: Grid) -> dict[str, int]:
    meanings: dict[str, int] = {}
    start = 0
    while start < len(legend):
        entry = _ENTRY.match(legend, start)
        if entry is None:
            raise InputError(
                f'a legend is CHARACTER=CELL with commas between, as in "9=?,B=*, =0", not {quote(legend[start:])}'
            )
        character, token = entry.group("character", "token")
        if token not in tokens:
            raise InputError(f"in the legend, {quote(token)} is not `?`, `*`, `.` or a clue of the {grid} grid")
        if character in meanings and meanings[character] != tokens[token]:
            raise InputError(f"the legend gives {quote(character)} two meanings")
        meanings[character] = tokens[token]
        start = entry.end()
    return meanings
