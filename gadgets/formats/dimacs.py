"""Reading DIMACS CNF, as it is found in the wild."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError, Place, counted, quote
from gadgets.model.formula import Clause, Cnf, Projection

_FILE_NAME = re.compile(r"(?i)\.(cnf|dimacs)(\.gz)?$")
# `p cnf`, or two numbers in a row, as in any header or clause. No formula of the claim language has either.
_TELLING_LINE = re.compile(r"(?mi)^[ \t]*(p[ \t]+cnf\b|(p[ \t]+\w+[ \t]+)?-?\d+[ \t]+-?\d)")
# Model counters read these comments. After `c ind`, anything but a number is prose.
_PROJECTION = re.compile(r"(?i)\s*c\s+(p\s+show\b|ind(?=\s+-?\d))")
_WEIGHTS = re.compile(r"(?i)\s*(c\s+p\s+weight\b|c\s+t\s+p?wmc\b|(c\s+)?w\s+-?\d+\s+-?[\d.])")
_LITERAL = re.compile(r"[-+]?[0-9]{1,18}")
_COUNT = re.compile(r"[0-9]{1,18}")


class _Header(NamedTuple):
    variables: int
    clauses: int
    shown: int | None  # the model-counting competition adds how many variables the projection has
    place: Place


def looks_like_dimacs(text: str, file: str) -> bool:
    """Whether this is meant as DIMACS, and not as a formula in the claim language."""
    return bool(_FILE_NAME.search(file) or _TELLING_LINE.search(text))


def read_dimacs(text: str, file: str) -> Cnf:
    """The clauses and projection of a DIMACS text, with variable 7 named x7. The header must agree with the body."""
    lines = _lines(text, file)
    first = next(lines, None)
    if first is None:
        raise InputError("there is no header `p cnf VARIABLES CLAUSES`", Place(file, 1))
    header = _header(*first)
    clauses = _clauses(lines, header)
    if len(clauses) < header.clauses:
        declared = counted(header.clauses, "clause")
        raise InputError(f"the header declares {declared}, but the file has {len(clauses):,}", header.place)
    names = [f"x{variable}" for variable in range(1, header.variables + 1)]
    return Cnf(names, header.variables, clauses, _projection(text, file, header))


def _projection(text: str, file: str, header: _Header) -> Projection | None:
    """The variables in all the `c p show` and `c ind` lines, which may stand anywhere."""
    shown: set[int] = set()
    places = []
    for number, line in enumerate(text.split("\n"), 1):
        start = _PROJECTION.match(line)
        if start is None:
            continue
        place = Place(file, number)
        variables = [_literal(word, header, place) for word in line[start.end() :].split()]
        if variables[-1:] == [0]:
            variables.pop()
        if any(variable <= 0 for variable in variables):
            raise InputError("a projection lists variables, with no sign, and then one 0", place)
        shown.update(variables)
        places.append(place)
    if header.shown is not None and header.shown != len(shown) and (places or header.shown != header.variables):
        declared = counted(header.shown, "shown variable")
        raise InputError(f"the header declares {declared}, but `c p show` lines list {len(shown):,}", header.place)
    return Projection(tuple(sorted(shown)), places[0]) if places else None


def _lines(text: str, file: str) -> Iterator[tuple[list[str], Place]]:
    """The words of each line that is not blank or a comment."""
    for number, line in enumerate(text.split("\n"), 1):
        if _WEIGHTS.match(line):
            message = "a board cannot give weights to its solutions: remove the weights, so that each model counts once"
            raise InputError(message, Place(file, number))
        words = line.split()
        if not words or words[0][0] in "cC":
            continue
        if words[0] in ("%", "\x1a"):  # SATLIB's files end with this line and a stray 0
            return
        yield words, Place(file, number)


def _header(words: list[str], place: Place) -> _Header:
    if words[0].lower() != "p":
        raise InputError("expected the header `p cnf VARIABLES CLAUSES` before any clause", place)
    if len(words) not in (4, 5) or words[1].lower() != "cnf" or not all(map(_COUNT.fullmatch, words[2:])):
        raise InputError("the header must be `p cnf VARIABLES CLAUSES`", place)
    shown = int(words[4]) if len(words) == 5 else None
    header = _Header(variables=int(words[2]), clauses=int(words[3]), shown=shown, place=place)
    if max(header.variables, header.clauses) > limits.CLAUSES:
        raise InputError(f"a formula is limited to {limits.CLAUSES:,} variables and as many clauses", place)
    return header


def _clauses(lines: Iterator[tuple[list[str], Place]], header: _Header) -> list[Clause]:
    clauses: list[Clause] = []
    unfinished: list[int] = []
    for words, place in lines:
        if words[0].lower() == "p":
            raise InputError(f"a second header: the first is on line {header.place.line}", place)
        for word in words:
            if word == "c" and not unfinished:  # a comment after a clause
                break
            literal = _literal(word, header, place)
            if literal == 0:
                clauses.append(tuple(unfinished))
                unfinished = []
            else:
                unfinished.append(literal)
        begun = len(clauses) + 1 if unfinished else len(clauses)
        if begun > header.clauses:
            declared = counted(header.clauses, "clause")
            raise InputError(f"the header on line {header.place.line} declares {declared}, and here is one more", place)
    if unfinished:  # the last 0 is often left out
        clauses.append(tuple(unfinished))
    return clauses


def _literal(word: str, header: _Header, place: Place) -> int:
    if not _LITERAL.fullmatch(word):
        raise InputError(f"expected a literal, which is a whole number, but found {quote(word)}", place)
    literal = int(word)
    if abs(literal) > header.variables:
        raise InputError(f"variable {abs(literal)} is used, but the header declares only {header.variables}", place)
    return literal
