"""What to tell someone whose file is not valid YAML."""

import re

import yaml

from gadgets import limits
from gadgets.errors import InputError, Place

TOO_DEEP = f"the YAML is nested deeper than the limit of {limits.YAML_DEPTH}"
_CONTROL = "[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]"
# How PyYAML's own parser words a problem, and how libyaml does.
_WORDINGS = {
    r"found character .* that cannot start any token": "found character that cannot start any token",
    r"expected the node content, .*": "did not find expected node content",
    r"expected (chomping|a comment) .*": "did not find expected comment or line break",
    r"expected (',' or '.'), .*": r"did not find expected \1",
    r"expected '<document start>', .*": "did not find expected <document start>",
    r"expected alphabetic .*": "did not find expected alphabetic or numeric character",
    r"expected (URI|' '), .*": "did not find expected whitespace or line break",
    r"(mapping \w+ are not allowed) here": r"\1 in this context",
    r"(sequence entries are not allowed) here": r"block \1 in this context",
    r"(found unknown escape character) .*": r"\1",
    r"expected escape sequence .*": "did not find expected hexdecimal number",
    r"found unexpected document separator": "found unexpected document indicator",
}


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
    message = TOO_DEEP if "nesting depth" in str(error.problem) else f"not valid YAML: {_in_one_wording(error)}"
    if remedy := _remedy(message, text, mark.line):
        message += f"; {remedy}"
    column = mark.column + 1
    if str(error.problem).startswith("found unknown escape character "):  # libyaml points at the backslash before it
        column -= 1
    return InputError(message, Place(file, mark.line + 1, column))


def _in_one_wording(error: yaml.MarkedYAMLError) -> str:
    """The problem, in the same words whichever parser found it."""
    problem = str(error.problem)
    if problem.startswith("expected <block end>"):
        return "did not find expected " + ("key" if "mapping" in str(error.context) else "'-' indicator")
    for pattern, wording in _WORDINGS.items():
        if match := re.fullmatch(pattern, problem):
            return match.expand(wording)
    return problem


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
    if re.match(r"(?i)\s*(claim *:|- )", line):
        return "put the formula in quotes"
    return None
