"""The baseline for Lemma 6, as a plain PySAT script: plain_lemma.py ROWS COLUMNS

Can symbol 0, in the middle of a 7 x 7 window, have a neighbourhood other than the pattern's?
"""

import sys
from itertools import combinations, permutations, product

from pysat.solvers import Cadical195

n, m = map(int, sys.argv[1:])
cells = {cell: at for at, cell in enumerate(product(range(-3, 4), repeat=2))}
solver = Cadical195()


def holds(cell, symbol):
    return cells[cell] * n * m + symbol + 1


def beside(symbol):
    return [(symbol // m + i) % n * m + (symbol + j) % m for i, j in ((0, 1), (1, 0), (0, -1), (-1, 0))]


for r, c in cells:
    for a, b in combinations(range(n * m), 2):
        solver.add_clause([-holds((r, c), a), -holds((r, c), b)])
    near = [(r + i, c + j) for i, j in product((-1, 0, 1), repeat=2) if i or j]
    if not all(cell in cells for cell in near):
        continue
    for a, b in product(range(n * m), repeat=2):
        around = [holds(cell, b) for cell in near]
        wanted = 1 if b in beside(a) else 0
        if wanted:
            solver.add_clause([-holds((r, c), a), *around])
        for group in combinations(around, wanted + 1):
            solver.add_clause([-holds((r, c), a), *(-literal for literal in group)])
solver.add_clause([holds((0, 0), 0)])
for order in permutations(range(4)):
    if abs(order[0] - order[2]) == 2:
        corners = zip([(-1, -1), (-1, 1), (1, 1), (1, -1)], order, strict=True)
        solver.add_clause([-holds(cell, beside(0)[at]) for cell, at in corners])
print("not forced" if solver.solve() else "forced")
