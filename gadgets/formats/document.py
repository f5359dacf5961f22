"""YAML as plain text, lists and mappings, each of which knows its place in the file.

The tree is built from the parser's events, because only they show tags, aliases and duplicate keys, and so that
every scalar stays text: `on`, `no` and `010` are never converted.
"""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import yaml

from gadgets import limits
from gadgets.errors import InputError, Place, quote, unknown

TOO_DEEP = f"the YAML is nested deeper than the limit of {limits.YAML_DEPTH}"
_CONTROL = "[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]"
_LARGEST = 999_999_999
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def syntax_error(error: yaml.YAMLError, text: str, file: str) -> InputError:
    """The parser's complaint, at its place, with the likely remedy."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        bad = re.search(_CONTROL, text)
        line = text.count("\n", 0, bad.start() if bad else 0) + 1
        return InputError("a control character stands here: this is not a text file", Place(file, line))
    mark = error.problem_mark
    noticed_late = mark.line >= text.count("\n") or "simple key" in (error.context or "")
    if error.context_mark and noticed_late:
        mark = error.context_mark
    message = TOO_DEEP if "nesting depth" in str(error.problem) else f"not valid YAML: {error.problem}"
    if remedy := _remedy(message, text, mark.line):
        message += f"; {remedy}"
    return InputError(message, Place(file, mark.line + 1, mark.column + 1))


def _remedy(problem: str, text: str, number: int) -> str | None:
    lines = text.split("\n")
    line = lines[min(number, len(lines) - 1)]
    before = [earlier for earlier in lines[:number] if earlier.strip()]
    if line.startswith("```"):
        return "remove this Markdown fence"
    if line.lstrip(" ").startswith("\t"):
        return "indent this line with spaces, not a tab"
    if re.search(r"[:,\[{] *[?*] *[,\]}:]", line):
        return 'write "?" and "*" in quotes'
    if "mapping values" in problem and len(line) > 1024:
        return "YAML limits a key to 1,024 characters"
    if "mapping values" in problem and line.count(": ") > 1:
        return "put text that holds a colon in quotes"
    if before and before[-1].startswith("#"):
        return "a comment cannot stand between the rows of a board"
    if re.search(r"(?mi)^board *: *\| *\n\S", text) or re.search(r"(?mi)^board *: *(?![ |])", text):
        return "write `board: |` and indent the rows below it"
    if re.match(r"(?i)[\s-]*cells *: *[^ |]", line) or (before and re.fullmatch(r"(?i)[\s-]*cells *: *", before[-1])):
        return "write `cells: |` and indent the rows below it"
    if re.match(r"(?i)\s*((claim|holds|\d+) *:|- )", line):
        return "put the formula in quotes"
    return None


class Node(NamedTuple):
    """A scalar, a list or a mapping. Its methods take `what` it should be, for their messages."""

    value: "str | list[Node] | dict[str, tuple[Node, Node]]"  # a mapping keeps each key's node beside its value
    file: str
    source: str  # the whole file
    line: int
    column: int
    style: str = ""  # how a scalar is written: nothing if plain, else its quote, `|` or `>`
    lines: int = 1

    @property
    def place(self) -> Place:
        """Where it starts."""
        return Place(self.file, max(self.line, 1), self.column)  # a whole file is a block that opens on line 0

    def error(self, message: str) -> InputError:
        """An error that points here."""
        return InputError(message, self.place)

    def text(self, what: str) -> str:
        """The text of a scalar."""
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be text; put it in quotes if it starts with a bracket or holds a colon")
        return self.value

    def word(self, what: str, choices: Collection[str]) -> str:
        """One of the choices, written in any case."""
        word = _keyword(self.text(what), choices)
        if word not in choices:
            raise self.error(unknown(what, self.text(what), choices))
        return word

    def integer(self, what: str, least: int = -_LARGEST, most: int = _LARGEST) -> int:
        """A whole number within these limits."""
        text = self.text(what).strip().replace("\N{MINUS SIGN}", "-")
        if not (re.fullmatch("[+-]?[0-9]{1,9}", text) and least <= int(text) <= most):
            raise self.error(f"{what} must be a whole number from {least:,} to {most:,}, and not {quote(text)}")
        return int(text)

    def each(self) -> "list[Node]":
        """The items of a list; anything else is a list of one, or of none if it is empty."""
        if isinstance(self.value, list):
            return self.value
        return [self] if self.value else []

    def pairs(self, what: str) -> "Collection[tuple[Node, Node]]":
        """The keys and values of a mapping."""
        if self.value == "":
            return ()
        if not isinstance(self.value, dict):
            raise self.error(f"{what} must be a mapping of `key: value` pairs")
        return self.value.values()

    def fields(self, what: str, known: Collection[str]) -> "dict[str, Node]":
        """A mapping whose keys are keywords."""
        fields: dict[str, Node] = {}
        for key, value in self.pairs(what):
            word = _keyword(key.text("a key"), known)
            if word not in known:
                raise key.error(unknown("key", key.text("a key"), known, list_all=True))
            if word in fields:
                raise key.error(f"duplicate key {quote(word)}")
            fields[word] = value
        return fields

    def block(self, what: str) -> str:
        """Text whose line breaks matter."""
        advice = f"write `{what}: |` and indent the rows below it"
        if not isinstance(self.value, str):
            raise self.error(f"the {what} must be a block of text: {advice}")
        if self.style == ">":
            raise self.error(f"`>` folds the {what} into one line: {advice}")
        keeps_breaks = self.style == "|" or (self.style != "" and "\n" in self.value)
        if self.lines > 1 and not keeps_breaks:
            raise self.error(f"without `|`, YAML folds the {what} into one line: {advice}")
        return self.value

    def place_of(self, line: int, offset: int) -> Place:
        """The place of a character of this scalar, or of its start where YAML's folding hides that."""
        assert isinstance(self.value, str)
        if self.style == "|":
            number = self.line + 1 + line
            own = self.value.split("\n", line + 1)[line]
            source_lines = self.source.split("\n", number)
            if len(source_lines) >= number and source_lines[number - 1].endswith(own.lstrip()):
                indent = len(source_lines[number - 1]) - len(own)
                return Place(self.file, number, max(indent + offset, 0) + 1)
        elif self.lines == 1 and line == 0:
            opening_quote = len(self.style)
            return Place(self.file, self.line, self.column + opening_quote + offset)
        return self.place

    def place_at(self, offset: int) -> Place:
        """The same, for a character that is counted from the start of the scalar."""
        assert isinstance(self.value, str)
        line_start = self.value.rfind("\n", 0, offset) + 1
        return self.place_of(self.value.count("\n", 0, offset), offset - line_start)


def whole_file(text: str, file: str) -> Node:
    """A file that is not YAML, as one block of text."""
    return Node(text, file, text, 0, 1, "|")


def _keyword(text: str, choices: Collection[str]) -> str:
    word = text.strip().lower()
    if word in choices:
        return word
    return next((same for same in (word.replace("-", "_"), word.replace("_", "-")) if same in choices), word)


def parse(text: str, file: str) -> Node:
    """The one document in the text of a file."""
    text = text.replace("\u00a0", " ")  # web pages put no-break spaces where YAML needs plain ones
    text = re.sub("[\x85\u2028\u2029]", "\n", text)  # YAML breaks lines at these too
    try:
        return _build(text, file, text)
    except yaml.YAMLError as error:
        as_written = syntax_error(error, text, file)
    try:
        return _build(_freely_indented(text), file, text)
    except yaml.YAMLError as error:
        relaxed = syntax_error(error, text, file)
    raise max(as_written, relaxed, key=lambda refusal: refusal.line or 0)  # the reading that got further


def _freely_indented(text: str) -> str:
    """YAML takes a block's indentation from its first row, and allows no tab there. In a board, both are free."""
    lines = []
    in_block = False
    for line in text.split("\n"):
        if opening := re.match(
            r"""(?i)(["']?(?:board|table|unlike|cases|pattern)["']? *: *\|)\d?([+-]?)\d?(?!\S)""", line
        ):
            in_block = True
            lines.append(f"{opening[1]}1{opening[2]}{line[opening.end() :]}")
        elif in_block and line[:1] in ("", " ", "\t"):
            lines.append(re.sub(r"^\t", "  ", line))  # any further tab may stand for an empty cell
        else:
            in_block = False
            spaced = re.sub(r"^[\t ]+", lambda indent: indent[0].expandtabs(2), line)
            lines.append(re.sub(r"(?i)^([ -]*cells *: *\|)(?!\S)", r"\g<1>1", spaced))  # a rule's picture
    return "\n".join(lines)


def _build(text: str, file: str, source: str) -> Node:
    nested: list[tuple[Any, list[Node]]] = []  # for each list or mapping that is open: its start, and its siblings
    items: list[Node] = []
    events: Iterator[Any] = iter(_Loader(text).get_event, None)
    for count, event in enumerate(events):
        kind, mark = type(event), event.start_mark
        if kind is yaml.ScalarEvent and not (event.tag or event.anchor) and count < limits.YAML_NODES:
            lines = event.end_mark.line - mark.line + 1
            items.append(Node(event.value, file, source, mark.line + 1, mark.column + 1, event.style or "", lines))
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value = _mapping(items) if kind is yaml.MappingEndEvent else items
            mark, items = nested.pop()
            items.append(Node(value, file, source, mark.line + 1, mark.column + 1))
        elif refusal := _refusal(event, count, len(nested), bool(items)):
            raise InputError(refusal, Place(file, mark.line + 1, mark.column + 1))
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            nested.append((mark, items))
            items = []
    if not items or items[0].value == "":
        raise InputError("the file is empty", Place(file, 1))
    return items[0]


def _refusal(event: Any, count: int, depth: int, started: bool) -> str | None:
    if getattr(event, "tag", None):
        return "YAML reads `!` as the start of a tag, and tags are not allowed: put the text in quotes"
    if getattr(event, "anchor", None):
        return "YAML anchors (`&`) and aliases (`*`) are not allowed: write the value out, in quotes or under `|`"
    if depth >= limits.YAML_DEPTH:
        return TOO_DEEP
    if count >= limits.YAML_NODES:
        return f"the YAML has more than the limit of {limits.YAML_NODES:,} entries"
    if started and type(event) is yaml.DocumentStartEvent:
        return "a second YAML document starts here: a file holds one gadget"
    return None


def _mapping(items: list[Node]) -> dict[str, tuple[Node, Node]]:
    mapping: dict[str, tuple[Node, Node]] = {}
    for key, value in zip(items[::2], items[1::2], strict=True):
        name = key.text("a key")
        if name in mapping:
            raise key.error(f"duplicate key {quote(name)}: it is already on line {mapping[name][0].line}")
        mapping[name] = key, value
    return mapping
