"""The Markdown page of a gadget, and its pictures."""

from collections.abc import Iterator, Sequence

from gadgets.draw.scene import scene
from gadgets.errors import visible
from gadgets.game.board import COVERED
from gadgets.game.grid import where
from gadgets.model.gadget import Gadget
from gadgets.plane import RuleTable
from verify.answers.results import WORDS, Finding, decimal
from verify.checks import safe_stars
from verify.checks.check import spelled
from verify.reports.entry import MEANINGS, Entry, RowSolutions
from verify.reports.markdown import (
    INDEX,
    address,
    bullets,
    code,
    document,
    drawing,
    escape,
    finding_text,
    link,
    page_name,
    prose,
    source_blocks,
    table,
)
from verify.reports.tables import REVEALED, Comparison, Exhibit, Revelation, Side
from verify.runtime.output import renamed


def files(entry: Entry, kits: Sequence[Entry]) -> Iterator[tuple[str, str]]:
    """The name and content of each of a gadget's pictures, and then of its page."""
    page = _GadgetPage(entry, kits)
    content = document(page.blocks())
    yield from page.pictures.items()
    yield page_name(entry.path), content


class _GadgetPage:
    """The page of one gadget, as blocks: headings, paragraphs, lists and tables. It collects the pictures it shows."""

    def __init__(self, entry: Entry, kits: Sequence[Entry]) -> None:
        self.entry = entry
        self.kits = kits  # those that name it
        self.pictures: dict[str, str] = {}

    def blocks(self) -> Iterator[str]:
        entry = self.entry
        verdict = entry.verdict
        yield f"# {escape(entry.title)}"
        facts = [f"**{WORDS[verdict.status]}**", escape(entry.path), escape(entry.size)]
        yield " · ".join(fact for fact in facts if fact)
        if self.kits:
            yield f"Part of: {'; '.join(link(kit, entry.path) for kit in self.kits)}"
        if not verdict.ok:  # what to mend comes first
            yield from self._findings()
        if verdict.gadget is not None:
            if not verdict.ok:
                yield "## The gadget"
            yield from self._gadget(verdict.gadget)
        if verdict.ok:
            yield from self._findings()
        if verdict.warnings:
            yield "## Warnings"
            yield bullets(prose(warning.message) for warning in verdict.warnings)
        if verdict.gadget is not None and verdict.gadget.source:
            yield from source_blocks(verdict.gadget.source)
        yield f"[All gadgets]({address(INDEX, entry.path)})"

    def _gadget(self, gadget: Gadget) -> Iterator[str]:
        if gadget.description:
            yield prose(gadget.description)
        if self.entry.rules:
            yield bullets(map(prose, self.entry.rules))
        if own_rule := self.entry.own_rule:
            yield "\n".join(["```", *own_rule, "```"])
        if self.entry.drawn:
            yield self._picture(".svg", "The board")
        else:
            yield "The board is too large to draw here."
        if self.entry.verdict.plane is not None:
            yield "## On the plane"
            yield f"Expected: {code(gadget.statement)}"
            yield bullets(map(prose, self.entry.evidence))
        else:
            yield from self._truth_table(gadget)
            if isinstance(gadget, RuleTable):
                yield from _symbols(gadget, self.entry.details.solutions)
            yield from _revealed(self.entry.details.revelations)
            if self.entry.details.comparison:
                yield from _comparison(self.entry.details.comparison)
            yield "## Properties"
            rows = [[name, answer, escape(MEANINGS[name])] for name, answer in self.entry.properties.items()]
            yield "\n".join(table(["property", "holds", "meaning"], rows))
        for exhibit in self.entry.exhibits:
            yield from _exhibit(exhibit)

    def _truth_table(self, gadget: Gadget) -> Iterator[str]:
        entry = self.entry
        yield "## Truth table"
        yield f"Claim: {code(gadget.claim)}"
        if entry.details.formula:
            yield f"Computed: {code(entry.details.formula)}"
        if entry.rows:
            ports = [f"{escape(name)} ({direction})" for name, direction in gadget.ports.items()]
            rows = [[*map(str, row), decimal(count)] for row, count in entry.rows]
            yield "\n".join(table([*ports, "solutions"], rows))
        if entry.table_note:
            yield entry.table_note

    def _findings(self) -> Iterator[str]:
        if self.entry.verdict.findings:
            yield "## Findings"
        for number, finding in enumerate(self.entry.verdict.findings, 1):
            yield from self._finding(finding, number)

    def _finding(self, finding: Finding, number: int) -> Iterator[str]:
        yield from finding_text(finding)
        if self.entry.drawn and (finding.cells or finding.mines is not None):
            caption = "The cells concerned" if finding.mines is None else "The counterexample, with its mines as discs"
            yield self._picture(f".finding-{number}.svg", caption, finding)

    def _picture(self, suffix: str, caption: str, finding: Finding | None = None) -> str:
        """Add a picture of the board, or of a finding on it, to `pictures`, and return the block that shows it."""
        gadget = self.entry.verdict.gadget
        assert gadget is not None
        name = renamed(self.entry.path, suffix)
        if finding is None:
            picture = scene(gadget.board, gadget.captions)
        else:
            board = gadget.board.changed(dict.fromkeys(safe_stars(finding), COVERED))
            picture = scene(board, gadget.captions, finding.mines or (), finding.cells)
        self.pictures[name] = drawing(picture, self.entry.title)
        return f"![{caption}]({address(name, name)})"


def _symbols(gadget: RuleTable, solutions: RowSolutions) -> Iterator[str]:
    if solutions:
        yield "## Solutions"
    for row, (first, *_) in solutions:
        symbols = {cell: visible(symbol) for cell, symbol in {**gadget.rules.given, **first.written}.items()}
        width, board = max(map(len, symbols.values())), gadget.board
        cells = ([symbols.get((at, column), ".") for column in range(board.columns)] for at in range(board.rows))
        lines = [" ".join(symbol.ljust(width) for symbol in line).rstrip() for line in cells]
        yield f"The first with {escape(spelled(gadget.ports, row))}:" if row else "The first:"
        yield "\n".join(["```", *(f"    {line}" for line in lines), "```"])  # so indented, none closes the fence


def _revealed(revelations: Sequence[Revelation]) -> Iterator[str]:
    if revelations:
        rows = ([one.known, where(one.cell), one.number, one.secret] for one in revelations)
        yield "## What is revealed"
        yield REVEALED
        yield "\n".join(table(["known", "open", "it shows", "so"], (list(map(escape, row)) for row in rows)))


def _comparison(comparison: Comparison) -> Iterator[str]:
    def cells(side: Side | None) -> list[str]:
        if side is None:
            return [""] * (1 + len(comparison.columns))
        letters = [f"**[{letter}]**" if differs else letter for letter, differs in side.letters]
        return [f"**{side.fault}**" if side.fault else "✓", *letters]

    names = list(map(escape, comparison.columns))
    rows = [[*cells(line.published), *cells(line.derived)] for line in comparison.lines]
    yield f"## {comparison.title}"
    yield comparison.outcome
    yield "\n".join(table([escape(comparison.caption), *names, "As derived", *names], rows))


def _exhibit(exhibit: Exhibit) -> Iterator[str]:
    yield f"## {exhibit.title}"
    yield escape(exhibit.words)
    if exhibit.rows:
        rows = [[f"**{escape(name)}**", *map(escape, cells)] for name, *cells in exhibit.rows]
        yield "\n".join(table(list(map(escape, exhibit.head)), rows))
