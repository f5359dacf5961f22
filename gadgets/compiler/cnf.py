"""Clauses, and the DIMACS format."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gadgets import limits
from gadgets.errors import InputError, Place, counted, quote

Clause = tuple[int, ...]


class Cnf(NamedTuple):
    """Variable v is names[v - 1]. Any past the names are helpers, whose values follow from the named ones."""

    names: Sequence[str]
    variables: int
    clauses: list[Clause]

    def text(self) -> str:
        """In the claim language; it must have no helpers."""
        terms = (
            " | ".join("~" * (x < 0) + self.names[abs(x) - 1] for x in clause) or "false" for clause in self.clauses
        )
        return " & ".join(f"({term})" for term in terms) or "true"


def tidy(cnf: Cnf) -> Cnf:
    """The same models, with no repeats, no clause that always holds, and no empty one."""
    clauses = list(dict.fromkeys(filter(_can_fail, (tuple(sorted(set(clause))) for clause in cnf.clauses))))
    if () not in clauses:
        return cnf._replace(clauses=clauses)
    helper = cnf.variables + 1
    return Cnf(cnf.names, helper, [*filter(None, clauses), (helper,), (-helper,)])


def _can_fail(literals: Iterable[int]) -> bool:
    return len({abs(literal) for literal in literals}) == len(set(literals))


def looks_like_dimacs(text: str, file: str) -> bool:
    named = re.search(r"(?i)\.(cnf|dimacs)(\.gz)?$", file)
    return bool(named or re.search(r"(?mi)^[ \t]*(p[ \t]+\w+[ \t]+-?\d|-?\d+[ \t]+-?\d)", text))


def read_dimacs(text: str, file: str) -> Cnf:
    header: tuple[int, int, Place] | None = None
    clauses: list[Clause] = []
    literals: list[int] = []
    for number, line in enumerate(text.split("\n"), 1):
        words, place = line.split(), Place(file, number)
        if not words or words[0][0] in "cC":
            continue
        if words[0] in ("%", "\x1a"):  # SATLIB's files end with this line and a stray 0
            break
        if words[0] in ("p", "P"):
            if header:
                raise InputError(f"a second header: the first is on line {header[2].line}", place)
            header = _header(words, place)
            continue
        if header is None:
            raise InputError("expected the header `p cnf VARIABLES CLAUSES` before any clause", place)
        for word in words:
            if word == "c" and not literals:
                break
            if not _NUMBER.fullmatch(word):
                raise InputError(f"expected a literal, which is a whole number, but found {quote(word)}", place)
            if abs(literal := int(word)) > header[0]:
                raise InputError(f"variable {abs(literal)} is used, but the header declares only {header[0]}", place)
            if literal:
                literals.append(literal)
            else:
                clauses.append(tuple(literals))
                literals = []
        if len(clauses) + bool(literals) > header[1]:
            raise InputError(
                f"the header on line {header[2].line} declares {counted(header[1], 'clause')}, and here is one more",
                place,
            )
    if header is None:
        raise InputError("there is no header `p cnf VARIABLES CLAUSES`", Place(file, 1))
    clauses += [tuple(literals)] * bool(literals)  # the last 0 is often left out
    if len(clauses) < header[1]:
        raise InputError(
            f"the header declares {counted(header[1], 'clause')}, but the file has {len(clauses):,}", header[2]
        )
    return Cnf([f"x{variable}" for variable in range(1, header[0] + 1)], header[0], clauses)


_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")


def _header(words: list[str], place: Place) -> tuple[int, int, Place]:
    if len(words) != 4 or words[1].lower() != "cnf" or not all(re.fullmatch("[0-9]{1,18}", word) for word in words[2:]):
        raise InputError("the header must be `p cnf VARIABLES CLAUSES`", place)
    if max(int(words[2]), int(words[3])) > limits.CLAUSES:
        raise InputError(f"a formula is limited to {limits.CLAUSES:,} variables and as many clauses", place)
    return int(words[2]), int(words[3]), place
