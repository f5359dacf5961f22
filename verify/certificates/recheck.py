#!/usr/bin/env python3
"""Check certificates of verify-gadgets, with no solver:  python3 recheck.py [--export DIR] CERTIFICATE.json|FOLDER...

This file stands alone, and is all that must be trusted. It turns a board into clauses by the rule that the certificate
states, and prints that rule. A certificate lists their solutions and proves that there is no other, and all else is
evaluated on that list.

--export also writes each formula and proof, as DIMACS and DRAT, for another proof checker.
Exit status: 0 if all are valid, 1 if one is refused or shows that its claim is false, 2 if one cannot be read.
"""

import json
import re
import sys
import threading
from argparse import ArgumentParser, RawTextHelpFormatter
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property, partial, reduce
from itertools import chain, combinations, compress, count, product, zip_longest
from math import comb, prod
from operator import add, and_, eq, gt, itemgetter, le, mul, ne, neg, or_
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

FORMAT = "verify-gadgets-certificate"
THEOREM, PAPER = "theorem.json", "theorem.tex"  # files of a bundle
FILE_BYTES = 64 * 2**20
CASES = 1 << 16  # clauses for one clue, or values of the wires across one block
RULE_CELLS, REACH = 49, 32  # of a clue or a window: its cells, and the rows or columns from its centre to one
TABLE_CELLS = 18  # the most whose patterns are all tried
LIMITS = {  # on the work for one certificate
    "cells": 2_000_000,
    "clauses": 4_000_000,
    "values of cells": 200_000_000,
    "steps on tables": 3_000_000,
    "steps on the rule": 100_000_000,
    "steps on tiles": 30_000_000,
    "steps of propagation": 500_000_000,
}
Json = dict[str, Any]
Load = Callable[[str], Any]  # gives the certificate at a path within a bundle
Cell = tuple[int, int]
Symmetry = tuple[bool, int]  # whether to mirror left to right, and then how many turns to make clockwise
Clause = list[int]  # as in DIMACS: v says that the v-th covered cell in reading order is a mine, -v that it is safe


class Refused(Exception):
    """The certificate does not prove what it says."""


class TooLarge(Refused):
    """It may be right, but would take too long to check."""


class Undecidable(Refused):
    """The certificate has too little evidence to decide a check either way."""


class Outcome(NamedTuple):
    """What a valid certificate shows."""

    covers: list[str]  # these hold
    statement: str  # in a line
    subject: str = ""  # what it is about, as it has been read
    fails: Sequence[str] = ()  # and these do not
    solutions: str | None = None  # how many a gadget has
    table: dict[str, str] | None = None  # and how many for each row of port values, if the rows are few

    def line(self) -> str:
        """All but the subject. It starts with `valid` only if no claim is disproved."""
        holds, fails = ", ".join(self.covers), ", ".join(self.fails)
        if "claim" in self.fails:
            return f"DISPROVED: {fails}; {self.statement}; what does hold: {holds or 'nothing'}"
        return f"valid: {holds}; {self.statement}" + (f"; shown to FAIL: {fails}" if fails else "")


class Work(threading.local):
    """What has been done for the certificate in hand."""

    spent: Counter[str] | None = None
    refuted: list[tuple[list[Clause], list[str]]] | None = None  # each formula and its proof, if they are wanted


WORK = Work()


def spend(what: str, amount: int) -> None:
    """Count work, where possible before it is done, and give up at its limit."""
    if WORK.spent is not None:
        WORK.spent[what] += amount
        if WORK.spent[what] > LIMITS[what]:
            raise TooLarge(f"it needs more than {LIMITS[what]:,} {what}")


def need(condition: object, complaint: str) -> None:
    """Refuse the certificate unless the condition holds."""
    if not condition:
        raise Refused(complaint)


def plus(cell: Cell, step: Cell, times: int = 1) -> Cell:
    """The cell so many steps away."""
    return cell[0] + times * step[0], cell[1] + times * step[1]


def pair(numbers: Any) -> Cell:
    """Two whole numbers from the certificate."""
    need([type(number) for number in numbers] == [int, int], "a cell or a size is not two whole numbers")
    return numbers[0], numbers[1]


def check_keys(certificate: Json, kinds: dict[str, type], optional: dict[str, type]) -> None:
    """It has just these keys, and in format 2 perhaps some of the optional ones."""
    need(certificate[FORMAT] in (1, 2), "this is a later format, or none")
    kinds = {FORMAT: int} | kinds
    if certificate[FORMAT] == 2:
        kinds |= {key: kind for key, kind in (optional | {"kind": str}).items() if key in certificate}
    for key in sorted(certificate.keys() | kinds.keys()):
        need(key in certificate and key in kinds, f"its keys are wrong: {key!a:.100} is missing or unknown")
        need(type(certificate[key]) is kinds[key], f"`{key}` has the wrong type")


# Part 1. Clauses: counting, proofs that there is no solution, and lists of all the solutions.


def exactly(k: int, literals: list[int]) -> Iterator[Clause]:
    """Exactly k of n literals are true if any k + 1 of them include a false one, and any n - k + 1 a true one."""
    n = len(literals)
    if not 0 <= k <= n:
        return iter([[]])
    allow(comb(n, k + 1) + comb(n, n - k + 1))
    return map(list, chain(combinations([-x for x in literals], k + 1), combinations(literals, n - k + 1)))


def allow(clauses: int) -> None:
    """Count the clauses of one clue before they are made."""
    if clauses > CASES:
        raise TooLarge("a clue sees too many covered cells")
    spend("clauses", clauses)


class Propagator:
    """Clauses, and the literals that follow from them by unit propagation.

    The first two literals of a long clause are watched: it is looked at only when one of them becomes false.
    """

    def __init__(self) -> None:
        self.implied: defaultdict[int, set[int]] = defaultdict(set)  # by each literal, through a clause of two
        self.watching: defaultdict[int, list[Clause]] = defaultdict(list)
        self.true: set[int] = set()
        self.refuted = False  # the clauses contradict each other
        self.steps = 0

    def add(self, clause: Clause) -> Clause:
        """Accept a clause. To empty the list that is returned is to forget it."""
        rest = [literal for literal in dict.fromkeys(clause) if -literal not in self.true]
        if len(rest) > 2:
            self.watching[rest[0]].append(rest)
            self.watching[rest[1]].append(rest)
        elif len(rest) == 2:
            self.implied[-rest[0]].add(rest[1])
            self.implied[-rest[1]].add(rest[0])
        elif not rest or self.conflict(rest, []):
            self.refuted = True
        return rest

    def implies(self, clause: Clause) -> bool:
        """Whether making every literal of the clause false leads to a conflict. Nothing stays assumed."""
        trail: list[int] = []
        follows = self.conflict([-literal for literal in clause], trail)
        self.true.difference_update(trail)
        return follows

    def assume(self, queue: list[int], trail: list[int]) -> bool:
        """Make these literals true, and what follows by clauses of two. False if two clash."""
        for literal in queue:  # which grows meanwhile
            if -literal in self.true:
                return False
            if literal not in self.true:
                self.true.add(literal)
                trail.append(literal)
                queue += self.implied[literal] - self.true
                self.steps += 1 + len(self.implied[literal]) // 4
        return True

    def conflict(self, literals: list[int], trail: list[int]) -> bool:
        """Make these literals true, and all that follow; say whether two clash. Each new one is put on the trail."""
        true, watching = self.true, self.watching
        if not self.assume(list(literals), trail):
            return True
        for literal in trail:  # which grows meanwhile
            forced = []
            self.steps += len(watching[-literal])
            for clause in filter(None, watching.pop(-literal)):
                if clause[0] == -literal:  # put the false literal second
                    clause[0], clause[1] = clause[1], clause[0]
                if clause[0] not in true:
                    for i in range(2, len(clause)):
                        if -clause[i] not in true:  # watch this one instead
                            clause[1], clause[i] = clause[i], clause[1]
                            break
                    else:  # all are false but the first
                        forced.append(clause[0])
                watching[clause[1]].append(clause)
            if forced and not self.assume(forced, trail):
                return True
        return False


def check_proof(clauses: list[Clause], proof: list[str]) -> None:
    """Each step is a clause whose negation leads to a conflict by unit propagation, and the last is empty.

    A step that starts with `d` names an earlier one that may be forgotten, which can only make less follow.
    """
    need(isinstance(proof, list) and proof[-1:] == ["0"], "a proof does not end with the empty clause")
    need(all(re.fullmatch("(d )?(-?[1-9][0-9]* )*0", step) for step in proof), "a step of a proof is not a clause")
    if WORK.refuted is not None:
        WORK.refuted.append((clauses, proof))
    known, learnt = Propagator(), defaultdict[frozenset[int], list[Clause]](list)
    for clause in clauses:
        known.add(clause)
        if known.refuted:
            return
    for number, step in enumerate(proof, 1):
        clause = [int(word) for word in step.removeprefix("d").split()[:-1]]
        copies = learnt[frozenset(clause)]
        if not step.startswith("d"):
            need(known.implies(clause), f"step {number} of a proof does not follow")
            copies.append(known.add(clause))
        elif copies:
            copies.pop().clear()
        if known.refuted:
            return
        spend("steps of propagation", known.steps)
        known.steps = 0


def check_hinted_proof(clauses: list[Clause], proof: list[str]) -> None:
    """The same with no search: after its 0, each step has the numbers of the clauses that propagate, as in LRAT."""
    known = dict(enumerate(clauses, 1))  # the steps are numbered next
    for number, step in enumerate(proof, 1):
        need(re.fullmatch("(-?[1-9][0-9]* )*0 ([1-9][0-9]* )+0", step), "a step of a proof is not a clause with hints")
        numbers = list(map(int, step.split()))
        clause = numbers[: numbers.index(0)]
        *units, conflict = hinted = [known[hint] for hint in numbers[len(clause) + 1 : -1]]
        spend("steps of propagation", sum(map(len, hinted)))
        true = {-literal for literal in clause}
        for unit in units:
            rest = {literal for literal in unit if -literal not in true}
            need(len(rest) == 1, "a hint of a proof does not leave just one literal")
            true |= rest
        need(all(-literal in true for literal in conflict), f"step {number} of a proof does not follow")
        known[len(known) + 1] = clause
    need(proof and not clause, "a proof does not end with the empty clause")
    if WORK.refuted is not None:
        WORK.refuted.append((clauses, [" ".join(map(str, [*one, 0])) for one in list(known.values())[len(clauses) :]]))


class Listing:
    """Different solutions of some clauses. Each is a 0 or 1 for each of the variables."""

    def __init__(self, clauses: list[Clause], variables: Sequence[int], solutions: list[str]) -> None:
        spend("values of cells", len(solutions) * (len(variables) + len(clauses) // 64))
        need(all(re.fullmatch(f"[01]{{{len(variables)}}}", one) for one in solutions), "a row needs a 0 or 1 for each")
        need(len(set(solutions)) == len(solutions), "a row is listed twice")
        self.clauses, self.variables, self.size = clauses, variables, len(solutions)
        self.column: dict[int, str] = {}  # for each literal, its value in each solution
        everything, opposite = "".join(solutions), str.maketrans("01", "10")
        for at, variable in enumerate(variables):
            self.column[variable] = everything[at :: len(variables)]
            self.column[-variable] = self.column[variable].translate(opposite)
        bits = {literal: int("0" + column, 2) for literal, column in self.column.items()}  # all solutions at once
        satisfied = {reduce(or_, map(bits.__getitem__, clause), 0) for clause in clauses}
        need(satisfied <= {(1 << self.size) - 1}, "the mines of a row break a clue or a rule")

    def values(self, literals: Sequence[int]) -> list[str]:
        """For each solution, a 0 or 1 for each of these literals."""
        spend("values of cells", self.size * (len(literals) + 1))
        return list(map("".join, zip([""] * self.size, *(self.column[x] for x in literals), strict=True)))

    def others(self, literals: Sequence[int]) -> list[Clause]:
        """Clauses whose solutions are those that give these literals other values than any on the list."""
        signs = [{"0": literal, "1": -literal} for literal in literals]
        return self.clauses + [list(map(dict.__getitem__, signs, row)) for row in self.values(literals)]

    def complete(self, proof: list[str]) -> "Listing":
        """This list, once the proof has shown that there is no other solution."""
        check_proof(self.others(self.variables), proof)
        return self


# Part 2. Truth tables and claims.


@dataclass(frozen=True, eq=False, repr=False)
class Split:
    """A table is a number, if it has that in every row. Or else it is split by the first column that matters."""

    level: int  # of that column
    halves: tuple["Table", "Table"]  # where it is 0, and where it is 1


Table = int | Split


def level_of(table: Table) -> int:
    """The first column that matters."""
    return table.level if isinstance(table, Split) else sys.maxsize


def halves(table: Table, level: int) -> tuple[Table, Table]:
    """The table where a column is 0, and where it is 1. No earlier column may matter."""
    return table.halves if isinstance(table, Split) and table.level == level else (table, table)


class Tables:
    """Tables with a number in each row, as decision diagrams. Equal tables are made once, so `==` compares them."""

    def __init__(self) -> None:
        self.made: dict[object, Table] = {}

    def split(self, level: int, low: Table, high: Table) -> Table:
        """The table with these two halves."""
        spend("steps on tables", 1)
        return low if low == high else self.made.setdefault((level, low, high), Split(level, (low, high)))

    def of(self, levels: list[int], rows: Iterable[str]) -> Table:
        """How often each row occurs. A row is a 0 or 1 for each of the levels, which increase."""
        layer: dict[str, Table] = dict(Counter(rows))
        for level in reversed(levels):
            starts = {row[:-1] for row in layer}
            layer = {row: self.split(level, layer.get(row + "0", 0), layer.get(row + "1", 0)) for row in starts}
        return layer.get("", 0)

    def apply(self, operator: Callable[[int, int], int], one: Table, other: Table) -> Table:
        """Combine two tables, row by row."""
        if isinstance(one, int) and isinstance(other, int):
            return int(operator(one, other))
        if (operator, one, other) not in self.made:
            level = min(level_of(one), level_of(other))
            (a, b), (c, d) = halves(one, level), halves(other, level)
            self.made[operator, one, other] = self.split(level, self.apply(operator, a, c), self.apply(operator, b, d))
        return self.made[operator, one, other]

    def without(self, level: int, table: Table) -> Table:
        """Drop a column, adding up the rows that differ only there."""
        if isinstance(table, int) or table.level >= level:
            return self.apply(add, *halves(table, level))
        if (level, table) not in self.made:
            low, high = table.halves
            self.made[level, table] = self.split(table.level, self.without(level, low), self.without(level, high))
        return self.made[level, table]

    def total(self, table: Table, columns: int) -> int:
        """The sum of all the rows."""
        for level in range(columns):
            table = self.without(level, table)
        assert isinstance(table, int)
        return table

    def rows(self, table: Table, columns: int, start: str = "") -> Iterator[tuple[str, int]]:
        """Each row that does not have 0, with its number."""
        if table != 0 and len(start) < columns:
            for bit, half in zip("01", halves(table, len(start)), strict=True):
                yield from self.rows(half, columns, start + bit)
        elif isinstance(table, int) and table != 0:
            yield start, table

    def joined(self, parts: list[Listing], ports: list[int]) -> Table:
        """For each row of port values, the ways to pick a solution of each part so that shared variables agree."""
        waiting = Counter(variable for part in parts for variable in part.variables)  # the parts yet to come
        column = {v: (len(ports) + v, v) for v in waiting if waiting[v] > 1}  # its level, and its literal
        column |= {abs(literal): (level, literal) for level, literal in enumerate(ports)}
        table: Table = 1
        for part in parts:
            shared = sorted(column[v] for v in part.variables if v in column)
            own = self.of([level for level, _ in shared], part.values([literal for _, literal in shared]))
            table = self.apply(mul, table, own)
            waiting.subtract(part.variables)
            for level, literal in reversed(shared):
                if level >= len(ports) and not waiting[literal]:
                    table = self.without(level, table)
        return table


SPELLINGS = "~ ! ¬ not; & ∧ and; ^ ⊕ xor; | ∨ or; -> →; = == <-> ↔; != ≠; 1 true; 0 false; exactly"
MEANING = {word: group.split()[0] for group in SPELLINGS.split(";") for word in group.split()}
BINDING = {"&": 5, "^": 4, "|": 3, "->": 2, "=": 1, "!=": 1}
OPERATORS: dict[str, Callable[[int, int], int]] = {"&": and_, "^": ne, "|": or_, "->": le, "=": eq, "!=": ne}


def evaluate(claim: str, names: Iterable[str], tables: Tables) -> Table:
    """The table over these ports that has 1 where the claim holds, and 0 elsewhere."""
    spend("steps on tables", len(claim))
    values = {name: tables.split(level, 0, 1) for level, name in enumerate(names)} | {"0": 0, "1": 1}
    words = re.findall(r"<->|->|[=!]=|[0-9]+|\w+|\S", claim)
    tokens = ["", *(MEANING.get(word.lower(), word) for word in reversed(words))]  # a stack; "" is the end

    def take(token: str) -> bool:
        """Consume this token if it is the next."""
        if tokens[-1] != token:
            return False
        tokens.pop()
        return True

    def formula(binding: int) -> Table:
        """Read operands joined by operators that bind at least this tightly."""
        left = operand()
        while BINDING.get(tokens[-1], 0) >= binding:
            operator = tokens.pop()
            # `->` groups to the right, and the others to the left.
            right = formula(BINDING[operator] if operator == "->" else BINDING[operator] + 1)
            need(BINDING[operator] > 1 or tokens[-1] not in ("=", "!="), "the claim has a chain of `=`")
            left = tables.apply(OPERATORS[operator], left, right)
        return left

    def operand() -> Table:
        """Read a negation, `exactly(...)`, a bracket, a constant or a port, with any primes after it."""
        if take("~"):
            return tables.apply(eq, operand(), 0)
        if take("exactly"):
            need(take("("), "the claim lacks a bracket")
            need(re.fullmatch("[0-9]+", words[1 - len(tokens)]) and tokens[-2] == ",", "the claim lacks a count")
            k = int(tokens.pop())
            value: Table = 0
            while take(","):
                value = tables.apply(add, value, formula(1))
            value = tables.apply(eq, value, k)
            need(take(")"), "the claim lacks a bracket")
        elif take("("):
            value = formula(1)
            need(take(")"), "the claim lacks a bracket")
        else:
            need(tokens[-1] in values, "the claim cannot be read, or names something that is not a port")
            value = values[tokens.pop()]
        while take("'"):
            value = tables.apply(eq, value, 0)
        return value

    result = formula(1)
    need(tokens == [""], "the claim cannot be read")
    return result


def is_table_of(claim: str, names: list[str], rows: Iterable[dict[str, int]]) -> bool:
    """Whether these values of the ports, and no others, satisfy the claim."""
    tables, listed = Tables(), {"".join(str(row[name]) for name in names) for row in rows}
    return evaluate(claim, names, tables) == tables.of(list(range(len(names))), listed)


# Part 3. The rule of the game. It is data: what each number says of the cells that a clue sees, and the windows.

GAME_KEYS: dict[str, type] = {"variant": list, "neighbours": list, "clues": list, "rule": dict}
CORNER = [(0, 0), (0, 1), (1, 0), (1, 1)]  # grids and colours repeat every two cells
Patterns = int  # a set of patterns of mines on some cells: bit p stands for the one whose binary digits are p


@cache
def patterns_of(cells: int) -> tuple[list[Patterns], Patterns]:
    """For each of so many cells, the patterns with a mine there; and all the patterns."""
    if cells > TABLE_CELLS:
        raise TooLarge("a clue or a window has too many covered cells")
    if cells == 0:
        return [], 1
    (columns, lower), half = patterns_of(cells - 1), 1 << cells - 1
    return [*(column | column << half for column in columns), lower << half], lower | lower << half


def excluding(must: Patterns, may: Patterns, cells: int) -> tuple[list[Clause], Patterns]:
    """Clauses that exclude all the patterns of `must` and none but those of `may`, and the patterns that they exclude.

    They are those that need the last cell to be safe, to be a mine, or neither (Minato and Morreale).
    """
    if not must:
        return [], 0
    if may == patterns_of(cells)[1]:
        return [[]], may
    spend("steps on the rule", 10)
    half = 1 << cells - 1
    (must_1, must_0), (may_1, may_0) = ((both >> half, both & (1 << half) - 1) for both in (must, may))
    if_0, done_0 = excluding(must_0 & ~may_1, may_0, cells - 1)
    if_1, done_1 = excluding(must_1 & ~may_0, may_1, cells - 1)
    either, done = excluding(must_0 & ~done_0 | must_1 & ~done_1, may_0 & may_1, cells - 1)
    clauses = [[*rest, cells] for rest in if_0] + [[*rest, -cells] for rest in if_1] + either
    return clauses, done_0 | done | (done_1 | done) << half


class Relation:
    """Which patterns of mines some cells may have: those whose sum is among `totals`, `only` those listed, or `never`.

    A listed pattern has 1 for a mine, 0 for a safe cell and - for either. What is known of the cells is written so too.
    """

    def __init__(self, data: Json, cells: int) -> None:
        [self.kind] = data.keys() - {"weights"}
        self.entries, self.weights = data[self.kind], data.get("weights", [1] * cells)
        need(type(self.entries) is type(self.weights) is list and len(self.weights) == cells, "a relation is misshapen")
        if self.kind == "totals":
            need(all(type(n) is int for n in self.entries + self.weights), "a sum needs whole numbers")
            need(all(self.weights) and sum(map(abs, self.weights)) <= 1000, "a weight is 0, or too large")
        else:
            need(self.kind in ("only", "never") and "weights" not in data, "a relation is of an unknown kind")
            need(all(re.fullmatch(f"[01-]{{{cells}}}", one) for one in self.entries), "a pattern cannot be read")
        self.is_count = self.kind == "totals" and len(self.entries) == 1 and set(self.weights) == {1}
        self.made: dict[str, list[Clause]] = {}

    def table(self, columns: Sequence[Patterns], everything: Patterns) -> Patterns:
        """The patterns that it allows, where `columns` has for each cell those with a mine there."""
        cost = 1 + everything.bit_length() // 4096
        spend("steps on the rule", cost * len(self.entries) * len(columns))
        if self.kind == "totals":
            by_total = {0: everything}
            for weight, column in zip(self.weights, columns, strict=True):
                spend("steps on the rule", cost * len(by_total))
                before, by_total = by_total, defaultdict(int)
                for total, patterns in filter(itemgetter(1), before.items()):
                    by_total[total] |= patterns & ~column
                    by_total[total + weight] |= patterns & column
            return reduce(or_, (by_total[total] for total in self.entries), 0)
        signs = [{"1": column, "0": everything ^ column, "-": everything} for column in columns]
        listed = reduce(or_, (reduce(and_, map(dict.__getitem__, signs, one)) for one in self.entries), 0)
        return listed if self.kind == "only" else everything ^ listed

    def given(self, known: str) -> tuple[Patterns, Patterns]:
        """The patterns of the cells that are not known which it allows, and all their patterns.

        A cell that is marked `x` has its share in the patterns, and is taken to be safe all the same.
        """
        columns, everything = patterns_of(known.count("-") + known.count("x"))
        free = iter(columns)
        values = [everything if sign == "1" else 0 if sign == "0" else next(free) for sign in known]
        return self.table(
            [0 if sign == "x" else one for sign, one in zip(known, values, strict=True)], everything
        ), everything

    def clauses(self, known: str, variables: list[int]) -> Iterable[Clause]:
        """What it says of the cells that are not known, which have these variables."""
        if self.is_count:
            return exactly(self.entries[0] - known.count("1"), variables)
        if known not in self.made:
            allowed, everything = self.given(known)
            self.made[known], excluded = excluding(everything ^ allowed, everything ^ allowed, len(variables))
            need(excluded == everything ^ allowed, "the clauses of a relation are not right")
        allow(len(self.made[known]))
        return ([variables[x - 1] if x > 0 else -variables[-x - 1] for x in clause] for clause in self.made[known])

    def meaning(self, cells: list[Cell]) -> Hashable:
        """What it says of these cells, in a form that does not depend on their order."""
        ordered = sorted(cells)
        if self.kind != "totals":
            columns, everything = patterns_of(len(cells))
            return tuple(ordered), self.table([columns[ordered.index(cell)] for cell in cells], everything)
        sign = 1 if self.weights[cells.index(ordered[0])] > 0 else -1
        weights = sorted(zip(cells, (sign * weight for weight in self.weights), strict=True))
        return tuple(weights), frozenset(sign * total for total in self.possible.intersection(self.entries))

    @cached_property
    def possible(self) -> set[int]:
        """The totals that some pattern has."""
        spend("steps on the rule", len(self.weights) * sum(map(abs, self.weights)))
        return reduce(lambda totals, weight: totals | {total + weight for total in totals}, self.weights, {0})

    def __str__(self) -> str:
        entries = " or ".join(map(str, self.entries)) or "(none)"
        if self.kind != "totals":
            return f"the mines are {'not ' if self.kind == 'never' else ''}{entries}"
        what = "number of mines" if set(self.weights) == {1} else f"sum of the mines with the weights {self.weights}"
        return f"the {what} is {entries}"


class Window(NamedTuple):
    """A relation that must hold of some cells around a centre, which is one of them."""

    cells: list[Cell]
    holds: Relation
    at_edges: bool  # it applies wherever its centre is on the board, and not only where all its cells are


def fields(data: Json, *keys: str) -> list[Any]:
    """The values of an object that has just these keys; and then that of the last on dark cells, which may differ."""
    dark = f"{keys[-1]}_on_dark"
    need(data.keys() - {dark} == set(keys), f"a part of the rule must have just the keys {', '.join(keys)}")
    return [*(data[key] for key in keys), data.get(dark, data[keys[-1]])]


def corner_sharing(grid: str) -> list[Cell]:
    """The cells that share a corner with cell (0, 0)."""
    spans = {"square": [(-1, 1)] * 3, "hex": [(-1, 0), (-1, 1), (-1, 0)], "triangle": [(-1, 1), (-2, 2), (-2, 2)]}[grid]
    return [(i, j) for i, (first, last) in enumerate(spans, -1) for j in range(first, last + 1) if i or j]


NEAR = list(product(range(-2, 3), repeat=2))
LINES = [[(-i, -j), (0, 0), (i, j)] for i, j in ((0, 1), (1, -1), (1, 0), (1, 1))]
NAMED: dict[str, Json] = {  # a certificate with no `rule` is about the classic game, as these names change it
    "knight": {"cells": [(i, j) for i, j in NEAR if abs(i * j) == 2]},
    "cross": {"cells": [(i, j) for i, j in NEAR if (i == 0) != (j == 0)]},
    "orthogonal": {"cells": [(i, j) for i, j in NEAR if abs(i) + abs(j) == 1]},
    "liar": {"sum": (1, lambda n: [n - 1, n + 1])},  # the weight of a dark cell, and the totals that allow a number
    "multiple": {"sum": (2, lambda n: [n])},
    "negation": {"sum": (-1, lambda n: sorted({-n, n}))},
    "triplet": {"triplet": [{"cells": line, "at_edges": False, "holds": {"totals": [0, 1, 2]}} for line in LINES]},
    "quad": {"quad": [{"cells": CORNER, "at_edges": False, "holds": {"totals": [1, 2, 3, 4]}}]},
    "hidden": {"hidden": True},
}


def named_rule(certificate: Json) -> Json:
    """The rule of a certificate that does not state one."""
    grid, names = certificate["grid"], set(certificate.get("variant", []))
    need(names <= NAMED.keys(), "the variant is unknown, and its rule is not stated")
    parts = [NAMED[name] for name in names]
    if "neighbours" in certificate:
        parts.append({"cells": sorted(set(map(pair, certificate["neighbours"])))})
    said = {key: value for part in parts for key, value in part.items()}
    need(len(said) == len(parts), "these variants do not combine")
    need(grid == "square" or ("cells" not in said and names <= {"liar", "hidden"}), "the variant needs squares")
    cells, (dark, totals) = said.get("cells", corner_sharing(grid)), said.get("sum", (1, lambda n: [n]))
    need(len(cells) < RULE_CELLS, "a clue sees too many cells")
    most, clue = len(cells) * abs(dark), {"cells": cells}
    for colour, key in enumerate(("shows", "shows_on_dark")):
        weights = [dark if (colour + i + j) % 2 else 1 for i, j in cells]
        clue[key] = {
            str(n): {"weights": weights, "totals": totals(n)}
            for n in range(most + 2)
            if min(map(abs, totals(n))) <= most
        }
    return {"clue": clue, "windows": said.get("triplet", []) + said.get("quad", []), "hidden": "hidden" in said}


class Game:
    """The grid and the rule of a certificate. Where it states the rule, its names for it count for nothing."""

    def __init__(self, certificate: Json) -> None:
        self.keys = {key: certificate[key] for key in ("grid", *GAME_KEYS) if key in certificate}
        self.grid = certificate["grid"]
        need(self.grid in ("square", "hex", "triangle"), "the grid is unknown")
        self.turns = 4 if self.grid == "square" else 6  # in a full circle
        rule = certificate["rule"] if "rule" in certificate else named_rule(certificate)
        need(rule.keys() == {"clue", "windows", "hidden"}, "a rule must have just the keys clue, windows, hidden")
        self.hidden = rule["hidden"]  # a safe cell may show no number
        need(type(self.hidden) is bool and type(rule["windows"]) is list, "the rule cannot be read")
        cells, *shows = fields(rule["clue"], "cells", "shows")
        self.steps = self.read_steps(cells, shows, has_centre=False)
        need(
            shows[0].keys() == shows[1].keys() and 0 < len(shows[0]) <= 100,
            "a clue needs the same few numbers everywhere",
        )
        need(all(re.fullmatch("0|[1-9][0-9]{0,8}", number) for number in shows[0]), "a clue's number cannot be read")
        self.numbers = list(shows[0])  # a clue's tokens
        self.shows = [{int(n): Relation(own[n], len(cells)) for n in self.numbers} for own in shows]  # light, and dark
        self.window_rules: list[tuple[dict[Cell, list[Cell]], list[Relation], bool]] = []
        for window in rule["windows"]:
            cells, at_edges, *holds = fields(window, "cells", "at_edges", "holds")
            need(type(at_edges) is bool, "the rule cannot be read")
            steps = self.read_steps(cells, holds, has_centre=True)
            self.window_rules.append((steps, [Relation(own, len(cells)) for own in holds], at_edges))
        self.may_show, self.keeps = cache(self._may_show), cache(self._keeps)

    def read_steps(self, cells: list[Any], by_colour: list[Json], has_centre: bool) -> dict[Cell, list[Cell]]:
        """Cells around (0, 0), and the like steps from each cell of `CORNER`. They turn with a triangle."""
        own = list(map(pair, cells))
        need(0 < len(set(own)) == len(own) <= RULE_CELLS, "a rule has too few or too many cells, or one twice")
        need(max(map(abs, chain(*own))) <= REACH, "a rule reaches too far")
        need(((0, 0) in own) == has_centre, "a clue sees itself, or a window lacks its centre")
        need(by_colour[0] == by_colour[1] or self.grid == "square", "only the square grid has dark cells")
        spend("steps on the rule", 100 * len(own))
        steps = {}
        for start in CORNER:
            way = -1 if self.grid == "triangle" and sum(start) % 2 else 1
            ends = [plus(self.point(start), self.step((0, 0), cell, (False, 0)), way) for cell in own]
            steps[start] = [plus(self.cell(end), start, -1) for end in ends]
        return steps

    def around(self, cell: Cell) -> list[Cell]:
        """The cells that a clue here sees, on the board or outside it."""
        return stepped(cell, self.steps)

    def touching(self, cell: Cell) -> list[Cell]:
        """The cells that this one sees or is seen by."""
        return stepped(cell, self.both_ways)

    @cached_property
    def both_ways(self) -> dict[Cell, list[Cell]]:
        """The steps to those."""
        steps = {cell: set(self.steps[cell]) for cell in CORNER}
        for cell in CORNER:
            for r, c in self.around(cell):
                steps[r % 2, c % 2].add(plus(cell, (r, c), -1))
        return {cell: sorted(steps[cell]) for cell in CORNER}

    def clue(self, cell: Cell, number: int) -> Relation:
        """What this number on this cell says of the cells `around` it."""
        return self.shows[sum(cell) % 2][number]

    def shown(self, cell: Cell, mines: Container[Cell]) -> list[int]:
        """The numbers that a cell may show among these mines. There may be none."""
        return self.may_show(sum(cell) % 2, tuple(int(near in mines) for near in self.around(cell)))

    def _may_show(self, colour: int, mines: tuple[int, ...]) -> list[int]:
        return [number for number, relation in self.shows[colour].items() if relation.table(mines, 1)]

    def windows(self, centre: Cell) -> list[Window]:
        """The windows that have this centre."""
        spend("steps on the rule", sum(len(steps[0, 0]) for steps, _, _ in self.window_rules))
        return [Window(stepped(centre, steps), holds[sum(centre) % 2], at) for steps, holds, at in self.window_rules]

    @cached_property
    def shows_count(self) -> bool:
        """Whether a clue is just the number of mines that it sees."""
        counts = [(n, own[n].is_count and own[n].entries == [n]) for own in self.shows for n in sorted(own)]
        return counts == [(n, True) for n in range(len(self.steps[0, 0]) + 1)] * 2

    def need_true_clues(self) -> None:
        """Some properties have no meaning where the mines do not decide what a cell shows."""
        for relations in (list(own.values()) for own in self.shows):
            if all(one.kind == "totals" and one.weights == relations[0].weights for one in relations):
                bits = {total: 1 << at for at, total in enumerate(relations[0].possible)}
                cases = [sum(bits.get(total, 0) for total in set(one.entries)) for one in relations]
            else:
                cases = [one.given("-" * len(one.weights))[0] for one in relations]
            if sum(cases) != reduce(or_, cases):
                raise Undecidable("that has no meaning where a clue has a choice of numbers")

    def laws(self, centre: Cell, move: Callable[[Cell], Cell] = lambda cell: cell) -> set[Hashable]:
        """All that a clue here, and the windows with this centre, say of their cells once those are moved."""
        near, here = list(map(move, self.around(centre))), move(centre)
        said: set[Hashable] = {(here, n, one.meaning(near)) for n, one in self.shows[sum(centre) % 2].items()}
        for cells, holds, at_edges in self.windows(centre):
            said.add((here if at_edges else None, holds.meaning(list(map(move, cells)))))
        return said

    def is_kept_by(self, move: Callable[[Cell], Cell]) -> bool:
        """Whether a board means the same when each cell is moved so. A window may come to have another centre."""
        laws = cache(self.laws)
        for centre in CORNER:
            cells = {centre}.union(*(window.cells for window in self.windows(centre)))
            if not self.laws(centre, move) <= set().union(*(laws(move(cell)) for cell in cells)):
                return False
        return True

    def _keeps(self, symmetry: Symmetry) -> bool:
        return self.is_kept_by(lambda cell: self.cell(self.turned(self.point(cell), symmetry)))

    def allows(self, shift: Cell) -> bool:
        """Whether a board means the same after this shift, in upright coordinates."""
        if self.grid == "triangle":
            return shift[1] % 2 == 0
        return self.grid == "hex" or sum(shift) % 2 == 0 or self.may_swap_colours

    @cached_property
    def may_swap_colours(self) -> bool:
        """Whether a board of squares means the same after a shift by one cell."""
        return self.is_kept_by(partial(plus, (0, 1)))

    def is_like(self, other: "Game") -> bool:
        """Whether the two have the same rule, however it is written and whichever numbers they allow."""
        return self.keys == other.keys or self.meaning == other.meaning

    @cached_property
    def meaning(self) -> Hashable:
        """All that the rule says, at each cell of `CORNER`."""
        return self.grid, self.hidden, tuple(frozenset(self.laws(cell)) for cell in CORNER)

    def upright(self, cell: Cell) -> Cell:
        """A cell's coordinates when columns follow a line of the grid. In these, a tile is a rectangle."""
        r, c = cell
        return r, c - {"square": 0, "hex": r // 2, "triangle": r + 1}[self.grid]

    def point(self, cell: Cell) -> Cell:
        """The centre of a cell as x and y, in units that make it whole and each turn linear."""
        r, c = cell
        return {"square": (c, r), "hex": (2 * c + r % 2, r), "triangle": (c, 3 * r + 2 - (r + c) % 2)}[self.grid]

    def cell(self, point: Cell) -> Cell:
        """The cell with this centre."""
        x, y = point
        return {"square": (y, x), "hex": (y, x // 2), "triangle": (y // 3, x)}[self.grid]

    def turned(self, point: Cell, symmetry: Symmetry) -> Cell:
        """A point once it is mirrored and turned."""
        (x, y), (mirrored, turns) = point, symmetry
        if mirrored:
            x = -x
        for _ in range(turns):
            sixth = ((x - 3 * y) // 2, (x + y) // 2) if self.grid == "hex" else ((x - y) // 2, (3 * x + y) // 2)
            x, y = (-y, x) if self.grid == "square" else sixth
        return x, y

    def step(self, start: Cell, end: Cell, symmetry: Symmetry) -> Cell:
        """From the centre of one cell to that of another, once both are mirrored and turned."""
        return self.turned(plus(self.point(end), self.point(start), -1), symmetry)

    def picture(self, cells: list[Cell]) -> str:
        """A drawing in which these cells are numbered in order. The centre is marked `@`."""
        words = {cell: f"@{n}" if cell == (0, 0) else str(n) for n, cell in enumerate(cells, 1)}
        words.setdefault((0, 0), "@")
        rows, columns = (range(min(axis), max(axis) + 1) for axis in zip(*words, strict=True))
        indent = {r: " " * (6 if self.grid == "hex" and r % 2 else 4) for r in rows}
        return "".join(indent[r] + "".join(f"{words.get((r, c), '.'):>4}" for c in columns) + "\n" for r in rows)

    def __str__(self) -> str:
        """The rule as it has been read, for the reader to compare with the game."""
        text = stated(self.keys, "grid", "clues")
        if self.keys.keys() <= {"grid", "clues"}:
            return text + "rule: the classic one\n"
        for line in stated(self.keys, "variant", "neighbours").splitlines(keepends=True):
            text += f"UNCHECKED name for the rule below, {line}" if "rule" in self.keys else line

        def said(start: str, light: Relation, dark: Relation) -> str:
            if str(light) == str(dark):
                return f"    {start} {light}\n"
            return f"    on a light @, {start} {light}\n    on a dark @, {start} {dark}\n"

        text += "rule: patterns and weights take the cells in their order, with 1 a mine, 0 safe and - either. "
        text += "Outside cells are safe. A cell is dark if its row plus its column is odd"
        text += ". Where @ points down, turn the picture with it\n" if self.grid == "triangle" else "\n"
        text += f"  a clue at @ sees\n{self.picture(self.steps[0, 0])}"
        text += "".join(said(f"it may show {n} if", one, self.shows[1][n]) for n, one in self.shows[0].items())
        for steps, holds, at_edges in self.window_rules:
            text += f"  wherever {'@ is' if at_edges else 'all these cells are'} on the board\n"
            text += self.picture(steps[0, 0]) + said("it must be that", *holds)
        return text + ("  a safe cell may show no number\n" if self.hidden else "")


def stepped(cell: Cell, steps: dict[Cell, list[Cell]]) -> list[Cell]:
    """The cells at some steps from this one."""
    r, c = cell
    return [(r + i, c + j) for i, j in steps[r % 2, c % 2]]


def sign_of(token: str) -> str:
    """What a cell's token tells, as a pattern writes it. The token of any covered cell is `?`."""
    return {"*": "1", "?": "-"}.get(token, "0")


def tokens_in(text: str, grid: str = "square") -> dict[Cell, str]:
    """The words of a drawing. It has one plain form, so that a person cannot see another in it than this code does."""
    need(text.endswith("\n") and text.replace("\n", "").isprintable(), "the board is not lines of plain text")
    spend("cells", len(text) // 32 + text.count("\n"))
    rows = [line.split() for line in text.splitlines()]
    spend("cells", sum(len(row) - row.count(".") for row in rows))
    indented = [line.startswith(" ") for line in text.splitlines()]
    need(all(rows) and indented == [grid == "hex" and r % 2 == 1 for r in range(len(rows))], "a row is misplaced")
    return {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row)}


def name_in(token: str, cell: Cell) -> str:
    """The name in a label, as a gadget file reads it: a subscript is a digit, and two letters may be other primes."""
    written = token.strip("[']")
    name = normalize("NFKC", written)
    is_label = token in (written, f"{written}'", f"[{written}]", f"[{written}']")
    plain = not token.strip("[]")[1:].endswith(("\u02b9", "\u02bc"))
    need(is_label and plain and written[:1].isalpha() and name.isidentifier(), f"the token at {cell} is unknown")
    return name


class Labelled:
    """The labels on some unknown cells, and the clauses that those cells obey."""

    formula: list[Clause]
    variables: Sequence[int]

    def __init__(self, unknown: dict[Cell, str], variable: dict[Cell, int]) -> None:
        self.labels = {cell: name_in(token, cell) for cell, token in unknown.items() if token != "?"}
        self.literal = {cell: -variable[cell] if "'" in unknown[cell] else variable[cell] for cell in self.labels}
        self.port_cells: dict[str, Cell] = {}
        for cell, name in self.labels.items():
            if unknown[cell].startswith("["):
                need(name not in self.port_cells and name.lower() not in MEANING, "a port's name is taken")
                self.port_cells[name] = cell
        self.ports = {name: self.literal[cell] for name, cell in self.port_cells.items()}  # what makes each true
        # A label means what its port does, or else the first cell that bears it.
        self.meaning = {name: self.literal[cell] for cell, name in reversed(self.labels.items())} | self.ports


class Board(Labelled):
    """Clues, known mines (stars) and covered cells. A port that is a seam takes in every cell with its label."""

    def __init__(self, tokens: dict[Cell, str], game: Game, seams: Collection[str] = ()) -> None:
        drawn = {cell: token for cell, token in sorted(tokens.items()) if token != "."}
        self.game, self.seams = game, set(seams)
        numbers = {token: int(token) for token in game.numbers}
        self.clues = {cell: numbers[token] for cell, token in drawn.items() if token in numbers}
        self.stars = {cell for cell, token in drawn.items() if token == "*"}
        shown = ("*", "-") if game.hidden else ("*",)
        self.covered = [cell for cell, token in drawn.items() if cell not in self.clues and token not in shown]
        self.variable = {cell: variable for variable, cell in enumerate(self.covered, 1)}
        self.variables = list(self.variable.values())
        self.tokens = drawn | dict.fromkeys(self.covered, "?")
        super().__init__({cell: drawn[cell] for cell in self.covered}, self.variable)
        need(self.seams <= self.ports.keys(), "a seam is not a port")
        self.shared = {cell: name for name, cell in self.port_cells.items()}  # the cells that a neighbour may draw
        self.shared |= {cell: name for cell, name in self.labels.items() if name in self.seams and self.outside(cell)}

    def outside(self, cell: Cell) -> set[Cell]:
        """The outside cells that touch this one."""
        return {near for near in self.game.touching(cell) if near not in self.tokens}

    def seam(self, port: str) -> dict[Cell, bool]:
        """A port's cell or, if it is a seam, each cell with its label; and whether that cell has a prime."""
        cells = self.labelled[port] if port in self.seams else [self.port_cells[port]]
        return {cell: self.literal[cell] < 0 for cell in cells}

    @cached_property
    def labelled(self) -> dict[str, list[Cell]]:
        """The cells that bear each label."""
        cells = defaultdict(list)
        for cell, name in self.labels.items():
            cells[name].append(cell)
        return cells

    @cached_property
    def windows(self) -> dict[Cell, list[Window]]:
        """Each window that applies, by the first of its cells that is on the board."""
        found = defaultdict(list)
        for centre in self.tokens if self.game.window_rules else ():
            for window in self.game.windows(centre):
                drawn = list(filter(self.tokens.__contains__, window.cells))
                if window.at_edges or drawn == window.cells:
                    found[min(drawn)].append(window)
        return found

    def clauses(self, cells: Collection[Cell], variable: dict[Cell, int]) -> list[Clause]:
        """What the clues on these cells, and the windows that start there, say of the cells that have a variable."""
        game, stars = self.game, self.stars
        clues = ((game.around(cell), game.clue(cell, self.clues[cell])) for cell in cells if cell in self.clues)
        windows = ((one.cells, one.holds) for cell in cells for one in self.windows.get(cell, ()))
        clauses = []  # all are counted before any is made
        for own, relation in chain(clues, windows):
            known = "".join(["-" if cell in variable else "1" if cell in stars else "0" for cell in own])
            clauses.append(relation.clauses(known, [variable[cell] for cell in own if cell in variable]))
        return list(chain(*clauses))

    @cached_property
    def formula(self) -> list[Clause]:  # type: ignore[override]
        """The clauses of the whole board."""
        return self.clauses(self.tokens, self.variable)

    def part(self, cells: list[Cell]) -> tuple[list[Clause], list[int]]:
        """The clauses of some cells, and the variables that are among those cells or in those clauses."""
        spend("cells", len(cells))
        clauses = self.clauses(cells, self.variable)
        own = {self.variable[cell] for cell in cells if cell in self.variable}
        return clauses, sorted(own.union(map(abs, chain(*clauses))))

    def safe_star(self) -> tuple[list[Clause], list[int]]:
        """The clauses and variables of the board with its stars covered, and some star safe."""
        variable = {cell: v for v, cell in enumerate(self.covered + sorted(self.stars), 1)}
        some_safe = [-variable[cell] for cell in sorted(self.stars)]
        return [*self.clauses(self.tokens, variable), some_safe], list(variable.values())

    def sealed(self) -> bool:
        """Whether only ports touch the outside, at cells that touch no other port and, but at a seam, no star."""
        for cell in self.covered:
            for near in map(self.game.touching, self.outside(cell)):
                if cell not in self.shared or len({self.shared[one] for one in near if one in self.shared}) > 1:
                    return False
                if self.shared[cell] not in self.seams and self.stars.intersection(near):
                    return False
        return True

    def has_allowed_clues(self) -> bool:
        """Whether it shows only the numbers that its game allows."""
        return set(self.clues.values()) <= set(self.game.keys.get("clues", self.clues.values()))


# Part 4. Rule tables: each cell holds a symbol x, and has rules[x][y] of the symbol y among its eight neighbours.

RULE_KEYS: dict[str, type] = {"name": str, "file": str, "symbols": list, "rules": dict, "board": str, "covers": list}
KING = Game({"grid": "square"})


class RuleTable:
    """A table, the symbols that are given on its board, and the other cells that are drawn there."""

    def __init__(self, certificate: Json) -> None:
        self.symbols, self.rules = list(dict.fromkeys(certificate["symbols"])), certificate["rules"]
        known = set(self.symbols)
        plain = all(symbol.isprintable() and re.fullmatch(r"[^ \[\]]+", symbol) for symbol in known)
        need(known and plain, "a symbol is not plain text")
        self.askers: defaultdict[tuple[str, int], list[str]] = defaultdict(list)  # by a symbol, and a count of it
        for symbol, rule in self.rules.items():
            need({symbol, *rule} <= known and all(type(k) is int for k in rule.values()), "a rule cannot be read")
            for entry in rule.items():
                self.askers[entry].append(symbol)
        need("?" not in known, "`?` is not a symbol")
        tokens = tokens_in(certificate["board"])
        self.given = {cell: token for cell, token in tokens.items() if token in known}
        self.blanks = {cell: token for cell, token in tokens.items() if token not in known and token != "."}

    def is_obeyed(self, symbol: str, around: Iterable[str | None]) -> bool:
        """Whether a symbol may have these around it."""
        counts, rule = Counter(around), self.rules.get(symbol, {})
        spend("clauses", len(rule))
        return all(counts[other] == k for other, k in rule.items())

    def encode(self, blanks: Collection[Cell], ruled: Iterable[Cell]) -> tuple[list[Clause], dict[Any, int], int]:
        """Clauses by which each blank holds one symbol and each ruled cell obeys the table. No other cell has a symbol.

        With them come the variable for each blank and symbol, and the number of variables. These decide the others.
        """
        spend("clauses", len(blanks) * (4 * len(self.symbols) + sum(map(len, self.askers.values()))))
        holds = {key: variable for variable, key in enumerate(product(blanks, self.symbols), 1)}
        fresh, clauses = count(len(holds) + 1), []

        def any_of(*literals: int) -> int:
            """A variable that is true just when one of these is."""
            if len(literals) == 1:
                return literals[0]
            variable = next(fresh)
            clauses.extend([[-variable, *literals], *([variable, -literal] for literal in literals)])
            return variable

        for cell in blanks:
            earlier, *rest = (holds[cell, symbol] for symbol in self.symbols)
            for variable in rest:
                clauses.append([-earlier, -variable])
                earlier = any_of(earlier, variable)
            clauses.append([earlier])
        for cell in ruled:
            near = KING.around(cell)
            known = Counter(map(self.given.get, near))
            for symbol, k in self.rules.get(self.given[cell], {}).items() if cell in self.given else self.askers:
                spend("clauses", 1)
                unless = [] if cell in self.given else [-any_of(*(holds[cell, x] for x in self.askers[symbol, k]))]
                around = [holds[one, symbol] for one in near if one in blanks]
                clauses += (unless + clause for clause in exactly(k - known[symbol], around))
        return clauses, holds, next(fresh) - 1


class RuleBoard(Labelled):
    """A gadget over a rule table. A label is true where its cell holds the symbol 1."""

    def __init__(self, certificate: Json) -> None:
        table = RuleTable(certificate)
        self.formula, holds, variables = table.encode(table.blanks, [*table.given, *table.blanks])
        self.variables = range(1, variables + 1)
        super().__init__(table.blanks, {cell: holds[cell, "1"] for cell in table.blanks})
        need(self.meaning.keys() == self.ports.keys(), "the board has an unknown symbol")
        self.zero_or_one = [[holds[cell, "0"], holds[cell, "1"]] for cell in self.labels]


def unlike(certificate: Json, table: RuleTable) -> list[dict[Cell, str]]:
    """The square pattern that must not lie on the board's top left corner, in each of its eight orientations."""
    if "unlike" not in certificate:
        return []
    tokens = tokens_in(certificate["unlike"])
    last = max(tokens)[0]
    need(len(tokens) == (last + 1) ** 2 and max(map(max, tokens)) == last, "`unlike` is not a square")
    need(set(tokens.values()) <= {"?", *table.symbols}, "`unlike` has an unknown symbol")
    patterns = [{cell: token for cell, token in tokens.items() if token != "?"}]
    for _ in range(3):
        patterns.append({(c, last - r): symbol for (r, c), symbol in patterns[-1].items()})
    return patterns + [{(c, r): symbol for (r, c), symbol in pattern.items()} for pattern in patterns]


def window_formula(certificate: Json) -> list[Clause]:
    """Clauses by which the cells of the window obey the table. Any way to fill the plane satisfies them."""
    table = RuleTable(certificate)
    patterns = unlike(certificate, table)
    spend("cells", 9 * len(certificate["window"]))
    window = list(map(pair, certificate["window"]))
    cells = chain(window, *map(KING.around, window), *patterns)
    clauses, holds, _ = table.encode(dict.fromkeys(cell for cell in cells if cell not in table.given), window)
    for pattern in patterns:
        if all(table.given.get(cell, symbol) == symbol for cell, symbol in pattern.items()):
            clauses.append([-holds[cell, symbol] for cell, symbol in pattern.items() if cell not in table.given])
    return clauses


class Patch:
    """A rectangle of the plane, the cells that are inside its edge, and the cases that are listed for its labels."""

    def __init__(self, certificate: Json) -> None:
        self.table = table = RuleTable(certificate)
        self.cells = tokens_in(certificate["board"]).keys()
        need(self.cells == {*table.given, *table.blanks}, "the board has an unknown symbol")
        need(len({r for r, _ in self.cells}) * len({c for _, c in self.cells}) == len(self.cells), "a row is short")
        self.inner = [cell for cell in self.cells if self.cells >= set(KING.around(cell))]
        tokens_in(certificate["cases"])  # which must be plain text
        names, *rows = map(str.split, certificate["cases"].splitlines())
        labels = sorted((name, cell) for cell, name in table.blanks.items() if name != "?")
        need([name for name, _ in labels] == sorted(set(names)) == sorted(names), "the labels do not match the cases")
        need(all(len(row) == len(names) and set(row) <= set(table.symbols) for row in rows), "a case cannot be read")
        self.cases = [dict(zip(map(dict(labels).__getitem__, names), row, strict=True)) for row in rows]

    def other_cases(self) -> list[Clause]:
        """Clauses by which the inner cells obey the table, and the labelled ones show none of the cases."""
        clauses, holds, _ = self.table.encode(self.table.blanks, self.inner)
        return clauses + [[-holds[entry] for entry in case.items()] for case in self.cases]


def check_cases(certificate: Json) -> Outcome:
    """Each case has a filling of the patch in which every inner cell obeys the table, and there is no other case."""
    check_keys(certificate, RULE_KEYS | {"cases": str, "fillings": list, "proof": list}, {})
    patch = Patch(certificate)
    need(len(certificate["fillings"]) == len(patch.cases), "each case needs one filling")
    for case, filling in zip(patch.cases, map(tokens_in, certificate["fillings"]), strict=True):
        need(filling.keys() == patch.cells and set(filling.values()) <= set(patch.table.symbols), "a filling is unfit")
        need(filling.items() >= (patch.table.given | case).items(), "a filling does not match the board and its case")
        for cell in patch.inner:
            around = map(filling.get, KING.around(cell))
            need(patch.table.is_obeyed(filling[cell], around), "a filling breaks the table")
    check_hinted_proof(patch.other_cases(), certificate["proof"])
    subject = stated(certificate, "symbols", "rules", "board", "cases")
    return Outcome(["cases"], "under its rule table, the patch has exactly the cases that are listed", subject)


def check_plane(certificate: Json, _: Load) -> Outcome:
    """The board extends over the plane, as a tile that repeats shows; or a window around it cannot be filled."""
    if certificate["covers"] == ["cases"]:
        return check_cases(certificate)
    extends = certificate["covers"] == ["extends"]
    need(extends or certificate["covers"] == ["impossible"], "it covers something unknown")
    check_keys(
        certificate, RULE_KEYS | ({"tile": str} if extends else {"window": list, "proof": list}), {"unlike": str}
    )
    table, subject = RuleTable(certificate), stated(certificate, "symbols", "rules", "board", "unlike", "tile")
    need(set(table.blanks.values()) <= {"?"}, "the board has an unknown symbol")
    if not extends:
        check_hinted_proof(window_formula(certificate), certificate["proof"])
        return Outcome(["impossible"], "under its rule table, the board does not extend over the plane", subject)
    tile = tokens_in(certificate["tile"])
    rows, columns = plus(max(tile), (1, 1))
    need(len(tile) == rows * columns and max(c for _, c in tile) < columns, "the tile is not a rectangle")
    need(set(tile.values()) <= set(table.symbols), "the tile has an unknown symbol")

    def has(pattern: dict[Cell, str]) -> bool:
        return all(tile[r % rows, c % columns] == symbol for (r, c), symbol in pattern.items())

    need(has(table.given) and not any(map(has, unlike(certificate, table))), "the tile does not match the board")
    for cell, symbol in tile.items():
        around = (tile[r % rows, c % columns] for r, c in KING.around(cell))
        need(table.is_obeyed(symbol, around), f"the tile breaks the table at {cell}")
    return Outcome(["extends"], "under its rule table, the board extends over the plane", subject)


# Part 5. Gadgets.

GADGET_KEYS: dict[str, type] = {"name": str, "file": str, "board": str, "ports": dict, "claim": str, "covers": list}
GADGET_KEYS |= {"rows": list, "proofs": dict}
LATER_KEYS: dict[str, type] = {"seams": list, "table": dict, "reveals": dict, "wire": dict}
LATER_KEYS |= GAME_KEYS | {"fails": list, "parts": list, "safe_star": str}
CARRIER_KEYS: dict[str, type] = {"grid": str, "board": str, "ports": dict, "rows": list, "proofs": dict}
SHOWN_ROWS = 4096
MINE, NO_NUMBER = -1, -2  # what a cell may turn out to hold, beside a number


def board_of(certificate: Json) -> Board | RuleBoard:
    """The board that a gadget's certificate is about."""
    if "rules" in certificate:
        return RuleBoard(certificate)
    game = Game(certificate)
    return Board(tokens_in(certificate["board"], game.grid), game, certificate.get("seams", []))


class Gadget:
    """A board whose truth table is proved. It lists all its solutions, or those of its parts, or one for each row."""

    def __init__(self, certificate: Json, drawn: Board | RuleBoard, tables: Tables) -> None:
        self.certificate, self.drawn, self.tables = certificate, drawn, tables
        directions, rows, proofs = certificate["ports"], certificate["rows"], certificate["proofs"]
        need(directions.keys() == drawn.ports.keys(), "the ports are not those on the board")
        need(set(directions.values()) <= {"in", "out"}, "a port is neither in nor out")
        ports = [drawn.ports[name] for name in directions]
        self.listed: Listing | None = None
        if "parts" in certificate:
            cells = [list(map(pair, part["cells"])) for part in certificate["parts"]]
            need(not rows and set(chain(*cells)) == self.board.tokens.keys(), "the parts do not make up the board")
            parts = [
                Listing(*self.board.part(own), part["solutions"]).complete(part["proof"])
                for own, part in zip(cells, certificate["parts"], strict=True)
            ]
        else:
            parts = [Listing(drawn.formula, drawn.variables, [row["mines"] for row in rows])]
            values = [dict(zip(directions, map(int, row), strict=True)) for row in parts[0].values(ports)]
            need([row["ports"] for row in rows] == values, "the mines of a row do not give its port values")
            for name in sorted(proofs.keys() & {"solutions", "parsimonious"}):  # format 1 has the second name
                self.listed = parts[0].complete(proofs[name])
            if "claim" in proofs or not self.listed:
                check_proof(parts[0].others(ports), proofs["claim"])
        counts = tables.joined(parts, ports)
        self.possible = tables.apply(gt, counts, 0)
        self.counted = counts if self.listed or "parts" in certificate else None

    @property
    def board(self) -> Board:
        """Its board, for a check that has no meaning in a rule table."""
        if not isinstance(self.drawn, Board):
            raise Undecidable("a rule table has no such check")
        return self.drawn

    @property
    def counts(self) -> Table:
        """For each row of port values, its number of solutions."""
        if self.counted is None:
            raise Undecidable("it does not count its solutions")
        return self.counted

    def values(self, literals: Sequence[int]) -> list[str]:
        """For each solution of the board, a 0 or 1 for each of these literals."""
        if self.listed is None:
            raise Undecidable("it does not list all its solutions")
        return self.listed.values(literals)

    def named(self, labels: list[str]) -> list[int]:
        """The literals for labels such as x and x'."""
        return [-self.drawn.meaning[x[:-1]] if x.endswith("'") else self.drawn.meaning[x] for x in labels]

    def opened(self, cell: Cell, literals: list[int]) -> set[tuple[str, int]]:
        """Each row of values of the literals with each number that a cell can then show, or else MINE or NO_NUMBER."""
        board = self.board
        near = [one for one in board.game.around(cell) if one in board.variable]
        stars, found = board.stars.intersection(board.game.around(cell)), set[tuple[str, int]]()
        for row in set(self.values([*(board.variable[one] for one in (cell, *near)), *literals])):
            mines = stars.union(one for one, bit in zip(near, row[1:], strict=False) if bit == "1")
            shown = [MINE] if row[0] == "1" else board.game.shown(cell, mines) or [NO_NUMBER]
            found.update(product([row[len(near) + 1 :]], shown))
        return found

    @cached_property
    def claimed(self) -> Table:
        """The rows that satisfy the claim."""
        return evaluate(self.certificate["claim"], self.certificate["ports"], self.tables)

    def claim(self) -> bool:
        """The port values that have a solution are exactly those that satisfy the claim."""
        return self.possible == self.claimed

    def consistent(self) -> bool:
        """The board has a solution, or nothing satisfies the claim either."""
        return self.possible != 0 or self.claimed == 0

    def labels(self) -> bool:
        """Cells with the same label agree in every solution. In a rule table, each holds 0 or 1."""
        drawn = self.drawn
        if isinstance(drawn, RuleBoard) and any("00" in self.values(both) for both in drawn.zero_or_one):
            return False
        pairs = [(drawn.literal[cell], drawn.meaning[name]) for cell, name in drawn.labels.items()]
        return all(one == other or self.values([one]) == self.values([other]) for one, other in pairs)

    def table(self) -> bool:
        """The rows of the published table are exactly the values that solutions give its labels."""
        published = self.certificate["table"]
        need(type(published["columns"]) is type(published["rows"]) is list, "the table cannot be read")
        row = f"[01]{{{len(published['columns'])}}}"
        need(all(re.fullmatch(row, one) for one in published["rows"]), "a row of the table cannot be read")
        return set(self.values(self.named(published["columns"]))) == set(published["rows"])

    def reveals(self) -> bool:
        """No cell is safe at first. Whatever the known labels are, a secret can be either, and a safe cell tells it."""
        need(self.certificate["reveals"], "nothing is to be revealed")
        for secret, known in self.certificate["reveals"].items():
            names = self.board.meaning.keys() & {secret, *known}
            need(type(known) is list and 1 < len(names) == len(known) + 1, "a secret needs a list of other labels")
        if any("1" not in self.values([variable]) for variable in self.board.variables):
            return False
        for secret, known in self.certificate["reveals"].items():
            literals = self.named([*known, secret])
            told: set[str] = set()  # values of the known labels
            for cell in self.board.variable.keys() - self.board.shared:
                cases = self.opened(cell, literals)
                unsure = {row[:-1] for row, n in cases if n < 0 or {(row[:-1] + b, n) for b in "01"} <= cases}
                told |= {row[:-1] for row, _ in cases} - unsure
            if len(set(self.values(literals))) < 2 ** len(literals) or len(told) < 2 ** len(known):
                return False
        return True

    def parsimonious(self) -> bool:
        """Each row of the truth table has exactly one solution."""
        return self.counts == self.possible

    def balanced(self) -> bool:
        """All solutions have the same number of mines, input ports left out."""
        inputs = {abs(self.board.ports[name]) for name, way in self.certificate["ports"].items() if way == "in"}
        return len({row.count("1") for row in self.values([v for v in self.board.variables if v not in inputs])}) <= 1

    def deducible(self) -> bool:
        """With every star covered, the clues still force each to be a mine."""
        clauses, variables = self.board.safe_star()
        if "safe_star" in self.certificate:
            Listing(clauses, variables, [self.certificate["safe_star"]])
            return False
        check_proof(clauses, self.certificate["proofs"]["deducible"])
        return True

    def silent(self) -> bool:
        """Each covered cell but a port would show the same number in all the solutions where it is safe."""
        self.board.game.need_true_clues()
        inner = self.board.variable.keys() - self.board.shared
        return all(len(self.opened(cell, []) - {("", MINE)}) <= 1 for cell in inner)

    def zero_closed(self) -> bool:
        """No 0 touches a covered cell."""
        self.board.game.need_true_clues()
        board = self.board
        return all(board.clues.get(near) != 0 for cell in board.covered for near in board.game.touching(cell))

    def wire(self) -> bool:
        """The wire and any bend pass their input on. With the wire at every port, it is sealed and has the same counts.

        A certificate in which it fails is refused.
        """
        evidence = self.certificate["wire"]
        wire = self.carrier(evidence["wire"])
        need(turns_of(wire) == 0, "the wire turns a corner")
        need("bend" not in evidence or turns_of(self.carrier(evidence["bend"])), "the bend does not turn")
        need(wire.parsimonious(), "the wire has more than one solution for a value")
        board = wired(self, wire, evidence["cells"])
        whole = Gadget(evidence | {"ports": self.certificate["ports"]}, board, self.tables)
        need(board.sealed() and whole.counts == self.counts, "the wire does not plug in")
        return True

    def carrier(self, certificate: Json) -> "Gadget":
        """A wire or a bend of the same game, whose output is its input."""
        check_keys({FORMAT: 2} | certificate, CARRIER_KEYS, GAME_KEYS | {"seams": list, "parts": list})
        gadget = Gadget(certificate, board_of(certificate), self.tables)
        same = gadget.board.game.is_like(self.board.game)
        need(same and sorted(certificate["ports"].values()) == ["in", "out"], "the wire is not a wire of this game")
        need(gadget.possible == self.tables.of([0, 1], ["00", "11"]), "the wire does not pass its input on")
        return gadget


class Socket:
    """The surroundings of a port, which decide how a wire is turned to meet it."""

    def __init__(self, board: Board, port: str) -> None:
        self.board, self.game, self.cell = board, board.game, board.port_cells[port]
        reach = max(map(abs, chain(*self.game.around((0, 0))))) if self.game.grid == "square" else 1
        self.ring = self.within(1)
        self.drawn = self.within(reach) & board.tokens.keys()
        self.exposed = {cell for cell in board.seam(port) if cell in board.shared and cell != self.cell}
        width = max((abs(n) for cell in self.exposed for n in plus(cell, self.cell, -1)), default=0)
        self.band = self.within(min(width, 32) + 4 * reach) & board.tokens.keys() if port in board.seams else set()

    def within(self, distance: int) -> set[Cell]:
        """The other cells that are at most so many steps away, from a cell to one that shares a corner with it."""
        spend("steps on tiles", (2 * distance + 1) ** 2)
        plain, cells, last = Game({"grid": self.game.grid}), {self.cell}, {self.cell}
        for _ in range(distance):
            last = set(chain(*map(plain.around, last))) - cells
            cells |= last
        return cells - {self.cell}

    def turned(self, symmetry: Symmetry) -> list[dict[Cell, str | None]]:
        """Its ring, drawn cells, exposed cells and band. Each has the steps from the port, with their tokens."""
        groups = self.ring, self.drawn, self.exposed, self.band
        spend("steps on tiles", sum(map(len, groups)))
        return [{self.game.step(self.cell, c, symmetry): self.board.tokens.get(c) for c in cells} for cells in groups]

    def fit(self, other: "Socket", symmetry: Symmetry) -> tuple[int, ...]:
        """How well it meets another: the ports have one shape, then seams agree, then most cells are drawn once."""
        ring, drawn, exposed, band = self.turned(symmetry)
        their_ring, their_drawn, their_exposed, their_band = other.turned((False, 0))
        if ring.keys() != their_ring.keys():
            return ()
        if not band or not their_band:
            return 0, len(drawn.keys() ^ their_drawn.keys())
        differing = [step for step in band.keys() & their_band.keys() if band[step] != their_band[step]]
        left_open = (exposed.keys() - their_band.keys()) | (their_exposed.keys() - band.keys())
        return -len(differing) - len(left_open), len(band.keys() ^ their_band.keys())


def ends_of(carrier: Gadget) -> dict[str, str]:
    """The port of a wire or a bend for each direction."""
    return {way: name for name, way in carrier.certificate["ports"].items()}


def turns_of(carrier: Gadget) -> int:
    """How far a copy of a wire or a bend must turn to take its signal on."""
    start, end = (Socket(carrier.board, ends_of(carrier)[way]) for way in ("in", "out"))
    return max(range(start.game.turns), key=lambda turns: start.fit(end, (False, turns)))


def attached(own: Socket, other: Socket) -> dict[Cell, Cell]:
    """Where each cell of a wire lies once its port is on another, turned in the first of the ways that fit best."""
    game = own.game
    symmetry = max(product((False, True), range(game.turns)), key=lambda one: (own.fit(other, one), game.keeps(one)))
    shift = plus(other.cell, own.cell, -1)
    need(game.keeps(symmetry) and (game.grid != "square" or game.allows(shift)), "the wire would lose its rule")
    spend("cells", len(own.board.tokens))
    centre = game.point(other.cell)
    return {cell: game.cell(plus(centre, game.step(own.cell, cell, symmetry))) for cell in own.board.tokens}


def wired(gadget: Gadget, wire: Gadget, cells: Json) -> Board:
    """The gadget with a copy of the wire at each port, which moves to the far end. `cells` must say where each lies."""
    board, own, ends = gadget.board, wire.board, ends_of(wire)
    tokens, covered = dict(board.tokens), Counter(board.covered)
    joints = {cell for name in board.ports for cell in board.seam(name)}  # two pieces may draw these covered cells
    ports, labels, seams = {}, dict[Cell, str](), []
    for name, way in gadget.certificate["ports"].items():
        near, far = ends["in" if way == "out" else "out"], ends[way]
        to = attached(Socket(own, near), Socket(board, name))
        need(list(map(pair, cells[name])) == list(to.values()), f"the wire at {name} does not lie where it fits best")
        for cell, token in own.tokens.items():
            need(tokens.setdefault(to[cell], token) == token, f"the wire at {name} clashes with what is there")
        covered.update(to[cell] for cell in own.covered)
        joints.update(to[cell] for end in own.seams for cell in own.seam(end))
        inverted = board.ports[name] * own.ports[near] < 0
        far_end = {to[cell]: name + "'" if primed != inverted else name for cell, primed in own.seam(far).items()}
        ports[to[own.port_cells[far]]] = f"[{far_end[to[own.port_cells[far]]]}]"
        for cell, label in far_end.items():
            labels.setdefault(cell, label)
        if far in own.seams:
            seams.append(name)
    for cell, times in covered.items():
        need(times <= (2 if cell in joints else 1), f"a wire lies on the covered cell {cell}, which is not a joint")
    return Board(tokens | labels | ports, board.game, seams)


CHECKS: dict[str, Callable[[Gadget], bool]] = {
    "claim": Gadget.claim,
    "sealed": lambda gadget: gadget.board.sealed(),
    "parsimonious": Gadget.parsimonious,
    "deducible": Gadget.deducible,
    "balanced": Gadget.balanced,
    "silent": Gadget.silent,
    "zero-closed": Gadget.zero_closed,
    "consistent": Gadget.consistent,
    "labels": Gadget.labels,
    "clues": lambda gadget: gadget.board.has_allowed_clues(),
    "table": Gadget.table,
    "reveals": Gadget.reveals,
    "wire": Gadget.wire,
}


def proved_gadget(certificate: Json) -> Gadget:
    """Each check under `covers` holds, and each under `fails` does not."""
    if "rules" in certificate and certificate[FORMAT] == 2:
        check_keys(certificate, GADGET_KEYS | RULE_KEYS, {"fails": list})
    else:
        check_keys(certificate, GADGET_KEYS | {"grid": str}, LATER_KEYS)
    covers, fails = certificate["covers"], certificate.get("fails", [])
    known = CHECKS.keys() if certificate[FORMAT] == 2 else {"claim", "sealed", "parsimonious", "deducible"}
    need(set(covers + fails) <= known, "it covers something unknown")
    need(len(set(covers + fails)) == len(covers + fails), "it names a check twice")
    for name in CHECKS.keys() & certificate.keys():  # all that it states, it must decide
        need(name in covers + fails, f"it does not cover the {name}")
    gadget = Gadget(certificate, board_of(certificate), Tables())
    for name in covers + fails:
        holds = CHECKS[name](gadget)
        need(holds == (name in covers), f"`{name}` {'holds' if holds else 'does not hold'}, though it says otherwise")
    return gadget


def check_gadget(certificate: Json, _: Load) -> Outcome:
    """What is proved of a gadget, with its numbers of solutions if the evidence gives them."""
    gadget, covers, fails = proved_gadget(certificate), certificate["covers"], certificate.get("fails", [])
    claim = " ".join(certificate["claim"].split())  # it has been parsed, so the rest is harmless to print
    statement = f"the claim is {claim}" if "claim" in covers else f"it is FALSE that {claim}"
    subject = str(gadget.drawn.game) if isinstance(gadget.drawn, Board) else ""
    subject += stated(certificate, "symbols", "rules", "board", "ports", "seams", "table", "reveals")
    if "wire" in covers:
        for name in sorted(certificate["wire"].keys() & {"wire", "bend"}):
            subject += f"its {name} has this " + stated(certificate["wire"][name], "board", "ports", "seams")
    if left_out := [name for name in CHECKS if name not in covers + fails]:
        subject += f"not covered, even if the gadget's file requires them: {', '.join(left_out)}\n"
    if gadget.counted is None:
        return Outcome(covers, statement, subject, fails)
    tables, columns, table = gadget.tables, len(certificate["ports"]), None
    if tables.total(gadget.possible, columns) * max(columns, 24) <= SHOWN_ROWS * 24:
        table = {row: str(Decimal(n)) for row, n in tables.rows(gadget.counted, columns)}
    return Outcome(covers, statement, subject, fails, str(Decimal(tables.total(gadget.counted, columns))), table)


def stated(certificate: Json, *keys: str) -> str:
    """Those of these keys that it has, for the reader to compare. `main` escapes whatever is not ASCII."""
    values = {key: certificate[key] for key in keys if key in certificate}
    drawings = ("board", "unlike", "tile", "cases")
    return "".join(
        f"{key}:\n{one}" if key in drawings else f"{key}: {json.dumps(one)}\n" for key, one in values.items()
    )


# Part 6. The theorem. Cells are in upright coordinates from a tile's top left, and a place counts whole tiles.

THEOREM_KEYS: dict[str, type] = {"grid": str, "covers": list, "pitch": list, "wires": list}
THEOREM_KEYS |= {"tiles": list, "blocks": dict}
OUTWARD = {"left": (0, -1), "top": (-1, 0), "right": (0, 1), "bottom": (1, 0)}
FACING = {"left": "right", "top": "bottom", "right": "left", "bottom": "top"}
Edge = frozenset[Cell]  # a port, as the two places that it lies between
Row = frozenset[tuple[str, int]]  # the value of each port of a tile
Wiring = tuple[Row, ...]  # a row for each of some tiles, such that they agree at the joints


def rectangle(size: Cell, corner: Cell = (0, 0)) -> set[Cell]:
    """The cells, or the places, of a rectangle."""
    spend("steps on tiles", 1 + abs(size[0] * size[1]))
    return {plus(corner, step) for step in product(range(size[0]), range(size[1]))}


def edges(span: Cell, along: dict[str, int], corner: Cell = (0, 0)) -> dict[Edge, str]:
    """The ports of a rectangle of places, each of which lies so far along its side."""
    found = {}
    for side, n in along.items():
        inside = {"left": (n, 0), "top": (0, n), "right": (n, span[1] - 1), "bottom": (span[0] - 1, n)}[side]
        need(inside in rectangle(span), "a port is not on its side")
        found[frozenset([plus(corner, inside), plus(plus(corner, inside), OUTWARD[side])])] = side
    return found


class Tile:
    """A board of which all solutions are known, and the rectangle that it fills in a layout."""

    def __init__(self, entry: Json, certificate: Json, game: Game, pitch: Cell) -> None:
        gadget = proved_gadget(certificate)
        board = gadget.board
        is_alike = board.game.is_like(game) and board.game.keys.get("clues") == game.keys.get("clues")
        need(is_alike and board.has_allowed_clues(), "it is of another game")
        need("claim" in certificate["covers"], "its claim is false")
        need(gadget.listed, "it does not list all its solutions")
        need(gadget.labels(), "its labels do not hold")
        self.span, self.along, self.covers = pair(entry["span"]), entry["ports"], certificate["covers"]
        need(self.along.keys() == board.ports.keys() and min(board.ports.values(), default=1) > 0, "a port is wrong")
        origin = game.upright(pair(entry["origin"]))
        need(game.allows(origin), "it does not mean the same in its rectangle as on its board")

        def moved(cell: Cell) -> Cell:
            return plus(game.upright(cell), origin, -1)

        self.game, self.gadget, self.moved = game, gadget, moved
        self.on_board = {moved(cell): cell for cell in board.tokens}
        self.drawn = {moved(cell): token for cell, token in board.tokens.items()}
        self.seen = {moved(near) for cell in board.clues for near in game.around(cell)} - self.drawn.keys()
        self.ports = {side: moved(board.covered[v - 1]) for side, v in board.ports.items()}
        self.seams = {side: {moved(cell): primed for cell, primed in board.seam(side).items()} for side in board.ports}
        rows = gadget.values(list(board.ports.values()))
        self.table = {frozenset(zip(board.ports, map(int, row), strict=True)) for row in rows}
        self.borrowed = {pair(cell): str(token) for *cell, token in entry["borrowed"]}  # a neighbour draws these
        need("?" not in self.borrowed.values(), "it borrows a covered cell")
        cells, size = self.borrowed | self.drawn, (self.span[0] * pitch[0], self.span[1] * pitch[1])
        need(min(self.span) > 0 and size[0] * size[1] <= len(cells), "it does not fill its rectangle")
        need(rectangle(size) <= cells.keys(), "it does not fill its rectangle")
        need(self.borrowed.keys() == rectangle(size) - self.drawn.keys(), "it borrows a cell that it does not lack")
        self.picture = {cell: cells[cell] for cell in rectangle(size)}  # what a layout shows there
        self.windows = []  # each with its centre, of those cells that it draws or that lie in its rectangle
        for r, c in cells if game.window_rules else ():
            centre = origin[0] + r, origin[1] + c - game.upright((origin[0] + r, 0))[1]  # on its board
            self.windows += [((r, c), one._replace(cells=list(map(moved, one.cells)))) for one in game.windows(centre)]
        unsettled = [one for centre, one in self.windows if self.is_open(centre, one)]
        self.cleared = {cell for one in unsettled for cell in one.cells} - cells.keys() - self.seen
        self.seen |= self.cleared  # these must be safe too
        self.variable = {moved(cell): variable for cell, variable in board.variable.items()}
        self.covered = [cell for cell in self.variable if cell in self.picture]  # those that it owns
        self.clues = {moved(cell): number for cell, number in board.clues.items() if moved(cell) in self.picture}
        self.balanced = len({row.count("1") for row in gadget.values([self.variable[c] for c in self.covered])}) <= 1
        self.sure = cells.keys() | self.seen  # in any layout, these cells are as it says
        self.sees, self.mines = cache(self._sees), cache(self._mines)

    def _sees(self, cell: Cell) -> list[Cell]:
        """What a clue would see from a cell that it draws."""
        return list(map(self.moved, self.game.around(self.on_board[cell])))

    def _mines(self, *cells: Cell) -> dict[Row, set[frozenset[int]]]:
        """For each row, where in this list of cells each of its solutions has mines, known ones included."""
        ports, found = self.gadget.board.ports, defaultdict(set)
        stars = frozenset(at for at, sign in enumerate(self.known(list(cells))) if sign == "1")
        covered = {at: self.variable[cell] for at, cell in enumerate(cells) if cell in self.variable}
        for bits in set(self.gadget.values([*ports.values(), *covered.values()])):
            values = list(map(int, bits))
            row = frozenset(zip(ports, values, strict=False))
            found[row].add(stars.union(compress(covered, values[len(ports) :])))
        return found

    def known(self, cells: list[Cell], stars: str = "1") -> str:
        """What is known of some cells in any layout, if all tiles fit. `stars` is the sign for a known mine."""
        tokens = (self.drawn.get(c) or self.borrowed.get(c) or ("-" if c in self.seen else "?") for c in cells)
        return "".join(map(sign_of, tokens)).replace("1", stars)

    def is_open(self, centre: Cell, window: Window) -> bool:
        """Whether it answers for this window, does not draw it whole, and knows too little to say that it holds."""
        if centre not in (self.drawn if window.at_edges else self.picture) or self.drawn.keys() >= set(window.cells):
            return False
        return not eq(*window.holds.given(self.known(window.cells)))

    def compared(self, window: Window, stars: str = "1") -> tuple[Patterns, Patterns]:
        """The patterns that a window allows in a layout, and those it allowed when all beyond the tile was safe."""
        known = self.known(window.cells, stars)
        signs = zip(window.cells, known, strict=True)
        alone = "".join(sign if cell in self.drawn else "x" if sign == "-" else "0" for cell, sign in signs)
        return window.holds.given(known)[0], window.holds.given(alone)[0]

    def is_deducible(self) -> bool:
        """Whether its stars are forced in any layout that shows none. The proof may have leant on its own edge."""
        at_edges = (one for centre, one in self.windows if one.at_edges and centre in self.drawn)
        compared = (self.compared(one, "-") for one in at_edges if not self.drawn.keys() >= set(one.cells))
        return "deducible" in self.covers and not any(in_layout & ~alone for in_layout, alone in compared)


class Occupant(NamedTuple):
    """What may lie at some place near a tile: a tile shifted by so many cells, or None past the edge of the board."""

    tile: Tile | None
    shift: Cell = (0, 0)
    joint: str | None = None  # the first tile's side at which the two are joined

    def shows(self, cell: Cell) -> str:
        """The token of a cell at that place."""
        return self.tile.picture[plus(cell, self.shift, -1)] if self.tile else "."

    def draws(self, cell: Cell) -> str | None:
        """The token with which its tile was proved, if that draws this cell."""
        return self.tile.drawn.get(plus(cell, self.shift, -1)) if self.tile else None


def occupants(tile: Tile, tiles: list[Tile], pitch: Cell, place: Cell) -> list[Occupant]:
    """All that a layout can have at a place. Its tiles do not overlap, and each port faces a port."""
    own, ports = rectangle(tile.span), edges(tile.span, tile.along)
    if place in own:
        return [Occupant(tile)]
    found = [] if any(place in edge for edge in ports) else [Occupant(None)]
    for other in tiles:
        for step in rectangle(other.span):
            corner = plus(place, step, -1)
            places = rectangle(other.span, corner)
            ours = [edge for edge in ports if edge & places]
            theirs = [edge for edge in edges(other.span, other.along, corner) if edge & own]
            if own.isdisjoint(places) and ours == theirs:
                shift = corner[0] * pitch[0], corner[1] * pitch[1]
                found.append(Occupant(other, shift, ports[ours[0]] if ours else None))
    return found


def joinable(tile: Tile, tiles: list[Tile], pitch: Cell) -> dict[str, list[Occupant]]:
    """For each side with a port, all that a layout can have beyond it."""
    ports = edges(tile.span, tile.along)
    return {side: occupants(tile, tiles, pitch, min(edge - rectangle(tile.span))) for edge, side in ports.items()}


def check_fit(tile: Tile, tiles: list[Tile], pitch: Cell) -> None:
    """Whatever lies around a tile, its rules say there what they said when it was proved, and there are no others."""
    at_place = cache(partial(occupants, tile, tiles, pitch))

    def at(cell: Cell) -> list[Occupant]:
        place = cell[0] // pitch[0], cell[1] // pitch[1]
        need(-1 <= place[0] <= tile.span[0] and -1 <= place[1] <= tile.span[1], "it reaches past the tiles beside it")
        found = at_place(place)
        spend("steps on tiles", len(found))
        return found

    for cell in tile.seen:
        cause = "it leaves the window open at" if cell in tile.cleared else "a clue sees"
        need(all(one.shows(cell) not in ("*", "?") for one in at(cell)), f"{cause} {cell}, which may be a mine")
    for cell, token in tile.drawn.items():
        for one in at(cell):
            need(one.shows(cell) == token, f"a neighbour shows something else at {cell}")
            if token == "?" and cell not in tile.picture:
                need(one.joint, f"the covered cell {cell} is shared, and not at a joint")
                assert one.tile and one.joint
                ours = tile.seams[one.joint].get(cell)
                theirs = one.tile.seams[FACING[one.joint]].get(plus(cell, one.shift, -1))
                need(ours is not None and ours == theirs, f"the shared cell {cell} is not in the seams of both, alike")
    joined = joinable(tile, tiles, pitch)
    for side, others in joined.items():
        there = {plus(one.tile.ports[FACING[side]], one.shift) for one in others if one.tile}
        need(there <= {tile.ports[side]}, f"its {side} port is not the cell of the port that it faces")
    for cell, token in tile.borrowed.items():
        lent = any(all(one.draws(cell) == token for one in others) for others in joined.values())
        need(lent, f"no neighbour is sure to draw the borrowed cell {cell}")
    for centre, window in tile.windows:
        if all(cell in tile.drawn for cell in window.cells):
            continue
        if window.at_edges:  # each tile that draws the centre was proved with it, and some tile does
            is_closed = centre not in tile.drawn or eq(*tile.compared(window))
        else:  # it was proved without this one, and answers for those with a centre in its rectangle
            is_closed = not tile.is_open(centre, window)
        need(is_closed, f"it leaves the window at {centre} open")


def check_ports(tiles: list[Tile], pitch: Cell) -> None:
    """Ports lie in one row or column of their places: just beyond the left and the top, and within the other sides."""
    lines = set()
    for tile in tiles:
        for side, cell in tile.ports.items():
            along, across = (0, 1) if side in ("left", "right") else (1, 0)
            edge = 0 if side in ("left", "top") else tile.span[across] * pitch[across]
            need(cell[across] == edge - 1, f"a {side} port is out of place")
            lines.add((along, cell[along] - tile.along[side] * pitch[along]))
    need(len(lines) == len(dict(lines)), "the ports are not at the same places in all tiles")


class Block(NamedTuple):
    """Some tiles, each with the cell of its top left corner, and all their wirings."""

    laid: list[tuple[Tile, Cell]]
    wirings: list[Wiring]


def check_block(job: str, rows: list[list[str]], tiles: list[Tile], wires: Cell, pitch: Cell) -> Block:
    """Its tiles fill it, each port within it faces a port, and together they do the job in exactly one way."""
    span = len(rows), len(rows[0])
    numbered = {str(number): tile for number, tile in enumerate(tiles)}
    laid = [((r, c), numbered[word]) for r, row in enumerate(rows) for c, word in enumerate(row) if word != "."]
    filled = Counter(place for corner, tile in laid for place in rectangle(tile.span, corner))
    need(filled == Counter(rectangle(span)), "its tiles overlap or leave a gap")
    ways: dict[frozenset[tuple[Edge, int]], list[Wiring]] = {frozenset(): [()]}  # by the ports not yet joined
    for corner, tile in laid:
        edge_of = {side: edge for edge, side in edges(tile.span, tile.along, corner).items()}
        before, ways = ways, {}
        for row, (values, wirings) in product(tile.table, before.items()):
            if not any((edge_of[side], 1 - value) in values for side, value in row):
                same = ways.setdefault(values ^ {(edge_of[side], value) for side, value in row}, [])  # joints drop out
                same += [(*wiring, row) for wiring in wirings[: 2 - len(same)]]  # two are already too many
        spend("steps on tiles", (len(tile.table) + len(laid) // 64) * len(ways))
        if len(ways) > CASES:
            raise TooLarge("it has too many wires")
    along = {"left": wires[0], "right": wires[0], "top": wires[1], "bottom": wires[1]}
    outer = edges(span, {side: n for side, n in along.items() if side in job})
    need(all(dict(values).keys() == outer.keys() for values in ways), "a port faces no port, or is out of line")
    table = [{outer[edge]: value for edge, value in values} for values in ways]
    is_done = set(map(len, ways.values())) == {1} and is_table_of(job, list(outer.values()), table)
    need(is_done, "it does not do its job")
    return Block([(tile, (r * pitch[0], c * pitch[1])) for (r, c), tile in laid], list(chain(*ways.values())))


# A job is a claim about the sides that have ports. A variable runs down, and a clause from left to right.
SIMPLE_JOBS = {"empty tile": "true", "source": "bottom | ~bottom", "sink": "top | ~top", "wire": "right = left"}


def passing_jobs(out: str) -> list[str]:
    """Passing a variable down, alone and across a clause. `out` is "top", or "~top" if that inverts it."""
    return [f"bottom = {out}", f"(bottom = {out}) & (right = left)"]


def literal_jobs(literal: str, out: str) -> list[str]:
    """Adding "top" or "~top" to a clause: in its middle, at its end, at its start, and as all of it."""
    clauses = [f"right = left | {literal}", f"left | {literal}", f"right = {literal}", literal]
    return [f"(bottom = {out}) & ({clause})" for clause in clauses]


def are_enough(jobs: set[str]) -> bool:
    """Whether blocks for these jobs lay out every formula: a literal needs both signs, or a way to invert its wire."""
    for out in ("top", "~top"):
        signs = [literal for literal in ("top", "~top") if jobs.issuperset(literal_jobs(literal, out))]
        if len(signs) == 2 or (signs and jobs.issuperset(passing_jobs("~top"))):
            return jobs.issuperset([*SIMPLE_JOBS.values(), *passing_jobs("top")])
    return False


def fitting(block: Block, owner: int, cell: Cell) -> set[int]:
    """The numbers that fit a covered cell of one tile in each solution of the block in which it is safe.

    There are none if it sees a cell of which no tile is sure. Once the rows are fixed, the tiles are independent.
    """
    tile, corner = block.laid[owner]
    cells = [plus(one, corner) for one in (cell, *tile.sees(cell))]
    spend("steps on tiles", len(block.laid) * len(cells))
    unsure, mines = set(range(len(cells))), {}
    for at, (other, shift) in enumerate(block.laid):
        own = [plus(one, shift, -1) for one in cells]
        if sure := {index for index, one in enumerate(own) if one in other.sure}:
            unsure, mines[at] = unsure - sure, other.mines(*own)
    numbers = set() if unsure else set(tile.game.shows[0])
    for wiring in block.wirings:
        choices = [by_row[wiring[at]] for at, by_row in mines.items()]
        spend("steps on tiles", len(cells) * prod(map(len, choices)))
        for parts in product(*choices):
            itself, *seen = (int(any(index in part for part in parts)) for index in range(len(cells)))
            if not itself:
                numbers.intersection_update(tile.game.may_show(sum(tile.on_board[cell]) % 2, tuple(seen)))
    return numbers


def is_opened(block: Block) -> bool:
    """Whether each covered cell that is safe in all its solutions can be shown as a number that the game allows."""
    for at, (tile, _) in enumerate(block.laid):
        for cell in tile.covered:
            spend("steps on tiles", len(block.wirings))
            if not any(mines for wiring in block.wirings for mines in tile.mines(cell)[wiring[at]]):
                numbers = fitting(block, at, cell)
                if numbers.isdisjoint(tile.game.keys.get("clues", numbers)):
                    return False
    return True


def show_inference(blocks: dict[str, Block]) -> bool:
    """Whether the opened blocks lay out every formula in which no clause has just one literal."""
    unused = {literal_jobs(literal, out)[-1] for literal, out in product(("top", "~top"), repeat=2)}
    return are_enough({job for job, block in blocks.items() if job in unused or is_opened(block)})


def is_silent(tile: Tile, tiles: list[Tile], pitch: Cell) -> bool:
    """Whether one number fits each covered cell: in the tile alone, or else with each tile that can join some port."""
    tile.game.need_true_clues()

    def pairing(side: str, other: Tile, shift: Cell) -> Block:
        rows = product(tile.table, other.table)
        agreeing: list[Wiring] = [(a, b) for a, b in rows if dict(a)[side] == dict(b)[FACING[side]]]
        return Block([(tile, (0, 0)), (other, shift)], agreeing)

    ways = [[Block([(tile, (0, 0))], [(row,) for row in tile.table])]]
    for side, others in joinable(tile, tiles, pitch).items():
        ways.append([pairing(side, one.tile, one.shift) for one in others if one.tile])
    return all(any(all(fitting(block, 0, cell) for block in way) for way in ways) for cell in tile.covered)


class Deduction:
    """A covered tile, beside others whose clues are open. Nothing is known of any cell but what follows from those."""

    def __init__(self, tile: Tile, beside: list[tuple[Tile, Cell]], start: list[Cell]) -> None:
        self.tile, self.closed = tile, set(tile.clues)
        self.variable: defaultdict[Cell, int] = defaultdict(count(1).__next__)
        self.clauses: list[Clause] = []
        self.known = Propagator()
        laid = [(tile, (0, 0)), *beside]
        spend("steps on tiles", len(laid) * (len(tile.picture) + len(tile.windows)))
        self.add([-self.variable[plus(cell, shift)]] for other, shift in beside for cell in other.clues)
        for other, shift in beside:
            self.read(other, shift, other.clues)
        within = {plus(cell, shift) for other, shift in laid for cell in other.picture}
        for other, shift in laid:
            for centre, window in sorted(other.windows, key=itemgetter(0)):
                cells = [plus(cell, shift) for cell in window.cells]
                if centre in other.picture and within.issuperset(cells):
                    self.state(window.holds, cells)
        self.open(start)

    def add(self, clauses: Iterable[Clause]) -> None:
        """These hold in every layout."""
        for clause in clauses:
            self.clauses.append(clause)
            self.known.add(clause)

    def state(self, relation: Relation, cells: list[Cell]) -> None:
        """Add what a relation says of those of its cells that are not yet known."""
        variables, true = [self.variable[cell] for cell in cells], self.known.true
        known = "".join(["1" if v in true else "0" if -v in true else "-" for v in variables])
        self.add(relation.clauses(known, [v for v, sign in zip(variables, known, strict=True) if sign == "-"]))

    def read(self, tile: Tile, shift: Cell, clues: Iterable[Cell]) -> None:
        """Add what these open clues of a tile say."""
        for cell in clues:
            relation = tile.game.clue(tile.on_board[cell], tile.clues[cell])
            self.state(relation, [plus(near, shift) for near in tile.sees(cell)])

    def open(self, safe: list[Cell]) -> None:
        """Take these cells to be safe, and open each clue for as long as unit propagation shows that one is."""
        self.add([-self.variable[cell]] for cell in safe)
        while clues := [cell for cell in sorted(self.closed) if -self.variable[cell] in self.known.true]:
            spend("steps on tiles", len(self.closed) // 8)
            self.closed.difference_update(clues)
            self.read(self.tile, (0, 0), clues)

    def some_mine(self, cells: list[Cell]) -> list[Clause]:
        """Clauses that have no solution just if these cells are sure to be safe."""
        spend("steps on tiles", len(self.clauses))
        return [*self.clauses, [self.variable[cell] for cell in cells]]


Steps = Callable[[str, Deduction], Iterable[Any]]  # for a case, where propagation stops: safe cells and their proof


def are_entered(tiles: list[Tile], pitch: Cell, blank: int, start: Cell, steps: Steps) -> bool:
    """Whether one click opens every clue of a layout that has a column of blank tiles on its left."""
    if any(tile.span != (1, 1) or tile.borrowed or "-" in tile.picture.values() for tile in tiles):
        return False
    need(not tiles[blank].ports and start in tiles[blank].clues, "the start is not a clue of a tile with no ports")
    shifts = {"left": (0, -pitch[1]), "top": (-pitch[0], 0)}

    def opens(number: int, **beside: int) -> bool:
        case = " ".join([str(number), *(f"{side} {other}" for side, other in beside.items())])
        laid = [(tiles[other], shifts[side]) for side, other in beside.items()]
        deduction = Deduction(tiles[number], laid, [] if beside else [start])
        for cells, proof in steps(case, deduction):
            safe = list(map(pair, cells))
            with about(f"the case {case}"):
                check_proof(deduction.some_mine(safe), proof)
            deduction.open(safe)
        return not deduction.closed

    for number, tile in enumerate(tiles):
        lefts = [at for at, other in enumerate(tiles) if ("right" in other.ports) == ("left" in tile.ports)]
        tops = [at for at, other in enumerate(tiles) if "bottom" in other.ports and "top" in tile.ports]
        for left in lefts:
            if not opens(number, left=left) and not (tops and all(opens(number, left=left, top=top) for top in tops)):
                return False
    return opens(blank) and opens(blank, top=blank)


def tile_file(number: int | str) -> str:
    """Where a bundle has the certificate of a tile."""
    return f"tiles/tile-{number}.json"


def tiles_of(certificate: Json, load: Load) -> list[Tile]:
    """The tiles of a theorem, each proved alone."""
    game, pitch = Game(certificate), pair(certificate["pitch"])
    need(min(pitch) > 0 and game.allows((pitch[0], 0)) and game.allows((0, pitch[1])), "the pitch changes the game")
    tiles = []
    for number, entry in enumerate(certificate["tiles"]):
        with about(f"tile {number}"):
            tiles.append(Tile(entry, load(tile_file(number)), game, pitch))
    return tiles


def check_theorem(certificate: Json, load: Load) -> Outcome:
    """All that the proof in theorem.tex asks of the tiles and the blocks."""
    check_keys(certificate, THEOREM_KEYS, GAME_KEYS | {"entry": dict})
    tiles, pitch = tiles_of(certificate, load), pair(certificate["pitch"])
    for number, tile in enumerate(tiles):
        with about(f"tile {number}"):
            check_fit(tile, tiles, pitch)
    check_ports(tiles, pitch)
    plans = {job: [line.split() for line in lines] for job, lines in certificate["blocks"].items()}
    need(are_enough(set(plans)), "the jobs are not enough for every formula")
    need(len({(len(rows), len(row)) for rows in plans.values() for row in rows}) == 1, "the blocks differ in size")
    blocks = {}
    for job, rows in plans.items():
        with about(f"the block for {job!a:.100}"):
            blocks[job] = check_block(job, rows, tiles, pair(certificate["wires"]), pitch)

    def is_entered() -> bool:
        if "clues" in certificate or "entry" not in certificate:
            return False
        blank, start, steps = itemgetter("blank", "start", "steps")(certificate["entry"])
        return are_entered(tiles, pitch, blank, pair(start), lambda case, _: steps.get(case, []))

    conditions: dict[str, Callable[[], bool]] = {
        "np-complete": lambda: True,
        "counting": lambda: all("parsimonious" in tile.covers for tile in tiles),
        "with-total": lambda: all(tile.balanced for tile in tiles),
        "without-flags": lambda: all(tile.is_deducible() for tile in tiles),
        "uniqueness": lambda: shown("counting"),
        "odds": lambda: shown("counting"),
        "inference": lambda: show_inference(blocks),
        "solvability": lambda: shown("counting") and all(is_silent(tile, tiles, pitch) for tile in tiles),
        "first-click": lambda: shown("solvability") and shown("without-flags") and is_entered(),
    }
    shown = cache(lambda statement: statement in conditions and conditions[statement]())
    need("np-complete" in certificate["covers"], "it states no theorem")
    for statement in certificate["covers"]:
        need(shown(statement), f"the tiles do not show {statement!a:.100}")
    variant = "".join(f" with {key} {certificate[key]!a}" for key in ("variant", "neighbours") if key in certificate)
    if "rule" in certificate:
        variant = " under the rule that it states" + variant.replace(" with", ", and calls", 1)
    if "clues" in certificate:
        variant += f" with clues {certificate['clues']!a}"
        variant += ", which limit only the numbers that are shown: a covered safe cell may hold any"
    game = tiles[0].game
    theorem = f"these {len(tiles)} tiles make Minesweeper hard on the {game.grid} grid{variant}"
    return Outcome(certificate["covers"], theorem, str(game) if variant else "")


# Part 7. Designs: no gadget fills a spec, or none does so more cheaply. In a spec, `_` is any cell and `_n` any clue.

DESIGN_KEYS: dict[str, type] = {"grid": str, "covers": list, "ports": dict, "claim": str, "require": list}
DESIGN_KEYS |= {"gadget": dict, "specs": list}
DESIGNS = {
    "none": "no gadget fills its specs",
    "no-repair": "no change of clues makes a gadget of its spec",
    "too-small": "its gadget passes, and none fills its specs, which the reader must see to be the smaller frames",
    "fewest-covered": "its gadget fills its spec, and none has fewer covered cells",
    "fewest-changes": "its gadget repairs its spec, and none changes fewer clues",
}
PROPERTIES = {"parsimonious", "balanced", "deducible", "silent", "zero-closed"}
SPEC_CELLS, SPEC_PORTS = 2_000, 8
TRUE, FALSE = 1, -1  # literals


def drawn_in(text: str, game: Game) -> dict[Cell, str]:
    """The token of each cell that is not outside."""
    return {cell: token for cell, token in tokens_in(text, game.grid).items() if token != "."}


class Clauses:
    """A formula in the making."""

    def __init__(self) -> None:
        self.clauses, self.variables, self.count = [[TRUE]], TRUE, cache(self.totalizer)
        self.disjunctions: dict[frozenset[int], int] = {}
        self.meets = cache(self._meets)

    def fresh(self) -> int:
        """A new variable."""
        self.variables += 1
        return self.variables

    def add(self, *literals: int) -> None:
        """One of these holds."""
        spend("clauses", 1 + len(literals) // 16)
        if TRUE not in literals:
            self.clauses.append([literal for literal in literals if literal != FALSE])

    def totalizer(self, *literals: int) -> list[int]:
        """Their count: entry n says that at least n of them hold. So the first is TRUE, and the last FALSE."""
        terms = [literal for literal in literals if literal != FALSE]
        if len(terms) < 2:
            return [TRUE, *terms, FALSE]
        a, b = self.count(*terms[: len(terms) // 2]), self.count(*terms[len(terms) // 2 :])
        both = [TRUE, *(self.fresh() for _ in terms), FALSE]
        for i, j in product(range(len(a) - 1), range(len(b) - 1)):
            self.add(-a[i], -b[j], both[i + j])
            self.add(a[i + 1], b[j + 1], -both[i + j + 1])
        return both

    def any_of(self, literals: Iterable[int]) -> int:
        """A literal that holds just when one of these does."""
        terms = frozenset(literals) - {FALSE}
        spend("steps on the rule", 1 + len(terms))
        if TRUE in terms or len(terms) < 2:
            return TRUE if TRUE in terms else min(terms, default=FALSE)
        if terms not in self.disjunctions:
            either = self.disjunctions[terms] = self.fresh()
            self.add(-either, *sorted(terms))
            for term in sorted(terms):
                self.add(either, -term)
        return self.disjunctions[terms]

    def all_of(self, literals: Iterable[int]) -> int:
        """A literal that holds just when all of these do."""
        return -self.any_of(map(neg, literals))

    def _meets(self, relation: Relation, *mines: int) -> int:
        """A literal that holds just when a relation does, on cells where these literals say that there is a mine."""
        if relation.kind != "totals":
            signs = [{"1": mine, "0": -mine, "-": TRUE} for mine in mines]
            listed = self.any_of([self.all_of(map(dict.__getitem__, signs, one)) for one in relation.entries])
            return listed if relation.kind == "only" else -listed
        # A mine of weight -w adds -w, and then w again if it is not there.
        terms = [
            mine if w > 0 else -mine for mine, w in zip(mines, relation.weights, strict=True) for _ in range(abs(w))
        ]
        sure = sum(w for w in relation.weights if w < 0) + terms.count(TRUE)
        at_least = self.count(*(term for term in terms if term != TRUE))
        counts = [total - sure for total in relation.entries if 0 <= total - sure < len(at_least) - 1]
        return self.any_of([self.all_of([at_least[n], -at_least[n + 1]]) for n in counts])

    def total(self, literals: dict[Cell, int], cells: Iterable[Cell]) -> list[int]:
        """The count of the literals of these cells."""
        return self.count(*(literals[cell] for cell in sorted(cells)))

    def equal(self, one: list[int], other: list[int], *unless: int) -> None:
        """Two counts are equal, unless one of the further literals holds."""
        for a, b in zip_longest(one, other, fillvalue=FALSE):
            self.add(*unless, -a, b)
            self.add(*unless, a, -b)


class Fillings(Clauses):
    """Clauses that hold of any gadget that fills a spec, together with one solution for each row of the claim.

    Each cell has a literal for being `covered`, a `star` and a `clue`. For each of those solutions, it has one in
    `mines` for being a covered mine, and one in `laid` for being that or a star. Where a clue is its count, the first
    solution decides its number. Under any other rule, `number` has a literal for each that it may show.
    """

    def __init__(self, certificate: Json, text: str) -> None:
        super().__init__()
        game, self.require = Game(certificate), certificate["require"]
        if not {"silent", "zero-closed"}.isdisjoint(self.require):
            game.need_true_clues()
        need("seams" not in certificate, "designs with seams are not certified")
        spec = self.spec = drawn_in(text, game)
        board = self.board = Board(
            {cell: game.numbers[0] if spec[cell] in ("_", "_n") else spec[cell] for cell in spec}, game
        )
        need(certificate["ports"].keys() == board.ports.keys(), "the ports are not those on the board")
        if len(spec) > SPEC_CELLS or len(board.ports) > SPEC_PORTS:
            raise TooLarge(f"a spec has more than {SPEC_CELLS:,} cells or {SPEC_PORTS} ports")
        tables = Tables()
        table = tables.rows(evaluate(certificate["claim"], board.ports, tables), len(board.ports))
        self.rows = [dict(zip(board.ports, map(int, row), strict=True)) for row, _ in table]
        need(self.rows, "nothing satisfies the claim")
        self.near = {cell: spec.keys() & game.around(cell) for cell in spec}
        self.own = {cell for cell in spec if certificate["ports"].get(board.shared.get(cell)) != "in"}
        self.covered, self.star, self.clue = (
            {cell: TRUE if cell in drawn else FALSE for cell in spec}
            for drawn in (board.variable, board.stars, board.clues)
        )
        self.blanks = [cell for cell in spec if spec[cell] == "_"]
        self.choose_kinds()
        self.mines = [self.solution(row) for row in self.rows]
        self.laid = [{cell: self.count(mine[cell], self.star[cell])[1] for cell in spec} for mine in self.mines]
        self.number: dict[Cell, dict[int, int]] = {}
        if game.shows_count:
            self.same_counts()
        else:
            self.choose_numbers()
        if "balanced" in self.require:
            for mine in self.mines[1:]:
                self.equal(self.total(self.mines[0], self.own), self.total(mine, self.own))
        self.windows = list(chain(*board.windows.values()))
        for window, laid in product(self.windows, self.laid):
            self.add(self.holds(window.holds, window.cells, laid))
        repair = certificate["covers"] in (["no-repair"], ["fewest-changes"])
        self.changed = {cell: self.fresh() if repair else FALSE for cell in spec if spec[cell].isdigit()}
        self.numbers()
        if certificate["covers"] in (["fewest-covered"], ["fewest-changes"]):
            self.cheaper_than(drawn_in(certificate["gadget"]["board"], game), repair)

    def choose_kinds(self) -> None:
        """A blank is of one kind, or else hidden, and leaves the board sealed. A clue is the best case for that."""
        board = self.board
        self.add(TRUE if board.sealed() else FALSE)
        for cell in self.blanks:
            at_port = any(board.shared.keys() & board.game.touching(outside) for outside in board.outside(cell))
            self.covered[cell] = FALSE if board.outside(cell) else self.fresh()
            self.star[cell] = FALSE if at_port else self.fresh()
            self.clue[cell] = self.fresh()
            kinds = self.covered[cell], self.star[cell], self.clue[cell]
            self.add(*kinds, TRUE if board.game.hidden else FALSE)
            for one, other in combinations(kinds, 2):
                self.add(-one, -other)

    def solution(self, row: dict[str, int]) -> dict[Cell, int]:
        """Mines under covered cells only, which agree with the labels and give the ports these values."""
        value = {name: self.fresh() for name in self.board.meaning} | {x: TRUE if row[x] else FALSE for x in row}
        mine = {cell: FALSE if self.covered[cell] == FALSE else self.fresh() for cell in self.spec}
        mine |= {cell: -value[x] if "'" in self.spec[cell] else value[x] for cell, x in self.board.labels.items()}
        for cell in self.spec:
            self.add(-mine[cell], self.covered[cell])
        return mine

    def holds(self, relation: Relation, cells: list[Cell], laid: dict[Cell, int]) -> int:
        """A literal that says that these cells, of which some may be outside, meet a relation."""
        return self.meets(relation, *(laid.get(cell, FALSE) for cell in cells))

    def choose_numbers(self) -> None:
        """A clue has one number, which each solution allows. A silent cell allows the same ones wherever it is safe."""
        game = self.board.game
        for cell in self.spec:
            relations, near = game.shows[sum(cell) % 2], game.around(cell)
            if self.clue[cell] != FALSE:
                own = self.number[cell] = {n: self.fresh() for n in relations}
                self.add(-self.clue[cell], *own.values())
                self.add(-self.count(*own.values())[2])
                for n, laid in product(own, self.laid):
                    self.add(-own[n], self.holds(relations[n], near, laid))
            if "silent" in self.require and self.covered[cell] != FALSE and cell not in self.board.shared:
                common = [self.fresh() for _ in relations]
                for laid in self.laid:
                    allowed = [self.holds(relation, near, laid) for relation in relations.values()]
                    self.equal(common, allowed, -self.covered[cell], laid[cell])

    def same_counts(self) -> None:
        """A clue sees equally many mines in each solution. So does a silent cell, wherever it is safe."""
        for cell, near in self.near.items():
            common = [TRUE, *(self.fresh() for _ in near)]
            for mine in self.mines:
                if self.clue[cell] != FALSE:
                    self.equal(common, self.total(mine, near), -self.clue[cell])
                if "silent" in self.require and cell not in self.board.shared:
                    self.equal(common, self.total(mine, near), -self.covered[cell], mine[cell])

    def shows(self, cell: Cell, number: int) -> list[int]:
        """Literals that all hold exactly when a clue here would show this number."""
        if cell in self.number:
            return [self.number[cell].get(number, FALSE)]
        at_least = self.total(self.laid[0], self.near[cell])
        return [at_least[number], -at_least[number + 1]] if number + 1 < len(at_least) else [FALSE]

    def numbers(self) -> None:
        """A clue shows the number that is drawn, unless a repair changes it; and never one that is not allowed."""
        game = self.board.game
        for cell, changed in self.changed.items():
            for literal in self.shows(cell, self.board.clues[cell]):
                self.add(changed, literal)
        for cell in self.board.clues:
            for number in game.shows[0]:
                if number not in game.keys.get("clues", [number]):
                    self.add(-self.clue[cell], *map(neg, self.shows(cell, number)))
            if "zero-closed" in self.require:
                for near in sorted(self.spec.keys() & game.touching(cell)):
                    self.add(-self.clue[cell], -self.covered[near], *map(neg, self.shows(cell, 0)))

    def cheaper_than(self, gadget: dict[Cell, str], repair: bool) -> None:
        """This gadget fills the spec, and the filling changes fewer clues or covers fewer blanks."""
        need(gadget.keys() == self.spec.keys(), "the gadget does not fill its spec")
        for cell, token in self.spec.items():
            choices = {"_": "[0-9]+|[?*-]", "_n": "[0-9]+"}.get("_n" if repair and token.isdigit() else token)
            need(re.fullmatch(choices or re.escape(token), gadget[cell]), "the gadget does not fill its spec")
        if repair:
            cost = len([cell for cell in self.changed if int(gadget[cell]) != self.board.clues[cell]])
            self.add(-self.total(self.changed, self.changed)[cost])
        else:
            self.add(-self.total(self.covered, self.blanks)[[gadget[cell] for cell in self.blanks].count("?")])

    def noticing(self, cell: Cell, appear: set[Cell], go: set[Cell], after: dict[Cell, int]) -> int:
        """A literal that says that this cell is a clue, and is wrong after a change that leaves these mines."""
        game = self.board.game
        if cell not in self.number:
            return self.clue[cell] if len(appear & self.near[cell]) != len(go & self.near[cell]) else FALSE
        holds = {n: self.holds(game.clue(cell, n), game.around(cell), after) for n in self.number[cell]}
        return self.any_of([self.all_of([self.clue[cell], self.number[cell][n], -holds[n]]) for n in holds])

    def forbid(self, appear: set[Cell], go: set[Cell]) -> None:
        """A counterexample: mines appear in some cells and go from others. If nothing notices, that is a solution.

        Whether that solution would be a fault is worked out here, so even a made-up counterexample gives true clauses.
        """
        board, flipped = self.board, appear | go
        need(flipped and not appear & go, "a counterexample changes no cell, or one twice")
        spend("values of cells", len(self.rows) * len(flipped) ** 2 + len(board.labels))
        spend("steps on the rule", len(self.windows) + len(self.rows) * len(self.spec) // 8)
        seeing = sorted(self.spec.keys() & chain(*map(board.game.touching, flipped)))
        windows = [window for window in self.windows if not flipped.isdisjoint(window.cells)]
        names = {board.labels[cell] for cell in flipped if cell in board.labels}
        fault = (
            any(name in names and cell not in flipped for cell, name in board.labels.items())
            or ("parsimonious" in self.require and flipped.isdisjoint(board.shared))
            or ("balanced" in self.require and len(appear & self.own) != len(go & self.own))
        )
        for row, mine, laid in zip(self.rows, self.mines, self.laid, strict=True):
            after = laid | dict.fromkeys(appear, TRUE) | dict.fromkeys(go, FALSE)
            noticed = [self.noticing(cell, appear, go, after) for cell in seeing]
            noticed += [-self.holds(window.holds, window.cells, after) for window in windows]
            stopped = [*noticed, *(-self.covered[cell] for cell in appear), *(mine[cell] for cell in appear)]
            if fault or row | {name: 1 - row[name] for name in names.intersection(row)} not in self.rows:
                self.add(*stopped, *(-mine[cell] for cell in go))
            if "deducible" in self.require:  # with the stars covered, none of them may go
                for star in go:
                    self.add(*stopped, -self.star[star], *(-laid[cell] for cell in go))


def check_design(certificate: Json, _: Load) -> Outcome:
    """Its gadget, if the statement has one, has all that is required; and the clauses of each spec have no model."""
    check_keys(certificate, DESIGN_KEYS, GAME_KEYS)
    [covers], require, gadget, specs = (certificate[key] for key in ("covers", "require", "gadget", "specs"))
    need(covers in DESIGNS and PROPERTIES.issuperset(require), "it covers or requires something unknown")
    need(set(certificate["ports"].values()) <= {"in", "out"}, "a port is neither in nor out")
    need(len(specs) == 1 or covers == "too-small" or (specs and covers == "none"), "it has too few or too many specs")
    need(bool(gadget) != (covers in ("none", "no-repair")), "it lacks a gadget, or has one that it should not")
    checks, asked = ["claim", "labels", "sealed", *require], ("grid", *GAME_KEYS, "ports", "claim")
    subject = str(Game(certificate)) + "".join(f"{key}: {certificate[key]!a}\n" for key in ("ports", "claim"))
    if gadget:
        need(all(gadget.get(key) == certificate.get(key) for key in (*asked, "seams")), "the gadget is of another kind")
        passes = proved_gadget(gadget).board.has_allowed_clues() and set(checks) <= set(gadget["covers"])
        need(passes, "the gadget is not shown to pass")
        subject += f"gadget:\n{gadget['board']}"
    for number, spec in enumerate(specs, 1):
        with about(f"spec {number}"):
            fillings = Fillings(certificate, spec["board"])
            for appear, go in spec["counterexamples"]:
                fillings.forbid(set(map(pair, appear)), set(map(pair, go)))
            check_proof(fillings.clauses, spec["proof"])
        subject += f"spec {number}:\n{spec['board']}"
    meaning = f"the checks are {', '.join(checks)}; the claim is {certificate['claim']!a}"
    return Outcome([covers], f"{DESIGNS[covers]}; specs: {len(specs)}; {meaning}", subject)


# Reading and reporting.

KINDS: dict[str, Callable[[Json, Load], Outcome]] = {
    "design": check_design,
    "gadget": check_gadget,
    "plane": check_plane,
    "theorem": check_theorem,
}


def no_bundle(name: str) -> Any:
    """The `Load` of a certificate that stands alone."""
    raise Refused(f"{name} is not here")


def recheck(certificate: Any, load: Load = no_bundle) -> Outcome:
    """What the certificate shows. Raises `Refused` unless it proves all that it says."""
    try:
        with limited():
            kind = certificate.get("kind", "gadget")
            need(kind in KINDS, f"its kind must be one of {', '.join(KINDS)}")
            need(kind == "gadget" or certificate[FORMAT] == 2, "this kind of certificate needs format 2")
            return KINDS[kind](certificate, load)
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError) as error:
        raise Refused(f"it is malformed ({type(error).__name__}: {error!s:.100})") from None
    except MemoryError:
        raise TooLarge("it needs more memory than there is") from None


@contextmanager
def limited() -> Iterator[None]:
    """Hold the work within to the limits, and let it recurse as deeply as a long claim needs."""
    outer, WORK.spent = WORK.spent, Counter()
    try:
        with recursion_limit(50_000):
            yield
    finally:
        WORK.spent = outer


@contextmanager
def recursion_limit(depth: int) -> Iterator[None]:
    """Change Python's limit for a while."""
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(depth)
    try:
        yield
    finally:
        sys.setrecursionlimit(before)


@contextmanager
def about(what: str) -> Iterator[None]:
    """Say what a refusal is about. A file of a bundle that cannot be read is a refusal too."""
    try:
        yield
    except (Refused, OSError) as why:
        raise (TooLarge if isinstance(why, TooLarge) else Refused)(f"{what}: {why}") from None


def read(text: str | bytes) -> Any:
    """Parse JSON. Raises ValueError if it is not valid, or repeats a key."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(dict(pairs)) < len(pairs):  # a reader would see one value, and we would check the other
            raise ValueError("a key is repeated")
        return dict(pairs)

    with recursion_limit(1000):  # JSON is parsed in C, which a deeper nest could crash
        return json.loads(text, object_pairs_hook=unique)


def read_file(path: Path) -> Any:
    """Parse a file. Raises OSError or ValueError if it cannot be read."""
    if path.stat().st_size > FILE_BYTES or not path.is_file():
        raise OSError(f"it is not a file of at most {FILE_BYTES:,} bytes")
    return read(path.read_bytes())


@contextmanager
def exporting(number: int, files: dict[str, str]) -> Iterator[None]:
    """Add to `files` each formula and proof that is checked within, named for the number of their certificate."""
    refuted = WORK.refuted = []
    try:
        yield
    finally:
        WORK.refuted = None
    for at, (clauses, proof) in enumerate(refuted, 1):
        variables = max(map(abs, chain([0], *clauses, map(int, " ".join(proof).replace("d", "").split()))))
        lines = [f"p cnf {variables} {len(clauses)}", *(" ".join(map(str, [*clause, 0])) for clause in clauses)]
        files[f"certificate-{number}-proof-{at}.cnf"] = "\n".join(lines) + "\n"
        files[f"certificate-{number}-proof-{at}.drat"] = "\n".join(proof) + "\n"


def files_in(path: Path) -> list[Path]:
    """The certificates in a folder, and last that of its theorem, which a bundle must have. Or else the one file."""
    theorem = path / THEOREM
    files = sorted(file for file in path.rglob("*.json") if file != theorem)
    if theorem.exists() or (path / PAPER).exists():
        files.append(theorem)
    return files or [path]


def is_tile_among(path: Path, files: Collection[Path]) -> bool:
    """Whether it is a tile of a bundle whose theorem is among the files. If it is valid, that theorem speaks for it."""
    return path.match(tile_file("*")) and path.parent.with_name(THEOREM) in files


def check_file(path: Path, number: int, export: Path | None) -> Outcome:
    """What the certificate in a file shows. If it is valid, its formulas and proofs are exported."""
    files: dict[str, str] = {}
    with exporting(number, files) if export else nullcontext():
        outcome = recheck(read_file(path), lambda name: read_file(path.parent / name))
    if export:
        export.mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (export / name).write_text(text, encoding="ascii")
    return outcome._replace(subject=outcome.subject + "".join(f"exported: {name}\n" for name in files))


def main(arguments: list[str]) -> int:
    """Print the outcome for each file, and return the exit status."""
    parser = ArgumentParser(description=__doc__, formatter_class=RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path)
    parser.add_argument("--export", type=Path, metavar="DIR")
    given, status = parser.parse_args(arguments), 0
    files = [file for path in given.paths for file in files_in(path)]
    for number, path in enumerate(files, 1):
        try:
            outcome = check_file(path, number, given.export)
            report = f"{outcome.line()}\n{outcome.subject}"
            if outcome.solutions is not None:
                report += f"solutions: {outcome.solutions}\n"
                report += "".join(f"  with port values {row}: {n}\n" for row, n in (outcome.table or {}).items())
            if "claim" in outcome.fails:
                status = max(status, 1)
            elif is_tile_among(path, files):
                continue
        except Refused as why:
            status, report = max(status, 1), f"REFUSED: {why}"
        except (OSError, ValueError, RecursionError) as error:
            status, report = 2, f"error: {error}"
        print(f"{str(path)!a}: {report}".encode("ascii", "backslashreplace").decode())
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
