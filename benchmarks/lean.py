"""`recheck --lean` against plain `recheck`, on each kit of the catalog: python -m benchmarks.lean [KIT...]

The library is built first, so each time is that of the kit alone. What Lean accepts goes into the record from which the
table of games takes its marks.
"""

import json
import os
import sys
import tempfile
from pathlib import Path
from time import monotonic

import verify
from benchmarks.measure import ROOT
from verify.lean.record import RECORD, CheckedKit, digest
from verify.runtime.atomic import replace_file

CATALOG = (ROOT / "catalog").resolve()


def timed(bundle, **options):
    start, before = monotonic(), sum(os.times()[:4])
    *_, theorem = verify.recheck(bundle, **options)
    assert theorem.ok, theorem.message
    return monotonic() - start, sum(os.times()[:4]) - before, theorem


def record(variant, kit, proof):
    """A game's own `statements` are those of the kernel alone. Only kits of the catalog are recorded."""
    path = Path(kit).resolve()
    if not path.is_relative_to(CATALOG):
        return
    games = json.loads(RECORD.read_text(encoding="utf-8"))
    entry = games.setdefault(digest(variant), {"game": str(variant), "statements": []})
    if not proof.native_decide:
        entry["statements"] = sorted({*entry["statements"], *proof.statements})
    checked = CheckedKit(list(proof.statements), proof.native_decide)
    entry.setdefault("kits", {})[path.relative_to(CATALOG).as_posix()] = checked._asdict()
    replace_file(RECORD, json.dumps(dict(sorted(games.items(), key=lambda item: item[1]["game"])), indent=1) + "\n")


def main():
    if not sys.argv[1:]:
        replace_file(RECORD, "{}\n")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch
        verify.theorem("catalog:square/compact.kit", output=Path(scratch, "first"))
        seconds, processor, _ = timed(Path(scratch, "first"), lean=True)
        print(f"the library and square/compact.kit from nothing: {seconds:.0f} s, {processor:.0f} s of processor time")
        for number, kit in enumerate(sys.argv[1:] or sorted(CATALOG.rglob("*.kit"))):
            bundle, name = Path(scratch, str(number)), os.path.relpath(kit)
            written = verify.theorem(kit, output=bundle)
            if not written.lean:
                print(f"{name}: no proof in Lean", flush=True)
                continue
            (plain, _, _), (seconds, processor, theorem) = timed(bundle), timed(bundle, lean=True)
            record(written.gadgets[0].gadget.board.variant, kit, theorem.lean)
            cost = f"{seconds:.0f} s, {processor:.0f} s of processor time, {seconds / plain:.0f} x recheck"
            trust = " (native_decide)" if theorem.lean.native_decide else ""
            print(f"{name}: {cost}: {', '.join(theorem.lean.statements)}{trust}", flush=True)


if __name__ == "__main__":
    main()
