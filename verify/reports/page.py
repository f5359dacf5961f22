"""The HTML report: one page that needs nothing else. All its content is in the markup; page.js adds the motion."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup

from gadgets.draw.scene import Stamp, scene
from gadgets.draw.svg import svg
from gadgets.errors import visible
from gadgets.game.grid import Cell
from gadgets.model.gadget import Gadget, Row
from verify.checks import PROPERTIES
from verify.core.html import render
from verify.core.results import Finding, decimal
from verify.core.status import WORDS
from verify.reports.entry import MARK, Entry, summary

PAGE = "index.html"


def page(entries: Sequence[Entry]) -> str:
    """The whole page, with a section for the theorems and one for each gadget."""
    return render(
        "reports/templates/page.html",
        mark=MARK,
        style=_asset("page.css"),
        script=_asset("page.js"),
        summary=summary(entries),
        tags=[*WORDS.values(), *PROPERTIES],
        views=[View(entry, number) for number, entry in enumerate(entries) if not entry.is_kit],
        kits=[entry for entry in entries if entry.is_kit],
    )


def _asset(name: str) -> Markup:
    return Markup((files("verify.reports") / "templates" / name).read_text(encoding="utf-8"))


class TableRow(NamedTuple):
    """A row of a truth table, as the page holds it."""

    ports: Row
    total: str  # how many solutions it has
    solutions: str  # the first few, encoded for page.js


class View:
    """What the templates need of an entry and cannot easily work out. `number` is its place on the page."""

    def __init__(self, entry: Entry, number: int) -> None:
        self.entry = entry
        self.number = number
        self.anchor = "/" + quote(entry.path, errors="surrogateescape")

    @property
    def tags(self) -> list[str]:
        """The choices of the filter that keep it: its verdict, and each property that holds."""
        held = [name for name, answer in self.entry.properties.items() if answer == "yes"]
        return [WORDS[self.entry.verdict.status], *held]

    @property
    def search_words(self) -> str:
        """The text in which the search box looks."""
        verdict = self.entry.verdict
        game = [verdict.gadget.board.grid.name, *verdict.gadget.board.variant.names] if verdict.gadget else []
        return f"{self.entry.title} {verdict.name} {self.entry.path} {' '.join(game)}"

    def rows(self) -> Iterator[TableRow]:
        """The rows of the truth table that are shown."""
        solutions = dict(self.entry.details.solutions)
        for row, count in self.entry.rows:
            yield TableRow(row, decimal(count), self._encoded(solutions.get(row, ())))

    def counterexamples(self, finding: Finding) -> str:
        """The solutions that a finding gives, encoded for page.js."""
        return self._encoded(mines for mines in (finding.mines, finding.other_mines) if mines is not None)

    def drawing(self) -> Markup:
        """The board with every possible mine and every finding's marks. page.js chooses which of them to show."""
        gadget = self._gadget
        bit_of = {gadget.board.cell(index): bit for bit, index in enumerate(gadget.board.covered)}
        findings_at: defaultdict[Cell, list[str]] = defaultdict(list)
        for number, finding in enumerate(self.entry.verdict.findings):
            for cell in finding.cells:
                findings_at[cell].append(str(number))

        def attributes(stamp: Stamp) -> str:
            data: dict[str, object] = {}
            if stamp.layer == "mine":
                data["bit"] = bit_of[stamp.cell]
            if stamp.layer == "mark":
                data["findings"] = " ".join(findings_at[stamp.cell])
                data["cell"] = list(stamp.cell)
            elif stamp.cell in gadget.labels:
                data["label"] = visible(gadget.labels[stamp.cell].name)
            return "".join(Markup(' data-{}="{}"').format(key, value) for key, value in data.items())

        everything = scene(gadget.board, gadget.captions, mines=bit_of, marked=findings_at)
        return Markup(svg(everything, self.entry.title, inline=f"g{self.number}-", attributes=attributes))

    @property
    def _gadget(self) -> Gadget:
        assert self.entry.verdict.gadget is not None
        return self.entry.verdict.gadget

    def _encoded(self, solutions: Iterable[Sequence[Cell]]) -> str:
        """Each solution in hexadecimal, with one bit for each covered cell in reading order, the first lowest."""
        board = self._gadget.board
        words = []
        for mines in solutions:
            mined = {board.index(cell) for cell in mines}
            bits = "".join("1" if index in mined else "0" for index in reversed(board.covered))
            words.append(f"{int(bits or '0', 2):x}")
        return " ".join(words)
