"""Sentences in which `backticks` mark code, as messages and citations have them."""

import re
from typing import NamedTuple

from gadgets.errors import visible

# A backtick that follows a letter is a prime, as in x`.
_CODE = re.compile(r"(?<![\w`])`([^`\s](?:[^`]*[^`\s])?)`(?![\w`])")


class Phrase(NamedTuple):
    """A stretch of a sentence. It is not yet escaped."""

    text: str
    is_code: bool


def spans(sentence: str) -> list[Phrase]:
    """The sentence on one line, cut at its backticks."""
    return [Phrase(text, is_code=place % 2 == 1) for place, text in enumerate(_CODE.split(visible(sentence))) if text]
