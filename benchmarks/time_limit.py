"""How far each command overruns `--time-limit`, start-up included: python -m benchmarks.time_limit [SECONDS]"""

import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

from benchmarks.large import FALSE, gate_chain
from benchmarks.measure import OURS, ROOT


def scattered(size, random):
    """A position with a fifth of its cells mines and a third of the others open, and its number of mines."""
    mines = {cell for cell in product(range(size), repeat=2) if random.random() < 0.2}

    def shown(row, column):
        if (row, column) in mines or random.random() > 1 / 3:
            return "?"
        return str(len(mines.intersection(product(range(row - 1, row + 2), range(column - 1, column + 2)))))

    return "".join("".join(shown(row, column) for column in range(size)) + "\n" for row in range(size)), len(mines)


def long_wires(length, count):
    """A gadget file of many long wires, of which the first has ports."""
    edge = "  . " + "1 1 1 " * length + "1\n"
    middle = "1 ? ? " * length
    first = f"{edge}  [x] {middle}1 [y]\n{edge}"
    other = f"  .\n{edge}  ? {middle}1 ?\n{edge}"
    return f"board: |\n{first}{other * (count - 1)}ports: {{x: in, y: out}}\nclaim: y = x\n"


def formula(variables, clauses, random):
    """Random clauses of three literals, in DIMACS."""
    lines = [f"p cnf {variables} {clauses}"]
    for _ in range(clauses):
        literals = [random.choice((-1, 1)) * random.randint(1, variables) for _ in range(3)]
        lines.append(" ".join(map(str, [*literals, 0])))
    return "\n".join(lines) + "\n"


def cases(folder):
    """Save large inputs in the folder, and give a command line for each case."""

    def saved(name, text):
        Path(folder, name).write_text(text)
        return Path(folder, name)

    random = Random(1)
    saved("false.yaml", FALSE)
    small, total = scattered(100, random)
    wires = saved("wires.yaml", long_wires(600, 400))
    return {
        "a 100 x 100 position with a total": ["solve", saved("100.txt", small), "--mines", total, "--infer"],
        "a 700 x 700 position": ["solve", saved("700.txt", scattered(700, random)[0]), "--infer"],
        "a large gadget file": ["check", wires],
        "the same with z3": ["check", wires, "--engine=z3"],
        "exporting it": ["export", wires, "--to=cnf", "-o", Path(folder, "wires.cnf")],
        "a large composition": ["show", saved("chain.yaml", gate_chain(3000))],
        "a large formula": [
            "compile",
            saved("large.cnf", formula(300_000, 1_000_000, random)),
            "-o",
            Path(folder, "b"),
        ],
        "a large game": ["play", "--level=500x500x50000"],
    }


def main():
    limit = float(sys.argv[1]) if len(sys.argv) > 1 else 5
    with tempfile.TemporaryDirectory() as folder:
        for what, words in cases(folder).items():
            start = time.perf_counter()
            ran = subprocess.run([*OURS, *map(str, words), f"--time-limit={limit}"], cwd=ROOT, capture_output=True)
            overrun = time.perf_counter() - start - limit
            print(f"{what}: exit {ran.returncode}, {overrun:+.2f} s  [{max(1, limit / 20):g} s at most]", flush=True)


if __name__ == "__main__":
    main()
