"""`solve --mines` on large scattered positions: python -m benchmarks.positions [FILE TOTAL]...

With no arguments it makes its own positions. A file has one character a cell: a clue, or `?`. The peers, from the extra
`benchmarks`, are CaDiCaL for a solution, ms_toollib for the odds, and Ganak for the count without a total.
"""

import json
import subprocess
import sys
import tempfile
from itertools import product
from math import isclose
from pathlib import Path
from random import Random

from benchmarks.measure import OURS, once, side_by_side

PATIENCE = 20  # seconds that a peer is given
READ = """import json, sys
from itertools import combinations
rows, total = open(sys.argv[1]).read().split(), int(sys.argv[2])
cells = [(r, c) for r, row in enumerate(rows) for c, kind in enumerate(row) if kind == "?"]
name = {cell: variable for variable, cell in enumerate(cells, 1)}
def clauses():
    for r, row in enumerate(rows):
        for c, kind in enumerate(row):
            if kind != "?":
                near = [name[r + i, c + j] for i in (-1, 0, 1) for j in (-1, 0, 1) if (r + i, c + j) in name]
                yield from combinations([-variable for variable in near], int(kind) + 1)
                yield from combinations(near, len(near) - int(kind) + 1)
"""
CADICAL = """from pysat.card import CardEnc, EncType
from pysat.solvers import Cadical195
counter = CardEnc.equals(list(name.values()), total, encoding=EncType.kmtotalizer).clauses
print(json.dumps(Cadical195(bootstrap_with=[*clauses(), *counter]).solve()))"""
MS_TOOLLIB = """import ms_toollib
board = [[10 if kind == "?" else int(kind) for kind in row] for row in rows]
print(json.dumps(ms_toollib.cal_probability_onboard(board, total)[0]))"""
GANAK = """import pyganak
counter = pyganak.Counter()
counter.new_vars(len(cells))
for clause in clauses():
    counter.add_clause(list(clause))
print(counter.count())"""


def around(cell):
    return [(cell[0] + down, cell[1] + right) for down, right in product((-1, 0, 1), repeat=2)]


def generated(path, size, total, opened):
    """Write a position with random mines, in which about this share of the safe cells is open."""
    random = Random(size)
    mines = set(random.sample(list(product(range(size), repeat=2)), total))

    def shown(cell):
        return "?" if cell in mines or random.random() > opened else str(len(mines.intersection(around(cell))))

    path.write_text("".join("".join(shown((r, c)) for c in range(size)) + "\n" for r in range(size)))
    return path, total


def require_fit(path, total, values):
    """Stop unless these values of the covered cells, be they mines or chances, add up to each clue and to the total."""
    sums = [(sum(values.values()), total)]
    for r, row in enumerate(path.read_text().split()):
        for c, kind in enumerate(row):
            if kind != "?":
                sums.append((sum(values.get(near, 0) for near in around((r, c))), int(kind)))
    if not all(isclose(ours, wanted, abs_tol=1e-9) for ours, wanted in sums):
        sys.exit(f"{path}: the answer does not fit the clues")


def compare(what, ours, name, script, path, total):
    """Print our cost beside a peer's, and return the peer's answer, or None if it gave none."""
    line = f"  {what}: {ours.seconds:.2f} s, {ours.cpu_seconds:.2f} s of CPU, {ours.megabytes:.0f} MB; "
    command = [sys.executable, "-c", READ + script, path, str(total)]
    try:
        trial = subprocess.run(command, timeout=PATIENCE, capture_output=True, text=True)
    except subprocess.TimeoutExpired:
        print(f"{line}{name} was stopped after {PATIENCE} s, {PATIENCE / ours.seconds:.0f} times as long", flush=True)
        return None
    if trial.returncode:
        print(f"{line}{name} failed: {(trial.stderr.splitlines() or [trial.returncode])[-1]}", flush=True)
        return None
    peer = once(command)
    ratio = ours.cpu_seconds / peer.cpu_seconds
    print(f"{line}{ratio:.2g} x {name}'s {peer.cpu_seconds:.2f} s of CPU, in {peer.megabytes:.0f} MB", flush=True)
    return json.loads(peer.output.splitlines()[-1])


def measure(path, total):
    print(f"{path.name}, with {total} mines")
    solve = [*OURS, "solve", path, "--format", "json"]
    with_total = [*solve, "--mines", str(total)]
    found, weighed, counted = side_by_side(with_total, [*with_total, "--probabilities"], [*solve, "--count"], runs=3)

    require_fit(path, total, dict.fromkeys(map(tuple, json.loads(found.output)["mines"]), 1))
    if compare("a solution [2 s]", found, "CaDiCaL", CADICAL, path, total) is False:
        sys.exit("CaDiCaL finds no solution")

    rows = json.loads(weighed.output)["probabilities"]
    chances = {(r, c): chance for r, row in enumerate(rows) for c, chance in enumerate(row) if chance is not None}
    require_fit(path, total, chances)
    theirs = compare("the odds [10 s]", weighed, "ms_toollib", MS_TOOLLIB, path, total)
    if theirs and not all(isclose(chance, theirs[r][c], abs_tol=1e-9) for (r, c), chance in chances.items()):
        sys.exit("ms_toollib has other odds")

    count = compare("the count with no total", counted, "Ganak", GANAK, path, total)
    if count not in (None, int(json.loads(counted.output)["solutions"])):
        sys.exit("Ganak has another count")


def main(*arguments):
    with tempfile.TemporaryDirectory() as folder:
        pairs = zip(arguments[::2], arguments[1::2], strict=True)
        positions = [(Path(path).resolve(), int(total)) for path, total in pairs] or [
            generated(Path(folder, "scattered-100.txt"), 100, 2060, 0.3),
            generated(Path(folder, "dense-50.txt"), 50, 875, 0.5),
        ]
        for path, total in positions:
            measure(path, total)


if __name__ == "__main__":
    main(*sys.argv[1:])
