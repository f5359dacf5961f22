"""The named rules as plain clauses, with a cardinality constraint for the total. It shares no code with the product."""

from functools import cache
from itertools import combinations, groupby, product

from pysat.card import CardEnc
from pysat.solvers import Cadical195

RING = [(-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1)]
EDGES = RING[1::2]
LINES = [(0, 1), (1, 0), (1, 1), (1, -1)]
KNIGHT = [(i, j) for i, j in product(range(-2, 3), repeat=2) if abs(i * j) == 2]
SEES = {
    "knight": KNIGHT,
    "cross": [(i * n, j * n) for i, j in EDGES for n in (1, 2)],
    "orthogonal": EDGES,
    "mini-cross": EDGES,
    "deviation": [(i, j) for i in (-2, -1, 0) for j in (-1, 0, 1) if i or j],
}
NOT_ALL = {
    "triplet": [[(0, 0), (i, j), (2 * i, 2 * j)] for i, j in LINES],
    "unary": [[(0, 0), step] for step in LINES[:2]],
    "horizontal": [[(0, 0), (0, 1)]],
    "anti-knight": [[(0, 0), step] for step in KNIGHT[4:]],
}


def runs(pattern):
    """The lengths of the runs in a ring."""
    start = 0 if all(pattern) else pattern.index(0)
    return sorted(len(list(run)) for mine, run in groupby(pattern[start:] + pattern[:start]) if mine)


def weighed(pattern, dark, factor):
    """The count, with a factor for the dark cells."""
    return sum(mine * (factor if (i + j + dark) % 2 else 1) for mine, (i, j) in zip(pattern, RING, strict=True))


READS = {
    "liar": lambda pattern, _: {sum(pattern) - 1, sum(pattern) + 1} - {-1},
    "multiple": lambda pattern, dark: {weighed(pattern, dark, 2)},
    "negation": lambda pattern, dark: {abs(weighed(pattern, dark, -1))},
    "modulo": lambda pattern, _: {sum(pattern) % 3},
    "wall": lambda pattern, _: {int("".join(map(str, runs(pattern))) or 0)},
    "longest-wall": lambda pattern, _: {max(runs(pattern), default=0)},
    "partition": lambda pattern, _: {len(runs(pattern))},
}


@cache
def wrong_patterns(rule, number, dark, is_covered):
    """The patterns of the covered cells in a ring that do not allow this number, as the signs of a clause."""
    patterns = product(*[(0, 1) if covered else (0,) for covered in is_covered])
    return [
        [1 - 2 * mine for mine, covered in zip(pattern, is_covered, strict=True) if covered]
        for pattern in patterns
        if number not in READS[rule](pattern, dark)
    ]


def encode(rows, rule, total):
    """The variable of each covered cell, and the clauses. A cell is `?` or a clue."""
    cells = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
    variable = {cell: number for number, cell in enumerate((cell for cell in cells if cells[cell] == "?"), 1)}
    clauses, top = [], len(variable)
    for (r, c), sign in cells.items():

        def at(steps, r=r, c=c):
            return [variable.get((r + i, c + j)) for i, j in steps]

        own = variable.get((r, c))
        if not own and rule in READS:
            ring = at(RING)
            seen = list(filter(None, ring))
            for signs in wrong_patterns(rule, int(sign), (r + c) % 2, tuple(map(bool, ring))):
                clauses.append([way * one for way, one in zip(signs, seen, strict=True)])
        elif not own:
            seen = list(filter(None, at(SEES.get(rule, RING))))
            clauses += combinations([-one for one in seen], int(sign) + 1)
            clauses += combinations(seen, len(seen) - int(sign) + 1)
        clauses += [[-one for one in group] for group in map(at, NOT_ALL.get(rule, ())) if all(group)]
        if rule == "quad" and (r + 1, c + 1) in cells:
            clauses.append(list(filter(None, at([(0, 0), *LINES[:3]]))))
        if rule == "dual" and own:
            beside = list(filter(None, at(EDGES)))
            clauses += [[-own, *beside], *([-own, -one, -other] for one, other in combinations(beside, 2))]
        if rule == "in-triplet" and own:
            threes = (at([(i * n, j * n) for n in range(first, first + 3)]) for i, j in LINES for first in (-2, -1, 0))
            ways = dict(enumerate(filter(all, threes), top + 1))
            top += len(ways)
            clauses += [[-own, *ways], *([-way, one] for way, three in ways.items() for one in three)]
    if total is not None:
        clauses += CardEnc.equals(list(variable.values()), total, top_id=top).clauses
    return variable, clauses


def solve(text, rule, total, infer):
    """The mines of one solution; or with `infer`, the cells that are certainly safe and certainly mines."""
    variable, clauses = encode([line.split() for line in text.splitlines()], rule, total)
    with Cadical195(bootstrap_with=clauses) as solver:
        assert solver.solve()
        same = set(solver.get_model()[: len(variable)])
        if not infer:
            return {cell for cell in variable if variable[cell] in same}
        for literal in sorted(same):
            if literal in same and solver.solve([-literal]):
                same.intersection_update(solver.get_model())
        return [{cell for cell in variable if way * variable[cell] in same} for way in (-1, 1)]
