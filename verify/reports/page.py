"""The HTML report: one page that needs nothing else.

The summary comes first, with the gadgets in groups and a filter that finds them by words. Each gadget and each kit
follows as inert JSON, which page.js turns into a section only when it is opened.
"""

from collections.abc import Sequence
from importlib.resources import files

from markupsafe import Markup

from gadgets.game.grid import where
from verify.answers.html import render
from verify.hardness.statements import STATEMENTS
from verify.reports.entry import MARK, MEANINGS, Entry, kits_by_member, summary
from verify.reports.gallery import index_json
from verify.reports.games import NOTE, game_rows
from verify.reports.prose import spans
from verify.reports.tables import REVEALED
from verify.reports.theorems import EXAMPLE
from verify.reports.views import KitView, Shared, View, anchor, script_json

PAGE = "index.html"


def page(entries: Sequence[Entry]) -> str:
    """The whole page."""
    shared, kits = Shared(), kits_by_member(entries)
    paths = {entry.path for entry in entries}
    guests = [member for entry in entries for member in entry.members if member.path not in paths]
    views = [View(entry, shared, kits[entry.path]) for entry in (*entries, *guests) if not entry.is_kit]
    return render(
        "reports/templates/page.html",
        mark=MARK,
        style=_asset("board.css") + _asset("page.css"),
        script=Markup().join(map(_asset, ("board.js", "gadget.js", "gallery.js", "page.js"))),
        summary=summary(entries),
        MEANINGS=MEANINGS,
        views=views,
        kits=[KitView(entry, shared) for entry in entries if entry.is_kit],
        anchor=anchor,
        spans=spans,
        where=where,
        REVEALED=REVEALED,
        EXAMPLE=EXAMPLE,
        games=game_rows(entries),
        games_note=NOTE,
        STATEMENTS=STATEMENTS,
        index=script_json(index_json(entries, guests)),
        shared=shared,
    )


def _asset(name: str) -> Markup:
    return Markup((files("verify.reports") / "static" / name).read_text(encoding="utf-8"))
