"""The front page of the Markdown report."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from verify.checks import PROPERTIES
from verify.hardness.statements import STATEMENTS
from verify.reports.entry import MEANINGS, Entry, summary
from verify.reports.games import NOTE, game_rows
from verify.reports.markdown import address, bullets, document, escape, link, page_name, table, verdict_word
from verify.reports.theorems import TheoremPage


def index(entries: Sequence[Entry]) -> str:
    """The games, the theorems, and for each folder, a table of the gadgets that have a page."""
    blocks = [
        "# Gadget report",
        f"{summary(entries)}.",
        "Open [index.html](index.html) in a browser to move the mines. It needs no network.",
    ]
    kits = [entry for entry in entries if entry.is_kit]
    gadgets = [entry for entry in entries if not entry.is_kit and not entry.home]
    if games := game_rows(entries):
        rows = (
            [escape(row.title), f"[{escape(row.path)}]({address(page_name(row.path))})", *row.answers.values()]
            for row in games
        )
        blocks += ["## Games and statements", NOTE, "\n".join(table(["game", "kit", *STATEMENTS], rows))]
        blocks.append(bullets(f"**{name}**: {escape(statement.says)}" for name, statement in STATEMENTS.items()))
    if kits:
        rows = ([link(kit), verdict_word(kit), escape(TheoremPage.of(kit).kit.heading)] for kit in kits)
        blocks += ["## Theorems", "\n".join(table(["kit", "verdict", "outcome"], rows))]
    by_folder = attrgetter("folder")
    for folder, group in groupby(sorted(gadgets, key=by_folder), key=by_folder):
        if folder:
            blocks.append(f"## {escape(folder)}")
        elif kits:
            blocks.append("## Gadgets")
        rows = ([link(entry), verdict_word(entry), *entry.properties.values()] for entry in group)
        blocks.append("\n".join(table(["gadget", "verdict", *PROPERTIES], rows)))
    blocks += ["## Properties", bullets(f"**{name}**: {escape(meaning)}" for name, meaning in MEANINGS.items())]
    return document(blocks)
