"""`check` against the script that only lists solutions: python -m benchmarks.check"""

import tempfile
from pathlib import Path

from benchmarks.measure import BASELINE, OURS, ROOT, report, side_by_side

KAYE = ("wire", "bend", "terminator", "splitter", "not", "phase-changer", "and")
FIGURES = [*(f"kaye/{name}" for name in KAYE), "stefan/or", "ctf/xor", "ctf/crossing"]
AND_GATE = FIGURES.index("kaye/and")


def write_gadgets(folder, with_wire, tree=ROOT):
    """Write 500 copies of the published gadgets, in the order of FIGURES, and give their paths."""
    texts = [(tree / "catalog" / "square" / f"{name}.yaml").read_text() for name in FIGURES]
    if not with_wire:  # `require` and `table` come after `wire`, so they go too
        texts = [text.partition("\nwire:")[0] + "\n" for text in texts]
    files = [Path(folder, f"{number:03}.yaml") for number in range(500)]
    for number, file in enumerate(files):
        file.write_text(texts[number % len(texts)])
    return files


def main():
    for what, with_wire in (("as published", False), ("with `wire`, `require` and `table`", True)):
        with tempfile.TemporaryDirectory() as folder:
            files = write_gadgets(folder, with_wire)
            gate = files[AND_GATE]
            report(f"one gadget, {what}", *side_by_side([*OURS, gate], [*BASELINE, gate]), "1.4 x at most")
            target = "1.3 x, 150 MB at most" if with_wire else "2 x, 150 MB at most"
            report(f"500 gadgets, {what}", *side_by_side([*OURS, folder], [*BASELINE, *files]), target)


if __name__ == "__main__":
    main()
