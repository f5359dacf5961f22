"""`check` against the script that only lists solutions: python -m benchmarks.check"""

import tempfile
from pathlib import Path

from benchmarks.measure import BASELINE, OURS, ROOT, report, side_by_side

KAYE = ("wire", "bend", "terminator", "splitter", "not", "phase-changer", "and")
FIGURES = [*(f"kaye/{name}" for name in KAYE), "stefan/or", "ctf/xor", "ctf/crossing"]


def main():
    texts = [(ROOT / "catalog" / "square" / f"{name}.yaml").read_text() for name in FIGURES]
    for what, end in (("as published", "wire:"), ("with `wire`, `require` and `table`", "\0")):
        with tempfile.TemporaryDirectory() as folder:
            files = [Path(folder, f"{number:03}.yaml") for number in range(500)]
            for number, file in enumerate(files):
                file.write_text(texts[number % len(texts)].partition("\n" + end)[0] + "\n")
            gate = files[FIGURES.index("kaye/and")]
            report(f"one gadget, {what}", *side_by_side([*OURS, gate], [*BASELINE, gate]), "2.5 x at most")
            report(f"500 gadgets, {what}", *side_by_side([*OURS, folder], [*BASELINE, *files]), "2 x, 150 MB at most")


if __name__ == "__main__":
    main()
