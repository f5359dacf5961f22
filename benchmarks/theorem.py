"""`theorem` on each of the catalog's kits, and `check` on the whole catalog: python -m benchmarks.theorem"""

import yaml

from benchmarks.measure import OURS, ROOT, report, side_by_side

CATALOG = ROOT / "catalog"


def main():
    for kit in sorted(CATALOG.rglob("*.kit")):
        name, stated = kit.relative_to(CATALOG), yaml.safe_load(kit.read_text())
        gadgets = [kit.parent / gadget for gadget in stated["gadgets"]]
        check = [*OURS, "check", *gadgets, "--jobs", "1"]  # the ratio is to proving its gadgets and no more
        report(f"theorem {name}", *side_by_side([*OURS, "theorem", kit], check, runs=3))
        if "tiling" in stated:  # the gadgets alone have no stored tiling
            costs = side_by_side([*OURS, "theorem", *gadgets], check, runs=3)
            report(f"theorem {name}, with the search for tiles", *costs, "20 s at most")
    costs = side_by_side([*OURS, CATALOG], [*OURS, CATALOG, "--jobs", "1"], runs=3)
    report("the catalog with its kits, against one core", *costs, "5 s at most on two cores")


if __name__ == "__main__":
    main()
