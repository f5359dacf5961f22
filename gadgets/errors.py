"""The one error for input that cannot be used."""

from collections.abc import Iterable
from typing import NamedTuple

DRAWING = "  "  # begins each line of a message that belongs to a drawing, whose spaces must be kept


class Place(NamedTuple):
    """Where something stands in a file. Lines and columns count from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)


class InputError(Exception):
    """A file or an argument cannot be used. `message` is the cause; `file`, `line` and `column` say where."""

    file_kind = "gadget"  # or "rules", if the file at fault is a rule table

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message, place)
        self.message = message
        self.place = place
        self.file = place.file if place else None
        self.line = place.line if place else None
        self.column = place.column if place else None

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


def quote(text: str) -> str:
    """A user's text, on one line and short enough to stand in a message."""
    text = text.replace("\n", " ")
    return f"`{text if len(text) <= 60 else text[:57] + '...'}`"


def unknown(what: str, word: str, known: Iterable[str], list_all: bool = False) -> str:
    """Say that `word` is not among `known`, and offer the nearest or else some choices; with `list_all`, all."""
    from difflib import get_close_matches  # noqa: PLC0415 (slow to import)

    choices = {choice.lower(): choice for choice in known}
    message = f"unknown {what} {quote(word)}"
    near = get_close_matches(word[:100].lower(), choices, 1)
    if near and not word.lstrip("-").isdigit():
        message += f": did you mean {quote(choices[near[0]])}?"
        return f"{message} The choices are {', '.join(choices.values())}" if list_all else message
    most = len(choices) if list_all else 16
    return f"{message}: expected one of {listed(choices.values(), most)}" if choices else message


def listed(items: Iterable[object], most: int = 8) -> str:
    """The first few items, with commas, and how many more there are."""
    words = [str(item) for item in items]
    first = ", ".join(words[:most])
    return f"{first} and {len(words) - most:,} more" if len(words) > most else first


def counted(count: int, noun: str) -> str:
    """A number with its noun, in the singular or the plural."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def visible(text: str) -> str:
    """A user's text on one line, with control characters spelled out."""
    if text.isprintable():
        return text
    return "".join(map(_visible_character, text))


def _visible_character(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else ascii(character).strip("'")


def printable(text: str) -> str:
    """The same for standard output, where a CI system would also obey these marks."""
    return visible(text).replace("##[", "## [").replace("::", ": :")


def printable_lines(message: str) -> str:
    """A message of several lines for standard output. All but the first are indented, so none passes for another."""
    return "\n  ".join(map(printable, message.split("\n")))


def words_and_drawing(message: str) -> tuple[list[str], list[str]]:
    """The lines of a message that are words, and those that are a drawing."""
    first, *rest = message.split("\n")
    words = [line for line in rest if not line.startswith(DRAWING)]
    return [first, *words], [line for line in rest if line.startswith(DRAWING)]
