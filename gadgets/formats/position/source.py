"""What the reader of each format is given.

A legend, such as `9=?,B=*, =0`, says which kind of cell each character, emoji or word stands for.
"""

import re
import shlex
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from gadgets.errors import InputError, Place, quote
from gadgets.formats import notation
from gadgets.formats.document import Node, whole_file
from gadgets.game.board import HIDDEN
from gadgets.game.variant import Variant

Meanings = Mapping[str, int]  # from a character to a kind of cell

_LIKELY = dict.fromkeys([*"FfMmBbP!@⚑⚐🚩💣", "flag", "mine", "bomb"], "*") | dict.fromkeys("Oo", "0")
_BLANKS = (".", "-", "_", "·", "□", " ")  # likely to be covered, unless something else is
_EMPTY = "empty"  # names the empty cell of a table
_KEYCAP = "\u20e3"
_ENTRY = re.compile(
    r"""
    (?:[ ](?=[^=]))?    # a space before an entry is skipped, unless it is the entry's own character
    (?P<character>[^,=\s]+|.) = (?P<token>\d+|[^,])
    (?:,|$)
    """,
    re.VERBOSE,
)


def without_selectors(text: str) -> str:
    """The text without the invisible marks that choose how an emoji is drawn, which some programs write."""
    return text.replace("\ufe0e", "").replace("\ufe0f", "")


def with_usual(legend: Meanings, variant: Variant) -> Meanings:
    """What each sign means: what the legend says, or else what it means in our notation."""
    usual = notation.known_tokens(variant)
    keycaps = {token + _KEYCAP: kind for token, kind in usual.items() if len(token) == 1 and token.isdigit()}
    return {**usual, **keycaps, **legend}


def written(legend: Meanings, variant: Variant) -> dict[str, str]:
    """The entries of a legend, as a user writes them."""
    return {character: variant.tokens[kind] for character, kind in legend.items()}


def guessed(symbols: Collection[str], variant: Variant, legend: Meanings) -> dict[str, str]:
    """The legend's entries, and a likely one for each symbol of a file that has no meaning yet. It is only advice."""
    known = with_usual({}, variant)
    entries = written(legend, variant)
    unknown = sorted(symbol for symbol in symbols if symbol not in known and symbol not in legend)
    likely = (_LIKELY | {"X": "*"}) if len(unknown) > 1 else _LIKELY
    if any(symbol in ("a", "A", "Y") for symbol in unknown):  # letters in a series name covered cells
        likely = {}
    entries |= {symbol: likely.get(symbol, "?") for symbol in unknown if symbol not in _BLANKS}
    for symbol in _BLANKS:
        if symbol not in symbols or symbol in legend or known.get(symbol) == HIDDEN:
            continue
        if "?" not in symbols and "?" not in entries.values() and symbol != " ":
            entries[symbol] = "?"
        elif symbol != ".":
            entries[symbol] = "0"
    return entries


def option(entries: Mapping[str, str]) -> str:
    """The option that gives this legend, ready for a shell."""
    legend = ",".join(f"{character or _EMPTY}={token}" for character, token in entries.items())
    return f"--legend {shlex.quote(legend)}" if re.search(r'[!$`"\\]', legend) else f'--legend "{legend}"'


def advice(entries: Mapping[str, str]) -> str:
    """The end of a message that suggests this legend."""
    return f"if each sign is a cell, say what they mean, as in {option(entries)}"


def read_legend(legend: str, variant: Variant) -> Meanings:
    """What the legend says, and no more."""
    tokens = notation.known_tokens(variant)
    meanings: dict[str, int] = {}
    legend = without_selectors(legend).replace("\\u200d", "\u200d")  # a message spells out what joins two emoji
    start = 0
    while start < len(legend):
        entry = _ENTRY.match(legend, start)
        if entry is None:
            raise InputError(
                f'a legend is CHARACTER=CELL with commas between, as in "9=?,B=*, =0", not {quote(legend[start:])}'
            )
        character, token = entry.group("character", "token")
        if character == _EMPTY:
            character = ""
        if token not in tokens:
            raise InputError(f"in the legend, {quote(token)} is not `?`, `*`, `.` or a clue of {variant}")
        if character in meanings and meanings[character] != tokens[token]:
            raise InputError(f"the legend gives {quote(character)} two meanings")
        meanings[character] = tokens[token]
        start = entry.end()
    return meanings


@dataclass(frozen=True)
class PositionText:
    """The text of a position, with the game and the legend that it is read under."""

    node: Node
    variant: Variant
    legend: Meanings

    @property
    def text(self) -> str:
        """All of the text."""
        return self.node.block("board")

    @property
    def start(self) -> Place:
        """Where the text starts, after any white space."""
        return self.node.place_at(len(self.text) - len(self.text.lstrip()))

    @property
    def known(self) -> Meanings:
        """The signs that are cells, by the legend or by our notation."""
        return with_usual(self.legend, self.variant)

    def with_text(self, text: str) -> "PositionText":
        """The same file with another text, whose lines keep their numbers."""
        return replace(self, node=whole_file(text, self.node.file))

    def option(self, sign: str, token: str) -> str:
        """The option that adds this meaning to the legend."""
        return option(written(self.legend, self.variant) | {sign: token})
