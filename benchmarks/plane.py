"""The cases of Lemma 6 against a plain PySAT script: python -m benchmarks.plane"""

import sys

from benchmarks.measure import OURS, ROOT, report, side_by_side


def main():
    for path in sorted((ROOT / "catalog" / "plane" / "lemma-6").glob("*.yaml")):
        script = [sys.executable, ROOT / "benchmarks" / "plain_lemma.py", *path.stem.split("x")]
        ours, plain = side_by_side([*OURS, path], script, runs=5)
        assert ("proved: impossible" in ours.output) == (plain.output == "forced\n")
        report(path.stem, ours, plain, "5 x, 500 MB at most")


if __name__ == "__main__":
    main()
