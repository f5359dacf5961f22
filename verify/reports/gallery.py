"""The gallery of the HTML report: its shelves, and what the filter reads of each card."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gadgets.draw.canvas import Json
from gadgets.errors import visible
from verify.answers.results import SIGNS, WORDS
from verify.prover.verdict import KitVerdict
from verify.reports.entry import Entry
from verify.reports.views import anchor

_GRIDS = {"square": "Square grid", "hex": "Hexagonal grid", "triangle": "Triangular grid"}
_RULE_TABLES, _UNREAD = "Rule tables", "Files that could not be read"
_HEADINGS = [*_GRIDS.values(), _RULE_TABLES, _UNREAD]
_PERSON = re.compile(r"(?:\b[A-Z]\. )+(?:[a-z]+ )*[A-Z][\w'’-]+")  # as in "M. de Bondt"
_SEARCH = "verify-gadgets design"
_GATES = {"0001": "and", "0111": "or", "1110": "nand", "1000": "nor", "0110": "xor"}  # by the column of the output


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
    gadget = entry.members[0].verdict.gadget if entry.members else entry.verdict.gadget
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


def index_json(entries: Sequence[Entry], guests: Sequence[Entry]) -> Json:
    """All that the summary needs, so that it reads no gadget's own data. The guests are only on their kits' pages."""
    groups: defaultdict[Group, list[Json]] = defaultdict(list)
    homes = {entry.home for entry in entries}
    for entry in entries:
        if entry.path in homes:  # its card stands for its tiles
            groups[group(entry)].append(_card(entry))
    for entry in entries:
        if not entry.is_kit:
            groups[group(entry)].append(_card(entry))
    in_order = sorted(groups, key=lambda group: group.order)
    shelved = {card["anchor"] for cards in groups.values() for card in cards}
    return {
        "signs": SIGNS,
        "verdicts": WORDS,
        "groups": [group._asdict() | {"cards": groups[group]} for group in in_order],
        "others": [_card(entry) for entry in (*entries, *guests) if anchor(entry.path) not in shelved],
    }


def _card(entry: Entry) -> Json:
    """Its `tags` are the choices of the filter that keep it, and it `lacks` those that "not" may stand before."""
    status, answers = entry.verdict.status, entry.properties
    card: Json = {
        "anchor": anchor(entry.path),
        "title": visible(entry.title),
        "path": visible(entry.path),
        "status": status,
        "words": visible(" ".join(_words(entry))),
        "tags": [WORDS[status], *(name for name in answers if answers[name] == "yes")],
        "lacks": [name for name in answers if answers[name] == "no"],
    }
    if status != "pass":
        card["lacks"].append(WORDS["pass"])
    if entry.home:
        card["home"] = anchor(entry.home)
    if entry.is_kit:
        card["isKit"] = True
    if drawn := [member for member in entry.members if member.drawn]:
        card["picture"] = anchor(drawn[-1].path)
    return card


def _words(entry: Entry) -> Iterator[str]:
    """What the filter reads besides its title, path, group and tags."""
    verdict = entry.verdict
    yield verdict.name
    if isinstance(verdict, KitVerdict):
        yield f"kit theorems {verdict.heading}"
        if verdict.game:
            yield _GRIDS[verdict.game.grid.name]
        if verdict.theorem:
            yield from (name for name, holds in verdict.theorem["statements"].items() if holds)
    elif verdict.gadget:
        yield verdict.gadget.board.grid.name
        rows = list(verdict.table or {})
        if list(verdict.gadget.ports.values()) == ["in", "in", "out"] and len({row[:2] for row in rows}) == 4:
            yield _GATES.get("".join(str(row[2]) for row in rows), "")  # a found tile is called only "gate"
