"""Certifying the table of frames in docs/reference/catalog.md: python -m benchmarks.frames FOLDER [GADGET...]

Each certificate holds the catalog's gadget and the frames of less area. The time includes one run of the checker.
XOR is tried only if it is named.
"""

import sys
import time
from itertools import product
from pathlib import Path

import verify
from benchmarks.measure import ROOT
from gadgets.layout.frame import redrawn
from gadgets.model.spec import SMALLEST
from verify.checks.loading import load_spec
from verify.designer.certify import certify_design
from verify.runtime.atomic import replace_file
from verify.runtime.deadline import Deadline

WITHIN = {"wire": 3, "bend": 5, "not": 7, "splitter": 7, "crossing": 8, "and": 8, "or": 8, "xor": 8}
LEFT_OUT = {"or": {(7, 8), (8, 7)}, "xor": {(7, 8), (8, 7)}}  # undecided, or with too long a search


def main(folder, *names):
    Path(folder).mkdir(exist_ok=True)
    for name in names or [name for name in WITHIN if name != "xor"]:
        start = time.process_time()
        spec = load_spec(ROOT / "specs" / "square" / "silent" / f"{name}.yaml")
        frames = [
            redrawn(spec, rows, columns)
            for rows, columns in product(range(SMALLEST, WITHIN[name] + 1), repeat=2)
            if rows * columns < spec.frame.rows * spec.frame.columns and (rows, columns) not in LEFT_OUT.get(name, ())
        ]
        text = certify_design("too-small", spec, frames, verify.load(f"catalog:square/silent/{name}.yaml"), Deadline())
        replace_file(Path(folder, f"{name}.json"), text)
        cost = f"{len(text) / 1000:,.0f} kB, {time.process_time() - start:.1f} s of CPU"
        print(f"{name}: {len(frames)} frames smaller than {spec.frame}, {cost}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
