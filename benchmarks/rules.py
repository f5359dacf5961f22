"""`solve` with a total under each named rule, against plain clauses; and `play` on a large layout.

    python -m benchmarks.rules [RULE ...]

Times are CPU time within one process, so start-up is left out. Each is the sum over boards that are solved once each.
"""

import json
import sys
import tempfile
from functools import cache
from itertools import product
from pathlib import Path
from random import Random
from time import process_time

from pysat.solvers import Minisat22

import verify
from benchmarks import plain_rules
from benchmarks.measure import ROOT
from gadgets.formats.position import read_position
from gadgets.formats.variant_keys import variant_of
from gadgets.game.grid import SQUARE

BOARDS = 8
SIZES = (8, 10)
NAMED = sorted(path.stem for path in (ROOT / "catalog" / "rules").glob("*.rule"))


def some_mines(rule, size, random):
    """Mines that obey a rule, on some 40% of the cells if it leaves room for so many."""
    variable, clauses = plain_rules.encode([["?"] * size] * size, rule, None)
    wishes = [number if random.random() < 0.4 else -number for number in variable.values()]
    random.shuffle(wishes)
    granted = []
    with Minisat22(bootstrap_with=clauses) as solver:
        for wish in wishes:
            granted.append(wish if solver.solve([*granted, wish]) else -wish)
    return {cell for cell in variable if variable[cell] in granted}


def position(rule, size, seed):
    """The text of a position in which one cell in six is a clue, and its total."""
    random = Random(f"{rule} {size} {seed}")
    mines = some_mines(rule, size, random)
    rows = [["?"] * size for _ in range(size)]
    for r, c in random.sample(sorted(set(product(range(size), repeat=2)) - mines), size * size // 6):
        pattern = tuple(int((r + i, c + j) in mines) for i, j in plain_rules.SEES.get(rule, plain_rules.RING))
        numbers = plain_rules.READS[rule](pattern, (r + c) % 2) if rule in plain_rules.READS else {sum(pattern)}
        rows[r][c] = str(random.choice(sorted(numbers)))
    return "".join(" ".join(row) + "\n" for row in rows), len(mines)


@cache
def game(rule):
    """A rule is read once, as a part of the start-up."""
    return variant_of(SQUARE, rule, None)


def ours(text, rule, total, infer):
    """What `plain_rules.solve` gives. `rule` is a name or a path."""
    result = verify.solve(read_position(text, "position", game(rule), None), mines=total, infer=infer)
    return [set(result.safe), set(result.forced)] if infer else set(result.mines)


def compare(boards, infer, one, other):
    """The ratio of two times, in words. Each side is a function and a rule, and the first board only warms them up."""
    seconds = [0.0, 0.0]
    for number, (text, total) in enumerate(boards):
        answers = []
        for side in (0, 1) if number % 2 else (1, 0):  # the second may gain from what the first has cached
            solve, rule = (one, other)[side]
            start = process_time()
            answers.append(solve(text, rule, total, infer))
            seconds[side] += process_time() - start if number else 0
        assert answers[0] == answers[1] if infer else len(answers[0]) == len(answers[1]) == total
    return f"{seconds[0] / seconds[1]:5.2f} x {1000 * seconds[1] / (len(boards) - 1):6.1f} ms"


def row(title, rule, one, other):
    """Print the ratios for a solution and for `--infer`, at each size."""
    ratios = []
    for size, infer in product(SIZES, (False, True)):
        boards = [position(rule, size, f"{infer} {number}") for number in range(BOARDS + 1)]
        ratios.append(compare(boards, infer, one, other))
    print(f"{title:22}", *ratios, sep=" | ")


def written_out(folder, rule):
    """A file that states a rule on 8 cells with a formula for each number."""
    names = dict(zip(plain_rules.SEES.get(rule, plain_rules.RING), "abcdefgh", strict=True)) | {(0, 0): "@"}
    cells = "".join(" ".join(names.get((i, j), ".") for j in range(-2, 3)) + "\n" for i in range(-2, 3))
    counts = {"liar": lambda number: {number - 1, number + 1} & set(range(9))}.get(rule, lambda number: {number})
    shows = {n: " | ".join(f"exactly({k}, a, b, c, d, e, f, g, h)" for k in counts(n)) for n in range(9)}
    if rule == "liar":
        shows[9] = "exactly(8, a, b, c, d, e, f, g, h)"
    path = Path(folder, f"own-{rule}.rule")
    path.write_text(json.dumps({"clue": {"cells": cells, "shows": shows}}))
    return path


def play(folder, size, density):
    """Print the time for a covered classic layout that has one open cell."""
    random = Random(size)
    rows = [["#" if random.random() < density and r + c > 4 else "-" for c in range(size)] for r in range(size)]
    rows[0][0] = "0"
    path = Path(folder, "layout.txt")
    path.write_text("".join("".join(row) + "\n" for row in rows))
    start = process_time()
    result = verify.play_layout(path, total=False)
    print(f"play, {size} x {size}, {density:.0%} mines: {process_time() - start:.1f} s, {result.stuck} cells left")


def main():
    """Print the table."""
    print("time as a multiple of the other's, for 8 x 8, with --infer, 10 x 10, with --infer")
    for rule in sys.argv[1:] or NAMED:
        row(rule, rule, (ours, rule), (plain_rules.solve, rule))
    if not sys.argv[1:]:
        with tempfile.TemporaryDirectory() as folder:
            for rule in ("knight", "liar"):
                row(f"{rule}, written out", rule, (ours, written_out(folder, rule)), (ours, rule))
            play(folder, 250, 0.16)


if __name__ == "__main__":
    main()
