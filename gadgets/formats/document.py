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

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"the YAML is nested deeper than the limit of {limits.YAML_DEPTH}"


class Node(NamedTuple):
    value: "str | list[Node] | dict[str, tuple[Node, Node]]"  # a mapping keeps each key's node beside its value
    file: str
    source: str  # the whole file
    line: int
    column: int
    style: str = ""  # how a scalar is written: plain, in quotes, or as a block
    lines: int = 1

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column)

    def error(self, message: str) -> InputError:
        return InputError(message, self.place)

    def text(self, what: str) -> str:
        if not isinstance(self.value, str):
            raise self.error(f"{what} must be text; put it in quotes if it starts with a bracket or holds a colon")
        return self.value

    def word(self, what: str, choices: Collection[str]) -> str:
        """One of the choices, written in any case."""
        word = _keyword(self.text(what), choices)
        if word not in choices:
            raise self.error(unknown(what, self.text(what), choices))
        return word

    def each(self) -> "list[Node]":
        """The items of a list; anything else is a list of one, or of none if it is empty."""
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def pairs(self, what: str) -> "Collection[tuple[Node, Node]]":
        if self.value == "":
            return ()
        if not isinstance(self.value, dict):
            raise self.error(f"{what} must be a mapping of `key: value` pairs")
        return self.value.values()

    def fields(self, what: str, known: Collection[str]) -> "dict[str, Node]":
        """A mapping whose keys are keywords."""
        fields: dict[str, Node] = {}
        for key, value in self.pairs(what):
            word = key.word("key", known)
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
        if self.style != "|" and self.lines > 1 and not (self.style and "\n" in self.value):
            raise self.error(f"without `|`, YAML folds the {what} into one line: {advice}")
        return self.value

    def place_of(self, line: int, offset: int) -> Place:
        """The place of a character of this scalar, or of its start where YAML's folding hides that."""
        assert isinstance(self.value, str)
        if self.style == "|":
            number = self.line + 1 + line
            in_file, own = self.source.split("\n", number)[number - 1 :], self.value.split("\n", line + 1)[line]
            if in_file and in_file[0].endswith(own):
                return Place(self.file, number, len(in_file[0]) - len(own) + offset + 1)
        elif self.lines == 1 and line == 0:
            return Place(self.file, self.line, self.column + bool(self.style) + offset)
        return self.place

    def place_at(self, offset: int) -> Place:
        assert isinstance(self.value, str)
        return self.place_of(self.value.count("\n", 0, offset), offset - self.value.rfind("\n", 0, offset) - 1)


def _keyword(text: str, choices: Collection[str]) -> str:
    word = text.strip().lower()
    return next((same for same in (word, word.replace("-", "_"), word.replace("_", "-")) if same in choices), word)


def parse(text: str, file: str) -> Node:
    text = text.replace("\u00a0", " ")  # web pages put no-break spaces where YAML needs plain ones
    text = re.sub("[\x85\u2028\u2029]", "\n", text)  # YAML breaks lines at these too
    try:
        return _build(text, file)
    except yaml.YAMLError as error:
        problem = error
    # YAML takes a block's indentation from its first row, but in a board indentation is free: state it instead.
    relaxed = re.sub(r"(?mi)^((?:board|table|unlike|pattern) *: *\|)(?=[+-]?\s)", r"\g<1>1", text)
    relaxed = re.sub(r"(?m)^[\t ]+", lambda indent: indent[0].expandtabs(2), relaxed)
    try:
        return _build(relaxed, file)
    except yaml.YAMLError as error:
        problem = max(problem, error, key=lambda e: _syntax_error(e, text, file).line or 0)
    raise _syntax_error(problem, text, file)


def _events(text: str) -> Iterator[Any]:
    return iter(_Loader(text).get_event, None)


def _build(text: str, file: str) -> Node:
    nested: list[tuple[Any, list[Node]]] = []  # the lists and mappings that are open
    items: list[Node] = []
    for count, event in enumerate(_events(text)):
        kind, mark = type(event), event.start_mark
        if kind is yaml.ScalarEvent and not (event.tag or event.anchor) and count < limits.YAML_NODES:
            lines = event.end_mark.line - mark.line + 1
            items.append(Node(event.value, file, text, mark.line + 1, mark.column + 1, event.style or "", lines))
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value = _mapping(items) if kind is yaml.MappingEndEvent else items
            mark, items = nested.pop()
            items.append(Node(value, file, text, mark.line + 1, mark.column + 1))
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
        return _TOO_DEEP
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


def _syntax_error(error: yaml.YAMLError, text: str, file: str) -> InputError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        bad = re.search("[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", text)
        number = text.count("\n", 0, bad.start() if bad else 0) + 1
        return InputError("a control character stands here: this is not a text file", Place(file, number))
    mark = error.problem_mark
    if error.context_mark and (mark.line >= text.count("\n") or "simple key" in (error.context or "")):
        mark = error.context_mark
    message = _TOO_DEEP if "nesting depth" in str(error.problem) else f"not valid YAML: {error.problem}"
    line = text.split("\n")[min(mark.line, text.count("\n"))]
    if line.startswith("```"):
        message += "; remove this Markdown fence"
    elif line.lstrip(" ").startswith("\t"):
        message += "; indent this line with spaces, not a tab"
    elif re.search(r"[:,\[{] *[?*] *[,\]}:]", line):
        message += '; write "?" and "*" in quotes'
    elif "mapping values" in message and len(line) > 1024:
        message += "; YAML limits a key to 1,024 characters"
    elif "mapping values" in message and line.count(": ") > 1:
        message += "; put text that holds a colon in quotes"
    elif re.search(r"(?m)^#.*\n\s*\Z", "\n".join(text.split("\n")[: mark.line]) + "\n"):
        message += "; a comment cannot stand between the rows of a board"
    elif re.search(r"(?mi)^board *: *\| *\n\S", text) or re.search(r"(?mi)^board *: *(?![ |])", text):
        message += "; write `board: |` and indent the rows below it"
    elif re.match(r"(?i)\s*(claim *:|- )", line):
        message += "; put the formula in quotes"
    return InputError(message, Place(file, mark.line + 1, mark.column + 1))
