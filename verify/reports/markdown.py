"""The Markdown report: an index, and a page and a picture for each gadget."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from posixpath import basename, dirname
from urllib.parse import quote

from gadgets.draw.scene import scene
from gadgets.draw.svg import svg
from gadgets.errors import visible
from gadgets.game.grid import Cell
from gadgets.model.gadget import PROPERTIES
from verify.core.results import Run, decimal
from verify.reports import text
from verify.reports.entry import MARK, Entry
from verify.runtime.folder import renamed

INDEX = "README.md"
_NOTICE = f"<!-- {MARK}. Edits will be lost. -->"
_ENTITIES = {"<": "&lt;", ">": "&gt;", "&": "&amp;"}


def escape(words: str) -> str:
    """Text that stays text in a paragraph, a heading, a link or a table."""
    special = r"[\\`*_\[\]<>&|~#$!@{}]|:(?=\S)|(?<=www)\.|^[-+=]|(?<=\d)[.)](?=\s|$)"
    return re.sub(special, lambda mark: _ENTITIES.get(mark[0], "\\" + mark[0]), visible(words).strip())


def code(formula: object) -> str:
    """A formula in a paragraph. It has passed the parser, where a backtick is one more way to write a prime."""
    return "`" + visible(str(formula)).replace("`", "'") + "`"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    return [f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows)]


def _link(path: str) -> str:
    return quote(path, errors="surrogateescape")


def index(entries: Sequence[Entry]) -> str:
    run = Run(gadgets=tuple(entry.verdict for entry in entries))
    lines = [_NOTICE, "", "# Gadget report", "", f"{text.summary(run)}.", ""]
    lines += ["Open [index.html](index.html) in a browser to move the mines. It needs no network.", ""]
    for folder, group in groupby(sorted(entries, key=lambda e: dirname(e.path)), key=lambda e: dirname(e.path)):
        rows = [
            [
                f"[{escape(entry.title)}]({_link(renamed(entry.path, '.md'))})",
                _verdict(entry),
                *entry.properties.values(),
            ]
            for entry in group
        ]
        lines += [f"## {escape(folder)}", ""] * bool(folder) + [*table(["gadget", "verdict", *PROPERTIES], rows), ""]
    return "\n".join(lines)


def _verdict(entry: Entry) -> str:
    word = text.WORDS[entry.verdict.status]
    return word if entry.verdict.status == "pass" else f"**{word}**"


def files(entry: Entry) -> Iterator[tuple[str, str]]:
    """A gadget's pictures, and then its page."""
    gadget, verdict = entry.verdict.gadget, entry.verdict
    lines = [_NOTICE, "", f"# {escape(entry.title)}", ""]
    facts = [_verdict(entry).replace("proved", "**proved**"), escape(entry.path), entry.size]
    lines += [" · ".join(filter(None, facts)), ""]
    pictures = {}

    def picture(suffix: str, caption: str, mines: Sequence[Cell] = (), marked: Sequence[Cell] = ()) -> list[str]:
        if not (gadget and entry.details.drawn):
            return []
        name = renamed(entry.path, suffix)
        pictures[name] = f"{_NOTICE}\n" + svg(scene(gadget.board, gadget.captions, mines, marked), entry.title)
        return [f"![{caption}]({_link(basename(name))})", ""]

    if gadget:
        lines += [escape(gadget.description), ""] * bool(gadget.description)
        lines += picture(".svg", "The board") or ["The board is too large to draw here.", ""]
    if gadget and verdict.plane:
        lines += [
            "## On the plane",
            "",
            f"Expected: {code(gadget.statement)}",
            "",
            *(f"- {escape(x)}" for x in entry.evidence),
            "",
        ]
    elif gadget:
        lines += ["## Truth table", "", f"Claim: {code(gadget.claim)}", ""]
        lines += [f"Computed: {code(entry.details.formula)}", ""] * bool(entry.details.formula)
        head = [*(f"{escape(name)} ({direction})" for name, direction in gadget.ports.items()), "solutions"]
        lines += [*table(head, ([*map(str, row), decimal(n)] for row, n in entry.rows)), ""] * bool(entry.rows)
        lines += [entry.table_note, ""] * bool(entry.table_note)
        lines += ["## Properties", "", *table(PROPERTIES, [list(entry.properties.values())]), ""]
    lines += ["## Findings", ""] * bool(verdict.findings)
    for number, finding in enumerate(verdict.findings, 1):
        first, *rest = map(escape, finding.message.split("\n"))
        lines += [f"**{finding.check}**{f', line {finding.line}' * bool(finding.line)}: {first}", ""]
        lines += [*(f"- {line}" for line in rest), ""] * bool(rest)
        if finding.cells or finding.mines is not None:
            caption = "The cells concerned" if finding.mines is None else "The counterexample, with its mines as discs"
            lines += picture(f".finding-{number}.svg", caption, finding.mines or (), finding.cells)
    if gadget and gadget.source:
        fidelity = gadget.source.fidelity and f"Fidelity: {gadget.source.fidelity}."
        paragraphs = (escape(gadget.source.cite), f"{fidelity} {escape(gadget.source.note)}".strip())
        lines += ["## Source", "", *(line for words in paragraphs if words for line in (words, ""))]
    lines += [f"[All gadgets]({'../' * entry.path.count('/')}{INDEX})", ""]
    yield from pictures.items()
    yield renamed(entry.path, ".md"), "\n".join(lines)
