"""The one text of the proof, for the manual as Markdown and for the paper as TeX.

It is `templates/proof.md`, followed by the paragraphs of the statements. They use only this much of Markdown: `##`
headings, paragraphs, lists of one level, `**bold**`, `*emphasis*`, code, and straight double quotes.
"""

import re
from collections.abc import Iterable, Iterator
from importlib.resources import files
from inspect import cleandoc

from verify.hardness.statement import Condition, Statement

_INLINE = {
    r"[#%&_$]": r"\\\g<0>",
    r"`(.+?)`": r"\\texttt{\1}",
    r"\*\*(.+?)\*\*": r"\\textbf{\1}",
    r"\*(.+?)\*": r"\\emph{\1}",
    r'"(.+?)"': r"``\1''",
}
_ITEM = re.compile(r"(?ms)^- (\([a-z]\))?(.*?)(?=^- |\Z)")  # its letter, if it has one, and its text


def proof_of(statements: Iterable[Statement]) -> str:
    """The whole proof of these statements, as Markdown."""
    common = files("verify.hardness").joinpath("templates/proof.md").read_text(encoding="utf-8").strip()
    paragraphs = [paragraph for statement in statements for paragraph in _paragraphs(statement)]
    return "\n\n".join([common, "## The statements", *paragraphs]) + "\n"


def sentence(statement: Statement) -> str:
    """What it says, as a whole sentence."""
    return re.sub("[A-Za-z]", lambda first: first[0].upper(), statement.says, count=1) + "."


def _paragraphs(statement: Statement) -> Iterator[str]:
    yield f"**`{statement.name}`.** {sentence(statement)}"
    if statement.needs:
        yield "It needs the following."
        yield "\n".join(f"- {_need(need)}" for need in statement.needs)
    yield f"*Proof.* {cleandoc(statement.proof).strip()}"


def _need(need: Statement | Condition) -> str:
    if isinstance(need, Statement):
        return f"The statement `{need.name}` holds."
    return " ".join(need.says.split())


def tex(markdown: str) -> str:
    """Our own Markdown as TeX. It is not for text from a user's file."""
    return "\n\n".join(map(_block, markdown.strip().split("\n\n")))


def _block(text: str) -> str:
    if text.startswith("## "):
        return rf"\section{{{_inline(text.removeprefix('## '))}}}"
    if text.startswith("- "):
        items = [rf"\item[{mark or '--'}] {_inline(item)}" for mark, item in _ITEM.findall(text)]
        return "\n".join([r"\begin{itemize}", *items, r"\end{itemize}"])
    space = r"\medskip\noindent" if text.startswith("*") else ""  # before a paragraph that opens with its title
    return space + _inline(text)


def _inline(text: str) -> str:
    text = " ".join(text.split())
    for pattern, replacement in _INLINE.items():
        text = re.sub(pattern, replacement, text)
    return text
