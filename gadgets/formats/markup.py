"""Taking the markup of LaTeX, Markdown and CSV off a table and its cells."""

import re
from collections.abc import Collection, Sequence
from itertools import islice

from gadgets.errors import InputError, Place

# These are compiled on first use, since most files have no markup.
_FENCE = r"(?m)^[ \t]*(?:```+[^`\n]*|~~~+[A-Za-z]*[ \t]*)$"
_AROUND_CELLS = r"""(?x)
    (?<!\\)%.*
  | \\begin\{(?:tabular|array)\} (?:\[\w\])? \{ (?:[^{}]|\{[^{}]*\})* \}
  | \\(?:begin|end)\{\w+\*?\} (?:\[[htbpH!]+\])?
  | \\(?:hline|toprule|midrule|bottomrule|centering)\b
  | \\(?:cline|caption|label)\{[^{}]*\}
  | (?<=\\\\)\[-?[\d.]+[a-z]{2}\]  # extra space below a row
"""
_TABULAR = r"(?<!\\)%.*|(?P<begin>\\begin\{(?:tabular|array)\})"
_NEWLINE = r"\tabularnewline"
_MULTICOLUMN = r"\\multicolumn\s*\{\s*(?P<span>[1-9][0-9]?)\s*\}\s*\{(?:[^{}]|\{[^{}]*\})*\}(?P<empty>\s*\{[\s~]*\})?"
_IN_CELLS = [  # each pattern, and what it stands for
    (r"\\(?:cellcolor|rowcolor|color|textcolor|phantom)(?:\[\w+\])?\{[^{}]*\}", ""),
    (r"\\(?:(?:math|text)(?:bf|it|rm|sf|tt)|text|emph|bf|it)\b", ""),
    (r"\\(?:bar|overline) *\{([^{}]*)\}", r"\1'"),
    (r"\\(?:bar|overline) +(\w)", r"\1'"),
    (r"\^\{?\\prime\b", "'"),
    (r"\\(?:ast|star|bullet|textbullet)\b", "*"),
    (r"\\cdot\b", "."),
    (r"\\([_#])", r"\1"),
    (r"\\[()]|[${}~]", ""),
]
_SYMBOL = r"""(?sx)
    [\U0001f1e6-\U0001f1ff]{2}                          # the flag of a country
  | . (?: [\u20e3\U0001f3fb-\U0001f3ff] | \u200d. )*    # with a keycap, a skin tone, or another joined to it
"""


def split_symbols(text: str) -> Sequence[str]:
    """The characters of a text, where an emoji of several code points is one."""
    return text if text.isascii() else re.findall(_SYMBOL, text)


def unfenced(text: str, file: str, symbols: Collection[str] = ()) -> str:
    """What stands in the text's Markdown fence, on the same lines; or all of it, if it has none.

    A chat shows what follows the opening mark as the first row, so that must be a language, not made of `symbols`.
    """
    if "```" not in text and "~~~" not in text:
        return text
    fences = list(islice(re.finditer(_FENCE, text), 3))
    if len(fences) < 2:
        return text
    if len(fences) > 2:
        place = Place(file, text.count("\n", 0, fences[2].start()) + 1)
        raise InputError("a second fence begins here: keep only the one that holds the board", place)
    opening, closing = fences
    language = opening[0].strip().lstrip("`~").strip()
    if language and (not language.isalpha() or all(letter in symbols for letter in language)):
        place = Place(file, text.count("\n", 0, opening.start()) + 1)
        raise InputError("what follows this fence may be a row: give it a line of its own, or remove it", place)
    return "\n" * text.count("\n", 0, opening.end()) + text[opening.end() : closing.start()]


def has_latex_rows(text: str) -> bool:
    """Whether a row of a `tabular` ends somewhere in the text."""
    return "\\\\" in text or _NEWLINE in text


def second_tabular(text: str) -> int | None:
    """Where a second `tabular` or `array` begins, outside the comments."""
    starts = (found.start() for found in re.finditer(_TABULAR, text) if found["begin"])
    return next(islice(starts, 1, None), None)


def latex_body(text: str) -> str:
    """A `tabular` with spaces in place of all that is not its rows, so that each cell keeps its place."""
    text = text.replace(_NEWLINE, "\\\\".rjust(len(_NEWLINE)))
    text = re.sub(_AROUND_CELLS, lambda found: " " * len(found[0]), text)
    return re.sub(_MULTICOLUMN, _spanned, text)


def _spanned(multicolumn: re.Match[str]) -> str:
    """The cells that a `\\multicolumn` stands for. One that spreads its content over several stays as it is."""
    more = int(multicolumn["span"]) - 1
    if more and not multicolumn["empty"]:
        return multicolumn[0]
    return ("&" * more).ljust(len(multicolumn[0]))


def plain_latex(cell: str) -> str:
    """A cell of a `tabular` as it would be typed: `$x^\\prime$` is `x'`."""
    cell = cell.strip()
    if len(cell) <= 1 and cell != "~":
        return cell
    for pattern, meaning in _IN_CELLS:
        cell = re.sub(pattern, meaning, cell)
    return cell.strip()


def plain_markdown(cell: str) -> str:
    """A cell of a Markdown table, without its emphasis, code marks, mathematics and backslashes."""
    cell = cell.strip()
    if marked := re.fullmatch(r"(\*\*|`)(.+)\1", cell):
        cell = marked[2]
    if cell.startswith("$"):
        return plain_latex(cell)
    return re.sub(r"\\(\W|_)", r"\1", cell)


def is_rule(line: str) -> bool:
    """Whether a line of a Markdown table is like the one under its header."""
    return "-" in line and not line.strip("|:+- \t")


def is_long_rule(line: str) -> bool:
    """Whether a line is a rule wherever it stands, since a row of cells has no two dashes together."""
    return "--" in line and is_rule(line)


def whole_number(cell: str) -> str:
    """A cell without the decimals that programs write after a whole number: `2.0` is `2`."""
    number = re.fullmatch(r"(-?[0-9]+)\.0+", cell) if "." in cell else None
    return number[1] if number else cell


def unquoted(cell: str) -> str:
    """A cell of a spreadsheet, without the quotes that may be around it."""
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        return cell[1:-1].strip()
    return cell
