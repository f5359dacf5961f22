"""The HTML report: one page that needs nothing else. All its content is in the markup; page.js adds the motion."""

import json
from collections.abc import Iterator, Sequence
from html import escape as escape_html
from importlib.resources import files
from posixpath import dirname
from string import Template
from urllib.parse import quote

from gadgets.draw.scene import Stamp, scene
from gadgets.draw.svg import svg
from gadgets.errors import visible
from gadgets.game.grid import Cell
from gadgets.model.gadget import PROPERTIES, Gadget
from verify.core.results import Run, decimal
from verify.reports import text
from verify.reports.entry import MARK, Entry

PAGE = "index.html"
_SIGNS = {"pass": "✓", "known-failure": "!", "fail": "✗", "undecided": "?", "error": "✗"}


def escape(words: object) -> str:
    return escape_html(visible(str(words)))


def page(entries: Sequence[Entry]) -> str:
    def part(name: str) -> str:
        return files("verify.reports").joinpath(name).read_text(encoding="utf-8")

    return Template(part("page.html")).substitute(
        mark=MARK,
        style=part("page.css"),
        script=part("page.js"),
        summary=text.summary(Run(gadgets=tuple(entry.verdict for entry in entries))),
        options="".join(f"<option>{word}</option>" for word in (*text.WORDS.values(), *PROPERTIES)),
        links="\n".join(map(_link, entries)),
        sections="\n".join(line for number, entry in enumerate(entries) for line in _section(entry, number)),
    )


def _id(entry: Entry) -> str:
    return "/" + quote(entry.path, errors="surrogateescape")


def _link(entry: Entry) -> str:
    verdict = entry.verdict
    word = text.WORDS[verdict.status]
    tags = ",".join([word, *(name for name, answer in entry.properties.items() if answer == "yes")])
    words = f"{entry.title} {verdict.name} {entry.path} {verdict.gadget.board.grid if verdict.gadget else ''}"
    return (
        f'<li data-tags="{tags}" data-words="{escape(words)}"><a href="#{_id(entry)}">'
        f'<span class="sign {verdict.status}" role="img" aria-label="{word}">{_SIGNS[verdict.status]}</span>'
        f"<span>{escape(entry.title)}<small>{escape(dirname(entry.path))}</small></span></a></li>"
    )


def _section(entry: Entry, number: int) -> Iterator[str]:
    verdict, gadget = entry.verdict, entry.verdict.gadget
    badge = f'<span class="badge {verdict.status}">{_SIGNS[verdict.status]} {text.WORDS[verdict.status]}</span>'
    yield f'<section id="{_id(entry)}"><header><h2 tabindex="-1">{escape(entry.title)}</h2> {badge}</header>'
    yield f'<p class="facts">{" · ".join(filter(None, (escape(entry.path), entry.size)))}</p>'
    if gadget:
        yield f'<p class="about">{escape(gadget.description)}</p>' * bool(gadget.description)
        yield '<div class="stage"><div>'
        yield from _figure(entry, gadget, number) if entry.details.drawn else ["<p>The board is too large to draw.</p>"]
        yield '</div><div class="panels">'
        yield from () if verdict.plane else _table(entry, gadget)
        yield f"<div><h3>Claim</h3><p><code>{escape(gadget.statement)}</code></p>"
        yield from (f"<p>{escape(line)}</p>" for line in entry.evidence)
        yield f"<h3>Computed</h3><p><code>{escape(entry.details.formula)}</code></p>" * bool(entry.details.formula)
        yield '</div><div><h3>Properties</h3><dl class="properties">'
        for name, answer in entry.properties.items():
            yield f'<dt>{name}</dt><dd class="{answer}">{answer}</dd>'
        yield "</dl></div></div></div>"
    yield from _findings(entry)
    if gadget and gadget.source:
        cite, fidelity, note = map(escape, gadget.source)
        yield f'<h3>Source</h3><p class="about">{cite}</p>'
        yield f'<p class="facts">{" · ".join(filter(None, (fidelity, note)))}</p>'
    yield "</section>"


def _bits(gadget: Gadget, mines: Sequence[Cell]) -> str:
    """One bit for each covered cell in reading order, the first lowest, in hexadecimal."""
    mined = set(map(gadget.board.index, mines))
    return f"{int('0' + ''.join('01'[index in mined] for index in reversed(gadget.board.covered)), 2):x}"


def _figure(entry: Entry, gadget: Gadget, number: int) -> Iterator[str]:
    board, findings = gadget.board, entry.verdict.findings
    bit = {board.cell(index): at for at, index in enumerate(board.covered)}
    blamed: dict[Cell, list[str]] = {}
    for at, finding in enumerate(findings):
        for cell in finding.cells:
            blamed.setdefault(cell, []).append(str(at))

    def attributes(stamp: Stamp) -> str:
        if stamp.layer == "mark":
            return f' data-findings="{" ".join(blamed[stamp.cell])}" data-cell="{list(stamp.cell)}"'
        label = gadget.labels.get(stamp.cell)
        return f' data-bit="{bit.get(stamp.cell)}"' * (stamp.layer == "mine") + (
            f' data-label="{escape(label.name)}"' if label else ""
        )

    drawing = svg(scene(board, gadget.captions, bit, blamed), entry.title, inline=f"g{number}-", attributes=attributes)
    yield f'<figure><div class="board" tabindex="0" role="group" aria-label="The board">{drawing}</div>'
    yield '<figcaption><p class="status" role="status"></p><div class="steps">'
    yield '<button data-step="-1" aria-label="Previous solution">←</button>'
    yield '<button data-step="1" aria-label="Next solution">→</button>'
    yield '<button class="zoom" aria-pressed="false">Zoom</button></div></figcaption></figure><div class="controls">'
    inputs = [(at, name) for at, (name, direction) in enumerate(gadget.ports.items()) if direction == "in"]
    if inputs and entry.details.solutions:
        yield '<div role="group" aria-label="Inputs"><h3>Inputs</h3>'
        for at, name in inputs:
            yield f'<button role="switch" data-input="{at}">{escape(name)} = <b>0</b></button>'
        yield "</div>"
    if gadget.labels:
        yield '<div role="group" aria-label="Labels"><h3>Labels</h3>'
        for name in sorted(gadget.cell_of):
            yield f'<button class="label" aria-pressed="false" data-label="{escape(name)}">{escape(name)}</button>'
        yield "</div>"
    yield "</div>"


def _table(entry: Entry, gadget: Gadget) -> Iterator[str]:
    solutions = dict(entry.details.solutions)
    yield '<div class="truth"><h3>Truth table</h3><div class="scroll">'
    if entry.rows:
        whole = json.dumps(len(entry.rows) == len(entry.verdict.table or ()))
        yield f'<table data-whole="{whole}"><thead><tr>'
        for name, direction in gadget.ports.items():
            yield f'<th scope="col" data-label="{escape(name)}"><i>{escape(name)}</i><small>{direction}</small></th>'
        yield '<th scope="col">solutions</th></tr></thead><tbody>'
        for row, count in entry.rows:
            mines = " ".join(_bits(gadget, solution) for solution in solutions.get(row, ()))
            live = f' tabindex="0" data-row="{"".join(map(str, row))}" data-solutions="{mines}"' * bool(mines)
            yield f"<tr{live}>{''.join(f'<td>{value}</td>' for value in (*row, decimal(count)))}</tr>"
        yield "</tbody></table>"
    yield f"</div>{f'<p>{entry.table_note}</p>' * bool(entry.table_note)}</div>"


def _findings(entry: Entry) -> Iterator[str]:
    gadget = entry.verdict.gadget
    yield "<h3>Findings</h3>" * bool(entry.verdict.findings)
    for at, finding in enumerate(entry.verdict.findings):
        message = "<br>".join(map(escape, finding.message.split("\n")))
        line = f", line {finding.line}" * bool(finding.line)
        yield f'<div class="finding"><p><b>{finding.check}</b>{line}: {message}</p>'
        witnesses = [mines for mines in (finding.mines, finding.other_mines) if mines is not None]
        if gadget and entry.details.drawn and (witnesses or finding.cells):
            data = f'data-finding="{at}" data-solutions="{" ".join(_bits(gadget, mines) for mines in witnesses)}"'
            data += ' data-first="true"' * (entry.verdict.status == "fail" and not finding.known)
            yield f"<button {data}>Show the {'counterexample' if witnesses else 'cells'}</button>"
        yield "</div>"
