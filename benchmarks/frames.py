"""Certifying the table of frames in docs/tiles.md: python -m benchmarks.frames [FOLDER]

The certificates are kept only if a folder is given.
"""

import re
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import OURS, ROOT, once, report

# Each gadget, with the frame that the search starts from.
STARTS = {"wire": "3x3", "bend": "5x5", "not": "7x7", "splitter": "7x7", "crossing": "8x8", "and": "8x8"}


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch).resolve()
        folder.mkdir(exist_ok=True)
        for name, size in STARTS.items():
            spec, certificate = Path(scratch, "spec.yaml"), folder / f"{name}.json"
            text = (ROOT / "specs" / "square" / "silent" / f"{name}.yaml").read_text()
            spec.write_text(re.sub(r"size: \w+", f"size: {size}", text))
            options = ["--minimize=frame", "--jobs=1", "-o", Path(scratch, "found.yaml"), "--certificate", certificate]
            making = once([*OURS, "design", spec, *options])
            checking = once([*OURS, "recheck", certificate])
            print(*re.findall(r"in a frame of \w+|proved too small.*", making.output), sep="; ")
            report(f"rechecking {name}, {certificate.stat().st_size / 1000:,.0f} kB", checking, making)


if __name__ == "__main__":
    main()
