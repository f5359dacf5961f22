"""The Markdown report: an index, and a page and a picture for each gadget."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from posixpath import basename
from urllib.parse import quote

from gadgets.draw.scene import scene
from gadgets.draw.svg import svg
from gadgets.errors import visible, words_and_drawing
from gadgets.game.board import COVERED
from gadgets.model.gadget import Gadget, Source
from verify.answers.results import WORDS, Finding, decimal
from verify.checks import PROPERTIES, safe_stars
from verify.hardness.statements import STATEMENTS
from verify.prover.verdict import KitVerdict
from verify.reports.entry import MARK, MEANINGS, Entry, summary
from verify.reports.games import NOTE, game_rows
from verify.reports.tables import Comparison, Exhibit, Side
from verify.runtime.output import renamed

INDEX = "README.md"
_NOTICE = f"<!-- {MARK}. -->"
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}
_SPECIAL = re.compile(
    r"""
    [\\`*_\[\]<>&|~\#$!@{}]   # markup anywhere
    | :(?=\S) | (?<=www)\.   # an emoji, or a link that GitHub would make
    | ^[-+=]                 # a list, or the underline of a heading
    | (?<=\d)[.)](?=\s|$)    # a numbered list
    """,
    re.VERBOSE,
)


def escape(words: str) -> str:
    """Text that stays text in a paragraph, a heading, a link or a table."""
    return _SPECIAL.sub(lambda mark: _ENTITIES.get(mark[0], "\\" + mark[0]), visible(words).strip())


def code(formula: object) -> str:
    """A formula in a paragraph. It has passed the parser, where a backtick is one more way to write a prime."""
    return "`" + visible(str(formula)).replace("`", "'") + "`"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    """The lines of a table, whose cells are already escaped."""
    return [f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows)]


def index(entries: Sequence[Entry]) -> str:
    """The front page: the theorems, and for each folder, a table of its gadgets."""
    blocks = [
        "# Gadget report",
        f"{summary(entries)}.",
        "Open [index.html](index.html) in a browser to move the mines. It needs no network.",
    ]
    gadgets = [entry for entry in entries if not entry.is_kit]
    if games := game_rows(entries):
        rows = ([escape(row.title), escape(row.path), *row.answers.values()] for row in games)
        blocks += ["## Games and statements", NOTE, "\n".join(table(["game", "kit", *STATEMENTS], rows))]
    if len(gadgets) < len(entries):
        blocks.append("## Theorems")
    for entry in entries:
        if isinstance(entry.verdict, KitVerdict):
            blocks += _theorem(entry.path, entry.verdict)
    by_folder = attrgetter("folder")
    for folder, group in groupby(sorted(gadgets, key=by_folder), key=by_folder):
        if folder:
            blocks.append(f"## {escape(folder)}")
        elif len(gadgets) < len(entries):
            blocks.append("## Gadgets")
        blocks.append("\n".join(table(["gadget", "verdict", *PROPERTIES], map(_index_row, group))))
    if gadgets:
        blocks.append("## Properties")
        blocks.append(_bullets(f"**{name}**: {escape(meaning)}" for name, meaning in MEANINGS.items()))
    return _document(blocks)


def _theorem(path: str, kit: KitVerdict) -> Iterator[str]:
    yield f"### {escape(kit.title or kit.name)}"
    facts = [f"**{WORDS[kit.status]}**", escape(path), escape(kit.heading)]
    yield " · ".join(fact for fact in facts if fact)
    if kit.notes:
        yield _bullets(map(escape, kit.notes))
    for finding in kit.findings:
        yield from _finding_text(finding)


def _index_row(entry: Entry) -> list[str]:
    link = f"[{escape(entry.title)}]({_address(renamed(entry.path, '.md'))})"
    word = WORDS[entry.verdict.status]
    return [link, word if entry.verdict.status == "pass" else f"**{word}**", *entry.properties.values()]


def files(entry: Entry) -> Iterator[tuple[str, str]]:
    """The name and content of each of a gadget's pictures, and then of its page."""
    page = _Page(entry)
    content = _document(page.blocks())
    yield from page.pictures.items()
    yield renamed(entry.path, ".md"), content


class _Page:
    """The page of one gadget, as blocks: headings, paragraphs, lists and tables. It collects the pictures it shows."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.pictures: dict[str, str] = {}

    def blocks(self) -> Iterator[str]:
        entry = self.entry
        verdict = entry.verdict
        yield f"# {escape(entry.title)}"
        facts = [f"**{WORDS[verdict.status]}**", escape(entry.path), escape(entry.size)]
        yield " · ".join(fact for fact in facts if fact)
        if verdict.gadget is not None:
            yield from self._gadget(verdict.gadget)
        if verdict.findings:
            yield "## Findings"
        for number, finding in enumerate(verdict.findings, 1):
            yield from self._finding(finding, number)
        if verdict.warnings:
            yield "## Warnings"
            yield _bullets(escape(warning.message) for warning in verdict.warnings)
        if verdict.gadget is not None and verdict.gadget.source:
            yield from _source(verdict.gadget.source)
        yield f"[All gadgets]({'../' * entry.path.count('/')}{INDEX})"

    def _gadget(self, gadget: Gadget) -> Iterator[str]:
        if gadget.description:
            yield escape(gadget.description)
        if self.entry.rules:
            yield _bullets(map(escape, self.entry.rules))
        if own_rule := self.entry.own_rule:
            yield "\n".join(["```", *own_rule, "```"])
        if self.entry.drawn:
            yield self._picture(".svg", "The board")
        else:
            yield "The board is too large to draw here."
        if self.entry.verdict.plane is not None:
            yield "## On the plane"
            yield f"Expected: {code(gadget.statement)}"
            yield _bullets(map(escape, self.entry.evidence))
        else:
            yield from self._truth_table(gadget)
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

    def _finding(self, finding: Finding, number: int) -> Iterator[str]:
        yield from _finding_text(finding)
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
        self.pictures[name] = f"{_NOTICE}\n{svg(picture, self.entry.title)}"
        return f"![{caption}]({_address(basename(name))})"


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


def _finding_text(finding: Finding) -> Iterator[str]:
    words, drawing = words_and_drawing(finding.message)
    first, *rest = map(escape, words)
    place = f", line {finding.line}" if finding.line else ""
    yield f"**{finding.check}**{place}: {first}"
    if rest:
        yield _bullets(rest)
    if drawing:  # a line that is indented by four spaces cannot close the fence
        yield "\n".join(["```", *(f"    {visible(line)}" for line in drawing), "```"])


def _source(source: Source) -> list[str]:
    note = escape(source.note)
    if source.fidelity:
        note = f"Fidelity: {source.fidelity}. {note}".strip()
    return [block for block in ("## Source", escape(source.cite), note) if block]


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _document(blocks: Iterable[str]) -> str:
    return "\n\n".join([_NOTICE, *blocks]) + "\n"


def _address(path: str) -> str:
    return quote(path, errors="surrogateescape")
