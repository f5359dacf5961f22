"""Finding each kit from nothing, on two cores: python -m benchmarks.kits [NAME ...]

The ratio is to `theorem` on the kit that was found, which is the cost of checking the answer once it is known.
"""

import json
import sys
import tempfile

from benchmarks.measure import OURS, once, report

RULES = ("knight", "cross", "orthogonal", "liar", "multiple", "negation", "triplet", "quad")
RULES += ("anti-knight", "dual", "horizontal", "longest-wall", "modulo", "partition", "unary", "wall")
WITH_FLAGS = ("dual", "modulo", "partition", "wall")  # their kits in the catalog are not deducible
GAMES = {
    "classic": [],
    "ones": ["--clues", "1"],
    "triangle": ["--grid", "triangle"],
    **{name: ["--variant", name] for name in RULES},
}


def main():
    for name in sys.argv[1:] or GAMES:
        with tempfile.TemporaryDirectory() as folder:
            require = "parsimonious" if name in WITH_FLAGS else "parsimonious,deducible"
            options = [*GAMES[name], "--require", require, "--jobs", "2", "--format", "json"]
            search = once([*OURS, "design", "--kit", "-o", folder, *options])
            proof = once([*OURS, "theorem", folder])
        found = json.loads(search.output)
        what = f"{name}, {found['size']}, {search.cpu_seconds:.0f} s of CPU, ruled out {found['ruled_out']}"
        report(what, search, proof, "60 s at most on two cores" if name == "classic" else "120 s at most on two cores")


if __name__ == "__main__":
    main()
