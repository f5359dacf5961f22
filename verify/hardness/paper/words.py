"""Truth tables, formulas and text from a file, as TeX."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from gadgets.compiler import jobs
from gadgets.compiler.jobs import BOTH, DIRECTION, Sides, TruthTable, sides_of
from gadgets.draw.tikz import escaped, tex
from gadgets.errors import listed

_LONGEST = 500  # characters of a gadget's own text
_OPERATORS = {"~": r"\neg", "&": r"\wedge", "|": r"\vee", "^": r"\oplus", "=": "=", "(": "(", ")": ")", ",": ","}
_NAMES = {role.truth_table(): str(role) for role in jobs.ROLES} | {
    jobs.BLANK: "blank tile",
    jobs.TURN_DOWN: "bend",
    jobs.SPLIT_ACROSS: "splitter",
    jobs.NOT: "inverter",
    jobs.TRUE: "terminator",
    jobs.AND: "AND gate",
}


def prose(text: str) -> str:
    """Text from a file, with all but words and plain punctuation set as code."""
    quoted = re.sub(r'"([^"]*)"', r"``\1''", _cut(text).replace("`", ""))
    return re.sub(r"[^A-Za-z0-9 ,.;:'`()@-]+", lambda match: _code(match[0]), quoted).replace("--", "-{}-")


def sources(cites: Sequence[str]) -> str:
    """Citations, with those joined that differ only in their last part, such as the number of a figure."""
    parts: dict[str, list[str]] = {}
    for cite in cites:
        work, _, last = cite.rpartition(", ")
        parts.setdefault(work or last, []).extend([last] if work else [])
    return " ".join(", ".join(map(prose, [work, *lasts])) + "." for work, lasts in parts.items())


def formula(claim: object) -> str:
    """A claim from a file, with the signs of print."""

    def sign(match: re.Match[str]) -> str:
        if match[0] in _OPERATORS:
            return f"{_OPERATORS[match[0]]} "
        return rf"\mbox{{{tex(match[0]) if match[1] else _code(match[0])}}}"

    return "$" + re.sub(r"([A-Za-z]+[0-9]*)|\S", sign, " ".join(_cut(str(claim)).split())) + "{}$"


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."


def _code(text: str) -> str:
    return rf"\texttt{{{escaped(text)}}}"


def letter(side: str) -> str:
    """The label of a side's port."""
    return side[0].upper()


def rows(table: TruthTable) -> str:
    """A truth table as a `tabular`; nothing if it has no port."""
    sides = sides_of(table)
    if not sides:
        return ""
    head = " & ".join(f"${letter(side)}$" for side in sides)
    body = sorted(" & ".join("1" if getattr(row, side) else "0" for side in sides) for row in table)
    return rf"\begin{{tabular}}[b]{{{'c' * len(sides)}}}{head}\\\hline " + r"\\".join(body) + r"\end{tabular}"


def name(table: TruthTable) -> str:
    """What follows the number of a tile, if its job has a name."""
    named = _NAMES.get(table) or _NAMES.get(jobs.transposed(table))
    return f", the {named}" if named else ""


def job(table: TruthTable) -> str:
    """What a tile or a block with this table does, in sentences."""
    inputs = [side for side in sides_of(table) if DIRECTION[side] == "in"]
    outputs = [side for side in sides_of(table) if side not in inputs]
    if not inputs and not outputs:
        return "It has no port."
    sentences = [f"${letter(side)}$ is {_value(side, inputs, table)}." for side in outputs]
    allowed = {tuple(getattr(row, side) for side in inputs) for row in table}
    if len(allowed) < 2 ** len(inputs):
        every = [Sides(**dict(zip(inputs, values, strict=True))) for values in product(BOTH, repeat=len(inputs))]
        holds = {row: tuple(getattr(row, side) for side in inputs) in allowed for row in every}
        sentences.append(f"It has a solution only if {_named(inputs, holds)} is true.")
    return " ".join(sentences) or f"It accepts any value of {listed([f'${letter(side)}$' for side in inputs])}."


def _value(output: str, inputs: Sequence[str], table: TruthTable) -> str:
    return _named(inputs, {row: getattr(row, output) for row in table}) or "not decided by any input"


def _named(inputs: Sequence[str], values: Mapping[Sides, bool]) -> str | None:
    """The simplest function of the inputs that has these values, if there is one."""
    rows = set(values)
    true = {row for row in rows if values[row]}
    return next((name for name, where_true in _functions(inputs, rows) if where_true == true), None)


def _functions(inputs: Sequence[str], rows: set[Sides]) -> Iterator[tuple[str, set[Sides]]]:
    """All those of up to two inputs, the simplest first, each with the rows in which it is true."""
    yield "false", set()
    yield "true", rows
    literals = [
        [
            (letter(side), {row for row in rows if getattr(row, side)}),
            (rf"\neg {letter(side)}", {row for row in rows if not getattr(row, side)}),
        ]
        for side in inputs
    ]
    yield from ((f"${name}$", true) for both in literals for name, true in both)
    if len(inputs) == 2:
        for (left, left_true), (top, top_true) in product(*literals):
            yield rf"${left} \wedge {top}$", left_true & top_true
            yield rf"${left} \vee {top}$", left_true | top_true
            yield rf"${left} \oplus {top}$", left_true ^ top_true
