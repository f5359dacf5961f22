"""The HTML report: one page that needs nothing else.

The summary comes first, with the gadgets in groups and a filter that finds them by words. Each gadget follows as inert
JSON, which page.js turns into a section only when it is opened.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from gadgets.draw.canvas import Json, scene_json
from gadgets.errors import visible
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Row
from verify.answers.html import render
from verify.answers.results import SIGNS, WORDS, Finding, decimal
from verify.checks import safe_stars
from verify.hardness.statements import STATEMENTS
from verify.reports.entry import MARK, MEANINGS, Entry, summary
from verify.reports.games import NOTE, game_rows

_GRIDS = {"square": "Square grid", "hex": "Hexagonal grid", "triangle": "Triangular grid"}
_RULE_TABLES, _UNREAD = "Rule tables", "Files that could not be read"
_HEADINGS = [*_GRIDS.values(), _RULE_TABLES, _UNREAD]
_PERSON = re.compile(r"(?:\b[A-Z]\. )+(?:[a-z]+ )*[A-Z][\w'’-]+")  # as in "M. de Bondt"
_SEARCH = "verify-gadgets design"


class Group(NamedTuple):
    """A shelf of the"""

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


PAGE = "index.html"


def page(entries: Sequence[Entry]) -> str:
    """The whole page."""
    shared = _Shared()
    views = [View(entry, shared) for entry in entries if not entry.is_kit]
    return render(
        "reports/templates/page.html",
        mark=MARK,
        style=_asset("board.css") + _asset("page.css"),
        script=_asset("board.js") + _asset("gadget.js") + _asset("page.js"),
        summary=summary(entries),
        MEANINGS=MEANINGS,
        views=views,
        kits=[entry for entry in entries if entry.is_kit],
        games=game_rows(entries),
        games_note=NOTE,
        STATEMENTS=STATEMENTS,
        index=_json(_index(views)),
        shared=shared,
    )


def _asset(name: str) -> Markup:
    return Markup((files("verify.reports") / "static" / name).read_text(encoding="utf-8"))


def _json(value: object) -> Markup:
    """JSON that is safe within a script element, and within an attribute in single quotes."""
    return htmlsafe_json_dumps(value, separators=(",", ":"))


def _index(views: Sequence["View"]) -> Json:
    """All that the gallery and the filter need, so that neither reads a gadget's own data."""
    groups: defaultdict[Group, list[Json]] = defaultdict(list)
    for view in views:
        entry = view.entry
        card = {"anchor": view.anchor, "title": visible(entry.title), "path": visible(entry.path)}
        card |= {"status": entry.verdict.status, "words": words(entry)}
        groups[group(entry)].append({**card, "tags": tags(entry)})
    in_order = sorted(groups, key=lambda group: group.order)
    return {
        "signs": SIGNS,
        "verdicts": WORDS,
        "groups": [group._asdict() | {"cards": groups[group]} for group in in_order],
    }


class _Shared:
    """The parts of scenes and the lines of sections. The page holds each once, and a gadget holds their numbers.

    Most recur in many gadgets, and the time that a large report takes to open goes on reading its bytes.
    """

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def text(self) -> Markup:
        """All that has a number so far, one to a line."""
        return Markup("\n".join(self._numbers))

    def section(self, html: Markup) -> list[int]:
        """The numbers of its lines. They are split wherever a browser would end one, so that it counts as we do."""
        return [self._number(line) for line in re.findall(r"[^ \r\n][^\r\n]*", html)]

    def scene(self, scene: Json) -> Json:
        """The scene with numbers for its parts, and with -n for each run of n outside cells."""
        return scene | {
            "grid": self._number(_json(scene["grid"])),
            "faces": [self._number(_json(face)) for face in scene["faces"]],
            "cells": [list(_outside_as_runs(row)) for row in scene["cells"]],
        }

    def _number(self, line: str) -> int:
        return self._numbers.setdefault(line, len(self._numbers))


def _outside_as_runs(faces: Iterable[int]) -> Iterator[int]:
    for face, run in groupby(faces):
        count = len(list(run))
        yield from [-count] if face < 0 else [face] * count


class TableRow(NamedTuple):
    """A row of a truth table, as the page holds it."""

    ports: Row
    total: str  # how many solutions it has
    solutions: str  # the first few, encoded for gadget.js


class View:
    """What the templates need of an entry and cannot easily work out."""

    def __init__(self, entry: Entry, shared: _Shared) -> None:
        self.entry = entry
        self.anchor = "/" + quote(entry.path, errors="surrogateescape")
        self._shared = shared

    def packed(self, section: Markup) -> Markup:
        """Its section and its scene, as JSON for page.js."""
        scene = None
        if self.entry.drawn:
            scene = self._shared.scene(scene_json(self._gadget.board, self._gadget.captions))
        return _json({"lines": self._shared.section(section), "scene": scene})

    def rows(self) -> Iterator[TableRow]:
        """The rows of the truth table that are shown."""
        solutions = dict(self.entry.details.solutions)
        for row, count in self.entry.rows:
            yield TableRow(row, decimal(count), self.encoded(solutions.get(row, ())))

    def counterexamples(self, finding: Finding) -> str:
        """The solutions that a finding gives, encoded for gadget.js."""
        return self.encoded(mines for mines in (finding.mines, finding.other_mines) if mines is not None)

    def marks(self, finding: Finding) -> Markup:
        """The cells that a finding blames, as JSON."""
        return _json(finding.cells)

    def safe(self, finding: Finding) -> Markup:
        """The known mines that are safe in a finding's counterexample, as JSON."""
        return _json(safe_stars(finding))

    def encoded(self, solutions: Iterable[Sequence[Cell]]) -> str:
        """Each solution as the values of the ports, a colon, and its mines.

        The mines are in hexadecimal, with one bit for each covered cell in reading order, the first lowest.
        """
        board = self._gadget.board
        words = []
        for mines in solutions:
            mined = {board.index(cell) for cell in mines}
            bits = "".join("1" if index in mined else "0" for index in reversed(board.covered))
            words.append(f"{self._port_values(mined)}:{int(bits or '0', 2):x}")
        return " ".join(words)

    def _port_values(self, mined: set[int]) -> str:
        gadget = self._gadget
        if not gadget.ordinary and self.entry.verdict.table is None:
            return ""  # a port may hold a symbol that is neither 0 nor 1
        cells = gadget.port_cells("in", "out")
        return "".join(
            "0" if (gadget.board.index(cell) in mined) == gadget.labels[cell].negated else "1" for cell in cells
        )

    @property
    def _gadget(self) -> Gadget:
        assert self.entry.verdict.gadget is not None
        return self.entry.verdict.gadget
