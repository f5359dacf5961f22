"""Finding each kit of the catalog from nothing, on two cores: python -m benchmarks.kits [NAME ...]

The searches are those in the table of docs/reference/catalog.md, and each must reach the statements of the catalog's
kit. The ratio is to `theorem` on the kit that was found, which is the cost of checking the answer once it is known.
"""

import json
import re
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import verify
from benchmarks.measure import OURS, ROOT, Cost, once, report


class Recipe(NamedTuple):
    """A kit's folder in the catalog, and the options of the searches that find it, one after the other."""

    kit: str
    searches: list[list[str]]


def recipes():
    """Those of the table, by the name of the rule, or of the grid."""
    table = (ROOT / "docs" / "reference" / "catalog.md").read_text(encoding="utf-8")
    found = {}
    for kit, game, aims in re.findall(r"(?m)^\| `catalog:(\S+)` \| `(--.*?)` \| (.*?) \|", table):
        searches = [f"{game} {aim}".split() for aim in re.findall("`(.*?)`", aims)]
        found[kit.removeprefix("variants/").split("/")[0]] = Recipe(kit, searches)
    return found


def shown(kit):
    return {name for name, holds in verify.theorem(kit).statements.items() if holds}


def boards(folder):
    return {path.name: verify.load(path).board for path in Path(folder).glob("*.yaml")}


def measure(name, recipe):
    with tempfile.TemporaryDirectory() as folder:
        design = [*OURS, "design", "--kit", "-o", folder, "--jobs", "2", "--format", "json"]
        costs = [once([*design, *options]) for options in recipe.searches]
        proof = once([*OURS, "theorem", folder])
        if lacking := shown(f"catalog:{recipe.kit}") - shown(folder):
            sys.exit(f"{name}: the kit that was found lacks {', '.join(sorted(lacking))}")
        tiles = "the catalog's tiles" if boards(folder) == boards(ROOT / "catalog" / recipe.kit) else "other tiles"
    search = Cost(
        seconds=sum(cost.seconds for cost in costs),
        cpu_seconds=sum(cost.cpu_seconds for cost in costs),
        megabytes=max(cost.megabytes for cost in costs),
        output=costs[-1].output,
    )
    what = f"{name}, {json.loads(search.output)['size']}, {tiles}, {search.cpu_seconds:.0f} s of CPU"
    report(what, search, proof, "600 s at most on two cores, and 2 s for the other")


def main():
    known = recipes()
    if unknown := set(sys.argv[1:]) - known.keys():
        sys.exit(f"the table has no kit for {', '.join(sorted(unknown))}; it has {', '.join(known)}")
    for name in sys.argv[1:] or known:
        measure(name, known[name])


if __name__ == "__main__":
    main()
