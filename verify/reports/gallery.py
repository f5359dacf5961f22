"""How the summary of the HTML report groups gadgets, and the words by which its filter finds them."""

import re
from typing import NamedTuple

from gadgets.errors import visible
from verify.core.status import WORDS
from verify.reports.entry import Entry

_GRIDS = {"square": "Square grid", "hex": "Hexagonal grid", "triangle": "Triangular grid"}
_RULE_TABLES, _UNREAD = "Rule tables", "Files that could not be read"
_HEADINGS = [*_GRIDS.values(), _RULE_TABLES, _UNREAD]
_PERSON = re.compile(r"(?:\b[A-Z]\. )+(?:[a-z]+ )*[A-Z][\w'’-]+")  # as in "M. de Bondt"
_SEARCH = "verify-gadgets design"


class Group(NamedTuple):
    """A shelf of the gallery."""

    heading: str
    variant: str
    author: str

    @property
    def order(self) -> tuple[int, str, bool, str]:
        """The classic game comes first on each grid, and in each game, the gadgets that have an author."""
        return _HEADINGS.index(self.heading), self.variant, not self.author, self.author


def group(entry: Entry) -> Group:
    """Its grid, variant and author."""
    gadget = entry.verdict.gadget
    if gadget is None:
        return Group(_UNREAD, "", "")
    heading = _GRIDS[gadget.board.grid.name] if gadget.ordinary else _RULE_TABLES
    return Group(heading, gadget.board.variant.title, author(gadget.source.cite) if gadget.source else "")


def author(cite: str) -> str:
    """The people who are named in the first phrase of a citation, or else that whole phrase."""
    phrase = re.split("[,;]", visible(cite))[0].strip()
    if _SEARCH in phrase:
        return _SEARCH
    return " and ".join(_PERSON.findall(phrase)) or phrase


def tags(entry: Entry) -> list[str]:
    """The choices of the filter that keep it: its verdict, and each property that holds."""
    held = [name for name, answer in entry.properties.items() if answer == "yes"]
    return [WORDS[entry.verdict.status], *held]


def words(entry: Entry) -> str:
    """What the filter reads besides its title, path, group and tags."""
    gadget = entry.verdict.gadget
    return visible(f"{entry.verdict.name} {gadget.board.grid.name}" if gadget else entry.verdict.name)
