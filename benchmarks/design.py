"""Finding each tile from nothing, on one core, with three seeds: python -m benchmarks.design

The peer is a prototype that is not in this repository, so these are times and not ratios. It took 0.1 to 3 s for a
parsimonious and deducible gate, and up to 13 s for a balanced one.
"""

import re
import tempfile
from pathlib import Path

from benchmarks.measure import OURS, ROOT, once

GATES = ("and", "or", "xor", "not", "splitter", "bend", "crossing", "crossing-or")


def write_spec(folder, gate, require):
    """Write the spec of a 9 x 9 tile with these required properties, and give its path."""
    text = (ROOT / "specs" / "square" / "tiles" / f"{gate}.yaml").read_text()
    spec = Path(folder, "spec.yaml")
    spec.write_text(re.sub(r"require: .*", f"require: [{require}]", text))
    return spec


def main():
    with tempfile.TemporaryDirectory() as folder:
        for require, gates in (("parsimonious, deducible", GATES), ("parsimonious, deducible, balanced", GATES[:-1])):
            for gate in gates:
                spec = write_spec(folder, gate, require)
                command = [*OURS, "design", spec, "-o", Path(folder, "out.yaml"), "--jobs=1"]
                costs = sorted(once([*command, f"--seed={seed}"]) for seed in range(3))
                times = ", ".join(f"{cost.seconds:.1f}" for cost in costs)
                print(f"{gate}, {require}: {times} s, {max(cost.megabytes for cost in costs):.0f} MB", flush=True)


if __name__ == "__main__":
    main()
