"""Wide circuits, against solvers that are given the formula or the board's clauses.

python -m benchmarks.wide [count] [check] [refute] [board]

`board` runs Ganak on the clauses of each board too, which takes minutes. The extra `benchmarks` installs Ganak.
"""

import json
import sys
import tempfile
from itertools import combinations
from pathlib import Path
from random import Random

from benchmarks.measure import OURS, ROOT, once, side_by_side

PEER = [sys.executable, ROOT / "benchmarks" / "plain_cnf.py"]
SIZES = (30, 50, 70, 100)


def random_cnf(variables, clauses, seed=None):
    """Random clauses of three different variables."""
    random = Random(variables if seed is None else seed)
    return [[v * random.choice((1, -1)) for v in random.sample(range(1, variables + 1), 3)] for _ in range(clauses)]


def pigeonhole(holes):
    """Clauses that put one pigeon more than there are holes each in a hole of its own."""
    pigeons = [range(1 + pigeon * holes, 1 + (pigeon + 1) * holes) for pigeon in range(holes + 1)]
    apart = [[-one, -other] for hole in zip(*pigeons, strict=True) for one, other in combinations(hole, 2)]
    return [*map(list, pigeons), *apart]


def dimacs(clauses):
    """The clauses as the text of a file."""
    variables = max(abs(literal) for clause in clauses for literal in clause)
    return f"p cnf {variables} {len(clauses)}\n" + "".join(" ".join(map(str, [*clause, "0\n"])) for clause in clauses)


def multiplier(bits):
    """A formula for long multiplication of p by q. The sums and carries are variables, and so ports."""
    columns = [[] for _ in range(2 * bits + 1)]
    for i in range(bits):
        for j in range(bits):
            columns[i + j].append(f"(p{i} & q{j})")
    equations = []
    for place, terms in enumerate(columns[:-1]):
        while len(terms) > 1:
            a, b, c = terms.pop(0), terms.pop(0), terms.pop(0) if terms else "false"
            number = len(equations) // 2
            equations += [f"(s{number} = {a} ^ {b} ^ {c})", f"(c{number} = {a} & {b} | {c} & ({a} | {b}))"]
            terms.append(f"s{number}")
            columns[place + 1].append(f"c{number}")
    return " & ".join(equations)


def compiled(folder, name, text, suffix):
    """The files of a formula and of its board."""
    source, board = Path(folder, f"{name}.formula"), Path(folder, name + suffix)
    source.write_text(text)
    once([*OURS, "compile", source, "-o", board])
    return source, board


def board_clauses(board):
    """A file with plain clauses for the clues of a board."""
    path = board.with_suffix(".cnf")
    once([*OURS, "export", board, "--to", "cnf", "-o", path])
    return path


def compare(what, ours, seconds, cpu_seconds, target):
    """Print a cost as a share of what it is compared with, by the clock and in processor time."""
    print(
        f"{what}: {ours.seconds:.2f} s, {ours.seconds / seconds:.2f} x {seconds:.2f} s; "
        f"CPU {ours.cpu_seconds:.2f} s, {ours.cpu_seconds / cpu_seconds:.2f} x {cpu_seconds:.2f} s; "
        f"{ours.megabytes:.0f} MB  [{target}]",
        flush=True,
    )


def count(folder, on_board):
    for size in SIZES:
        source, board = compiled(folder, f"random{size}", dimacs(random_cnf(size, 3 * size)), ".yaml")
        solve = [*OURS, "solve", board]
        ours, plain, ganak = side_by_side([*solve, "--count"], solve, [*PEER, "count", source], runs=1)
        assert f"solutions: {ganak.output.split()[-1]}\n" in ours.output
        allowed = 1.5 * ganak.seconds + plain.seconds, 1.5 * ganak.cpu_seconds + plain.cpu_seconds
        compare(f"count, {size} variables", ours, *allowed, "1.5 x Ganak on the formula + solve")
        if on_board:
            ganak = once([*PEER, "count", board_clauses(board)])
            assert f"solutions: {ganak.output.split()[-1]}\n" in ours.output
            compare("  the same", ours, ganak.seconds, ganak.cpu_seconds, "below Ganak on the board")


def check(folder):
    formulas = {f"{size} variables": dimacs(random_cnf(size, 3 * size)) for size in SIZES}
    for name, text in (formulas | {"6-bit multiplier": multiplier(6)}).items():
        _, board = compiled(folder, name, text, ".yaml")
        ours, plain = side_by_side([*OURS, board, "--format=json"], [*OURS, "solve", board], runs=1)
        [verdict] = json.loads(ours.output)["gadgets"]
        assert verdict["status"] == "pass"
        assert "multiplier" not in name or len(verdict["table"]) == 2**12
        compare(f"check, {name}", ours, plain.seconds, plain.cpu_seconds, "10 x solve at most")


def refute(folder):
    formulas = {f"pigeonhole {holes}": pigeonhole(holes) for holes in range(4, 8)}
    for name, clauses in (formulas | {"100 variables, 420 clauses": random_cnf(100, 420, seed=SEED)}).items():
        _, board = compiled(folder, name, dimacs(clauses), ".yaml")
        answer = [sys.executable, "-c", ANSWER_ONLY, board]
        cadical = [*PEER, "solve", board_clauses(board)]
        whole, ours, theirs = side_by_side([*OURS, "solve", board], answer, cadical, runs=1, status=1)
        assert whole.output.startswith("inconsistent")
        seconds, cpu_seconds = map(float, ours.output.split())
        inside = ours._replace(seconds=seconds, cpu_seconds=cpu_seconds)
        compare(f"refute, {name}", inside, *map(float, theirs.output.split()), "below CaDiCaL, start-up aside")
        more = f"{whole.seconds - ours.seconds:.2f} s more; CPU {whole.cpu_seconds - ours.cpu_seconds:.2f} s"
        print(f"  explaining: {more}; {whole.megabytes:.0f} MB  [1 s at most]", flush=True)


SEED = 1  # one for which the 420 clauses have no model
# Times `solve` from reading the file to its answer, as plain_cnf.py times CaDiCaL.
ANSWER_ONLY = """
import os, sys, time, verify.logic.solver
from verify import solve
def answered():
    print(time.perf_counter() - start, time.process_time() - cpu, flush=True)
    os._exit(1)
start, cpu = time.perf_counter(), time.process_time()
solve(sys.argv[1], on_inconsistent=answered)
"""


def main():
    parts = sys.argv[1:] or ["count", "check", "refute"]
    with tempfile.TemporaryDirectory() as folder:
        if "check" in parts:
            check(folder)
        if "refute" in parts:
            refute(folder)
        if "count" in parts or "board" in parts:
            count(folder, on_board="board" in parts)


if __name__ == "__main__":
    main()
