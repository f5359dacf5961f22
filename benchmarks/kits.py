"""Finding each kit of the catalog from nothing, on two cores: python -m benchmarks.kits [NAME ...]

The options are those in the table of docs/reference/catalog.md. The ratio is to `theorem` on the kit that was found,
which is the cost of checking the answer once it is known.
"""

import json
import re
import sys
import tempfile

from benchmarks.measure import OURS, ROOT, once, report


def searches():
    """The options that found each kit, by the name of its rule, or of its grid."""
    table = (ROOT / "docs" / "reference" / "catalog.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| `catalog:(\S+)` \| `(--.*?)` \|", table)
    return {kit.removeprefix("variants/").split("/")[0]: options.split() for kit, options in rows}


def main():
    options = searches()
    for name in sys.argv[1:] or options:
        with tempfile.TemporaryDirectory() as folder:
            search = once([*OURS, "design", "--kit", "-o", folder, *options[name], "--jobs", "2", "--format", "json"])
            proof = once([*OURS, "theorem", folder])
        found = json.loads(search.output)
        what = f"{name}, {found['size']}, {search.cpu_seconds:.0f} s of CPU, ruled out {found['ruled_out']}"
        report(what, search, proof, "600 s at most on two cores, and 2 s for the other")


if __name__ == "__main__":
    main()
