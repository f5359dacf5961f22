"""The names that are written on covered cells."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

NAME = r"[^\W\d_]\w*"
PRIMES = "'’‘′ʹʼ´`"  # what a word processor or a PDF makes of '
# Two of the primes count as letters in Unicode, so a name must be told to stop before them.
NAME_IN_TEXT = rf"{NAME}?(?=[ʹʼ])|{NAME}"
_LABEL = re.compile(rf"(?P<bracket>\[)?(?P<name>{NAME}?)(?P<prime>[{PRIMES}])?(?(bracket)\])")


class Label(NamedTuple):
    """What is written on a covered cell. A mine there means that `name` is true, or false if `negated`."""

    name: str
    negated: bool = False
    port: bool = False

    def __str__(self) -> str:
        text = f"{self.name}'" if self.negated else self.name
        return f"[{text}]" if self.port else text


def plain(name: str) -> str:
    """A name as it would be typed: a₁ is a1."""
    return name if name.isascii() else unicodedata.normalize("NFKC", name)


@lru_cache(1024)
def read_label(token: str) -> Label | None:
    """The label that a token such as `x'` or `[x]` stands for, if it is one."""
    match = _LABEL.fullmatch(token)
    if match is None:
        return None
    name = plain(match["name"])
    if not (match["name"][0].isalpha() and name.isidentifier()):  # `\w` takes ³ and ½ too
        return None
    return Label(name, negated=bool(match["prime"]), port=bool(match["bracket"]))
