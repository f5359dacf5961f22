"""What to tell someone whose file is not valid YAML."""

import re

import yaml

from gadgets import limits
from gadgets.errors import InputError, Place

TOO_DEEP = f"the YAML is nested deeper than the limit of {limits.YAML_DEPTH}"
_CONTROL = "[\0-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]"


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
    if re.match(r"(?i)\s*(claim *:|- )", line):
        return "put the formula in quotes"
    return None
