"""The size and speed of compiled boards: python -m benchmarks.compile

MineSAT is not packaged, so its figures are quoted: 6,270 and 2,723,745 cells, and about 3 million cells a second.
"""

import json
import tempfile
from pathlib import Path
from random import Random

from benchmarks.measure import OURS, ROOT, once, report, side_by_side


def adder(bits):
    """s = a + b, with each carry written out in full."""
    facts, carry = [], "false"
    for n in range(bits):
        facts.append(f"(s{n} = a{n} ^ b{n} ^ {carry})")
        carry = f"(a{n} & b{n} | (a{n} ^ b{n}) & {carry})"
    return " & ".join([*facts, f"(s{bits} = {carry})"])


def random_cnf(variables, seed=1):
    """DIMACS for a random 3-CNF with 4.26 clauses for each variable, where such formulas are hardest."""
    random = Random(seed)
    count = round(4.26 * variables)
    lines = [f"p cnf {variables} {count}\n"]
    for _ in range(count):
        chosen = random.sample(range(1, variables + 1), 3)
        a, b, c = (variable * random.choice((1, -1)) for variable in chosen)
        lines.append(f"{a} {b} {c} 0\n")
    return "".join(lines)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for variables in (200, 700):
            (folder / f"{variables}.cnf").write_text(random_cnf(variables))
        small = ["--formula", "(P | Q) & (R | ~Q)"]
        cnf = [ROOT / "tests" / "data" / "random-20-91.cnf"]
        for what, source, target in (
            ("(P or Q) and (R or not Q)", small, "1,250 cells at most"),
            ("the same, balanced", [*small, "--balanced"], ""),
            ("random-20-91", cnf, "200,000 cells at most"),
            ("the same, balanced", [*cnf, "--balanced"], ""),
            ("200 variables", [folder / "200.cnf"], ""),
            ("700 variables", [folder / "700.cnf"], "3 million cells a second, 1,000 MB"),
        ):
            [cost] = side_by_side([*OURS, "compile", *source, "-o", folder / "board.txt", "--format=json"], runs=3)
            board = json.loads(cost.output)
            cells = board["rows"] * board["columns"]
            size = f"{board['rows']} x {board['columns']} = {cells:,} cells"
            report(f"{what}, {size}, {cells / cost.seconds / 1e6:.1f} million a second", cost, target=target)
        for what, source in (
            ("8-bit adder", ["--formula", adder(8)]),
            ("random-20-91", cnf),
            ("143", ["--factor=143"]),
        ):
            compiled = once([*OURS, "compile", *source, "-o", folder / "g.yaml"])
            size = compiled.output.splitlines()[0].split(": ")[1]
            report(f"proving the gadget file of {what}, {size}", once([*OURS, folder / "g.yaml"]))


if __name__ == "__main__":
    main()
