"""A gadget or a kit as the templates need it, and packed as the HTML report holds it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from gadgets.draw.canvas import Json, scene_json
from gadgets.draw.description import Illustration
from gadgets.errors import visible
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Row
from verify.answers.results import Finding, decimal
from verify.checks import safe_stars
from verify.reports.entry import Entry
from verify.reports.tables import Filling
from verify.reports.theorems import TheoremPage


def anchor(path: str) -> str:
    """The address of a file within the page."""
    return "/" + quote(path, errors="surrogateescape")


def script_json(value: object) -> Markup:
    """JSON that is safe within a script element, and within an attribute in single quotes."""
    return htmlsafe_json_dumps(value, separators=(",", ":"))


class Shared:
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
        """The scene with numbers for its parts. Each row is a string, or the number of an earlier, equal row."""
        rows = list(map(_as_letters, scene["cells"]))
        return scene | {
            "grid": self._number(script_json(scene["grid"])),
            "faces": [self._number(script_json(face)) for face in scene["faces"]],
            "cells": [rows.index(row) if row in rows[:at] else row for at, row in enumerate(rows)],
        }

    def _number(self, line: str) -> int:
        return self._numbers.setdefault(line, len(self._numbers))


def _as_letters(faces: Iterable[int]) -> str:
    """A letter for each face, from A for the outside. A run of one face is its letter and its length."""
    runs = ((chr(ord("B") + face), len(list(run))) for face, run in groupby(faces))
    return "".join(f"{letter}{length}" if length > 1 else letter for letter, length in runs)


class TableRow(NamedTuple):
    """A row of a truth table, as the page holds it."""

    ports: Row
    total: str  # how many solutions it has
    solutions: str  # the first few, encoded for gadget.js


class View:
    """What the templates need of an entry and cannot easily work out."""

    def __init__(self, entry: Entry, shared: Shared, kits: Sequence[Entry] = ()) -> None:
        self.entry = entry
        self.anchor = anchor(entry.path)
        self.kits = kits  # those that name it
        self._shared = shared

    def packed(self, section: Markup) -> Markup:
        """Its section and its scene, as JSON for page.js."""
        return script_json({"lines": self._shared.section(section), "scene": self.scene()})

    def scene(self) -> Json | None:
        """Its board, if that is drawn."""
        return self._shared.scene(scene_json(self._gadget.board, self._gadget.captions)) if self.entry.drawn else None

    def wire(self, name: str) -> str:
        """The cells that a label lights, encoded as mines are: its own, and those that follow it."""
        own = [cell for cell, label in self._gadget.labels.items() if label.name == name]
        return self._bits([*own, *self.entry.details.wires.get(name, ())])

    def derived(self, mines: Sequence[Cell]) -> str:
        """The solution of a row of the derived table, encoded for gadget.js."""
        return self.encoded([Filling(mines)])

    def rows(self) -> Iterator[TableRow]:
        """The rows of the truth table that are shown."""
        solutions = dict(self.entry.details.solutions)
        for row, count in self.entry.rows:
            yield TableRow(row, decimal(count), self.encoded(solutions.get(row, ())))

    def counterexamples(self, finding: Finding) -> str:
        """The solutions that a finding gives, encoded for gadget.js."""
        return self.encoded(Filling(mines) for mines in (finding.mines, finding.other_mines) if mines is not None)

    def marks(self, finding: Finding) -> Markup:
        """The cells that a finding blames, as JSON."""
        return script_json(finding.cells)

    def safe(self, finding: Finding) -> Markup:
        """The known mines that are safe in a finding's counterexample, as JSON."""
        return script_json(safe_stars(finding))

    def encoded(self, solutions: Iterable[Filling]) -> str:
        """Each solution as the values of the ports, its mines and what is written, with colons between them.

        The last is a list with commas, that has an escaped word or nothing for each covered cell.
        """
        board = self._gadget.board
        words = []
        for mines, written in solutions:
            texts = [quote(visible(written.get(cell, "")), safe="") for cell in board.covered_cells() if written]
            words.append(f"{self._port_values(set(mines))}:{self._bits(mines)}:{','.join(texts)}".rstrip(",:"))
        return " ".join(words)

    def _bits(self, cells: Iterable[Cell]) -> str:
        """In hexadecimal, one bit for each covered cell in reading order, the first lowest."""
        board = self._gadget.board
        chosen = set(map(board.index, cells))
        bits = "".join("1" if index in chosen else "0" for index in reversed(board.covered))
        return f"{int(bits or '0', 2):x}"

    def _port_values(self, mined: set[Cell]) -> str:
        gadget = self._gadget
        if not gadget.ordinary and self.entry.verdict.table is None:
            return ""  # a port may hold a symbol that is neither 0 nor 1
        cells = gadget.port_cells("in", "out")
        return "".join("0" if (cell in mined) == gadget.labels[cell].negated else "1" for cell in cells)

    @property
    def _gadget(self) -> Gadget:
        assert self.entry.verdict.gadget is not None
        return self.entry.verdict.gadget


class KitView:
    """The page of a kit. It holds the compiled board, and finds the boards of its gadgets by their anchors."""

    def __init__(self, entry: Entry, shared: Shared) -> None:
        self.entry = entry
        self.anchor = anchor(entry.path)
        self.page = TheoremPage.of(entry)
        self.example = View(entry.details.example, shared) if entry.details.example else None
        self._shared = shared

    def packed(self, section: Markup) -> Markup:
        """Its section and its scenes, as JSON for page.js."""
        diagrams = [self._diagram(passage.diagram) for passage in self.page.rule if passage.diagram]
        scene = self.example and self.example.scene()
        return script_json({"lines": self._shared.section(section), "scene": scene, "diagrams": diagrams})

    def _diagram(self, diagram: Illustration) -> Json:
        return self._shared.scene(scene_json(diagram.board, diagram.labels))
