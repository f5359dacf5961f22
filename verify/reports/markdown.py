"""The pieces of Markdown that the pages of a report are made of."""

import re
from collections.abc import Iterable, Iterator, Sequence
from posixpath import dirname, relpath
from urllib.parse import quote

from gadgets.draw.scene import Scene
from gadgets.draw.svg import svg
from gadgets.errors import visible, words_and_drawing
from gadgets.model.gadget import Source
from verify.answers.results import WORDS, Finding
from verify.prover.targets import is_kit
from verify.reports.entry import MARK, Entry
from verify.reports.prose import spans
from verify.runtime.output import renamed

INDEX = "README.md"
NOTICE = f"<!-- {MARK}. -->"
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
    return _escaped(visible(words).strip())


def _escaped(words: str) -> str:
    return _SPECIAL.sub(lambda mark: _ENTITIES.get(mark[0], "\\" + mark[0]), words)


def prose(sentence: str) -> str:
    """The same, but what is in backticks is code."""
    return "".join(_code_span(text) if is_code else _escaped(text) for text, is_code in spans(sentence.strip()))


def _code_span(text: str) -> str:
    """In backticks, a bar would need an escape within a table, and would show that escape anywhere else."""
    return f"<code>{_escaped(text)}</code>" if "|" in text else f"`{text}`"


def code(formula: object) -> str:
    """A formula in a paragraph. It has passed the parser, where a backtick is one more way to write a prime."""
    return "`" + visible(str(formula)).replace("`", "'") + "`"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    """The lines of a table, whose cells are already escaped."""
    return [f"| {' | '.join(cells)} |" for cells in (head, ["---"] * len(head), *rows)]


def finding_text(finding: Finding) -> Iterator[str]:
    """The blocks that give a finding."""
    words, drawing = words_and_drawing(finding.message)
    first, *rest = map(prose, words)
    place = f", line {finding.line}" if finding.line else ""
    yield f"**{finding.check}**{place}: {first}"
    if rest:
        yield bullets(rest)
    if drawing:  # a line that is indented by four spaces cannot close the fence
        yield "\n".join(["```", *(f"    {visible(line)}" for line in drawing), "```"])


def source_blocks(source: Source) -> list[str]:
    """The section that says where a gadget comes from."""
    note = prose(source.note)
    if source.fidelity:
        note = f"Fidelity: {source.fidelity}. {note}".strip()
    return [block for block in ("## Source", prose(source.cite), note) if block]


def bullets(lines: Iterable[str]) -> str:
    """A list, whose lines are already escaped."""
    return "\n".join(f"- {line}" for line in lines)


def document(blocks: Iterable[str]) -> str:
    """A whole page."""
    return "\n\n".join([NOTICE, *blocks]) + "\n"


def drawing(picture: Scene, title: str) -> str:
    """A whole SVG file."""
    return f"{NOTICE}\n{svg(picture, title)}"


def page_name(path: str) -> str:
    """The page of a file. That of a kit keeps its suffix, since a gadget beside it may have the same stem."""
    return f"{path}.md" if is_kit(path) else renamed(path, ".md")


def address(name: str, origin: str = INDEX) -> str:
    """How one file of the report is reached from another."""
    return quote(relpath(f"/{name}", f"/{dirname(origin)}"), errors="surrogateescape")


def link(entry: Entry, origin: str = INDEX) -> str:
    """A link to the page that shows an entry."""
    return f"[{escape(entry.title)}]({address(page_name(entry.home or entry.path), origin)})"


def verdict_word(entry: Entry) -> str:
    """Its verdict for a table, where all but `proved` must catch the eye."""
    word = WORDS[entry.verdict.status]
    return word if entry.verdict.status == "pass" else f"**{word}**"
