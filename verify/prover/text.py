"""Verdicts as plain text, in the manner of a compiler's messages."""

from collections import Counter
from itertools import islice

from gadgets.draw.text import draw, paint
from gadgets.errors import Place, counted, printable, printable_lines, words_and_drawing
from gadgets.model.gadget import Gadget
from verify.answers.results import WORDS, Finding, Table, decimal
from verify.checks import safe_stars
from verify.prover.verdict import KitVerdict, Run, Verdict

_COLOURS = {"pass": "1;32", "known-failure": "1;33", "fail": "1;31", "undecided": "1;33", "error": "1;31"}
_ROWS = 64  # of a truth table
_WINDOW = 32  # the most rows, and the most columns, of a board that are drawn
_CLAIM = 200  # characters


def verdict(result: Verdict, colour: bool = False) -> str:
    """All that `check` prints for one file."""
    gadget = result.gadget
    word = paint(WORDS[result.status], _COLOURS[result.status], colour)
    if isinstance(result, KitVerdict) and result.heading:
        lines = [f"{printable(result.file)}: {word}: {result.heading}"]
        lines += [f"  {printable(note)}" for note in result.notes]
        for found in result.findings:
            lines += finding(result, found, colour)
        return "\n".join(lines)
    if gadget is None:
        return "\n".join(
            f"{_place(result, found)}: {word}: {printable_lines(found.message)}" for found in result.findings
        )
    claim = gadget.statement
    if len(claim) > _CLAIM:
        claim = claim[: _CLAIM - 3] + "..."
    lines = [f"{printable(result.file)}: {word}: {claim}"]
    if title := gadget.board.variant.title:
        lines.append(f"  variant: {title}")
    if result.plane is not None:
        lines += [printable(f"  {line}") for line in result.plane.lines()]
    elif result.table or result.status != "undecided":
        lines += [f"  {line}" for line in table(gadget, result.table, _ROWS)]
    if result.properties and result.table != {}:
        lines.append(f"  {properties(result)}")
    if result.certificate:
        lines.append(printable(f"  certificate: {result.certificate}"))
        if result.not_covered:
            lines.append(f"  required, but not covered by the certificate: {', '.join(result.not_covered)}")
    elif result.no_certificate:
        lines.append(printable(f"  certificate: none, because {result.no_certificate}"))
    for found in result.findings:
        lines += finding(result, found, colour)
    for warning in result.warnings:
        lines.append(f"{_place(result, warning)}: {paint('warning', '1;33', colour)}: {printable(warning.message)}")
    return "\n".join(lines)


def properties(result: Verdict) -> str:
    """The properties in one line, such as `sealed, silent; not balanced; unknown whether deducible`."""
    held = [name for name, holds in result.properties.items() if holds]
    failed = [f"not {name}" for name, holds in result.properties.items() if holds is False]
    unknown = [name for name, holds in result.properties.items() if holds is None and name not in result.meaningless]
    phrases = [", ".join(names) for names in (held, failed) if names]
    if unknown:
        phrases.append("unknown whether " + " or ".join(unknown))
    if result.meaningless:
        phrases.append("no meaning in this variant: " + ", ".join(result.meaningless))
    return "; ".join(phrases)


def first_finding(result: Verdict) -> str:
    """The finding that matters most, in one line: a known failure only if there is no other. There must be one."""
    first = min(result.findings, key=lambda found: found.known)
    words, _ = words_and_drawing(first.message)
    return f"{first.check}: {'; '.join(words)}"


def finding(result: Verdict, found: Finding, colour: bool = False) -> list[str]:
    """A finding's place and message and, unless it is a known failure, the board with its cells and mines."""
    first, *rest = map(printable, found.message.split("\n"))
    lines = [f"{_place(result, found)}: {paint(found.check, '1', colour)}: {first}"]
    lines += [f"  {line}" for line in rest]
    if result.gadget is not None and not found.known and (found.cells or found.mines is not None):
        lines += _pictures(result.gadget, found, colour)
    return lines


def _pictures(gadget: Gadget, found: Finding, colour: bool) -> list[str]:
    # A clue that can be fixed comes first, so that the part of a large board which is drawn includes it.
    marked = [cell for cell, _ in found.fixes if cell in found.cells] + list(found.cells)
    solutions = [found.mines]
    if found.other_mines is not None:
        solutions.append(found.other_mines)
    lines = []
    for mines in solutions:
        picture = draw(
            gadget.board,
            gadget.captions,
            marked=marked,
            mines=mines,
            flags=not safe_stars(found),
            colour=colour,
            window=_WINDOW,
        )
        lines += ["", *(f"    {line}" for line in picture)]
    keys = []
    if found.cells:
        keys.append("( ) marks the cells concerned")
    if found.mines is not None:
        keys.append(gadget.mine_key)
    return [*lines, f"    {'; '.join(keys)}"]


def _place(result: Verdict, found: Finding) -> str:
    return printable(str(Place(result.file, found.line, found.column)))


def table(gadget: Gadget, rows: Table | None, most: int | None = None) -> list[str]:
    """The lines of a truth table: all its rows, or at `most` so many."""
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
    """How many files have each status."""
    counts = Counter(result.status for result in run.verdicts)
    words = WORDS | {"known-failure": "failing as known", "error": "unusable"}
    parts = [f"{counts[status]:,} {word}" for status, word in words.items() if counts[status]]
    removed = [printable(f"removed {file}, whose gadget has changed or gone") for file in run.removed]
    rules = [printable(f"{file}: a well-formed rule, which claims nothing") for file in run.rule_files]
    total = f"{counted(len(run.verdicts), 'file')}: {', '.join(parts)}" if parts else "no gadget was checked"
    return "\n".join([*removed, *rules, total])
