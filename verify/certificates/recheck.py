#!/usr/bin/env python3
"""Check certificates of Minesweeper gadgets, with no solver:  python3 recheck.py CERTIFICATE.json...

This file stands alone, and is all that must be trusted. From the text of the board it derives clauses; then it
checks that each row listed has a solution, that those rows are exactly the ones that satisfy the claim, and that
the proof of "no other row has a solution" follows by unit propagation.

Exit status: 0 if all are valid, 1 if one is refused, 2 if one cannot be read.
"""

import json
import re
import sys
from collections import defaultdict
from functools import reduce
from itertools import combinations
from operator import or_
from typing import Any

PORTS = 24  # the claim is evaluated on every row
KEYS = {"verify-gadgets-certificate": int, "name": str, "file": str, "grid": str, "board": str, "ports": dict}
KEYS |= {"claim": str, "covers": list, "rows": list, "proofs": dict}
CHECKS = "labels table reveals sealed parsimonious balanced deducible silent zero-closed wire"  # besides the claim
Cell = tuple[int, int]
Clause = list[int]  # as in DIMACS: v says that the v-th covered cell in reading order is a mine, -v that it is safe


class Refused(Exception):
    """The certificate does not prove what it says."""


def need(condition: object, complaint: str) -> None:
    """Refuse the certificate unless the condition holds."""
    if not condition:
        raise Refused(complaint)


class Board:
    """The clues, known mines (stars), covered cells and ports in the text of a board."""

    def __init__(self, text: str, grid: str) -> None:
        need(grid in ("square", "hex", "triangle"), "the grid is unknown")
        # One plain form only, so that a person cannot see another board in the text than this code does.
        need(re.fullmatch(r"(?:[ -~]+\n)+", text), "the board is not lines of plain ASCII")
        rows = [line.split() for line in text.splitlines()]
        indented = [line.startswith(" ") for line in text.splitlines()]
        shifted = [grid == "hex" and r % 2 == 1 for r in range(len(rows))]
        need(all(rows) and indented == shifted, "a row is misplaced")
        self.grid = grid
        self.tokens = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row) if token != "."}
        self.clues = {cell: int(token) for cell, token in self.tokens.items() if re.fullmatch("[0-9]+", token)}
        self.stars = {cell for cell, token in self.tokens.items() if token == "*"}
        self.covered = [cell for cell in self.tokens if cell not in self.clues and cell not in self.stars]
        self.ports: dict[str, int] = {}  # the literal that makes each true
        for variable, cell in enumerate(self.covered, 1):
            if port := re.fullmatch(r"\[([A-Za-z]\w*)('?)\]", self.tokens[cell]):
                name, prime = port.groups()
                need(name not in self.ports and name.lower() not in MEANING, "a port's name is taken")
                self.ports[name] = -variable if prime else variable
            else:
                need(re.fullmatch(r"\?|[A-Za-z]\w*'?", self.tokens[cell]), f"the token at {cell} is unknown")

    def around(self, cell: Cell) -> list[Cell]:
        """The neighbours of a cell, on the board or outside it."""
        r, c = cell
        above = beside = below = (-1, 1)  # the first and last column in each row, counted from c
        if self.grid == "hex":
            above = below = (0, 1) if r % 2 else (-1, 0)
        if self.grid == "triangle":
            above = beside = below = (-2, 2)
            if (r + c) % 2:  # it points down
                below = (-1, 1)
            else:
                above = (-1, 1)
        spans = {-1: above, 0: beside, 1: below}
        return [(r + i, c + j) for i, (first, last) in spans.items() for j in range(first, last + 1) if i or j]

    def clauses(self, unknown: list[Cell], mines: set[Cell]) -> list[Clause]:
        """What the clues say of the unknown cells, which are numbered from 1, given these known mines.

        Exactly k of n cells are mines if any k + 1 of them include a safe one, and any n - k + 1 include a mine.
        """
        number = {cell: variable for variable, cell in enumerate(unknown, 1)}
        clauses: list[Clause] = []
        for cell, clue in self.clues.items():
            near = [number[other] for other in self.around(cell) if other in number]
            k = clue - len(mines.intersection(self.around(cell)))
            clauses += ([-v for v in group] for group in combinations(near, max(k + 1, 0)))
            clauses += (list(group) for group in combinations(near, max(len(near) - k + 1, 0)))
        return clauses

    def sealed(self) -> bool:
        """Whether only ports touch the outside, at cells that touch nothing else on the board but clues."""
        ports = {self.covered[abs(literal) - 1] for literal in self.ports.values()}
        for cell in self.covered:
            for outside in self.around(cell):
                if outside in self.tokens:
                    continue
                others = [other for other in self.around(outside) if other != cell and other in self.tokens]
                if cell not in ports or any(other not in self.clues for other in others):
                    return False
        return True


SPELLINGS = "~ ! ¬ not; & ∧ and; ^ ⊕ xor; | ∨ or; -> →; = == <-> ↔; != ≠; 1 true; 0 false; exactly"
MEANING = {word: group.split()[0] for group in SPELLINGS.split(";") for word in group.split()}
BINDING = {"&": 5, "^": 4, "|": 3, "->": 2, "=": 1, "!=": 1}


def evaluate(claim: str, values: dict[str, int], true: int) -> int:
    """The claim's column in a truth table. A column has one bit for each row, and `true` is the column of all 1s."""
    words = re.findall(r"<->|->|[=!]=|[0-9]+|\w+|\S", claim)
    tokens = ["", *(MEANING.get(word.lower(), word) for word in reversed(words))]  # a stack; "" is the end

    def take(token: str) -> bool:
        """Consume this token if it is the next."""
        if tokens[-1] != token:
            return False
        tokens.pop()
        return True

    def formula(binding: int) -> int:
        """Read operands joined by operators that bind at least this tightly."""
        left = operand()
        while BINDING.get(tokens[-1], 0) >= binding:
            operator = tokens.pop()
            # `->` groups to the right, and the others to the left.
            right = formula(BINDING[operator] if operator == "->" else BINDING[operator] + 1)
            need(BINDING[operator] > 1 or tokens[-1] not in ("=", "!="), "the claim has a chain of `=`")
            results = {"&": left & right, "|": left | right, "->": true & ~left | right, "=": true ^ left ^ right}
            left = results.get(operator, left ^ right)  # `^` and `!=` are the same
        return left

    def operand() -> int:
        """Read a negation, `exactly(...)`, a bracket, a constant or a port, with any primes after it."""
        if take("~"):
            return true ^ operand()
        if take("exactly"):
            need(take("("), "the claim lacks a bracket")
            k = int(tokens.pop())
            counts = [true]  # counts[n]: the rows where n of the arguments so far are true
            while take(","):
                one = formula(1)
                counts = [same & ~one | fewer & one for same, fewer in zip([*counts, 0], [0, *counts], strict=True)]
            value = counts[k] if k < len(counts) else 0
            need(take(")"), "the claim lacks a bracket")
        elif take("("):
            value = formula(1)
            need(take(")"), "the claim lacks a bracket")
        else:
            name = tokens.pop()
            need(name in ("0", "1", *values), "the claim cannot be read, or names something that is not a port")
            constants = {"0": 0, "1": true}
            value = constants[name] if name in constants else values[name]
        while take("'"):
            value ^= true
        return value

    result = formula(1)
    need(tokens == [""], "the claim cannot be read")
    return result


def check_rows(certificate: dict[str, Any], board: Board, clauses: list[Clause]) -> None:
    """Each row's mines are a solution with the stated port values, and the rows are those that satisfy the claim."""
    rows = certificate["rows"]
    need(sorted(certificate["ports"]) == sorted(board.ports), "the ports are not those on the board")
    need(len(board.ports) <= PORTS, f"there are more than {PORTS} ports")
    listed = 0  # the column, in the table of all port values, that is 1 in the rows listed
    for row in rows:
        need(re.fullmatch(f"[01]{{{len(board.covered)}}}", row["mines"]), "a row needs a 0 or 1 for each covered cell")
        values = {name: value_of(literal, row["mines"]) for name, literal in board.ports.items()}
        need(row["ports"] == values, "the mines of a row do not give its port values")
        listed |= 1 << sum(value << at for at, value in enumerate(values.values()))
    check_solutions([row["mines"] for row in rows], len(board.covered), clauses)
    columns: dict[str, int] = {}
    size = 1
    for name in board.ports:  # each port doubles the table, and is true in the new half
        columns = {other: bits | (bits << size) for other, bits in columns.items()}
        columns[name] = ((1 << size) - 1) << size
        size *= 2
    claimed = evaluate(certificate["claim"], columns, (1 << size) - 1)
    need(claimed == listed, "the rows are not exactly those that satisfy the claim")


def value_of(literal: int, mines: str) -> int:
    """The value of a literal, given a 0 or 1 for each covered cell."""
    bit = int(mines[abs(literal) - 1])
    return bit if literal > 0 else 1 - bit


def check_solutions(solutions: list[str], variables: int, clauses: list[Clause]) -> None:
    """Each solution satisfies each clause. All are checked at once, with one bit of an integer for each."""
    every = (1 << len(solutions)) - 1
    holds = dict.fromkeys(range(-variables, variables + 1), 0)  # for each literal, the solutions where it is true
    for variable, column in enumerate(zip(*solutions, strict=True), 1):
        holds[variable] = int("".join(column), 2)
        holds[-variable] = every ^ holds[variable]
    for clause in clauses:
        need(reduce(or_, map(holds.__getitem__, clause), 0) == every, "the mines of a row break a clue")


def statements(certificate: dict[str, Any], board: Board, clauses: list[Clause]) -> dict[str, list[Clause]]:
    """For each thing to prove, clauses whose solutions would be its counterexamples."""
    rows, covers = certificate["rows"], certificate["covers"]
    other_row = [[-x if row["ports"][name] else x for name, x in board.ports.items()] for row in rows]
    formulas = {"claim": clauses + other_row}
    if "parsimonious" in covers:
        need(len(set(map(tuple, other_row))) == len(rows), "a row is listed twice")
        other_mines = [[-v if bit == "1" else v for v, bit in enumerate(row["mines"], 1)] for row in rows]
        formulas["parsimonious"] = clauses + other_mines
    if "deducible" in covers:
        unknown = board.covered + sorted(board.stars)
        safe_star = [-v for v in range(len(board.covered) + 1, len(unknown) + 1)]
        formulas["deducible"] = [*board.clauses(unknown, set()), safe_star]
    return formulas


class Propagator:
    """Clauses, and the literals that follow from them by unit propagation.

    The first two literals of a clause are watched: it is looked at only when one of them becomes false.
    """

    def __init__(self) -> None:
        self.watching: defaultdict[int, list[Clause]] = defaultdict(list)
        self.true: set[int] = set()
        self.refuted = False  # the clauses contradict each other

    def add(self, clause: Clause) -> None:
        """Accept a clause for good."""
        rest = [literal for literal in dict.fromkeys(clause) if -literal not in self.true]
        if len(rest) >= 2:
            self.watching[rest[0]].append(rest)
            self.watching[rest[1]].append(rest)
        elif not rest or self.conflict(rest, []):
            self.refuted = True

    def implies(self, clause: Clause) -> bool:
        """Whether making every literal of the clause false leads to a conflict. Nothing stays assumed."""
        trail: list[int] = []
        follows = self.conflict([-literal for literal in clause], trail)
        self.true.difference_update(trail)
        return follows

    def conflict(self, queue: list[int], trail: list[int]) -> bool:
        """Make these literals true, and all that follow; say whether two clash. Each new one is put on the trail."""
        true, watching = self.true, self.watching
        for literal in queue:  # which grows meanwhile
            if -literal in true:
                return True
            if literal in true:
                continue
            true.add(literal)
            trail.append(literal)
            for clause in watching.pop(-literal, []):
                if clause[0] == -literal:  # put the false literal second
                    clause[0], clause[1] = clause[1], clause[0]
                if clause[0] not in true:
                    for i in range(2, len(clause)):
                        if -clause[i] not in true:  # watch this one instead
                            clause[1], clause[i] = clause[i], clause[1]
                            break
                    else:  # all are false but the first
                        queue.append(clause[0])
                watching[clause[1]].append(clause)
        return False


def check_proof(clauses: list[Clause], proof: list[str]) -> None:
    """Each step is a clause whose negation leads to a conflict by unit propagation, and the last is empty."""
    need(proof and proof[-1] == "0", "a proof does not end with the empty clause")
    need(all(re.fullmatch("(-?[1-9][0-9]* )*0", step) for step in proof), "a step of a proof is not a clause")
    known = Propagator()
    for clause in clauses:
        known.add(clause)
        if known.refuted:
            return
    for number, step in enumerate(proof, 1):
        clause = [int(word) for word in step.split()[:-1]]
        need(known.implies(clause), f"step {number} of a proof does not follow")
        known.add(clause)
        if known.refuted:
            return


def recheck(certificate: Any) -> list[str]:
    """What the certificate proves. Raises Refused unless it proves all that it says it covers."""
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(max(depth, 50_000))  # for deep claims
    try:
        need(certificate["verify-gadgets-certificate"] == 1, "this is a later format, or none")
        need(certificate.keys() == KEYS.keys(), f"its keys must be {', '.join(KEYS)}")
        need(all(isinstance(certificate[key], kind) for key, kind in KEYS.items()), "a value has the wrong type")
        covers: list[str] = certificate["covers"]
        need("claim" in covers, "it does not cover the claim")
        need(set(covers) <= {"claim", "sealed", "parsimonious", "deducible"}, "it covers something unknown")
        board = Board(certificate["board"], certificate["grid"])
        clauses = board.clauses(board.covered, board.stars)
        check_rows(certificate, board, clauses)
        need("sealed" not in covers or board.sealed(), "the board is not sealed")
        for name, formula in statements(certificate, board, clauses).items():
            check_proof(formula, certificate["proofs"][name])
        return covers
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise Refused(f"it is malformed ({type(error).__name__}: {error!s:.100})") from None
    finally:
        sys.setrecursionlimit(depth)


def read(text: str | bytes) -> Any:
    """Parse JSON. Raises ValueError if it is not valid, or repeats a key."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(dict(pairs)) < len(pairs):  # a reader would see one value, and we would check the other
            raise ValueError("a key is repeated")
        return dict(pairs)

    return json.loads(text, object_pairs_hook=unique)


def main(paths: list[str]) -> int:
    """Print the outcome for each file, and return the exit status."""
    if not paths or paths[0] in ("-h", "--help"):
        print(__doc__)
        return 2
    status = 0
    for path in paths:
        try:
            with open(path, "rb") as file:
                certificate = read(file.read())
            outcome = f"valid: {', '.join(recheck(certificate))}; the claim is {certificate['claim']!a}"
            outcome += f", of this board on the {certificate['grid']} grid:\n{certificate['board']}"
            left_out = [name for name in CHECKS.split() if name not in certificate["covers"]]
            outcome += (
                f"not covered, even if the gadget's file requires them: {', '.join(left_out)}, or any other check\n"
            )
        except Refused as why:
            status = max(status, 1)
            outcome = f"REFUSED: {why}"
        except (OSError, ValueError, RecursionError) as error:
            status = 2
            outcome = f"cannot be read: {error}"
        print(f"{path!a}: {outcome}")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
