"""The Markdown page of a kit, and its pictures."""

from collections.abc import Iterator, Sequence
from math import ceil, floor

from gadgets.draw.scene import INK, Scene, Stamp, Text, scene
from gadgets.draw.svg import UNIT
from gadgets.errors import visible
from gadgets.game.board import COVERED, OUTSIDE
from verify.answers.results import WORDS
from verify.checks import PROPERTIES
from verify.reports import markdown
from verify.reports.entry import Entry
from verify.reports.markdown import INDEX, address, bullets, escape, link, prose, table
from verify.reports.page import PAGE
from verify.reports.theorems import EXAMPLE, TheoremPage
from verify.reports.views import anchor

_ACROSS = 4  # tiles in a row of the sheet
_GAP = 1.0  # cells between them


def files(entry: Entry) -> Iterator[tuple[str, str]]:
    """The name and content of each of a kit's pictures, and then of its page."""
    page = _KitPage(TheoremPage.of(entry))
    content = markdown.document(page.blocks())
    yield from page.pictures.items()
    yield markdown.page_name(entry.path), content


class _KitPage:
    """The page of one kit, as blocks. It collects the pictures it shows."""

    def __init__(self, page: TheoremPage) -> None:
        self.page = page
        self.path = page.entry.path
        self.pictures: dict[str, str] = {}

    def blocks(self) -> Iterator[str]:
        page = self.page
        yield f"# {escape(page.entry.title)}"
        yield f"**{WORDS[page.kit.status]}** · {escape(self.path)}"
        if page.kit.heading:
            yield escape(page.headline)
        for finding in page.kit.findings:
            yield from markdown.finding_text(finding)
        if page.rule:
            yield from self._rule()
        if page.outcomes:
            rows = ([f"**{one.name}**: {escape(one.says)}", one.answer, prose(one.reason)] for one in page.outcomes)
            yield "## The statements"
            yield "\n".join(table(["statement", "outcome", "what checked it, or why not"], rows))
            yield prose(page.checked)
        if page.entry.members:
            yield from self._members()
        if page.kit.ok:
            yield from self._example()
        yield f"[All gadgets]({address(INDEX, self.path)})"

    def _rule(self) -> Iterator[str]:
        yield "## The rule"
        if self.page.entry.rules:
            yield bullets(map(prose, self.page.entry.rules))
        for number, passage in enumerate(self.page.rule, 1):
            yield escape(passage.words)
            if passage.cases:
                yield bullets(map(escape, passage.cases))
            if passage.diagram:
                yield self._picture(f"rule-{number}", "The cells that the rule speaks of", passage.diagram.scene())

    def _members(self) -> Iterator[str]:
        page = self.page
        yield f"## The {page.noun}"
        if page.notes:
            yield bullets(map(prose, page.notes))
        if drawn := [tile for tile in page.tiles if tile.drawn]:
            yield self._picture("tiles", "Side by side, each over its name", _sheet(drawn))
        rows = []
        for member in page.entry.members:
            gadget = member.verdict.gadget
            name = escape(member.title) if member.home == self.path else link(member, self.path)
            claim = prose(markdown.code(gadget.statement)) if gadget else ""
            rows.append([name, claim, markdown.verdict_word(member), *member.properties.values()])
        yield "\n".join(table(["gadget", "claim", "verdict", *PROPERTIES], rows))
        gadgets = [tile.verdict.gadget for tile in page.tiles]
        for cite in dict.fromkeys(gadget.source.cite for gadget in gadgets if gadget and gadget.source):
            yield f"Source: {prose(cite)}"

    def _example(self) -> Iterator[str]:
        yield "## A compiled board"
        example = self.page.entry.details.example
        if example is None:
            yield prose(self.page.no_example)
            return
        gadget = example.verdict.gadget
        assert gadget is not None
        # With its clues, the picture would be forty times the size, and too fine to read.
        wires = gadget.board.changed({cell: OUTSIDE for cell, kind in gadget.board.drawn() if kind != COVERED})
        yield prose(EXAMPLE)
        yield escape(example.size)
        yield self._picture("board", "The covered cells", scene(wires, gadget.labels, captioned=False))
        target = f"{address(PAGE, self.path)}#{anchor(self.path)}"
        yield f"The picture has only the covered cells. [Explore the whole board]({target}) in a browser."

    def _picture(self, part: str, caption: str, picture: Scene) -> str:
        name = f"{self.path}.{part}.svg"
        # On whole pixels, the places of thousands of cells take fewer digits.
        stamps = [one._replace(x=_on_a_pixel(one.x), y=_on_a_pixel(one.y)) for one in picture.stamps]
        self.pictures[name] = markdown.drawing(picture._replace(stamps=stamps), caption)
        return f"![{caption}]({address(name, self.path)})"


def _on_a_pixel(length: float) -> float:
    return floor(length * UNIT + 0.51) / UNIT  # past the half, on which many cells lie


def _sheet(tiles: Sequence[Entry]) -> Scene:
    """The boards in rows, each over its name."""
    gadgets = [tile.verdict.gadget for tile in tiles if tile.verdict.gadget]
    scenes = [scene(gadget.board, gadget.captions, captioned=False) for gadget in gadgets]
    width, height = max(one.width for one in scenes) + _GAP, max(one.height for one in scenes) + 2 * _GAP
    stamps: list[Stamp] = []
    for place, (tile, one) in enumerate(zip(tiles, scenes, strict=True)):
        row, column = divmod(place, _ACROSS)
        left, top = round(column * width + (width - one.width) / 2), round(row * height)
        stamps += [stamp._replace(x=stamp.x + left, y=stamp.y + top) for stamp in one.stamps]
        name = Text(visible(tile.title), size=0.9, colour=INK)
        stamps.append(Stamp((name,), left + one.width / 2, top + one.height + _GAP * 0.6, (0, 0), "mark"))
    return Scene(width * min(_ACROSS, len(tiles)) + _GAP, height * ceil(len(tiles) / _ACROSS), stamps)
