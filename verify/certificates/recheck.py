#!/usr/bin/env python3
"""Check certificates of verify-gadgets, with no solver:  python3 recheck.py CERTIFICATE.json... or FOLDER...

This file stands alone, and is all that must be trusted. It has four parts: the rules of the game, claims, proofs of
what a board's solutions are, and the conditions under which tiles make the game hard.

Exit status: 0 if all are valid, 1 if one is refused, 2 if one cannot be read.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial, reduce
from itertools import combinations, product
from math import comb
from operator import or_
from pathlib import Path
from typing import Any, NamedTuple

FORMAT = "verify-gadgets-certificate"
THEOREM, PAPER = "theorem.json", "theorem.tex"  # files of a bundle
PORTS = 24  # the claim is evaluated on every row
CASES = 1 << 16  # clauses for one clue, or values of the wires across one block
GAME_KEYS = ("variant", "neighbours", "clues")
LATER_KEYS = (*GAME_KEYS, "seams")  # which format 2 may have besides those below
GADGET_KEYS = {FORMAT: int, "name": str, "file": str, "grid": str, "board": str, "ports": dict, "claim": str}
GADGET_KEYS |= {"covers": list, "rows": list, "proofs": dict}
THEOREM_KEYS = {FORMAT: int, "grid": str, "covers": list, "pitch": list, "wires": list, "tiles": list, "blocks": dict}
CHECKS = "labels table reveals sealed parsimonious balanced deducible silent zero-closed wire"  # besides the claim
Cell = tuple[int, int]
Clause = list[int]  # as in DIMACS: v says that the v-th covered cell in reading order is a mine, -v that it is safe


class Refused(Exception):
    """The certificate does not prove what it says."""


class TooLarge(Refused):
    """It may be right, but would take too long to check."""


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


# Part 1. The rules of the game.

NEAR = list(product(range(-2, 3), repeat=2))
STEPS = {
    "knight": [(i, j) for i, j in NEAR if abs(i * j) == 2],
    "cross": [(i, j) for i, j in NEAR if (i == 0) != (j == 0)],
    "orthogonal": [(i, j) for i, j in NEAR if abs(i) + abs(j) == 1],
}
CLUE_RULES: dict[str, Callable[[int, int, int], bool]] = {  # given the mines that it sees on light and on dark cells
    "liar": lambda clue, light, dark: abs(light + dark - clue) == 1,
    "multiple": lambda clue, light, dark: clue == light + 2 * dark,
    "negation": lambda clue, light, dark: clue == abs(light - dark),
}
WINDOWS = {  # a triplet must have a safe cell, and a quad a mine, unless one of its cells is outside
    "triplet": [[(0, 0), (i, j), (2 * i, 2 * j)] for i, j in ((0, 1), (1, -1), (1, 0), (1, 1))],
    "quad": [[(0, 0), (0, 1), (1, 0), (1, 1)]],
}


class Game:
    """The grid and the variant that a certificate names."""

    def __init__(self, certificate: dict[str, Any]) -> None:
        self.keys = {key: certificate[key] for key in ("grid", *GAME_KEYS) if key in certificate}
        self.grid, self.names = certificate["grid"], set(certificate.get("variant", []))
        need(self.grid in ("square", "hex", "triangle"), "the grid is unknown")
        need(self.names <= {*STEPS, *CLUE_RULES, *WINDOWS, "hidden"}, "the variant is unknown")
        steps = [STEPS[name] for name in self.names & STEPS.keys()]
        if "neighbours" in certificate:
            steps.append(sorted(set(map(pair, certificate["neighbours"]))))
        rules = [CLUE_RULES[name] for name in self.names & CLUE_RULES.keys()]
        need(len(steps) <= 1 and len(rules) <= 1, "these variants do not combine")
        need(self.grid == "square" or (not steps and self.names <= {"liar", "hidden"}), "the variant needs squares")
        self.steps = steps[0] if steps else None
        self.rule = rules[0] if rules else None

    def around(self, cell: Cell) -> list[Cell]:
        """The cells that a clue here sees, on the board or outside it."""
        if self.steps is not None:
            return [plus(cell, step) for step in self.steps]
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

    def touching(self, cell: Cell) -> list[Cell]:
        """The cells that this one sees or is seen by."""
        return self.around(cell) + [plus(cell, step, -1) for step in self.steps or []]

    def clue(self, number: int, unknown: dict[Cell, int], mines: set[Cell]) -> Iterator[Clause]:
        """What a clue says of the unknown cells that it sees, given their variables and the known mines in sight."""
        near = list(unknown.values())
        # Exactly k of n cells are mines if any k + 1 of them include a safe one, and any n - k + 1 include a mine.
        k = number - len(mines)
        some_safe, some_mine = max(k + 1, 0), max(len(near) - k + 1, 0)
        if (2 ** len(near) if self.rule else comb(len(near), some_safe) + comb(len(near), some_mine)) > CASES:
            raise TooLarge("a clue sees too many covered cells")
        if self.rule is None:
            yield from ([-v for v in group] for group in combinations(near, some_safe))
            yield from (list(group) for group in combinations(near, some_mine))
            return
        for literals in product(*((v, -v) for v in near)):  # forbid each way to break the rule
            laid = [*mines, *(cell for cell, literal in zip(unknown, literals, strict=True) if literal > 0)]
            dark = sum((r + c) % 2 for r, c in laid)
            if not self.rule(number, len(laid) - dark, dark):
                yield [-literal for literal in literals]

    def windows(self, cells: Iterable[Cell]) -> Iterator[tuple[list[Cell], bool]]:
        """Each window that starts at one of these cells, and whether it needs a mine rather than a safe cell."""
        for name, cell in product(sorted(self.names & WINDOWS.keys()), cells):
            for shape in WINDOWS[name]:
                yield [plus(cell, step) for step in shape], name == "quad"

    def upright(self, cell: Cell) -> Cell:
        """A cell's coordinates when columns follow a line of the grid. In these, a tile is a rectangle."""
        r, c = cell
        return r, c - {"square": 0, "hex": r // 2, "triangle": r + 1}[self.grid]

    def allows(self, shift: Cell) -> bool:
        """Whether a board means the same after this shift, in upright coordinates."""
        if self.grid == "triangle":
            return shift[1] % 2 == 0
        return "multiple" not in self.names or sum(shift) % 2 == 0


def settles(token: str, needs_mine: bool) -> bool:
    """Whether one cell satisfies a window in every solution. The token of any covered cell is `?`."""
    return token == "." or (token != "?" and (token == "*") == needs_mine)


class Board:
    """The clues, known mines (stars), covered cells and ports in the text of a board."""

    def __init__(self, text: str, game: Game) -> None:
        # One plain form only, so that a person cannot see another board in the text than this code does.
        need(re.fullmatch(r"(?:[ -~]+\n)+", text), "the board is not lines of plain ASCII")
        rows = [line.split() for line in text.splitlines()]
        indented = [line.startswith(" ") for line in text.splitlines()]
        shifted = [game.grid == "hex" and r % 2 == 1 for r in range(len(rows))]
        need(all(rows) and indented == shifted, "a row is misplaced")
        self.game = game
        self.tokens = {(r, c): token for r, row in enumerate(rows) for c, token in enumerate(row) if token != "."}
        self.clues = {cell: int(token) for cell, token in self.tokens.items() if re.fullmatch("[0-9]+", token)}
        self.stars = {cell for cell, token in self.tokens.items() if token == "*"}
        need(all(n in game.keys.get("clues", [n]) for n in self.clues.values()), "a clue is not among `clues`")
        shown = ("*", "-") if "hidden" in game.names else ("*",)
        self.covered = [cell for cell, token in self.tokens.items() if cell not in self.clues and token not in shown]
        self.labels = {cell: self.tokens[cell].strip("[']") for cell in self.covered}
        self.ports: dict[str, int] = {}  # the literal that makes each true
        for variable, cell in enumerate(self.covered, 1):
            if port := re.fullmatch(r"\[([A-Za-z]\w*)('?)\]", self.tokens[cell]):
                name, prime = port.groups()
                need(name not in self.ports and name.lower() not in MEANING, "a port's name is taken")
                self.ports[name] = -variable if prime else variable
            else:
                need(re.fullmatch(r"\?|[A-Za-z]\w*'?", self.tokens[cell]), f"the token at {cell} is unknown")
            self.tokens[cell] = "?"

    def clauses(self, unknown: list[Cell], mines: set[Cell]) -> list[Clause]:
        """What the rules say of the unknown cells, which are numbered from 1, given these known mines."""
        number = {cell: variable for variable, cell in enumerate(unknown, 1)}
        clauses: list[Clause] = []
        for cell, clue in self.clues.items():
            near = self.game.around(cell)
            clauses += self.game.clue(clue, {one: number[one] for one in near if one in number}, mines & set(near))
        for window, needs_mine in self.game.windows(self.tokens):
            if not any(settles(self.tokens.get(cell, "."), needs_mine) for cell in window if cell not in number):
                clauses.append([number[cell] if needs_mine else -number[cell] for cell in window if cell in number])
        return clauses

    def sealed(self, seams: Collection[str] = ()) -> bool:
        """Whether only ports touch the outside, at cells that touch no other port and no known mine.

        A port that is a seam takes in every cell that bears its label, and may be near known mines.
        """
        ports = {self.covered[abs(literal) - 1]: name for name, literal in self.ports.items()}
        ports |= {cell: name for cell, name in self.labels.items() if name in self.ports and name in seams}
        for cell in self.covered:
            for outside in set(self.game.touching(cell)).difference(self.tokens):
                near = self.game.touching(outside)
                if cell not in ports or len({ports[other] for other in near if other in ports}) > 1:
                    return False
                if ports[cell] not in seams and self.stars.intersection(near):
                    return False
        return True


# Part 2. Claims.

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


def is_table_of(claim: str, names: list[str], rows: Iterable[dict[str, int]]) -> bool:
    """Whether these values of the ports, and no others, satisfy the claim."""
    need(len(names) <= PORTS, f"there are more than {PORTS} ports")
    listed = 0  # the column, in the table of all port values, that is 1 in the rows listed
    for row in rows:
        listed |= 1 << sum(row[name] << at for at, name in enumerate(names))
    columns: dict[str, int] = {}
    size = 1
    for name in names:  # each port doubles the table, and is true in the new half
        columns = {other: bits | (bits << size) for other, bits in columns.items()}
        columns[name] = ((1 << size) - 1) << size
        size *= 2
    return evaluate(claim, columns, (1 << size) - 1) == listed


# Part 3. The solutions of one board.


def check_gadget(certificate: dict[str, Any]) -> Board:
    """Each row's mines are a solution, the rows satisfy the claim, and the proofs show that none is left out."""
    check_keys(certificate, GADGET_KEYS)
    rows, covers = certificate["rows"], certificate["covers"]
    need("claim" in covers, "it does not cover the claim")
    need(set(covers) <= {"claim", "sealed", "parsimonious", "deducible"}, "it covers something unknown")
    board = Board(certificate["board"], Game(certificate))
    clauses = board.clauses(board.covered, board.stars)
    need(sorted(certificate["ports"]) == sorted(board.ports), "the ports are not those on the board")
    for row in rows:
        need(re.fullmatch(f"[01]{{{len(board.covered)}}}", row["mines"]), "a row needs a 0 or 1 for each covered cell")
        values = {name: value_of(literal, row["mines"]) for name, literal in board.ports.items()}
        need(row["ports"] == values, "the mines of a row do not give its port values")
    check_solutions([row["mines"] for row in rows], len(board.covered), clauses)
    table = [row["ports"] for row in rows]
    need(is_table_of(certificate["claim"], list(board.ports), table), "the rows are not exactly those claimed")
    need("sealed" not in covers or board.sealed(certificate.get("seams", [])), "the board is not sealed")
    if "parsimonious" in covers:
        need(len({frozenset(values.items()) for values in table}) == len(rows), "a row is listed twice")
    for name, formula in statements(certificate, board, clauses).items():
        check_proof(formula, certificate["proofs"][name])
    return board


def check_keys(certificate: dict[str, Any], kinds: dict[str, type]) -> None:
    """It has just these keys, and in format 2 perhaps some more."""
    need(certificate[FORMAT] in (1, 2), "this is a later format, or none")
    if certificate[FORMAT] == 2:
        kinds = kinds | {key: list for key in LATER_KEYS if key in certificate}
    need(certificate.keys() == kinds.keys(), f"its keys must be {', '.join(kinds)}")
    need(all(isinstance(certificate[key], kind) for key, kind in kinds.items()), "a value has the wrong type")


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
        need(reduce(or_, map(holds.__getitem__, clause), 0) == every, "the mines of a row break a clue or a rule")


def lists_all(certificate: dict[str, Any]) -> bool:
    """Whether it says that its rows are all the solutions. Otherwise they are one for each row of the truth table."""
    return certificate[FORMAT] == 2 and "solutions" in certificate["proofs"]


def statements(certificate: dict[str, Any], board: Board, clauses: list[Clause]) -> dict[str, list[Clause]]:
    """For each thing to prove, clauses whose solutions would be its counterexamples."""
    rows, covers = certificate["rows"], certificate["covers"]
    other_row = [[-x if row["ports"][name] else x for name, x in board.ports.items()] for row in rows]
    other_mines = [[-v if bit == "1" else v for v, bit in enumerate(row["mines"], 1)] for row in rows]
    if lists_all(certificate):
        formulas = {"solutions": clauses + other_mines}
    elif "parsimonious" in covers:
        formulas = {"claim": clauses + other_row, "parsimonious": clauses + other_mines}
    else:
        formulas = {"claim": clauses + other_row}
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


# Part 4. The theorem. Cells are in upright coordinates from a tile's top left, and a place counts whole tiles.

OUTWARD = {"left": (0, -1), "top": (-1, 0), "right": (0, 1), "bottom": (1, 0)}
FACING = {"left": "right", "top": "bottom", "right": "left", "bottom": "top"}
Edge = frozenset[Cell]  # a port, as the two places that it lies between


def rectangle(size: Cell, corner: Cell = (0, 0)) -> set[Cell]:
    """The cells, or the places, of a rectangle."""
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

    def __init__(self, entry: dict[str, Any], certificate: dict[str, Any], game: Game, pitch: Cell) -> None:
        board = check_gadget(certificate)
        need(board.game.keys == game.keys, "it is of another game")
        need(lists_all(certificate), "it does not list all its solutions")
        self.span, self.along, self.covers = pair(entry["span"]), entry["ports"], certificate["covers"]
        need(self.along.keys() == board.ports.keys() and min(board.ports.values(), default=1) > 0, "a port is wrong")
        origin = game.upright(pair(entry["origin"]))
        need(game.allows(origin), "it does not mean the same in its rectangle as on its board")

        def moved(cell: Cell) -> Cell:
            return plus(game.upright(cell), origin, -1)

        self.drawn = {moved(cell): token for cell, token in board.tokens.items()}
        self.seen = {moved(near) for cell in board.clues for near in game.around(cell)} - self.drawn.keys()
        self.ports = {side: moved(board.covered[v - 1]) for side, v in board.ports.items()}
        mines = [[int(bit) for bit in row["mines"]] for row in certificate["rows"]]
        self.values = {moved(cell): [one[at] for one in mines] for at, cell in enumerate(board.covered)}
        self.table = {frozenset(row["ports"].items()) for row in certificate["rows"]}
        self.borrowed = {pair(cell): token for *cell, token in entry["borrowed"]}  # a neighbour draws these
        need("?" not in self.borrowed.values(), "it borrows a covered cell")
        cells, size = self.borrowed | self.drawn, (self.span[0] * pitch[0], self.span[1] * pitch[1])
        need(min(self.span) > 0 and size[0] * size[1] <= len(cells), "it does not fill its rectangle")
        need(rectangle(size) <= cells.keys(), "it does not fill its rectangle")
        self.picture = {cell: cells[cell] for cell in rectangle(size)}  # what a layout shows there
        self.known = dict.fromkeys(self.seen, "-") | self.picture | self.drawn  # true of a layout, if all tiles fit
        own = [column for cell, column in self.values.items() if cell in self.picture]
        self.balanced = len(set(map(sum, zip(*own, strict=True)))) <= 1

    def signal(self, cell: Cell, side: str) -> set[int]:
        """{0} if a covered cell equals this port in all solutions, {1} if it is the opposite, and otherwise both."""
        return {one ^ other for one, other in zip(self.values[cell], self.values[self.ports[side]], strict=True)}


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

    def keeps(self, window: list[Cell], needs_mine: bool) -> bool:
        """Whether a window that reaches that place is drawn whole by its tile, or has a cell known to satisfy it."""
        if self.tile is None or all(map(self.draws, window)):
            return True
        return any(settles(self.tile.known.get(plus(cell, self.shift, -1), "?"), needs_mine) for cell in window)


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


def check_fit(tile: Tile, tiles: list[Tile], pitch: Cell, game: Game) -> None:
    """Whatever lies around a tile, its rules say there what they said when it was proved, and there are no others."""
    at_place = cache(partial(occupants, tile, tiles, pitch))

    def at(cell: Cell) -> list[Occupant]:
        return at_place((cell[0] // pitch[0], cell[1] // pitch[1]))

    for cell in tile.seen:
        need(all(one.shows(cell) not in ("*", "?") for one in at(cell)), f"a clue sees {cell}, which may be a mine")
    for cell, token in tile.drawn.items():
        for one in at(cell):
            need(one.shows(cell) == token, f"a neighbour shows something else at {cell}")
            if token == "?" and cell not in tile.picture:
                need(one.joint, f"the covered cell {cell} is shared, and not at a joint")
                assert one.tile and one.joint
                ours, theirs = (
                    tile.signal(cell, one.joint),
                    one.tile.signal(plus(cell, one.shift, -1), FACING[one.joint]),
                )
                need(len(ours | theirs) == 1, f"the shared cell {cell} does not follow the port alike in both tiles")
    joined = {side: at_place(min(edge - rectangle(tile.span))) for edge, side in edges(tile.span, tile.along).items()}
    for side, others in joined.items():
        there = {plus(one.tile.ports[FACING[side]], one.shift) for one in others if one.tile}
        need(there <= {tile.ports[side]}, f"its {side} port is not the cell of the port that it faces")
    for cell, token in tile.borrowed.items():
        lent = any(all(one.draws(cell) == token for one in others) for others in joined.values())
        need(lent, f"no neighbour is sure to draw the borrowed cell {cell}")
    for window, needs_mine in game.windows(tile.picture):
        kept = any(all(one.keeps(window, needs_mine) for one in at(cell)) for cell in window)
        need(kept, f"no tile answers for the window at {window[0]}")


def check_block(job: str, rows: list[list[str]], tiles: list[Tile], wires: Cell) -> None:
    """Its tiles fill it, each port within it faces a port, and together they do the job in exactly one way."""
    span = len(rows), len(rows[0])
    numbered = {str(number): tile for number, tile in enumerate(tiles)}
    laid = [((r, c), numbered[word]) for r, row in enumerate(rows) for c, word in enumerate(row) if word != "."]
    filled = Counter(place for corner, tile in laid for place in rectangle(tile.span, corner))
    need(filled == Counter(rectangle(span)), "its tiles overlap or leave a gap")
    ways: Counter[frozenset[tuple[Edge, int]]] = Counter([frozenset()])  # by the values of the ports not yet joined
    for corner, tile in laid:
        edge_of = {side: edge for edge, side in edges(tile.span, tile.along, corner).items()}
        before, ways = ways, Counter()
        for row, (values, count) in product(tile.table, before.items()):
            if not any((edge_of[side], 1 - value) in values for side, value in row):
                ways[values ^ {(edge_of[side], value) for side, value in row}] += count  # a joint drops out
        if len(ways) > CASES:
            raise TooLarge("it has too many wires")
    along = {"left": wires[0], "right": wires[0], "top": wires[1], "bottom": wires[1]}
    outer = edges(span, {side: n for side, n in along.items() if side in job})
    need(all(dict(values).keys() == outer.keys() for values in ways), "a port faces no port, or is out of line")
    table = [{outer[edge]: value for edge, value in values} for values in ways]
    need(set(ways.values()) == {1} and is_table_of(job, list(outer.values()), table), "it does not do its job")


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


def tile_file(number: int | str) -> str:
    """Where a bundle has the certificate of a tile."""
    return f"tiles/tile-{number}.json"


def check_theorem(certificate: dict[str, Any], load: Callable[[str], Any]) -> None:
    """All that the proof in theorem.tex asks of the tiles and the blocks."""
    check_keys(certificate, THEOREM_KEYS)
    need(certificate[FORMAT] == 2, "a theorem needs format 2")
    game, pitch = Game(certificate), pair(certificate["pitch"])
    need(min(pitch) > 0 and game.allows((pitch[0], 0)) and game.allows((0, pitch[1])), "the pitch changes the game")
    tiles = []
    for number, entry in enumerate(certificate["tiles"]):
        with about(f"tile {number}"):
            tiles.append(Tile(entry, load(tile_file(number)), game, pitch))
    for number, tile in enumerate(tiles):
        with about(f"tile {number}"):
            check_fit(tile, tiles, pitch, game)
    blocks = {job: [line.split() for line in lines] for job, lines in certificate["blocks"].items()}
    need(are_enough(set(blocks)), "the jobs are not enough for every formula")
    need(len({(len(rows), len(row)) for rows in blocks.values() for row in rows}) == 1, "the blocks differ in size")
    for job, rows in blocks.items():
        with about(f"the block for {job!a:.100}"):
            check_block(job, rows, tiles, pair(certificate["wires"]))
    shown = {
        "np-complete": True,
        "counting": all("parsimonious" in tile.covers for tile in tiles),
        "with-total": all(tile.balanced for tile in tiles),
        "without-flags": all("deducible" in tile.covers for tile in tiles),
    }
    need("np-complete" in certificate["covers"], "it states no theorem")
    for statement in certificate["covers"]:
        need(shown.get(statement), f"the tiles do not show {statement!a:.100}")


# Reading and reporting.


@contextmanager
def about(what: str) -> Iterator[None]:
    """Say what a refusal is about. A file of a bundle that cannot be read is a refusal too."""
    try:
        yield
    except (Refused, OSError) as why:
        raise (TooLarge if isinstance(why, TooLarge) else Refused)(f"{what}: {why}") from None


def recheck(certificate: Any, load: Callable[[str], Any] | None = None) -> list[str]:
    """What the certificate proves. Raises Refused unless it proves all that it says it covers.

    For a theorem, `load` gives the certificate at a path within its bundle.
    """
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(max(depth, 50_000))  # for deep claims
    try:
        if load and "tiles" in certificate:
            check_theorem(certificate, load)
        else:
            check_gadget(certificate)
        return list(certificate["covers"])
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


def game_in(certificate: dict[str, Any]) -> str:
    """Its grid, variant and seams, in words."""
    variant = "".join(f" with {key} {certificate[key]!a}" for key in LATER_KEYS if key in certificate)
    return f"the {certificate['grid']} grid{variant}"


def theorem_in(certificate: dict[str, Any]) -> str:
    """What the certificate of a bundle is about."""
    return f"these {len(certificate['tiles'])} tiles make Minesweeper hard on {game_in(certificate)}"


def outcome_of(path: Path) -> str:
    """What a valid certificate proves, as it has been read."""
    certificate = read(path.read_bytes())
    covers = recheck(certificate, lambda name: read((path.parent / name).read_bytes()))
    valid = f"valid: {', '.join(covers)}"
    if "tiles" in certificate:
        return f"{valid}; {theorem_in(certificate)}\n"
    left_out = ", ".join(name for name in CHECKS.split() if name not in covers)
    return (
        f"{valid}; the claim is {certificate['claim']!a}, "
        f"of this board on {game_in(certificate)}:\n{certificate['board']}"
        f"not covered, even if the gadget's file requires them: {left_out}, or any other check\n"
    )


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


def main(paths: list[str]) -> int:
    """Print the outcome for each file, and return the exit status."""
    if not paths or paths[0] in ("-h", "--help"):
        print(__doc__)
        return 2
    status = 0
    files = [file for given in paths for file in files_in(Path(given))]
    for path in files:
        try:
            outcome = outcome_of(path)
            if is_tile_among(path, files):
                continue
        except Refused as why:
            status = max(status, 1)
            outcome = f"REFUSED: {why}"
        except (OSError, ValueError, RecursionError) as error:
            status = 2
            outcome = f"cannot be read: {error}"
        print(f"{str(path)!a}: {outcome}")
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
