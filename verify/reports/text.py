"""Verdicts as plain text, in the manner of a compiler's messages."""

from collections import Counter
from itertools import islice

from gadgets.draw.text import draw, paint
from gadgets.errors import Place, counted, printable
from gadgets.model.gadget import Gadget
from verify.core.results import Finding, Run, Table, Verdict, decimal

WORDS = {
    "pass": "proved",
    "known-failure": "known failure",
    "fail": "failed",
    "undecided": "undecided",
    "error": "error",
}
_COLOURS = {"pass": "1;32", "known-failure": "1;33", "fail": "1;31", "undecided": "1;33", "error": "1;31"}
_ROWS = 64
_WINDOW = 32


def verdict(result: Verdict, colour: bool = False) -> str:
    gadget, word = result.gadget, paint(WORDS[result.status], _COLOURS[result.status], colour)
    if gadget is None:
        return "\n".join(f"{_place(result, f)}: {word}: {printable(f.message)}" for f in result.findings)
    claim = gadget.statement
    lines = [f"{printable(result.file)}: {word}: {claim if len(claim) <= 200 else claim[:197] + '...'}"]
    if result.plane:
        lines += [printable(f"  {line}") for line in result.plane.lines()]
    elif result.table or result.status != "undecided":
        lines += [f"  {line}" for line in table(gadget, result.table, _ROWS)]
    if result.table != {} and (held := properties(result)):
        lines.append(f"  {held}")
    if result.certificate or result.no_certificate:
        lines.append(printable(f"  certificate: {result.certificate or f'none, because {result.no_certificate}'}"))
    for each in result.findings:
        lines += finding(result, each, colour)
    return "\n".join(lines)


def properties(result: Verdict) -> str:
    groups = {"": True, "not ": False, "unknown whether ": None}
    named = {
        lead: [name for name, holds in result.properties.items() if holds is want] for lead, want in groups.items()
    }
    joiner = {"": ", ", "not ": ", not ", "unknown whether ": " or "}
    return "; ".join(lead + joiner[lead].join(names) for lead, names in named.items() if names)


def finding(result: Verdict, found: Finding, colour: bool = False) -> list[str]:
    first, *rest = map(printable, found.message.split("\n"))
    lines = [f"{_place(result, found)}: {paint(found.check, '1', colour)}: {first}", *(f"  {line}" for line in rest)]
    gadget = result.gadget
    if gadget is None or found.known or not (found.cells or found.mines is not None):
        return lines
    marked = [cell for cell, _ in found.fixes if cell in found.cells] + list(found.cells)
    for mines in (found.mines,) if found.other_mines is None else (found.mines, found.other_mines):
        picture = draw(
            gadget.board,
            gadget.captions,
            marked=marked,
            mines=mines,
            flags=found.check != "deducible",
            colour=colour,
            window=_WINDOW,
        )
        lines += ["", *(f"    {line}" for line in picture)]
    keys = ["( ) marks the cells concerned"] * bool(found.cells) + [mines_key(gadget)] * (found.mines is not None)
    return [*lines, f"    {'; '.join(keys)}"]


def mines_key(gadget: Gadget) -> str:
    return "# is the symbol 1, - is another" if gadget.rules else "# is a mine, - is safe"


def _place(result: Verdict, found: Finding) -> str:
    return printable(str(Place(result.file, found.line, found.column)))


def table(gadget: Gadget, rows: Table | None, most: int | None = None) -> list[str]:
    if rows is None:
        return ["the table is left out: it is too large, or its solutions could not be counted"]
    if not rows:
        return ["no row has a solution"]
    pattern = "".join(f"{{:<{len(name)}}} " for name in gadget.ports) + "| {}"
    lines = [pattern.format(*gadget.ports, "solutions")]
    lines += [pattern.format(*row, decimal(count)) for row, count in islice(rows.items(), most)]
    if most and len(rows) > most:
        lines.append(f"and {len(rows) - most:,} more rows, which `show` lists")
    return lines


def summary(run: Run) -> str:
    counts = Counter(result.status for result in run.gadgets)
    words = WORDS | {"known-failure": "failing as known", "error": "unusable"}
    parts = [f"{counts[status]:,} {word}" for status, word in words.items() if counts[status]]
    return f"{counted(len(run.gadgets), 'file')}: {', '.join(parts)}"
